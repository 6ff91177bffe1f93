"""The unit and scale that the cells of a column show themselves."""

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Measure
from tab2xml.text.months import weekday_names
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, TableEvidence
from tab2xml.values.numbers.affixes import NO_AFFIX, Affix
from tab2xml.values.numbers.forms import NumberForm

Numbers = Candidate[NumberForm]
_LETTERED = lazy_pattern(rb"[9., ]+[A-Za-z]{1,2}")
_BYTES = frozenset({"KB", "MB", "GB", "KIB", "MIB", "GIB"})
_STEM = 4
_EVERYDAY_LETTERS = frozenset("KMB")


def cell_measures(column: Numbers, hints: Hints, table: TableEvidence) -> dict[bytes, Measure]:
    """The measure of each shape. Cells whose words leave it open are rejected."""
    affixes = {shape: form.affix for shape, form in column.forms.items()}
    # `3 bedrooms` among other counts of bedrooms is a number, and `3 bedrooms` among `2 pets` a remark.
    has_one_unit = any(affix.is_unknown for affix in affixes.values()) and _count_one_thing(column, hints, table)
    are_scales = any(affix.letter for affix in affixes.values()) and _letters_are_scales(column, hints)
    are_groups = hints.role == "value" and {"a", "b"} <= {*"".join([affix.group_letters for affix in affixes.values()])}
    measures = {}
    for shape, affix in affixes.items():
        if (affix.topic and not _is_borne_out(affix, column, hints)) or _is_weekday(affix, table):
            continue
        if affix.group_letters and (are_groups or not affix.may_be_flag):
            if are_groups or affix.unit:
                measures[shape] = Measure(None if are_groups else affix.unit, None)
        elif affix.letter and not are_scales:
            # `120 B` is bytes only beside other sizes or under their header.
            if affix.unit and (affix.unit != "B" or _are_bytes(column, hints)):
                measures[shape] = Measure(affix.unit, None)
        elif affix.may_be_flag:
            if (is_flag := NO_AFFIX in affixes.values()) or affix.unit:
                measures[shape] = Measure(None if is_flag else affix.unit, None)
        elif affix.scale:
            if factor := _factor(affix, list(affixes.values()), table):
                measures[shape] = Measure(None if affix.letter else affix.unit, factor)
        elif has_one_unit or not affix.is_unknown:
            measures[shape] = Measure(affix.unit, None)
    # Doubtful cells that let a column pass as numbers must not count against those with plain units.
    units = {measure.unit for measure in measures.values()}
    if len(measures) < len(affixes) and (None not in units or len(units) > 2):
        column.min_fit = min(column.min_fit, column.settings.min_fit_among_figures)
    remarks = {shape for shape, affix in affixes.items() if affix.is_unknown} - measures.keys()
    if column.shapes.count(remarks) < column.shapes.count(measures):
        column.set_aside(remarks)
    column.reject(column.forms.keys() - measures.keys())
    return _with_millions_as_m(measures) if are_scales else measures


def _is_weekday(affix: Affix, table: TableEvidence) -> bool:
    """`5 Mo` is a size in French, and a Monday in German."""
    unit = table.settings.vocabulary.symbols.get(affix.unit or "")
    is_doubtful = unit and unit.is_ambiguous and len(unit.name) > 1 and unit.name.istitle()
    return bool(is_doubtful) and str(affix.unit).lower() in weekday_names([table.language()])


def _is_borne_out(affix: Affix, column: Numbers, hints: Hints) -> bool:
    """By the header, or by a cell that leaves no doubt of the same currency."""
    is_sure = affix._replace(topic="") in [form.affix for form in column.forms.values()] and affix.is_money
    return is_sure or column.settings.headers.says(affix.topic, hints.header)


def _count_one_thing(column: Numbers, hints: Hints, table: TableEvidence) -> bool:
    """`1 user` and `5 users`. Any but a plain word has to follow several numbers, as `3 Idiots` is a title."""
    affixes = [form.affix for form in column.forms.values()]
    if len({affix.unit and affix.unit[:_STEM].rstrip("s") for affix in affixes}) > 1:
        return False
    words = {affix.unit or "" for affix in affixes if affix.is_unknown}
    if hints.role == "value":
        words = {word for word in words if word.lower() not in column.settings.vocabulary.only_in_cells}  # `1 Year`
    if all(word.islower() and word.isalpha() and len(word) > 2 for word in words):
        return True
    names = [affix.unit for affix in affixes if affix.unit and len(affix.unit) > 3 and affix.unit.istitle()]
    # English counts in the plural: `12 Broadway` is an address.
    is_name = len(names) == len(affixes) and not any(name.endswith(("s", ".")) for name in names)
    if column.settings.headers.says("addresses", " ".join(hints.path)) or (is_name and table.language() == "en"):
        return False
    return hints.role == "value" and len(set(column.fitting_lines().split("\n"))) > 1


def _factor(affix: Affix, others: list[Affix], table: TableEvidence) -> int | None:
    """`mil` is a thousand in Spanish, and beside a column's word for a million."""
    if not affix.scale:
        return None
    if factor := affix.scale.in_language(table.language):
        return factor
    taken = {other.scale.factor for other in others if other.scale}
    possible = set(affix.scale.by_language.values())
    return (possible - taken).pop() if not affix.scale.factor and len(possible) > 1 == len(possible - taken) else None


def _letters_are_scales(column: Numbers, hints: Hints) -> bool:
    """`53.71B` and `150k` are amounts. `5B` is a flat, `4K` a screen, `300 K` a temperature and `0.5 M` a solution."""
    lettered = {shape: form for shape, form in column.forms.items() if form.affix.letter}
    letters = {form.affix.letter.upper() for form in lettered.values()}
    if any(map(_LETTERED.fullmatch, column.misfits)):
        return False
    if column.settings.headers.says("not_scaled_by_letters", " ".join(hints.path)) or _are_bytes(column, hints):
        return False
    figures = [shape.decode()[form.digits] for shape, form in lettered.items()]
    longest = max(figure.count("9") for figure in figures)
    if len(letters) > 1 or not all(len(letter) == 1 for letter in letters):
        # A bank writes `CR` after a credit.
        return longest > 1 and all(form.affix.letter != "CR" for form in lettered.values())
    if any(form.affix.unit not in (None, "B") for form in lettered.values()) or "\n0" in "\n" + column.shapes.lines_of(
        lettered
    ):
        return False
    has_fraction = not all(map(str.isdigit, figures))
    if letters <= _EVERYDAY_LETTERS:
        return (
            has_fraction
            or (letters == {"K"} and longest == 3)
            or (letters != {"B"} and longest > 1 and hints.role == "value" and len(figures) > 1)
        )
    # `12.5T` is more often tonnes, and `1.5G` grams.
    says, header = column.settings.headers.says, " ".join(hints.path)
    return has_fraction and longest > (2 if says("large_amounts", header) or says("amounts", header) else 4)


def _are_bytes(column: Numbers, hints: Hints) -> bool:
    units = {(form.affix.unit or "").upper() for form in column.forms.values()}
    return not units.isdisjoint(_BYTES) or (
        "B" in units and column.settings.headers.says("bytes", " ".join(hints.path))
    )


def _with_millions_as_m(measures: dict[bytes, Measure]) -> dict[bytes, Measure]:
    """Beside `950k`, `1.2m` is no length."""
    million = Measure(None, 10**6)
    return {shape: million if measure == ("m", None) else measure for shape, measure in measures.items()}
