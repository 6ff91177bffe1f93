import json

import pytest

PRICES = (
    "<table><tr><th>Product<th>Price<tr><td>Assam<td>18.50<tr><td>Sencha<td>42.00<tr><td>Keemun<td>27.25</table>"
    "<table><tr><td><a href=/>Home</a></table>"
)


@pytest.fixture
def label_file(tmp_path):
    """Writes a corpus with a page for each list of labels. Each page has a price list, then a layout table."""

    def write(*pages, name="shop.jsonl", html=PRICES):
        entries = [
            {"id": f"page{number}", "site": f"site{number}.example", "html": html, "tables": tables}
            for number, tables in enumerate(pages)
        ]
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(map(json.dumps, entries)), encoding="utf-8")
        return path

    return write
