"""Pages from a server: downloaded, or rendered in a browser."""
