"""How a control in the page names a Python function, and how the name finds it again.

A name is `module.function`, the module being one of `screens`. Only marked functions answer.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import TypeVar

from htpy import Node

from ohhell_app.model import Event, Model

Action = Callable[[Model, Event], Model]
View = Callable[[Model], Node]
Attributes = dict[str, str | bool | None]

_PACKAGE = "ohhell_app.screens."
_ACTIONS: dict[str, Action] = {}
_DIALOGS: dict[str, View] = {}
T = TypeVar("T")


def name_of(function: Action | View | str) -> str:
    """A name is accepted in place of a function, to spare importing another screen."""
    if isinstance(function, str):
        return function
    return f"{function.__module__.removeprefix(_PACKAGE)}.{function.__name__}"


def action(function: Action) -> Action:
    _ACTIONS[name_of(function)] = function
    return function


def dialog(function: View) -> View:
    _DIALOGS[name_of(function)] = function
    return function


def screen_module(name: str) -> ModuleType:
    return import_module(_PACKAGE + name)


def _find(known: dict[str, T], name: str) -> T:
    if name not in known:
        screen_module(name.rpartition(".")[0])
    return known[name]


def find_action(name: str) -> Action:
    return _find(_ACTIONS, name)


def find_dialog(name: str) -> View:
    return _find(_DIALOGS, name)


def on(function: Action | str, *args: object) -> Attributes:
    """Run an action when a button is tapped, a form submitted or a field changed."""
    return {"data-act": name_of(function), "data-arg": " ".join(map(str, args)) or None}


def opens(function: View | str, *args: object) -> Attributes:
    """Open a dialog, which finds `args` in `model.dialog_arg`."""
    return {**on("common.open_dialog", name_of(function), *args), "aria-haspopup": "dialog"}


def goes(path: str) -> Attributes:
    """Open another screen. This works before Python has started."""
    return {"data-go": path}


def goes_back(path: str) -> Attributes:
    """Return to the screen before, or to `path` if this one was opened directly."""
    return {"data-back": path}


CLOSES = on("common.close_dialog")
MOVES_ON: Attributes = {"data-guard": "moves"}  # a doubled tap would answer for the next player
REPEATS: Attributes = {"data-guard": "off"}  # tapping again at once is meant
