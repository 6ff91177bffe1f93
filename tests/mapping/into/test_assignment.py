import pytest

from tab2xml import Document, Options
from tab2xml.mapping.into.assignment import plausible
from tab2xml.mapping.into.delivery import deliver
from tab2xml.mapping.into.fields import MappingError
from tab2xml.pipeline import analyse
from tab2xml.settings import DEFAULT_RULES
from tests.mapping.into.pages import compact, element, holder, markup, repeated, restricted, tables, teas, xsd


def report(mapping, *lines, **options):
    return deliver(tables(markup(*lines, **options)), mapping).report[0]


def test_names_match_by_spelling_abbreviation_and_language(load):
    mapping = load(teas(element("unitPrice", "decimal"), element("quantity", "integer"), element("country")))
    assert report(mapping, "Qty|Tea|Unit price|Pays|Shelf", "3|Assam|1.50|Inde|A", "4|Sencha|2.25|Japon|B") == (
        "'Qty' -> quantity, 'Tea' -> name, 'Unit price' -> unitPrice, 'Pays' -> country; left: 'Shelf'"
    )


def test_the_key_column_is_the_name_and_values_tell_the_rest(load):
    grades = restricted("grade", '<xs:enumeration value="fine"/><xs:enumeration value="plain"/>')
    mapping = load(teas(element("price"), grades, restricted("lot", r'<xs:pattern value="[A-Z]\d{3}"/>')))
    assert report(mapping, "Blend|Price|Ref|Rating", "Assam|3|A100|Fine", "Sencha|4|B200|Plain") == (
        "'Blend' -> name, 'Price' -> price, 'Ref' -> lot, 'Rating' -> grade"
    )


def test_documentation_names_an_element_that_its_name_does_not(load):
    documented = """<xs:element name="f17" type="xs:int"><xs:annotation>
        <xs:documentation>The number of chests in the store.</xs:documentation></xs:annotation></xs:element>"""
    assert report(load(teas(documented)), "Tea|Bags|Chests", "Assam|3|5", "Sencha|4|6") == (
        "'Tea' -> name, 'Chests' -> f17; left: 'Bags'"
    )


def test_of_two_equal_columns_neither_is_taken(load):
    lines = "Tea|Old price|New price", "Assam|3|5", "Sencha|4|6"
    assert report(load(teas(element("price"))), *lines) == (
        "'Tea' -> name; left: 'Old price', 'New price'; 'Old price', 'New price' fit equally for price"
    )
    with pytest.raises(MappingError, match=r"cannot fill the required <price> \('Old price', 'New price' fit equally"):
        report(load(teas(element("price", more=""))), *lines)


@pytest.mark.parametrize(
    ("name", "header", "taken"),
    [
        ("priceEUR", "Price (€)", True),
        ("priceEUR", "Price ($)", False),
        ("sales", "% of sales", False),
        ("moisture", "Moisture (%)", True),
        ("sales", "Sales per shop", False),
        ("sales2020", "Sales 2019", False),
        ("sales", "Sales growth", False),
    ],
)
def test_another_unit_period_or_quantity_is_not_taken(load, name, header, taken):
    line = report(load(teas(element(name, "decimal"))), f"Tea|{header}", "Assam|3", "Sencha|4")
    assert (f"-> {name}" in line) == taken


def test_a_bare_date_goes_to_the_one_element_that_is_a_date(load):
    mapping = load(teas(element("harvestDate"), element("price")))
    assert report(mapping, "Tea|Year", "Assam|2019", "Sencha|2020") == "'Tea' -> name, 'Year' -> harvestDate"


def test_the_table_that_fits_best_is_taken_and_an_unrelated_page_fails(load):
    mapping = load(teas(element("price", "decimal")))
    hours = markup("Day|Opens", "Monday|9:00", "Tuesday|9:30")
    delivery = deliver(tables(hours, markup("Tea|Price", "Assam|3", "Sencha|4")), mapping)
    assert delivery.report == ["table 1 fits best: 'Tea' -> name, 'Price' -> price"]
    with pytest.raises(MappingError, match="table 0 has nothing for <tea>: its columns are 'Day', 'Opens'"):
        deliver(tables(hours), mapping)


def test_all_chosen_tables_are_taken_and_one_that_cannot_be_is_a_problem(load):
    mapping = load(teas(element("price", "decimal", "")))
    found = tables(*(markup(f"Tea|{header}", "Assam|3", "Sencha|4") for header in ("Price", "Stock", "Preis")))
    delivery = deliver(found, mapping, chosen=True)
    assert len(delivery.table) == 4
    assert delivery.problems == ["table 1 cannot fill the required <price>: its columns are 'Tea', 'Stock'"]


def test_a_cross_table_is_unpivoted_for_a_year_element(load):
    mapping = load(teas(element("year", "gYear", ""), element("value", "integer", "")))
    delivery = deliver(tables(markup("Tea|2019|2020", "Assam|3|5", "Sencha||6")), mapping)
    assert delivery.table.values == [["Assam", 2019, 3], ["Assam", 2020, 5], ["Sencha", 2020, 6]]
    assert delivery.report == ["'Tea' -> name, the headers -> year, 'Value' -> value"]


def test_the_year_of_an_estimate_is_not_the_year_of_something_else(load):
    mapping = load(teas(element("launchYear"), element("sales")))
    assert report(mapping, "Tea|Sales 2019", "Assam|3", "Sencha|4") == "'Tea' -> name, 'Sales 2019' -> sales"


def test_elements_outside_the_records_come_from_the_page(load):
    outside = element("title"), element("sourceUrl", "anyURI"), element("reportDate", "date"), element("createdDate")
    mapping = load(xsd(holder("teas", *outside, repeated("tea", element("name")))))
    page = tables(markup("Tea|Price", "Assam|3", "Sencha|4", caption="Prices on 3 March 2020"), title="Tea & Co")
    assert compact(deliver(page, mapping).xml).startswith(
        "<teas><title>Tea &amp; Co</title><sourceUrl>a.html</sourceUrl><reportDate>2020-03-03</reportDate><tea>"
    )


def test_values_of_the_elements_class_bear_out_a_header_that_says_only_a_part(load):
    mapping = load(teas(element("countryOfOrigin")))
    assert report(mapping, "Tea|Opponent|Origin", "Assam|China|India", "Sencha|Kenya|Japan").startswith(
        "'Tea' -> name, 'Origin' -> countryOfOrigin"
    )


def test_a_long_header_that_only_qualifies_the_name_is_taken(load):
    header = "Net wholesale sales by tea, all regions"
    assert report(load(teas(element("sales", "int"))), f"Tea|{header}", "Assam|3", "Sencha|4").endswith("-> sales")


def test_of_twin_tables_the_longer_is_taken_though_it_has_a_bad_cell(load):
    short = markup("Tea|Sales", "Assam|1", "Sencha|2")
    long = markup("Tea|Sales", "Assam|3", "Sencha|4", "Oolong|5", "Keemun|ask")
    assert deliver(tables(short, long), load(teas(element("sales", "int")))).table.index == 1


def test_among_several_tables_a_guessed_name_and_one_header_are_too_little(load):
    page = tables(markup("Shop|Sales", "Soho|1", "Bow|2"), markup("Day|Sales", "Monday|3", "Friday|4"))
    with pytest.raises(MappingError, match="has nothing for <tea>"):
        deliver(page, load(teas(element("sales", "int"))))


def test_the_key_column_is_the_name_before_a_qualified_name(load):
    line = report(load(teas(element("price"))), "Blend|Other name|Price", "Assam|Breakfast|3", "Sencha|Green|4")
    assert line == "'Blend' -> name, 'Price' -> price; left: 'Other name'"


def test_a_near_synonym_with_a_word_of_its_own_is_not_taken(load):
    assert report(load(teas(element("area"))), "Tea|Bag size", "Assam|3", "Sencha|4").endswith("left: 'Bag size'")


@pytest.mark.parametrize(
    ("name", "cells", "taken"),
    [
        ("owner", "Former owner|Ann|Bob", False),
        ("previousOwner", "Owner|Ann|Bob", False),
        ("previousOwner", "Former owner|Ann|Bob", True),
        ("brewingTime", "Year|2019|2020", False),
        ("shopNumber", "Shop|Corner House 12|Soho Tea Rooms 3", False),
        ("shopNumber", "Shop|No. 12|No. 3", True),
        ("rank", "Place|Soho|Bow", False),
        ("rank", "Place|1|2", True),
        ("state", "State/Territory|Ohio|Guam", True),
        ("state", "State/Country|Ohio/US|Bahia/BR", False),
        ("region", "Name in English|France|Spain", False),
        ("openingYear", "Opened|2019|2020", True),
        ("performance", "Performer|Ann|Bob", False),
        ("manufacturer", "Manufacture|India|Japan", False),
    ],
)
def test_a_like_header_needs_the_same_sense_and_values_that_bear_it_out(load, name, cells, taken):
    lines = (f"{tea}|{cell}" for tea, cell in zip(("Tea", "Assam", "Sencha"), cells.split("|")))
    assert (f"-> {name}" in report(load(teas(element(name))), *lines)) == taken


@pytest.mark.parametrize(
    "lines",
    [
        ("Lot|Blend|Price", "14 B|Assam|3", "T5|Sencha|4"),
        ("Abbreviation|Blend|Price", "ASM|Assam|3", "SEN|Sencha|4"),
        ("Category|Blend|Price", "Black|Assam|3", "Green|Sencha|4"),
        ("Shop|House tea|Price", "Soho|Assam|3", "Bow|Sencha|4"),
    ],
)
def test_the_name_is_not_a_code_nor_the_key_if_a_header_names_the_record(load, lines):
    assert deliver(tables(markup(*lines)), load(teas(element("price")))).table.cells[0].texts == ["Assam", "Sencha"]


def test_what_names_the_records_is_not_their_type(load):
    line = report(load(teas(element("blendType"), element("price"))), "Blend|Price", "Assam|3", "Sencha|4")
    assert line == "'Blend' -> name, 'Price' -> price"
    nameless = load(xsd(holder("teas", repeated("tea", element("blendCode"), element("price")))))
    assert report(nameless, "Blend|Price", "AS|3", "SE|4") == "'Blend' -> blendCode, 'Price' -> price"


def test_a_name_may_be_mostly_digits(load):
    line = report(load(teas(element("price"))), "Blend|Shop|Price", "TG 3080|Soho|3", "TG 3090|Bow|4")
    assert line == "'Blend' -> name, 'Price' -> price; left: 'Shop'"


def test_two_headers_that_each_qualify_the_name_fit_equally_however_long(load):
    line = report(load(teas(element("sales"))), "Tea|UK sales|South Korea sales", "Assam|3|5", "Sencha|4|6")
    assert line.endswith("'UK sales', 'South Korea sales' fit equally for sales")


def test_a_column_of_dashes_does_not_win_over_its_twin(load):
    line = report(load(teas(element("lot"))), "Tea|Lot|Lot", "Assam|3|—", "Sencha|4|—")
    assert line.endswith("fit equally for lot")


def test_a_table_that_cannot_be_the_best_is_not_assigned_unless_the_best_lacks_something(load):
    page = tables(markup("Price|Note", "1|5", "2|6"), markup("Tea|Price|Stock", "Assam|3|1", "Sencha|4|2"))
    fields = element("price", "int"), element("stock", "int")
    assert [each.table.index for each in plausible(page, load(teas(*fields)), DEFAULT_RULES)] == [1]
    mapping = load(teas(*fields, element("weight", more="")))
    assert [each.table.index for each in plausible(page, mapping, DEFAULT_RULES)] == [0, 1]


def test_a_table_with_fewer_like_headers_wins_by_its_values(load):
    listed = '<xs:enumeration value="fine"/><xs:enumeration value="plain"/>'
    mapping = load(teas(element("price"), restricted("grade", listed), restricted("lot", '<xs:pattern value="A.."/>')))
    by_values = markup("Tea|Rating|Ref", "Assam|Fine|A10", "Sencha|Plain|A20")
    assert deliver(tables(markup("Tea|Price", "Assam|3", "Sencha|4"), by_values), mapping).table.index == 1


@pytest.mark.parametrize("around", ["{}", "<table><tr><td>{}</table>"])
def test_of_raw_tables_only_those_that_may_be_the_best_are_finished(load, around):
    hours, prices = markup("Day|Opens", "Monday|9:00", "Friday|9:30"), markup("Tea|Price", "Assam|3", "Sencha|4")
    sales = markup("Tea|Price|Sales", "Assam|3|1.5", "Sencha|4|2.5")
    content = around.format(f"{hours}{prices}<p>Sales in thousands</p>{sales}")
    page, finished = analyse(Document("a.html", content), Options(), raw=True), []

    def finish(table):
        finished.append(len(table.columns))
        return page.finish(table)

    delivery = deliver(page.tables, load(teas(element("price", "int"), element("sales", "int"))), finish=finish)
    assert (finished, delivery.table.values) == ([3], [["Assam", 3, 1500], ["Sencha", 4, 2500]])
