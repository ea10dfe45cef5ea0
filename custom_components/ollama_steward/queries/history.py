"""Questions about the past, answered from the recorder."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..home.describe import state_word
from ..home.entity import ExposedEntity
from ..home.moments import Period, period
from ..home.predicate import holds
from ..home.values import TEMPERATURE
from ..home.view import HomeView
from ..request.requests import Ask, Query
from ..request.when import TODAY
from ..speech.spoken_time import spoken_clock, spoken_length, spoken_moment
from ..speech.text import as_number
from .recorded import async_changes, async_numbers
from .wording import answered, spoken_period

_MOST_DEVICES = 4
_SECONDS = 20
_LOOK_BACK = (timedelta(days=1), timedelta(days=10), timedelta(days=365))
_METERS = frozenset({"energy", "water", "gas"})
_READINGS = {
    "climate": "current_temperature",
    "water_heater": "current_temperature",
    "weather": "temperature",
}


@dataclass
class _Spells:
    """The times at which something was so."""

    recorded: bool = False
    count: int = 0
    seconds: float = 0
    latest: tuple[datetime, str] | None = None
    state: str = ""


def is_meter(state: State) -> bool:
    """Tell whether an entity counts up, so that only its change means anything."""
    attributes = state.attributes
    return state.domain == "sensor" and (
        attributes.get(ATTR_DEVICE_CLASS) in _METERS
        or str(attributes.get("state_class")).startswith("total")
    )


async def async_history(
    view: HomeView, query: Query, entities: Sequence[ExposedEntity]
) -> str:
    """Answer a question about what some devices did."""
    language = view.language
    if "recorder" not in view.hass.config.components:
        return language.say("history.no_recorder")
    try:
        async with asyncio.timeout(_SECONDS):
            sentences = [
                await _async_sentence(view, query, entity, alone=len(entities) == 1)
                for entity in entities[:_MOST_DEVICES]
            ]
    except TimeoutError:
        return language.say("history.too_much")
    if len(entities) > _MOST_DEVICES:
        sentences.append(
            language.say("state.and_more", count=len(entities) - _MOST_DEVICES)
        )
    return " ".join(sentences)


async def _async_sentence(
    view: HomeView, query: Query, entity: ExposedEntity, *, alone: bool
) -> str:
    language, test, state = view.language, query.test, view.state(entity)
    now = dt_util.now()
    asked = period(view.hass, query.when, past=True)
    whole = asked or period(view.hass, TODAY, past=True) or Period(now, now)
    span = Period(min(whole.start, now), min(whole.end, now))
    names = {"name": entity.name, "when": spoken_period(language, whole)}
    numeric = (
        ATTR_UNIT_OF_MEASUREMENT in state.attributes
        or as_number(state.state) is not None
    )
    if numeric or (entity.domain in _READINGS and not (test and test.kind == "is")):
        return await _async_numeric(view, query, state, span, names)

    latest_only = query.ask not in {Ask.COUNT, Ask.DURATION, Ask.WHETHER}
    lasting = query.ask is Ask.DURATION
    holds_now = holds(test, state, language) if test else None
    spans = (
        [Period(now - back, now) for back in _LOOK_BACK]
        if not asked and (latest_only or lasting)
        else [span]
    )
    for searched in spans:
        spells = await _async_spells(view, query, state, searched)
        if spells.latest:
            break
    if not spells.recorded:
        return language.say("history.nothing", **names)
    if span.start == span.end:
        return language.say(
            "history.was", state=state_word(state, language, spells.state), **names
        )
    words = {
        "state": state_word(
            state, language, spells.latest[1] if spells.latest else spells.state
        )
    }
    if lasting and not asked and spells.latest:
        if holds_now is not False:
            length = spoken_length(language, (now - spells.latest[0]).total_seconds())
            return language.say("history.for_now", length=length, **names, **words)
        spells = await _async_spells(view, query, state, span)
    if lasting and spells.seconds:
        return language.say(
            "history.in_all",
            length=spoken_length(language, spells.seconds),
            **names,
            **words,
        )
    if spells.latest is None:
        text = language.say(
            "history.unchanged" if asked or len(spans) == 1 else "history.never",
            **names,
            **words,
        )
    else:
        moment = spoken_moment(language, spells.latest[0])
        text = (
            language.say("history.last", moment=moment, **names, **words)
            if latest_only
            else language.counted(
                "history.times", spells.count, moment=moment, **names, **words
            )
        )
    return (
        answered(language, query, text, holds=bool(spells.seconds or spells.count))
        if alone and holds_now is not None
        else text
    )


async def _async_spells(
    view: HomeView, query: Query, now: State, span: Period
) -> _Spells:
    """Find when the question became true or, if it names no state, when any changed."""
    spells = _Spells()
    since: float | None = None
    truths: dict[str, bool | None] = {}
    async for moment, value in async_changes(view.hass, now.entity_id, span):
        # Coming back from an outage or a restart is no change.
        if value in {"unavailable", "unknown", spells.state}:
            continue
        if value not in truths:
            then = State(now.entity_id, value, now.attributes)
            truths[value] = (
                holds(query.test, then, view.language) if query.test else None
            )
        truth = truths[value]
        if (
            truth is not False
            and (since is None or truth is None)
            and moment > span.start
            and (spells.recorded or truth)
        ):
            spells.count += 1
            spells.latest = moment, value
        if truth and since is None:
            since = moment.timestamp()
        elif not truth and since is not None:
            spells.seconds, since = spells.seconds + moment.timestamp() - since, None
        spells.recorded, spells.state = True, value
    if since is not None:
        spells.seconds += span.end.timestamp() - since
    return spells


async def _async_numeric(
    view: HomeView, query: Query, state: State, span: Period, names: dict[str, str]
) -> str:
    language = view.language
    attribute = _READINGS.get(state.domain)
    if (numbers := await async_numbers(view.hass, state, span, attribute)) is None:
        return language.say("history.nothing", **names)

    def spoken(number: float) -> str:
        if attribute:
            return TEMPERATURE.spoken(round(number, 1), language)
        return state_word(state, language, f"{number:.{2 if is_meter(state) else 1}f}")

    if span.start == span.end:
        return language.say("history.was", state=spoken(numbers.mean), **names)
    if is_meter(state):
        return language.say("history.used", amount=spoken(numbers.change), **names)
    if query.ask is Ask.MEAN:
        return language.say("history.mean", value=spoken(numbers.mean), **names)
    for key, value, moment in (
        ("lowest", numbers.lowest, numbers.lowest_at),
        ("highest", numbers.highest, numbers.highest_at),
    ):
        if query.ask == key:
            text = language.say(f"history.{key}", value=spoken(value), **names)
            if (
                moment
                and moment > span.start
                and span.end - span.start <= _LOOK_BACK[0]
            ):
                text += " " + language.say(
                    "history.at", clock=spoken_clock(language, moment)
                )
            return text
    return language.say(
        "history.range",
        low=spoken(numbers.lowest),
        high=spoken(numbers.highest),
        mean=spoken(numbers.mean),
        **names,
    )
