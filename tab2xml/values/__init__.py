"""Text to token types, numbers and dates; a column's type."""
