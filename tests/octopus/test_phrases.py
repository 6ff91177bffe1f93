import pytest

from tab2xml.octopus.context.phrases import Phrases
from tab2xml.settings import DEFAULT_RULES


@pytest.mark.parametrize(
    ("label", "values"),
    [
        ("2008–09 Premier League | Results", ["2008–09", "Premier League", "Results"]),
        ("Rainfall for March 2023 - Weather", ["March 2023", "Rainfall", "Weather"]),
        ("Cases (COVID-19): 9 March 2020", ["9 March 2020", "Cases", "COVID-19"]),
        ("2019년 인구", ["2019년", "인구"]),
    ],
)
def test_a_label_falls_into_whole_values(label, values):
    assert list(DEFAULT_RULES.built(Phrases).in_label(label)) == values


def test_prose_gives_dates_and_names_but_not_prices_or_sentence_openers():
    text = "Prices in New South Wales rose to $2015 on March 4, 2020. The Bank of England agreed. Nobody left."
    found = list(DEFAULT_RULES.built(Phrases).in_prose(text))
    assert found == ["March 4, 2020", "New South Wales", "Bank of England"]


def test_a_menu_is_no_name():
    assert list(DEFAULT_RULES.built(Phrases).in_prose("Home News Sport Contact\nAsk the Home Office")) == [
        "Home Office"
    ]
