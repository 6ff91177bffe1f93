import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tab2xml import UsageError


def ids(lake, query, **options):
    return [hit.id for hit in lake.search(query, **options)]


def test_a_long_table_with_the_right_title_beats_a_mention_in_a_cell(lake, add):
    mention = add("pets.html", "Shop", "Item|Price", "Dog breed book|5", "Cat toy|3")
    long = add("dogs.html", "Dog breeds", "Name|Weight", *(f"Terrier {number}|{number}" for number in range(400)))
    assert ids(lake, "breeds of dogs") == [long, mention]


def test_simple_rank_finds_a_table_by_its_page(lake, add):
    far = add("a.html", "Shop", "Item|Price", "Tea|5", text="Zeppelins. " + "Nothing more to say. " * 200)
    assert (ids(lake, "zeppelin", ranker="simple"), ids(lake, "zeppelin")) == ([far], [])


def test_scp_rank_sums_the_best_column(lake, add):
    first = add("a.html", "Drivers", "Name|Home", "Massa|Brazil", "Button|England")
    second = add("b.html", "Drivers", "Name|Home", "Massa|Brazil", "Webber|Australia", "Kubica|Poland")
    add("c.html", "Coffee", "Grower|Rank", "Brazil|first", "England|last")
    # Massa has 2² / (2 · 2), and each other driver 1² / (2 · 1).
    assert [hit[:2] for hit in lake.search("drivers", ranker="scp")] == [(second, 2.0), (first, 1.5)]


@pytest.mark.parametrize(
    ("title", "query", "marked"),
    [
        ("서울특별시의 인구통계", "인구", "서울특별시의 «인구»통계"),
        ("中华人民共和国各省人口", "各省人口", "中华人民共和国«各省人口»"),
        ("東京都の世帯数", "世帯", "東京都の«世帯»数"),
        ("家猫品种", "猫", "家«猫»品种"),
        ("Cafés and countries", "CAFE country", "«Cafés» and «countries»"),
        ("The Who", "the who", "«The» «Who»"),
    ],
)
def test_queries_match_inside_unspaced_text_and_across_word_forms(lake, add, title, query, marked):
    wanted = add("a.html", title, "A|B", "x|1", "y|2")
    add("b.html", "인삼 人民 京都 Other", "A|B", "x|1", "y|2")
    [hit] = lake.search(query)
    assert (hit.id, lake.preview(hit, query)[0].marked()) == (wanted, marked)


@pytest.mark.parametrize("query", ['"tea', "tea NOT tea", "title: tea", "NEAR(tea", "tea*", "-tea ^", "tea\0\ud800"])
def test_a_query_is_text_and_never_syntax(lake, add, query):
    wanted = add("a.html", "Shop", "Item|Price", "Tea|5")
    assert ids(lake, query) == [wanted]


def test_any_text_finds_the_table_or_nothing(lake, add):
    wanted = add("a.html", "Shop", "Item|Price", "Tea|5")

    @settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.text(), st.sampled_from(["default", "simple", "scp"]))
    def check(text, ranker):
        assert ids(lake, text, ranker=ranker) in ([], [wanted])
        assert ids(lake, f"{text} tea", ranker=ranker) == [wanted]

    check()


def test_the_preview_shows_the_rows_that_match(lake, add):
    add("a.html", "Shop", "Item|Price", "Milk|1", "Rice|2", "Salt|3", f"{'very ' * 40}green tea|4")
    lines = [line.marked() for line in lake.preview(lake.search("tea")[0], "tea")]
    assert lines == ["Shop", "Item | Price", f"…{('very ' * 40)[-49:]}green «tea» | 4"]


@pytest.mark.parametrize("clustering", ["default", "text", "size", "column-text"])
def test_like_tables_share_a_cluster(lake, add, clustering):
    one = add("a.html", "Race drivers", "Driver|Points", "Felipe Massa|97", "Mark Webber|21")
    other = add("b.html", "Race drivers", "Driver|Points", "Felipe Massa|22", "Mark Webber|69")
    apart = add("c.html", "Race", "Circuit|Land|Opened", "Autodromo Nazionale di Monza|Northern Italy|September 1922")
    clusters = {hit.id: hit.cluster for hit in lake.search("race drivers", clustering=clustering)}
    assert clusters == {one: 1, other: 1, apart: 2}


def test_tables_with_the_same_attributes_cluster_whatever_they_hold(lake, add):
    one = add("a.html", "Fruit of the northern orchards", "Item|Price", "Apple|1", "Pear|2")
    other = add("b.html", "Hardware store winter sale", "Price|Item", "9|Hammer", "7|Saw")
    assert sorted(lake.cluster("price")) == [one, other]


def test_tables_that_cannot_be_united_stay_apart(lake, add):
    add("a.html", "Nordic lands", "Country|Area|Coast|Lakes", "Norway|385|25|45", "Sweden|450|3|97")
    add("b.html", "Nordic lands", "Country|Capital|King|Anthem", "Norway|Oslo|Harald|Ja", "Sweden|Stockholm|Carl|Du")
    assert [hit.cluster for hit in lake.search("nordic")] == [1, 2]


@pytest.mark.parametrize("options", [{"k": 0}, {"ranker": "best"}, {"clustering": "best"}])
def test_wrong_options_are_refused(lake, options):
    with pytest.raises(UsageError, match="takes"):
        lake.search("tea", **options)
