"""Importing the screens that are likely to come next while the page is idle.

What comes after a game (the chart, History, sharing, spreadsheets) still waits until it is used.
"""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType

from ohhell_app.features import lazy
from ohhell_app.framework.host import NotYetRead
from ohhell_app.framework.model import Model

# By screen. Each module comes after those that it imports, to keep every step short.
NEXT: dict[object, tuple[ModuleType, ...]] = {
    lazy.home_screen: (
        *(lazy.game_starting, lazy.oh_hell_setup),
        *(lazy.quick_score_setup, lazy.game_screen, lazy.oh_hell_hand),
    ),
    lazy.oh_hell_setup: (
        *(lazy.setup_name_actions, lazy.game_screen, lazy.oh_hell_hand),
        *(lazy.oh_hell_play, lazy.oh_hell_scoring_editor, lazy.oh_hell_house_rules),
    ),
    lazy.quick_score_setup: (
        *(lazy.setup_name_actions, lazy.game_screen),
        *(lazy.quick_score_key_actions, lazy.quick_score_play),
    ),
    lazy.game_screen: (
        *(lazy.overlays, lazy.game_menu, lazy.game_adjustments),
        *(lazy.game_storytelling, lazy.game_scores, lazy.game_complete),
    ),
}
# Drawn once unseen, since the parts that are kept make the second time far quicker.
_REHEARSED: dict[object, Callable[[Model], object]] = {
    lazy.game_menu: lazy.game_menu.menu,
    lazy.game_scores: lazy.game_scores.view,
    lazy.game_complete: lazy.game_complete.view,
}
_tried: set[ModuleType] = set()


def import_one(model: Model) -> bool:
    """Tell whether there was one left to import."""
    module = next((each for each in NEXT.get(model.route.screen, ()) if each not in _tried), None)
    if module is None:
        return False
    _tried.add(module)
    # A fault will come up again, and be reported, when someone opens that screen.
    with suppress(Exception, NotYetRead):
        import_module(module.__name__)
        if view := _REHEARSED.get(module):
            view(model)
    return True
