"""The whole page for a model: its screen, and what lies over every screen."""

from types import ModuleType

import htpy as h

from ohhell_app.actions import find_dialog, on, screen_module
from ohhell_app.model import Model, Notice
from ohhell_app.ui.parts import button, icon_button


def module_for(model: Model) -> ModuleType:
    missing = model.route.game and model.game is None
    return screen_module("missing_game" if missing else model.route.screen)


def render(model: Model) -> str:
    notice = model.notice and _notice(model.notice)
    overlay = notice
    if model.dialog:
        key = f"{model.dialog.name} {model.dialog.arg}"
        # A modal dialog hides all else from a screen reader, so the notice moves inside it.
        overlay = h.dialog("#dialog", data_key=key, aria_labelledby="dialog-title")[
            find_dialog(model.dialog.name)(model), notice
        ]
    return str(h.fragment[model.unsaved and _unsaved(), module_for(model).view(model), overlay])


def _unsaved() -> h.Node:
    return h.aside("#unsaved.banner", aria_label="Not being saved")[
        h.p(role="alert")[h.strong["Not being saved."], " Storage is full or blocked."],
        button("Export", on("common.export_everything"), class_="small"),
    ]


def _notice(notice: Notice) -> h.Node:
    return h.aside("#notice.notice", aria_label="Message")[
        h.p[notice.text],
        notice.action and button(notice.button, on(notice.action, notice.arg), class_="small"),
        icon_button("x", "Dismiss", on("common.dismiss")),
    ]
