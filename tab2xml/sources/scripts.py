"""The hint that a page without tables may have some once its scripts have run."""

import re

from tab2xml.model.analysis import Page
from tab2xml.model.document import Document, Options
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.remarks import remark
from tab2xml.settings import load_rules

SCRIPT = lazy_pattern(rb"<script\b([^>]*+)>?+((?:[^<]++|<(?!/script))*+)", re.IGNORECASE)
SOURCE = lazy_pattern(rb"\ssrc\s*=", re.IGNORECASE)


def hint_at_scripts(document: Document, page: Page, options: Options) -> None:
    if page.tables or options.render or options.chooses:
        return
    limits = load_rules(options.rules).section("sources")["scripts"]
    content = document.content.encode(errors="replace") if isinstance(document.content, str) else document.content
    size = sum(limits["linked_size"] if SOURCE.search(tag) else len(code) for tag, code in SCRIPT.findall(content))
    if size and len(page.text()) < min(size / max(limits["ratio"], 1), limits["longest_text"]):
        remark(document.source, "it is mostly script; if scripts build its tables, load its URL with --render")
