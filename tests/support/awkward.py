"""Seeded games with every interruption and the names that trip spreadsheets, and damaged copies."""

from contextlib import suppress
from random import Random

from ohhell_core import ScoreError
from tests.support.moves import MOVES, NEW

TEXTS = (
    *("=1+1", "'x", "'=1", "''", "+44", "-", "@me", "a;=b", "a;'=b", "007", "1/2", "TRUE", "(3)"),
    *("Total", "Bid", "Tricks", "Player", "Round", "Note", "Hand", "Bonus", "Max", "x", "sat out"),
    *("About this game", "Ann.", "Anna", 'Jo "Ace", Jr', "1;2;3;4;5;6;7;8", "a|b", "# one", "１２"),
    *("'Total", "Zoë", "李雷", "👩‍👩‍👧", "yes", "none", "Game", "```"),
)


def awkward_game(kind, seed):
    rng, moves = Random(seed), MOVES[kind]
    game = NEW[kind](rng)
    for name in rng.choices([*moves, *["entry"] * 25, "reopen"], k=rng.randint(0, 120)):
        with suppress(ScoreError):
            game = moves[name](game, rng)
    for player in game.players:
        with suppress(ScoreError):
            game = game.rename(player.id, rng.choice(TEXTS))
    if rng.random() < 0.3:
        game = game.adjust(rng.choice(game.players).id, rng.choice((5, -5)), rng.choice(TEXTS))
    return game.with_note(rng.choice(("", *TEXTS)))


def damaged(data, rng, scraps):
    """`data` with a few runs cut out, repeated or replaced by one of `scraps`."""
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(data))
        end = start + rng.choice((0, 1, 1, 1, 2, 5, 40, len(data)))
        data = data[:start] + rng.choice((*scraps, data[start:end] * 2)) + data[end:]
    return data
