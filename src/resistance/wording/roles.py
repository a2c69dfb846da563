"""Each role's name, what it does, and what its holder is told."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from resistance.game import Board, Event, Finding, Knowledge, Role, Rules, Side
from resistance.game.modules import steps_in_play
from resistance.game.roles import ROLES, Card, sight
from resistance.wording.events import names, option_name, seen_line
from resistance.wording.language import N_, Words, aliased


class RoleText(NamedTuple):
    """`yours` says what `does` says, to the holder of a special role."""

    name: str
    does: str
    yours: str = ""


class Secret(NamedTuple):
    """What was shown of a seat, in a word and in a sentence."""

    seat: int
    word: str
    line: str


ROLE_TEXTS: Final = {
    Role.RESISTANCE: RoleText(
        N_("Resistance member"), N_("Knows nobody, and reads the votes and missions.")
    ),
    Role.SPY: RoleText(N_("Spy"), N_("Gets onto teams and sabotages them.")),
    Role.COMMANDER: RoleText(
        N_("Commander"),
        N_("Sees the spies, but must hide it: one spy gets a final shot at this player."),
        N_("You see the spies, but must hide it: if they guess who you are at the end, they win."),
    ),
    Role.BODYGUARD: RoleText(
        N_("Bodyguard"),
        N_("Sees who the {commander} is, and can draw the shot away."),
        N_("You see who the {commander} may be, and can draw the shot onto yourself."),
    ),
    Role.FALSE_COMMANDER: RoleText(
        N_("False commander"),
        N_("A spy whom the {bodyguard} sees as a second {commander}."),
        N_("You are a spy whom the {bodyguard} sees as a second {commander}."),
    ),
    Role.DEEP_COVER: RoleText(
        N_("Deep cover"),
        N_("A spy whom the {commander} does not see."),
        N_("You are a spy whom the {commander} does not see."),
    ),
    Role.BLIND_SPY: RoleText(
        N_("Blind spy"),
        N_("A spy who does not know the other spies, and whom they do not know."),
        N_("You are a spy, but you do not know the other spies, and they do not know you."),
    ),
    Role.REVERSER: RoleText(
        N_("Reverser"),
        N_("Loyal, and may play Reverse, which turns a mission's result round."),
        N_("You may play Reverse, which turns the result round. Your Fail counts as Success."),
    ),
    Role.SPY_REVERSER: RoleText(
        N_("Spy reverser"),
        N_("A spy who plays Reverse in place of Fail."),
        N_("You may play Reverse, which turns the result round. Your Fail counts as Success."),
    ),
    Role.BLIND_REVERSER: RoleText(
        N_("Blind reverser"),
        N_("A spy reverser who does not know the other spies, and whom they do not know."),
        N_(
            "You may play Reverse, and your Fail counts as Success. The other spies do not know"
            " you."
        ),
    ),
    Role.DEFECTOR: RoleText(
        aliased(N_("Defector"), N_("Good Lancelot")),
        N_("Starts loyal, and changes sides on each switch card."),
        N_(
            "You change sides on each switch card, and win with the side that you are on at the"
            " end."
        ),
    ),
    Role.SPY_DEFECTOR: RoleText(
        aliased(N_("Spy defector"), N_("Evil Lancelot")),
        N_("Starts as a spy who knows nobody, and changes sides on each switch card."),
        N_(
            "You change sides on each switch card, and win with the side that you are on at the"
            " end."
        ),
    ),
    Role.TROUBLEMAKER: RoleText(
        N_("Troublemaker"),
        N_("Loyal, but a check shows a spy."),
        N_("You are loyal, but whoever checks you sees a spy."),
    ),
    Role.TRICKSTER: RoleText(
        N_("Trickster"),
        N_("A spy whom a check shows as loyal."),
        N_("You are a spy, but whoever checks you sees the resistance."),
    ),
    Role.WRAITH: RoleText(
        N_("Wraith"),
        N_("A spy who sees nobody, and whom nobody sees."),
        N_("You are a spy who sees nobody, and whom nobody sees."),
    ),
    Role.LUNATIC: RoleText(
        N_("Lunatic"),
        N_("A spy whose card always counts as a Fail."),
        N_("You are a spy, and whichever card you play counts as a Fail."),
    ),
    Role.BRUTE: RoleText(
        N_("Brute"),
        N_("A spy whose Fail counts only on the first three missions."),
        N_("You are a spy, but after three missions your Fail counts as Success."),
    ),
}

_SIDES: Final = {Side.RESISTANCE: N_("Resistance"), Side.SPIES: N_("Spy")}
_DEFECTOR_KNOWN: Final = aliased(
    N_("The defector, who may change sides: {names}"), N_("Lancelot, who may change sides: {names}")
)
_DEFECTOR_LEFT: Final = aliased(
    N_("The defector, who is loyal now: {names}"), N_("Lancelot, who is loyal now: {names}")
)
_GOALS: Final = {
    Side.RESISTANCE: N_("Your goal: make three missions succeed. Keep spies off the teams."),
    Side.SPIES: N_("Your goal: make three missions fail, without being found out."),
}


def role_name(words: Words, role: Role, assassin: bool = False) -> str:
    """`assassin` is whether this seat holds the shot, which Avalon deals as a card of its own."""
    if words.avalon and role is Role.SPY:
        return words.gettext("Assassin") if assassin else words.gettext("Minion")
    return words.gettext(ROLE_TEXTS[role].name)


def unmasked(words: Words, role: Role, assassin: bool) -> str:
    """A role's name at the end, which also tells who held the shot."""
    name, shooter = role_name(words, role, assassin), words.gettext("Assassin")
    if not assassin or name == shooter:
        return name
    return f"{name}, {shooter if words.avalon else words.noun(shooter)}"


def plate_name(words: Words, role: Role, assassin: bool) -> str:
    """A role's name under a seat, where there is little room."""
    if role is Role.RESISTANCE and not words.avalon:
        return side_name(words, role.side)
    return role_name(words, role, assassin)


def side_name(words: Words, side: Side) -> str:
    return words.gettext(_SIDES[side])


def side_change(words: Words, board: Board, role: Role) -> str:
    """The side that was dealt and the one held now; empty if they are the same."""
    if (now := board.side_of(role)) is role.side:
        return ""
    if now is Side.SPIES:
        return words.gettext("Dealt loyal, now a spy")
    return words.gettext("Dealt a spy, now loyal")


def cards_to_deal(words: Words, rules: Rules, players: int) -> Counter[tuple[Role, str]]:
    """How many there are of each card, by its role and its name."""
    roles = rules.roles(players)
    holder = rules.assassin_role or Role.SPY
    shooter = roles.index(holder) if rules.has_shot and holder in roles else None
    return Counter((role, role_name(words, role, at == shooter)) for at, role in enumerate(roles))


def role_does(words: Words, role: Role) -> str:
    return words.gettext(ROLE_TEXTS[role].does, **_mentions(words))


def roles_in_play(words: Words, rules: Rules) -> list[str]:
    """The special roles by name, with a count where one is dealt more than once."""
    return [
        role_name(words, role) + (f" ×{count}" if count > 1 else "")
        for role, count in Counter(rules.special_roles).items()
    ]


def briefing(words: Words, board: Board, you: Knowledge) -> list[str]:
    """All that a seat knows in secret besides its role's name, its goal first."""
    rules, mentions = board.rules, _mentions(words)
    sees = sight(you.role, isolated_spies=rules.isolated_spies)
    lines = [words.gettext(_GOALS[board.side_of(you.role)])]
    if changed := side_change(words, board, you.role):
        lines.append(f"{changed}.")
    if you.role in rules.special_roles:
        lines.append(words.gettext(ROLE_TEXTS[you.role].yours, **mentions))
    lines += _of_spies(words, board, you)
    if sees.commanders and you.commanders:
        seen = names(board, you.commanders)
        lines.append(words.gettext("Shown to you as {commander}: {names}", names=seen, **mentions))
    if you.assassin:
        shot = N_(
            "You hold the shot: after a third success, guess who the {commander} is, and win."
        )
        lines.append(words.gettext(shot, **mentions))
    if Card.REVERSE in board.hand and not ROLES[you.role].cards:
        lines.append(words.gettext("Your Reverse counts as Success."))
    lines += [finding_line(words, board, finding) for finding in you.findings]
    return lines + [seen_line(words, board, event) for event in you.seen]


def _of_spies(words: Words, board: Board, you: Knowledge) -> Iterator[str]:
    """What the deal's sight is worth on this board."""
    others, one_has_left = you.other_spies(board)
    if others:
        stale = N_("Spies at the deal, of whom one is loyal now: {names}")
        text = stale if one_has_left else N_("Spies you know: {names}")
        yield words.gettext(text, names=names(board, others))
    if you.defectors:
        text = _DEFECTOR_LEFT if board.sides_changed else _DEFECTOR_KNOWN
        yield words.gettext(text, names=names(board, you.defectors))
    known = len(others) - one_has_left + (board.side_of(you.role) is Side.SPIES)
    if unseen := board.spy_count - known:
        yield words.gettext("Spies you do not know: {count}", count=unseen)


def known_faces(words: Words, board: Board, you: Knowledge) -> list[tuple[int, str]]:
    """The seats that a role card pictures, each with its caption."""
    if you.commanders:
        caption = role_name(words, Role.COMMANDER) + "?" * (len(you.commanders) > 1)
        return [(seat, caption) for seat in you.commanders]
    others, one_has_left = you.other_spies(board)
    spy = side_name(words, Side.SPIES)
    faces = dict.fromkeys(others, spy + "?" * one_has_left)
    found = {*you.known_spies} - {*you.briefed_spies}
    faces |= dict.fromkeys(found, spy + "?" * (board.sides_changed and not you.defectors))
    if board.side_of(you.role) is Side.SPIES:
        faces[you.seat] = spy
    return sorted(faces.items())


def last_secret(words: Words, board: Board, you: Knowledge, shown: list[Event]) -> Secret | None:
    """`shown` are the events that have shown this seat something, up to the one in question."""
    steps, event = steps_in_play(board.rules), shown[-1]
    if steps[event.kind].check_in(event):
        found = you.findings[sum(bool(steps[each.kind].check_in(each)) for each in shown) - 1]
        side = words.gettext(_SIDES[found.side])
        return Secret(found.seat, side, finding_line(words, board, found))
    asked = (event.kind, event.after, event.seats)
    seen = next((each for each in you.seen if (each.kind, each.after, each.seats) == asked), None)
    if not (seen and seen.option):
        return None
    word = option_name(words, seen.kind, seen.option)
    return Secret(event.seats[0], word, seen_line(words, board, seen))


def finding_line(words: Words, board: Board, finding: Finding) -> str:
    name, side = board.players[finding.seat], words.gettext(_SIDES[finding.side])
    if any(ROLES[role].shows for role in finding.roles):
        return words.gettext("Your check, which may mislead: {name} – {side}", name=name, side=side)
    if finding.roles or board.sides_changed:
        return words.gettext("Your check, true at the time: {name} – {side}", name=name, side=side)
    return words.gettext("Your check: {name} – {side}", name=name, side=side)


def mention(words: Words, role: Role) -> str:
    """A role's name inside a sentence. It is never declined."""
    name = role_name(words, role)
    return name if words.avalon else words.noun(name)


def _mentions(words: Words) -> dict[str, str]:
    return {role.value: mention(words, role) for role in (Role.COMMANDER, Role.BODYGUARD)}
