"""A review as lessons, spoken to the player."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from resistance.game import Answer, Record, Role
from resistance.game.acts.moves import APPROVE
from resistance.game.roles import Card
from resistance.review import Moment, Review, Slip, Tell
from resistance.review.moments import HARD
from resistance.wording.evidence import percent, sentence
from resistance.wording.language import N_, Words
from resistance.wording.modules.texts import CARD_NAMES
from resistance.wording.roles import mention

SLIPS: Final = {
    Slip.RISKY_TEAM: N_("A risky team"),
    Slip.RISKY_APPROVAL: N_("A yes to a risky team"),
    Slip.NEEDLESS_REJECTION: N_("A no to a good team"),
    Slip.FATAL_REJECTION: N_("A no to the fifth proposal"),
    Slip.WRONG_CARD: N_("The wrong card"),
    Slip.WEAK_SPY_TEAM: N_("A team that did the spies no good"),
    Slip.HELPED_THE_RESISTANCE: N_("A vote that helped the resistance"),
    Slip.HELD_BACK: N_("A missed sabotage"),
    Slip.RASH_SABOTAGE: N_("A rash sabotage"),
    Slip.BROKE_COVER: N_("A move that showed what you knew"),
    Slip.POOR_SHOT: N_("A shot at the wrong target"),
}
_DID: Final = {
    "proposal": N_("You proposed {team}."),
    "approve": N_("You approved {team}."),
    "reject": N_("You rejected {team}."),
    "mission": N_("On the team of {team}, you played {card}."),
    "shot": N_("You shot {team}."),
}
_BETTER: Final = {
    "proposal": N_("Better: {team}."),
    "approve": N_("Better: approve."),
    "reject": N_("Better: reject."),
    "mission": N_("Better: {card}."),
    "shot": N_("Better: {team}."),
}
_REASONS: Final = {
    Slip.FATAL_REJECTION: N_(
        "A fifth rejection hands the game to the spies, so any team is better than none."
    ),
    Slip.HELD_BACK: N_(
        "With {won} missions won and {lost} lost, a failed one was worth more than your cover."
    ),
    Slip.RASH_SABOTAGE: N_(
        "On so small a team, or beside a fellow, a Fail costs more cover than it gains."
    ),
    Slip.WRONG_CARD: N_("That card was likelier to help the other side."),
    Slip.BROKE_COVER: N_(
        "It made you easier to read, and that cost more than the move could gain."
    ),
}
_TOLD_BY: Final = {
    "vote": N_("Your vote on {team}."),
    "mission": N_("Your Fail card on the team of {team}."),
    "talk": N_("What you said in this round."),
}


class Lesson(NamedTuple):
    """`mood` is `mistake`, `praise` or `tell`. It can be tried again at its `proposal`'s `kind`."""

    mood: str
    title: str
    when: str
    did: str
    better: str
    why: str
    proposal: int
    kind: str


def review_told(words: Words, record: Record, review: Review) -> list[Lesson]:
    return [
        lesson(words, each) if isinstance(each, Moment) else _tell(words, record, each)
        for each in review.shown
    ]


def review_summary(words: Words, review: Review) -> str:
    if review.mistakes:
        text = N_("Clear mistakes: {mistakes} in {judged} decisions, judged by what you knew then.")
    else:
        text = N_("No clear mistake in {judged} decisions, judged by what you knew then.")
    return words.gettext(text, mistakes=len(review.mistakes), judged=review.judged)


def lesson(words: Words, moment: Moment) -> Lesson:
    chance = percent(words, max(abs(moment.loss), 0.01))
    if moment.slip:
        mood, title = "mistake", words.gettext(SLIPS[moment.slip])
        worth = words.gettext("cost {chance} of a win", chance=chance)
    else:
        hard = moment.usual <= HARD
        mood, title = (
            "praise",
            words.gettext(N_("A hard call, and right") if hard else N_("Your best move")),
        )
        worth = words.gettext("gained {chance} of a win", chance=chance)
    when = _when(words, moment.proposal, moment.played.mission or moment.board.mission)
    facts = [sentence(words, moment.board, fact) for fact in moment.facts]
    return Lesson(
        mood,
        title,
        f"{when} · {worth}",
        _move(words, _DID, moment, moment.played),
        _move(words, _BETTER, moment, moment.other) if moment.slip else "",
        " ".join([*_why(words, moment), *facts]),
        moment.proposal,
        moment.kind,
    )


def _why(words: Words, moment: Moment) -> Iterator[str]:
    board, players = moment.board, moment.board.players
    own, other = (percent(words, each) for each in moment.safe)
    if moment.slip in _REASONS:
        won, lost = board.results.count(True), board.results.count(False)
        yield words.gettext(_REASONS[moment.slip], won=won, lost=lost)
    elif moment.kind == "shot":
        text = N_(
            "By teams and votes, your target was the {commander} at {own}, and {team} at {other}."
        )
        team, commander = _names(words, players, moment.other.seats), mention(words, Role.COMMANDER)
        yield words.gettext(text, own=own, other=other, team=team, commander=commander)
    elif moment.kind == "mission":
        card = words.gettext(CARD_NAMES[Card(moment.other.option or Card.SUCCESS)])
        yield words.gettext("It left your side better off than {card} would have.", card=card)
    elif moment.spy:
        yield from _for_a_spy(words, moment)
    elif moment.kind == "vote" and moment.safe[0] > moment.safe[1] - 0.01:
        yield words.gettext("From your seat it was {own} safe, and no team was safer.", own=own)
    else:
        team = _names(words, players, moment.best_team or moment.other.seats)
        text = N_("From your seat it was {own} safe, against {other} for {team}.")
        yield words.gettext(text, own=own, other=other, team=team)


def _for_a_spy(words: Words, moment: Moment) -> Iterator[str]:
    own, other = (percent(words, each) for each in moment.passes)
    if moment.safe[0] > 0.5:
        yield words.gettext("The team had too few spies to fail.")
    else:
        yield words.gettext("The team had enough spies to fail.")
    if moment.kind == "vote":
        text = N_("Your vote left it a chance of {own} to pass, and the other vote {other}.")
    else:
        text = N_("Its chance to pass was {own}. With a spy aboard, {team} had {other}.")
    team = _names(words, moment.board.players, moment.other.seats)
    yield words.gettext(text, own=own, other=other, team=team)


def _tell(words: Words, record: Record, tell: Tell) -> Lesson:
    number = min(tell.proposal + (tell.kind == "talk"), len(record.proposals))
    proposal = record.proposals[number - 1]
    if tell.commander:
        text = N_(
            "Without that, the spies would take you for the {commander} at {without}. With it, at"
            " {with_it}."
        )
    else:
        text = N_(
            "Without that, the table would take you for a spy at {without}. With it, at {with_it}."
        )
    without, with_it = (percent(words, each) for each in (tell.without, tell.with_it))
    commander = mention(words, Role.COMMANDER)
    return Lesson(
        "tell",
        words.gettext("What gave you away"),
        _when(words, number, proposal.mission),
        words.gettext(_TOLD_BY[tell.kind], team=_names(words, record.players, proposal.team)),
        "",
        words.gettext(text, without=without, with_it=with_it, commander=commander),
        number,
        "proposal" if tell.kind == "talk" else tell.kind,
    )


def _move(words: Words, texts: dict[str, str], moment: Moment, move: Answer) -> str:
    key = moment.kind if moment.kind != "vote" else APPROVE if move.option == APPROVE else "reject"
    card = words.gettext(CARD_NAMES[Card(move.option or "")]) if moment.kind == "mission" else ""
    team = _names(words, moment.board.players, move.seats or moment.board.team or ())
    return words.gettext(texts[key], team=team, card=card)


def _when(words: Words, proposal: int, mission: int | None) -> str:
    if mission is None:
        return words.gettext("The final shot")
    text = N_("Mission {mission}, proposal {proposal}")
    return words.gettext(text, mission=mission, proposal=proposal)


def _names(words: Words, players: Sequence[str], seats: Sequence[int]) -> str:
    return words.listed(players[seat] for seat in seats)
