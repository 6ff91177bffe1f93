from tab2xml.page.markup import markup_pieces


def test_a_page_as_tags_and_visible_words():
    pieces = markup_pieces('<title>Shop</title><script>a<b</script><p id=m class="x y">Tea&shy;pot</p>')
    assert [piece.text for piece in pieces] == ["<title>", "Shop", "</title>", "<p#m.x.y>", "Teapot", "</p>"]
    assert [piece.text for piece in pieces if piece.visible] == ["Teapot"]
