from tab2xml.page.css.stylesheet import declarations, rules_on_screen, selectors


def test_rules_for_other_media_are_skipped_with_all_that_they_hold():
    css = "a{x:1}@media print{@supports(x:1){b{x:2}}i{x:3}}@media{p{x:4}}@keyframes k{to{x:5}}u{x:6}"
    assert list(rules_on_screen(css)) == [("a", "x:1"), ("p", "x:4"), ("u", "x:6")]


def test_a_selector_list_splits_outside_parentheses():
    assert selectors("a, :is(b, i) u ,p") == ["a", ":is(b, i) u", "p"]


def test_the_last_declaration_counts():
    assert declarations("COLOR: Red; junk; color : blue !important;") == {"color": "blue !important"}
