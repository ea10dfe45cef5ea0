"""Statistics, and the tables that show them."""

from collections.abc import Iterable, Sequence
import math
import statistics

NO_FIGURE = "-"
_Z_95 = statistics.NormalDist().inv_cdf(0.975)


def wilson_interval(hits: int, total: int) -> tuple[float, float]:
    """Return the 95% interval of a proportion."""
    spread = _Z_95 * math.sqrt(hits * (total - hits) / total + _Z_95**2 / 4)
    centre, weight = hits + _Z_95**2 / 2, total + _Z_95**2
    return max((centre - spread) / weight, 0.0), min((centre + spread) / weight, 1.0)


def rate(outcomes: Iterable[bool]) -> str:
    """Return `33/50 66.0% (52-78)`: the count, the share and its interval."""
    if not (listed := list(outcomes)):
        return NO_FIGURE
    hits, total = sum(listed), len(listed)
    low, high = wilson_interval(hits, total)
    return f"{hits}/{total} {hits / total:.1%} ({low * 100:.0f}-{high * 100:.0f})"


def median(values: Iterable[float], spec: str = "g") -> str:
    """Return the median in the format `spec`."""
    listed = list(values)
    return format(statistics.median(listed), spec) if listed else NO_FIGURE


def p95(values: Iterable[float], spec: str = "g") -> str:
    """Return the least value that 95% of the values do not exceed."""
    if not (ranked := sorted(values)):
        return NO_FIGURE
    return format(ranked[math.ceil(len(ranked) * 95 / 100) - 1], spec)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a Markdown table whose columns line up in a terminal."""
    body = list(rows)
    widths = [max(map(len, column)) for column in zip(header, *body, strict=True)]
    rule = ["-" * width for width in widths]
    return "\n".join(
        f"| {' | '.join(map(str.ljust, row, widths, strict=True))} |"
        for row in (header, rule, *body)
    )
