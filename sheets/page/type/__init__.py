"""Fonts, and measuring text in them."""
