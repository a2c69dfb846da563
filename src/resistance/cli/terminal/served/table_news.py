"""What changed between two views of a served table, told in order."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Final

from resistance.cli.terminal import story
from resistance.cli.terminal.screen import Screen
from resistance.client.link import Link
from resistance.client.snapshot import Snapshot
from resistance.game import Record
from resistance.tables.api_view import ChatLine
from resistance.wording import N_, events
from resistance.wording.options import PRESET_TEXTS, options_on
from resistance.wording.roles import roles_in_play

_CHAT_RECALLED: Final = 5


def tell(screen: Screen, link: Link, before: Snapshot | None, after: Snapshot) -> None:
    if after.game is None:
        if before is None or before.game or _lobby_facts(before) != _lobby_facts(after):
            lobby(screen, after)
    else:
        _game(screen, link, before if before and after.continues(before) else None, after)
    said = (
        _new_lines(before.sent.chat, after.sent.chat)
        if before
        else after.sent.chat[-_CHAT_RECALLED:]
    )
    for line in said:
        if line.kind == "notice":
            screen.say(f"  * {line.text}", "yellow")
        else:
            story.speech(screen, line.name, line.text, line.heard)
    _own_seat(screen, before, after)


def lobby(screen: Screen, table: Snapshot) -> None:
    words, rules = screen.words, table.sent.rules
    listed = []
    for seat, player in enumerate(table.sent.players):
        marks = [words.gettext("bot")] * player.bot
        marks += [words.gettext("host")] * (seat == table.sent.host)
        listed.append(f"{seat + 1} {player.name}" + "".join(f" ({mark})" for mark in marks))
    chosen = [words.gettext(PRESET_TEXTS[rules.preset].name), *options_on(words, rules)]
    screen.say()
    screen.say(words.gettext("In the lobby: {names}", names=", ".join(listed)), "bold")
    if queue := [each.name for each in table.sent.onlookers if not each.watching]:
        screen.say(words.gettext("Waiting for a seat: {names}", names=", ".join(queue)))
    screen.say("; ".join(chosen + roles_in_play(words, rules)), "dim")


def _lobby_facts(table: Snapshot) -> object:
    return table.names, table.sent.onlookers, table.sent.host, table.sent.rules


def _game(screen: Screen, link: Link, before: Snapshot | None, after: Snapshot) -> None:
    words, view = screen.words, after.game
    assert view
    board = view.board
    if before and before.game:
        story.tell(screen, before.game.board, board)
    elif not board.outcome:
        story.begin(screen, board)
    draft = after.sent.draft
    if draft and draft.team and draft != (before and before.sent.draft):
        line = words.gettext(
            "{leader} is thinking of: {names}",
            leader=board.players[board.leader],
            names=events.names(board, draft.team),
        )
        screen.say("  " + line, "dim")
    hands = after.sent.hands
    if hands and hands.counts_at and hands != (before and before.sent.hands):
        raised = events.names(board, hands.approve) or "-"
        screen.say("  " + words.gettext("Hands up: {names}", names=raised), "bold")
    if board.outcome and not (before and before.sent.turn == after.sent.turn):
        story.end(screen, view, Record.from_dict(after.sent.record).stand_in_moves)
        if view.you:
            story.verdict(screen, board, view.you)
        score = ", ".join(f"{each.name} {each.wins}/{each.games}" for each in after.sent.players)
        screen.say(words.gettext("Games won: {score}", score=score))
        if after.sent.game_id:
            page = f"{link.server}/games/{after.sent.game_id}"
            screen.say(words.gettext("Replay and analysis: {link}", link=page))


def _own_seat(screen: Screen, before: Snapshot | None, after: Snapshot) -> None:
    words = screen.words
    if after.seat is None and (before is None or before.seat is not None):
        watching = any(each.you and each.watching for each in after.sent.onlookers)
        queued = N_("You are in the queue. Seats change hands after each game.")
        screen.say(words.gettext(N_("You are only watching.") if watching else queued), "bold")
    if after.hosting and not (before and before.hosting):
        screen.say(words.gettext("You are the host. /help lists what you can do."), "bold")
    if after.me and after.me.stand_in and not (before and before.me and before.me.stand_in):
        screen.say(words.gettext("A bot plays your seat for now. /back takes it back."), "bold")
    if (vote := after.sent.abandon_vote) and vote != (before and before.sent.abandon_vote):
        count = words.gettext(
            "Abandon the game? Votes: {agreed}, needed: {needed}.",
            agreed=vote.agreed,
            needed=vote.needed,
        )
        screen.say(f"{count} (/abandon, /stay)", "bold")
    known = {claim.id for claim in before.sent.claims} if before else set()
    for claim in after.sent.claims:
        if claim.id not in known and claim.part == "owner":
            line = words.gettext("Someone asks for YOUR seat. Type /deny now to keep it.")
            screen.say(line, "bold bright_red")
            screen.out.bell()
        elif claim.id not in known and claim.part == "judge":
            line = words.gettext("Is it really {name}? Type /allow or /deny.", name=claim.name)
            screen.say(line, "bold")


def _new_lines(old: Sequence[ChatLine], new: Sequence[ChatLine]) -> list[ChatLine]:
    """Lines have no ids, old ones drop off, and onlookers' are slipped in after a game."""
    if old == new:
        return []
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [
        line for kind, _, _, start, end in changes if kind != "equal" for line in new[start:end]
    ]
