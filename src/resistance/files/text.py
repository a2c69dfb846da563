"""A file's bytes as pieces of text, whatever its compression, encoding and line ends."""

import codecs
import io
import json
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import Final, cast

from resistance.game import MalformedInput

Source = str | os.PathLike[str]

# Deflate pays for the distance to each repeat, so even one game over and over stays near 300.
MAX_SWELL: Final = 400

_PIECE: Final = 1 << 16
_GZIP_MAGIC: Final = b"\x1f\x8b"
_GZIP_WINDOW: Final = 16 + zlib.MAX_WBITS
_ZIP_MAGIC: Final = b"PK\x03\x04"
_ENCODING_SHOWS_IN: Final = 4

# Bad bytes become a lone surrogate, which the parser refuses: they spoil one game, not the file.
_MARK: Final = "resistance.mark"
codecs.register_error(_MARK, lambda error: ("\udcff", cast(UnicodeDecodeError, error).end))


class UnreadableFile(MalformedInput):
    """The file, or all the rest of it, cannot be read."""


def read_text(source: Source) -> Iterator[str]:
    """Raises UnreadableFile, after giving all the text that it could."""
    head, pieces = _peek(_read_bytes(source))
    if head.startswith(_GZIP_MAGIC):
        head, pieces = _peek(_gunzip(pieces))
    encoding = json.detect_encoding(head)
    if head.startswith(_ZIP_MAGIC) or "\0" in head[:16].decode(encoding, "replace"):
        raise UnreadableFile("file_not_text")
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(_MARK), True)
    for piece in pieces:
        yield decoder.decode(piece)
    yield decoder.decode(b"", final=True)


def _peek(pieces: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    head = b""
    while len(head) < _ENCODING_SHOWS_IN and (piece := next(pieces, None)) is not None:
        head += piece
    return head, chain([head], pieces)


def _read_bytes(source: Source) -> Iterator[bytes]:
    path = os.fspath(source)
    if source == "-" and sys.stdin is None:
        return
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else Path(path).open("rb") as file:
            # read1 returns what a pipe has now, so games are answered as they arrive.
            while piece := cast(io.BufferedReader, file).read1(_PIECE):
                yield piece
    except FileNotFoundError:
        raise UnreadableFile("file_missing", path=path) from None
    except OSError as error:
        # Windows calls opening a folder a denied permission.
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
            raise UnreadableFile("file_is_folder", path=path) from None
        raise UnreadableFile("file_unreadable", path=path, detail=error.strerror) from None


def _gunzip(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Not `gzip.open`, which hides how many packed bytes each piece came from."""
    unpacker = zlib.decompressobj(_GZIP_WINDOW)
    packed = unpacked = 0
    for rest in pieces:
        full = False
        while rest or full:
            if unpacker.eof:
                # Files joined with `cat`, or padded to a block.
                if not (rest := rest.lstrip(b"\0")):
                    break
                unpacker = zlib.decompressobj(_GZIP_WINDOW)
            packed += len(rest)
            try:
                piece = unpacker.decompress(rest, _PIECE)
            except zlib.error as error:
                raise UnreadableFile("gzip_damaged", detail=str(error)) from None
            rest = unpacker.unused_data if unpacker.eof else unpacker.unconsumed_tail
            packed -= len(rest)
            unpacked += len(piece)
            if unpacked > MAX_SWELL * packed:
                raise UnreadableFile("gzip_swells", most=MAX_SWELL)
            full = len(piece) == _PIECE
            yield piece
    if not unpacker.eof:
        raise UnreadableFile("gzip_truncated")
