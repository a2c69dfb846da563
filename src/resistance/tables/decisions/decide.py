"""From a command to the events that it causes. No events means that there is nothing to do."""

from collections.abc import Callable
from typing import Any, Final

from resistance.tables import commands as c
from resistance.tables.decisions import (
    abandoning,
    chat,
    handover,
    hands,
    lobby,
    passing,
    playing,
    reuniting,
    seating,
    splitting,
)
from resistance.tables.decisions.situation import Situation
from resistance.tables.events import TableEvent
from resistance.tables.state import Person

_DECIDERS: Final[dict[type, Callable[[Situation, Person, Any], list[TableEvent]]]] = {
    **dict.fromkeys(c.MoveCommand.__subclasses__(), playing.move),
    c.ShowDraft: playing.show_draft,
    c.ShowHands: hands.show_hands,
    c.SetToPass: passing.set_to_pass,
    c.HandToBot: playing.hand_to_bot,
    c.TakeBack: playing.take_back,
    c.Nudge: playing.nudge,
    c.Pause: playing.pause,
    c.Abandon: abandoning.abandon,
    c.AddBot: lobby.add_bot,
    c.Start: lobby.start,
    c.Rematch: lobby.rematch,
    c.LetIn: lobby.let_in,
    c.Split: splitting.split,
    c.Reunite: reuniting.reunite,
    c.SetFace: seating.set_face,
    c.Rename: seating.rename,
    c.Watch: seating.watch,
    c.Leave: seating.leave,
    c.Remove: seating.remove,
    c.Configure: lobby.configure,
    c.Arrange: lobby.arrange,
    c.MakeHost: lobby.make_host,
    c.Say: chat.say,
    c.Ask: chat.ask,
    c.State: chat.state,
    c.Remark: chat.remark,
    c.Retract: chat.retract,
    c.Typing: chat.typing,
    c.AnswerClaim: handover.answer_claim,
}


def decide(situation: Situation, actor: Person, command: c.Command) -> list[TableEvent]:
    return _DECIDERS[type(command)](situation, actor, command)
