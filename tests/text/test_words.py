from concurrent.futures import ThreadPoolExecutor

import pytest

from tab2xml.text.words import folded, name_words, search_words, singulars, stem, unaccented, words


def test_folding_removes_case_width_and_spacing():
    assert folded(" Ｓtraße\xa0 İZMİR\n") == "strasse izmir"
    assert folded("KASIM") == folded("Kasım")


def test_accents_go_but_hangul_stays_composed():
    assert unaccented("São Tomé 가격") == "Sao Tome 가격"


def test_words_keep_their_vowel_marks():
    assert words("COVID-19: new_cases, जनसंख्या") == ["covid", "19", "new", "cases", "जनसंख्या"]


def test_unspaced_scripts_are_searched_by_pairs():
    assert search_words("東京都 Tokyo 市") == ["東京", "京都", "tokyo", "市"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("netSales2020 (%)", "net sales 2020 %"),
        ("GDPPerCapita", "gdp per capita"),
        ("dateOfBirth", "date of birth"),
        ("kWh", "kwh"),
        ("URLs", "urls"),
        ("price_€", "price €"),
    ],
)
def test_names_part_at_humps_digits_and_signs(name, expected):
    assert name_words(name) == tuple(expected.split())


def test_singulars():
    assert [singulars(word) for word in ("goals", "cities", "boxes", "gas", "goal")] == [
        ("goal",),
        ("citie", "city"),
        ("boxe", "box"),
        (),
        (),
    ]


def test_stems_are_the_same_from_any_thread():
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(stem, ["Running", "cafés", "%"])) == ["run", "cafe", ""]
