"""Which pack each of our modules ships in, and which packs a launch reads.

An update downloads only the packs that changed.
"""

BASE = "base"
_FEATURES = "ohhell_app/features/"
_WIDGETS = "ohhell_app/widgets/"


def _within(folder: str, names: str) -> tuple[str, ...]:
    return tuple(folder + name for name in names.split())


# By how their modules' paths begin. The first match counts.
_PACKS = {
    "sheet-files": _within(
        "ohhell_core/spreadsheets/",
        "archive code_pages decode workbook writer xlsx zip dates cells",
    ),
    "sheets": ("ohhell_core/spreadsheets/",),
    "layouts": _within("ohhell_core/", "oh_hell/sheet_ quick_score/sheet_"),
    "transfer": _within(_FEATURES, "transfer/ backup/"),
    "learn": (f"{_FEATURES}learn/",),
    "table": ("ohhell_core/analysis/movement", *_within(_FEATURES, "game/ setup/")),
    "history": ("ohhell_core/analysis/", *_within(_FEATURES, "history/ share/")),
    "oh-hell": (f"{_FEATURES}oh_hell/",),
    "quick-score": (f"{_FEATURES}quick_score/",),
    "rules": _within("ohhell_core/", "oh_hell/ quick_score/ cards/deck cards/suit cards/tricks"),
    "practice": (f"{_FEATURES}practice/", "ohhell_core/cards/"),
    "core": ("ohhell_core/",),
    BASE: _within("ohhell_app/", "browser/ framework/ storage/"),
    "home": (_WIDGETS, *_within(_FEATURES, "home/ lazy. overlays. text_size.")),
}
_ALL_ELSE = "other"

_ALWAYS = (BASE, "core", "rules", "home")
# By the first part of the address at launch. A screen that needs more waits for it.
_FIRST_SCREENS = {
    "table": ("game", "oh-hell", "quick-score"),
    "oh-hell": ("game", "oh-hell"),
    "quick-score": ("game", "quick-score"),
    "learn": ("how-to-play", "who-wins"),
    "history": ("history", "players"),
}


def pack_of(path: str) -> str:
    if path.endswith("/__init__.py"):  # so that a package never waits for another's pack
        return BASE
    return next((name for name, starts in _PACKS.items() if path.startswith(starts)), _ALL_ELSE)


def first_screens(pack: str) -> str | tuple[str, ...]:
    """The screens whose launch reads this pack."""
    return "all" if pack in _ALWAYS else _FIRST_SCREENS.get(pack, ())
