"""Decisions that pass a seat to another device: by its player's offer, or by the table's leave."""

from msgspec.structs import replace

from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import Forbidden, NotFound, NotNow
from resistance.tables.state import Claim, Offer, Person, Table


def offer(situation: Situation, actor: Person, offer_key: str) -> list[e.TableEvent]:
    situation.seat(actor)
    return [e.Offered(Offer(actor.id, offer_key, situation.now + situation.pace.offer_expiry))]


def accept_offer(situation: Situation, offer_key: str, key: str) -> list[e.TableEvent]:
    for each in situation.table.offers:
        if each.key == offer_key and situation.now < each.expires:
            askers = tuple(c.key for c in situation.table.claims if c.player == each.player)
            notice = situation.notice("moved", situation.player(each.player), tell=askers)
            return [e.Rekeyed(each.player, key, reclaimed=False, keeps_onlookers=True), notice]
    raise NotFound("unknown_move_code")


def claim(situation: Situation, player_id: int, key: str) -> list[e.TableEvent]:
    table = situation.table
    if any(each.id == player_id and each.key not in situation.online for each in table.onlookers):
        # An onlooker knows no secret, so there is nothing for the table to guard.
        if table.settings.locked:
            raise NotNow("table_locked")
        return [e.Rekeyed(player_id, key, reclaimed=False, keeps_onlookers=True)]
    player = situation.human(player_id)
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
    asked = Claim(table.next_id, player_id, key, wait_ends, expires)
    return [
        e.Claimed(replace(asked, absent=_absent(situation, asked))),
        situation.notice("claimed_by" if known else "claimed", player, about=known),
    ]


def cancel_claims(situation: Situation, key: str | None) -> list[e.TableEvent]:
    events: list[e.TableEvent] = []
    for each in situation.table.claims:
        if each.key == key:
            player = situation.player(each.player)
            events += [e.ClaimClosed(each.id), situation.notice("claim_cancelled", player)]
    return events


def answer_claim(situation: Situation, actor: Person, command: c.AnswerClaim) -> list[e.TableEvent]:
    situation.seat(actor)
    assert actor.key
    asked = next((each for each in situation.table.claims if each.id == command.claim), None)
    if asked is None:
        raise NotNow("claim_closed")
    player = situation.player(asked.player)
    if actor.key == player.key and not command.agree:
        return [
            e.ClaimClosed(asked.id),
            situation.notice("claim_vetoed", player, tell=(asked.key,)),
        ]
    if actor.key not in _other_devices(situation.table, asked):
        raise Forbidden("not_a_judge")
    if actor.key in asked.agreed + asked.refused:
        raise NotNow("already_answered")
    return [e.ClaimAnswered(asked.id, actor.key, command.agree)]


def asker(table: Table, key: str) -> Person | None:
    """The player whose device this is, if it already holds a seat."""
    return next((player for player in table.players if player.key == key), None)


def judges(table: Table, asked: Claim) -> set[str]:
    """The devices whose leave is needed: those that are here, or have answered.

    Those whose seats a bot plays count too, or one player could shrink the majority to itself.
    """
    gone = set(asked.absent).difference(asked.agreed, asked.refused)
    return _other_devices(table, asked) - gone


def recount(situation: Situation) -> list[e.TableEvent]:
    """Who has gone is put in the log, so that every server knows when a request settles."""
    return [
        e.ClaimRecounted(each.id, absent)
        for each in situation.table.claims
        if (absent := _absent(situation, each)) != each.absent
    ]


def tally(table: Table, asked: Claim) -> tuple[int, int, int]:
    """How many judges agree, how many still could, and how many are needed."""
    keys = judges(table, asked)
    needed = len(keys) // 2 + 1 if keys else 0
    return len(keys.intersection(asked.agreed)), len(keys.difference(asked.refused)), needed


def granted_from(table: Table, asked: Claim) -> float:
    """With all the other devices gone, they get the request's whole life to come back."""
    all_gone = _other_devices(table, asked) and not judges(table, asked)
    return asked.expires if all_gone else asked.wait_ends


def settles_at(table: Table, asked: Claim) -> float:
    agreed, possible, needed = tally(table, asked)
    if possible < needed:
        return 0
    return granted_from(table, asked) if agreed >= needed else asked.expires


def settle_claims(situation: Situation) -> list[e.TableEvent]:
    """One at a time, since a seat that changes hands changes who judges the others."""
    if recounted := recount(situation):
        return recounted
    for each in situation.table.claims:
        if settles_at(situation.table, each) <= situation.now:
            agreed, _, needed = tally(situation.table, each)
            player = situation.player(each.player)
            if agreed >= needed:
                rekeyed = e.Rekeyed(each.player, each.key, reclaimed=True, keeps_onlookers=True)
                return [rekeyed, situation.notice("claim_granted", player)]
            notice = situation.notice("claim_refused", player, tell=(each.key,))
            return [e.ClaimClosed(each.id), notice]
    return []


def _other_devices(table: Table, asked: Claim) -> set[str]:
    own = next(player.key for player in table.players if player.id == asked.player)
    return table.devices - {own, asked.key}


def _absent(situation: Situation, asked: Claim) -> tuple[str, ...]:
    others = _other_devices(situation.table, asked)
    return tuple(sorted(others.difference(situation.online, asked.agreed, asked.refused)))
