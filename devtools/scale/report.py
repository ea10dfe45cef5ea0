"""Measurements as a table for each profile, and a list of misses."""

from collections.abc import Iterator, Mapping, Sequence
import statistics

from ..figures import NO_FIGURE, median, p95, rate, table
from .kinds import ACTION, PIPELINE, Timing
from .measure import Measurement, Outcome
from .offers import Found
from .requests import STYLES
from .stalls import Stall

_MS = 1000
_MB = 1_000_000
_REPLY_SHOWN = 60


def profile_table(measurements: Sequence[Measurement]) -> str:
    """Return one profile's figures, with a column for each home, smallest first."""
    smallest = _prompt_sizes(measurements[0])
    columns = [dict(_figures(each, smallest)) for each in measurements]
    return table(
        [measurements[0].profile, *(f"{each.size} entities" for each in measurements)],
        ([title, *(column[title] for column in columns)] for title in columns[0]),
    )


def kinds_table(size: int, timings: Mapping[tuple[str, str], Timing]) -> str:
    """Return a row for each kind of request. Its reply shows what was timed."""
    rows = []
    for kind in dict.fromkeys(kind for kind, _ in timings):
        ways = [timings.get((kind, way)) for way in (PIPELINE, ACTION)]
        medians = [
            median((s * _MS for s in (way.seconds if way else ())), ".1f")
            for way in ways
        ]
        stalls = [stall for way in ways if way for stall in way.stalls]
        own, collecting = max(s.own for s in stalls), max(s.collecting for s in stalls)
        stall = f"{own * _MS:.0f} ({collecting * _MS:.0f})"
        rows.append([kind, *medians, stall, timings[kind, ACTION].reply[:_REPLY_SHOWN]])
    titles = ["Pipeline, ms", "Action, ms", "Longest stall, ms (GC)", "Last reply"]
    return table([f"{size} entities", *titles], rows)


def misses(measurement: Measurement) -> Iterator[str]:
    """Describe each request whose device was not put forward."""
    for outcome in measurement.outcomes:
        if outcome.found is None:
            yield f"MISSED {measurement.profile}, {measurement.size}, {_miss(outcome)}"


def _miss(outcome: Outcome) -> str:
    request, thing = outcome.request, outcome.request.thing
    heard = f" (heard in {request.heard_in})" if request.heard_in else ""
    instead = (
        f"sent: {' | '.join(outcome.prompt[-1].splitlines()[:-1])}"
        if outcome.prompt
        else f"reply: {outcome.reply}"
    )
    return (
        f"{request.style}: {request.sentence}{heard}\n"
        f"  meant: {thing.name} ({thing.sort.domain}, {thing.room or 'no area'})\n"
        f"  {instead}"
    )


def _prompt_sizes(measurement: Measurement) -> list[int]:
    return [sum(map(len, o.prompt)) for o in measurement.outcomes if o.prompt]


def _figures(
    measurement: Measurement, smallest: list[int]
) -> Iterator[tuple[str, str]]:
    outcomes = measurement.outcomes
    yield "Right device found (95% interval)", rate(bool(o.found) for o in outcomes)
    for style in STYLES:
        of_style = [o for o in outcomes if o.request.style == style]
        yield f"  by {style}", rate(bool(o.found) for o in of_style)
    for place in Found:
        yield f"  {place}", str(sum(o.found is place for o in outcomes))
    asked = [o.candidates for o in outcomes if o.found is Found.CANDIDATE]
    yield "  candidates, median", median(asked)

    sizes = _prompt_sizes(measurement)
    yield "Prompt characters, median", median(sizes, ".0f")
    yield "Prompt characters, most", str(max(sizes, default=NO_FIGURE))
    yield (
        "Median prompt against the smallest home's",
        f"{statistics.median(sizes) / statistics.median(smallest):.2f}"
        if sizes and smallest
        else NO_FIGURE,
    )

    own = [outcome.own_seconds * _MS for outcome in outcomes]
    yield "Own ms a turn, p50 / p95", f"{median(own, '.1f')} / {p95(own, '.1f')}"
    yield from _stall_figures("a turn", measurement.turn_stalls)
    yield from _stall_figures("a rebuild", measurement.rebuild_stalls)
    rebuilds = (seconds * _MS for seconds in measurement.rebuild_seconds)
    yield "Rebuild ms, median", median(rebuilds, ".0f")
    kept, peak = measurement.index_bytes / _MB, measurement.index_peak_bytes / _MB
    yield "Index MB, kept / peak", f"{kept:.1f} / {peak:.1f}"


def _stall_figures(during: str, stalls: list[Stall]) -> Iterator[tuple[str, str]]:
    worst = max(stalls, key=lambda stall: stall.elapsed)
    causes = f"{worst.working * _MS:.1f}, {worst.collecting * _MS:.1f}"
    yield (
        f"Longest stall in {during}, ms (CPU, GC)",
        f"{worst.elapsed * _MS:.1f} ({causes})",
    )
    own = max(stall.own for stall in stalls)
    yield f"  most CPU less GC in {during}'s stalls", f"{own * _MS:.1f}"
