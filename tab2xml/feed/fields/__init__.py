"""Fields outside tables: landmark rules, and their reinduction when a page's template changes."""
