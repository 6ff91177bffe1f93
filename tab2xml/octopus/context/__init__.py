"""The `context` operator: the values that a page states about a whole table."""
