"""Plain text, and the fences that stand in it for what is not plain."""

from tab2xml.model.patterns import lazy_pattern

# Unicode noncharacters are meant for such internal use.
RAISED, REFERENCE, ALT, END = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
FENCES = "\ufdd0-\ufdd3"
BREAK = "\x1e"
"""Between lines and blocks. It counts as white space."""

_FENCE = lazy_pattern(f"[{FENCES}]")
_FENCED = lazy_pattern(f"[{RAISED}{REFERENCE}{ALT}][^{FENCES}]*{END}")
_ASIDE = lazy_pattern(f"[{REFERENCE}{ALT}][^{FENCES}]*{END}")
# What XML forbids, and what takes no room on screen. Joiners stay: they are part of words and emoji.
_UNSEEN = lazy_pattern(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
    "\ud800-\udfff\ufffe\uffff]"
)


def collapsed(text: str) -> str:
    """The text with its white space collapsed and trimmed."""
    text = " ".join(text.split())
    if text.isprintable():
        return text
    seen, removed = _UNSEEN.subn("", text)
    return " ".join(seen.split()) if removed else text


def untidy(texts: list[str]) -> list[int]:
    """Which of these trimmed texts have fences, or would be changed by `collapsed`."""
    whole = "".join(texts)
    if whole.isprintable() and "  " not in whole:
        return []
    return [number for number, text in enumerate(texts) if not text.isprintable() or "  " in text]


def without_fences(text: str) -> str:
    return _FENCE.sub("", text)


def without_fenced(text: str) -> str:
    """Without all that is raised or only described."""
    return _FENCED.sub("", text)


def without_asides(text: str) -> str:
    """Without references to notes, and without image descriptions."""
    return without_fences(_ASIDE.sub("", text)) if END in text else text


def plain(text: str) -> str:
    """One text for a title or for context."""
    return collapsed(without_asides(text))
