"""The analysis of a game as sentences."""

from typing import Final

from resistance.deduction.analysis import Analysis, TurningPoint
from resistance.deduction.facts import Code, Fact
from resistance.game import Board, Role, Side
from resistance.game.seats import Seats
from resistance.wording import events
from resistance.wording.language import N_, Words
from resistance.wording.played import movers
from resistance.wording.roles import unmasked

# Nearer than this to 0 or 1 is a proof, give or take rounding: the model's doubt is far larger.
_PROVED: Final = 1e-10

_SENTENCES: Final = {
    Code.FAILS_PROVE_NOTHING: N_(
        "Under these rules anyone may sabotage, so a Fail card proves nothing for certain."
    ),
    Code.NOTHING_PROVED: N_("Nothing is proved: only a Fail card can prove anything."),
    Code.CONTRADICTION: N_(
        "No set of spies can have played all these Fail cards. Check the record and its rules: "
        "the chances assume that someone loyal sabotaged."
    ),
    Code.SIDES_CHANGED: N_(
        "Two players have changed sides. All chances are for the sides as they are now."
    ),
    Code.PROVED_LOYAL: N_("Certainly in the resistance: {names}."),
    Code.SETS_LEFT: N_("Sets of spies still possible: {count} of {total}."),
    Code.NO_EVIDENCE: N_("Nobody has voted yet, so everyone is equally suspect."),
    Code.LIKELIEST_SET: N_("The likeliest spies: {names} ({chance})."),
    Code.OTHER_SET: N_("Or else: {names} ({chance})."),
    Code.TRUE_SET: N_("The real spies: {names} ({chance}, ranked {count} of {total})."),
    Code.KNOWN_SPIES: N_("You knew these for spies: {names}."),
    Code.VOTES_AS_IF_SEEING: N_("{name} votes as if seeing the spies {count} times of {total}."),
    Code.CONFESSES: N_("{name} confesses to being a spy."),
    Code.SEEN_AS_SPY: N_("{name} is said to have been seen as a spy. Who says so: {others}."),
    Code.SEEN_FAILING: N_("{name} is said to have been seen playing Fail. Who says so: {others}."),
    Code.SEEN_AS_LOYAL: N_("{name} is said to have been seen as loyal. Who says so: {others}."),
    Code.SUSPECTED: N_("{name} is openly suspected by: {others}."),
    Code.TRUSTED: N_("{name} is openly trusted by: {others}."),
    Code.DOUBTFUL_CLAIM: N_(
        "{name} claims to have seen a side or a card, and the game speaks against it. The claim "
        "is about: {others}."
    ),
}
# A game ends at the third failure, so "every one" is two or three.
_EVERY_FAILURE: Final = {
    Code.ON_ALL_FAILED: (
        N_("{names} is on both teams that fail."),
        N_("{names} is on all three teams that fail."),
    ),
    Code.APPROVES_ALL_FAILED: (
        N_("{names} approves both teams that fail."),
        N_("{names} approves all three teams that fail."),
    ),
    Code.REJECTS_ALL_FAILED: (
        N_("{names} votes against both teams that fail."),
        N_("{names} votes against all three teams that fail."),
    ),
}


def ngettext(one: str, many: str) -> tuple[str, str]:
    """Mark a message with plural forms for the catalogues, as `N_` marks a plain one."""
    return one, many


_COUNTED: Final = {
    Code.SPIES_ON_TEAM: ngettext(
        "Mission {missions} proves at least {count} spy among these: {names}.",
        "Mission {missions} proves at least {count} spies among these: {names}.",
    ),
    Code.PROVED_SPIES: ngettext("Certainly a spy: {names}.", "Certainly spies: {names}."),
    Code.ON_FAILED: ngettext(
        "{names} is on the team that fails mission {missions}.",
        "{names} is on the teams that fail missions {missions}.",
    ),
    Code.LEADS_FAILED: ngettext(
        "{names} picks the team that fails mission {missions}.",
        "{names} picks the teams that fail missions {missions}.",
    ),
    Code.BACKS_FAILED_FROM_OUTSIDE: ngettext(
        "{names} approves the team that fails mission {missions}, without being on it.",
        "{names} approves the teams that fail missions {missions}, without being on them.",
    ),
    Code.REJECTS_SUCCEEDED: ngettext(
        "{names} votes against the team that wins mission {missions}.",
        "{names} votes against the teams that win missions {missions}.",
    ),
    Code.REJECTS_LAST_CHANCE: ngettext(
        "{names} votes against the fifth proposal for mission {missions}.",
        "{names} votes against the fifth proposal for missions {missions}.",
    ),
    Code.REJECTS_FAILED: ngettext(
        "{names} votes against the team that fails mission {missions}.",
        "{names} votes against the teams that fail missions {missions}.",
    ),
    Code.ONLY_SUCCEEDS: ngettext(
        "{names} goes only on mission {missions}, whose count shows no Fail.",
        "{names} goes on missions {missions}, whose counts show no Fail.",
    ),
}


def percent(words: Words, chance: float) -> str:
    """A chance that reads 0% or 100% only if it is proved."""
    number = str(round(100 * chance))
    if _PROVED < chance < 0.01:
        number = "<1"
    elif 0.99 < chance < 1 - _PROVED:
        number = ">99"
    return words.gettext("{number}%", number=number)


def sentence(words: Words, board: Board, fact: Fact) -> str:
    params = {
        "names": events.names(board, fact.seats),
        "name": events.names(board, fact.seats[:1]),
        "others": events.names(board, fact.others),
        "missions": words.listed(fact.missions),
        "proposal": fact.proposal,
        "total": fact.total,
        "chance": percent(words, fact.chance),
    }
    if fact.code in _SENTENCES:
        return words.gettext(_SENTENCES[fact.code], count=fact.count, **params)
    if fact.code in _EVERY_FAILURE:
        both, all_three = _EVERY_FAILURE[fact.code]
        return words.gettext(both if fact.count == 2 else all_three, **params)
    return words.ngettext(*_COUNTED[fact.code], fact.count, **params)


def truth(words: Words, board: Board, role: Role, assassin: bool = False) -> str:
    """A role's name, with its final side where the name does not say it."""
    name = unmasked(words, role, assassin)
    side = (
        words.gettext("Spy") if board.side_of(role) is Side.SPIES else words.gettext("Resistance")
    )
    if role in (Role.RESISTANCE, Role.SPY) and not words.avalon:
        return name
    return f"{side}: {name if words.avalon else words.noun(name)}"


def headline(words: Words, board: Board) -> str:
    if board.outcome is None:
        return words.gettext("The game is not over.")
    return f"{events.winner(words, board.outcome)}. {events.reason(words, board.outcome)}"


def turning_point(words: Words, analysis: Analysis) -> list[str]:
    """What happened, then what it did to suspicion. Empty before the first vote."""
    board, point = analysis.board, analysis.turning_point
    if point is None:
        return []
    proposal = board.proposals[point.proposal - 1]

    def named(seats: Seats, phase: str) -> str:
        return movers(words, board, seats, analysis.stand_in_moves, point.proposal, phase)

    happened = [
        words.gettext(
            "Proposal {proposal}, for mission {mission}: {leader} picks the team {names}.",
            proposal=point.proposal,
            mission=proposal.mission,
            leader=named((proposal.leader,), "proposal"),
            names=events.names(board, proposal.team),
        ),
        events.vote_verdict(words, board, proposal),
    ]
    if 0 < len(proposal.approve) < len(board.players):
        happened.append(words.gettext("In favour: {names}.", names=named(proposal.approve, "vote")))
    if proposal.fails is not None:
        happened.append(events.mission_verdict(words, board, proposal))
    if proposal.fails:
        happened.append(events.cards_note(words, board, proposal))
    if any(each.after == point.proposal for each in board.statements):
        happened.append(words.gettext("What is said after this vote counts here too."))
    before, after = analysis.suspicion[point.proposal - 1 : point.proposal + 1]
    effect = [words.gettext("While the game is open, nothing moves suspicion more.")]
    effect += [
        words.gettext(
            "{name} goes from {before} to {after}.",
            name=board.players[seat],
            before=percent(words, before[seat]),
            after=percent(words, after[seat]),
        )
        for seat in (point.cleared, point.accused)
    ]
    return [" ".join(happened), " ".join([*effect, trail(words, point)]).strip()]


def trail(words: Words, point: TurningPoint) -> str:
    """Empty if the roles are unknown."""
    if point.misleading:
        return words.gettext("That is a false trail.")
    return "" if point.misleading is None else words.gettext("That is the right trail.")


def team_hint(words: Words, chance: float, fails_needed: int) -> str:
    if fails_needed > 1:
        text = N_("Chance that this team has too few spies to fail the mission: {chance}.")
    else:
        text = N_("Chance that this team has no spy: {chance}.")
    return words.gettext(text, chance=percent(words, chance))
