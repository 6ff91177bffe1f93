"""Builds the attribute tree from the columns' paths, by the merge rules that remove repeated attributes.

The same rule joins the groups of neighbouring records, on the other axis.
"""

from collections.abc import Sequence

from tab2xml.model.attribute_tree import Attribute, AttributeTree
from tab2xml.model.table import AttributePath, Column


def attribute_tree(columns: Sequence[Column]) -> AttributeTree:
    """Goes through the columns with a stack of the main attributes that are still open. Group columns have no part."""
    roots: list[Attribute] = []
    stack: list[Attribute] = []
    open_parents: AttributePath = ()
    for number, column in enumerate(columns):
        if column.role == "group":
            continue
        # The rule that leaves never merge: a path's last step is left out of the comparison.
        path, parents = column.path or ("",), column.path[:-1]
        del stack[merge_equal_parents(open_parents, parents) :]
        for step in range(len(stack), len(path)):
            attribute = Attribute(path[step], column.marks[step] if column.marks else (), number)
            (stack[-1].children if stack else roots).append(attribute)
            stack.append(attribute)
        open_parents = parents
    return AttributeTree(roots)


def merge_equal_parents(before: AttributePath, after: AttributePath) -> int:
    """How many parents two neighbours share: equal ones merge, from the outermost down to the first that differs."""
    shared = 0
    for one, other in zip(before, after):
        if one != other:
            break
        shared += 1
    return shared
