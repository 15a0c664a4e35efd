"""Usage: python -m engines SITE SHOTS ENGINE..."""

import sys
from pathlib import Path

from engines import evening, firefox, webkit
from engines.player import Player
from toolchain.entry import run_script
from toolchain.local_site import serving
from toolchain.shell import ToolchainError

LAUNCHERS = {"webkit": webkit.launch, "firefox": firefox.launch}


def main() -> None:
    site, shots, *names = sys.argv[1:]
    failed = []
    for name in names:
        with serving(Path(site)) as address, LAUNCHERS[name]() as browser:
            print(f"== {browser.version}", flush=True)
            player = Player(browser, Path(shots, name) if shots else None)
            try:
                evening.play(player, address)
            except ToolchainError as error:
                player.look("failed")
                print(f"FAILED: {error}")
                failed.append(browser.version)
    if failed:
        raise ToolchainError(f"\nFailed in {' and '.join(failed)}.")
    print("\nEvery total is right.")


run_script(main)
