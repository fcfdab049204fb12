"""The activities for a table: workshop kits, cutouts, ledgers and dice booklets."""
