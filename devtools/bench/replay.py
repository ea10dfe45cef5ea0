"""Replay cases as a household would say them: a few often, and most seldom."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from ..agent import DOMAIN
from ..house.outside import async_reset_house
from .agents import DEFAULT, Model
from .case import Case, Result
from .runner import async_play, async_run_case, stage_for


def zipf_draw(cases: Sequence[Case], turns: int, seed: int) -> list[Case]:
    """Rank the cases at random, and draw the nth with a weight of 1/n."""
    random = Random(seed)  # noqa: S311 (no secret)
    ranked = random.sample(cases, len(cases))
    weights = [1 / rank for rank in range(1, len(ranked) + 1)]
    return random.choices(ranked, weights, k=turns)


async def async_replay(
    turns: Sequence[Case], models: Mapping[str, Model | None]
) -> AsyncIterator[Result]:
    """Yield each agent's results, and the steward's again with nothing learned."""
    for agent, model in models.items():
        async for result in _async_household(turns, agent, model, learns=True):
            yield result
        if agent != DEFAULT:
            async for result in _async_household(turns, agent, model, learns=False):
                yield replace(result, agent=f"{agent}, not learning")


async def _async_household(
    turns: Sequence[Case], agent: str, model: Model | None, *, learns: bool
) -> AsyncIterator[Result]:
    """Keep a home running through its turns, so that any agent's caches count."""
    homes: dict[tuple[str, str, str], list[Case]] = {}
    for case in turns:
        if case.now or case.speaker or case.phones or case.recipients:
            yield await async_run_case(case, agent, model)
        else:
            homes.setdefault((case.dataset, case.home, case.language), []).append(case)
    for cases in homes.values():
        async with stage_for(replace(cases[0], setup={}), agent, model) as stage:
            for case in cases:
                hass = stage.dialogue.hass
                await async_reset_house(hass, case.fixtures, case.setup)
                if not learns and (book := hass.data.get(f"{DOMAIN}.phrasebook")):
                    book.remove(lambda _: True)
                yield await async_play(stage, case)
