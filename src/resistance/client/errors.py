"""What can go wrong between a seat and its table."""

from resistance.game import ResistanceError


class ClientError(ResistanceError):
    """The link is no table's, or what answers there is no server of ours."""


class Unreachable(ClientError):
    """No answer came. The request may or may not have arrived, and a later try may work."""


class Refused(ClientError):
    """The server said no. `reason` is its code, and the `message` is in the reader's language."""

    @property
    def reason(self) -> str:
        return str(self.params["reason"])

    @property
    def seat_is_gone(self) -> bool:
        return self.reason in ("unknown_token", "no_such_table")
