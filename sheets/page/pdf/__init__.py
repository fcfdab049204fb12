"""Painting a tree of boxes as a PDF."""
