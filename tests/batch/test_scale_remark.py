import pytest

import tab2xml

PAGE = "<table><caption>Sales, in millions</caption><tr><th>Tea<th>Sales<tr><td>Assam<td>18<tr><td>Uva<td>42</table>"


@pytest.mark.parametrize(("options", "lines"), [({}, 1), ({"merge": True}, 1), ({"apply_scale": True}, 0)])
def test_a_run_says_once_that_csv_leaves_out_a_scale(tmp_path, caplog, options, lines):
    for name in "ab":
        (tmp_path / f"{name}.html").write_text(PAGE, encoding="utf-8")
    tab2xml.convert(f"{tmp_path}/*.html", f"{tmp_path}/out/", to="csv", jobs=1, **options)
    assert ["(x 1,000,000): add --apply-scale" in message for message in caplog.messages] == [True] * lines
