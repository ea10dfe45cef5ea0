"""Questions about the past, answered from the recorder."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..home.choosing import prefer
from ..home.describe import state_word
from ..home.device import Device
from ..home.moments import Period, period
from ..home.request import Part
from ..home.values import TEMPERATURE
from ..home.view import HomeView
from ..language.spoken_time import spoken_clock, spoken_length, spoken_moment
from ..language.text import as_number
from ..language.when import TODAY
from .fact import Fact, answered, asked_period, spoken_period, wants_yes_or_no
from .predicate import holds
from .recorded import async_changes, async_numbers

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


async def async_history_fact(
    view: HomeView, part: Part, devices: Sequence[Device]
) -> Fact:
    """Answer a question about what some devices did."""
    language = view.language
    if "recorder" not in view.hass.config.components:
        return Fact(language.say("history.no_recorder"))
    said = set(language.stems(part.clause.text))
    if not part.clause.has("all", "any"):
        devices = prefer(
            list(devices), lambda d: any(said.issuperset(n) for n in d.names)
        )
    if not part.clause.cue:
        hinted = {
            sort
            for stem in language.stems(part.clause.text)
            for sort in language.hints(stem)
        }
        devices = prefer(list(devices), lambda device: device.sorts & hinted)
        devices = prefer(devices, lambda device: device.domain == "sensor")
    try:
        async with asyncio.timeout(_SECONDS):
            sentences = [
                await _async_sentence(view, part, device, alone=len(devices) == 1)
                for device in devices[:_MOST_DEVICES]
            ]
    except TimeoutError:
        return Fact(language.say("history.too_much"))
    if len(devices) > _MOST_DEVICES:
        sentences.append(
            language.say("state.and_more", count=len(devices) - _MOST_DEVICES)
        )
    return Fact(" ".join(sentences))


async def _async_sentence(
    view: HomeView, part: Part, device: Device, *, alone: bool
) -> str:
    language, clause, state = view.language, part.clause, view.state(device)
    now = dt_util.now()
    asked = asked_period(view, part, past=True)
    whole = asked or period(view.hass, TODAY, past=True) or Period(now, now)
    span = Period(min(whole.start, now), min(whole.end, now))
    names = {"name": device.name, "when": spoken_period(language, whole)}
    numeric = (
        ATTR_UNIT_OF_MEASUREMENT in state.attributes
        or as_number(state.state) is not None
    )
    if (numeric or device.domain in _READINGS) and not (
        clause.cue and not numeric and clause.cue in {"on", "off", "start", "stop"}
    ):
        return await _async_numeric(view, part, state, span, names)

    latest_only = not clause.has("how_many", "how_long") and not wants_yes_or_no(part)
    spans = (
        [Period(now - back, now) for back in _LOOK_BACK]
        if not asked and (latest_only or clause.has("how_long"))
        else [span]
    )
    for searched in spans:
        spells = await _async_spells(view, part, state, searched)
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
    if clause.has("how_long") and not asked and spells.latest:
        if holds(view, clause, state) is not False:
            length = spoken_length(language, (now - spells.latest[0]).total_seconds())
            return language.say("history.for_now", length=length, **names, **words)
        spells = await _async_spells(view, part, state, span)
    if clause.has("how_long") and spells.seconds:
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
        moment = spoken_moment(language, spells.latest[0], now.date())
        text = (
            language.say("history.last", moment=moment, **names, **words)
            if latest_only
            else language.counted(
                "history.times", spells.count, moment=moment, **names, **words
            )
        )
    return (
        answered(part, text, holds=bool(spells.seconds or spells.count))
        if alone and not clause.has("all") and holds(view, clause, state) is not None
        else text
    )


async def _async_spells(
    view: HomeView, part: Part, now: State, span: Period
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
            truths[value] = holds(
                view, part.clause, State(now.entity_id, value, now.attributes)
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
    view: HomeView, part: Part, state: State, span: Period, names: dict[str, str]
) -> str:
    language = view.language
    attribute = _READINGS.get(state.domain)
    attribute = (
        "temperature" if attribute and part.clause.has("setpoint") else attribute
    )
    if (numbers := await async_numbers(view.hass, state, span, attribute)) is None:
        return language.say("history.nothing", **names)

    def spoken(number: float) -> str:
        if attribute:
            return TEMPERATURE.spoken(round(number, 1), language)
        return state_word(state, language, f"{number:.{2 if is_meter(state) else 1}f}")

    topics = language.topics(part.clause.text)
    if span.start == span.end:
        return language.say("history.was", state=spoken(numbers.mean), **names)
    if is_meter(state):
        return language.say("history.used", amount=spoken(numbers.change), **names)
    if "mean" in topics:
        return language.say("history.mean", value=spoken(numbers.mean), **names)
    for key, topic, value, moment in (
        ("lowest", "little", numbers.lowest, numbers.lowest_at),
        ("highest", "much", numbers.highest, numbers.highest_at),
    ):
        if topics & {key, topic}:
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
