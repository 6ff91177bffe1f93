"""The HTML report, and the view of a table in a notebook."""
