"""Stands in for Pillow, which reportlab imports but needs only for bitmaps, and we draw none."""

Image = None
