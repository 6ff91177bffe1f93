"""The `extend` operator: which tables, columns and rows answer a topic for a list of keys."""
