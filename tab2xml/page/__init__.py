"""From bytes to grids. This is the only package that sees a DOM."""
