"""A vote by a show of hands. An entry stands on every screen for a moment before it counts.

Until then it can be corrected, and the bots' votes stay sealed, so a correction learns nothing.
"""

from resistance.game import IllegalMove
from resistance.game.acts.moves import VOTES
from resistance.game.phases import Voting
from resistance.game.seats import sorted_seats
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.playing import require_turn
from resistance.tables.decisions.situation import Situation
from resistance.tables.decisions.speaking import last_words
from resistance.tables.errors import NotNow
from resistance.tables.state import Hands, Person


def show_hands(situation: Situation, actor: Person, command: c.ShowHands) -> list[e.TableEvent]:
    table = situation.table
    if actor.id != table.host:
        situation.seat(actor)
    require_turn(situation, command.turn)
    game = situation.running_game()
    if game.view().phase != Voting.name:
        raise IllegalMove("wrong_phase", phase=game.view().phase)
    if not table.settings.show_of_hands:
        raise NotNow("no_show_of_hands")
    voters = [s for s in game.waiting_for if not table.players[s].played_by_bot]
    if not voters:
        raise NotNow("hands_counted")
    shown = table.hands
    if command.approve is None:
        if shown is None or shown.counts_at is None:
            return []
        return [e.HandsShown(Hands(shown.approve, shown.reject, actor.id))]
    raised = sorted_seats(command.approve, len(table.players))
    for seat in raised:
        if table.players[seat].bot:
            raise NotNow("is_a_bot", name=table.players[seat].name)
    approve = tuple(seat for seat in voters if seat in raised)
    reject = tuple(seat for seat in voters if seat not in raised)
    if shown and shown.counts_at and (shown.approve, shown.reject) == (approve, reject):
        return []
    counts_at = situation.now + situation.pace.hands_wait
    return [e.HandsShown(Hands(approve, reject, actor.id, counts_at))]


def count_hands(situation: Situation) -> list[e.TableEvent]:
    """Once they have stood. A vote that a seat has cast for itself meanwhile holds."""
    shown, game = situation.table.hands, situation.table.game
    if not (game and shown and shown.counts_at and shown.counts_at <= situation.now):
        return []
    votes: list[e.TableEvent] = [
        e.Moved(seat, VOTES[seat in shown.approve])
        for seat in game.waiting_for
        if seat in shown.approve + shown.reject
    ]
    return [e.HandsShown(None), *votes, *last_words(situation, votes)]
