"""Build the static site, installing what that needs."""

import argparse
from pathlib import Path

from toolchain import bundle
from toolchain.entry import run_script
from toolchain.paths import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist"
    )
    out = parser.parse_args().out
    for size in bundle.build(out):
        print(size)
    print(f"Built the site in {out}")


if __name__ == "__main__":
    run_script(main)
