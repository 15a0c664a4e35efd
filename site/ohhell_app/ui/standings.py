"""The standings, for either kind of game."""

from collections.abc import Callable

import htpy as h

from ohhell_app.ui.parts import name
from ohhell_core.game import Game
from ohhell_core.points import show
from ohhell_core.standings import Standing

Part = Callable[[Standing], h.Node]


def standings_table(game: Game, *, middle: Part | None = None, label: str = "Standings") -> h.Node:
    """`middle` fills a cell between the name and the total."""
    places = [each.place for each in game.standings]
    started = any(game.totals.values()) or game.played > 0

    def row(each: Standing) -> h.Node:
        joint = places.count(each.place) > 1
        place = f"{each.place}=" if joint else str(each.place)
        return h.tr(
            class_={"first": started and each.place == 1, "left": each.player.left}, data_row=True
        )[
            h.td(".place")[place if started else "–"],
            h.th(scope="row")[name(each.player.name)],
            h.td(".middle")[(middle and middle(each)) or (each.player.left and h.small["left"])],
            h.td(".total")[show(each.total)],
        ]

    return h.table(".standings", aria_label=label)[h.tbody[map(row, game.standings)]]
