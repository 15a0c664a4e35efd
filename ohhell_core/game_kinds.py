"""The kinds of game, and where each keeps what shared code needs of it.

What a game can say of itself (its ledger, its `wording`) is on its class.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from ohhell_core.oh_hell import record as oh_hell_record
from ohhell_core.oh_hell.game import OhHell
from ohhell_core.quick_score import record as quick_score_record
from ohhell_core.quick_score.game import QuickScore
from ohhell_core.scorecard.cursor import Cursor
from ohhell_core.scorecard.game import Game

if TYPE_CHECKING:
    from ohhell_core.scorecard.facts import Fact, SameAs
    from ohhell_core.spreadsheets.layout import SheetLayout


class RecordLayout(Protocol):
    """A module that stores one kind of game, and is given games and cursors of that kind."""

    def write(self, game: Any) -> dict[str, object]: ...

    def read(self, data: dict[str, object], shared: dict[str, Any]) -> Game: ...

    def abridged(self, text: str, near: Any) -> tuple[str, object]:
        """The text less some of what it shares with the game `near`, and that part as read."""

    def write_cursor(self, cursor: Any) -> dict[str, object]: ...

    def read_cursor(self, data: dict[str, object], game: Any) -> Cursor: ...


class GameKind(NamedTuple):
    record: RecordLayout
    # These import what they need, since a launch neither compares copies nor reads a sheet.
    facts: Callable[[Any, "SameAs"], Iterator["Fact"]]
    sheet: Callable[[], "SheetLayout[Any]"]


def _oh_hell_facts(game: OhHell, same_as: "SameAs") -> Iterator["Fact"]:
    from ohhell_core.oh_hell.facts import facts

    return facts(game, same_as)


def _quick_score_facts(game: QuickScore, same_as: "SameAs") -> Iterator["Fact"]:
    from ohhell_core.quick_score.facts import facts

    return facts(game, same_as)


def _oh_hell_sheet() -> "SheetLayout[OhHell]":
    from ohhell_core.oh_hell.sheet_layout import LAYOUT

    return LAYOUT


def _quick_score_sheet() -> "SheetLayout[QuickScore]":
    from ohhell_core.quick_score.sheet_layout import LAYOUT

    return LAYOUT


KINDS = {
    OhHell.kind: GameKind(oh_hell_record, _oh_hell_facts, _oh_hell_sheet),
    QuickScore.kind: GameKind(quick_score_record, _quick_score_facts, _quick_score_sheet),
}
