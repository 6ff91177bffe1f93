import gzip
import io
import random
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tab2xml.model.document import Document, Options

PAGE = "<table><tr><td>가격<td>1</table>"
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)


def workbook():
    file = io.BytesIO()
    openpyxl.Workbook().save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "what"),
    [
        (b"%PDF-1.7\n", "a PDF file"),
        (OLE + "Workbook".encode("utf-16-le"), "a binary Excel workbook; save it as a web page first"),
        (OLE + "WordDocument".encode("utf-16-le"), "a binary Word document; save it as a web page first"),
        (workbook(), "an Excel workbook (.xlsx); save it as a web page first"),
        (b'<?xml version="1.0"?>\n<Workbook><Table>', "an Excel XML workbook; save it as a web page first"),
        (b"\x89PNG\r\n\x1a\n", "an image"),
        (random.Random(1).randbytes(100_000), "binary data"),
        (bytes(1000), "binary data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_html_is_named(write, loaded, content, what):
    assert loaded(write("export.xls", content)) == [f"export.xls: not HTML but {what}"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "euc-kr"])
def test_text_in_any_encoding_is_handed_over_as_bytes(write, loaded, encoding):
    assert loaded(write("export.xls", PAGE.encode(encoding))) == [Document("export.xls", PAGE.encode(encoding))]


def test_gzip_is_known_by_its_content(write, loaded):
    packed = gzip.compress(PAGE.encode())
    assert loaded(write("a.html", packed)) == [Document("a.html", PAGE.encode())]
    assert loaded(write("b.html.gz", packed[:-9]))[0].startswith("b.html.gz: damaged gzip data")


def test_the_size_limit_is_exact(write, loaded):
    write("a.html.gz", gzip.compress(b"x" * 100))
    assert loaded("a.html.gz", max_bytes=100) == [Document("a.html.gz", b"x" * 100)]
    assert loaded("a.html.gz", max_bytes=99) == [
        "a.html.gz: larger than the size limit of 99 bytes a document, after decompression (--max-bytes)"
    ]


def test_a_missing_file_is_named(loaded):
    assert loaded("a.html") == ["a.html: no such file"]


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory with setrlimit")
@pytest.mark.parametrize("name", ["bomb.html.gz", "bomb.zip", "inner.zip", "bomb.tar.gz"])
def test_a_bomb_is_refused_under_a_cap_on_memory_and_time(name):
    block = b" " * 2**24
    four_gigabytes = gzip.compress(block) * 256
    if name == "bomb.html.gz":
        Path(name).write_bytes(four_gigabytes)
    elif name == "bomb.tar.gz":
        header = tarfile.TarInfo("a.html")
        header.size = 17 * len(block)
        Path(name).write_bytes(gzip.compress(header.tobuf()) + gzip.compress(block) * 17 + gzip.compress(bytes(1024)))
    else:
        with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            if name == "inner.zip":
                archive.writestr("a.html.gz", four_gigabytes)
            else:
                with archive.open("a.html", "w") as member:
                    member.writelines([block] * 17)
    capped = ["sh", "-c", 'ulimit -v 600000; ulimit -t 20; exec "$@"', "sh", sys.executable, "-m", "tab2xml"]
    done = subprocess.run([*capped, "convert", name], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert f"larger than the size limit of {Options().max_bytes >> 20} MB a document" in done.stderr


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf\r\n", gzip.compress(b"")])
def test_an_empty_file_is_a_failure(write, loaded, content):
    assert loaded(write("a.html", content)) == ["a.html: it is empty"]
