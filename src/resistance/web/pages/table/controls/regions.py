"""The bar, the notices and the dialogs."""

from resistance.game.modules import steps_in_play
from resistance.game.sightings import shown_in_secret
from resistance.web.live.scene import Inputs, Scene, settled
from resistance.web.tunnels.status import Stage


def bar(scene: Scene) -> Inputs | None:
    peekers = scene.seated if scene.running else ()
    return {
        "code": scene.code,
        "mine": scene.view.mine,
        "peekers": peekers,
        "call_link": scene.table.settings.call_link,
        "screen_sounds": scene.table.screen_sounds,
    }


def timer(scene: Scene) -> Inputs | None:
    clock = scene.table.clock
    if clock.deadline is None and not clock.paused:
        return None
    return {"clock": clock, "me": scene.seated[0] if scene.seated else None}


def notices(scene: Scene) -> Inputs | None:
    table, seated = scene.table, scene.seated
    # One at a time, and after one's own answer, since each notice takes room from the table.
    gone = [each for each in table.players if not (each.online or each.stand_in)]
    stuck = gone and seated and not (scene.acting or scene.raising_hands)
    missing = [*filter(scene.awaits, gone)] if stuck else []
    host = table.host
    host_away = seated and not scene.running and host and (host.stand_in or not host.online)
    tunnel = scene.site.tunnel_status
    troubled = tunnel.stage is Stage.REOPENING or (tunnel.moved and tunnel.wanted)
    shown = {
        "tunnel": tunnel if troubled and scene.site.may_invite(scene.connection) else None,
        "claims": scene.view.claims,
        "told": scene.view.told,
        "vote": None if scene.view.abandoning is False else table.abandon_vote,
        "stood_in": [each for each in seated if each.stand_in],
        "missing": missing[:1],
        "away_host": host if host_away and not scene.hosting else None,
    }
    if not any(shown.values()):
        return None
    return shown | {
        "me": seated[0] if seated else None,
        "agreed": scene.view.abandoning,
        "code": scene.code,
        "some_gone": bool(gone),
        "screen": scene.screen,
    }


def menu(scene: Scene) -> Inputs | None:
    table = scene.table
    return {
        "code": scene.code,
        "players": table.players,
        "onlookers": table.onlookers,
        "mine": scene.view.mine,
        "seated": scene.seated,
        "me": scene.me,
        "hosting": scene.hosting,
        "locked": table.settings.locked,
        "call_link": table.settings.call_link,
        "may_invite": scene.site.may_invite(scene.connection),
        "in_club": table.in_club,
        "avalon_names": table.settings.avalon_names,
        "running": scene.running,
        "show_of_hands": table.settings.show_of_hands,
        "any_game": table.game_id is not None or any(each.games for each in table.players),
    }


def whose_role(scene: Scene) -> Inputs | None:
    return {"seated": scene.seated} if scene.running and scene.seated else None


def secrets(scene: Scene) -> Inputs | None:
    """Each event that showed a player here something, its number, and whose side or card."""
    if not (scene.game and scene.running and scene.game.board.events):
        return None
    board, learned = settled(scene.game), []
    for player in scene.seated:
        assert player.seat is not None
        for number, event in enumerate(shown_in_secret(board, player.seat), 1):
            step = steps_in_play(board.rules)[event.kind]
            check, card_of = step.check_in(event), step.card_in(event)
            learned.append((player, event, number, check[1] if check else None, card_of))
    learned.sort(key=lambda each: board.events.index(each[1]))
    shown = {"board": board, "learned": learned, "shared": scene.shared, "round": scene.round}
    return shown if learned else None


def guide(scene: Scene) -> Inputs | None:
    return {"rules": scene.table.settings.rules}
