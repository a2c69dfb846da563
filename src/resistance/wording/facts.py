"""The languages: each folder of `languages/` that has a `language.toml`, and what that says."""

from importlib.resources import files
from typing import Final, Literal

import msgspec

FOLDERS: Final = files("resistance") / "languages"
Answer = Literal["yes", "no", "success", "fail", "reverse"]


class Change(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What these `words` become before a value whose start fits the pattern `before`."""

    words: dict[str, str]
    before: str


class Facts(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The files of English and Czech explain the fields."""

    name: str
    locale: str
    voice: str
    capital_nouns: bool = False
    typed: dict[Answer, tuple[str, ...]] = {}
    before_avalon_names: dict[str, str] = {}
    changes: tuple[Change, ...] = ()


LANGUAGES: Final = {
    folder.name: msgspec.toml.decode(file.read_bytes(), type=Facts)
    for folder in sorted(FOLDERS.iterdir(), key=lambda each: each.name)
    if (file := folder / "language.toml").is_file()
}
