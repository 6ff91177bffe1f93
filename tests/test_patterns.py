"""Patterns are compiled at first use, so a wrong one in a rare branch would go unnoticed."""

import gc
import pkgutil
import re
from importlib import import_module

import tab2xml
from tab2xml.model.patterns import lazy_pattern


def test_every_pattern_of_every_module_compiles():
    for module in pkgutil.walk_packages(tab2xml.__path__, "tab2xml."):
        import_module(module.name)
    uncompiled = type(lazy_pattern(""))
    for pattern in [each for each in gc.get_objects() if type(each) is uncompiled]:
        assert isinstance(pattern.search.__self__, re.Pattern)
