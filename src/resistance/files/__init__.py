"""Files of game records, as people save them."""

from resistance.files.reader import Entry, read_records
from resistance.files.text import UnreadableFile

__all__ = ["Entry", "UnreadableFile", "read_records"]
