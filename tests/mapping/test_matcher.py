import pytest

from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.model.table import Column
from tab2xml.settings import DEFAULT_RULES

MATCHER = DEFAULT_RULES.built(HeaderMatcher)


def both_ways(one, other):
    likeness = MATCHER.compare_texts(one, other)
    assert MATCHER.compare_texts(other, one) == likeness
    return likeness


@pytest.mark.parametrize(
    ("one", "other", "relation"),
    [
        ("Unit price", "unitPrice", "same"),
        ("Région[3]", "REGION", "same"),
        ("Neighbourhood", "Neighborhood", "spelling"),
        ("Licences", "Licenses", "spelling"),
        ("Directed by", "Director", "spelling"),
        ("Written by", "Writer", "spelling"),
        ("Built by", "Builder", "spelling"),
        ("Date of birth", "Birth date", "spelling"),
        ("Number of cases", "Total Cases", "spelling"),
        ("Country name", "Country", "spelling"),
        ("Timezone offset", "Offset of time zone", "spelling"),
        ("Area (sq. km)", "Area in km²", "spelling"),
        ("Price ($)", "Price USD", "spelling"),
        ("%", "Percent", "spelling"),
        ("Cases as of March 3, 2020", "Cases (as of 4 April)", "spelling"),
        ("Cases 2020-03-03", "Cases 2020-03-04", "spelling"),
        ("Week ending 05 April", "Week ending 5 April", "spelling"),
        ("Tests to 30 March", "Total tests to date", "spelling"),
        ("Qty", "Quantity", "abbreviation"),
        ("Mgmt. fee", "Management fee", "abbreviation"),
        ("GDP", "Gross domestic product", "abbreviation"),
        ("W", "Wins", "abbreviation"),
        ("Inhabitants", "Population", "synonym"),
        ("ZIP code", "Postal code", "synonym"),
        ("Max. Tiefe", "Maximum depth", "synonym"),
        ("Nombre de cas", "Number of cases", "synonym"),
        ("Casos positivos ℹ️", "Positive cases", "synonym"),
        ("가격", "Prix", "synonym"),
    ],
)
def test_headers_that_mean_the_same(one, other, relation):
    likeness = both_ways(one, other)
    assert (likeness.same, likeness.relation) == (True, relation)


@pytest.mark.parametrize(
    ("one", "other", "conflict"),
    [
        ("Price (USD)", "Price (EUR)", "unit"),
        ("Area (km²)", "Area (sq mi)", "unit"),
        ("Cases", "% of cases", "unit"),
        ("GDP", "GDP per capita", "unit"),
        ("Cases per 1,000", "Cases per 100,000", "unit"),
        ("Sales ($m)", "Sales ($ bn)", "scale"),
        ("Sales", "Sales (thousands)", "scale"),
        ("Week ending 3 March", "Week ending 10 March", "period"),
        ("2022", "2024", "period"),
        ("Sales Q1 2020", "Sales Q2 2020", "period"),
        ("Assets at 31 Dec 2022", "Assets at 31 Dec 2023", "period"),
    ],
)
def test_another_measure_or_period_rules_it_out(one, other, conflict):
    likeness = both_ways(one, other)
    assert (likeness.same, likeness.score, likeness.conflict) == (False, 0, conflict)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Home goals", "Away goals"),
        ("Employed", "Unemployed"),
        ("Employer", "Employee"),
        ("With tax", "Without tax"),
        ("Count", "Country"),
        ("County", "Country"),
        ("Age <65", "Age >65"),
        ("1-5", "15"),
        ("Population", "Population density"),
        ("Male", "Female"),
    ],
)
def test_headers_that_mean_something_else(one, other):
    likeness = both_ways(one, other)
    assert not likeness.same
    assert likeness.score < 0.5


@pytest.mark.parametrize(
    ("one", "other"),
    [("Cases", "New cases"), ("Case number", "Cases"), ("Sales", "Sales 2020"), ("Goals (home)", "Goals")],
)
def test_a_header_that_says_more_is_only_related(one, other):
    likeness = both_ways(one, other)
    assert (likeness.same, likeness.relation) == (False, "related")


def test_the_unit_and_scale_of_the_values_count():
    def price(**measure):
        return MATCHER.reader.of_column(Column("Price", ("Price",), type="integer", **measure))

    assert MATCHER.compare(price(unit="€"), price(unit="EUR")).same
    assert MATCHER.compare(price(unit="€"), price(unit="$")).conflict == "unit"
    assert MATCHER.compare(price(), price(scale=1000)).conflict == "scale"


def test_days_that_tell_columns_apart_are_periods():
    def headers(*days):
        return MATCHER.reader.of_columns([Column(day, (f"Cases {day} May",)) for day in days])

    found = MATCHER.alike(headers("1", "2"), headers("2", "3"))
    assert [(one, other) for one, other, likeness in found if likeness.same] == [(1, 0)]


def test_wide_tables_compare_few_pairs():
    old = [MATCHER.reader.read((f"Quantity of part {number}",)) for number in range(1000)]
    new = [MATCHER.reader.read((f"Part {number} qty",)) for number in range(1000)]
    found = list(MATCHER.alike(old, new))
    assert [(one, other) for one, other, likeness in found if likeness.same] == [(n, n) for n in range(1000)]
    assert len(found) < 5000
