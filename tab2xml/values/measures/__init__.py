"""Units and scales: from the cell, its labels and headers, the title and the lines around the table."""
