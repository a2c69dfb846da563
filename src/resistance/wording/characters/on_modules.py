"""What bots say of the cards that they saw, and of checks that may mislead."""

from typing import Final

from resistance.wording.language import N_

LINES: Final = {
    "saw_fail": (
        N_("I saw the card that {name} played: Fail."),
        N_("{name} played Fail. I saw it with my own eyes."),
        N_("Oh dear. I looked, and {name} played Fail!"),
        N_("Caught red-handed, {name}! That was a Fail!"),
        N_("{name} dropped a Fail card. Clumsy, or what?"),
        N_("One observation, one Fail card: {name}."),
    ),
    "saw_success": (
        N_("I saw the card that {name} played: Success."),
        N_("{name} played Success. This time, anyway."),
        N_("I hardly dared look, but {name} played Success."),
        N_("{name} played Success. Look elsewhere!"),
        N_("Nothing juicy: {name} played Success."),
        N_("{name} played Success, though a spy can do that too."),
    ),
    "saw_reverse": (
        N_("I saw the card that {name} played: Reverse."),
        N_("{name} played Reverse. Now we know one reverser."),
        N_("{name} played Reverse, and my head is spinning."),
        N_("A Reverse from {name}! Explain yourself!"),
        N_("{name} likes things upside down: Reverse."),
        N_("{name} played Reverse. The question is for which side."),
    ),
    "saw_fail_changed": (
        N_("I saw a Fail, but after the swap. So {name} played Success."),
        N_("A Fail, once it was swapped. {name} played Success."),
        N_("A Fail! Oh, but it was swapped, so {name} played Success."),
        N_("That Fail came from the swap! {name} played Success!"),
        N_("{name} ordered a Success, and the swap delivered a Fail."),
        N_("Fail after the swap implies Success before it: {name}."),
    ),
    "saw_success_changed": (
        N_("I saw a Success, but after the swap. So {name} played Fail."),
        N_("A Success, once it was swapped. {name} played Fail."),
        N_("A Success! Oh no, it was swapped, so {name} played Fail."),
        N_("That Success came from the swap! {name} played Fail!"),
        N_("{name} ordered a Fail, and the swap delivered a Success."),
        N_("Success after the swap implies Fail before it: {name}."),
    ),
    "saw_spy_maybe": (
        N_("My check shows {name} as a spy, though it can mislead."),
        N_("{name} shows as a spy. Checks can lie, but I'd stay clear."),
        N_("{name} shows as a spy! Unless the check is wrong. Oh no."),
        N_("{name} shows as a spy, and that's enough for me!"),
        N_("{name} looks like a spy. Looks can deceive, sadly."),
        N_("The check reads spy for {name}. Evidence, not proof."),
    ),
    "saw_loyal_maybe": (
        N_("My check shows {name} as loyal, though it can mislead."),
        N_("{name} shows as loyal. I've been fooled before."),
        N_("{name} shows as loyal. Please let it be true."),
        N_("{name} shows as loyal, so back off for now!"),
        N_("{name} looks loyal. So does a good disguise."),
        N_("The check reads loyal for {name}. Evidence, not proof."),
    ),
    "reversed": (
        N_("So there was a reverser on that team."),
        N_("A Reverse. Remember who was on that team."),
        N_("A Reverse? Now I don't know which way is up."),
        N_("Who played that Reverse? Speak up!"),
        N_("A plot twist! I love those."),
        N_("That places a reverser within this team."),
    ),
}
