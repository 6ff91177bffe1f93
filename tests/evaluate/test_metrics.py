from tab2xml.evaluate.corpora import Label
from tab2xml.evaluate.metrics import Figure, Score, Share, estimate
from tab2xml.evaluate.verdicts import Verdict


def score(*tables):
    """Each table is its labelled kind, its found kind and its credit."""
    verdicts = []
    for number, (labelled, found, credit) in enumerate(tables):
        label = Label(0, False) if labelled == "layout" else Label(0, True, labelled)
        verdicts.append(Verdict("corpus", "page", f"site{number}", label, found, credit, ()))
    return Score("corpus", verdicts, analysed=30, seconds=0.5)


def values(figures):
    return {name: figure.value for name, figure in figures.items()}


def test_precision_recall_and_f():
    hit, missed, extra = ("time", "time", {}), ("time", "layout", {}), ("layout", "time", {})
    result = score(hit, hit, hit, missed, extra, extra, ("layout", "layout", {}))
    assert values(result.figures) == {"genuine_precision": 60.0, "genuine_recall": 75.0, "genuine_f": 66.7}
    assert result.tables_per_second == 60


def test_without_layout_tables_there_is_no_precision():
    assert values(score((None, "time", {"paths": 0.25})).figures) == {"genuine_recall": 100.0, "paths": 25.0}


def test_figures_by_kind_and_confusion():
    result = score(
        ("time", "time", {"areas": 1}), ("time", "row-wise", {"areas": 0}), ("row-wise", "layout", {"areas": 0})
    )
    assert {kind: values(figures) for kind, figures in result.by_kind.items()} == {
        "row-wise": {"areas": 0.0},
        "time": {"areas": 50.0},
    }
    counts = {(row, found): n for row, cells in result.confusion.items() for found, n in cells.items() if n}
    assert counts == {("time", "time"): 1, ("time", "row-wise"): 1, ("row-wise", "layout"): 1}


def test_independent_tables_get_the_plain_wilson_interval():
    assert estimate([Share(str(site), site < 900) for site in range(1000)]) == Figure(90.0, 88.0, 91.7, 1000)


def test_copies_within_a_site_do_not_narrow_the_interval():
    shares = [Share(str(site), site < 8) for site in range(10)]
    assert estimate(shares * 50)[:3] == estimate(shares)[:3]


def test_a_perfect_score_on_few_sites_stays_uncertain():
    assert estimate([Share(str(site), 1) for site in range(10)] * 5) == Figure(100.0, 72.2, 100.0, 50)
