"""The XML of tables, its schema, its transformation and its validation."""
