"""What happens in a real evening of Oh Hell, beyond bids and tricks. Played hands never change.

A change to the table applies to the open hand if nobody has bid in it, else from the next hand.
"""

from collections.abc import Sequence
from dataclasses import replace

from ohhell_core.cards import TRUMPS
from ohhell_core.errors import ScoreError
from ohhell_core.hand import KEPT_BIDS as KEPT_BIDS
from ohhell_core.oh_hell import OhHell
from ohhell_core.scoring import Scoring
from ohhell_core.sequence import HandPattern, check_hands, lowered
from ohhell_core.text import clean_note


def unplayed(game: OhHell) -> tuple[int, ...]:
    """The cards in each hand that nobody has bid in yet."""
    return (game.hand.cards, *game.coming) if game.hand.fresh else game.coming


def replan(game: OhHell, hands: Sequence[int]) -> OhHell:
    """Replace the `unplayed` hands: this is how one is skipped, added or resized."""
    begun = game.hands[:-1] if game.hand.fresh else game.hands
    hands = check_hands([*(hand.cards for hand in begun), *hands])[len(begun) :]
    game.rules.check_deal(max(hands, default=0), len(game.at_table))
    if not game.hand.fresh:
        return replace(game, coming=hands)
    if hands:
        return replace(game.with_hand(replace(game.hand, cards=hands[0])), coming=hands[1:])
    if not begun:
        raise ScoreError("A game needs at least one hand.")
    return replace(game, hands=begun, coming=()).with_hand(begun[-1])


def head_down(game: OhHell) -> OhHell:
    """Make the open hand the largest still to play, and come down from it."""
    if game.finished or game.hand.play_off:
        raise ScoreError("There are no more hands to come.")
    pattern = game.rules.hands if isinstance(game.rules.hands, HandPattern) else HandPattern()
    descent = range(game.hand.cards - pattern.step, pattern.smallest - 1, -pattern.step)
    coming = lowered(descent, game.rules.most_cards(len(game.at_table)))
    check_hands([*(hand.cards for hand in game.hands), *coming])
    return replace(game, coming=coming)


def _seating_is_open(game: OhHell) -> bool:
    return game.hand.fresh and not game.hand.play_off


def sitting_out(game: OhHell) -> tuple[int, ...]:
    """Who will miss the first hand that nobody has bid in yet."""
    return game.hand.out if _seating_is_open(game) else game.next_out


def _due_to_deal(game: OhHell) -> int:
    """The open hand's dealer or, if the deal only came to them past someone sitting out, who."""
    if len(game.hands) > 1 and _seating_is_open(game):
        due = game.left_of(game.hands[-2].dealer)
        if game.deal(1, due, game.hand.out).dealer == game.hand.dealer:
            return due
    return game.hand.dealer


def sit_out(game: OhHell, player: int, *, out: bool = True) -> OhHell:
    """Leave a player out of one hand, or deal them back in."""
    resting = set(sitting_out(game)) - {player} | ({game.player(player).id} if out else set())
    hand = game.deal(game.hand.cards, _due_to_deal(game), resting)
    if _seating_is_open(game):
        return game.with_hand(replace(hand, turned=game.hand.turned))
    return replace(game, next_out=hand.out)


def dealer_choices(game: OhHell) -> tuple[int, ...]:
    """Who could deal the open hand or, once it is complete, the next."""
    if not game.hand.complete:
        return game.hand.seats
    return game.next_deal.seats if game.coming else ()


def set_dealer(game: OhHell, player: int) -> OhHell:
    if player not in dealer_choices(game):
        raise ScoreError(f"{game.player(player).name} is not in that hand.")
    if game.hand.complete:
        return replace(game, next_dealer=player)
    return replace(game.with_hand(replace(game.hand, dealer=player)), next_dealer=None)


def redeal(game: OhHell) -> OhHell:
    """Clear the open hand and deal it again, to whoever is at the table now."""
    hand = game.hand
    if hand.complete:
        raise ScoreError("This hand is complete. Correct it on the score sheet.")
    if hand.play_off:
        return game.with_hand(
            replace(hand.deal(hand.cards, hand.dealer, hand.seats), play_off=True)
        )
    most = game.rules.most_cards(len(game.at_table))
    return game.with_hand(game.deal(min(hand.cards, most), hand.dealer, hand.out))


def turn_trump(game: OhHell, trump: str) -> OhHell:
    """Note the suit turned up in the open hand; empty forgets it."""
    if trump and trump not in TRUMPS:
        raise ScoreError("Trump is one of the four suits, or no trumps.")
    return replace(game, hands=(*game.hands[:-1], replace(game.hand, turned=trump)))


def keep_withdrawn_bid(game: OhHell, note: str = "") -> OhHell:
    """Let the dealer's bid stand although another's change made it break the hook."""
    if game.withdrawn_bid is None:
        raise ScoreError("The dealer has no earlier bid to keep.")
    hand = game.hand.with_bid(game.hand.dealer, game.withdrawn_bid)
    return game.with_hand(replace(hand, note=clean_note(note) or KEPT_BIDS))


def rescore(game: OhHell, scoring: Scoring) -> OhHell:
    """Score every hand, played or not, another way."""
    return replace(game, rules=replace(game.rules, scoring=scoring))


def can_play_off(game: OhHell) -> bool:
    return len(game.winners) > 1 and not any(player.left for player in game.winners)


def play_off(game: OhHell) -> OhHell:
    """One more hand for those tied in first place. It decides the winner and adds to no total."""
    if not can_play_off(game):
        raise ScoreError("A play-off needs a tie for first between players still at the table.")
    played = game.hands[: game.played]
    cards = min(played[-1].cards, game.rules.most_cards(len(game.winners))) or 1
    check_hands([cards] * (len(played) + 1))
    others = [player.id for player in game.at_table if player not in game.winners]
    hand = replace(game.deal(cards, game.left_of(played[-1].dealer), others), out=(), play_off=True)
    return replace(game, hands=(*played, hand), coming=(), ended=False).with_hand(hand)
