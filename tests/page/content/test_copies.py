import pytest

from tests.page.reading import grid, rows, text

MISSING = "<link rel=stylesheet href=site.css>"


def column(*pairs, classes=("a", "b"), head=MISSING):
    cells = [
        f"<tr><td><span class={classes[0]}>{one}</span><span class={classes[1]}>{two}</span>" for one, two in pairs
    ]
    return [row[0] for row in rows(f"{head}<table>{''.join(cells)}</table>")]


@pytest.mark.parametrize("head", ["", "<style>.plain{position:absolute;left:-9999px}</style>"])
def test_a_price_in_pieces_yields_to_its_plain_copy(head):
    assert text("<span class=plain>$19.99</span><span aria-hidden=true>$19<sup>99</sup></span>", head) == "$19.99"


@pytest.mark.parametrize(
    "content",
    [
        "<b class=sr-only>$19.99</b><span aria-hidden=true>$19</span><span aria-hidden=true>99</span>",
        "<b class=sr-only>Now $19.99</b><span aria-hidden=true>$19<i>99</i></span>",
        '<span aria-label="$19.99"><span aria-hidden=true>$19<sup>99</sup></span></span>',
    ],
)
def test_the_plain_copy_may_stand_for_several_pieces_say_more_or_be_a_label(content):
    assert text(content) == "$19.99"


def test_a_picture_of_maths_yields_to_its_hidden_mathml():
    assert text('<span hidden><math><mn>12</mn></math></span><img aria-hidden=true alt="{\\displaystyle 12}">') == "12"


def test_typeset_maths_is_read_from_its_mathml():
    mathml = "<math><semantics><msup><mn>10</mn><mn>3</mn></msup><annotation>10^3</annotation></semantics></math>"
    assert text(f"<span>{mathml}</span><span aria-hidden=true><span>10</span><span>3</span></span>") == "10³"


def test_a_drawn_text_stays_beside_a_different_one_for_screen_readers():
    assert text("<span aria-hidden=true>1.2K</span><span class=sr-only>1,234 stars</span>") == "1.2K"


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ("<sup>$</sup>19.<sup>99</sup>", "$19.99"),
        ("19<sup>,99 €</sup>", "19,99 €"),
        ("It ended in 1990.<sup>12</sup>", "It ended in 1990."),
    ],
)
def test_raised_cents_after_a_separator_are_decimals(content, shown):
    assert text(content) == shown


@pytest.mark.parametrize("narrow", ["d-md-none", "md:hidden", "visible-xs", "show-for-small-only"])
def test_common_classes_for_phones(narrow):
    assert text(f'Tottenham<span class="{narrow}">Spurs</span>', MISSING) == "Tottenham"


def test_equal_copies_are_one():
    assert column(("4,485", "4,485"), ("7", "7"), ("12,040", "12K")) == ["4,485", "7", "12,040"]


def test_a_class_for_a_screen_makes_a_short_name_a_copy():
    pairs = ("Wolves", "Wolverhampton Wanderers"), ("Spurs", "Tottenham")
    assert column(*pairs, classes=("name--short", "name")) == ["Wolverhampton Wanderers", "Tottenham"]


def test_a_header_and_its_abbreviation_are_one():
    assert rows(f"{MISSING}<table><tr><th><span class=a>Points</span><span class=b>Pts</span></table>") == [["Points"]]


def test_neighbours_that_are_no_copies_stay_and_are_never_one_number():
    assert column(("1", "1"), ("2", "0")) == ["1 1", "2 0"]
    assert column(("Microsoft ", "MSFT")) == ["Microsoft MSFT"]


def test_a_page_with_all_its_sheets_shows_what_they_say():
    assert column(("123", "123"), head="<style>p{color:red}</style>") == ["123123"]


def test_a_label_in_each_cell_goes():
    row = "<tr><td><b class=l>Trail:</b> {}<td><b class=l>Climb</b>{}"
    body = row.format("Ridge", 620) + row.format("Lake", "")
    assert rows(f"{MISSING}<table><tr><th>Trail<th>Climb{body}</table>")[1:] == [["Ridge", "620"], ["Lake", ""]]


def test_a_caption_is_no_copy_of_the_header():
    assert (
        grid(f"{MISSING}<table><caption class=hidden>Fat</caption><tr><th>Fat<th>Dose</table>").written.caption == "Fat"
    )


@pytest.mark.parametrize("label", ["<span>{}</span>", "<strong>{}:</strong> ", "<div class=w><b class=l>{}</b></div>"])
def test_a_label_needs_no_class_where_a_sheet_is_missing(label):
    row = f"<tr><td>{label.format('Trail')}Ridge<td>{label.format('Climb')}620"
    assert rows(f"{MISSING}<table><tr><th>Trail<th>Climb{row}</table>")[1] == ["Ridge", "620"]


def test_a_button_named_as_its_column_is_no_label():
    row = "<tr><td>Ridge<td><a class=btn>Edit</a><td><a class=btn>Delete</a>"
    assert rows(f"{MISSING}<table><tr><th>Trail<th>Edit<th>Delete{row}</table>")[1] == ["Ridge", "Edit", "Delete"]


def test_codes_stay_beside_names_though_some_names_are_their_own_code():
    assert column(("Bitcoin ", "BTC"), ("XRP ", "XRP"), ("Solana ", "SOL")) == ["Bitcoin BTC", "XRP XRP", "Solana SOL"]


@pytest.mark.parametrize(
    ("content", "shown"),
    [("$19<small>99</small>", "$19⁹⁹"), ("19€<sup>99</sup>", "19€⁹⁹"), ("1.08<small>45</small>", "1.0845")],
)
def test_cents_without_a_separator_are_neither_digits_of_the_price_nor_a_mark(content, shown):
    assert text(content) == shown


def test_three_copies_are_one():
    assert text("<i class=a>4,485</i><i class=b>4,485</i><i class=c>4,485</i>", MISSING) == "4,485"


def test_a_column_of_figures_that_each_touch_their_rounded_form_keeps_the_full_one():
    assert column(("$1.49M", "$1,485,120"), ("$2.3K", "$2,310")) == ["$1,485,120", "$2,310"]
    assert column(("12", "125"), ("30", "301")) == ["12 125", "30 301"]


def test_text_that_only_printing_or_hovering_shows_is_not_seen():
    assert text('12<span class="hidden group-hover:block">2019</span>', MISSING) == "12"
    assert text('<span class="hidden md:inline print:inline">12</span>', MISSING) == "12"
