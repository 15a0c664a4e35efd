"""Remembered names and rules as text."""

from ohhell_core import limits
from ohhell_core.formats import fields as f
from ohhell_core.formats.rules import (
    read_house_rules,
    read_quick_rules,
    write_house_rules,
    write_quick_rules,
)
from ohhell_core.players import clean_name
from ohhell_core.preferences import MOST_ALIASES, MOST_NAMES, MOST_SAVED, Preferences

_NAMES = "the list of names"
_RULES = "the saved rules"


def write_preferences(prefs: Preferences) -> str:
    return f.dump(
        f.present(
            format=f.FORMAT,
            names=prefs.names,
            last_players=prefs.last_players,
            last_rules=prefs.last_rules and write_house_rules(prefs.last_rules),
            saved_rules=[[name, write_house_rules(rules)] for name, rules in prefs.saved_rules],
            quick_games=[write_quick_rules(rules) for rules in prefs.quick_games],
            aliases=prefs.aliases,
            seen=prefs.seen,
        )
    )


def read_preferences(text: str) -> Preferences:
    data = f.versioned(text)
    with f.reading():
        quick_games = f.items(data.get("quick_games", []), 0, MOST_SAVED, _RULES)
        return Preferences(
            names=_names(data.get("names", []), MOST_NAMES),
            last_players=_names(data.get("last_players", []), limits.QUICK_SCORE_PLAYERS),
            last_rules=read_house_rules(data["last_rules"]) if "last_rules" in data else None,
            saved_rules=tuple(
                (_name(name), read_house_rules(rules))
                for name, rules in _pairs(data.get("saved_rules", []), MOST_SAVED, _RULES)
            ),
            quick_games=tuple(read_quick_rules(each) for each in quick_games),
            aliases=tuple(
                (_name(spelling), _name(into))
                for spelling, into in _pairs(data.get("aliases", []), MOST_ALIASES, _NAMES)
            ),
            seen=_names(data.get("seen", []), MOST_NAMES),
        )


def _name(value: object) -> str:
    return clean_name(f.text(value, _NAMES))


def _names(value: object, most: int) -> tuple[str, ...]:
    return tuple(_name(each) for each in f.items(value, 0, most, _NAMES))


def _pairs(value: object, most: int, what: str) -> list[list[object]]:
    return [f.items(each, 2, 2, what) for each in f.items(value, 0, most, what)]
