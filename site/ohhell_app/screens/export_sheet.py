"""Handing over the open game as a spreadsheet. The button is on the Share screen."""

from ohhell_app.actions import action, name_of
from ohhell_app.effects import Call
from ohhell_app.model import Event, Model
from ohhell_app.screens.common import handed_over
from ohhell_app.ui.file_names import file_name
from ohhell_core.formats.spreadsheet import write_csv


@action
def download(model: Model, event: Event) -> Model:
    game = model.current
    file = {"name": file_name(game, "csv"), "type": "text/csv", "text": write_csv(game).decode()}
    return model.then(Call("saveFile", file, then=name_of(handed_over)))
