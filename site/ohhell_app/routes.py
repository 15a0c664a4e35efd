"""Addresses, which follow the `#`, and the screen that each opens."""

from typing import NamedTuple

HOME = "/"
SCREENS = {
    "": "home",
    "oh-hell": "oh_hell_setup",
    "quick-score": "quick_setup",
    "how-to-play": "how_to_play",
    "who-wins": "who_wins",
    "history": "history",
    "players": "players",
    "backup": "backup",
    "import": "import_sheet",
    "open": "open_link",
}
GAME_SCREENS = {
    "": "game",
    "scores": "scores",
    "how-to-play": "how_to_play",
    "who-wins": "who_wins",
    "share": "share",
    "hand-over": "hand_over",
    "hands": "coming_hands",
}


class Route(NamedTuple):
    """`arg` is whatever follows the screen's name, still percent-encoded."""

    path: str = HOME
    screen: str = "home"
    game: str = ""
    arg: str = ""


def parse(path: str) -> Route:
    """An address that means nothing leads home."""
    first, _, rest = path.removeprefix("/").partition("/")
    if first == "game":
        id, _, rest = rest.partition("/")
        if id and rest in GAME_SCREENS:
            return Route(path, GAME_SCREENS[rest], id)
    elif first and first in SCREENS:
        return Route(path, SCREENS[first], arg=rest)
    return Route()


def game_path(id: str, screen: str = "") -> str:
    return f"/game/{id}/{screen}".removesuffix("/")
