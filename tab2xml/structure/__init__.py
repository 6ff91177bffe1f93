"""From areas to a table: main and sub-attributes on both axes, and the relation."""
