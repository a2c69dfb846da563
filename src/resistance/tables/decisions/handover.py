"""Decisions that pass a seat to another device: by its player's offer, or by the table's leave."""

from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import Forbidden, NotFound, NotNow
from resistance.tables.state import Claim, Offer, Person, Table


def offer(situation: Situation, actor: Person, offer_key: str) -> list[e.Event]:
    situation.seat(actor)
    return [e.Offered(Offer(actor.id, offer_key, situation.now + situation.pace.offer_expiry))]


def accept_offer(situation: Situation, offer_key: str, key: str) -> list[e.Event]:
    for each in situation.table.offers:
        if each.key == offer_key and situation.now < each.expires:
            notice = situation.notice("moved", situation.player(each.player))
            return [e.Rekeyed(each.player, key, reclaimed=False), notice]
    raise NotFound("unknown_move_code")


def claim(situation: Situation, player_id: int, key: str) -> list[e.Event]:
    table, player = situation.table, situation.human(player_id)
    if player.key == key:
        return []
    if table.settings.locked and player.key in situation.online:
        raise NotNow("table_locked")
    for each in table.claims:
        if each.player == player_id and each.key == key:
            return []
        if each.player == player_id:
            raise NotNow("already_claimed", name=player.name)
    known = asker(table, key)
    wait_ends, expires = (
        situation.now + situation.pace.claim_wait,
        situation.now + situation.pace.claim_expiry,
    )
    return [
        e.Claimed(Claim(table.next_id, player_id, key, wait_ends, expires)),
        situation.notice("claimed_by" if known else "claimed", player, about=known),
    ]


def answer_claim(situation: Situation, actor: Person, command: c.AnswerClaim) -> list[e.Event]:
    situation.seat(actor)
    assert actor.key
    asked = next((each for each in situation.table.claims if each.id == command.claim), None)
    if asked is None:
        raise NotNow("claim_closed")
    player = situation.player(asked.player)
    if actor.key == player.key and not command.agree:
        return [e.ClaimClosed(asked.id), situation.notice("claim_vetoed", player)]
    if actor.key not in judges(situation.table, asked):
        raise Forbidden("not_a_judge")
    if actor.key in asked.agreed + asked.refused:
        raise NotNow("already_answered")
    return [e.ClaimAnswered(asked.id, actor.key, command.agree)]


def asker(table: Table, key: str) -> Person | None:
    """The player whose device this is, if it already holds a seat."""
    return next((player for player in table.players if player.key == key), None)


def judges(table: Table, asked: Claim) -> set[str]:
    """The devices whose leave is needed: all but the seat's own and the one that asks.

    Those whose seats a bot plays count too, or one player could shrink the majority to itself.
    """
    own = next(player.key for player in table.players if player.id == asked.player)
    return table.devices - {own, asked.key}


def tally(table: Table, asked: Claim) -> tuple[int, int, int]:
    """How many judges agree, how many still could, and how many are needed."""
    keys = judges(table, asked)
    needed = len(keys) // 2 + 1 if keys else 0
    return len(keys.intersection(asked.agreed)), len(keys.difference(asked.refused)), needed


def settles_at(table: Table, asked: Claim) -> float:
    agreed, possible, needed = tally(table, asked)
    if possible < needed:
        return 0
    return asked.wait_ends if agreed >= needed else asked.expires


def settle_claims(situation: Situation) -> list[e.Event]:
    """One at a time, since a seat that changes hands changes who judges the others."""
    for each in situation.table.claims:
        if settles_at(situation.table, each) <= situation.now:
            agreed, _, needed = tally(situation.table, each)
            player = situation.player(each.player)
            if agreed >= needed:
                rekeyed = e.Rekeyed(each.player, each.key, reclaimed=True)
                return [rekeyed, situation.notice("claim_granted", player)]
            return [e.ClaimClosed(each.id), situation.notice("claim_refused", player)]
    return []
