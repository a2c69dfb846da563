"""A file's bytes as pieces of text, whatever its compression, encoding and line ends."""

import codecs
import gzip
import io
import json
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Final, cast

from resistance.game import MalformedInput

Source = str | os.PathLike[str]

# Deflate pays for the distance to each repeat, so even one game over and over stays near 300.
MAX_SWELL: Final = 400

_PIECE: Final = 1 << 16


class UnreadableFile(MalformedInput):
    """The file, or all the rest of it, cannot be read."""


def read_text(source: Source) -> Iterator[str]:
    """Raises UnreadableFile, after giving all the text that it could."""
    path = os.fspath(source)
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else Path(path).open("rb") as opened:
            file = cast(io.BufferedReader, opened)
            plain: Any = _Unpacked(file) if file.peek().startswith(b"\x1f\x8b") else file
            # read1 gives what a pipe has now, so games are answered as they arrive.
            pieces = iter(lambda: plain.read1(_PIECE), b"")
            # Bad bytes become lone surrogates, which spoil one game and not the file.
            text = codecs.iterdecode(pieces, json.detect_encoding(plain.peek(4)), "surrogateescape")
            yield from map(io.IncrementalNewlineDecoder(None, translate=True).decode, text)
    except UnicodeError:
        raise UnreadableFile("not_unicode") from None
    except EOFError:
        raise UnreadableFile("gzip_truncated") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise UnreadableFile("gzip_damaged", detail=str(error)) from None
    except FileNotFoundError:
        raise UnreadableFile("file_missing", path=path) from None
    except OSError as error:
        # Windows calls opening a folder a denied permission.
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
            raise UnreadableFile("file_is_folder", path=path) from None
        raise UnreadableFile("file_unreadable", path=path, detail=error.strerror) from None


class _Unpacked:
    """Stands on both sides of `gzip`, to count the bytes that go in and come out."""

    def __init__(self, file: io.BufferedReader) -> None:
        self._file, self._allowed = file, 0
        self._gzip = gzip.GzipFile(fileobj=cast(Any, self), mode="rb")
        self.peek = self._gzip.peek

    def read(self, size: int) -> bytes:
        packed = self._file.read(size)
        self._allowed += MAX_SWELL * len(packed)
        return packed

    def read1(self, size: int) -> bytes:
        unpacked = self._gzip.read1(size)
        self._allowed -= len(unpacked)
        if self._allowed < 0:
            raise UnreadableFile("gzip_swells", most=MAX_SWELL)
        return unpacked
