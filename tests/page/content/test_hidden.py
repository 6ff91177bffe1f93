import pytest

from tests.page.reading import grid, rows, text

HEAD, ASH, ELM, BLANK = ["Tree", "Age"], ["Ash", "4"], ["Elm", "9"], ["", ""]


def trees(row="", table="", before=""):
    return rows(f"{before}<table {table}><tr><th>Tree<th>Age<tr><td>Ash<td>4<tr {row}><td>Elm<td>9</table>")


@pytest.mark.parametrize(
    "key",
    [
        '<span style="DISPLAY : None">007</span>',
        "<span hidden>007</span>",
        '<span class="sortkey">007</span>',
        '<span style="visibility:hidden">00</span>',
        '<span style="color:transparent">00</span>',
        '<span style="font-size:0">00</span>',
        '<img hidden alt="x"><input hidden value="3"><br hidden>',
        "<table><tr hidden><td>007</table>",
    ],
)
def test_a_hidden_sort_key_goes(key):
    assert text(f"{key}7") == "7"


@pytest.mark.parametrize(
    "content",
    [
        '<span aria-hidden="true">7</span>',
        '<span style="border:none;overflow:hidden">7</span>',
        '<span hidden style="display:inline">7</span>',
        '<span hidden="until-found">7</span>',
        '<span style="visibility:hidden"><b style="visibility:visible">7</b></span>',
        '<span style="font-size:0"><b style="font-size:12px">7</b></span>',
        '<ul class="mw-collapsible-content" style="display:none"><li>7</ul>',
    ],
)
def test_what_a_reader_can_see_stays(content):
    assert text(content) == "7"


@pytest.mark.parametrize(
    ("row", "before"),
    [
        ("hidden", ""),
        ('style="display:none"', ""),
        ('style="visibility:collapse"', ""),
        ("class=off", "<style>.off{display:none}</style>"),
        ("", "<style>tr:last-child{display:none}</style>"),
        ("class=d-none", "<link rel=stylesheet href=site.css>"),
    ],
)
def test_a_hidden_row_is_blank_and_keeps_its_number(row, before):
    assert trees(row, before=before) == [HEAD, ASH, BLANK]


@pytest.mark.parametrize(
    "case",
    [
        {"row": 'class="collapse" hidden'},
        {"row": "hidden", "table": 'class="mw-collapsible"'},
        {"row": "hidden onclick=toggleRow(this)"},
        {"table": "hidden"},
        {"before": '<div style="display:none">'},
        {"before": "<details><summary>More</summary>"},
        {"before": "<style>tbody{display:none}</style>"},
        {"before": "<style>td,th{display:none}</style>"},
        {"row": "class=d-none"},
        {"row": 'class="d-none d-md-table-row"', "before": "<link rel=stylesheet href=site.css>"},
    ],
)
def test_what_a_reader_can_open_is_read(case):
    assert trees(**case) == [HEAD, ASH, ELM]


def test_rows_that_a_script_pages_through_are_read():
    body = "".join(f"<tr {'hidden' * (number > 4)}><td>{number}" for number in range(20))
    assert rows(f"<table><tr><th>N{body}</table>") == [["N"], *([str(number)] for number in range(20))]


def test_a_hidden_header_still_names_the_columns():
    assert rows("<table><thead hidden><tr><th>Tree<th>Age<tbody><tr><td>Ash<td>4<tr><td>Elm<td>9") == [HEAD, ASH, ELM]


@pytest.mark.parametrize(
    "start",
    [
        "<style>tr > :nth-child(2){display:none}</style><table>",
        "<style>#t td + td:not(:last-child), #t th:nth-of-type(2){display:none}</style><table id=t>",
        '<table><col><col style="visibility:collapse"><col>',
        '<table><colgroup></colgroup><colgroup span=1 style="visibility:collapse"></colgroup>',
    ],
)
def test_a_hidden_column_is_blank_and_keeps_its_number(start):
    assert rows(f"{start}<tr><th>Tree<th>Key<th>Age<tr><td>Ash<td>k1<td>4") == [["Tree", "", "Age"], ["Ash", "", "4"]]


def test_cells_move_up_beside_one_that_takes_no_room():
    assert rows("<table><tr><th>Tree<th>Age<tr><td hidden>k1<td>Ash<td>4") == [HEAD, ASH]


def test_excel_hides_the_end_of_a_long_text():
    meta = "<meta name=ProgId content=Excel.Sheet>"
    assert text("Petty ca<span style='display:none'>sh</span>", meta) == "Petty cash"


def test_the_letters_and_numbers_around_a_google_sheet_are_no_header():
    found = grid(
        '<table class="waffle"><thead><tr><th class="row-header"><th class="column-headers-background">A<tbody>'
        '<tr><th class="row-headers-background"><div>1</div><td>Tree'
    )
    assert found.texts == ["", "", "", "Tree"]
    assert (found.written.head_rows, found.written.stats.header_cells) == (0, 0)


@pytest.mark.parametrize("style", ["display:none", "visibility:hidden"])
def test_a_col_hides_its_column_only_by_collapsing(style):
    assert rows(f'<table><col><col style="{style}"><tr><th>Tree<th>Age<tr><td>Ash<td>4') == [HEAD, ASH]


def test_a_rowspan_does_not_count_a_hidden_row():
    markup = (
        "<table><tr><th>Wood<th>Tree<tr><td rowspan=2>North<td>Ash<tr hidden><td>Old<tr><td>Elm<tr><td>South<td>Yew"
    )
    assert rows(markup)[1:] == [["North", "Ash"], BLANK, ["North", "Elm"], ["South", "Yew"]]


@pytest.mark.parametrize(
    ("end", "last"),
    [
        ("</table><button>Show 2 more</button>", ELM),
        ('</table><div><a href="#">Alle anzeigen</a></div>', ELM),
        ('<tr><td colspan=2><a class="show-more"></a></table>', ELM),
        ("</table><button>+2</button>", ELM),
        ('</table><a href="/about">About us</a>', BLANK),
    ],
)
def test_the_last_rows_are_read_if_a_control_shows_them(end, last):
    assert rows("<table><tr><th>Tree<th>Age" + "<tr><td>Ash<td>4" * 9 + "<tr hidden><td>Elm<td>9" * 2 + end)[11] == last


@pytest.mark.parametrize(
    "style",
    [
        "position:absolute;top:-9999px",
        "position:absolute;left:-999em",
        "opacity:0",
        "position:absolute;width:1px;height:1px;overflow:hidden",
        "position:absolute;clip-path:inset(50%)",
        "color:rgba(0,0,0,0)",
        "font:0/0 a",
        "position:fixed;bottom:-9999px",
        "display:inline-block;transform:scale(0)",
        "color:#0000",
    ],
)
def test_text_out_of_sight_does_not_join_a_number(style):
    assert text(f'12<b style="{style}">900</b>') == "12"


@pytest.mark.parametrize("style", ["opacity:0.5", "left:-9999px", "color:transparent;background-clip:text"])
def test_faint_text_is_seen(style):
    assert text(f'12<b style="{style}">9</b>') == "129"


def test_the_pattern_for_a_new_row_stays_hidden():
    markup = "<table><tr><th>Tree<th>Age<tr><td>Ash<td>4<tr hidden><td>Name<td>0</table><button>Add</button>"
    assert rows(markup) == [HEAD, ASH, BLANK]
