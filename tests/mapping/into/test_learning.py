from tab2xml.mapping.into.delivery import deliver
from tab2xml.mapping.into.learning import excerpt, learn_common, learn_into, pinned
from tab2xml.settings import DEFAULT_RULES
from tests.mapping.into.pages import element, markup, tables, teas

HISTORY = [
    tables(markup("Tea|Sales", "Assam|30", "Sencha|12", "Oolong|7")),
    tables(markup("Tea|Sales", "Assam|33", "Sencha|14", "Oolong|9")),
    tables(markup("Tea|Chests|Returns", "Assam|35|1", "Sencha|15|0", "Oolong|9|n/a")),
    tables(markup("Tea name|Total sales|Returns", "Assam|38|1", "Sencha|16|2", "Oolong|9|0")),
]


def described(mapping):
    return [(field.name, field.origin.headers, field.type.kind, field.required) for field in mapping.fields]


def test_the_common_schema_follows_a_column_through_its_headers():
    hours = tables(markup("Day|Opens", "Monday|9:00", "Tuesday|9:30"), source="hours.html")
    mapping, remarks = learn_common([page[0] for page in (*HISTORY, hours)], DEFAULT_RULES)
    assert described(mapping) == [
        ("tea", ("Tea", "Tea name"), "string", True),
        ("sales", ("Sales", "Chests", "Total sales"), "integer", True),
        ("returns", ("Returns",), "integer", False),
    ]
    assert remarks == ["Tables of another kind (--match, --select or --table choose): 'hours.html table 0'"]


def test_headers_with_known_and_unlike_meanings_stay_apart():
    found = [tables(markup(f"Tea|Shop|{name}", "Assam|Bow|30", "Sencha|Kew|12"))[0] for name in ("Price", "Weight")]
    assert [field.name for field in learn_common(found, DEFAULT_RULES).mapping.fields][2:] == ["price", "weight"]


def test_a_header_of_two_words_that_each_head_a_column_is_that_column():
    pages = [("Sales", 30), ("Sales", 31), ("Sold", 32), ("Sales sold", 900), ("Sales lost", 9000)]
    found = [tables(markup(f"Tea|Shop|{name}", f"Assam|Bow|{n}", f"Sencha|Kew|{n}"))[0] for name, n in pages]
    assert [field.origin.headers for field in learn_common(found, DEFAULT_RULES).mapping.fields][2:] == [
        ("Sales", "Sold", "Sales sold"),
        ("Sales lost",),
    ]


def test_an_odd_cell_is_named_and_does_not_make_its_field_a_string():
    stock = [f"Lot {letter}|{number}" for number, letter in enumerate("ABCDEFGHIJKL")]
    mapping, remarks = learn_common(tables(markup("Tea|Stock", *stock, "Assam|ask")), DEFAULT_RULES)
    assert described(mapping)[1] == ("stock", ("Stock",), "integer", False)
    assert remarks == ["stock is integer, so 'ask' will be reported; type = \"string\" keeps them"]


def test_the_common_schema_is_that_of_most_pages_and_of_one_kind_of_record():
    hours = [markup("Day|Opens", "Monday|9:00", "Tuesday|9:30")] * 4
    by_tea, by_shop = (
        markup(f"{name}|Sales|Returns", f"{first}|30|1", f"{second}|12|0")
        for name, first, second in (("Tea", "Assam", "Sencha"), ("Shop", "Soho", "Bow"))
    )
    found = [*tables(*hours, by_tea), *tables(by_tea, by_shop, source="b.html")]
    assert [field.name for field in learn_common(found, DEFAULT_RULES).mapping.fields] == ["tea", "sales", "returns"]


def test_with_a_schema_other_pages_tell_what_a_strange_header_is(load):
    given = load(teas(element("sales", "int"), element("lot", more="")))
    mapping, remarks = learn_into(HISTORY, given, DEFAULT_RULES, chosen=False)
    assert [field.origin.headers for field in mapping.fields] == [
        ("Tea", "Tea name"),
        ("Sales", "Chests", "Total sales"),
        (),
    ]
    assert remarks == ["Required, and not found: lot", "Columns that no field takes: 'Returns'"]


def test_a_pinned_cross_table_takes_new_years(load):
    given = load(teas(element("year", "gYear"), element("value", "int")))
    mapping = pinned(tables(markup("Tea|2019|2020", "Assam|3|5", "Sencha|4|6"))[0], given)
    later = deliver(tables(markup("Tea|2020|2021", "Assam|5|7", "Sencha|6|8")), mapping)
    assert later.table.values[:2] == [["Assam", 2020, 5], ["Assam", 2021, 7]]


def test_an_excerpt_keeps_the_cell_that_would_not_fit():
    (long,) = tables(markup("Tea|Stock", *(f"Lot {n}|{n % 7}" for n in range(300)), "Last|ask"))
    assert (len(excerpt(long)), excerpt(long).rows[-1]) == (101, ["Last", "ask"])


def test_a_column_in_several_units_gets_a_field_for_them():
    found = tables(markup("Tea|Size", "Assam|100 g", "Sencha|1 kg", "Oolong|250 g"))
    assert deliver(found, learn_common(found, DEFAULT_RULES).mapping).table.values[1] == ["Sencha", 1, "kg"]
