"""Reads no more of a stream than the size limit allows."""

from typing import AnyStr, Protocol, TypeVar

from tab2xml.model.errors import LimitError

CHUNK = 2**20
Chunk_co = TypeVar("Chunk_co", covariant=True)


class HasRead(Protocol[Chunk_co]):
    def read(self, size: int, /) -> Chunk_co: ...


def check_size(size: int, limit: int) -> None:
    if size > limit:
        shown = f"{limit // 2**20} MB" if limit % 2**20 == 0 else f"{limit:,} bytes"
        raise LimitError(f"larger than the size limit of {shown} a document, after decompression (--max-bytes)")


def read_limited(file: HasRead[AnyStr], limit: int) -> AnyStr:
    chunks = [file.read(min(CHUNK, limit + 1))]
    size = len(chunks[0])
    while chunks[-1]:
        check_size(size, limit)
        chunks.append(file.read(CHUNK))
        size += len(chunks[-1])
    return chunks[-1].join(chunks)


def cause_of(error: Exception) -> str:
    """A library's error without the file name, which the caller puts in front."""
    if isinstance(error, FileNotFoundError):
        return "no such file"
    return (error.strerror if isinstance(error, OSError) else None) or str(error) or type(error).__name__
