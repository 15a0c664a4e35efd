"""Trump, in words and as a sign."""

import htpy as h

from ohhell_app.ui.icons import icon
from ohhell_core.cards import NO_TRUMPS


def trump_name(trump: str) -> str:
    return trump.replace("-", " ")


def trump_sign(trump: str) -> h.Node:
    picture = "ban" if trump == NO_TRUMPS else trump.removesuffix("s")
    return h.span(class_=f"suit-sign {trump}")[icon(picture)]


def trump_sentence(trump: str) -> str:
    return "No trumps" if trump == NO_TRUMPS else f"{trump.capitalize()} are trump"
