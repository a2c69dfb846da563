"""What talking, and keeping their word, does to games among experts: python -m benchmarks.talk"""

import sys
from random import Random

from resistance import Deal, ExpertBot, Game, Rules, Side
from resistance.bots import talk
from resistance.bots.phrase import Phrase
from resistance.bots.speech.cues import after_step, queued
from resistance.bots.speech.secrets import true_to_its_word


def play(players: int, rules: Rules, seed: int, *, talking: bool) -> tuple[Game, int]:
    dice, seats = Random(seed), range(players)
    game = Game.start([f"Bot {seat}" for seat in seats], Deal.draw(players, dice, rules), rules)
    bot = ExpertBot(dice)
    said: list[Phrase] = []
    while game.waiting_for:
        opened = game
        for seat in opened.waiting_for:
            view = opened.view(seat)
            game = game.play(
                seat, true_to_its_word(view, bot.decide) if talking else bot.decide(view)
            )
        cues = queued((), after_step(opened.board, game.board, seats)) if talking else ()
        while cues:
            speech = talk.speak(game.view(cues[0].seat), cues[0], said, dice)
            game, cues = talk.after(speech, game, cues, seats)
            said += [speech.phrase] if speech else []
    return game, len(said)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 300
    rules = Rules.from_dict({"preset": "published"})
    for players in 5, 7:
        for talking in False, True:
            played = [play(players, rules, seed, talking=talking) for seed in range(games)]
            wins = sum(
                g.outcome is not None and g.outcome.winner is Side.RESISTANCE for g, _ in played
            )
            proposals = sum(len(game.board.proposals) for game, _ in played)
            print(
                f"{players} players, {'talking' if talking else 'silent '}: the resistance wins "
                f"{wins / games:.0%}, {proposals / games:.1f} proposals and "
                f"{sum(lines for _, lines in played) / games:.0f} lines a game",
                flush=True,
            )
