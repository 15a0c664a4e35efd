"""Every stored game in brief, for History and Players. Reading goes in slices, to show progress."""

import unicodedata
from typing import NamedTuple

from ohhell_app.shelf import GAME, Shelf, stamp_of
from ohhell_core.errors import ReadError
from ohhell_core.game import Game
from ohhell_core.statistics import Result, result_of
from ohhell_core.summary import verdict
from ohhell_core.text import name_key

SLICE = 30_000  # characters of stored games, which is a page or two of History


class Entry(NamedTuple):
    id: str
    title: str
    names: tuple[str, ...]
    verdict: str
    progress: str
    note: str
    result: Result
    words: str  # what a search looks through


class Archive(NamedTuple):
    """`entries` is newest first. `waiting` holds the ids still to read, the last touched first."""

    entries: tuple[Entry, ...] = ()
    waiting: tuple[str, ...] = ()
    unreadable: int = 0


# Reading a game is slow and hashing its text is not, so each version of a game is read only once.
# By id: the hash of the text, and its entry, or `None` if it cannot be read.
_read: dict[str, tuple[int, Entry | None]] = {}


def searchable(text: str) -> str:
    """Without case, spacing or accents, so that `jose` finds José."""
    key = name_key(text)
    if key.isascii():
        return key
    return "".join(c for c in unicodedata.normalize("NFKD", key) if not unicodedata.combining(c))


def _entry(game: Game) -> Entry:
    names = tuple(player.name for player in game.players)
    words = " ".join(map(searchable, (game.title, *names, game.note)))
    result = result_of(game)
    return Entry(game.id, game.title, names, verdict(game), game.progress, game.note, result, words)


def survey(shelf: Shelf) -> Archive:
    """What is already known of the stored games, and one slice of the rest."""
    texts = {id: shelf.text(GAME + id) or "" for id in shelf.ids()}
    for id in [id for id, known in _read.items() if id not in texts or known[0] != hash(texts[id])]:
        del _read[id]
    waiting = sorted(texts.keys() - _read.keys(), key=lambda id: -stamp_of(texts[id])[1])
    return read_on(Archive(waiting=tuple(waiting)), shelf)


def read_on(archive: Archive, shelf: Shelf) -> Archive:
    """The archive with one more slice read."""
    done = size = 0
    while done < len(archive.waiting) and size < SLICE:
        id = archive.waiting[done]
        text = shelf.text(GAME + id) or ""
        done, size = done + 1, size + len(text)
        try:
            if game := shelf.game(id):
                _read[id] = (hash(text), _entry(game))
        except ReadError:
            _read[id] = (hash(text), None)
    entries = [entry for _, entry in _read.values() if entry]
    entries.sort(key=lambda entry: (entry.result.started, entry.id), reverse=True)
    return Archive(tuple(entries), archive.waiting[done:], len(_read) - len(entries))
