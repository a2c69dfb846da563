"""Inviting friends through a tunnel."""

from typing import Final, NamedTuple

from resistance.wording.language import N_, Words


class WayText(NamedTuple):
    name: str
    about: str
    readers: str


_SERVICE: Final = N_(
    "A free public service, with nothing to install. Its link changes now and then."
)
_SERVICE_READS: Final = N_(
    "Whoever runs this service could read all that your friends send and see, roles included."
)
WAYS: Final = {
    "tailscale": WayText(
        N_("Tailscale Funnel"),
        N_("Needs a free account. Its link lasts, so it suits a club."),
        N_("Tailscale carries the traffic and sees who connects, but cannot read it."),
    ),
    "cloudflared": WayText(
        N_("Cloudflare Tunnel"),
        N_("Needs no account. Its link is new each time."),
        N_(
            "Cloudflare could read all that your friends send and see, roles included. Its terms "
            "offer this for testing only, and it allows 200 requests at a time."
        ),
    ),
    "localhost.run": WayText(N_("The service localhost.run"), _SERVICE, _SERVICE_READS),
    "serveo.net": WayText(N_("The service serveo.net"), _SERVICE, _SERVICE_READS),
    "ssh": WayText(
        N_("A server of my own"),
        N_("Needs a login by SSH key, and a proxy with HTTPS there."),
        N_("Whoever runs that server could read all that your friends send and see."),
    ),
}
_STAGES: Final = {
    "closed": N_("Only people on this network can join."),
    "opening": N_("Opening the link for friends far away. This can take a minute."),
    "open": N_("Friends anywhere can join by this link:"),
    "reopening": N_("Friends far away are cut off. Their link is being opened again."),
    "failed": N_("The link for friends far away could not be opened."),
}
HOW_TO_HOST: Final = N_(
    "For a phone each, download Resistance to a computer and double-click Play there."
)


def tunnel_stage(words: Words, name: str, moved: bool = False) -> str:
    if moved and name == "open":
        return words.gettext("The link for friends far away has changed. Send them this one:")
    return words.gettext(_STAGES[name])
