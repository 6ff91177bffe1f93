"""Finds the feed's table on a page, and says which of its columns is which."""
