"""Tables that need a new grid before their attributes stand in rows or columns and each record on one line."""
