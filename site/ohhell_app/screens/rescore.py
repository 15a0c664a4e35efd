"""Changing the scoring of a game under way, with the effect shown first."""

import htpy as h

from ohhell_app.actions import action, dialog, name_of
from ohhell_app.model import Event, FieldError, Model
from ohhell_app.rules_form import read_scoring, scoring_fields
from ohhell_app.screens import scoring_editor
from ohhell_app.ui.parts import panel
from ohhell_app.ui.standings import standings_table
from ohhell_core import evening
from ohhell_core.oh_hell import OhHell
from ohhell_core.points import show
from ohhell_core.scoring import scoring_name


@action
def begin(model: Model, event: Event) -> Model:
    return model.open(name_of(choose)).fill(scoring_fields(model.game_as(OhHell).rules.scoring))


@dialog
def choose(model: Model) -> h.Node:
    game = model.game_as(OhHell)
    effect: h.Node = None
    try:
        rescored = evening.rescore(game, read_scoring(model))
    except FieldError:
        pass  # the editor shows it
    else:
        effect = [
            h.h3["Every hand is scored again, giving"],
            standings_table(
                rescored,
                middle=lambda each: h.small[f"{show(game.totals[each.player.id])} becomes"],
                label="Standings with this scoring",
            ),
        ]
    return panel(
        model, "Change scoring", scoring_editor.editor(model), effect, confirm=("Use this", apply)
    )


@action
def apply(model: Model, event: Event) -> Model:
    scoring = read_scoring(model)
    game = evening.rescore(model.game_as(OhHell), scoring)
    return model.play(game, f"Scoring: {scoring_name(scoring)}")
