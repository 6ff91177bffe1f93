"""The report's templates. Only text is taken from a source page, and all of it is escaped."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, get_args

from jinja2 import Environment, PackageLoader, StrictUndefined

from tab2xml.model.table import Kind
from tab2xml.output.report.cards import column_summary, group_outline, xml_preview
from tab2xml.output.xml.shape import record_tags


@cache
def macros(template: str) -> Any:
    return _environment().get_template(template).module


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    script = (files(__package__) / "templates" / "report.js").read_text(encoding="utf-8")
    helpers = (column_summary, group_outline, record_tags, xml_preview)
    environment.globals |= {helper.__name__: helper for helper in helpers}
    # The content security policy lets this one script run, by its hash.
    digest = b64encode(sha256(script.encode()).digest()).decode()
    environment.globals |= {"script": script, "script_hash": digest, "kinds": get_args(Kind)}
    return environment
