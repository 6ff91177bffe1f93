from tab2xml.feed.fields.stalker import FieldExample, apply_rule, extractions, induce
from tab2xml.feed.fields.stream import TokenStream
from tab2xml.feed.model import LandmarkRule


def read(settings, examples, markup):
    rules = induce([FieldExample(TokenStream(page), text) for page, text in examples], [], settings.fields)
    return [extraction.text for extraction in extractions(rules, TokenStream(markup))]


def test_a_rule_skips_from_landmark_to_landmark():
    page = TokenStream("<b>Fax:</b> 1<br><script>Phone</script><b>Phone:</b> (800) 111-<i>1717</i><br>")
    assert page.text(apply_rule(LandmarkRule(("Phone", "</b>"), "{break}", within=5), page)) == "(800) 111-1717"
    assert apply_rule(LandmarkRule(("Phone", "<br>"), "{break}", within=5), page) is None


def test_one_example_in_a_sentence(settings):
    page = "<p>Figures of {}. They were checked on {} at noon.</p>".format
    assert read(settings, [(page(2025, "3 March 2026"), "3 March 2026")], page(2026, "14 May 2027")) == ["14 May 2027"]


def test_the_occurrence_that_fits_every_example_is_chosen(settings):
    page = "<p>Since <b>2008</b></p><p>Published <b>{}</b></p>".format
    assert read(settings, [(page(2008), "2008"), (page(1999), "1999")], page(2011)) == ["2011"]


def test_two_layouts_get_a_rule_each(settings):
    examples = [("<p>Price: <b>9</b>", "9"), ("<p>Sale <s>12</s> now <em>7</em>", "7")]
    assert read(settings, examples, "<p>Sale <s>30</s> now <em>21</em>") == ["21"]
    assert read(settings, examples, "<p>Price: <b>15</b>") == ["15"]
