import pickle

import pytest

from tab2xml import UsageError
from tab2xml.settings import DEFAULT_RULES, RULES_FOLDER, Rules, load_rules
from tests.drawing import converted


def test_a_rules_file_overrides_one_key(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('[segment]\ndelimiters = [" -> "]\n', encoding="utf-8-sig")
    assert converted("Crew -> 12 | Port -> Saltby \n Beam -> 9 | Flag -> none", rules=file, all=True).rows == [
        ["12", "Saltby", "9", "none"]
    ]
    copy = pickle.loads(pickle.dumps(load_rules(file)))
    assert copy.section("segment")["most_attribute_cols"] == 4


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[segmnt]", "unknown key 'segmnt'; the sections are "),
        ("[segment]\nthreshold = 1", "unknown key 'segment.threshold'"),
        ("[segment]\ngenuine_threshold = 'high'", "segment.genuine_threshold must be a decimal number, not a string"),
        ("[align]\nsample = 1.5", "align.sample must be a whole number, not a decimal number"),
        ("[segment]\ndelimiters = [1]", "each item of segment.delimiters must be a string, not a whole number"),
        ("[align]\nsample = 0", "align.sample must be from 1 to 1,000,000,000, not 0"),
        ("[segment]\ngenuine_threshold = 30", "segment.genuine_threshold must be from 0 to 1, not 30"),
        ("[align]\nname_weight = nan", "align.name_weight must be from 0 to 1,000,000,000, not nan"),
        ("[search.ranking]\nsaturation = 0", "search.ranking.saturation must be above 0 and at most 1,000,000,000"),
        ("[sources.http]\nretries = -1", "sources.http.retries must be from 0 to 100, not -1"),
        ("version = 2", "rules format 2 is unknown to this release, which reads 1"),
        ("= 3", "not a rules file"),
    ],
)
def test_a_wrong_rules_file_is_named(tmp_path, content, message):
    file = tmp_path / "mine.toml"
    file.write_text(content, encoding="utf-8")
    with pytest.raises(UsageError) as raised:
        load_rules(file)
    assert str(raised.value).startswith(f"{file}: {message}")


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(UsageError, match="the named rules are default, paper"):
        load_rules("papers")


def test_each_shipped_value_is_in_its_range():
    for file in RULES_FOLDER.glob("*.toml"):
        shipped = DEFAULT_RULES.section(file.stem)
        assert Rules({file.stem: shipped}).section(file.stem) == shipped


def test_a_wrong_regular_expression_is_named():
    with pytest.raises(UsageError, match="wrong regular expression"):
        converted("a | b \n 1 | 2", rules=Rules({"page": {"indent_classes": "sub("}}))


def test_a_file_with_a_retired_key_still_opens(tmp_path):
    (tmp_path / "old.toml").write_text("[training]\nfewest_to_correct = 3\nfewest_from_scratch = 5", encoding="utf-8")
    assert load_rules(tmp_path / "old.toml").overrides == {"training": {"fewest_from_scratch": 5}}
