"""Most of a screen is the same after a tap, and drawing it again would be most of a tap's work."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, cast

import htpy as h
from markupsafe import Markup

P = ParamSpec("P")
_KEPT = 64


def reused(part: Callable[P, h.Node]) -> Callable[P, Markup]:
    """Keep the HTML of a part that depends only on its arguments, which must be hashable."""

    # Typed, so that a person's text is never taken for `Markup` that reads the same.
    @lru_cache(_KEPT, typed=True)
    @wraps(part)
    def drawn(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return h.fragment[part(*args, **kwargs)].__html__()

    return cast("Callable[P, Markup]", drawn)
