"""Reading untrusted JSON: each function returns a value of the kind asked for, or refuses."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import TypeVar

from ohhell_core.errors import NewerFormatError, ReadError, ScoreError
from ohhell_core.points import Points, exact, plain

# The step at position n turns a document of format n + 1 into one of format n + 2. Only append.
MIGRATIONS: tuple[Callable[[dict[str, object]], dict[str, object]], ...] = ()
FORMAT = len(MIGRATIONS) + 1
LATEST_TIME = 253_402_000_000_000  # the last days of the year 9999, in milliseconds
_DEEPEST = 12
_STRING_OR_FILLER = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)

T = TypeVar("T")


def dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def check_depth(source: str) -> str:
    """Refuse deep nesting, which is fatal in WebAssembly. Returns the brackets left unmatched."""
    brackets = _STRING_OR_FILLER.sub("", source).replace("{", "[").replace("}", "]")
    for _ in range(_DEEPEST):
        brackets = brackets.replace("[]", "")
    if brackets.count("[") > _DEEPEST or "[]" in brackets:
        raise ReadError("It is nested far more deeply than anything this app writes.")
    return brackets


def load(source: str) -> object:
    brackets = check_depth(source)
    try:
        return json.loads(source)
    except ValueError:
        cause = "It is cut off." if "[" in brackets else "It is not in a form this app writes."
        raise ReadError(cause) from None


def versioned(source: str) -> dict[str, object]:
    """A document whose `format` this release understands, brought up to the current one."""
    data = mapping(load(source), "its outline")
    version = data.get("format")
    if type(version) is int and version > FORMAT:
        raise NewerFormatError("It was saved by a newer version of this app. Update to open it.")
    for migrate in MIGRATIONS[whole(version, 1, FORMAT, "its version") - 1 :]:
        data = migrate(data)
    return data


def damaged(what: str) -> ReadError:
    return ReadError(f"It is damaged: {what} cannot be read.")


@contextmanager
def reading() -> Iterator[None]:
    """Report a broken rule as damage to the thing being read."""
    try:
        yield
    except ReadError:
        raise
    except ScoreError as error:
        raise ReadError(f"It is damaged. {error}") from None


def mapping(value: object, what: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise damaged(what)
    return value


def items(value: object, fewest: int, most: int, what: str) -> list[object]:
    if not isinstance(value, (list, tuple)) or not fewest <= len(value) <= most:
        raise damaged(what)
    return list(value)


def whole(value: object, low: int, high: int, what: str) -> int:
    if type(value) is not int or not low <= value <= high:
        raise damaged(what)
    return value


def optional_whole(value: object, low: int, high: int, what: str) -> int | None:
    return None if value is None else whole(value, low, high, what)


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise damaged(what)
    return value


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise damaged(what)
    return value


def choice(value: object, options: Sequence[T], what: str) -> T:
    for option in options:
        if type(option) is type(value) and option == value:
            return option
    raise damaged(what)


def write_points(value: Points | None) -> int | str | None:
    """Decimals travel as text, since a JSON number would be read back inexactly."""
    value = None if value is None else plain(value)
    return str(value) if isinstance(value, Decimal) else value


def points(value: object, what: str) -> Points:
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}\.[0-9]{1,2}", value):
        return exact(Decimal(value))
    if type(value) is not int:
        raise damaged(what)
    return exact(value)


def optional_points(value: object, what: str) -> Points | None:
    return None if value is None else points(value, what)


def present(**values: object) -> dict[str, object]:
    """The entries worth writing: absent stands for `None`, `False` and empty."""
    return {key: value for key, value in values.items() if value or type(value) is int}
