import pytest

from tab2xml.feed.model import TextFeatures
from tab2xml.feed.verify.profile import fit_of, learn_profile

NAMES = ["Ashby", "Brill", "Corfe Castle", "Dent", "Eyam", "Fowey", "Great Ayton", "Hythe"]
COUNTS = ["1", "4", "12", "7", "30", "2", "9", "15"]


def test_features_and_patterns_of_a_column(settings):
    profile = learn_profile(["Room 1", "Room 22", "Room 3,300"], settings.verify)
    assert profile.features == TextFeatures(digits=0.2, letters=0.8, punctuation=0, tokens=2, token_length=2.5)
    assert profile.starts == profile.ends == ("Room {number}",)


@pytest.mark.parametrize(
    ("learned", "new", "passes"),
    [
        (COUNTS, ["1,204", "88,100", "-5", "1 200 000", "310"], True),
        (NAMES, [name.upper() for name in NAMES], True),
        (NAMES, ["Ilkley", "Jarrow", "Kirkby Lonsdale"], True),
        (NAMES, COUNTS, False),
        (COUNTS, NAMES, False),
        (COUNTS, NAMES[:3], False),
    ],
)
def test_chi_square_tells_growth_from_another_kind_of_text(settings, learned, new, passes):
    assert fit_of(learn_profile(learned, settings.verify), new, settings.verify).passed is passes


def test_the_limit_is_the_chi_square_quantile(settings):
    assert fit_of(learn_profile(NAMES, settings.verify), NAMES, settings.verify) == (0, pytest.approx(12.59, abs=0.05))


def test_a_profile_forgets_half_at_a_time(settings):
    old = learn_profile([f"old{n}" for n in range(100)], settings.verify)
    new = learn_profile([f"new{n}" for n in range(100)], settings.verify, old)
    assert [text[:3] for text in new.examples] == ["new"] * 20 + ["old"] * 20
