import pytest

from tab2xml.octopus.extend.key_matcher import KeyMatcher
from tab2xml.octopus.extend.keys import KeyReader
from tab2xml.settings import DEFAULT_RULES


def rows(wanted, cells):
    keys = KeyReader(DEFAULT_RULES)
    found = KeyMatcher(map(keys.of, wanted), DEFAULT_RULES).rows(list(map(keys.of, cells)))
    return [found.get(keys.of(key).plain, []) for key in wanted]


@pytest.mark.parametrize(
    ("key", "cell"),
    [
        ("Kimi Räikkönen", "KIMI RAIKKONEN*"),
        ("Lewis Hamilton", "Hamilton, Lewis"),
        ("The Gambia", "Gambia, The"),
        ("U.S.A.", "USA[3]"),
        ("St. Lucia", "Saint Lucia"),
        ("Coca-Cola Co.", "Coca Cola"),
        ("Apple", "Apple, Inc."),
        ("Fable 2", "Fable II"),
        ("Lake Constance", "Lake Constance / Bodensee"),
        ("Myanmar", "Myanmar (Burma)"),
        ("Buffalo Bills", "Buffalo Bills+"),
        ("San Francisco 49ers+", "San Francisco 49ers*"),
        ("Boston Celtics", "x-Boston Celtics"),
        ("Lake Biel / Bielersee", "Lake Biel"),
        ("Total", "Total S.A."),
        ("JPMorgan Chase", "JPMorgan Chase & Co."),
        ("Crédit Agricole", "Cr?dit Agricole"),
        ("Pok\ufffdmon Snap", "Pokémon Snap"),
        ("Prince of Persia - The Sands of Time", "Prince of Persia: Sands of Time"),
        ("Philippines", "Philipines"),
        ("Rubens Barrichello", "Rubens Barrihcello"),
    ],
)
def test_spellings_of_one_name_match(key, cell):
    assert rows([key], [cell]) == [[0]]


@pytest.mark.parametrize(
    ("key", "cell"),
    [
        ("Niger", "Nigeria"),
        ("Iceland", "Ireland"),
        ("Austria", "Australia"),
        ("Slovakia", "Slovenia"),
        ("Guinea", "Guinea-Bissau"),
        ("Dominica", "Dominican"),
        ("North Korea", "South Korea"),
        ("Korea (North)", "Korea"),
        ("Daniel Smith", "Daniela Smith"),
        ("Henry VII", "Henry VIII"),
        ("Resident Evil 4", "Resident Evil 5"),
        ("Mount Kenya", "Kenya"),
        ("Merck AG", "Merck Inc"),
        ("C", "C++"),
        ("AB", "AB-"),
        ("Galaxy S24", "Galaxy S24+"),
        ("15", "1.5"),
        ("5", "-5"),
        ("काम", "कीमा"),
        ("?", "-"),
    ],
)
def test_different_things_do_not(key, cell):
    assert rows([key], [cell]) == [[]]


def test_a_key_that_two_cells_could_mean_matches_neither():
    assert rows(["Congo"], ["Congo (Kinshasa)", "Congo (Brazzaville)"]) == [[]]


def test_a_cell_that_is_one_key_is_no_misspelling_of_another():
    assert rows(["Mathias Berg", "Matthias Berg"], ["Matthias Berg"]) == [[], [0]]


@pytest.mark.parametrize(
    ("key", "cell", "is_match"),
    [
        ("Mount Everest", "Everest", True),
        ("Nauru", "Nauru Island", True),
        ("Return of the Jedi", "Star Wars: Return of the Jedi", True),
        ("Joseph J. Thomson", "J.J. Thomson", True),
        ("Max K.E.L. Planck", "Max Planck", True),
        ("Call of Duty", "Call of Duty: Black Ops", False),
        ("George W. Bush", "George H. Bush", False),
        ("University of California", "University of Southern California", False),
    ],
)
def test_a_short_form_counts_only_beside_sure_matches(key, cell, is_match):
    assert rows([key, "One", "Two"], [cell, "One", "Two"])[0] == [0] * is_match
    assert rows([key], [cell]) == [[]]
