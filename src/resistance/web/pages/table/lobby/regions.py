"""What a table shows between its games."""

from resistance.bots import DEFAULT_BOT, LEVELS
from resistance.tables.decisions.splitting import LEAST_TO_SPLIT
from resistance.web.live.scene import Inputs, Scene
from resistance.web.origins import is_local
from resistance.web.site import host_name


def qr(scene: Scene) -> Inputs | None:
    if scene.game or scene.site.alone:
        return None
    settings = scene.table.settings
    origin = scene.site.share_origin(scene.connection, settings.address)
    return {"code": scene.code, "origin": origin, "locked": settings.locked}


def invite(scene: Scene) -> Inputs | None:
    if (shown := qr(scene)) is None:
        return None
    site = scene.site
    at_home = not site.public_origin(scene.connection)
    addresses = site.addresses() if at_home else ()
    cut_off = at_home and not (addresses or site.far_origin)
    return shown | {
        "unreachable": cut_off and is_local(host_name(scene.connection)),
        "addresses": addresses if scene.hosting else (),
        "at_home": at_home,
        "far": site.tunnel_status if site.far_origin not in (None, shown["origin"]) else None,
        "may_invite": site.may_invite(scene.connection),
        "call_link": scene.table.settings.call_link,
        "me": scene.me if scene.hosting else None,
        "screen": scene.screen,
    }


def roster(scene: Scene) -> Inputs | None:
    if scene.game:
        return None
    table, mine = scene.table, scene.view.mine
    return {"players": table.players, "host": table.host, "mine": mine, "hosting": scene.hosting}


def guests(scene: Scene) -> Inputs | None:
    if (shown := roster(scene)) is None:
        return None
    table = scene.table
    return shown | {
        "onlookers": table.onlookers,
        "code": scene.code,
        "in_club": table.in_club,
        "alone": scene.site.alone,
        "screen": scene.screen,
        "levels": LEVELS,
        "default_level": DEFAULT_BOT,
        "game_id": None if scene.screen else table.game_id,
        "last_outcome": table.last_outcome,
        "show_of_hands": table.settings.show_of_hands,
        "other_table": table.other_table,
        "split": offer_to_split(scene, with_queue=False),
        "reunite": {"turn": table.turn} if scene.hosting and table.can_reunite else None,
    }


def offer_to_split(scene: Scene, *, with_queue: bool) -> Inputs | None:
    """It stands under the thumb only while someone has no seat."""
    table = scene.table
    wanting = sum(not (each.bot or each.watching) for each in table.players + table.onlookers)
    may_split = scene.hosting and not scene.site.alone
    if may_split and wanting >= LEAST_TO_SPLIT and with_queue == (wanting > len(table.players)):
        return {"turn": table.turn, "rated": table.in_club}
    return None


def faces(scene: Scene) -> Inputs | None:
    people = [each for each in scene.table.players if not each.bot]
    return {"worn": {each.face: each for each in people}} if scene.seated else None


def setup(scene: Scene) -> Inputs | None:
    if scene.game or not scene.hosting:
        return None
    table = scene.table
    return {"settings": table.settings, "players": table.players, "me": scene.me}


def in_force(scene: Scene) -> Inputs | None:
    if scene.game:
        return None
    table = scene.table
    leader = [each.name for each in table.players if each.id == table.settings.first_leader]
    return {
        "settings": table.settings,
        "first_leader": leader[0] if leader else None,
        "screen": scene.screen,
    }
