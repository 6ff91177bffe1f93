from tests.page.reading import grid


def test_links_and_images_by_cell():
    written = grid(
        '<table><tr><td colspan=2><b><a href=" /a ">a</a></b><a href="/b">b</a><a href="/a">c</a>'
        '<td><img src="p.png"><img src="data:image/gif,x"><a href="">d</a>'
    ).written
    assert (written.hrefs, written.srcs) == ({0: ("/a", "/b")}, {2: ("p.png",)})


def test_a_link_may_be_the_cell():
    row = '<div role=row><a role=cell href="/{0}">{0}</a><span role=cell>5</span></div>'
    assert grid(f"<div role=table>{row.format('a')}{row.format('b')}</div>").written.hrefs == {0: ("/a",), 2: ("/b",)}


def test_header_cells_and_the_cells_that_name_them():
    written = grid('<table><tr><td><th id=y>2020<tr><th id=f>France<td headers="y f gone">5').written
    assert (written.stats.header_cells, written.rows_with_th, written.headers(3)) == (2, [0], [1, 2])


def test_a_slot_without_a_cell_has_no_format():
    written = grid("<table><tr><td>a<td>b<tr bgcolor=red><td>c").written
    assert (written.formats([3]), written.indents([3]), written.headers(3)) == ([0], [0], [])
