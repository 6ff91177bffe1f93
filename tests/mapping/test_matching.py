import pytest

from tab2xml.mapping.likeness import AlignSettings
from tab2xml.mapping.matching import Match, best_first, match_sketches, sketches_of
from tab2xml.settings import DEFAULT_RULES


def pairs(left, right):
    settings = DEFAULT_RULES.built(AlignSettings.of)
    matches = match_sketches(sketches_of(left, settings), sketches_of(right, settings), settings)
    return [(left.columns[a].name, right.columns[b].name) for a, b, _ in matches]


def test_the_best_pair_is_taken_first_and_each_column_once():
    assert best_first([Match(0, 0, 0.8), Match(0, 1, 0.7), Match(1, 0, 0.9)]) == [(0, 1, 0.7), (1, 0, 0.9)]


def test_equal_scores_keep_the_order():
    assert best_first(Match(left, right, 1) for left in (0, 1) for right in (0, 1)) == [(0, 0, 1), (1, 1, 1)]


@pytest.mark.parametrize(("one", "other"), [("Points", "POINTS"), ("Pos.", "Position"), ("Points", "Total points")])
def test_names_match_across_spelling(table, one, other):
    assert pairs(table(one, "25", "18"), table(other, "31", "7")) == [(one, other)]


@pytest.mark.parametrize(
    ("one", "other"),
    [("Home goals", "Away goals"), ("Sales 2019", "Sales 2020"), ("Employed", "Unemployed"), ("Wins", "Losses")],
)
def test_sibling_columns_of_numbers_stay_apart(table, one, other):
    assert pairs(table(one, "1", "2", "3"), table(other, "1", "2", "3")) == []


def test_shared_texts_match_columns_of_unlike_names(table):
    left = table("Driver|Team", "Ann|Red", "Bob|Blue", "Cy|Green")
    right = table("Constructor|Pilot", "Blue|Ann", "Red|Bob", "Gold|Di")
    assert pairs(left, right) == [("Driver", "Pilot"), ("Team", "Constructor")]


def test_unnamed_columns_match_by_form(table):
    assert pairs(table("|", "Ann|12", "Bob|7"), table("|", "3|Cy", "40|Di")) == [
        ("column_1", "column_2"),
        ("column_2", "column_1"),
    ]


def test_shared_texts_do_not_match_siblings_or_columns_of_yes_and_no(table):
    rows = ["Ayr|yes", "Rye|no", "Ely|no", "Wem|yes"]
    assert pairs(table("Home team|Roofed", *rows), table("Away team|Lit", *rows)) == []
