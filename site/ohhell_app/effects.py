"""What an action can ask the runtime to do. Actions themselves touch nothing."""

from collections.abc import Mapping
from typing import NamedTuple

from ohhell_core.formats.games import Record


class Go(NamedTuple):
    """Open another screen. With `replace`, Back will not return to this one."""

    path: str
    replace: bool = False


class Store(NamedTuple):
    """Store games other than the open one. A record with no `updated` gets the time of the tap."""

    records: tuple[Record, ...]


class Write(NamedTuple):
    """Put text under a key just as it is, or delete the key with `None`."""

    key: str
    text: str | None


class Later(NamedTuple):
    """Run an action after the next paint, or `delay` milliseconds, if the screen is still open."""

    action: str
    arg: str = ""
    delay: int = 0


class Call(NamedTuple):
    """Run a function of js/shell/calls.js within the tap. Its answer is the `arg` of `then`."""

    name: str
    args: Mapping[str, object] = {}
    then: str = ""


class Focus(NamedTuple):
    id: str


Effect = Go | Store | Write | Later | Call | Focus
