import random

import tinycss2

from tab2xml.page.css.syntax import contents, declarations, statements

PIECES = ["a", "b:c", " ", ";", "{", "}", "'", '"', "/*", "*/", "\\", "url(x)", "(y)", "!important", "\n", "d:'e'", "/"]


def test_the_quick_reading_of_declarations_agrees_with_tinycss2():
    generator = random.Random(1)
    for _ in range(500):
        values = ["".join(generator.choices(["x", " ", "'a'", "(1)", "/", ",", "!important"], k=3)) for _ in "ab"]
        block = f"a:{values[0]}; B : {values[1]};junk"
        if "!important" not in block.replace("!important;", ""):
            quick, full = declarations(block), list(contents(block))
            assert [(name, value.replace("'", '"'), important) for name, value, important in quick] == [
                (name, value.replace("/**/", ""), important) for name, value, important in full
            ]


def test_the_scan_finds_the_rules_that_tinycss2_finds():
    generator = random.Random(2)
    for _ in range(500):
        css = "x{" + "".join(generator.choices(PIECES, k=6)) + "\n}.last{z:1}"
        theirs = [rule.prelude for rule in tinycss2.parse_stylesheet(css) if rule.type == "qualified-rule"]
        is_found = any(tinycss2.serialize(prelude).strip() == ".last" for prelude in theirs)
        assert ((".last", "z:1") in list(statements(css))) == is_found, css
