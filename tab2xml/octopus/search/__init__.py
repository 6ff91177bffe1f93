"""The `search` operator: ranking, clustering and previews."""
