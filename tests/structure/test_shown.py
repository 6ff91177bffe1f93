from tests.drawing import analysed


def test_each_cell_as_written_has_its_area():
    cells = analysed("Ports{c2} \n #Port | #Ships \n --- | --- \n Alder | 140{r2} \n Brine \n Source: us{c2}").cells()
    assert [tuple(cell) for cell in cells] == [
        (0, 0, 1, 2, "Ports", "caption"),
        (1, 0, 1, 1, "Port", "attribute"),
        (1, 1, 1, 1, "Ships", "attribute"),
        (2, 0, 1, 1, "---", "noise"),
        (2, 1, 1, 1, "---", "noise"),
        (3, 0, 1, 1, "Alder", "attribute"),
        (3, 1, 2, 1, "140", "value"),
        (4, 0, 1, 1, "Brine", "attribute"),
        (5, 0, 1, 2, "Source: us", "note"),
    ]
