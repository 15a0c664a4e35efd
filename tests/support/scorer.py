"""A second scorer, written from the published rules without looking at the core's.

It imports nothing from the core, and spells each system out on its own instead of sharing one
formula, so that a mistake in either shows up as a disagreement.
"""


def _steps(off):
    return sum(range(off + 1))


# (score for a made bid, score for a missed one), from bid b, tricks t and cards n.
SYSTEMS = {
    "standard": (lambda b, n: 10 + b, lambda b, t: t),
    "blackout": (lambda b, n: 10 + b, lambda b, t: 0),
    "five-bonus": (lambda b, n: 5 + b, lambda b, t: t),
    "plump": (lambda b, n: 10 + b if b else 5, lambda b, t: 0),
    "zero-by-cards": (lambda b, n: 10 + b if b else 5 + n, lambda b, t: t),
    "set-penalty": (lambda b, n: 10 + b, lambda b, t: t if t > b else -10),
    "romanian": (lambda b, n: 5 + b, lambda b, t: -abs(b - t)),
    "doubles": (lambda b, n: 10 + 2 * b, lambda b, t: -2 * abs(b - t)),
    "triples": (lambda b, n: 10 + 3 * b, lambda b, t: -3 * abs(b - t)),
    "kachuful": (lambda b, n: 10 * b if b else 10, lambda b, t: 0),
    "wizard": (lambda b, n: 20 + 10 * b, lambda b, t: -10 * abs(b - t)),
    "squares": (lambda b, n: 10 + b * b, lambda b, t: -((b - t) ** 2)),
    "squares-triangles": (lambda b, n: 10 + b * b, lambda b, t: -5 * _steps(abs(b - t))),
}


def score(system, bid, won, cards):
    made, missed = SYSTEMS[system]
    return made(bid, cards) if bid == won else missed(bid, won)


def totals(system, hands):
    """Add up `hands`, each a pair of its cards and {player: (bid, won)}."""
    result = {}
    for cards, entries in hands:
        for player, (bid, won) in entries.items():
            result[player] = result.get(player, 0) + score(system, bid, won, cards)
    return result


def places(points, *, lowest_wins=False):
    """Each player's place: one more than the number of players who did better."""
    sign = -1 if lowest_wins else 1
    return {
        player: 1 + sum(sign * other > sign * total for other in points.values())
        for player, total in points.items()
    }


def trick_winner(cards, trump):
    """The position of the winner among `cards`, each a pair of rank (ace 14) and suit."""
    best = 0
    for position, (rank, suit) in enumerate(cards):
        best_rank, best_suit = cards[best]
        if (suit == best_suit and rank > best_rank) or (suit == trump != best_suit):
            best = position
    return best
