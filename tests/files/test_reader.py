"""Files as people save them, broken files and hostile ones."""

import gzip
import json
import tracemalloc
from random import Random

import pytest

from resistance import Record, ResistanceError, replay
from resistance.files import UnreadableFile, read_records, text
from resistance.wording import words_for
from resistance.wording.errors.messages import error_message
from tests.game.samples import sample

GAMES = [sample(players=["Ada", "Bořek", 'C "}{\\', "🙂", name]) for name in "xyz"]
RECORDS = [Record.from_dict(game) for game in GAMES]


def dumps(value, **style):
    return json.dumps(value, ensure_ascii=False, **style)


A, B, C = LINES = [dumps(game) for game in GAMES]
LAYOUTS = {
    "lines": lambda a, b, c: f"{a}\n{b}\n{c}\n",
    "no last newline": lambda a, b, c: f"{a}\n{b}\n{c}",
    "blank lines": lambda a, b, c: f"\n \n{a}\n\n\t\n{b}\n{c}\n\n",
    "back to back": lambda a, b, c: a + b + c,
    "joined files": lambda a, b, c: f"{a}\n\ufeff{b}\n\ufeff{c}\n\x1a",
    "commas": lambda a, b, c: f"{a}, {b},\n{c}",
    "array": lambda a, b, c: f"[{a}, {b}, {c}]",
    "array over lines": lambda a, b, c: f"[\n  {a},\n  {b},\n  {c}\n]\n",
    "two arrays": lambda a, b, c: f"[{a}]\n[{b},{c}]",
}


@pytest.fixture
def read(tmp_path):
    """Each game's record or error code, then any fault of the file in capitals."""

    def read(content):
        read.path.write_bytes(content.encode() if isinstance(content, str) else content)
        found, read.entries = [], []
        try:
            for entry in read_records(read.path):
                read.entries.append(entry)
                found.append(entry.record or entry.error.code)
        except UnreadableFile as error:
            found.append(error.code.upper())
        return found

    read.path = tmp_path / "games"
    return read


@pytest.fixture(params=[7, 65536], ids="pieces of {}".format)
def any_piece_size(request, monkeypatch):
    monkeypatch.setattr(text, "_PIECE", request.param)


@pytest.mark.parametrize("indent", [None, 0, 2, "\t"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(read, layout, indent, any_piece_size):
    assert read(LAYOUTS[layout](*(dumps(game, indent=indent) for game in GAMES))) == RECORDS


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_encodings_and_line_ends(read, encoding, bom, pack, any_piece_size):
    assert read(pack(f"{bom}{A}\r\n\r\n{B}\r{C}\n".encode(encoding))) == RECORDS
    assert [(entry.number, entry.line) for entry in read.entries] == [(1, 1), (2, 3), (3, 4)]


def test_gzip_files_joined_and_padded(read, any_piece_size):
    assert read(b"".join(gzip.compress(line.encode()) for line in LINES) + bytes(20)) == RECORDS


def test_whole_numbers_written_as_floats(read):
    assert read(A.replace('"fails": 1', '"fails": 1.0')) == RECORDS[:1]
    assert read(A.replace('"fails": 1', '"fails": 1.5')) == ["malformed"]


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("layout", ["lines", "back to back", "array", "array over lines"])
@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda game: game[: len(game) // 2], None),
        (lambda game: game[: game.index('"proposals": [') + 14], None),
        (lambda game: game.replace('"team":', '"team"'), "json_syntax"),
        (lambda game: game.replace('"Ada"', '"Ada'), "json_syntax"),
        (lambda game: game.replace('"target": 2', '"target": 2, "target": 3'), "repeated_key"),
        (lambda game: game.replace('"target": 2', '"target": NaN'), "invalid_json"),
        (lambda game: game.replace('"target": 2', '"target": ' + "9" * 5000), "invalid_json"),
        (lambda game: game.replace("Ada", "\\ud800"), "not_unicode"),
        (lambda game: game.replace("preset", "presset"), "unknown_option"),
    ],
)
def test_after_a_bad_game_the_rest_is_read_or_said_to_be_unread(read, layout, indent, spoil, code):
    a, b, c = (dumps(game, indent=indent) for game in GAMES)
    first, bad, last = read(LAYOUTS[layout](a, spoil(b), c))
    broken_json = code in (None, "json_syntax", "invalid_json")
    stops = broken_json and (layout, indent) != ("lines", None)
    assert [first, last] == [RECORDS[0], "REST_UNREAD" if stops else RECORDS[2]]
    assert bad in ([code] if code else ["json_syntax", "game_truncated"])


def test_no_game_of_an_array_is_dropped_without_a_word(read):
    a, b, c, d = (dumps({"id": number} | GAMES[0]) for number in range(4))
    broken = b.replace('"team":', '"team"')
    assert read(f"[{a},{broken},{c},{d}]") == [RECORDS[0], "json_syntax", "REST_UNREAD"]


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    ("broken", "code"),
    [
        ('{"id" 1, "meta":{"players":5}, "rules":{"format":1}}', "json_syntax"),
        ('{"format": "resistance/1"}, "players": [], "meta": {"players": 5}}', "json_syntax"),
        ('"players": ["Ada"], "meta": {"players": 5}}', "json_syntax"),
        ('{"meta": {"players": 5}, "proposals": [', "game_truncated"),
        ('{"meta": {"players": 5}', "game_truncated"),
    ],
)
def test_a_broken_line_gets_one_verdict(read, broken, code, place):
    lines, expected = LINES[:2], RECORDS[:2]
    lines.insert(place, broken)
    expected.insert(place, code)
    assert read("\n".join(lines) + "\n") == expected


def test_another_sites_log_is_called_that(read):
    assert read('{"players":[{"name":"A","uid":"1"}],"missions":[]}') == ["not_a_record"]
    message = error_message(words_for("en"), read.entries[0].error)
    assert "no resistance/1 record" in message
    assert "docs/records.md" in message


def test_each_line_that_is_no_game_gets_an_answer_of_its_own(read, any_piece_size):
    lines = ["My games", "{oops", "null", '"text"', "[1]", "7", "{}", "}", A]
    assert read("\n".join(lines)) == [
        "json_syntax",
        "json_syntax",
        "malformed",
        "malformed",
        "malformed",
        "malformed",
        "not_a_record",
        "json_syntax",
        RECORDS[0],
    ]
    assert [entry.line for entry in read.entries] == list(range(1, 10))


def test_broken_json_is_placed_in_the_file(read, any_piece_size):
    read(f'{A}\n\n{{\n  "format": "resistance/1",\n  "rules" {{}}\n}}\n')
    assert read.entries[1].line == 3
    assert error_message(words_for("en"), read.entries[1].error) == (
        "The JSON breaks at line 5, column 11: Expecting ':' delimiter"
    )


def test_another_code_page_spoils_only_its_own_game(read):
    old = dumps(sample()).encode("cp1250")
    assert read(b"\n".join([A.encode(), old, C.encode()])) == [
        RECORDS[0],
        "not_unicode",
        RECORDS[2],
    ]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("", ["NO_GAMES"]),
        ("\ufeff \n", ["NO_GAMES"]),
        ("[]", ["NO_GAMES"]),
        (gzip.compress(b""), ["NO_GAMES"]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ["json_syntax", "REST_UNREAD"]),
        (b"PK\x03\x04\x14\0", ["json_syntax", "REST_UNREAD"]),
        (f"{A}\n{B[:30]}", [RECORDS[0], "game_truncated"]),
        (f"{A}\n{B[:-1]}\n", [RECORDS[0], "game_truncated"]),
        (f"[{A},", [RECORDS[0], "ARRAY_UNCLOSED"]),
        (gzip.compress(A.encode())[:-4], [RECORDS[0], "GZIP_TRUNCATED"]),
        (gzip.compress(A.encode()) + b"junk", [RECORDS[0], "GZIP_DAMAGED"]),
    ],
    ids=range(11),
)
def test_a_faulty_file_gives_its_games_and_then_the_cause(read, content, expected):
    assert read(content) == expected


def test_a_file_that_cannot_be_opened(tmp_path):
    for name, code in (
        ("x", "file_missing"),
        ("", "file_is_folder"),
        ("x" * 999, "file_unreadable"),
    ):
        with pytest.raises(UnreadableFile, match=code):
            next(read_records(tmp_path / name))


@pytest.mark.parametrize(("depth", "accepted"), [(32, True), (33, False), (100_000, False)])
def test_the_limit_on_nesting(read, depth, accepted):
    deep = A[:-1] + ', "x": ' + "[" * (depth - 1) + "1" + "]" * (depth - 1) + "}"
    assert read(f"{deep}\n{B}") == [RECORDS[0] if accepted else "nested_too_deep", RECORDS[1]]


@pytest.mark.parametrize("filler", ['"{}"', "{}0"], ids=["text", "spaces"])
@pytest.mark.parametrize(
    ("length", "accepted"), [(1_000_000, True), (1_000_001, False), (3_000_000, False)]
)
def test_the_limit_on_a_games_length(read, filler, length, accepted):
    head = A[:-1] + ', "x": '
    long = head + filler.format(" " * (length - len(head + filler) + 1)) + "}"
    assert len(long) == length
    assert read(f"{long}\n{B}") == [RECORDS[0] if accepted else "game_too_large", RECORDS[1]]


def test_reading_stops_where_no_game_begins(read):
    assert read(A + " " * 17_000_000 + B) == [RECORDS[0], "GAP_TOO_LARGE"]


def test_reading_stops_where_nothing_is_a_game(read):
    assert read(A + "\n0" * 20_001 + "\n" + B) == [
        RECORDS[0],
        *["malformed"] * 20_000,
        "TOO_MANY_STRAYS",
    ]


@pytest.mark.parametrize("filler", [b" ", b"\n", b"[", b"{}\n", b"x"])
def test_a_gzip_that_swells_is_refused(read, filler):
    read.path.write_bytes(gzip.compress(filler * 3_000_000))
    given = []
    with pytest.raises(UnreadableFile, match="gzip_swells"):
        given.extend(map(len, text.read_text(read.path)))
    assert sum(given) <= 400 * read.path.stat().st_size


def test_one_short_game_over_and_over_is_no_bomb(tmp_path):
    game = dumps(
        {
            "format": "resistance/1",
            "rules": {},
            "players": list("abcde"),
            "first_leader": 0,
            "proposals": [],
        }
    )
    (tmp_path / "games").write_bytes(gzip.compress((game + "\n").encode() * 50_000))
    assert sum(piece.count("\n") for piece in text.read_text(tmp_path / "games")) == 50_000


def test_memory_is_flat_even_for_an_array_on_one_line(tmp_path):
    path = tmp_path / "games"
    path.write_text(json.dumps([sample(note="x" * 50_000)] * 200), encoding="utf-8")
    tracemalloc.start()
    try:
        assert sum(entry.error is None for entry in read_records(path)) == 200
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 10
    finally:
        tracemalloc.stop()


def test_fuzzing_raises_only_our_errors_and_never_loses_the_next_game(read):
    dice = Random(0)
    scraps = [*'{}[]",:-019\\', "null", "true", "1e999", '"spy"', "[]", "{}", "é", "\0", ""]
    codes = set()
    for _ in range(600):
        bad = A
        for _ in range(dice.randint(1, 2)):
            at = dice.choice(
                [i for i, char in enumerate(bad) if char.isdigit()]
                if dice.random() < 0.5
                else range(20, len(bad))
            )
            bad = bad[:at] + dice.choice(scraps) + bad[at + dice.choice([0, 1, 1, 1, 9]) :]
        assert read(f"{bad}\n{B}\n")[-1] == RECORDS[1], bad
        for entry in read.entries:
            try:
                replay(entry.unwrap())
            except ResistanceError as error:
                assert error_message(words_for("cs"), error)
                codes.add(error.code)
    assert codes >= {"json_syntax", "malformed", "no_such_seat", "wrong_leader", "unknown_role"}


def test_fuzzing_a_gzip_never_passes_damage_as_whole(read):
    dice = Random(0)
    packed = gzip.compress("\n".join(LINES).encode())
    for _ in range(100):
        damaged = bytearray(packed)
        damaged[dice.randrange(10, len(packed) - 10)] ^= dice.randrange(1, 256)
        found = read(bytes(damaged))
        assert found == RECORDS or found[-1] in ("GZIP_DAMAGED", "GZIP_TRUNCATED", "REST_UNREAD")
