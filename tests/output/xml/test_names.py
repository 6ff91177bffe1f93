from xml.parsers import expat

import pytest

from tab2xml.output.xml.names import element_name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Exports (USD m)", "Exports_USD_m"),
        ("2019", "_2019"),
        ("-5 to 5", "_-5_to_5"),
        ("가격", "가격"),
        ("Ｐｒｉｃｅ m²", "Price_m2"),
        ("dc:title", "dc_title"),
        ("note", "note_"),
        ("Note", "Note"),
        ("xmlns", "_xmlns"),
        ("Price 😀", "Price"),
        ("*", ""),
        ("FG%", "FG_pct"),
        ("3P％", "_3P_pct"),
        ("+/-", "plus_minus"),
        ("+ / −", "plus_minus"),
        ("OPS+", "OPS_plus"),
        ("−", "minus"),
        ("#", "No"),
        ("№", "No"),
        ("Price (€)", "Price_euro"),
        ("Price ($)", "Price_dollar"),
        ("Age <5", "Age_lt_5"),
        ("Age >= 5", "Age_ge_5"),
    ],
)
def test_names(text: str, name: str) -> None:
    assert element_name(text) == name


def test_a_fourth_edition_parser_accepts_the_name_of_every_character() -> None:
    names = {element_name(chr(code)) for code in range(0x10000)} - {""}
    seen = set()
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda name, _: seen.add(name)
    parser.Parse(f"<a>{''.join(f'<{name}/>' for name in names)}</a>", True)
    assert seen == names
    assert len(names) > 34_000
