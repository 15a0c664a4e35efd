"""Play a short evening in real WebKit and Firefox, installing what that needs."""

import argparse
import tempfile
from pathlib import Path

from toolchain import bundle, debian, install
from toolchain.entry import hand_over, run_script

# For each engine, the Debian package of each program that it needs, by the program's names.
NEEDS: dict[str, dict[str, tuple[str, ...]]] = {
    "webkit": {"webkit2gtk-driver": ("WebKitWebDriver",), "xvfb": ("Xvfb",)},
    "firefox": {"firefox-esr": ("firefox-esr", "firefox")},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=NEEDS, help="default: both")
    parser.add_argument("--shots", type=Path, metavar="DIR", help="save a picture of each screen")
    options = parser.parse_args()

    engines = [options.only] if options.only else [*NEEDS]
    debian.require({package: names for e in engines for package, names in NEEDS[e].items()})
    python = install.dev_python()
    with tempfile.TemporaryDirectory() as site:
        bundle.build(Path(site))
        shots = options.shots.resolve() if options.shots else ""
        hand_over(python, "engines", site, shots, *engines)


if __name__ == "__main__":
    run_script(main)
