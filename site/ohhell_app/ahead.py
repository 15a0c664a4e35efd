"""Importing the screens that are likely to come next while the page is idle.

What comes after a game (the chart, History, sharing, spreadsheets) still waits until it is used.
"""

from contextlib import suppress

from ohhell_app.actions import find_dialog, screen_module
from ohhell_app.model import Model

# By screen. Each module comes after those that it imports, to keep every step short.
_NEXT = {
    "home": ("common", "scoring_editor", "oh_hell_setup", "quick_setup", "game", "hand"),
    "oh_hell_setup": ("names", "game", "hand", "oh_hell_table", "house_rules"),
    "quick_setup": ("names", "game", "quick_entry", "quick_table"),
    "game": ("common", "game_menu", "adjustments", "scores", "game_complete"),
}
_tried: set[str] = set()


def import_one(model: Model) -> bool:
    """Tell whether there was one left to import."""
    name = next((name for name in _NEXT.get(model.route.screen, ()) if name not in _tried), None)
    if name is None:
        return False
    _tried.add(name)
    # A fault will come up again, and be reported, when someone opens that screen.
    with suppress(Exception):
        screen_module(name)
        if name == "game_menu":
            find_dialog("game_menu.menu")(model)  # its rows are kept, so it opens at once
    return True
