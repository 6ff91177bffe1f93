"""What the program believes, as data: thresholds, word lists, learned weights and schemas."""
