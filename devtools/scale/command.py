"""Measure the shortlist, the prompt and the agent's own work as a home grows."""

import argparse
from random import Random

from ..arguments import positive_number
from ..progress import report
from .history import async_ask_history
from .homes import generate_home
from .instant_model import InstantModel, instant_model
from .kinds import async_time_kinds
from .measure import async_measure
from .report import kinds_table, misses, profile_table
from .requests import generate_requests
from .rule_load import async_rule_load

_SIZES = (50, 500, 5000)
_PROFILES = ("tight", "roomy")


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(prog="scripts/scale", description=__doc__)
    add = parser.add_argument
    add(
        "--size",
        action="append",
        type=positive_number,
        metavar="N",
        help=f"entities in a home; repeat it for several (default: {_SIZES})",
    )
    add("--profile", choices=_PROFILES, help="measure only this one (default: both)")
    add(
        "--requests",
        type=positive_number,
        default=400,
        metavar="N",
        help="requests in each home (default: %(default)s)",
    )
    add(
        "--history",
        type=positive_number,
        metavar="ROWS",
        help="instead, ask about the past with this many rows in the recorder",
    )
    add(
        "--kinds",
        type=positive_number,
        metavar="TURNS",
        help="instead, time each kind of request this many times by each way in",
    )
    add(
        "--rules",
        type=positive_number,
        metavar="N",
        help="instead, measure this many rules under 1,000 state changes a second",
    )
    add(
        "--seconds",
        type=positive_number,
        default=20,
        metavar="N",
        help="with --rules, the length of a spell of traffic (default: %(default)s)",
    )
    add("--seed", type=int, default=1, help="for other homes and requests")
    add("--failures", action="store_true", help="list the requests that missed")
    return parser.parse_args(arguments)


async def _async_kinds(arguments: argparse.Namespace, model: InstantModel) -> None:
    for size in sorted(set(arguments.size or _SIZES)):
        report(f"Timing each kind at {size} entities")
        random = Random(f"{arguments.seed} {size}")  # noqa: S311 (no secret)
        home, profile = generate_home(size, random), arguments.profile or "tight"
        timings = await async_time_kinds(home, model, arguments.kinds, profile)
        print(kinds_table(size, timings), end="\n\n")


async def async_scale(arguments: argparse.Namespace) -> None:
    """Print a table for each profile. Both get the same homes and requests."""
    with instant_model() as model:
        if arguments.history:
            for each in await async_ask_history(model, arguments.history):
                stall = each.longest
                print(
                    f"{each.question}\n  {each.reply}\n  {each.seconds:.2f} s;"
                    f" longest stall {stall.elapsed * 1000:.1f} ms"
                    f" (CPU {stall.working * 1000:.1f},"
                    f" GC {stall.collecting * 1000:.1f})"
                )
            return
        if arguments.rules:
            print(await async_rule_load(model, arguments.rules, arguments.seconds))
            return
        if arguments.kinds:
            await _async_kinds(arguments, model)
            return
        for profile in [arguments.profile] if arguments.profile else _PROFILES:
            measurements = []
            for size in sorted(set(arguments.size or _SIZES)):
                report(f"Measuring the {profile} profile at {size} entities")
                random = Random(f"{arguments.seed} {size}")  # noqa: S311 (no secret)
                home = generate_home(size, random)
                requests = generate_requests(home, arguments.requests, random)
                measurements.append(await async_measure(home, requests, profile, model))
            print(profile_table(measurements), end="\n\n")
            if arguments.failures:
                for measurement in measurements:
                    print(*misses(measurement), sep="\n", end="\n\n")
