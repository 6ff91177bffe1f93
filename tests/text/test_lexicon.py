import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tab2xml.settings import DEFAULT_RULES
from tab2xml.text.lexicon import Lexicon

LEXICON = DEFAULT_RULES.built(Lexicon)


@pytest.mark.parametrize(
    "text",
    ["Price", "PRICES:", "Countries", "Addresses", "Qty.", "Area (km²)", "Größe", "Цена", "가격", "성 명", "项目"],
)
def test_an_attribute_word_is_found_whatever_its_case_number_or_unit(text):
    assert LEXICON.names_attribute(text) == 1


@pytest.mark.parametrize("text", ["Retail price", "Date of birth", "Precio unitario", "期末账面余额", "취업률", "GP"])
def test_a_head_word_ending_or_abbreviation_counts_for_less(text):
    assert 0.4 < LEXICON.names_attribute(text) < 1


@pytest.mark.parametrize(
    "text",
    ["", "1,200.5", "France", "red", "Monday", "12 points", "서울", "We are sorry that we had to raise the price"],
)
def test_a_value_names_no_attribute(text):
    assert LEXICON.names_attribute(text) == 0


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Price", "number"),
        ("Number of rooms", "number"),
        ("Rent", "number"),
        ("Release date", "date"),
        ("생년월일", "date"),
        ("Colour", None),
        ("Badger", None),
    ],
)
def test_expected_kind_of_value(text, kind):
    assert LEXICON.expected(text) == kind


@pytest.mark.parametrize(
    ("value", "attribute"),
    [
        ("Red", "Colour:"),
        ("Portugal", "Countries"),
        ("badgers", "Animal"),
        ("South Korea", "Home country"),
        ("빨강", "색상"),
    ],
)
def test_a_kind_or_instance_belongs_to_its_class_and_not_the_reverse(value, attribute):
    assert LEXICON.belongs(value, attribute)
    assert not LEXICON.belongs(attribute, value)


def test_a_value_does_not_belong_to_another_class():
    assert not LEXICON.belongs("Portugal", "Colour")


def test_related_words_come_from_the_rules_and_from_wordnet():
    assert "inhabitants" in LEXICON.related("Population")
    assert "automobile" in LEXICON.related("cars")
    assert LEXICON.related("xyzzy") == set()


def test_rules_replace_a_word_list():
    rules = DEFAULT_RULES.with_overrides({"lexicon": {"words": {"dutch": {"date": "Houdbaar_tot"}}}})
    assert rules.built(Lexicon).expected("houdbaar tot") == "date"
    assert LEXICON.expected("houdbaar tot") is None


@settings(derandomize=True, max_examples=300)
@given(st.text(st.sampled_from("ies (/:. 1价\u3000\n"), max_size=8) | st.text(max_size=8))
def test_any_text_gets_a_score(text):
    assert 0 <= LEXICON.names_attribute(text) <= 1
    assert not LEXICON.belongs(text, "")
