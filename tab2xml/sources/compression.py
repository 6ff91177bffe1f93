"""Undoes compression in bounded memory. Data whose checksum is wrong is never handed on."""

import io
import sys
import zlib
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import IO, Any

from tab2xml.model.errors import IncompleteError, InputError, MissingExtraError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.sources.streams import CHUNK, read_limited

GZIP = b"\x1f\x8b\x08"
# The dictionary of a .warc.zst file is in this "skippable" frame, ahead of the records.
ZSTD_DICTIONARY = b"\x5d\x2a\x4d\x18"
SIGNATURES = {"gzip": GZIP, "bzip2": b"BZh", "xz": b"\xfd7zXZ\0", "zstd": (b"\x28\xb5\x2f\xfd", ZSTD_DICTIONARY)}
INPUT_CHUNK = 2**16
# A longer stream is decompressed twice: first to check it, then to hand it on.
LONGEST_HELD = 2**24
PADDING = lazy_pattern(rb"[\0\r\n]*")


def compression_of(start: bytes) -> str | None:
    return next((name for name, signature in SIGNATURES.items() if start.startswith(signature)), None)  # type: ignore[arg-type]


def decompressed_file(file: IO[bytes]) -> IO[bytes]:
    """The content of a seekable file, whether or not it is compressed."""
    method = compression_of(file.read(8))
    file.seek(0)
    return _as_file(_checked_chunks(file, method)) if method else file


def decompress(data: bytes, method: str, limit: int) -> bytes:
    """`method` is `gzip`, `deflate`, `br` or `zstd`."""
    # Servers send `deflate` both with the zlib header of RFC 1950, which is a multiple of 31, and without it.
    if method == "deflate" and data[0] & 0x8F == 8 and int.from_bytes(data[:2]) % 31 == 0:
        method = "zlib"
    file = io.BytesIO(data)
    start = _starter(file, method)
    chunks = (chunk for _ in _streams(file) for chunk in _one_stream(file, start(), method))
    return read_limited(_as_file(chunks), limit)


def _checked_chunks(file: IO[bytes], method: str) -> Iterator[bytes]:
    """The checksum is at the end of a stream, so nothing of a stream comes before its end has been seen.

    A file that is merely cut short has no checksum left. It gives what it has, and then the error.
    """
    start = _starter(file, method)
    for position in _streams(file):
        held, size, is_whole = [], 0, True
        try:
            for chunk in _one_stream(file, start(), method):
                size += len(chunk)
                if size <= LONGEST_HELD:
                    held.append(chunk)
        except IncompleteError:
            is_whole = False
        if is_whole and size <= LONGEST_HELD:
            yield from held
        else:
            held.clear()
            file.seek(position)
            yield from _one_stream(file, start(), method)


def _streams(file: IO[bytes]) -> Iterator[int]:
    """The position of each of the streams that follow one another in a file. The caller reads each to its end."""
    while data := file.read(64):
        padding = PADDING.match(data).end() if file.tell() > len(data) else 0  # type: ignore[union-attr]
        file.seek(padding - len(data), io.SEEK_CUR)
        if not padding:
            yield file.tell()


def _one_stream(file: IO[bytes], decompressor: Any, method: str) -> Iterator[bytes]:
    while not decompressor.eof:
        # zlib gives back the input that it has not used. The others keep it, and say when they need more.
        data = getattr(decompressor, "unconsumed_tail", b"")
        needs_input = not data and getattr(decompressor, "needs_input", True)
        if needs_input:
            data = file.read(INPUT_CHUNK)
        try:
            chunk = decompressor.decompress(data, CHUNK)
        except MemoryError:
            raise
        except Exception as error:  # each library has an error class of its own
            raise InputError(f"damaged {method} data: {error}") from None
        if needs_input and not (data or chunk or decompressor.eof):
            raise IncompleteError(f"damaged {method} data: it is cut short")
        yield chunk
    file.seek(-len(decompressor.unused_data), io.SEEK_CUR)


def _starter(file: IO[bytes], method: str) -> Callable[[], Any]:
    """A function that makes the decompressor for one stream."""
    if method == "bzip2":
        return import_module("bz2").BZ2Decompressor  # type: ignore[no-any-return]
    if method == "xz":
        return import_module("lzma").LZMADecompressor  # type: ignore[no-any-return]
    if method == "br":
        return _Brotli
    if method == "zstd":
        zstd = _library("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd", "Zstandard")
        content = _zstd_dictionary(file)
        dictionary = zstd.ZstdDict(content) if content else None
        return lambda: zstd.ZstdDecompressor(dictionary)
    window = {"gzip": 16 + zlib.MAX_WBITS, "zlib": zlib.MAX_WBITS, "deflate": -zlib.MAX_WBITS}[method]
    return lambda: zlib.decompressobj(window)


def _zstd_dictionary(file: IO[bytes]) -> bytes:
    if file.read(4) != ZSTD_DICTIONARY:
        file.seek(0)
        return b""
    content = file.read(min(int.from_bytes(file.read(4), "little"), LONGEST_HELD))
    return decompress(content, "zstd", LONGEST_HELD) if compression_of(content) else content


def _library(module: str, name: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        # One record of an archive may need it, so this fails a page and not the run.
        raise InputError(str(MissingExtraError(f"{name} compression", "compression"))) from None


class _Brotli:
    """Brotli's decompressor, with the methods of the standard library's."""

    unused_data = b""

    def __init__(self) -> None:
        self._decompressor = _library("brotli", "Brotli").Decompressor()
        self.eof, self.needs_input = False, True

    def decompress(self, data: bytes, most: int) -> bytes:
        chunk: bytes = self._decompressor.process(data, output_buffer_limit=most)
        self.eof, self.needs_input = self._decompressor.is_finished(), self._decompressor.can_accept_more_data()
        return chunk


class _Chunks(io.RawIOBase):
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self._rest = filter(None, chunks), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        rest = self._rest or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(rest))
        buffer[:size], self._rest = rest[:size], rest[size:]
        return size


def _as_file(chunks: Iterator[bytes]) -> IO[bytes]:
    return io.BufferedReader(_Chunks(chunks))
