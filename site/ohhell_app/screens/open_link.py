"""Opening a game from a link, tapped or pasted. Nothing is stored until the person asks."""

from typing import NamedTuple

import htpy as h

from ohhell_app.actions import Attributes, action, goes, name_of, on
from ohhell_app.effects import Call, Go
from ohhell_app.model import Event, Model
from ohhell_app.routes import HOME
from ohhell_app.screens import arrivals
from ohhell_app.screens.common import handed_over
from ohhell_app.ui.forms import at_field, text_field
from ohhell_app.ui.parts import button, empty, page, submit
from ohhell_core.errors import ReadError
from ohhell_core.formats.link import ROUTE, find_payload, read_payload
from ohhell_core.game import Game
from ohhell_core.merging import Outcome

_LINK_FIELD: Attributes = {"inputmode": "url", "autocapitalize": "off", "spellcheck": "false"}


class Opened(NamedTuple):
    game: Game | None = None
    outcome: Outcome = "new"
    problem: str = ""


def enter(model: Model, event: Event) -> Model:
    if not model.route.arg:
        return model
    try:
        # A link that was wrapped over lines reaches the address bar with its breaks spelt out.
        payload = model.route.arg.replace("%20", "").replace("%0A", "").replace("%0D", "")
        game = read_payload(payload)
    except ReadError as error:
        return model.with_local(Opened(problem=str(error)))
    return model.with_local(Opened(game, arrivals.outcome_of(game, event)))


refresh = enter


def view(model: Model) -> h.Node:
    game, outcome, problem = model.local_as(Opened)
    if game is None:
        return _paste_page(model, problem)
    return page(
        "link-preview",
        h.bdi[game.title],
        arrivals.state_line(outcome),
        _installed_app_tip(model),
        arrivals.scores(game),
        subtitle=arrivals.summary(game),
        footer=[button("Not now", goes(HOME)), arrivals.keep_button(game, outcome, keep)],
    )


def _paste_page(model: Model, problem: str) -> h.Node:
    lead = (
        empty("triangle-alert", "This link cannot be opened", h.p(role="alert")[problem])
        if problem
        else empty(
            "link",
            "Take over a game",
            h.p["Paste a link sent with Hand over. You see the scores before anything is saved."],
        )
    )
    focus: Attributes = {"data-autofocus": not problem}
    form = h.form("#paste.stack", on(look), novalidate=True)[
        text_field(model, "link", "Paste the link", _LINK_FIELD, focus), submit("Open")
    ]
    return page("open-link", "Open a game link", h.div(".receiving.stack")[lead, form])


def _installed_app_tip(model: Model) -> h.Node:
    if model.device.platform != "ios" or model.device.installed:
        return None
    return h.div(".card.tip")[
        h.p[
            h.strong["Is this app on your Home Screen? "],
            "It keeps its own games. Copy the link, then paste it there under History, "
            "Open a game link.",
        ],
        button("Copy link", on(copy), class_="small"),
    ]


@action
def look(model: Model, event: Event) -> Model:
    with at_field("link"):
        payload = find_payload(model.typed("link"))
        read_payload(payload)
    return model.then(Go(ROUTE.removeprefix("#") + payload, replace=True))


@action
def copy(model: Model, event: Event) -> Model:
    link = model.device.address + ROUTE + model.route.arg
    return model.then(Call("copyText", {"text": link}, then=name_of(handed_over)))


@action
def keep(model: Model, event: Event) -> Model:
    game = model.local_as(Opened).game
    return arrivals.keep(model, event, game) if game else model
