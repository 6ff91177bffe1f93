"""The text that a reader sees in a table and around it."""
