from tab2xml.model.table import Context
from tab2xml.output.formats import OutputOptions, render
from tests.output.tables import strings, table

LINKED = table(
    strings("Name", "a", "b", hrefs={0: ("a b.html", "/c")}),
    strings("Name_href", "mine", ""),
    context=Context(base_url="https://example.org/x/"),
)
ADDRESSES = "https://example.org/x/a%20b.html https://example.org/c"


def test_addresses_follow_their_column_under_a_free_name():
    found = render([LINKED], "csv", OutputOptions(links=True)).decode().splitlines()
    assert found == ["Name,Name_href_2,Name_href", f"a,{ADDRESSES},mine", "b,,"]
    assert LINKED.to_pandas(links=True)["Name_href_2"].tolist() == [ADDRESSES, ""]


def test_the_long_form_has_an_address_for_each_value():
    found = render([LINKED], "csv", OutputOptions(links=True, long=True)).decode().splitlines()
    assert [line.rpartition(",")[2] for line in found] == ["href", ADDRESSES, "", ""]
