"""Actions that any screen can offer."""

from dataclasses import replace

from ohhell_app.actions import action, name_of
from ohhell_app.effects import Call, Go, Store, Write
from ohhell_app.model import Event, Model, Notice
from ohhell_app.routes import HOME, game_path
from ohhell_app.shelf import GAME
from ohhell_core.errors import ScoreError
from ohhell_core.formats.games import Record
from ohhell_core.game import Game


@action
def open_dialog(model: Model, event: Event) -> Model:
    name, _, arg = event.arg.partition(" ")
    return model.open(name, arg)


@action
def close_dialog(model: Model, event: Event) -> Model:
    return model.close()


@action
def dismiss(model: Model, event: Event) -> Model:
    """Any tap clears the notice, so there is nothing more to do."""
    return model


def begin(model: Model, game: Game) -> Model:
    """Store a new game and open it. Back then skips its setup."""
    from_history = model.route.screen == "history"
    return replace(model, prefs=model.prefs.remember(game)).then(
        Store((Record(game),)), Go(game_path(game.id), replace=not from_history), Call("persist")
    )


@action
def rematch(model: Model, event: Event) -> Model:
    """Of the game whose id is the argument."""
    game = event.shelf.game(event.arg)
    if game is None:
        raise ScoreError("That game is no longer here.")
    return begin(model, game.rematch(id=event.new_id, started=event.now))


def delete_key(model: Model, event: Event, key: str, what: str) -> Model:
    """Delete something stored, with an offer to bring it back."""
    text = event.shelf.text(key)
    if text is None:
        return model.close()
    notice = Notice(f"{what} deleted.", "Undo", name_of(undelete))
    gone = replace(model.close(), deleted=(*model.deleted, (key, text)), notice=notice)
    return gone.then(Write(key, None))


@action
def delete(model: Model, event: Event) -> Model:
    """The game whose id is the argument."""
    gone = delete_key(model, event, GAME + event.arg, "Game")
    return gone.then(Go(HOME, replace=True)) if model.route.game == event.arg else gone


@action
def undelete(model: Model, event: Event) -> Model:
    if not model.deleted:
        return model
    key, text = model.deleted[-1]
    model = replace(model, deleted=model.deleted[:-1])
    if event.shelf.text(key) is not None:
        return model.say("It is already back.")
    return model.say("Brought back.").then(Write(key, text))


@action
def export_everything(model: Model, event: Event) -> Model:
    return model.then(Call("exportEverything", then=name_of(handed_over)))


@action
def handed_over(model: Model, event: Event) -> Model:
    """Report how a `Call` that shares, downloads or copies something turned out."""
    told = {
        "downloaded": "Saved to your downloads.",
        "copied": "Copied.",
        "failed": "This browser would not allow that. Nothing was changed.",
    }.get(event.arg)
    return model.say(told) if told else model
