"""The one scoring formula, and the presets that fill in its numbers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ohhell_core import limits
from ohhell_core.errors import ScoreError
from ohhell_core.points import MINUS, show
from ohhell_core.text import within

Curve = Literal["linear", "square", "triangle"]
CURVES: tuple[Curve, ...] = ("linear", "square", "triangle")


def _check(*numbers: int) -> None:
    for number in numbers:
        within(number, -limits.SCORING_NUMBER, limits.SCORING_NUMBER, "A scoring number")


def _arithmetic(*terms: tuple[int, str]) -> str:
    """`(10, ""), (2, "bid")` as `10 + 2 × bid`."""
    text = ""
    for number, unit in terms:
        if not number:
            continue
        size = unit if unit and abs(number) == 1 else f"{abs(number)} × {unit}".removesuffix(" × ")
        if text:
            text += f" {'+' if number > 0 else MINUS} {size}"
        else:
            text = size if number > 0 else MINUS + size
    return text or show(0)


@dataclass(frozen=True, kw_only=True)
class Miss:
    """A missed bid: `kept_per_trick × tricks − flat − per_trick_off × curve(tricks off)`."""

    kept_per_trick: int = 0
    flat: int = 0
    per_trick_off: int = 0
    curve: Curve = "linear"

    def __post_init__(self) -> None:
        _check(self.kept_per_trick, self.flat, self.per_trick_off)
        if self.curve not in CURVES:
            raise ScoreError("The cost of a miss grows evenly, by squares or by triangles.")

    def score(self, tricks: int, off: int) -> int:
        if self.curve == "square":
            off *= off
        elif self.curve == "triangle":
            off = off * (off + 1) // 2
        return self.kept_per_trick * tricks - self.flat - self.per_trick_off * off

    def describe(self) -> str:
        off = {
            "linear": "tricks off",
            "square": "(tricks off)²",
            "triangle": "(1 + 2 + … + tricks off)",
        }[self.curve]
        return _arithmetic(
            (self.kept_per_trick, "tricks won"), (-self.flat, ""), (-self.per_trick_off, off)
        )


_KEEP_TRICKS = Miss(kept_per_trick=1)


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """What a hand is worth. The defaults are the standard game."""

    bonus: int = 10
    per_trick: int = 1
    squared: bool = False
    zero_bonus: int = 10
    zero_per_card: int = 0
    over: Miss = _KEEP_TRICKS
    under: Miss = _KEEP_TRICKS

    def __post_init__(self) -> None:
        _check(self.bonus, self.per_trick, self.zero_bonus, self.zero_per_card)

    @staticmethod
    def preset(id: str) -> "Scoring":
        """The preset with this id, such as `"doubles"`."""
        if id not in PRESETS:
            raise ScoreError(f"There is no scoring called {id}. Choose from {', '.join(PRESETS)}.")
        return PRESETS[id].scoring

    def score(self, bid: int, tricks: int, cards: int) -> int:
        if tricks != bid:
            return (self.over if tricks > bid else self.under).score(tricks, abs(tricks - bid))
        if bid == 0:
            return self.zero_bonus + self.zero_per_card * cards
        return self.bonus + self.per_trick * (bid * bid if self.squared else bid)


class Preset(NamedTuple):
    name: str
    scoring: Scoring


def _preset(
    name: str,
    bonus: int,
    per_trick: int,
    miss: Miss,
    *,
    zero: tuple[int, int] | None = None,
    under: Miss | None = None,
    squared: bool = False,
) -> Preset:
    zero_bonus, zero_per_card = zero or (bonus, 0)
    return Preset(
        name,
        Scoring(
            bonus=bonus,
            per_trick=per_trick,
            squared=squared,
            zero_bonus=zero_bonus,
            zero_per_card=zero_per_card,
            over=miss,
            under=under or miss,
        ),
    )


PRESETS = {
    "standard": _preset("Standard", 10, 1, _KEEP_TRICKS),
    "blackout": _preset("Blackout, Blob", 10, 1, Miss()),
    "five-bonus": _preset("Five bonus", 5, 1, _KEEP_TRICKS),
    "plump": _preset("Plump", 10, 1, Miss(), zero=(5, 0)),
    "zero-by-cards": _preset("Harder zeros pay more", 10, 1, _KEEP_TRICKS, zero=(5, 1)),
    "set-penalty": _preset("Going set", 10, 1, _KEEP_TRICKS, under=Miss(flat=10)),
    "romanian": _preset("Romanian Whist", 5, 1, Miss(per_trick_off=1)),
    "doubles": _preset("Rikiki, Boerenbridge", 10, 2, Miss(per_trick_off=2)),
    "triples": _preset("La Podrida", 10, 3, Miss(per_trick_off=3)),
    "kachuful": _preset("Kachuful, Judgement", 0, 10, Miss(), zero=(10, 0)),
    "wizard": _preset("Wizard", 20, 10, Miss(per_trick_off=10)),
    "squares": _preset("German Bridge", 10, 1, Miss(per_trick_off=1, curve="square"), squared=True),
    "squares-triangles": _preset(
        "Squares and triangles", 10, 1, Miss(per_trick_off=5, curve="triangle"), squared=True
    ),
}
CUSTOM = "custom"


def preset_id(scoring: Scoring) -> str:
    """The id of the preset with these numbers, or `CUSTOM`."""
    return next((id for id, preset in PRESETS.items() if preset.scoring == scoring), CUSTOM)


def scoring_name(scoring: Scoring) -> str:
    id = preset_id(scoring)
    return "Custom" if id == CUSTOM else PRESETS[id].name


def made_arithmetic(scoring: Scoring) -> str:
    """What a made bid scores, such as `10 + bid, zero 5`."""
    made = _arithmetic(
        (scoring.bonus, ""), (scoring.per_trick, "bid²" if scoring.squared else "bid")
    )
    if (scoring.zero_bonus, scoring.zero_per_card) == (scoring.bonus, 0):
        return made
    return f"{made}, zero {_arithmetic((scoring.zero_bonus, ''), (scoring.zero_per_card, 'cards'))}"


def missed_arithmetic(scoring: Scoring) -> str:
    """What a missed bid scores, such as `−2 × tricks off`."""
    over, under = scoring.over.describe(), scoring.under.describe()
    return over if over == under else f"{over} if too many, {under} if too few"


def arithmetic(scoring: Scoring) -> str:
    return f"made: {made_arithmetic(scoring)}; missed: {missed_arithmetic(scoring)}"
