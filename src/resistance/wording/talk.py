"""What bots say at the table, and how they explain their moves after the game."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from resistance.bots.phrase import Phrase
from resistance.game import Board, Kind, Remark, Stance
from resistance.game.claims import claims, standing_remarks
from resistance.game.records.verdicts import Verdict
from resistance.wording.characters import FORMER_TOPICS, TOPICS
from resistance.wording.characters.grounds import GROUNDS
from resistance.wording.language import N_, Words
from resistance.wording.remarks import in_short
from resistance.wording.roles import role_name

# A phrase's seats are {names}, or singly {name} and {other}. Its numbers are {a}, {b} and {c}.
EXPLANATIONS: Final = {
    "team_safest": N_("By what I knew, hardly any team was safer than this one, at {a}%."),
    "team_good_enough": N_(
        "By what I knew, this team was {a}% safe: near enough to the best, at {b}%, which might "
        "not have passed."
    ),
    "team_doomed": N_(
        "It held enough spies to sink the mission, and to a loyal player in my seat it looked "
        "{a}% safe."
    ),
    "team_for_trust": N_("I name a team that looks {a}% safe, to earn trust for later."),
    "team_to_try": N_("Little was known yet, so I tried out a team that looked {a}% safe."),
    "team_by_thumb": N_("By my rule of thumb, no team with me looked safer."),
    "vote_bar_by_thumb": N_(
        "By my rule of thumb, this team looked {a}% as safe as the best one, and I ask for {b}%."
    ),
    "vote_to_learn": N_(
        "The team had a chance, at {a}%, and a mission tells more than another vote."
    ),
    "vote_to_wait": N_(
        "At {a}% safe, the team was likelier to fail than not. I wanted to see another vote first."
    ),
    "vote_running_out": N_(
        "The round was running out, and the next team might be worse. Proposals left: {a}."
    ),
    "vote_safer_team": N_("By what I knew, this team was only {a}% safe, while another was {b}%."),
    "vote_yes_in_cover": N_(
        "To hide what I know, I approve a team that a plain loyal player could."
    ),
    "vote_no_in_cover": N_(
        "To hide what I know, I reject it: to a plain loyal player it looked only {a}% safe, and "
        "another team {b}%."
    ),
    "vote_keeps_word": N_("I had named a member of this team as a spy, so I could not back it."),
    "card_worth_it": N_(
        "A failed mission was worth more than my cover. The table had me at {a}% a spy."
    ),
    "card_left_to_fellow": N_(
        "Another spy was on the team, and a spare Fail card would give us away."
    ),
    "card_lie_low": N_("I let this mission pass, to earn trust for a later one."),
    "vote_persuaded": N_("I was talked into it by: {names}."),
    "move_suggested": N_("I took up a suggestion by: {names}."),
    "move_before_talk": N_("I made this move before the last things were said."),
    "shot_weighed": N_("By teams and votes, {name} is the commander with a chance of {a}%."),
    "shot_by_votes": N_("{name} votes as if seeing the spies: {a} of {b} votes."),
    "check_uncertain": N_("I check where I am unsure: {name}, {a}% a spy to me."),
    "check_public": N_(
        "I check whom anyone might, to give nothing away: {name}, {a}% a spy to the table."
    ),
    "team_by_results": N_("I take myself and those whom the missions make least suspect."),
    "team_planted": N_(
        "I take enough spies to sink the mission, if I know of them, and fill up with the loyal."
    ),
    "team_cleanest": N_("Of the teams with me, none seemed clearly safer than this one, at {a}%."),
    "team_in_cover": N_(
        "To hide what I know, I name what a plain loyal player would: it looked {a}% safe."
    ),
    "vote_bar": N_("This team was {a}% as safe as the best one, and I ask for {b}%."),
    "vote_bar_in_cover": N_(
        "To hide what I know, I vote as a plain loyal player: the team looked {a}% as "
        "safe as the best one, and I ask for {b}%."
    ),
    "vote_last_chance": N_("A fifth rejection would hand the game to the spies."),
    "vote_last_chance_spy": N_("Rejecting a fifth proposal would give me away."),
    "vote_to_end_it": N_("A fifth rejection would win us the game."),
    "vote_own_team": N_("I back my own team."),
    "vote_opening": N_("Before the first mission I approve any team."),
    "vote_spies_aboard": N_("The team held enough spies to sink the mission."),
    "vote_no_spies": N_("I knew of too few spies on the team to sink the mission."),
    "vote_bluff": N_(
        "I knew of too few spies on the team. I approve such a team {a}% of the time, as a bluff."
    ),
    "card_loyal": N_("I am in the resistance, so I play Success."),
    "card_decisive": N_("One side was a mission from winning: no time to hide."),
    "card_too_few": N_("There were too few of us to sink the mission."),
    "card_habit": N_("In such a position I sabotage {a}% of the time."),
    "card_forced": N_("My role left me no other card."),
    "card_watched": N_("Everyone would see my card, so I could not sabotage."),
    "card_falls_to_me": N_("My fellow on the team might have no Fail to play, so it fell to me."),
    "cards_to_succeed": N_("This gave the mission about its best chance: {a}%."),
    "cards_to_fail": N_("This left the mission about its worst chance: {a}%."),
    "pick_ally": N_("I pick an ally: {name}, {a}% on my side."),
    "pick_in_cover": N_("I pick as a loyal player might: {name} looks {a}% loyal."),
    "pick_opponent": N_("I pick the likeliest opponent: {name}, {a}% on the other side."),
    "plot_kept": N_("I keep the card for a better moment."),
    "plot_takes_lead": N_("I would not leave the lead with {name}, {a}% on the other side."),
    "plot_lights": N_("In the spotlight a spy must behave or be known: {name}, {a}% suspect."),
    "plot_most_useful": N_("Of the cards that I could take, this one helps my side most."),
    "move_random": N_("I chose at random."),
    "move_unexplained": N_("I have no account of this move."),
}
STANCES: Final = {
    Stance.SUSPECT: N_("suspects: {names}"),
    Stance.TRUST: N_("trusts: {names}"),
    Stance.SAW_SPY: N_("saw a spy: {names}"),
    Stance.SAW_LOYAL: N_("saw a loyal player: {names}"),
    Stance.SAW_SUCCESS: N_("saw a Success: {names}"),
    Stance.SAW_FAIL: N_("saw a Fail: {names}"),
    Stance.SAW_REVERSE: N_("saw a Reverse: {names}"),
}
_SPOKEN: Final = {
    Stance.SUSPECT: N_("I suspect {name}."),
    Stance.TRUST: N_("I trust {name}."),
    Stance.SAW_SPY: N_("I saw that {name} is a spy."),
    Stance.SAW_LOYAL: N_("I saw that {name} is loyal."),
    Stance.SAW_SUCCESS: N_("I saw the card of {name}: Success."),
    Stance.SAW_FAIL: N_("I saw the card of {name}: Fail."),
    Stance.SAW_REVERSE: N_("I saw the card of {name}: Reverse."),
}
CARD_OFFERS: Final = {
    Stance.SAW_SUCCESS: N_("I saw a Success"),
    Stance.SAW_FAIL: N_("I saw a Fail"),
    Stance.SAW_REVERSE: N_("I saw a Reverse"),
}
VERDICTS: Final = {
    Verdict.TRUE: N_("True"),
    Verdict.UNTRUE: N_("Untrue"),
    Verdict.AS_SHOWN: N_("Honest, though the sight misleads"),
    Verdict.EITHER: N_("Said as sides were changing"),
}

_SAID_BY: Final = {
    Stance.SAW_SPY: N_("Declared a spy by: {names}."),
    Stance.SAW_FAIL: N_("Said to have played Fail by: {names}."),
    Stance.SUSPECT: N_("Suspected by: {names}."),
    Stance.SAW_LOYAL: N_("Declared loyal by: {names}."),
    Stance.TRUST: N_("Trusted by: {names}."),
}


class Standing(NamedTuple):
    """What the table says of a seat. `voices` are those of the larger camp."""

    accused: bool
    voices: int
    text: str


def standing(words: Words, board: Board, seat: int) -> Standing | None:
    said = [
        each
        for each in claims(board).sides.values()
        if each.about == seat and (each.seat != seat or each.stance.accuses)
    ]
    parts = [words.gettext("Has confessed.") for each in said if each.seat == seat]
    for stance, text in _SAID_BY.items():
        if by := [board.players[s.seat] for s in said if s.stance is stance and s.seat != seat]:
            parts.append(words.gettext(text, names=", ".join(by)))
    doubters = {e.seat for e in standing_remarks(board, Kind.AMONG) if seat in e.seats}
    if doubters := doubters - {each.seat for each in said}:
        by = [board.players[each] for each in sorted(doubters)]
        parts.append(words.gettext("Named among possible spies by: {names}.", names=", ".join(by)))
    against = sum(each.stance.accuses for each in said)
    voices = max(against, len(said) - against)
    return Standing(against == voices, voices, " ".join(parts)) if parts else None


def spoken(words: Words, players: Sequence[str], speaker: int, about: int, stance: Stance) -> str:
    """A statement that was made with a tap, in its speaker's voice."""
    if about != speaker or stance.card:
        return words.gettext(_SPOKEN[stance], name=players[about])
    return words.gettext("I am a spy.") if stance.accuses else words.gettext("I am loyal.")


def stances(
    words: Words,
    players: Sequence[str],
    speaker: int,
    said: Iterable[tuple[int, Stance]],
    remarks: Iterable[Remark] = (),
) -> str:
    """A speaker's statements and remarks in short, to follow their name or their line."""
    parts: list[str] = []
    names: dict[Stance, list[str]] = {}
    for about, stance in said:
        if about != speaker or stance.card:
            names.setdefault(stance, []).append(players[about])
        elif stance.accuses:
            parts.append(words.gettext("confesses to spying"))
        else:
            parts.append(words.gettext("claims to be loyal"))
    parts += [words.gettext(STANCES[each], names=", ".join(names[each])) for each in names]
    return "; ".join([*parts, *(in_short(words, players, each) for each in remarks)])


def worded(words: Words, players: Sequence[str], phrase: Phrase) -> str:
    """Plain text. A stored phrase whose code is no longer known reads as an ellipsis."""
    takes = TOPICS.get(FORMER_TOPICS.get(phrase.code, phrase.code), ())
    plain = GROUNDS.get(phrase.code) or EXPLANATIONS.get(phrase.code)
    text = takes[phrase.take] if phrase.take < len(takes) else plain
    if text is None:
        return "…"
    names = [players[seat] for seat in phrase.seats]
    said = words.gettext(
        text,
        names=words.listed(names),
        roles=words.listed(role_name(words, role) for role in dict.fromkeys(phrase.roles)),
        **dict(zip(("name", "other"), names, strict=False)),
        **dict(zip("abc", phrase.numbers, strict=False)),
    )
    return f"{said} {worded(words, players, phrase.because)}" if phrase.because else said
