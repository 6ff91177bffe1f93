from tab2xml.model.table import Column
from tab2xml.structure.attribute_tree import attribute_tree


def outline(*paths):
    tree = attribute_tree([Column(path, tuple(filter(None, path.split("/")))) for path in paths])
    return " ".join(
        ")" if not is_entering else f"{attribute.label}(" if attribute.children else attribute.label or "?"
        for attribute, _, is_entering in tree.depth_first()
    )


def test_equal_neighbouring_parents_merge():
    assert outline("Name", "Sales/Home/2023", "Sales/Home/2024", "Sales/All") == "Name Sales( Home( 2023 2024 ) All )"


def test_parents_that_are_no_neighbours_stay_apart():
    assert outline("Sales/2023", "Name", "Sales/2024") == "Sales( 2023 ) Name Sales( 2024 )"


def test_leaves_never_merge():
    assert outline("Goals", "Goals", "Goals/Away", "") == "Goals Goals Goals( Away ) ?"
