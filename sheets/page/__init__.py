"""Laying pages out as trees of boxes, and painting those. Knows no material.

Lengths are PDF points, measured up and right from the page's bottom-left corner. A length in
ems is a multiple of the type size.
"""
