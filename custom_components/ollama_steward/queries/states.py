"""Answers about present states: how, whether, which, how many, the warmest."""

from collections import defaultdict
from collections.abc import Sequence

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, UnitOfTemperature
from homeassistant.util.unit_conversion import TemperatureConverter

from ..home.describe import state_word
from ..home.entity import ExposedEntity
from ..home.pacing import paced
from ..home.predicate import holds, reading
from ..home.view import HomeView
from ..request.requests import Ask, Query
from .wording import answered, listed

_MOST_NAMES = 8
_FEW = 3
_MOST_TOLD = 500


def tell_states(view: HomeView, entities: Sequence[ExposedEntity]) -> str:
    """Say how each entity is."""
    language = view.language
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for entity in entities[:_MOST_TOLD]:
        few = len(entities) <= _FEW
        state = (
            view.describe(entity) if few else state_word(view.state(entity), language)
        )
        groups[state].append(entity.name)
    told = list(groups.items())[:_MOST_NAMES]
    sentences = [
        language.counted(
            "state.listed",
            len(names),
            name=listed(language, names, _MOST_NAMES),
            state=state,
        )
        for state, names in told
    ]
    if rest := len(entities) - sum(len(names) for _, names in told):
        sentences.append(language.say("state.and_more", count=rest))
    return " ".join(sentences)


async def async_states(
    view: HomeView, query: Query, entities: list[ExposedEntity]
) -> str:
    """Answer from every entity that the query names, however many there are."""
    language, test = view.language, query.test
    if query.ask in {Ask.HIGHEST, Ask.LOWEST, Ask.DIFFERENCE} or query.unit:
        readings = {
            entity: number
            async for entity in paced(entities)
            if (number := reading(view.state(entity))) is not None
        }
        if readings and (text := _about_numbers(view, query, readings)):
            return text
    truths = {
        entity: holds(test, view.state(entity), language) if test else None
        async for entity in paced(entities)
    }
    if all(truth is None for truth in truths.values()):
        if query.ask is Ask.COUNT and entities[1:]:
            return language.say("state.total", count=len(entities))
        return tell_states(view, entities)
    matching, others, silent = (
        [entity for entity, truth in truths.items() if truth is each]
        for each in (True, False, None)
    )
    if query.ask is Ask.ALL:
        text = answered(
            language,
            query,
            tell_states(view, others or matching),
            holds=not (others or silent),
        )
    elif query.ask in {Ask.WHETHER, Ask.STATE}:
        text = answered(
            language, query, tell_states(view, matching or others), holds=bool(matching)
        )
        text = language.say("state.not_any") if not matching and others[_FEW:] else text
    elif not matching:
        text = language.say(
            "state.no_one" if entities[0].domain == "person" else "state.not_one"
        )
    elif query.ask is Ask.COUNT:
        text = language.say(
            "state.counted", count=len(matching), listed=tell_states(view, matching)
        )
    else:
        text = tell_states(view, matching)
    silent = [e for e in silent if view.state(e).state in {"unavailable", "unknown"}]
    return f"{text} {tell_states(view, silent)}".strip()


def _about_numbers(
    view: HomeView, query: Query, readings: dict[ExposedEntity, float]
) -> str:
    language = view.language
    lowest, highest = (
        min(readings, key=readings.__getitem__),
        max(readings, key=readings.__getitem__),
    )
    if query.ask in {Ask.HIGHEST, Ask.LOWEST} and not query.unit:
        return tell_states(view, [highest if query.ask is Ask.HIGHEST else lowest])

    def unit_of(entity: ExposedEntity) -> str:
        attributes = view.state(entity).attributes
        own = attributes.get(ATTR_UNIT_OF_MEASUREMENT) or attributes.get(
            "temperature_unit"
        )
        return str(own or view.hass.config.units.temperature_unit)

    def spoken(number: float, unit: str) -> str:
        return f"{language.number(f'{round(number, 1):g}')} {unit}"

    if query.ask is Ask.DIFFERENCE:
        gap = spoken(readings[highest] - readings[lowest], unit_of(highest))
        both = tell_states(view, [highest, lowest])
        return f"{language.say('state.difference', value=gap)} {both}"
    return " ".join(
        language.counted(
            "state.listed",
            1,
            name=entity.name,
            state=spoken(
                TemperatureConverter.convert(number, unit_of(entity), query.unit),
                str(query.unit),
            ),
        )
        for entity, number in list(readings.items())[:_MOST_NAMES]
        if unit_of(entity) in UnitOfTemperature
    )
