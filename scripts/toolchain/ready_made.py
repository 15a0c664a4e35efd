"""Spares a launch the compiling that Python does as it imports. This ships in the library.

Each named tuple and dataclass writes the source of its methods and compiles it, and each regular
expression is compiled by Python code. The build does all that once, and files the results in the
packs under a hash of the source. Anything that is not there is compiled as usual.
"""

import _imp
import _sre  # type: ignore[import-not-found]
import collections
import marshal
import re
from collections.abc import Callable
from importlib import import_module
from typing import Any

from quick_imports import ARCHIVES  # type: ignore[import-not-found]

Key = tuple[Any, ...]
# This version of marshal has no back-references, which would vary with what else is in memory.
REPEATABLE = 2
# For the build, which runs with nothing ready: see in_pyodide.py.
WANTED: list[Key] = []

_compiler, _parser = re._compiler, re._parser  # type: ignore[attr-defined]
_compile_pattern = _compiler.compile


def label(key: Key) -> bytes:
    """Eight bytes, since the sources would be half of the download."""
    return _imp.source_hash(0, repr(key).encode())


def _find(*key: object) -> Any:
    if not ARCHIVES.made:
        WANTED.append(key)
    made = ARCHIVES.made.get(label(key))
    return made and marshal.loads(made)


def _running(run: Callable[..., object]) -> Callable[..., object]:
    return lambda source, *scopes: run(_find(run.__name__, source) or source, *scopes)


def _pattern(source: str | bytes, flags: int = 0) -> object:
    parts = _find("pattern", source, int(flags))
    return _sre.compile(*parts) if parts else _compile_pattern(source, flags)


def make(kind: str, source: Any, flags: int = 0) -> bytes:
    """What to file under a key that was wanted."""
    if kind != "pattern":
        return marshal.dumps(compile(source, "<string>", kind, dont_inherit=True), REPEATABLE)
    usual = _compile_pattern(source, flags)
    code = [*map(int, _compiler._code(_parser.parse(source, flags), flags))]
    names = {number: name for name, number in usual.groupindex.items()}
    by_number = tuple(map(names.get, range(usual.groups + 1)))
    parts = (source, usual.flags, code, usual.groups, dict(usual.groupindex), by_number)
    if _sre.compile(*parts) != usual:
        raise ValueError(f"This Python compiles {source!r} in another way.")
    return marshal.dumps(parts, REPEATABLE)


_compiler.compile = _pattern
vars(collections)["eval"] = _running(eval)
# Imported last, since what it imports has named tuples and patterns of its own.
vars(import_module("dataclasses"))["exec"] = _running(exec)
