"""Where things live in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "site"
NODE_MODULES = SITE / "node_modules"
CACHE = ROOT / ".cache"
TOOLCHAIN = Path(__file__).resolve().parent
