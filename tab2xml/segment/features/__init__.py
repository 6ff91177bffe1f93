"""What the learned trees see of a table: formatting, syntactic and semantic consistency, and structure."""
