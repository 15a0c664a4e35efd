"""JavaScript and CSS, bundled by esbuild through site/tools/bundle.js."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from toolchain import install
from toolchain.paths import SITE
from toolchain.shell import run

FIRST_STYLES = ("tokens.css", "base.css")


@dataclass(frozen=True)
class Bundled:
    """Minified code by name, and the folders of the npm packages that went into it."""

    code: Mapping[str, bytes]
    packages: frozenset[Path]


def style_sheets(site: Path) -> list[Path]:
    """Every sheet in cascade order: tokens, base, then the rest by name."""
    folder = site / "styles"
    rest = sorted(path for path in folder.glob("*.css") if path.name not in FIRST_STYLES)
    return [*(folder / name for name in FIRST_STYLES), *rest]


def bundle(site: Path) -> Bundled:
    """Bundle "main", "styles", "worker", "pyscript" and "interpreter"."""
    request = json.dumps({"site": str(site), "styles": [str(path) for path in style_sheets(site)]})
    script = SITE / "tools" / "bundle.js"
    reply = json.loads(run("bundle the scripts and styles", install.node(), script, stdin=request))
    return Bundled(
        {name: text.encode() for name, text in reply["code"].items()},
        frozenset(map(Path, reply["packages"])),
    )
