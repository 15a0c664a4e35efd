"""Pictures of cards and tricks, and why a trick went the way it did."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from ohhell_app.ui.icons import icon
from ohhell_core.cards import NO_TRUMPS, RANKS, Card, trick_winner

# Drawn here because the icon set's spade and club look alike at the size of a card's corner.
_PIPS = {
    "spades": '<path d="M12 1c2 4 10 8 10 13a4.7 4.7 0 0 1-9 2c0 3 1 5.5 3 7H8c2-1.5 3-4 3-7'
    'a4.7 4.7 0 0 1-9-2C2 9 10 5 12 1z"/>',
    "hearts": '<path d="M12 22.5C10 18 2 13.5 2 7.8A5.2 5.2 0 0 1 12 6a5.2 5.2 0 0 1 10 1.8'
    'C22 13.5 14 18 12 22.5z"/>',
    "diamonds": '<path d="M12 1q4 6 8.5 11Q16 17 12 23q-4-6-8.5-11Q8 7 12 1z"/>',
    "clubs": '<circle cx="12" cy="6" r="5"/><circle cx="5.7" cy="14.5" r="5"/>'
    '<circle cx="18.3" cy="14.5" r="5"/>'
    '<path d="M11 9h2l2 6h-2c0 4 1 6.5 3 8H8c2-1.5 3-4 3-8H9z"/>',
}


def pip(trump: str) -> h.Node:
    """A suit's symbol, or the sign for no trumps."""
    if trump == NO_TRUMPS:
        return icon("ban")
    return Markup(
        f'<svg class="icon pip" viewBox="0 0 24 24" aria-hidden="true">{_PIPS[trump]}</svg>'
    )


def trump_name(trump: str) -> str:
    return trump.replace("-", " ")


def picture(card: Card) -> h.Node:
    return h.span(class_=["playing-card", card.suit], role="img", aria_label=str(card))[
        h.b[card.rank], pip(card.suit), pip(card.suit)
    ]


def laid(card: Card, tag: str = "", *, class_: str = "") -> h.Node:
    """One card of a `spread`, with a word beneath. `class_` may be `raised` or `dimmed`."""
    return h.li(class_=class_ or None)[picture(card), h.small[tag]]


def spread(label: str, *cards: h.Node) -> h.Node:
    return h.ol(".spread", aria_label=label)[cards]


def trick(cards: Sequence[Card], trump: str) -> h.Node:
    """The cards in the order played. The winner stands out once there is a contest and a trump."""
    winner = trick_winner(cards, trump).position if trump and len(cards) > 1 else None
    return spread(
        "Cards in the order played",
        *(
            laid(card, "Wins", class_="raised") if at == winner else laid(card, "" if at else "Led")
            for at, card in enumerate(cards)
        ),
    )


def verdict(cards: Sequence[Card], trump: str) -> tuple[str, str]:
    """Which card wins, and why."""
    position, by = trick_winner(cards, trump)
    winner, led = cards[position], cards[0].suit
    if by == "suit led":
        opening = "There are no trumps" if trump == NO_TRUMPS else "Nobody trumped"
        why = f"{opening}, and it is the highest {led.removesuffix('s')}, the suit led."
    elif led == trump:
        why = "Trump was led, and it is the highest trump played."
    elif sum(card.suit == trump for card in cards) == 1:
        why = "It is the only trump, and any trump beats the suit led."
    else:
        why = "Trumps beat the suit led, and it is the highest trump played."
    strays = [card for card in cards if card.suit not in {led, trump}]
    best = max([winner, *strays], key=lambda card: RANKS.index(card.rank))
    if best != winner:
        why += f" The {best} did not follow suit."
    return f"The {winner} wins.", why
