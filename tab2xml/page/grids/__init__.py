"""Finds the grids of a page, and lays their cells out in rows and columns."""
