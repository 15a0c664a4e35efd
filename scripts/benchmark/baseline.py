"""The page that ours is measured against: PyScript and Pyodide just as npm has them."""

import shutil
from pathlib import Path

from toolchain import install

STOCK = Path(__file__).with_name("stock")
# All of it is cached for good, so that a warm launch asks the server for nothing, like ours.
HEADERS = """\
/*
  Cache-Control: public, max-age=31536000, immutable
/*.mjs
  Content-Type: text/javascript
"""


def build(out: Path) -> Path:
    install.node_packages(STOCK)
    shutil.copytree(STOCK / "node_modules" / "@pyscript" / "core" / "dist", out / "pyscript")
    shutil.copytree(STOCK / "node_modules" / "pyodide", out / "pyodide")
    shutil.copy(STOCK / "index.html", out)
    (out / "_headers").write_text(HEADERS)
    return out
