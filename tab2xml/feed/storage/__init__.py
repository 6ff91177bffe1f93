"""What a feed keeps on disk: the feed file, and the history beside it."""
