"""From tags to statements. Every pattern has a bounded length, so a line takes linear time."""

import re
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from resistance.game import Stance
from resistance.game.acts.statements import SEEING
from resistance.hearing.cards import SIGHT, card_seen
from resistance.hearing.names import Mention, split
from resistance.hearing.tagging import tag

Question = Literal["who", "why", "why_vote", "whether", "courtesy"]


class Heard(NamedTuple):
    """`statements` are seats with stances, one a seat. The line speaks to the `addressed` seats,
    and of the `named` ones. It `asks` for suspects, for a reason, for the reason of a vote, whether
    someone is a spy, or only for a courtesy in return.
    """

    statements: tuple[tuple[int, Stance], ...] = ()
    named: tuple[int, ...] = ()
    addressed: tuple[int, ...] = ()
    asks: Question | None = None


# One unknown word may stand in a list, since people use nicknames.
_SUBJECTS: Final = r"(?P<who>[NIM](?:[&,]{0,2}[NM]|&I|&x(?=P)){0,9})"
_OBJECTS: Final = r"(?P<who>[NM](?:[&,|]{0,2}[NM]|,x(?=[&,]{1,2}[NM])){0,9})"
_DENIED: Final = r"(?:~x?[KT]|~?D)?"
_SPEAKER: Final = r"(?:^|[IMEJ,]|(?<=#)&|(?<=[NM])(?:&|(?=X)))[xGABPKUg&~=]{0,5}?"
_QUALITY: Final = r"(?P<is>[-+gw])"


def _patterns(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(each) for each in patterns]


# In order: what one has matched is gone for the rest. Each `~` in a match turns its sense round.
_IN_ENGLISH: Final = _patterns(
    rf"{_DENIED}{_SUBJECTS}=?~?(?:[BP]|,P(?=~?[-+]))=?~?x?{_QUALITY}",  # Ada and Bo are not spies
    rf"{_DENIED}(?P<who>N)z?[xG]{{1,3}}~?[BP]~?(?P<is>[-gw])(?!x)",  # Ada's vote is odd
    rf"{_DENIED}(?P<is>[-+wS])[xO]?[BP]~?{_OBJECTS}(?![zBP])",  # the spy is Ada
    rf"{_SPEAKER}(?P<is>[TSD])(?:~K?|x&(?=N$))?{_OBJECTS}(?![lBP])",  # I don't trust Ada
    rf"{_DENIED}(?=N|[IM][&,]){_SUBJECTS}z?~?(?P<is>[-+w])(?![xGN])",  # Ada sus
    rf"{_DENIED}(?P<who>N)[xG]{{1,4}}&[BP](?P<is>[-+])",  # Ada voted no and is a spy
    rf"{_DENIED}(?P<is>J)~?{_OBJECTS}(?=[,&=]|IK|$)",  # it must be Ada
    r"(?:[JB]~?|^)(?P<is>w)[QW]?(?P<who>N(?:[&,]N){0,9})",  # it is odd that Ada voted so
    rf"(?:I~?AG)?(?P<is>L){_OBJECTS}",  # a team without Ada
    rf"{_SPEAKER}(?P<is>[AX])(?:x?[AG]x{{0,2}}|x?){_OBJECTS}o?(?![BPNMA&?]|~G)",  # no team with Ada
    r"(?P<who>N)z?[xG]{0,3}~?[BP]?~?(?P<is>g)(?!N)",  # Ada has a valid point
    r"(?P<who>N)z?[xGBP&]{0,5}~?[xBP]{0,2}(?P<is>w)(?![NWQ])",  # Ada voting so looks odd
)
_IN_CZECH: Final = _patterns(
    rf"{_DENIED}{_SUBJECTS}=?[BP]~?=?x?{_QUALITY}",  # Ada a Bořek nejsou špioni
    rf"{_DENIED}{_SUBJECTS}=?{_QUALITY}I?[BP]~?(?![NM])",  # Ada špion není
    rf"{_DENIED}(?:[BP]~?{_SUBJECTS}=?{_QUALITY})",  # podle mě je Ada špion
    rf"{_DENIED}(?P<is>[-+])[BP]~?{_OBJECTS}",  # špion je Ada
    r"(?P<is>[-+])(?P<who>I)B~?",  # špion nejsem
    rf"IF{_OBJECTS}{_QUALITY}",  # mám Adu za špiona
    rf"{_OBJECTS}IF{_QUALITY}",  # Adu mám za špiona
    rf"I~?(?P<is>[TSDAX])[=G&~]?{_OBJECTS}(?![lBP])(?!I~?[TS](?!N))",  # nevěřím Adě
    rf"{_OBJECTS}[=G]?I~?(?P<is>[TSAX])(?![lN])",  # Adě nevěřím
    rf"{_SUBJECTS}(?P<is>[-+w])(?![xGN])",  # Ada špion
    r"(?P<is>[JK])(?P<who>N)(?=,|$)",  # je to Ada
    r"B(?P<is>-)(?P<who>N)$",  # nelíbí se mi Ada
)
# And so is Ada. And Ada too. But not Ada. And Ada isn't.
_LIKEWISE: Final = re.compile(
    r"[,&!.]{0,2}(?:=(?P<a>[NI](?:[&,]N){0,9})|(?P<b>[NM](?:[&,]N){0,9})[BP]?(?:=~?|~)"
    r"|~(?P<c>N(?:[&,|]N){0,9}))(?=[,&!/.]|$)"
)
_INSTEAD: Final = re.compile(r"[,!.]NB(?:\.|$)")  # I am no spy, Ada is.
_SENTENCE: Final = re.compile(r"[^.?]+[.?]?")
_PART: Final = re.compile(r"[^!.]+")
_CLAUSE: Final = re.compile(r"[^/]+")
_QUESTION: Final = re.compile(r"(?:N,?|[&!/,]){0,2}(?:[QW]|[BP]~?[NYH]|~?Y[KT])")
_ASKS: Final[dict[Question, re.Pattern[str]]] = {
    "why": re.compile("W"),
    "who": re.compile("Q.{0,6}[-+wTSKRJ]|Q[?.]?$"),
    "whether": re.compile("[-+wTSR]"),
}
_OF_A_VOTE: Final = re.compile(r"\b(?:vot|reject|approv|hlas|zamit|schval|proti\b)")
_COURTESY: Final = re.compile(r"(?:hi|hello|thanks?|thx|sorry|ahoj|cau|diky?|dekuj.|promin)\b")
_TAG_QUESTION: Final = re.compile(r",[g~]\?$")
_HEARSAY: Final = re.compile(
    r"^.*[-+w],?RN$|(?:(?<!I)R|[NOYH][BP]?~?[KU]|[NOYH][BP]~?[TSD]|[NOH]V).*|(?:c|~x?[Uu]|(?<!w)[QW])[^,]*"
)
_PUZZLED: Final = re.compile(r"(?<=I)~u[QW](?=N(?![BP]~?[-+w]))")
_VOCATIVE: Final = re.compile(
    r"^[x,&/!]{0,2}(N)(?:,(?![N&])|[YQW?]|[Ix](?=.{0,9}Y)|[BP]Y)|(?:,|Y[BP]?[-+w]?)(N)[.?]?$|Y(N)"
)
_SHOWN: Final = re.compile(r"(?:IV)?[zx,&.]{0,3}[BJ]?(~?)([-+])")
_FAVOURABLE: Final = "+gTA"


def hear(text: str, names: Sequence[str], speaker: int) -> Heard:
    tags, named, czech, _ = tag(text, names)
    line = _Line(tags, named, czech, speaker)
    for sentence in _SENTENCE.finditer(tags):
        line.read(*sentence.span())
    words = " ".join(split(text)).casefold()
    if card := card_seen(words, tags):
        owners = {each.seat(as_object=czech) for each in named if each}
        if len(owners) == 1 and (owner := owners.pop()) is not None:
            line.stances[owner] = SEEING[card]
    seats = [each.seat() for each in named if each] + [speaker] * ("M" in tags)
    return Heard(
        tuple(line.stances.items()),
        tuple(
            seat for seat in dict.fromkeys(seats) if seat is not None and seat not in line.addressed
        ),
        tuple(seat for seat in line.addressed if seat != speaker),
        _refined(line.asks, words, stated=bool(line.stances)),
    )


def _refined(asks: Question | None, words: str, *, stated: bool) -> Question | None:
    if asks == "why" and _OF_A_VOTE.search(words):
        return "why_vote"
    return "courtesy" if not (asks or stated) and _COURTESY.match(words) else asks


class _Line:
    def __init__(self, tags: str, named: list[Mention | None], czech: bool, speaker: int) -> None:
        self.tags, self.named, self.czech, self.speaker = list(tags), list(named), czech, speaker
        self.stances: dict[int, Stance] = {}
        self.addressed: dict[int, None] = {}
        self.asks: Question | None = None
        self._spoken_to: Mention | None = None
        self._spoken_of: Mention | None = None
        self._checked: set[int] = set()

    def read(self, start: int, end: int) -> None:
        sentence = self._span(start, end)
        asked = _QUESTION.match(sentence) is not None
        asked |= sentence.endswith("?") and not _TAG_QUESTION.search(sentence)
        self._resolve_pronouns(start, sentence)
        if asked:
            self.asks = next((k for k, sign in _ASKS.items() if sign.search(sentence)), self.asks)
            return
        for part in _PART.finditer(self._span(start, end).replace("?", ".")):
            for clause in _CLAUSE.finditer(part[0]):
                if "C" in clause[0]:
                    break  # An if spoils all that follows it.
                puzzled = _PUZZLED.sub("xxS", clause[0])
                own_words = _HEARSAY.sub(lambda said: "?" * len(said[0]), puzzled)
                self._read_clause(start + part.start() + clause.start(), own_words)

    def _span(self, start: int, end: int) -> str:
        return "".join(self.tags[start:end])

    def _resolve_pronouns(self, start: int, sentence: str) -> None:
        """You is whoever is addressed. He or she is the last name to open a clause."""
        called = None
        if vocative := _VOCATIVE.search(sentence):
            called = start + vocative.start(vocative.lastindex or 0)
            self._spoken_to = self.named[called]
            if self._spoken_to and (seat := self._spoken_to.seat()) is not None:
                self.addressed[seat] = None
        for at in range(start, start + len(sentence)):
            kind, mention = self.tags[at], self.named[at]
            if mention and at != called:
                before = self._span(max(at - 2, 0), at)
                if not self._spoken_of or before[-1:] in ".!/,":
                    self._spoken_of = mention
                rival = mention != self._spoken_of and self._span(at + 1, at + 2) == "B"
                if rival or before in ("N&", "N,", "N|"):
                    self._spoken_of = None
            elif kind == "Y" and self._spoken_to:
                self.tags[at], self.named[at] = "N", self._spoken_to
            elif kind == "H" and self._spoken_of:
                self.tags[at], self.named[at] = "N", self._spoken_of
            elif mention and self.tags[at + 1 : at + 2] == [","]:
                self.tags[at] = ","

    def _read_clause(self, start: int, clause: str) -> None:
        if sight := SIGHT.search(clause):
            self._note_check(start, clause, sight)
        found = []
        for pattern in _IN_CZECH if self.czech else _IN_ENGLISH:
            rest = list(clause)
            for match in pattern.finditer(clause):
                first = self._first_meant(clause, match)
                if first is None:
                    continue
                against = match["is"] not in _FAVOURABLE
                said = clause[min(first, match.start()) : match.end()]
                turns = said.count("~") + (said[-1] == "o" and match["is"] == "A")
                turns += match["is"] != "D" and "D" in said
                found.append((first, match, against != bool(turns % 2)))
                gone = match.start() if first == match.start("who") else first
                rest[gone : match.end()] = "#" * (match.end() - gone)
            clause = "".join(rest)
        for first, match, against in sorted(found, key=lambda each: each[0]):
            self._note(start + first, start + match.end("who"), match["is"], against)
            after = start + match.end()
            if "~" in match[0] and _INSTEAD.match(self._span(after, after + 4)):
                self._note(after + 1, after + 2, match["is"], not against)
            while also := _LIKEWISE.match(self._span(after, after + 30)):
                negated = "~" in also[0] and not (self.czech and "=" in also[0])
                if negated and "~" in match[0]:
                    break
                low, high = also.span(also.lastgroup or 0)
                self._note(after + low, after + high, match["is"], against != negated)
                after += also.end()

    def _note_check(self, start: int, clause: str, sight: re.Match[str]) -> None:
        """In "I checked Ada: a spy", the name is the object of one verb and the subject of none."""
        at = clause.find("N", max(sight.start() - 1, 0))
        mention = self.named[start + at] if at >= 0 else None
        if mention is None or clause[at + 1 : at + 2] == "x":
            return  # In "I saw Ada vote no", no card was seen.
        as_object = self.czech and clause[at + 1 : at + 2] not in ("B", "P")
        if (seat := mention.seat(as_object=as_object)) is not None:
            self._checked.add(seat)
            if shown := _SHOWN.match(self._span(start + at + 1, start + at + 10)):
                self._state(seat, (shown[2] == "-") != bool(shown[1]))

    def _first_meant(self, clause: str, match: re.Match[str]) -> int | None:
        """Where the names begin that a match is about, or None if it cannot be trusted."""
        first, last = match.span("who")
        before = clause[max(match.start() - 3, 0) : match.start()]
        either = "|" in match["who"] or "|" in (before[-1:], clause[last : last + 1])
        if (either and "~" not in match[0] and match["is"] not in "XL") or re.search(
            "~[^,&#]*$", before
        ):
            return None
        if match["is"] in "-+gw" and re.search("[TSAX]$", clause[max(first - 1, 0) : first]):
            # In "I trust Ada and Bo is a spy", the list ends before its last name.
            if "," in match["who"] and "P" in match[0]:
                return first + match["who"].index(",") + 1
            return last - 1 if "B" in match[0] else first
        return first

    def _note(self, start: int, end: int, word: str, against: bool) -> None:
        for kind, mention in zip(self.tags[start:end], self.named[start:end], strict=True):
            if kind == "N" and mention:
                seat = mention.seat(as_object=self.czech and word in "TSDAX")
            else:
                seat = self.speaker if kind in "IM" else None
            if seat is None or (seat == self.speaker and word not in "-+"):
                continue
            # A hint does not undo what the line has said outright.
            if word not in "gwAXL" or seat not in self.stances:
                self._state(seat, against)

    def _state(self, seat: int, against: bool) -> None:
        if seat in self._checked:
            self.stances[seat] = Stance.SAW_SPY if against else Stance.SAW_LOYAL
        else:
            self.stances[seat] = Stance.SUSPECT if against else Stance.TRUST
