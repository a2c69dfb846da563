"""The table after an entry of its log. Pure, so that replaying the log gives the same table."""

from functools import reduce
from typing import Final, assert_never

from msgspec.structs import asdict, replace

from resistance.bots.speech.cues import Cue, Occasion, after_step, queued
from resistance.game import Board, Game, Side
from resistance.game.records.record import StandInMove
from resistance.game.talk import said, unsaid
from resistance.tables import events as e
from resistance.tables import roster
from resistance.tables.faces import with_own_face
from resistance.tables.state import (
    ABANDON_VOTE_SECONDS,
    CHAT_LINES_KEPT,
    GAMES_LISTED,
    TOLD_KEPT,
    Claim,
    Clock,
    Draft,
    Hands,
    Line,
    Person,
    Played,
    Table,
    Told,
    last_heard,
)

# After an outage, phones need this long to reconnect before a timer may end.
RECONNECT_SECONDS: Final = 10
# A timer leaves this long to correct a show of hands.
CORRECTION_SECONDS: Final = 20


def evolve(table: Table, version: int, entry: e.Entry) -> Table:
    """Raises IllegalMove if the engine refuses one of the entry's moves."""
    table = without_downtime(table, entry.downtime, entry.at)
    for event in entry.events:
        table = _apply(table, event, entry.at)
        if table.settings.setup and not (table.game or isinstance(event, e.Configured)):
            table = replace(table, settings=table.settings.sized(len(table.players)))
    only_talk = all(isinstance(event, e.Said | e.BotsSpoke | e.Typed) for event in entry.events)
    stirred_at = table.stirred_at if only_talk else entry.at
    return replace(table, version=version, stirred_at=stirred_at, downtime=entry.downtime)


def without_downtime(table: Table, downtime: float, at: float) -> Table:
    """Puts off every clock by what the total `downtime` has grown since the table's last entry."""
    lost, clock = downtime - table.downtime, table.clock
    if lost <= 0:
        return table
    if table.game and clock.deadline is not None:
        least = min(RECONNECT_SECONDS, table.settings.timers.of(table.game.view().phase) or 0)
        clock = replace(clock, deadline=max(clock.deadline + lost, at + least))
    # The bots' whole delay starts again, or their thinking could show.
    bots_wait_from = max(clock.bots_wait_from + lost, at)
    hands = table.hands
    return replace(
        table,
        hands=hands and replace(hands, counts_at=hands.counts_at and hands.counts_at + lost),
        downtime=downtime,
        clock=replace(
            clock, phase_started=clock.phase_started + lost, bots_wait_from=bots_wait_from
        ),
        claims=tuple(
            replace(each, wait_ends=each.wait_ends + lost, expires=each.expires + lost)
            for each in table.claims
        ),
        offers=tuple(replace(each, expires=each.expires + lost) for each in table.offers),
        abandon_vote_ends=table.abandon_vote_ends and table.abandon_vote_ends + lost,
        stirred_at=table.stirred_at + lost,
    )


def _apply(table: Table, event: e.TableEvent, at: float) -> Table:
    match event:
        case e.Moved(seat, move, stand_in):
            assert table.game
            before, game = table.game, table.game.play(seat, move)
            if stand_in and before.turn:
                table = _note_stand_in(table, before.board, seat)
            if table.told:
                name = table.players[seat].name
                # A timer's notice comes just before the move that it tells of.
                news = [t for t in table.told if t.line.name != name or t.line.at == at]
                table = replace(table, told=tuple(news))
            if game.turn == before.turn:
                return replace(table, game=game)
            return _enter_phase(table, game, at)
        case e.Rewound(moves, statements, remarks):
            assert table.game
            game = reduce(lambda game, made: game.play(*made), moves, table.game)
            game = replace(game, board=replace(game.board, statements=statements, remarks=remarks))
            return _enter_phase(replace(table, game=game, practice=True), game, at)
        case e.Drafted(draft):
            return replace(table, draft=draft)
        case e.HandsShown(hands):
            return _show_hands(table, hands, at)
        case e.SetToPass(card, passing):
            others = tuple(each for each in table.passing if each != card)
            return replace(table, passing=others + (card,) * passing)
        case e.Snapshot():
            return _from_snapshot(event)
        case e.Joined(person, seated):
            return roster.join(table, person, seated)
        case e.Left(person_id, removed):
            return roster.leave(table, person_id, removed)
        case e.Excused(person_id, watching):
            return roster.change(table, person_id, watching=watching)
        case e.Swapped():
            return roster.swap(table, event)
        case e.Parted():
            return roster.part(table, event)
        case e.Went():
            return roster.go_over(table, event)
        case e.GamesBrought(played):
            return roster.with_games(table, played)
        case e.Reunited():
            return replace(table, partings=())
        case e.Recognised():
            return roster.recognise(table, event)
        case e.Tied(person_id, member):
            return roster.change(table, person_id, member=member)
        case e.Relabelled(person_id, name, face):
            return roster.change(table, person_id, name=name, face=face)
        case e.HostPassed(person_id):
            return replace(table, host=person_id)
        case e.Configured(settings):
            return replace(table, settings=settings)
        case e.JoinedClub(club):
            return table if club == table.club else replace(roster.untied(table), club=club)
        case e.Arranged(order):
            players = sorted(table.players, key=lambda each: order.index(each.id))
            return replace(table, players=tuple(players))
        case e.Started(game_id, deal, side):
            game = Game.start([each.name for each in table.players], deal, table.settings.rules)
            table = replace(table, game_id=game_id, first_turn=table.turn + 1, side=side)
            table = replace(table, games_begun=table.next_game)
            return _enter_phase(table, game, at)
        case e.BackToLobby():
            return back_to_lobby(table)
        case e.AbandonVoted(key, agree):
            return _vote_to_abandon(table, key, agree, at)
        case e.AbandonLapsed():
            return _let_vote_lapse(table, at)
        case e.Paused(paused):
            return replace(table, clock=_pause(table.clock, paused, at))
        case e.StandIn(person_id, playing, wait):
            waits_from = max(table.clock.bots_wait_from, at + wait)
            clock = replace(table.clock, bots_wait_from=waits_from) if playing else table.clock
            return roster.change(replace(table, clock=clock), person_id, stand_in=playing)
        case e.Said(line) if line.onlooker and table.running:
            withheld = _kept(*table.withheld, line)
            return replace(table, withheld=withheld, withheld_count=table.withheld_count + 1)
        case e.Said(line, cues, keys):
            return _cue(_hear(_tell(table, line, keys), line), cues, at)
        case e.Unheard(seat):
            return _unhear(table, seat)
        case e.Typed():
            return replace(table, typed_at=at)
        case e.Asked(seat):
            return _cue(table, (Cue(seat, Occasion.WHO),), at)
        case e.BotsSpoke(lines, cues):
            return replace(reduce(_hear, lines, table), cues=cues)
        case e.Offered(offer):
            offers = [each for each in table.offers if each.player != offer.player]
            return replace(table, offers=(*offers, offer))
        case e.Claimed(claim):
            return replace(table, claims=(*table.claims, claim), next_id=claim.id + 1)
        case e.ClaimAnswered() | e.ClaimRecounted():
            return replace(table, claims=tuple(_answered(each, event) for each in table.claims))
        case e.ClaimClosed(claim_id):
            return replace(table, claims=tuple(c for c in table.claims if c.id != claim_id))
        case e.Rekeyed():
            return roster.rekey(table, event)
        case _:
            assert_never(event)


def _hear(table: Table, line: Line) -> Table:
    game, phrases = table.game, (*table.phrases, line.phrase) if line.phrase else table.phrases
    if line.statements or line.remarks:
        assert game and line.seat is not None
        game = said(game, line.seat, line.statements, line.remarks)
    typed_at = 0 if line.text else table.typed_at
    chat = _kept(*table.chat, line)
    return replace(table, chat=chat, game=game, phrases=phrases, typed_at=typed_at)


def _unhear(table: Table, seat: int) -> Table:
    line = last_heard(table.chat, table.players[seat].name)
    assert line and table.game
    plain = replace(line, statements=(), remarks=(), taken_back=True)
    return replace(
        table,
        game=unsaid(table.game, seat, line.statements, line.remarks),
        chat=tuple(plain if each is line else each for each in table.chat),
        cues=tuple(cue for cue in table.cues if cue.to != seat),
    )


def _tell(table: Table, line: Line, keys: tuple[str, ...]) -> Table:
    """Each device keeps the latest about each person."""
    if not keys:
        return table
    phase = table.game.view().phase if table.game else None
    others = [each for each in table.told if each.key not in keys or each.line.name != line.name]
    return replace(table, told=(*others, *(Told(key, line, phase) for key in keys))[-TOLD_KEPT:])


def _cue(table: Table, cues: tuple[Cue, ...], at: float) -> Table:
    waits = not cues or (table.cues and table.cues[0].owed)
    return replace(table, cues=queued(table.cues, cues), cued_at=table.cued_at if waits else at)


def _show_hands(table: Table, hands: Hands | None, at: float) -> Table:
    clock = table.clock
    if hands:
        least = hands.counts_at or at + CORRECTION_SECONDS
        if clock.deadline is not None:
            clock = replace(clock, deadline=max(clock.deadline, least))
        elif clock.left is not None:
            clock = replace(clock, left=max(clock.left, least - at))
    return replace(table, hands=hands, clock=clock)


def _note_stand_in(table: Table, board: Board, seat: int) -> Table:
    phase = board.phase.name
    move = StandInMove(len(board.proposals) + (phase in ("proposal", "vote")), phase, seat)
    return replace(table, stand_in_moves=(*table.stand_in_moves, move))


def _from_snapshot(snapshot: e.Snapshot) -> Table:
    players: list[Person] = []
    for person in snapshot.players:
        players.append(with_own_face(person, players))
    onlookers = tuple(with_own_face(each, ()) for each in snapshot.onlookers)
    table = replace(Table(**asdict(snapshot)), players=tuple(players), onlookers=onlookers)
    if table.last_game_id and not table.played:
        return replace(table, played=(Played(table.last_game_id),))
    return table


def _enter_phase(table: Table, game: Game, at: float) -> Table:
    seconds = table.settings.timers.of(game.view().phase)
    if table.clock.paused:
        clock = Clock(at, at, paused=True, left=seconds)
    else:
        clock = Clock(at, at, deadline=seconds and at + seconds)
    if table.abandoning and table.game and table.game.view().phase == "mission":
        # A mission's result changes what the vote was about.
        table = table if game.outcome else _let_vote_lapse(table, at)
    if table.game:
        # An optional question waits for no talk, so what was left unsaid outlasts it.
        step = table.game.board.step
        kept = [cue for cue in table.cues if cue.owed or (step and step.optional)]
        cues = queued(kept, after_step(table.game.board, game.board, table.bots))
        table = replace(table, cues=cues, cued_at=at)
    passing = tuple(each for each in table.passing if each in game.board.tokens)
    table = replace(table, game=game, clock=clock, draft=Draft(), hands=None, passing=passing)
    if not game.outcome:
        return table
    players = tuple(
        replace(each, games=each.games + 1, wins=each.wins + game.board.has_won(role))
        for each, role in zip(table.players, game.deal.roles, strict=True)
    )
    held = [game.board.side_of(role) for role in game.deal.roles]
    resistance, spies = (
        tuple(each.id for each, its in zip(players, held, strict=True) if its is side)
        for side in (Side.RESISTANCE, Side.SPIES)
    )
    assert table.game_id
    played = Played(table.game_id, table.games_begun, at, game.outcome, resistance, spies)
    table = replace(table, players=players, played=(*table.played, played)[-GAMES_LISTED:])
    return _close_game(table)


def _close_game(table: Table) -> Table:
    chat = _kept(*sorted(table.chat + table.withheld, key=lambda line: line.at))
    table = replace(table, chat=chat, withheld=(), withheld_count=0, cues=(), phrases=())
    return replace(
        table, abandoning=(), staying=(), abandon_vote_ends=None, clock=Clock(), passing=()
    )


def _vote_to_abandon(table: Table, key: str, agree: bool, at: float) -> Table:
    abandoning = tuple(each for each in table.abandoning if each != key) + (key,) * agree
    staying = tuple(each for each in table.staying if each != key) + (key,) * (not agree)
    if not abandoning or 2 * len(table.devices.intersection(staying)) >= len(table.devices):
        return _let_vote_lapse(table, at) if table.abandoning else table
    ends = table.abandon_vote_ends or at + ABANDON_VOTE_SECONDS
    return replace(table, abandoning=abandoning, staying=staying, abandon_vote_ends=ends)


def _let_vote_lapse(table: Table, at: float) -> Table:
    line = Line(at, "", notice="abandon_lapsed")
    table = _hear(_tell(table, line, table.abandoning), line)
    return replace(table, abandoning=(), staying=(), abandon_vote_ends=None)


def back_to_lobby(table: Table) -> Table:
    names = tuple(each.name for each in table.players)
    for player in table.players:
        if not player.key and not player.bot:
            table = roster.remove(table, player.id)
    table = _close_game(roster.excuse_players(table))
    assert table.game
    return roster.seat_onlookers(
        replace(
            table,
            players=tuple(replace(each, reclaimed=False) for each in table.players),
            first_turn=table.turn + 1,
            game=None,
            stand_in_moves=(),
            told=(),
            game_id=None,
            last_record=table.record().to_json(),
            last_game_id=table.game_id if table.game.outcome else table.last_game_id,
            last_outcome=table.game.outcome,
            side=None,
            practice=False,
            draft=Draft(),
            hands=None,
            chat=tuple(
                replace(line, players=line.players or names)
                if line.phrase or line.statements or line.remarks
                else line
                for line in table.chat
            ),
        )
    )


def _pause(clock: Clock, paused: bool, at: float) -> Clock:
    if paused:
        left = None if clock.deadline is None else max(clock.deadline - at, 0)
        return replace(clock, paused=True, deadline=None, left=left)
    deadline = None if clock.left is None else at + clock.left
    return replace(clock, paused=False, deadline=deadline, left=None)


def _answered(claim: Claim, answer: e.ClaimAnswered | e.ClaimRecounted) -> Claim:
    if claim.id != answer.claim:
        return claim
    if isinstance(answer, e.ClaimRecounted):
        return replace(claim, absent=answer.absent)
    if answer.agree:
        return replace(claim, agreed=(*claim.agreed, answer.key))
    return replace(claim, refused=(*claim.refused, answer.key))


def _kept(*lines: Line) -> tuple[Line, ...]:
    return lines[-CHAT_LINES_KEPT:]
