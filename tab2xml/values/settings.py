"""The `values` rules, ready for use."""

from tab2xml.model.memo import Memo
from tab2xml.settings import Rules
from tab2xml.values.headers import HeaderWords
from tab2xml.values.locales import Locales
from tab2xml.values.measures.quantities import Quantities
from tab2xml.values.measures.statements import Statements
from tab2xml.values.measures.vocabulary import MeasureWords


class ValueSettings:
    def __init__(self, rules: Rules) -> None:
        section = rules.section("values")
        self.min_fit: float = section["min_fit"]
        self.min_fit_among_figures: float = section["min_fit_among_figures"]
        self.min_row_agreement: float = section["min_row_agreement"]
        self.most_rows_of_quantities: int = section["most_rows_of_quantities"]
        self.min_separator_evidence: float = section["min_mark_evidence"]
        self.first_year: int = section["dates"]["first_year"]
        self.first_year_in_words: int = section["dates"]["first_year_in_words"]
        self.last_year: int = section["dates"]["last_year"]
        self.nepali_years = range(section["dates"]["first_nepali_year"], section["dates"]["last_nepali_year"] + 1)
        self.last_likely_year: int = section["dates"]["last_likely_year"]
        self.short_year_reach: int = section["dates"]["short_year_reach"]
        self.eras: dict[str, int] = section["dates"]["eras"]
        self.vague_words = frozenset(section["dates"]["vague"])
        self.vocabulary = rules.built(MeasureWords)
        self.statements = rules.built(Statements)
        self.quantities = rules.built(Quantities)
        self.headers = rules.built(HeaderWords)
        locales = Locales(rules)
        self.option_locale = Memo(locales.of_option, 16).__getitem__
        self.page_locale = Memo(locales.of_page, 256).__getitem__
        self.text_locale = Memo(locales.of_text, 256).__getitem__
