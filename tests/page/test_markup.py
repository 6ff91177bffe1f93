from tab2xml.page.markup import markup_pieces


def test_tags_keep_what_identifies_them_and_unread_content_is_dropped():
    markup = '<title>T</title><script>a<b</script><!-- c --><P id=x class="a b" style=q>1 &amp;\u200b 2</p>'
    assert markup_pieces(markup) == [
        ("<title>", True, False),
        ("T", False, False),
        ("</title>", True, False),
        ("<p#x.a.b>", True, False),
        ("1 & 2", False, True),
        ("</p>", True, False),
    ]
