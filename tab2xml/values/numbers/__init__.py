"""Numbers: their forms, their decimal separator, and digits that only look like them."""
