"""The open game, at whatever step it has reached; and Undo and Redo."""

from dataclasses import replace

import htpy as h

from ohhell_app.actions import action, screen_module
from ohhell_app.kinds import table_for
from ohhell_app.model import Event, Model
from ohhell_app.undo import UndoLog
from ohhell_core.formats.games import read_game


def view(model: Model) -> h.Node:
    table = table_for(model.current)
    if editor := table.editor(model):
        return editor
    if model.current.finished:
        complete: h.Node = screen_module("game_complete").view(model)
        return complete
    return table.view(model)


def _travel(model: Model, log: UndoLog, echo: str) -> Model:
    return replace(model.close(), game=read_game(log.text), undo=log, echo=echo, local=None)


@action
def undo(model: Model, event: Event) -> Model:
    log = model.undo
    return _travel(model, log.undo(), f"Undid: {log.past[-1][0]}") if log.past else model


@action
def redo(model: Model, event: Event) -> Model:
    log = model.undo
    return _travel(model, log.redo(), f"Redid: {log.future[-1][0]}") if log.future else model
