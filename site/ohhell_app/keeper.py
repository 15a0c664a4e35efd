"""Keeping the open game and the stored one in step, whatever other tabs do."""

from dataclasses import replace

from ohhell_app.effects import Go
from ohhell_app.model import Model
from ohhell_app.routes import HOME, game_path
from ohhell_app.shelf import GAME, Shelf, stamp_of
from ohhell_app.undo import UndoLog
from ohhell_core.errors import ReadError
from ohhell_core.formats.games import read_record, write_game


class Keeper:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.record: str | None = None  # the open game's, as this tab last read or wrote it
        self._saved: tuple[str, UndoLog] = ("", UndoLog())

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
        stored = self._shelf.text(GAME + id)
        if stored == self.record:
            return None
        if stored is None:
            gone = self.open(model, "").then(Go(HOME, replace=True))
            return gone.say("That game was deleted in another window.")
        followed = self._read_or_none(stored, id)
        if followed is None:
            return self._carry_on_as_copy(model, now)
        if followed < stamp_of(self.record)[0]:
            # Tabs share storage without locks, so an older save can land after a newer one.
            self._shelf.write(GAME + id, self.record)
            return None
        return replace(self.open(model.close(), id), local=None)

    def settle(self, conflicts: list[str]) -> None:
        """Store games that this tab could not save while another changed them."""
        for text in conflicts:
            from ohhell_core.merging import arrive  # rarely needed, so not loaded at launch

            try:
                record = read_record(text)
            except ReadError:
                continue
            outcome, game = arrive(record.game, self._shelf.game)
            if outcome != "already here":
                self._shelf.save(game, write_game(game), record.updated)

    @staticmethod
    def _read_or_none(stored: str, id: str) -> int | None:
        """The revision of a record that can be read."""
        try:
            record = read_record(stored)
        except ReadError:
            return None
        return record.revision if record.game.id == id else None

    def _carry_on_as_copy(self, model: Model, now: int) -> Model:
        """The unreadable record stays untouched, and the game on the screen is not lost."""
        from ohhell_core.merging import copy_of

        game = copy_of(model.current)
        model = replace(model, game=game, undo=UndoLog(write_game(game)))
        self._write(model, now)
        told = model.say("The saved copy of this game cannot be read. Play goes on in a new copy.")
        return told.then(Go(game_path(game.id), replace=True))

    def _write(self, model: Model, now: int) -> None:
        self.record = self._shelf.save(model.current, model.undo.text, now, model.undo.write())
        self._saved = (model.current.id, model.undo)
