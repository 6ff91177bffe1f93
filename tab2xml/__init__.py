"""Turn the tables of real web pages into hierarchical XML and tidy relational data."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# Each name is imported from its module when it is first used, so that importing tab2xml costs nothing.
_MODULES = {
    "tab2xml.api": ("fromstring", "inspect", "read"),
    "tab2xml.batch.convert": ("convert",),
    "tab2xml.batch.documents": ("Failure", "map_documents"),
    "tab2xml.batch.mapping": ("infer_mapping",),
    "tab2xml.batch.outcome": ("Outcome", "Summary"),
    "tab2xml.batch.plan": ("Workers",),
    "tab2xml.batch.schema": ("infer_schema",),
    "tab2xml.model.analysis": ("Analysis", "Page"),
    "tab2xml.model.document": ("Document", "Options", "Strategy"),
    "tab2xml.model.errors": (
        "IncompleteError",
        "InputError",
        "LimitError",
        "OutputError",
        "Tab2xmlError",
        "UsageError",
    ),
    "tab2xml.model.table": ("Column", "Fact", "Table"),
    "tab2xml.octopus.lake": ("Lake",),
    "tab2xml.output.formats": ("OutputOptions", "render"),
    "tab2xml.output.json": ("read_json",),
    "tab2xml.output.xml.validation": ("validate",),
    "tab2xml.output.xml.writer": ("to_xml",),
    "tab2xml.output.xml.xsd": ("to_xsd",),
}

if TYPE_CHECKING:
    from tab2xml import feed
    from tab2xml.api import fromstring, inspect, read
    from tab2xml.batch.convert import convert
    from tab2xml.batch.documents import Failure, map_documents
    from tab2xml.batch.mapping import infer_mapping
    from tab2xml.batch.outcome import Outcome, Summary
    from tab2xml.batch.plan import Workers
    from tab2xml.batch.schema import infer_schema
    from tab2xml.model.analysis import Analysis, Page
    from tab2xml.model.document import Document, Options, Strategy
    from tab2xml.model.errors import IncompleteError, InputError, LimitError, OutputError, Tab2xmlError, UsageError
    from tab2xml.model.table import Column, Fact, Table
    from tab2xml.octopus.lake import Lake
    from tab2xml.output.formats import OutputOptions, render
    from tab2xml.output.json import read_json
    from tab2xml.output.xml.validation import validate
    from tab2xml.output.xml.writer import to_xml
    from tab2xml.output.xml.xsd import to_xsd
else:

    def __getattr__(name: str) -> Any:
        if name == "feed":
            return import_module("tab2xml.feed")
        for module, names in _MODULES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(module), name))
        raise AttributeError(f"module 'tab2xml' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.1.0"
__all__ = [
    "Analysis",
    "Column",
    "Document",
    "Fact",
    "Failure",
    "IncompleteError",
    "InputError",
    "Lake",
    "LimitError",
    "Options",
    "Outcome",
    "OutputError",
    "OutputOptions",
    "Page",
    "Strategy",
    "Summary",
    "Tab2xmlError",
    "Table",
    "UsageError",
    "Workers",
    "convert",
    "feed",
    "fromstring",
    "infer_mapping",
    "infer_schema",
    "inspect",
    "map_documents",
    "read",
    "read_json",
    "render",
    "to_xml",
    "to_xsd",
    "validate",
]
