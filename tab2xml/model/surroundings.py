"""What a page says around one of its tables."""

from dataclasses import dataclass

from tab2xml.model.table import Context


@dataclass(slots=True)
class Surroundings:
    context: Context
    above: tuple[str, ...] = ()
    """The lines over the table, nearest first. They end at the data table before it, or with its heading."""
    below: tuple[str, ...] = ()
    """The lines under the table that belong to it and not to the next one, nearest first."""
