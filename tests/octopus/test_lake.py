import pytest

from tab2xml import UsageError


@pytest.fixture
def seasons(add):
    return [
        add("a.html", "League 2008", "Club|Points", "Ajax|69", "PSV|72"),
        add("b.html", "League 2009", "Points|Club name|Goals", "80|AZ|66", "69|Twente|62"),
    ]


def test_union_adds_context_first_and_projects_last(lake, seasons):
    table = lake.union(seasons, context=1, columns=["context_year", "club", "Goals"]).table
    assert table.values == [[2008, "Ajax", None], [2008, "PSV", None], [2009, "AZ", 66], [2009, "Twente", 62]]


def test_shared_context_does_not_make_an_unlike_table_fit(lake, add, seasons):
    grounds = add("c.html", "League 2009", "Ground|Roof", "Arena|closed", "Kuip|open")
    table, misfits = lake.union([*seasons, grounds], context=2)
    assert (len(table), [misfit.table.context.source for misfit in misfits]) == (4, ["c.html"])


def test_an_unknown_column_or_cluster_is_refused(lake, seasons):
    with pytest.raises(UsageError, match="--columns 'Wins' is not a column"):
        lake.union(seasons, columns=["Wins"])
    with pytest.raises(UsageError, match="--cluster takes 1 to 1"):
        lake.cluster("league", 2)
