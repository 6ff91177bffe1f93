import pytest

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import UsageError
from tab2xml.pipeline import analyse
from tests.values.reading import read


@pytest.mark.parametrize("tag", ["de", "DE", "de-AT", "de_DE.UTF-8", "de_DE@euro", "sr-Latn-RS", " pt-br "])
def test_spellings_of_a_tag(tag):
    assert read("1.249", locale=tag) == "integer: 1249"


@pytest.mark.parametrize("tag", ["german", "xx", "", "{{lang}}"])
def test_an_unknown_tag_is_an_error_as_an_option_and_nothing_on_a_page(tag):
    with pytest.raises(UsageError, match="not a known locale"):
        read("words", locale=tag)
    assert read("1,249", language=tag) == "integer: 1249"


def test_an_unknown_locale_is_refused_on_a_page_without_tables():
    with pytest.raises(UsageError, match="not a known locale"):
        analyse(Document("page.html", "<p>No table.</p>"), Options(locale="xx"))
