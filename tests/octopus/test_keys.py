import pytest

from tab2xml.octopus.extend.keys import KeyMatcher, Keys
from tab2xml.settings import DEFAULT_RULES


def rows(wanted, cells):
    keys = Keys(DEFAULT_RULES)
    found = KeyMatcher(map(keys.of, wanted), keys.shortest_fuzzy).rows(list(map(keys.of, cells)))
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
