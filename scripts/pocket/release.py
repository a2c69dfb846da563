"""Writes a release as shell/releases.js reads it.

The build gzips, since a host may not, and cuts each file into pieces, so that a download resumes.
"""

import base64
import gzip
import hashlib
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

PIECE_BYTES = 256 * 1024
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def publish(
    target: Path,
    plain: dict[str, bytes],
    packed: dict[str, bytes],
    index: Callable[[str, int], bytes],
) -> int:
    """`plain` files are also written as they are, for a first visit. Returns the bytes to fetch."""
    files = plain | packed
    with ThreadPoolExecutor() as threads:
        described = threads.map(partial(write_pieces, target), files, files.values())
        listed = dict(zip(files, described, strict=True))
    texts = index("", 0)
    name = hashlib.sha256(json.dumps(listed, sort_keys=True).encode() + texts).hexdigest()[:16]
    plain = plain | {"index.html": index(name, bytes_of(listed))}
    listed["index.html"] = write_pieces(target, "index.html", plain["index.html"])
    release = {"id": name, "bytes": bytes_of(listed), "files": listed}
    for path, body in (plain | {"release.json": json.dumps(release).encode()}).items():
        write(target / path, body)
    return release["bytes"] + sum(len(gzip.compress(body)) for body in plain.values())


def write_pieces(target: Path, name: str, body: bytes) -> dict:
    packed, pieces = gzip.compress(body, 9, mtime=0), []
    for start in range(0, len(packed), PIECE_BYTES):
        digest = hashlib.sha256(piece := packed[start : start + PIECE_BYTES])
        integrity = f"sha256-{base64.b64encode(digest.digest()).decode()}"
        pieces.append(
            {"hash": digest.hexdigest()[:32], "integrity": integrity, "bytes": len(piece)}
        )
        write(target / "pieces" / f"{pieces[-1]['hash']}.bin", piece)
    kind = TYPES.get(Path(name).suffix, "application/octet-stream")
    return {"hash": hashlib.sha256(body).hexdigest()[:32], "type": kind, "pieces": pieces}


def bytes_of(listed: dict[str, dict]) -> int:
    return sum(piece["bytes"] for file in listed.values() for piece in file["pieces"])


def write(path: Path, body: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(body)
