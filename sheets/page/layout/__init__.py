"""Turning content into boxes that know where they are."""
