"""The loop: an event comes in, the model is updated and saved, and a frame goes out."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ohhell_app import page, routes
from ohhell_app.actions import find_action
from ohhell_app.effects import Call, Focus, Go, Later, Store, Write
from ohhell_app.host import Host
from ohhell_app.keeper import Keeper
from ohhell_app.model import Device, Event, FieldError, File, Model
from ohhell_app.shelf import GAME, Shelf, stamp_of
from ohhell_core.errors import ReadError, ScoreError
from ohhell_core.formats.fields import load, mapping
from ohhell_core.preferences import Preferences

RESUME_WITHIN = 12 * 60 * 60 * 1000
BUG = "Something went wrong with that tap, so it was not entered. Your games are safe."
BUG_UNASKED = "Something went wrong on that screen. Your games are safe."
STALE = "This game moved on in another window, so that tap was not entered."

Message = dict[str, Any]


class App:
    """Messages are of these types.

    `navigate`: the address changed to `arg`, which is empty for the bare address.
    `tap`: a person used a control. `input`: a person typed in a field.
    `later`: an action that was put off, or the answer to a `Call`.
    `sync`: storage or the device may have changed.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._shelf = Shelf(host)
        self._keeper = Keeper(self._shelf)
        self._prefs = Preferences()  # as last read or written
        self.model = Model()

    def handle(self, message: Message, data: bytes = b"") -> Message:
        """The frame to show. If a bug raises, the game stays as it was last saved."""
        file = File(message["file"][0], message["file"][1], data) if "file" in message else None
        event = Event(message.get("arg", ""), message["now"], message["id"], self._shelf, file)
        try:
            return self._finish(self._update(message, event), event, message["type"])
        except Exception as error:
            self._shelf.roll_back()
            return self._recover(message, event, error)
        finally:
            self._shelf.commit()

    def _update(self, message: Message, event: Event) -> Model:
        kind, fields = message["type"], message.get("fields", {})
        self._keeper.settle(self._host.take_conflicts())
        self._shelf.commit()  # Conflicts are handed over once, so a bug must not undo this.
        model = replace(self.model, effects=(), prefs=self._read_preferences())
        if "device" in message:
            model = replace(model, device=Device(**message["device"]))
        if kind in {"tap", "navigate"}:
            model = replace(model, notice=None)
        if kind in {"tap", "input"}:
            model = replace(model.fill(fields), errors={})

        followed = self._keeper.follow(model, event.now)
        self._shelf.commit()
        if kind == "navigate":
            model = replace(followed or model, effects=())
            path = event.arg or self._landing(event.now)
            return self._enter(model, routes.parse(path), event, fields)
        if followed:
            followed = replace(followed, errors={})  # They were about the game as it was.
            return followed.say(STALE) if kind == "tap" and not followed.notice else followed
        if kind == "sync":
            return _hook(model, "refresh", event)
        if not message.get("action"):
            return model
        try:
            return find_action(message["action"])(model, event)
        except FieldError as error:
            return replace(model, errors={error.name: str(error)}).then(Focus(error.name))
        except ScoreError as error:
            return (
                replace(model, errors={"": str(error)}) if model.dialog else model.say(str(error))
            )

    def _landing(self, now: int) -> str:
        for each in self._shelf.recent():
            if not each.finished and now - each.updated < RESUME_WITHIN:
                with suppress(ReadError):
                    if self._shelf.game(each.id):
                        return routes.game_path(each.id)
        return routes.HOME

    def _enter(self, model: Model, route: routes.Route, event: Event, early: Message) -> Model:
        """`early` is what was typed into the pre-rendered screen."""
        if model.game is None or model.game.id != route.game:
            self._keeper.save(model, event.now)
            model = self._keeper.open(model, route.game)
        form = model.close().form if route.screen == model.route.screen else {}
        model = replace(model, route=route, local=None, form={}, errors={}, dialog=None)
        if _keeps_form(model):
            model = model.fill(_read_draft(self._host.read_draft(route.screen))).fill(form)
        return _hook(model.fill(early), "enter", event)

    def _finish(self, model: Model, event: Event, kind: str) -> Message:
        frame: Message = {"calls": [], "later": [], "history": "replace"}
        while model.effects:
            effects, model = model.effects, replace(model, effects=())
            stored = False
            for effect in effects:
                match effect:
                    case Store(records):
                        self._shelf.save_all(records, event.now)
                        stored = True
                    case Write(key, text):
                        self._shelf.write(key, text)
                        stored = True
                    case Go(path, replacing):
                        if _keeps_form(model):
                            self._host.write_draft(model.route.screen, None)
                        frame |= {"history": "replace" if replacing else "push", "later": []}
                        model, stored = self._enter(model, routes.parse(path), event, {}), False
                    case Later():
                        frame["later"].append(effect._asdict())
                    case Call():
                        frame["calls"].append(effect._asdict())
                    case Focus(id):
                        frame["focus"] = id
            if stored:
                model = _hook(model, "refresh", event)

        # Drawing comes before saving, so that a game which cannot be shown is never stored.
        html = page.render(model)
        self._save(model, event.now, kind)
        if (unsaved := self._host.unsaved()) != model.unsaved:
            model = replace(model, unsaved=unsaved)
            html = page.render(model)
        before, self.model = self.model, model
        return frame | self._describe(before, model) | {"html": html}

    def _save(self, model: Model, now: int, kind: str) -> None:
        self._keeper.save(model, now)
        if model.prefs != self._prefs:
            self._shelf.save_preferences(model.prefs)
            self._prefs = model.prefs
        if kind in {"tap", "input"} and _keeps_form(model):
            form = model.dialog.form_beneath if model.dialog else model.form
            self._host.write_draft(model.route.screen, json.dumps(form))

    def _describe(self, before: Model, model: Model) -> Message:
        game = model.game
        playing = game is not None and not game.finished
        revision, updated = stamp_of(self._keeper.record)
        return {
            "path": model.route.path,
            "announce": " ".join(
                text
                for text, new in (
                    (model.echo, model.undo != before.undo and model.echo is not before.echo),
                    (model.notice and model.notice.text, model.notice is not before.notice),
                )
                if text and new
            ),
            "awake": playing,
            "home": model.route.screen == "home"
            and not (model.dialog or model.unsaved or (model.notice and model.notice.action)),
            "resume": {"key": GAME + model.route.game, "revision": revision, "updated": updated}
            if playing and model.route.screen == "game"
            else None,
        }

    def _read_preferences(self) -> Preferences:
        with suppress(ReadError):
            self._prefs = self._shelf.preferences()
        return self._prefs

    def _recover(self, message: Message, event: Event, error: Exception) -> Message:
        import traceback  # slow to load, and needed only here

        report = {"error": "".join(traceback.format_exception(error))}
        model = replace(self.model.close(), effects=(), errors={}, prefs=self._read_preferences())
        if "device" in message:
            model = replace(model, device=Device(**message["device"]))
        model = model.say(BUG if message["type"] == "tap" else BUG_UNASKED)
        # At launch, the screen to fall back on has not been entered yet.
        hook = "enter" if message["type"] == "navigate" and model.local is None else ""
        with suppress(Exception):
            same = self._keeper.open(model, model.route.game)
            return self._finish(_hook(same, hook, event), event, "sync") | report
        # The screen itself is at fault, so leave it for one that works.
        home = replace(self._keeper.open(model, ""), route=routes.Route(), local=None)
        with suppress(Exception):
            return self._finish(_hook(home, "enter", event), event, "sync") | report
        return self._finish(home, event, "sync") | report


def _read_draft(text: str | None) -> dict[str, str]:
    try:
        draft = mapping(load(text or "{}"), "the form")
    except ReadError:
        return {}
    return {name: value for name, value in draft.items() if isinstance(value, str)}


def _hook(model: Model, name: str, event: Event) -> Model:
    """Run the screen's `enter` or `refresh`, if it has one."""
    hook = getattr(page.module_for(model), name, None)
    return hook(model, event) if hook else model


def _keeps_form(model: Model) -> bool:
    return getattr(page.module_for(model), "KEEPS_FORM", False)
