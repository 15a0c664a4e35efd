"""`python -m ohhell_core.cli`, for where the `ohhell` script is not on PATH."""

import sys

from ohhell_core.cli import main

if __name__ == "__main__":
    sys.exit(main())
