"""The CSS cascade, for what is hidden and for formatting."""
