"""Keeping the open game and the stored one in step, whatever other tabs do."""

from contextlib import suppress
from dataclasses import replace

from ohhell_app.effects import Go
from ohhell_app.model import Model
from ohhell_app.routes import HOME, game_path
from ohhell_app.shelf import GAME, Shelf, stamp_of
from ohhell_app.undo import UndoLog
from ohhell_core.errors import ReadError, ScoreError
from ohhell_core.formats.games import read_record, write_game
from ohhell_core.formats.preferences import read_preferences
from ohhell_core.game import Game

UNREADABLE = "The saved copy of this game cannot be read. Play goes on in a new copy."
DIVERGED = "This game was scored differently in another window. Both copies are kept."


class Keeper:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.record: str | None = None  # the open game's, as this tab last read or wrote it
        self._saved: tuple[str, UndoLog] = ("", UndoLog())
        self._contested = False  # `record` never reached storage, and another took its place

    def open(self, model: Model, id: str) -> Model:
        """The model with this game open; with none if it is missing or cannot be read."""
        try:
            game = self._shelf.game(id) if id else None
        except ReadError:
            game = None
        undo = UndoLog.read(self._shelf.undo_text(id), write_game(game)) if game else UndoLog()
        self.record = self._shelf.text(GAME + id) if game else None
        self._saved = (id, undo)
        return replace(model, game=game, undo=undo, echo="")

    def save(self, model: Model, now: int) -> None:
        if model.game and (model.game.id, model.undo) != self._saved:
            self._write(model, now)

    def follow(self, model: Model, now: int) -> Model | None:
        """The model brought up to date with storage, or `None` if it already is."""
        if model.game is None:
            return None
        id = model.game.id
        contested, self._contested = self._contested, False
        stored = self._shelf.text(GAME + id)
        if stored == self.record:
            return None
        if stored is None:
            gone = self.open(model, "").then(Go(HOME, replace=True))
            return gone.say("That game was deleted in another window.")
        try:
            theirs = self._shelf.record(id)
        except ReadError:
            return self._keep_ours(model, now, UNREADABLE)
        if theirs and theirs.revision > stamp_of(self.record)[0] and not contested:
            return self._take_theirs(model)
        # Tabs share storage without locks, so this was saved without sight of our last entries.
        return self._keep_ours(model, now, DIVERGED)

    def settle(self, conflicts: list[str]) -> None:
        """Merge what this tab could not save with what was saved in its place."""
        for text in conflicts:
            try:
                record = read_record(text)
            except ReadError:
                with suppress(ScoreError):
                    ours = read_preferences(text)
                    self._shelf.save_preferences(ours.absorb(self._shelf.preferences()))
                continue
            outcome, game = self._arrive(record.game)
            if outcome != "already here":
                self._shelf.save(game, write_game(game), record.updated)
            self._contested |= text == self.record

    def _arrive(self, game: Game) -> tuple[str, Game]:
        from ohhell_core.merging import arrive  # rarely needed, so not loaded at launch

        return arrive(game, self._shelf.game)

    def _take_theirs(self, model: Model) -> Model:
        return replace(self.open(model.close(), model.current.id), local=None)

    def _keep_ours(self, model: Model, now: int, why: str) -> Model | None:
        """Keep the entries on the screen, in a copy if they cannot take the stored game's place."""
        outcome, game = self._arrive(model.current)
        if game.id != model.current.id:
            if outcome != "already here":
                self._shelf.save(game, write_game(game), now)
            return self.open(model, game.id).say(why).then(Go(game_path(game.id), replace=True))
        if game != model.current:
            return self._take_theirs(model)
        if outcome == "already here":
            self.record = self._shelf.text(GAME + game.id)
        else:
            self._write(model, now)
        return None

    def _write(self, model: Model, now: int) -> None:
        self.record = self._shelf.save(model.current, model.undo.text, now, model.undo.write())
        self._saved = (model.current.id, model.undo)
