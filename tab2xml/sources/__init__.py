"""Files, folders, globs, archives and URLs to documents: `find_sources`, then `unpack`, then `load`."""

from tab2xml.sources.archives import unpack
from tab2xml.sources.find import Specs, find_sources
from tab2xml.sources.load import load, load_if_changed
from tab2xml.sources.source import Source, Spec

__all__ = ["Source", "Spec", "Specs", "find_sources", "load", "load_if_changed", "unpack"]
