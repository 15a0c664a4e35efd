"""Scorekeeping for Oh Hell and any other game, on the standard library alone.

The names below, as far as docs/api.md describes them, are the public API. Submodules are not.
"""

from ohhell_core.errors import HookError, NewerFormatError, ReadError, ScoreError
from ohhell_core.formats.games import read_game, write_game
from ohhell_core.house_rules import HouseRules
from ohhell_core.oh_hell import OhHell
from ohhell_core.quick_score import QuickRules, QuickScore
from ohhell_core.scoring import Miss, Scoring

__all__ = [
    "HookError",
    "HouseRules",
    "Miss",
    "NewerFormatError",
    "OhHell",
    "QuickRules",
    "QuickScore",
    "ReadError",
    "ScoreError",
    "Scoring",
    "read_game",
    "write_game",
]
