"""The entry point of `scripts/scale`."""

import sys

from ..command import run_command
from .command import async_scale, parse_arguments

sys.exit(run_command(async_scale(parse_arguments(sys.argv[1:]))))
