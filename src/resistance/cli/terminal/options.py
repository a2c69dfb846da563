"""The flags that `play` and `sit` share. It imports nothing heavy."""

from typing import Annotated, Final

import typer

BOT_SPECS: Final = "a built-in name, file.py:Class, an entry point or a command line"
TIME_LIMIT: Final = 10.0
DELAY: Final = 0.8

TimeLimitOption = Annotated[
    float,
    typer.Option(min=0, max=3600, metavar="SECONDS", help="For a move of your bot. 0: no limit."),
]
DelayOption = Annotated[
    float | None,
    typer.Option(
        "--bot-delay",
        envvar="RESISTANCE_BOT_DELAY",
        min=0,
        max=3600,
        metavar="SECONDS",
        help=f"How long bots take to move. Default: {DELAY}.",
    ),
]
