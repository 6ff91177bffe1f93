"""Which of point and comma is a column's decimal separator."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from tab2xml.model.patterns import lazy_pattern
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, StaysText, TableEvidence
from tab2xml.values.measures.notices import states_amounts
from tab2xml.values.numbers.forms import NumberForm, Reading

Numbers = Candidate[NumberForm]

_ZERO_BEFORE = {separator: lazy_pattern(rf"\n[^\d\n]*0\{separator}") for separator in ".,"}
_CENTS = lazy_pattern(r"9+(?:[.,]99)?")
_PAIR = lazy_pattern(rb"9+,9+")
_NO_WHOLE_THOUSAND = lazy_pattern(r"\.(?!000)\d")
_SURELY_THOUSANDS = lazy_pattern(r"\d\d\.\d00|\.000")
_EURO = {"€", "EUR", "Euro", "euro", "euros"}
_OWN_CELLS = "its own cells"
_DOUBTFUL = attrgetter("doubtful")


def proven_separator(column: Numbers, hints: Hints, table: TableEvidence) -> str | None:
    """The separator that the column's own cells prove. One that is well proven is told to the table."""
    proven, doubtful = set(), set()
    for form in column.forms.values():
        if form.proves:
            proven.add(form.proves)
        elif form.doubtful:
            doubtful.add(form.doubtful)
    if not doubtful and len(proven) < 2 and proven <= table.decimal_separators:
        return proven.pop() if proven else None
    if len(proven) == 2 and not doubtful and _are_cents(column):
        column.forms = {
            shape: replace(form, readings={",": _own_reading(form)}, proves=None)
            for shape, form in column.forms.items()
        }
        return ","
    if len(proven) == 2:
        # A few slips of the other separator keep their text.
        fewer, more = sorted(proven, key=lambda separator: (column.shapes.count(_proof(column, separator)), separator))
        slips = _proof(column, fewer)
        if not _outweighs(column, slips, _proof(column, more)):
            column.reject(slips)
            proven = {more}
    for separator in doubtful - proven:
        if _ZERO_BEFORE[separator].search("\n" + column.fitting_lines()):
            proven.add(separator)  # `0,125` cannot be grouped
    if len(proven) == 2:
        raise StaysText("the cells have both decimal separators")
    if (
        not proven <= table.decimal_separators
        and column.fits()
        and not ("," in proven and _may_be_lists(column, table))
    ):
        table.decimal_separators |= proven
    if not proven and doubtful == {"."}:
        shapes = [shape for shape, form in column.forms.items() if form.doubtful]
        with suppress(StaysText):
            table.points_group |= (
                _are_whole_numbers(column, shapes, hints, table) or _by_money(column, shapes, Hints(), table) == ","
            )
    return proven.pop() if proven else None


def final_separator(column: Numbers, proven: str | None, hints: Hints, table: TableEvidence) -> tuple[str, str]:
    """The decimal separator, and its evidence if any value depends on it. Raises StaysText for a guess."""
    if not any(map(_DOUBTFUL, column.forms.values())):
        if proven == "," and proven not in table.decimal_separators:
            column.reject(_proof(column, proven))
        return proven or ".", ""
    doubtful = {shape: form.doubtful for shape, form in column.forms.items() if form.doubtful}
    if not proven:
        separators = set(doubtful.values())
        if separators == {"."} and not table.option.decimal_separator:
            if by_money := _by_money(column, doubtful, hints, table):
                return by_money, "the currency"
            if _are_fractions(column, hints, table):
                return ".", "the kind of quantity"
        return table.decimal_separator(separators)
    if proven == (table.option.decimal_separator or table.declared.decimal_separator or "."):
        return proven, _OWN_CELLS
    # One mistyped `12,34` must not turn a column of thousands into fractions.
    proof = _proof(column, proven)
    beyond_doubt = not proof or any(column.forms[shape].readings[proven].group or b"9," not in shape for shape in proof)
    if beyond_doubt or _outweighs(column, proof, doubtful.keys()) or proven == table.page.decimal_separator:
        return proven, _OWN_CELLS
    raise StaysText("too few cells show the decimal separator")


def _are_cents(column: Numbers) -> bool:
    """Whether `10,50` and `12.00` are prices typed by hand, with nothing else that a point or a comma could be."""
    figures = [shape.decode()[form.digits] for shape, form in column.forms.items()]
    return all(map(_CENTS.fullmatch, figures)) and _outweighs(column, _proof(column, ","), _proof(column, "."))


def _own_reading(form: NumberForm) -> Reading:
    return form.readings[form.proves or ","]


def _are_whole_numbers(column: Numbers, dotted: Collection[bytes], hints: Hints, table: TableEvidence) -> bool:
    """Whether the points group thousands: beside `950`, which lacks the three decimals, or in a count of people."""
    others = column.forms.keys() - dotted
    if table.option.decimal_separator or not all(shape.replace(b".", b"").isdigit() for shape in column.forms):
        return False
    if b"999" in others and all(len(shape) <= 3 for shape in others) and column.shapes.count(dotted) > 1:
        return set(column.shapes.lines_of({b"999"}).split()) != {"100"}
    header, settings = " ".join(hints.path), column.settings
    if not settings.headers.says("wholes", hints.header):
        return False
    return not (settings.statements.of(header) or states_amounts(hints, table))


def _are_fractions(column: Numbers, hints: Hints, table: TableEvidence) -> bool:
    """A latitude has no thousands, and nor has `3.125 %` merely because the page is in German."""
    are_percentages = not table.decimal_separators and all(form.affix.unit == "%" for form in column.forms.values())
    return are_percentages or column.settings.headers.says("fractions", hints.header)


def _by_money(column: Numbers, doubtful: Collection[bytes], hints: Hints, table: TableEvidence) -> str | None:
    """Prices seldom have three decimals: `300.000 €` and `Rp 15.000` are thousands."""
    currencies = _currencies(column, doubtful, hints)
    if not currencies or table.decimal_separators == {","}:
        return None
    lines = column.shapes.lines_of(doubtful)
    are_round, is_euro = not _NO_WHOLE_THOUSAND.search(lines), currencies <= _EURO
    is_continental = all(map(column.settings.vocabulary.groups_with_points, currencies)) or (
        is_euro and (_SURELY_THOUSANDS.search(lines) or not any(shape.endswith(b"9") for shape in doubtful))
    )
    if is_continental and (are_round or not (table.decimal_separators or (is_euro and table.page.language == "en"))):
        return ","
    if is_continental or (are_round and not table.decimal_separators and table.page.decimal_separator != ","):
        raise StaysText("the points in these amounts may group thousands")
    return None


def _currencies(column: Numbers, shapes: Collection[bytes], hints: Hints) -> set[str]:
    """Those of these cells or else of their header, unless a scale goes with them: `€1.250 million`."""
    affixes = [column.forms[shape].affix for shape in shapes]
    header = column.settings.statements.of(hints.path[-1]) if hints.path else None
    stated = header.measures if header else []
    if any(each.scale for each in affixes) or any(each.scale for each in stated):
        return set()
    shown = {affix.unit.rstrip(".") for affix in affixes if affix.unit and affix.is_money}
    return shown or {each.unit.name for each in stated if each.unit and each.unit.is_money}


def _proof(column: Numbers, separator: str) -> set[bytes]:
    return {shape for shape, form in column.forms.items() if form.proves == separator}


def _outweighs(column: Numbers, shapes: Collection[bytes], others: Collection[bytes]) -> bool:
    """Whether there are too many of these cells beside the others for them to be slips."""
    return column.shapes.count(shapes) >= column.settings.min_separator_evidence * column.shapes.count(others)


def _may_be_lists(column: Numbers, table: TableEvidence) -> bool:
    """A rare `3,4` among whole numbers, or a lone one on an English page, may well be a 3 and a 4."""
    proof = _proof(column, ",")
    if not proof or not all(map(_PAIR.fullmatch, proof)):
        return False
    is_rare = not _outweighs(column, proof, column.forms)
    if not is_rare and column.shapes.count(proof) > 1:
        return False
    language = table.option.decimal_separator or table.page.decimal_separator
    return language != "," and (is_rare or language == ".")
