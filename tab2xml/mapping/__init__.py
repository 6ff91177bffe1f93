"""Which column of one table is which of another: for --merge, feeds and union."""
