"""Checks that a table and its columns still hold what the feed learned."""
