"""The set-ups, presets and options, each named and explained in a sentence."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from resistance.game import Role, Rules, setups
from resistance.game.roles import REVERSERS, ROLES, SPECIAL_ROLES, special_among
from resistance.game.rules import OPTIONS, SWITCHES
from resistance.wording.language import N_, Words, aliased
from resistance.wording.modules import MODULE_TEXTS, texts_in_play
from resistance.wording.roles import role_does, role_name, roles_in_play


class OptionText(NamedTuple):
    name: str
    when_on: str
    when_off: str = ""


class PresetText(NamedTuple):
    name: str
    summary: str


PRESET_TEXTS: Final = {
    "basic": PresetText(
        N_("Basic rules"), N_("A tie approves, anyone may sabotage, and one Fail always fails.")
    ),
    "published": PresetText(
        N_("Boxed rules"),
        N_(
            "As in the boxed game: a tie rejects, only spies sabotage, and with 7 or more players "
            "it takes two Fails to fail mission 4."
        ),
    ),
}

# For each of `setups.named`.
SETUP_TEXTS: Final = {
    "first": PresetText(N_("First game"), N_("Basic rules, no special roles.")),
    "boxed": PresetText(N_("Boxed rules"), N_("A tie rejects, only spies sabotage.")),
    "roles": PresetText(N_("With roles"), N_("Special roles to suit the table's size.")),
    "avalon": PresetText(N_("As in Avalon"), N_("Merlin, Percival, Morgana, Assassin.")),
    "plot": PresetText(N_("With plot cards"), N_("Leaders hand out powers.")),
    "excalibur": PresetText(N_("Excalibur"), N_("Merlin, the sword and two Lancelots.")),
}

OPTION_TEXTS: Final = {
    "tie_approves": OptionText(
        N_("A tie approves"),
        N_("A majority approves a team, and so does a tie."),
        N_("A majority approves a team, and a tie rejects it."),
    ),
    "anyone_may_sabotage": OptionText(
        N_("Anyone may sabotage"),
        N_("A Fail card counts even when a member of the resistance plays it."),
        N_("Only spies can sabotage: a Fail card from the resistance counts as Success."),
    ),
    "two_fails_on_mission_four": OptionText(
        N_("Two Fails on mission 4"),
        N_("With 7 or more players, mission 4 fails only on two Fail cards."),
        N_("One Fail card is enough to fail any mission."),
    ),
    "leader_keeps_role": OptionText(
        N_("The leader stays"),
        N_("The lead passes only when a team is rejected, not after a mission."),
        N_("The lead passes to the next seat after every rejection and every mission."),
    ),
    "targeting": OptionText(
        N_("Targeted attacks"),
        N_("The leader also picks the mission; mission 5 opens after two successes."),
        N_("The missions are played in order, from 1 to 5."),
    ),
    "isolated_spies": OptionText(
        N_("Isolated spies"),
        N_("The spies do not learn who the other spies are."),
        N_("The spies know each other from the start."),
    ),
    **{
        name: OptionText(text.name, text.rule)
        for name, text in MODULE_TEXTS.items()
        if name in SWITCHES
    },
}


_CLASSIC: Final = SPECIAL_ROLES[: SPECIAL_ROLES.index(Role.BLIND_SPY) + 1]
_TURNING: Final = tuple(role for role in Role if role in REVERSERS or ROLES[role].partner)


def _offers(roles: Iterable[Role]) -> tuple[tuple[Role, ...], ...]:
    """Partners are one choice."""
    pairs = (special_among({role, ROLES[role].partner or role}) for role in roles)
    return tuple(dict.fromkeys(pairs))


# Every special role, under a heading, as it is offered.
ROLE_GROUPS: Final = {
    aliased(N_("The commander's circle"), N_("Merlin's circle")): _offers(_CLASSIC),
    N_("Turns and turncoats"): _offers(_TURNING),
    N_("Odd characters"): _offers(r for r in SPECIAL_ROLES if r not in _CLASSIC + _TURNING),
}


def offer_text(words: Words, roles: tuple[Role, ...]) -> OptionText:
    """One role speaks for itself, and partners go by the module that they bring."""
    if len(roles) == 1:
        return OptionText(role_name(words, roles[0]), role_does(words, roles[0]))
    (text,) = texts_in_play(Rules(special_roles=roles))
    return OptionText(words.gettext(text.name), words.gettext(text.rule))


def rules_in_force(words: Words, rules: Rules) -> list[str]:
    """A sentence for every option, whichever way it is set, each module, the roles and the shot."""
    options = [(OPTION_TEXTS[option], getattr(rules, option)) for option in OPTIONS]
    lines = [words.gettext(text.when_on if on else text.when_off) for text, on in options]
    for module in texts_in_play(rules):
        rule = words.gettext(module.rule, commander=role_name(words, Role.COMMANDER))
        name = words.gettext(module.name)
        lines.append(f"{name}: {rule}")
    if special := roles_in_play(words, rules):
        lines.append(words.gettext("Special roles: {roles}", roles=", ".join(special)))
    return [*lines, shot_holder(words, rules)] if rules.has_shot else lines


def shot_holder(words: Words, rules: Rules) -> str:
    if rules.assassin_role is None:
        return words.gettext("A plain spy holds the shot, or any spy if none is plain.")
    holder = role_name(words, rules.assassin_role, assassin=True)
    return words.gettext("The shot belongs to: {role}", role=holder)


def overruled(words: Words, before: setups.Setup, after: setups.Setup, players: int) -> str:
    """What a named set-up changes of the choices that were made by hand; empty if nothing."""
    old, new = before.rules, after.rules
    name = setups.name_of(old, players)
    by_hand = [each for each in SWITCHES if each in old.to_dict()]
    changed = [
        words.gettext(OPTION_TEXTS[each].name)
        for each in by_hand
        if getattr(old, each) != getattr(new, each)
    ]
    if name is None:
        gone = [role for role in old.special_roles if role not in new.special_roles]
        changed += [role_name(words, role) for role in gone]
    if old.assassin_role != new.assassin_role:
        changed.append(words.gettext("Who holds the shot"))
    came_with_names = name is not None and setups.named(players)[name].avalon_names
    if after.avalon_names != before.avalon_names != came_with_names:
        changed.append(words.gettext("Avalon's names"))
    said = words.gettext("This changes what you had set: {choices}", choices=", ".join(changed))
    return said if changed else ""


def options_on(words: Words, rules: Rules) -> list[str]:
    """The short names of the options that are on."""
    return [words.gettext(OPTION_TEXTS[each].name) for each in SWITCHES if getattr(rules, each)]
