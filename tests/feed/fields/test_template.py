from tab2xml.feed.fields.stream import TokenStream
from tab2xml.feed.fields.template import induce_template


def test_the_template_is_the_runs_of_three_tokens_that_each_page_has_once():
    pages = [
        TokenStream(f"Our book shop {title} at {price} euros with tax")
        for title, price in (("Emma", 5), ("Kim Two", 7))
    ]
    first, second = induce_template(pages, 3)
    assert [pages[0].text(span) for span in first.spans] == ["Our book shop", "euros with tax"]
    assert first.slot(pages[0].tokens.index("5")) == second.slot(pages[1].tokens.index("7")) == 0
