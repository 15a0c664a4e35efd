"""What History and Players both say about reading the stored games."""

import htpy as h

from ohhell_app.actions import goes
from ohhell_app.archive import Archive
from ohhell_app.ui.parts import button
from ohhell_core.text import count


def reading_progress(archive: Archive) -> h.Node:
    if not archive.waiting:
        return None
    done = len(archive.entries) + archive.unreadable
    total = done + len(archive.waiting)
    return h.label("#reading.hint")[
        f"Reading your games: {done:,} of {total:,}", h.progress(value=done, max=total)
    ]


def unreadable_tip(archive: Archive) -> h.Node:
    if not archive.unreadable:
        return None
    return h.div("#damage.card.tip.warning")[
        h.p[
            h.strong[f"{count(archive.unreadable, 'saved game')} cannot be read."],
            " Nothing was changed or deleted.",
        ],
        button("See and export", goes("/backup"), class_="small"),
    ]
