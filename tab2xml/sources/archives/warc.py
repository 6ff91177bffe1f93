"""The pages of a WARC file (ISO 28500): each HTML resource, and each HTML response with status 200."""

import hashlib
import io
from base64 import b32encode, b64encode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import IO
from urllib.parse import unquote

from tab2xml.model.document import Options
from tab2xml.model.errors import IncompleteError, InputError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import load_rules
from tab2xml.sources.compression import decompressed_file
from tab2xml.sources.http.replies import Headers, check_whole, content_type, decoded_body, reply_source
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import HTML_TYPES, Source, url_name
from tab2xml.sources.streams import CHUNK, check_size
from tab2xml.sources.style_sheets import LARGEST_SHEET, Sheet, SheetsInStream, can_search

LONGEST_HEADERS = 2**20
VERSION_LINE = lazy_pattern(rb"WARC/\d\.\d+\r?\n")
STATUS_LINE = lazy_pattern(rb"HTTP/[\d.]+ +(\d{3})\b")
CHUNK_LINE = lazy_pattern(rb"([0-9a-fA-F]{1,16})[ \t]*(?:;[^\r\n]*)?\r?\n")
PAGE_RECORDS = ("response", "resource")
OTHER_RECORDS = ("warcinfo", "request", "metadata", "revisit", "conversion", "continuation")


def warc_pages(location: str, file: IO[bytes], options: Options) -> Iterator[Source]:
    rules, has_sheets = load_rules(options.rules), can_search(location)
    for record, block in _records(decompressed_file(file), options.max_bytes):
        address = record.get("warc-target-uri", "").strip("<>")
        url = without_secrets(address, rules)
        page = Source(
            url, url_name(url), url=url, style_sheets=SheetsInStream(location, url, _sheets) if has_sheets else None
        )
        try:
            if found := _reply(record, block, options.max_bytes, HTML_TYPES):
                yield reply_source(page, *found, [address], rules)
        except InputError as error:
            yield replace(page, error=str(error))


def _sheets(file: IO[bytes]) -> Iterator[tuple[str, Sheet]]:
    for record, block in _records(decompressed_file(file), LARGEST_SHEET):
        with suppress(InputError):  # A damaged sheet counts as missing.
            if found := _reply(record, block, LARGEST_SHEET, ("text/css",)):
                address = unquote(record.get("warc-target-uri", "").strip("<>"))
                yield without_secrets(address), (found[1], content_type(found[0])[1])


def _records(file: IO[bytes], limit: int) -> Iterator[tuple[Headers, bytes]]:
    """The headers and block of each record that may be a page. Of a block past the limit, only its start."""
    while line := file.readline(LONGEST_HEADERS):
        if not line.strip():
            continue
        if not VERSION_LINE.fullmatch(line):
            raise InputError("damaged archive: a record does not start with WARC/1.x")
        record = _headers(file)
        kind, length = record.get("warc-type", "").lower(), record.get("content-length", "")
        if not length.isdecimal() or kind not in PAGE_RECORDS + OTHER_RECORDS:
            raise InputError("damaged archive: a record has no length, or no known type")
        block = file.read(int(length) if int(length) <= limit + LONGEST_HEADERS else LONGEST_HEADERS)
        rest = int(length) - len(block)
        while rest and (skipped := file.read(min(rest, CHUNK))):
            rest -= len(skipped)
        if rest:
            raise IncompleteError("damaged archive: it ends inside a record")
        if file.readline(2).strip(b"\r\n"):
            raise InputError("damaged archive: a record is not as long as it says")
        if kind in PAGE_RECORDS:
            yield record, block


def _headers(file: IO[bytes]) -> Headers:
    """Lines up to an empty one, by their names in lower case."""
    headers: dict[str, str] = {}
    name, rest = "", LONGEST_HEADERS
    while (line := file.readline(rest)).strip(b"\r\n"):
        rest -= len(line)
        text = line.decode(errors="replace")
        if text[0] in " \t" and name:
            headers[name] += f" {text.strip()}"
        else:
            name, _, value = text.partition(":")
            name = name.strip().lower()
            headers[name] = value.strip()
    if not line:
        raise IncompleteError("damaged archive: headers do not end")
    return headers


def _reply(record: Headers, block: bytes, limit: int, media_types: tuple[str, ...]) -> tuple[Headers, bytes] | None:
    """The headers and the decoded body, or None if the record is of another type."""
    is_complete = len(block) == int(record["content-length"])
    if is_complete and not _has_digest(record.get("warc-block-digest"), block):
        raise InputError("damaged: it does not have the digest that its record states")
    file = io.BytesIO(block)
    is_http = content_type(record)[0] == "application/http" or block.startswith(b"HTTP/")
    status, headers = 200, record
    if is_http:
        if not (found := STATUS_LINE.match(file.readline(LONGEST_HEADERS))):
            raise InputError("damaged HTTP response: it has no status line")
        status, headers = int(found[1]), _headers(file)
    if status not in (200, 206) or content_type(headers)[0] not in media_types:
        return None
    if "warc-truncated" in record or "warc-segment-number" in record:
        raise IncompleteError("the crawler cut it short, perhaps inside a value")
    check_size(int(record["content-length"]) - file.tell(), limit)
    check_whole(status, headers)
    stored = file.read()
    is_chunked = "chunked" in headers.get("transfer-encoding", "").lower()
    # Some crawlers store the body decoded, and leave the headers as they were.
    sent = _joined_chunks(stored) if is_chunked and CHUNK_LINE.match(stored) else stored
    body, was_stale = decoded_body(sent, headers, limit)
    length = headers.get("content-length", "")
    if length.isdecimal() and len(sent) < int(length) and not (is_chunked or was_stale):
        raise IncompleteError(f"cut short: the reply has {len(sent):,} of its {int(length):,} bytes")
    # Crawlers differ in which form of the body they take the digest of.
    digest = None if "warc-block-digest" in record else record.get("warc-payload-digest")
    if not any(_has_digest(digest, form) for form in (stored, sent, body)):
        raise InputError("damaged: it does not have the digest that its record states")
    return headers, body


def _joined_chunks(stored: bytes) -> bytes:
    chunks: list[bytes] = []
    position = 0
    while line := CHUNK_LINE.match(stored, position):
        size = int(line[1], 16)
        if not size:
            return b"".join(chunks)
        position = min(line.end() + size, len(stored))
        chunks.append(stored[line.end() : position])
        position += 2 if stored.startswith(b"\r\n", position) else 1
    raise IncompleteError("cut short: the reply lacks its last chunk")


def _has_digest(stated: str | None, content: bytes) -> bool:
    """True also if no digest is stated, or one of an unknown kind. The standard leaves its spelling open."""
    algorithm, _, value = (stated or "").partition(":")
    algorithm, value = algorithm.lower().replace("-", ""), value.rstrip("=").lower()
    if algorithm not in ("md5", "sha1", "sha256", "sha512"):
        return True
    digest = hashlib.new(algorithm, content, usedforsecurity=False).digest()
    spellings = (spell(digest).decode().rstrip("=").lower() for spell in (b32encode, b64encode, urlsafe_b64encode))
    return value == digest.hex() or value in spellings
