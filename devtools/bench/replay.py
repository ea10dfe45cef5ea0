"""Replay cases as a household would say them: a few often, and most seldom."""

from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from .agents import DEFAULT, Model
from .case import Case, Result
from .learned import Learned
from .runner import async_run_case

# Often enough that both agents are timed under the same load.
_DEFAULT_EVERY = 5


def zipf_draw(cases: Sequence[Case], turns: int, seed: int) -> list[Case]:
    """Rank the cases at random, and draw the nth with a weight of 1/n."""
    random = Random(seed)  # noqa: S311 (no secret)
    ranked = random.sample(cases, len(cases))
    weights = [1 / rank for rank in range(1, len(ranked) + 1)]
    return random.choices(ranked, weights, k=turns)


async def async_replay(
    turns: Sequence[Case], models: Mapping[str, Model | None]
) -> AsyncIterator[Result]:
    """Yield each turn's results. Only the steward keeps anything between turns."""
    (agent,) = models.keys() - {DEFAULT}
    learned = Learned()
    heard: Counter[Case] = Counter()
    first: dict[Case, Result] = {}
    default: dict[Case, Result] = {}
    for case in turns:
        result = await async_run_case(case, agent, models[agent], learned)
        yield result
        # With nothing learned, each hearing is like the first.
        yield replace(first.setdefault(case, result), agent=f"{agent}, not learning")
        if DEFAULT in models:
            if heard[case] % _DEFAULT_EVERY == 0:
                default[case] = await async_run_case(case, DEFAULT, None)
            yield default[case]
        heard[case] += 1
