"""Tables as GitHub Flavored Markdown. Each stands alone, with its title, units, scales and notes."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NUMBER_TYPES, Cells, Column, Measure, Table
from tab2xml.output.formats import OutputOptions
from tab2xml.output.measures import has_measure, number_measures, shows_scale
from tab2xml.output.spelling import STEP, spelled

# What would start markup inside a line: https://github.github.com/gfm/#inlines. An underscore inside a word does not.
_INLINE = lazy_pattern(r"[\\`*\[\]<|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
# What would start a block at the beginning of a line, or close a heading at its end.
_BLOCK = lazy_pattern(r"^(?=[-+#>=])|(?<= )(?=#+$)")
_NUMBERED = lazy_pattern(r"^(\d+)([.)])(?= |$)")
_SCALE_WORDS = {10**3: "thousands", 10**6: "millions", 10**9: "billions", 10**12: "trillions"}


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    return "\n".join(f"{block}\n" for table in tables for block in _blocks(table, options.apply_scale)).encode()


def _blocks(table: Table, scale_is_applied: bool) -> Iterator[str]:
    context = table.context
    title = table.caption or context.heading or f"Table {table.address}"
    yield f"## {_line(_marked(title, table.caption_marks))}"
    places = [place for place in dict.fromkeys([context.title, context.heading]) if place and place != title]
    origin = [STEP.join(places), context.url or context.source, f"table {table.address}"]
    yield _line(f"Source: {', '.join(filter(None, origin))}")
    texts = [_texts(column, cells, scale_is_applied) for column, cells in zip(table.columns, table.cells)]
    shared, by_record = _measures(table, texts)
    yield from map(_line, shared)
    if table.columns:
        yield _grid(table, texts, by_record)
    if table.notes:
        yield "\n".join(f"- {_line(f'[{note.mark}] {note.text}' if note.mark else note.text)}" for note in table.notes)


def _texts(column: Column, cells: Cells, scale_is_applied: bool) -> Sequence[str]:
    """As shown. With scales applied, what is shown may no longer be the value, so numbers are spelt out."""
    if not scale_is_applied or column.type not in NUMBER_TYPES:
        return cells.texts
    return [number or text for number, text in zip(spelled(column, cells), cells.texts)]


def _measures(table: Table, texts: Sequence[Sequence[str]]) -> tuple[list[str], dict[str, list[str]]]:
    """A line for each measure that whole columns have, and a last column for those that differ from row to row."""
    columns_with: dict[str, list[str]] = {}
    by_record: dict[str, dict[int, str]] = {}
    for column, cells, shown in zip(table.columns, table.cells, texts):
        measures = number_measures(column, cells) if has_measure(column, cells) else {}
        if all(_says_all(shown[record], measure) for record, measure in measures.items()):
            continue
        phrases = {record: _phrase(shown[record], measure) for record, measure in measures.items()}
        if len(distinct := set(phrases.values())) == 1:
            columns_with.setdefault(distinct.pop(), []).append(_header(column))
        else:
            by_record[_header(column)] = phrases
    rows = [{phrases[record] for phrases in by_record.values() if record in phrases} for record in range(len(table))]
    if by_record and all(len(row) < 2 for row in rows):
        by_record = {"; ".join(by_record): dict(enumerate(map("".join, rows)))}
    lines = [f"Unit of {'; '.join(names)}: {phrase}" for phrase, names in columns_with.items()]
    return lines, {
        f"Unit of {name}": [phrases.get(record, "") for record in range(len(table))]
        for name, phrases in by_record.items()
    }


def _says_all(text: str, measure: Measure) -> bool:
    return (measure.unit or "") in text and (not measure.scale or shows_scale(text, measure))


def _phrase(text: str, measure: Measure) -> str:
    """`USD in millions (× 1,000,000)`. A scale that the cell shows is not said again, or it would count twice."""
    words = [measure.unit]
    if measure.scale and not shows_scale(text, measure):
        factor = f"× {measure.scale:,}"
        words.append(f"in {_SCALE_WORDS[measure.scale]} ({factor})" if measure.scale in _SCALE_WORDS else factor)
    return " ".join(filter(None, words))


def _grid(table: Table, texts: Sequence[Sequence[str]], more: dict[str, list[str]]) -> str:
    columns = [
        [_inline(_marked(text, cells.marks.get(record, ()))) for record, text in enumerate(shown)]
        for cells, shown in zip(table.cells, texts)
    ] + [list(map(_inline, shown)) for shown in more.values()]
    rows = [
        [_inline(name) for name in [*map(_header, table.columns), *more]],
        ["---:" if column.type in NUMBER_TYPES else "---" for column in table.columns] + ["---"] * len(more),
        *(
            [f"**{text}**" if text else "" for text in row] if record in table.totals else row
            for record, row in enumerate(zip(*columns))
        ),
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _header(column: Column) -> str:
    return STEP.join(_marked(step, marks) for step, marks in zip_longest(column.path, column.marks)) or column.name


def _marked(text: str, marks: Sequence[str] | None) -> str:
    return " ".join([text, *(f"[{mark}]" for mark in marks)]) if marks else text


def _inline(text: str) -> str:
    text = _INLINE.sub(r"\\\g<0>", text.strip())
    # Many renderers read what stands between two dollar signs as mathematics.
    if text.count("$") > 1:
        text = text.replace("$", "\\$")
    return "<br>".join(text.splitlines())


def _line(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _BLOCK.sub(r"\\", _inline(" ".join(text.split()))))
