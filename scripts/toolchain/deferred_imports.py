"""Puts off the imports that Pyodide makes at every launch and a scorekeeper seldom needs.

This ships in the library, and runs in the page before Pyodide's own Python.
Each module named below is replaced by a placeholder that imports the real one on first use.
"""

import gc
import sys
from collections import UserString
from collections.abc import Callable
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any


def defer(name: str, then: Callable[[], None] = lambda: None, **known: Any) -> None:
    """Stand in for module `name`. Reading an attribute in `known` does not import it."""
    placeholder = sys.modules[name] = ModuleType(name)

    def load(attribute: str) -> Any:
        if sys.modules.get(name) is placeholder:
            del sys.modules[name]
            import_module(name)
            then()
        return getattr(sys.modules[name], attribute)

    vars(placeholder).update(known, __getattr__=load)


def _start_event_loop() -> None:
    sys.modules.pop("pyodide.webloop")
    import_module("pyodide.webloop")._initialize_event_loop()


# A launch makes many objects and next to no garbage. `ohhell_app.browser` turns this back on.
gc.disable()

# asyncio brings in some forty modules, logging, socket and subprocess among them.
defer("asyncio", then=_start_event_loop)
# `from module import name` looks for __path__, so a placeholder used that way has to know it.
defer("pyodide.webloop", __path__=(), _initialize_event_loop=lambda: None)

# segno reaches this through xml.sax and never calls it. It and the email package are not shipped.
defer("urllib.request")

# These two bring in pathlib, random, shutil, tempfile and zipfile. importlib.abc only wants the
# first for some deprecated aliases, which it looks up in __all__.
defer("importlib.resources", __path__=(), abc=SimpleNamespace(__all__=()))
# Pyodide calls __str__ on these paths from JavaScript, where a plain str would not have it.
defer(
    "pyodide._package_loader",
    SITE_PACKAGES=UserString(sys.path[-1]),
    DSO_DIR=UserString("/usr/lib"),
    init_loaded_packages=lambda: None,
)
