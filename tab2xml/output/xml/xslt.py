"""Reshapes the XML with a user's XSLT 1.0 stylesheet, with file and network access off."""

from os import PathLike
from typing import Any

from lxml import etree

from tab2xml.model.errors import InputError, OutputError, UsageError, describe
from tab2xml.output.xml.parsing import parse_xml


def load_stylesheet(path: str | PathLike[str]) -> Any:
    try:
        return etree.XSLT(parse_xml(path), access_control=etree.XSLTAccessControl.DENY_ALL)
    except OSError as error:
        raise UsageError(f"--xslt {describe(error)}") from None
    except (etree.LxmlError, InputError) as error:
        raise UsageError(f"--xslt {path} is not a usable XSLT 1.0 stylesheet: {error}") from None


def transform(document: bytes, path: str | PathLike[str]) -> bytes:
    """The result, serialised as the stylesheet's `xsl:output` asks."""
    stylesheet = load_stylesheet(path)
    try:
        return bytes(stylesheet(parse_xml(document)))
    except (etree.LxmlError, InputError) as error:
        raise OutputError(f"--xslt {path} failed: {error}") from None
