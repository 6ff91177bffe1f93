from email.message import EmailMessage

import pytest

from tab2xml.model.document import Document

TABLE = "<table><tr><td>café = 1</table>\n"


def message():
    mail = EmailMessage()
    mail["Subject"] = "Prices"
    mail.set_content("See the table.")
    return mail


@pytest.mark.parametrize("name", ["a.eml", "a.mht", "a.doc"])
@pytest.mark.parametrize("transfer", ["quoted-printable", "base64"])
def test_the_html_part_comes_with_its_charset_and_address(write, loaded, name, transfer):
    mail = message()
    location = ["Content-Location: https://example.org/a"]
    mail.add_alternative(TABLE, subtype="html", charset="iso-8859-1", cte=transfer, headers=location)
    assert loaded(write(name, bytes(mail))) == [
        Document(name, TABLE.encode("cp1252"), "windows-1252", "https://example.org/a")
    ]


def test_the_sheets_behind_a_frameset_are_joined(write, loaded):
    mail = message()
    mail.add_related("<frameset><frame src=1.htm></frameset>", subtype="html")
    mail.add_related(TABLE, subtype="html", charset="iso-8859-1")
    mail.add_related("<p>An advertisement", subtype="html")
    mail.add_related("<table><td>가격</table>", subtype="html", charset="utf-8")
    assert loaded(write("a.mht", bytes(mail))) == [Document("a.mht", f"{TABLE}\n<table><td>가격</table>\n")]


def test_a_plain_mail_is_an_empty_page(write, loaded):
    assert loaded(write("a.eml", bytes(message()))) == [Document("a.eml", b"")]


def test_a_page_that_starts_with_a_label_is_not_mail(write, loaded):
    content = f"Note: prices\n\n{TABLE}".encode()
    assert loaded(write("a.html", content)) == [Document("a.html", content)]


@pytest.mark.parametrize("transfer", ["quoted-printable", "base64"])
def test_a_message_that_is_cut_anywhere_is_a_failure(write, loaded, transfer):
    mail = message()
    mail["From"] = "shop@example.org"
    mail.add_alternative(TABLE, subtype="html", cte=transfer)
    whole = bytes(mail).rstrip()
    for end in range(whole.index(b"shop@example.org\n") + 17, len(whole)):
        (result,) = loaded(write("a.eml", whole[:end]))
        assert str(result).startswith("a.eml: cut short: "), whole[:end]


def test_a_message_that_is_cut_in_its_last_header_is_a_failure(write, loaded):
    write("a.eml", b"Content-Type: text/html\nContent-Transfer-Enc")
    assert loaded("a.eml") == ["a.eml: cut short: the message ends inside its headers"]


def test_spaces_after_a_soft_line_break_do_not_split_a_value(write, loaded):
    head = b"MIME-Version: 1.0\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
    (document,) = loaded(write("a.eml", head + b"<p>12= \r\n34"))
    assert document.content == b"<p>1234"
