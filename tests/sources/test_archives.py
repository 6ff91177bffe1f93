import gzip
import io
import random
import tarfile
import zipfile
from pathlib import Path

import pytest

from tab2xml.model.document import Document, Options
from tab2xml.sources import find_sources, unpack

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
        link = tarfile.TarInfo("link.html")
        link.type, link.linkname = tarfile.SYMTYPE, "../outside.html"
        archive.addfile(link)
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
        Document("https://example.org/a", b"<p>a", "cp949", "https://example.org/a"),
        Document("https://example.org/b", b"<p>b", None, "https://example.org/b"),
        "https://example.org/long: the crawler cut it short, perhaps inside a value",
    ]
