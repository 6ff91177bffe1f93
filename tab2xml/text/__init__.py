"""The one place for words, folding, years, month names, token types and the lexicon."""
