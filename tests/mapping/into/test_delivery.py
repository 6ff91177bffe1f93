from datetime import date
from decimal import Decimal

import pytest

from tab2xml.mapping.into.delivery import combine, deliver
from tab2xml.mapping.into.fields import MappingError
from tab2xml.model.errors import UsageError
from tab2xml.model.operations import keep_records
from tab2xml.settings import DEFAULT_RULES
from tests.mapping.into.pages import compact, element, holder, markup, repeated, restricted, tables, teas, xsd

PRICES = markup("Tea|Price", "Assam|€3.50", "Sencha|€4.00")
PRICE_WITH_CURRENCY = """<xs:element name="price"><xs:complexType><xs:simpleContent><xs:extension base="xs:decimal">
    <xs:attribute name="currency" use="required"><xs:simpleType><xs:restriction base="xs:string">
    <xs:pattern value="[A-Z]{3}"/></xs:restriction></xs:simpleType></xs:attribute>
    </xs:extension></xs:simpleContent></xs:complexType></xs:element>"""


def test_values_take_the_form_of_their_element_and_totals_are_left_out(load):
    typed = element("sales", "integer"), element("picked", "date"), element("organic", "boolean")
    page = markup(
        "Tea|Sales (thousands)|Picked|Organic",
        "Assam|1,200.5|3 March 2020|Yes",
        "Sencha|n/a|4 April 2020|No",
        "Oolong|2.5|5 May 2020|No",
        "Total|1,203.0||",
    )
    assert deliver(tables(page), load(teas(*typed))).table.values == [
        ["Assam", 1200500, date(2020, 3, 3), "true"],
        ["Sencha", None, date(2020, 4, 4), "false"],
        ["Oolong", 2500, date(2020, 5, 5), "false"],
    ]


def test_an_element_that_states_a_scale_gets_values_in_it(load):
    page = markup("Tea|Sales (thousands)", "Assam|1,500", "Sencha|250")
    delivery = deliver(tables(page), load(teas(element("salesMillions", "decimal"))))
    assert delivery.table.cells[1].values == [Decimal("1.5"), Decimal("0.25")]


def test_namespaces_attributes_nesting_includes_and_units(load, tmp_path):
    target = 'targetNamespace="urn:tea" xmlns="urn:tea" elementFormDefault="qualified"'
    tea = holder("tea", holder("offer", PRICE_WITH_CURRENCY), attributes='<xs:attribute name="name" use="required"/>')
    (tmp_path / "types").mkdir()
    (tmp_path / "types/tea.xsd").write_text(xsd(tea, target), encoding="utf-8")
    version = '<xs:attribute name="version" fixed="2" use="required"/>'
    root = holder("teas", '<xs:element ref="tea" maxOccurs="unbounded"/>', attributes=version)
    delivery = deliver(tables(PRICES), load(xsd(f'<xs:include schemaLocation="types/tea.xsd"/>{root}', target)))
    assert compact(delivery.xml) == (
        '<teas xmlns="urn:tea" version="2">'
        '<tea name="Assam"><offer><price currency="EUR">3.50</price></offer></tea>'
        '<tea name="Sencha"><offer><price currency="EUR">4.00</price></offer></tea></teas>'
    )


def test_local_elements_stay_outside_the_namespace_unless_they_are_qualified(load):
    mapping = load(xsd(holder("teas", repeated("tea", element("name"))), 'targetNamespace="urn:tea"'))
    assert compact(deliver(tables(PRICES), mapping).xml).startswith('<teas xmlns="urn:tea"><tea xmlns=""><name>Assam')


def test_an_outer_repeating_element_groups_the_records(load):
    inner = repeated("tea", element("name"), element("price"))
    mapping = load(xsd(holder("list", repeated("origin", inner, attributes='<xs:attribute name="country"/>'))))
    page = markup("Tea|Country", "Assam|India", "Sencha|Japan", "Nilgiri|India")
    assert compact(deliver(tables(page), mapping).xml) == (
        '<list><origin country="India"><tea><name>Assam</name></tea><tea><name>Nilgiri</name></tea></origin>'
        '<origin country="Japan"><tea><name>Sencha</name></tea></origin></list>'
    )


def test_an_inner_repeating_element_without_columns_is_left_out(load):
    reviews = holder("review", element("stars"), element("reviewer"), more='minOccurs="0" maxOccurs="unbounded"')
    assert compact(deliver(tables(PRICES), load(teas(reviews))).xml) == (
        "<teas><tea><name>Assam</name></tea><tea><name>Sencha</name></tea></teas>"
    )


def test_a_choice_takes_one_alternative_and_a_nillable_element_may_be_empty(load):
    choice = f"<xs:choice>{element('price', more='')}{element('note', more='')}</xs:choice>"
    mapping = load(teas(choice, element("stock", "int", 'nillable="true"')))
    xml = compact(deliver(tables(markup("Tea|Price|Note|Stock", "Assam|3|new|1", "Sencha||ask|")), mapping).xml)
    assert "<price>3</price><stock>1</stock>" in xml
    assert (
        '<name>Sencha</name><note>ask</note><stock xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:nil' in xml
    )


def test_an_enumeration_is_met_by_case_or_by_its_documentation(load):
    india = "<xs:annotation><xs:documentation>India</xs:documentation></xs:annotation>"
    listed = f'<xs:enumeration value="IN">{india}</xs:enumeration><xs:enumeration value="JP"/>'
    page = markup("Tea|Origin", "Assam|India", "Sencha|jp", "Oolong|Taiwan")
    delivery = deliver(tables(page), load(teas(restricted("origin", listed))))
    assert delivery.table.cells[1].texts == ["IN", "JP", ""]
    assert delivery.problems == [
        "table 0, record 3: <origin> cannot take 'Taiwan', which is not one of IN, JP, so the value is left out"
    ]


def test_a_record_that_cannot_be_valid_is_named_and_left_out(load):
    page = markup("Tea|Stock", "Assam|3", "Sencha|ask", "Oolong|-1", "Nilgiri|", "Keemun|7")
    delivery = deliver(tables(page), load(teas(element("stock", "nonNegativeInteger", ""))))
    assert delivery.table.values == [["Assam", 3], ["Keemun", 7]]
    assert delivery.problems == [
        "table 0, record 2: <stock> cannot take 'ask', which is not a whole number, so the record is left out",
        "table 0, record 3: <stock> cannot take '-1', which is less than 0, so the record is left out",
        "table 0, record 4: <stock> is required and has no value, so the record is left out",
    ]


@pytest.mark.parametrize(
    ("occurs", "first", "lost"), [("", "", "record"), ('minOccurs="0"', "<tea><name>Assam</name></tea>", "value")]
)
def test_validation_has_the_last_word(load, occurs, first, lost):
    mapping = load(teas(restricted("price", '<xs:fractionDigits value="1"/>', "decimal", occurs)))
    delivery = deliver(tables(markup("Tea|Price", "Assam|3.25", "Sencha|4.5")), mapping)
    assert compact(delivery.xml) == f"<teas>{first}<tea><name>Sencha</name><price>4.5</price></tea></teas>"
    [problem] = delivery.problems
    assert problem.startswith("/teas/tea[1]/price: Element 'price': [facet 'fractionDigits'] The value '3.25'")
    assert problem.endswith(f"so the {lost} is left out")


def test_a_page_without_a_valid_record_fails(load):
    with pytest.raises(
        MappingError, match=r"record 1: <price> cannot take '€3\.50', which is not a whole number, and no"
    ):
        deliver(tables(markup("Tea|Price", "Assam|€3.50", "Sencha|€4.25")), load(teas(element("price", "int", ""))))


def test_bare_numbers_are_never_in_several_units(load):
    mapping = load(teas(element("price", "decimal")))
    euros, pounds = (deliver(tables(PRICES.replace("€", sign)), mapping).table for sign in "€£")
    with pytest.raises(MappingError, match="<price> would mix '£', '€'"):
        combine([euros, pounds], mapping, DEFAULT_RULES, as_xml=True)


def test_merged_pages_keep_only_what_they_agree_on_outside_the_records(load):
    mapping = load(xsd(holder("teas", element("title"), repeated("tea", element("name")))))
    pages = [deliver(tables(PRICES, title=title), mapping).table for title in ("May", "June")]
    whole = combine(pages, mapping, DEFAULT_RULES, as_xml=True)
    assert compact(whole.xml) == f"<teas>{'<tea><name>Assam</name></tea><tea><name>Sencha</name></tea>' * 2}</teas>"
    assert whole.report == ["<title> is left empty, as the tables differ in it"]


def test_a_type_that_holds_itself_is_unfolded_once(load):
    part = f'<xs:sequence>{element("name")}<xs:element name="blend" type="Tea" minOccurs="0"/></xs:sequence>'
    root = holder("teas", '<xs:element name="tea" type="Tea" maxOccurs="unbounded"/>')
    mapping = load(xsd(f'<xs:complexType name="Tea">{part}</xs:complexType>{root}'))
    assert [field.name for field in mapping.fields] == ["name"]


@pytest.mark.parametrize("schema", ["not XML", "<html/>", xsd(""), xsd('<xs:include schemaLocation="../other.xsd"/>')])
def test_an_unusable_schema_is_wrong_usage(load, schema):
    with pytest.raises(UsageError, match=r"^--into .*their\.xsd"):
        load(schema)


def test_a_list_without_records_is_delivered_only_if_the_schema_allows_that(load):
    empty = [keep_records(tables(PRICES)[0], [])]
    optional = teas().replace('maxOccurs="unbounded"', 'minOccurs="0" maxOccurs="unbounded"')
    assert compact(deliver(empty, load(optional), chosen=True).xml) == "<teas></teas>"
    with pytest.raises(MappingError, match="Missing child"):
        deliver(empty, load(teas()), chosen=True)


@pytest.mark.parametrize(("text", "value"), [("Sales, in thousands.", 2), ("Sales of up to a million.", 2000)])
def test_documentation_states_a_scale_only_in_so_many_words(load, text, value):
    documentation = f"<xs:annotation><xs:documentation>{text}</xs:documentation></xs:annotation>"
    mapping = load(teas(f'<xs:element name="sales" type="xs:int">{documentation}</xs:element>'))
    assert deliver(tables(markup("Tea|Sales", "Assam|2,000", "Sencha|3,000")), mapping).table.values[0][1] == value


def test_a_type_that_extends_another_in_a_sequence_that_repeats(load):
    base = f'<xs:complexType name="Named"><xs:sequence>{element("name")}</xs:sequence></xs:complexType>'
    extension = f'<xs:extension base="Named"><xs:sequence>{element("price", "decimal")}</xs:sequence></xs:extension>'
    tea = f'<xs:complexType name="Tea"><xs:complexContent>{extension}</xs:complexContent></xs:complexType>'
    root = holder("teas", '<xs:element name="tea" type="Tea"/>').replace("<xs:sequence>", '<xs:sequence maxOccurs="9">')
    xml = compact(deliver(tables(PRICES), load(xsd(base + tea + root))).xml)
    assert xml.endswith("</tea><tea><name>Sencha</name><price>4.00</price></tea></teas>")


def test_a_pattern_gets_the_typed_value_and_a_union_the_text(load):
    members = '<xs:union memberTypes="xs:int xs:NCName"/>'
    union = f'<xs:element name="stock"><xs:simpleType>{members}</xs:simpleType></xs:element>'
    mapping = load(teas(restricted("price", r'<xs:pattern value="\d+\.\d\d"/>'), union))
    page = markup("Tea|Price|Stock", "Assam|€3.50|1,200", "Sencha|€4.00|ask", "Oolong|€1.00|3")
    assert (
        "<price>3.50</price><stock>1200</stock></tea><tea><name>Sencha</name><price>4.00</price><stock>ask<"
        in compact(deliver(tables(page), mapping).xml)
    )


def test_an_optional_element_stays_out_if_what_it_requires_has_no_column(load):
    mapping = load(teas(holder("seller", element("name"), element("licence", "int", ""), more='minOccurs="0"')))
    delivery = deliver(tables(markup("Tea|Seller", "Assam|Ann", "Sencha|Bob")), mapping)
    assert (delivery.report, delivery.problems) == (["'Tea' -> tea/name; left: 'Seller'"], [])


def test_a_value_in_a_second_unit_needs_a_place_for_its_unit(load):
    page = tables(markup("Tea|Size", "Assam|100 g", "Sencha|1 kg", "Oolong|250 g"))
    assert deliver(page, load(teas(element("size", "int")))).problems == [
        "table 0, record 2: <size> cannot take '1 kg', which is in kg and not g, so the value is left out"
    ]
    assert deliver(page, load(teas(element("size", "int"), element("sizeUnit")))).table.values[1] == ["Sencha", 1, "kg"]


def test_years_under_a_scaled_caption_are_not_scaled(load):
    page = markup("Tea|2019|2020", "Assam|1|2", "Sencha|3|4", caption="Exports by tea and year, in thousands")
    mapping = load(teas(element("exports", "int"), element("year", "int")))
    assert deliver(tables(page), mapping).table.values[0] == ["Assam", 1000, 2019]


def test_a_currency_element_lets_prices_mix_but_not_weights(load):
    mapping = load(teas(element("price", "decimal"), element("priceCurrency"), element("weight", "int")))

    def merged(*units):
        pages = (markup("Tea|Price|Weight", f"Assam|{sign}3|1 {unit}", f"Uva|{sign}4|2 {unit}") for sign, unit in units)
        return combine([deliver(tables(page), mapping).table for page in pages], mapping, DEFAULT_RULES, as_xml=True)

    assert merged(("€", "kg"), ("£", "kg")).xml.decode().count("<priceCurrency>£") == 2
    with pytest.raises(MappingError, match="<weight> would mix 'kg', 'lb'"):
        merged(("€", "kg"), ("€", "lb"))


def test_built_in_list_types_and_bounds_are_known(load):
    mapping = load(teas(*(element(kind, kind) for kind in ("NMTOKENS", "IDREFS", "ENTITIES", "unsignedByte"))))
    assert [(each.type.kind, each.type.most) for each in mapping.fields[1:]] == [
        *[("string", None)] * 3,
        ("integer", 255),
    ]


NAMES = holder("teas", repeated("tea", element("name"), attributes="{}"))
IMPORT_XML = '<xs:import namespace="http://www.w3.org/XML/1998/namespace" {}/>' + NAMES.format(
    '<xs:attribute ref="xml:lang"/>'
)


@pytest.mark.parametrize(
    "schema",
    [
        xsd(IMPORT_XML.format("")),
        xsd(IMPORT_XML.format('schemaLocation="https://www.w3.org/2009/01/xml.xsd"')),
        xsd(NAMES.format(""), 'xmlns:vc="http://www.w3.org/2007/XMLSchema-versioning" vc:minVersion="1.1"'),
        xsd(r'<xs:include schemaLocation="my types\thé.xsd"/>'),
        xsd(holder("teas", repeated("tea", restricted("name", r'<xs:pattern value="[\p{L} ]+"/>')))),
    ],
)
def test_schemas_as_editors_save_them(load, tmp_path, schema):
    (tmp_path / "my types").mkdir()
    (tmp_path / "my types/thé.xsd").write_text(xsd(NAMES.format("")), encoding="utf-16")
    page = tables(markup("Tea|Language", "Assam|Assamese", "Sencha|Japanese"))
    assert compact(deliver(page, load(schema)).xml) == (
        "<teas><tea><name>Assam</name></tea><tea><name>Sencha</name></tea></teas>"
    )


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ('<?xml version="1.0" encoding="utf-16"?>' + teas(), "says UTF-16, and it is not saved so"),
        (xsd('<xs:include schemaLocation="gone.xsd"/>'), r"gone\.xsd: No such file"),
        (xsd('<xs:include schemaLocation="../other.xsd"/>'), "only files under its own folder are loaded"),
    ],
)
def test_an_unusable_schema_says_why(load, schema, cause):
    with pytest.raises(UsageError, match=cause):
        load(schema)


def test_a_pattern_for_any_word_claims_no_column(load):
    mapping = load(teas(restricted("licence", '<xs:pattern value=".{1,50}"/>')))
    assert deliver(tables(markup("Tea|Shop", "Assam|Soho", "Sencha|Bow")), mapping).report == [
        "'Tea' -> name; left: 'Shop'"
    ]


def test_a_day_fills_a_date_time_as_its_start_and_the_report_says_so(load):
    page = markup("Tea|Picked", "Assam|3 March 2020", "Sencha|4 April 2020")
    delivery = deliver(tables(page), load(teas(element("picked", "dateTime"))))
    assert "<picked>2020-03-03T00:00:00</picked>" in compact(delivery.xml)
    assert delivery.report == ["'Tea' -> name, 'Picked' -> picked (a day as its start, 00:00:00)"]


@pytest.mark.parametrize(
    ("header", "text", "written"),
    [
        ("Steeping", "1:02:03", "PT1H2M3S"),
        ("Steeping", "4:21.5", "PT4M21.5S"),
        ("Steeping (m:ss)", "4:21", "PT4M21S"),
        ("Steeping (mm:ss)", "4:21", "PT4M21S"),
        ("Steeping (h:mm)", "4:21", "PT4H21M"),
        ("Steeping (minutes)", "90", "PT1H30M"),
        ("Steeping (days)", "1,200", "P1200D"),
        ("Steeping", "1.5 hours", "PT1H30M"),
        ("Steeping", "1h 30m", "PT1H30M"),
        ("Steeping", "2 years, 3 months and 4 days", "P2Y3M4D"),
        ("Steeping", "0 min", "PT0S"),
        ("Steeping", "PT90M", "PT90M"),
        ("Steeping", "4:21", None),
        ("Steeping", "90", None),
        ("Steeping", "30 m", None),
        ("Steeping", "0.5 months", None),
        ("Steeping", "3-5 min", None),
        ("Steeping (h:mm:ss)", "4:21", "PT4M21S"),
        ("Steeping", "1 30", None),
        ("Steeping hours", "2", "PT2H"),
        ("Steeping in min.", "2", "PT2M"),
        ("Steeping (first day)", "2", None),
        ("Steeping per day", "2", None),
        ("Steeping(s)", "90", None),
    ],
)
def test_a_duration_is_written_where_its_units_are_clear(load, header, text, written):
    page = markup(f"Tea|{header}", f"Assam|{text}", f"Sencha|{text}", "Oolong|n/a")
    mapping = load(teas(element("steeping", "duration")), f'[fields.steeping]\nheaders = ["{header}"]')
    delivery = deliver(tables(page), mapping)
    assert delivery.table.cells[1].texts == [written or "", written or "", ""]
    problem = f"table 0, record 1: <steeping> cannot take {text!r}, which is not a duration with clear units"
    assert delivery.problems[:1] == [f"{problem}, so the value is left out"] * (not written)
