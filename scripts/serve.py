"""Build the app and serve it, installing what that needs."""

import argparse
import tempfile
from pathlib import Path

from toolchain import bundle  # isort: skip (it puts ohhell_core on the path)
from ohhell_core.cli import serve
from toolchain.entry import run_script


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    serve.add_address_options(parser)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="ohhell-") as folder:
        bundle.build(Path(folder))
        serve.serve(Path(folder), options.host, options.port)


if __name__ == "__main__":
    run_script(main)
