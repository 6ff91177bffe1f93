"""From a grid to its areas: noise, genuine or layout, attributes and values, and the parts of a composite."""
