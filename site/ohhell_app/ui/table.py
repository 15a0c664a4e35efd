"""The frame of a game in play: its heading, the bar with Undo, and the sheet on a wide screen."""

import htpy as h

from ohhell_app.actions import REPEATS, goes, goes_back, on, opens
from ohhell_app.model import Model
from ohhell_app.routes import game_path
from ohhell_app.ui.parts import button, icon_button, page, screen, top

_ROWS_BESIDE_THE_PAD = 40


def badge(number: object, unit: str) -> h.Node:
    """The little playing card beside the heading."""
    return h.p(".badge")[h.b[str(number)], " ", h.small[unit]]


def game_top(title: h.Node, subtitle: h.Node, start: h.Node, extra: h.Node = None) -> h.Node:
    menu = icon_button("ellipsis", "Menu", opens("game_menu.menu"), id="menu")
    return top(title, subtitle, start=start, end=[extra, menu])


def undo_button(model: Model) -> h.Node:
    return button("Undo", on("game.undo") | REPEATS, id="undo", disabled=not model.undo.past)


def echo(model: Model) -> h.Node:
    """The last entry, and Redo after an Undo."""
    redo = button("Redo", on("game.redo") | REPEATS, class_="quiet", id="redo")
    return h.div("#echo.echo")[h.p[model.echo], bool(model.undo.future) and redo]


def bar(model: Model, primary: h.Node = None, *, second: h.Node = None) -> h.Node:
    """Undo keeps its place whatever else is there, so it can be tapped again without looking."""
    scores = button("Scores", goes(game_path(model.current.id, "scores")), id="scores")
    return h.div("#bar", class_=["bar", {"with-primary": bool(primary)}])[
        undo_button(model), echo(model), second or scores, primary
    ]


def game_screen(
    model: Model, heading: h.Node, players: h.Node, controls: h.Node, *, step: str, keys: str = ""
) -> h.Node:
    """`players` scrolls and `controls` stays put. The action `keys` gets what a keyboard types."""
    beside = None
    if model.device.wide:
        from ohhell_app.ui.sheet import sheet_table  # a phone held upright never needs it here

        beside = h.div("#beside.beside")[
            sheet_table(model.current, editable=True, last=_ROWS_BESIDE_THE_PAD)
        ]
    return screen(
        "game",
        heading,
        h.main("#table.table", data_keys=keys or None)[
            h.div("#seats.seats")[players], h.div("#controls.controls")[controls], beside
        ],
        step=step,
    )


def game_page(
    model: Model,
    key: str,
    title: str,
    *content: h.Node,
    subtitle: h.Node = None,
    end: h.Node = None,
) -> h.Node:
    """A screen that is opened from the game and can change it, so it keeps Undo."""
    path = game_path(model.current.id)
    back = button("Back to the game", goes_back(path), class_="primary", id="to-game")
    footer = h.div(".bar.with-primary.two")[undo_button(model), echo(model), back]
    return page(key, title, *content, subtitle=subtitle, back=path, end=end, footer=footer)
