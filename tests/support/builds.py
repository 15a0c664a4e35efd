"""Real builds of the site, from the checkout or from an altered copy of it."""

import shutil

from toolchain import bundle
from toolchain.paths import ROOT


def build_altered(folder, appended):
    """Build a copy of the source with text added to some files, and return the site's folder.

    `appended` maps a path in the checkout to the text for its end. A missing file is created.
    """
    source = folder / "source"
    skipped = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("ohhell_core", "site"):
        shutil.copytree(ROOT / name, source / name, ignore=skipped)
    for path, text in appended.items():
        with (source / path).open("a", encoding="utf-8") as file:
            file.write(text)
    bundle.build(folder / "built", source)
    return folder / "built"
