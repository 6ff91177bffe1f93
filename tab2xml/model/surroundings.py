"""What a page says around one of its tables."""

from dataclasses import dataclass, field

from tab2xml.model.table import Context, Note


@dataclass(slots=True)
class Surroundings:
    context: Context
    above: tuple[str, ...] = ()
    """The lines over the table, nearest first. They end at the data table before it, or with its heading."""
    below: tuple[str, ...] = ()
    """The lines under the table that speak of all of it and not of the next one, nearest first."""
    title: str = ""
    """The title that stands right above the table, outside it."""
    title_marks: tuple[str, ...] = ()
    title_is_heading: bool = False
    """The title is stressed and nearer than any heading, so it heads a table that has a caption of its own."""
    notes: list[Note] = field(default_factory=list)
    """The notes right below the table."""
    numbered_lines: list[Note] = field(default_factory=list)
    """Lines below it such as "(1) Revised.", which are its notes only if its cells refer to them."""
