"""The nine plot cards in words: each one's name and rule, and what it asks."""

from typing import Final

from resistance.wording.language import N_
from resistance.wording.modules.texts import CARD_NAMES, LAST_VOTE, NEXT_VOTE, StepText, TokenText

CARDS: Final = {
    "strong_leader": TokenText(
        N_("Strong Leader"),
        "strong_leader",
        N_("Once, before a proposal: take the lead. It counts as no rejection."),
    ),
    "no_confidence": TokenText(
        N_("No Confidence"),
        "no_confidence",
        N_("Once: overturn an approved team. It counts as a rejection, even the fifth."),
    ),
    "close_eye": TokenText(
        N_("Keeping a Close Eye on You"),
        "close_eye",
        N_("Once, after the cards are played: see one other member's card in secret."),
    ),
    "spotlight": TokenText(
        N_("In the Spotlight"),
        "spotlight",
        N_("Once, before the cards are chosen: name another member, whose card everyone will see."),
    ),
    "opinion_maker": TokenText(
        N_("Opinion Maker"), "opinion_maker", N_("Its holder always votes openly, before the rest.")
    ),
    "take_responsibility": TokenText(
        N_("Take Responsibility"),
        "take_responsibility",
        N_("At once: take one plot card from another player."),
    ),
    "overheard": TokenText(
        N_("Overheard Conversation"),
        "overheard",
        N_("At once: learn the side of one of your neighbours."),
    ),
    "open_up": TokenText(
        N_("Open Up"), "open_up", N_("At once: show your side to a player of your choice.")
    ),
    "establish_confidence": TokenText(
        N_("Establish Confidence"),
        "establish_confidence",
        N_("The leader keeps it, and at once shows their side to a player of their choice."),
    ),
}
NAMES: Final = {kind: card.name for kind, card in CARDS.items()}

_SHOWING: Final = StepText(
    name="",
    status=N_("{actor} is choosing whom to show their side."),
    question=N_("To whom do you show your side?"),
    advice=N_("Only they see it, and they may lie about it."),
    told=N_("{actor} shows their side to {target}"),
    note=N_("{actor} shows their side. Tap to whom."),
)

STEPS: Final = {
    "strong_leader": StepText(
        name=NAMES["strong_leader"],
        status=N_("{actor} may play Strong Leader."),
        question=N_("Take the lead with Strong Leader?"),
        advice=N_("If you pass, you keep the card."),
        told=N_("{actor} plays Strong Leader, and takes the lead."),
        options={"play": N_("Take the lead")},
        column=NEXT_VOTE,
    ),
    "no_confidence": StepText(
        name=NAMES["no_confidence"],
        status=N_("{actor} may overturn this team with No Confidence."),
        question=N_("Overturn this team with No Confidence?"),
        advice=N_("It counts as a rejection. The team: {team}"),
        told=N_("{actor} plays No Confidence: the team is rejected."),
        options={"play": N_("Overturn")},
        column=LAST_VOTE,
    ),
    "close_eye": StepText(
        name=NAMES["close_eye"],
        status=N_("{actor} may look at one card."),
        question=N_("Keep a close eye on someone's card?"),
        advice=N_("Only you see it. If you pass, you keep your card."),
        told=N_("{actor} looks at the card of {target}"),
        note=N_("{actor} may look at one card. Tap whose."),
        seen=N_("Mission {mission}, the card that you saw: {target} – {option}"),
        legend=N_("Card looked at"),
        column=LAST_VOTE,
        options=CARD_NAMES,
    ),
    "spotlight": StepText(
        name=NAMES["spotlight"],
        status=N_("{actor} may put a member in the spotlight."),
        question=N_("Put someone in the spotlight?"),
        advice=N_("Everyone will see the card that they play."),
        told=N_("{actor} turns the spotlight on {target}"),
        note=N_("{actor} may turn the spotlight on a member. Tap whom."),
    ),
    "spotlit": StepText(
        name=NAMES["spotlight"],
        status=N_("{actor} is in the spotlight. Which card is it?"),
        told=N_("In the spotlight, {actor} plays: {option}"),
        column=LAST_VOTE,
        options=CARD_NAMES,
    ),
    "opinion_maker": StepText(
        name=NAMES["opinion_maker"],
        status=N_("Voting openly, before the rest: {actor}"),
        question=N_("You vote first, openly. Send this team?"),
        advice=N_("The team: {team}"),
        told=N_("{actor} votes openly: {option}"),
        note=N_("{actor} votes openly, before the rest. How?"),
        options={"approve": N_("Approve"), "reject": N_("Reject")},
        mark="opinion_maker",
        column=NEXT_VOTE,
    ),
    "which_card": StepText(
        name=NAMES["take_responsibility"],
        status=N_("{actor} is choosing a plot card to take."),
        question=N_("Which plot card do you take?"),
        advice=N_("You must take one from another player."),
        options=NAMES,
    ),
    "take_responsibility": StepText(
        name=NAMES["take_responsibility"],
        status=N_("{actor} is taking a card: {option}"),
        question=N_("From whom do you take “{option}”?"),
        advice=N_("You must take one from another player."),
        told=N_("{actor} takes “{option}” from {target}"),
        note=N_("{actor} takes “{option}”. Tap from whom."),
        options=NAMES,
    ),
    "nothing_to_take": StepText(
        name=NAMES["take_responsibility"],
        status=N_("{actor} has no card to take, so Take Responsibility is discarded."),
        told=N_("{actor} has no card to take, so Take Responsibility is discarded."),
        picture="take_responsibility",
    ),
    "overheard": StepText(
        name=NAMES["overheard"],
        status=N_("{actor} is choosing which neighbour to overhear."),
        question=N_("Which neighbour's side do you want to learn?"),
        advice=N_("Only you see the answer, and you may lie about it."),
        told=N_("{actor} checks the side of {target}"),
        note=N_("{actor} checks a player. Tap whom."),
    ),
    "open_up": _SHOWING._replace(name=NAMES["open_up"]),
    "establish_confidence": _SHOWING._replace(name=NAMES["establish_confidence"]),
}
