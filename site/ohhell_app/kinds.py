"""Where the shared game screens find what differs between Oh Hell and Quick Score."""

from typing import Protocol, cast

from htpy import Node

from ohhell_app.actions import screen_module
from ohhell_app.model import Model
from ohhell_core.game import Game

_TABLES = {"oh-hell": "oh_hell_table", "quick-score": "quick_table"}


class Table(Protocol):
    """A module of `screens` that runs one kind of game."""

    def view(self, model: Model) -> Node:
        """The screen of a game in play."""

    def editor(self, model: Model) -> Node:
        """The screen for a correction that is under way, or `None`."""

    def open_cell(self, model: Model, position: int, player: int) -> Model:
        """A cell of the sheet was tapped. `player` is 0 for the row's own label."""

    def menu(self, model: Model) -> Node:
        """This kind's own entries in the game menu."""

    def player_menu(self, model: Model, player: int) -> Node:
        """This kind's own entries in one player's menu."""

    def ending(self, model: Model) -> Node:
        """What Game complete says or offers beneath the winner."""

    def final_standings(self, model: Model) -> Node: ...


def table_for(game: Game) -> Table:
    return cast("Table", screen_module(_TABLES[game.kind]))
