"""What the text of a whole page tells about its values. Each answer is worked out when a value first waits for it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import turbohtml
from turbohtml import Element, Text

from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.text import plain
from tab2xml.settings import Rules, Section
from tab2xml.text.words import either

_MOST_STRINGS = 3000
_MOST_STATEMENTS = 200
_WORDS_OF_A_SENTENCE = 4
_KANA = lazy_pattern("[\u3041-\u30fa]")
_OTHER_SCRIPT = lazy_pattern(r"[^\W\0-\u036f\u1e00-\u1eff]{2}")
_LOWER_CASE_WORD = lazy_pattern(r" [a-zß-ž]+\b")
_SHORT_WORD = lazy_pattern(r"(?<= )[a-zß-ž]{2,4}(?= )")
_SHARED_WITH_ENGLISH = frozenset({"in", "to", "on", "is", "as", "an", "be", "it", "per", "no", "all"})
_LEAST_SHORT_WORDS = 3
_SENTENCE_END = lazy_pattern(r"(?<=[a-z)]{2}\.) (?=[A-Z])|。")
_BLOCKS = "p, div, td, th, li, caption, h1, h2, h3, h4, h5, h6, body"
# A statement with no more than this much text between it and a table is that table's own.
_TEXT_BEFORE_A_TABLE = 200
_REPEATS_OF_A_FOOTER = 3


def _is_english(sample: str, settings: Section) -> bool:
    words = sample.lower().split()
    english = list(filter(frozenset(settings["english_words"]).__contains__, words))
    return len(set(english)) > 1 and len(english) >= settings["min_english_words"] * len(words)


class PageText:
    def __init__(self, dom: turbohtml.Document, rules: Rules) -> None:
        self._dom, self._rules = dom, rules

    @cached
    def language(self) -> str | None:
        """The three-letter code of the language of the running text, if that is clear."""
        from turbohtml.detect import detect_language

        settings = self._rules.section("values")["page"]
        sample = self._sample(settings["language_sample"])
        is_short = len(sample) < settings["least_language_sample"]
        if len(_KANA.findall(sample)) > len(sample) / 50:
            return "jpn"  # accounts have so few kana that they pass for Chinese
        # The words alone settle most pages in Latin letters, which spares them the detector.
        if not _OTHER_SCRIPT.search(sample) and (is_short or _is_english(sample, settings)):
            return None if is_short else "eng"
        found = detect_language(sample)
        if is_short and found.script != "Hangul":
            return None
        if found.script == "Latin":
            if _is_english(sample, settings):
                return "eng"
            # Another language has to show more than a likeness of letters: short words that are not English.
            foreign = {word for word in _SHORT_WORD.findall(sample) if word not in settings["english_words"]}
            if len(foreign - _SHARED_WITH_ENGLISH) < _LEAST_SHORT_WORDS:
                return None
        return found.language if found.confidence >= settings["min_language_confidence"] else None

    def _sample(self, characters: int) -> str:
        """The first sentences. Lists of names say nothing of a page's language, unless most are in another script."""
        sentences, others, seen = "", "", 0
        for string in islice(self._dom.stripped_strings, _MOST_STRINGS):
            if string[0].isalpha():
                seen += min(len(string), characters)
            if " " not in string and string.isascii():
                continue
            string = string[:characters]
            if not string.isascii() and _OTHER_SCRIPT.search(string):
                others += " " + string
            elif (
                string.count(" ") >= _WORDS_OF_A_SENTENCE
                and len(_LOWER_CASE_WORD.findall(string)) >= _WORDS_OF_A_SENTENCE
            ):
                sentences += " " + string
            if len(sentences) + len(others) >= characters:
                break
        return others if len(others) > seen / 3 else sentences

    @cached
    def statements(self) -> tuple[str, ...]:
        """Sentences that may state a unit or a scale for the whole document, and belong to no one table."""
        settings = self._rules.section("values")["page"]
        text = self._dom.text
        probes = [probe for probe in settings["statement_probes"] if probe in text]
        if not probes:
            return ()
        has_probe = re.compile("|".join(map(re.escape, probes))).search
        is_wide = re.compile(either(settings["wide_scope"]), re.IGNORECASE).search
        free, beside_tables = Counter[str](), Counter[str]()
        for block in islice(self._blocks_with(probes), _MOST_STATEMENTS):
            for sentence in filter(has_probe, _SENTENCE_END.split(plain(block.text))):
                if len(sentence) <= settings["longest_statement"] and not _is_in_data_table(block):
                    is_free = is_wide(sentence) if _stands_by_table(block) else not sentence.endswith(":")
                    (free if is_free else beside_tables)[sentence] += 1
        # A table's notice that is once parted from it by a page break is still no statement for the document.
        return tuple(
            [each for each, count in free.items() if count >= min(beside_tables[each] + 1, _REPEATS_OF_A_FOOTER)]
        )

    def _blocks_with(self, probes: list[str]) -> Iterator[Element]:
        """The innermost blocks that hold one of these texts. Elements without any are not entered."""
        pending: list[Element] = self._dom.find_all("body", limit=1)
        seen = set()
        while pending:
            element = pending.pop()
            inner = [each for each in element if isinstance(each, Element) and any(map(each.text.__contains__, probes))]
            pending += reversed(inner)
            if not inner and (block := element.closest(_BLOCKS)) and block.tag != "body" and block not in seen:
                seen.add(block)
                yield block


def _is_in_data_table(block: Element) -> bool:
    table = block.closest("table")
    return table is not None and _has_figures(table) and table.find("table") is None


def _has_figures(table: Element) -> bool:
    cells = (cell.text.strip(" \n\xa0$£€()") for cell in table.find_all("td", limit=400))
    return sum(text[:1].isdigit() and text[-1].isdigit() for text in cells) > 1


def _stands_by_table(block: Element) -> bool:
    """Whether a table follows the block closely, or comes right before it."""
    before = next((each for each in block.previous_siblings if each.text.strip()), None)
    if isinstance(before, Element) and before.tag == "table" and _has_figures(before):
        return True
    room = _TEXT_BEFORE_A_TABLE
    for node in islice(block.following, _MOST_STRINGS):
        if isinstance(node, Element) and node.tag == "table" and _has_figures(node):
            return True
        if isinstance(node, Text) and (room := room - len(node.data.strip())) < 0:
            break
    return False
