import pytest

from tab2xml.mapping.into.delivery import deliver
from tab2xml.mapping.into.mapping_file import dump_mapping, restore_mapping
from tab2xml.model.errors import UsageError
from tests.mapping.into.pages import compact, element, markup, tables, teas

PAGE = markup("Blend|Retail|Cost|Organic", "Assam|3|1|★", "Sencha|4|2|no")


def test_each_kind_of_origin(load):
    mapping = load(
        toml=r"""
        version = 1
        record = "teas/tea"
        fields.name = { headers = ["Tea", "Blend"], required = true }
        fields.price = { headers = ["Retail", "Cost"], type = "decimal" }
        fields.organic = { type = "boolean", values = { "★" = true } }
        fields.cost = { headers = [] }
        fields.shop = { file_name = '(\w+)\.html' }
        fields.page = { context = "title" }
        fields."vat rate" = { constant = 0.190, type = "decimal" }
        fields.since = { constant = 2020-03-04, type = "date" }
        """
    )
    assert compact(deliver(tables(PAGE, source="shops/soho.html", title="Teas"), mapping).xml).startswith(
        "<teas><tea><name>Assam</name><price>3</price><organic>true</organic><shop>soho</shop><page>Teas</page>"
        "<vat_rate>0.190</vat_rate><since>2020-03-04</since></tea>"
    )


def test_fields_that_the_file_leaves_out_are_matched_as_without_it(load):
    mapping = load(teas(element("price"), element("organic")), 'fields.price.headers = "retail"')
    assert deliver(tables(PAGE), mapping).table.rows == [["Assam", "3", "★"], ["Sencha", "4", "no"]]


def test_a_schema_path_as_windows_writes_it(load, tmp_path):
    (tmp_path / "tea.xsd").write_text(teas(), encoding="utf-8")
    mapping = load(toml=r"schema = '.\tea.xsd'")
    assert [field.name for field in mapping.fields] == ["name"]


def test_unpivot_by_a_pattern(load):
    mapping = load(toml="fields.tea = {}\nfields.shop.unpivot = '.+'\nfields.stock.headers = ['Value']")
    page = markup("Tea|Soho|Bow", "Assam|3|1", "Sencha|4|")
    assert deliver(tables(page), mapping).table.rows == [
        ["Assam", "Soho", "3"],
        ["Assam", "Bow", "1"],
        ["Sencha", "Soho", "4"],
    ]


def test_a_stored_mapping_needs_no_files(load, tmp_path):
    mapping = load(teas(element("price", "int")), "fields.price.headers = ['Cost', 'a \"b\"\\']")
    dumped = dump_mapping(mapping)
    (tmp_path / "their.xsd").unlink()
    restored = restore_mapping(dumped)
    assert restored.digest() == mapping.digest()
    assert deliver(tables(PAGE), restored).table.values == [["Assam", 1], ["Sencha", 2]]


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("version = 2", "mapping format 2 is unknown"),
        ("fields.prize = {}", "fields.prize is not in the schema; did you mean price?"),
        ("fields.price.header = 'A'", "unknown key 'fields.price.header'"),
        ("fields.price = { headers = [], constant = 1 }", "has both headers and constant"),
        ("fields.price.type = 'date'", "but the schema says string"),
        ("fields.price.context = 'footer'", "context takes one of title"),
        ("fields.price.file_name = '('", "not a regular expression"),
        ("fields.price.unit_of = 'weight'", "unit_of names no field"),
        ("fields.price.required = 'yes'", "must be true or false"),
        ("record = 'coffee'", "names 0 elements"),
        ("fields.price.headers = [Price]", r"\(at line 2, column 25\)"),
    ],
)
def test_a_mistake_is_named(load, toml, message):
    with pytest.raises(UsageError, match=f"^--into .*map.toml: .*{message}"):
        load(teas(element("price")), toml)
