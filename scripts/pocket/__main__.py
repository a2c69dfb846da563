"""Builds the pocket edition: static files for any HTTPS host. docs/pocket.md has the steps."""

import asyncio
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.pocket import pages, release, runtime

MOST_BYTES = 16_000_000


def build(target: Path) -> int:
    """Returns how many bytes a phone fetches."""
    with TemporaryDirectory() as scratch:
        packed, licences = runtime.prepare(Path(scratch))
    plain = asyncio.run(pages.draw())
    shutil.rmtree(target, ignore_errors=True)
    fetched = release.publish(target, plain, packed, pages.index)
    (target / "licences.txt").write_text(licences, encoding="utf-8")
    return fetched


if __name__ == "__main__":
    target = runtime.ROOT / "dist" / "pocket"
    fetched = build(target)
    print(f"{target}: a phone fetches {fetched / 1e6:.1f} MB.")
    if fetched > MOST_BYTES:
        sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")
