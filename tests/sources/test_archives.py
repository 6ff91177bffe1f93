import gzip
import hashlib
import io
import pickle
import random
import sys
import tarfile
import zipfile
import zlib
from base64 import b32encode
from importlib import import_module
from pathlib import Path

import brotli
import pytest
from warcio import StatusAndHeaders, WARCWriter

import tab2xml
from tab2xml.model.document import Document, Options
from tab2xml.sources import find_sources, style_sheets, unpack

zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
PAGE = b"<table><tr><td>Assam<td>123454</table>"
HTML = "200 OK\r\nContent-Type: text/html"
MEMBERS = {"a/b.html": b"<p>b", "c.html.gz": gzip.compress(b"<p>c"), "d.png": b"", "__MACOSX/._b.html": b"\0"}


def pack(name, members):
    if name.endswith(".zip"):
        with zipfile.ZipFile(name, "w") as archive:
            for path, content in members.items():
                archive.writestr(path, content)
        return name
    with tarfile.open(
        name, "w:" + {"tgz": "gz", "tar": ""}.get(Path(name).suffix[1:], Path(name).suffix[1:])
    ) as archive:
        for path, content in members.items():
            member = tarfile.TarInfo(path)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return name


def record(url, body, http="200 OK\r\nContent-Type: text/html", kind="response", extra=""):
    block = f"HTTP/1.1 {http}\r\n\r\n".encode() + body
    head = f"WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: {url}\r\n{extra}"
    head += f"Content-Type: application/http; msgtype={kind}\r\nContent-Length: {len(block)}\r\n\r\n"
    return head.encode() + block + b"\r\n\r\n"


@pytest.mark.parametrize("name", ["s.zip", "s.tar", "s.tgz", "s.tar.gz", "s.tar.xz", "s.tar.bz2"])
def test_an_archive_gives_its_pages(loaded, name):
    assert loaded(pack(name, MEMBERS)) == [
        Document(f"{name}/a/b.html", b"<p>b"),
        Document(f"{name}/c.html.gz", b"<p>c"),
    ]


@pytest.mark.parametrize("name", ["s.zip", "s.tar"])
def test_member_names_cannot_lead_outside(name):
    (source,) = find_sources(pack(name, dict.fromkeys(["../../a.html", "/etc/b.html", "C:\\..\\c.html"], b"")))
    assert [page.name for page in unpack(source, Options())] == ["a.html", "etc/b.html", "C_/c.html"]


def test_a_bad_member_costs_only_itself(loaded):
    pack("s.zip", {"a.html": b"<p>broken", "big.html": b"x" * 99, "in.zip": b"", "z.html": b"<p>z"})
    Path("s.zip").write_bytes(Path("s.zip").read_bytes().replace(b"broken", b"BROKEN"))
    assert loaded("s.zip", max_bytes=50) == [
        "s.zip/a.html: Bad CRC-32 for file 'a.html'",
        "s.zip/big.html: larger than the size limit of 50 bytes a document, after decompression (--max-bytes)",
        "s.zip/in.zip: an archive inside an archive is not opened; unpack the outer one first",
        Document("s.zip/z.html", b"<p>z"),
    ]


@pytest.mark.parametrize("name", ["s.zip", "s.tar.gz", "s.warc"])
def test_what_is_no_archive_gets_one_line(write, loaded, name):
    (message,) = loaded(write(name, b"<html>Not found</html>\n" * 50))
    assert message.startswith(f"{name}: damaged archive: ") and "\n" not in message


@pytest.mark.parametrize("name", ["s.tar", "s.tar.gz", "s.warc", "s.warc.gz"])
def test_a_cut_archive_gives_what_is_whole_and_reports_the_rest(write, loaded, name):
    pages = {"a.html": b"<p>a", "b.html": random.Random(1).randbytes(200_000).hex().encode()}
    if "warc" in name:
        records = [record(f"https://example.org/{path}", content) for path, content in pages.items()]
        write(name, b"".join(map(gzip.compress, records) if name.endswith(".gz") else records))
    else:
        pack(name, pages)
    write(name, Path(name).read_bytes()[:-50_000])
    first, *rest = loaded(name)
    assert first.content == b"<p>a"
    assert {type(result) for result in rest} == {str}


@pytest.mark.parametrize("name", ["c.warc", "c.warc.gz"])
def test_a_warc_gives_its_html_responses_decoded(write, loaded, name):
    packed = gzip.compress(b"<p>b")
    coded = "200 OK\r\nContent-Type: text/html\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked"
    records = [
        record("https://example.org/a", b"", kind="request"),
        record("<https://example.org/a>", b"<p>a", '200 OK\r\ncontent-type: TEXT/HTML; charset="EUC-KR"'),
        record("https://example.org/b", b"%x\r\n%b\r\n0\r\n\r\n" % (len(packed), packed), coded),
        record("https://example.org/gone", b"<p>", "404 Not Found\r\nContent-Type: text/html"),
        record("https://example.org/logo", b"GIF89a", "200 OK\r\nContent-Type: image/gif"),
        record("https://example.org/long", b"<td>12", extra="WARC-Truncated: length\r\n"),
    ]
    assert loaded(write(name, b"".join(map(gzip.compress, records) if name.endswith(".gz") else records))) == [
        Document("https://example.org/a", b"<p>a", "euc-kr", "https://example.org/a"),
        Document("https://example.org/b", b"<p>b", None, "https://example.org/b"),
        "https://example.org/long: the crawler cut it short, perhaps inside a value",
    ]


def test_links_in_a_tar_archive_are_pages(loaded):
    with tarfile.open(pack("s.tar", {"a/first.txt": PAGE}), "a") as archive:
        links = [("b.html", tarfile.LNKTYPE, "a/first.txt"), ("a/c.html", tarfile.SYMTYPE, "../b.html")]
        for name, kind, target in [*links, ("d.html", tarfile.SYMTYPE, "../outside.html")]:
            link = tarfile.TarInfo(name)
            link.type, link.linkname = kind, target
            archive.addfile(link)
    assert loaded("s.tar") == [
        Document("s.tar/b.html", PAGE),
        Document("s.tar/a/c.html", PAGE),
        "s.tar/d.html: a link to ../outside.html, which is not in the archive",
    ]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.replace(b"b.html", b"x.html"), "a member has a bad header (bad checksum)"),
        (lambda data: data[:1024], "it is cut short"),
        (lambda data: data[:1024] + bytes(512) + data[1536:], "a member has a bad header (invalid header)"),
    ],
)
def test_a_tar_archive_does_not_end_at_a_bad_header(write, loaded, damage, cause):
    write("s.tar", damage(Path(pack("s.tar", {"a.html": PAGE, "b.html": PAGE * 9})).read_bytes()))
    assert loaded("s.tar") == [Document("s.tar/a.html", PAGE), f"s.tar: damaged archive: {cause}"]


@pytest.mark.parametrize("name", ["s.zip", "s.tar.gz", "s.tar.xz", "s.tar.bz2", "s.warc.gz"])
def test_no_flipped_bit_changes_or_loses_a_page_in_silence(write, loaded, name):
    pages = {f"{number}.html": PAGE + b"%d" % number for number in range(3)}
    if "warc" in name:
        write(
            name, b"".join(gzip.compress(record(f"https://example.org/{path}", page)) for path, page in pages.items())
        )
    else:
        pack(name, pages)
    whole, good = Path(name).read_bytes(), loaded(name)
    for bit in random.Random(1).sample(range(8 * len(whole)), 150):
        data = bytearray(whole)
        data[bit // 8] ^= 1 << bit % 8
        results = loaded(write(name, data))
        assert results == good or any(isinstance(result, str) for result in results), bit


def test_a_stream_too_long_to_hold_is_checked_before_it_is_read(write, loaded, monkeypatch):
    monkeypatch.setattr("tab2xml.sources.compression.LONGEST_HELD", 100)
    packed = gzip.compress(Path(pack("s.tar", {"a.html": PAGE})).read_bytes(), 0)
    assert loaded(write("s.tgz", packed)) == [Document("s.tgz/a.html", PAGE)]
    (message,) = loaded(write("s.tgz", packed.replace(b"123454", b"923454")))
    assert message.startswith("s.tgz: damaged gzip data")


@pytest.mark.parametrize(
    ("header", "body"),
    [
        ("Content-Encoding: x-gzip", gzip.compress(PAGE)),
        ("Content-Encoding: deflate", zlib.compress(PAGE)),
        ("Content-Encoding: deflate", zlib.compress(PAGE, wbits=-15)),
        ("Content-Encoding: br", brotli.compress(PAGE)),
        ("Content-Encoding: zstd", zstd.compress(PAGE)),
        *((f"Content-Encoding: {name}\r\nContent-Length: 99", PAGE) for name in ("gzip", "deflate", "br")),
        ("Content-Encoding: UTF-8", PAGE),
        ("Transfer-Encoding: chunked", PAGE),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_warc_reply_is_read_whatever_its_coding_says(write, loaded, header, body):
    (document,) = loaded(write("c.warc", record("https://example.org/", body, f"{HTML}\r\n{header}")))
    assert document.content == PAGE


@pytest.mark.parametrize(
    ("http", "body", "cause"),
    [
        (f"{HTML}\r\nContent-Length: 99", PAGE, "cut short: the reply has 38 of its 99 bytes"),
        (f"{HTML}\r\nTransfer-Encoding: chunked", b"3\r\n<p>\r\n", "cut short: the reply lacks its last chunk"),
        (f"{HTML}\r\nContent-Encoding: br", brotli.compress(PAGE)[:-4], "damaged br data: it is cut short"),
        (HTML.replace("200 OK", "206 Partial Content"), PAGE, "the server sent only a part of it (HTTP 206)"),
    ],
    ids=["length", "chunks", "brotli", "range"],
)
def test_a_warc_reply_that_is_not_whole_costs_only_itself(write, loaded, http, body, cause):
    write("c.warc", record("https://example.org/a?token=t", body, http) + record("https://example.org/b", PAGE))
    message, document = loaded("c.warc")
    assert (message, document.content) == (f"https://example.org/a: {cause}", PAGE)


@pytest.mark.parametrize("field", ["Block", "Payload"])
def test_the_digest_of_a_warc_record_is_checked(write, loaded, field):
    covered = PAGE if field == "Payload" else f"HTTP/1.1 {HTML}\r\n\r\n".encode() + PAGE
    digest = f"WARC-{field}-Digest: sha1:{b32encode(hashlib.sha1(covered).digest()).decode()}\r\n"
    whole = record("https://example.org/", PAGE, extra=digest)
    document, message = loaded(write("c.warc", whole + whole.replace(b"123454", b"923454")))
    assert document.content == PAGE
    assert message == "https://example.org/: damaged: it does not have the digest that its record states"


def test_a_zstandard_warc_may_start_with_its_dictionary(write, loaded):
    records = [record(f"https://example.org/{number}", PAGE) for number in range(20)]
    dictionary = zstd.train_dict(records, 1000)
    frame = b"\x5d\x2a\x4d\x18" + len(dictionary.dict_content).to_bytes(4, "little") + dictionary.dict_content
    write("c.warc.zst", frame + b"".join(zstd.compress(each, zstd_dict=dictionary) for each in records))
    assert [document.content for document in loaded("c.warc.zst")] == [PAGE] * 20


@pytest.mark.parametrize("name", ["c.warc", "c.warc.gz"])
def test_a_warc_that_another_library_wrote_is_read_and_fails_when_cut(write, loaded, name):
    file = io.BytesIO()
    writer = WARCWriter(file, gzip=name.endswith(".gz"))
    headers = StatusAndHeaders("200 OK", [("Content-Type", "text/html")], protocol="HTTP/1.1")
    writer.write_record(writer.create_warcinfo_record(name, {"software": "warcio"}))
    reply = writer.create_warc_record("https://example.org/a", "response", io.BytesIO(PAGE), http_headers=headers)
    writer.write_record(reply)
    assert [document.content for document in loaded(write(name, file.getvalue()))] == [PAGE]
    (message,) = loaded(write(name, file.getvalue()[:-30]))
    assert message.startswith(f"{name}: damaged")


STYLED = (
    b"<link rel=stylesheet href='css/a b.css?v=2'><table><tr><th>Tea<th>Stock<tr><td>Uva<td><b class=k>9</b>12</table>"
)
SHEETS = {"s/css/a b.css": b"@import 'more.css';", "s/css/more.css": b".k{display:none}"}


def styled_warc(body=SHEETS["s/css/more.css"]):
    css = "200 OK\r\nContent-Type: text/css"
    records = [
        record("http://example.org/s/", STYLED),
        record("http://example.org/s/css/a%20b.css?v=2", SHEETS["s/css/a b.css"], css),
        record("http://example.org/s/css/more.css", body, f"{css}\r\nContent-Length: 16"),
    ]
    Path("s.warc.gz").write_bytes(gzip.compress(b"".join(records)))
    return "s.warc.gz"


@pytest.mark.parametrize("make", [styled_warc, lambda: pack("s.tgz", {"./s/a.html": STYLED, **SHEETS})])
def test_sheets_that_come_after_their_page_count(loaded, make):
    (document,) = pickle.loads(pickle.dumps(loaded(archive := make())))
    assert document.style_sheet("other.css") is None
    assert [table.rows for table in tab2xml.read(archive)] == [[["Uva", "12"]]]


def test_a_sheet_that_is_cut_counts_as_missing():
    assert tab2xml.read(styled_warc(b".k{display:none"))[0].rows == [["Uva", "9 12"]]


@pytest.mark.parametrize("limit", ["LARGEST_SEARCHED", "MOST_KEPT"])
def test_sheets_past_a_limit_count_as_missing(monkeypatch, limit):
    monkeypatch.setattr(style_sheets, limit, 10)
    assert tab2xml.read(styled_warc())[0].rows == [["Uva", "9 12"]]


def test_a_page_is_read_where_its_archive_is_not(loaded):
    (document,) = loaded(styled_warc())
    Path("s.warc.gz").unlink()
    assert document.style_sheet("css/more.css") is None
