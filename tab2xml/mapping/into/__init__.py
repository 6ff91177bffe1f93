"""Delivers tables into a consumer's own schema: `--into` and `tab2xml map`."""
