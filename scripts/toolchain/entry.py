"""How every script ends."""

import sys
from collections.abc import Callable

from ohhell_core.cli.errors import CommandError
from toolchain.shell import ToolchainError


def run_script(main: Callable[[], None]) -> None:
    """Run `main`, turning a foreseen failure into its message and a non-zero exit."""
    try:
        main()
    except (ToolchainError, CommandError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
