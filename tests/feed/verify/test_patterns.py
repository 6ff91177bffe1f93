from tab2xml.feed.verify.patterns import affinity, learn_patterns

STREETS = ["4676 Admiralty Way", "10924 Pico Boulevard", "512 Oak Street", "2431 Main Street", "5257 Adams Boulevard"]


def patterns(texts, settings):
    return learn_patterns([text.split() for text in texts], settings.verify)


def test_the_most_specific_significant_types_are_kept(settings):
    assert patterns(STREETS, settings) == [("{number}", "{capitalised}", "{capitalised}")]


def test_a_frequent_word_becomes_a_literal_and_the_rest_keep_their_type(settings):
    texts = [f"Lake {name}" for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")] + ["Mount Gus", "Cape Hal", "Port Ivy"]
    assert patterns(texts, settings) == [("Lake", "{capitalised}"), ("{capitalised}", "{capitalised}")]


def test_mixed_cases_generalise_to_their_parent(settings):
    assert patterns(["iPod", "eBay", "McKay", "LaRue", "macOS"], settings) == [("{alphabetic}",)]


def test_a_related_token_costs_less_than_an_unrelated_one(settings):
    scores = [affinity([token], [("Lake",)], settings.verify) for token in ("Lake", "Mount", "LAKE", "12")]
    assert scores == [1, 0.9, 0.75, 0]
