"""The entry point of `scripts/bench`."""

import gc
import sys

from ..command import run_command
from .command import async_bench, parse_arguments

# Each case collects garbage before its clock starts; this spares it the modules.
gc.freeze()
sys.exit(run_command(async_bench(parse_arguments(sys.argv[1:]))))
