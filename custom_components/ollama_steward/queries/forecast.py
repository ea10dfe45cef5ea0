"""The weather, now and to come."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.components.weather.const import WeatherEntityFeature as Weather
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..home.describe import state_word, weather_details
from ..home.entity import ExposedEntity
from ..home.moments import Period, period
from ..home.predicate import SKIES
from ..home.queries import async_query
from ..home.values import TEMPERATURE
from ..home.view import HomeView
from ..request.requests import Ask, Query
from ..request.when import When
from ..speech.spoken_time import spoken_day
from .wording import answered, spoken_period

_TYPES = {
    "daily": Weather.FORECAST_DAILY,
    "twice_daily": Weather.FORECAST_TWICE_DAILY,
    "hourly": Weather.FORECAST_HOURLY,
}
_DAY = timedelta(days=1)
_LIKELY = 50

type _Forecast = dict[str, Any]


async def async_weather(view: HomeView, query: Query, entity: ExposedEntity) -> str:
    """Answer a question about the weather."""
    language, state = view.language, view.state(entity)
    skies = SKIES.get(str(query.test.value), set()) if query.test else set()
    query = (
        query
        if skies or query.ask is not Ask.WHETHER
        else replace(query, ask=Ask.STATE)
    )
    now = language.say("weather.now", state=view.describe(entity))
    week = When(span=7 * _DAY.total_seconds())
    when = query.when or (week if query.ask is Ask.WHEN else query.when)
    if (span := period(view.hass, when, past=False)) is None:
        return answered(language, query, now, holds=state.state in skies)

    entries = await _async_forecasts(view, entity, span)
    is_today = (
        span.start <= dt_util.now() < span.end <= span.start + _DAY + timedelta(hours=1)
    )
    if is_today and skies:
        # The day's one word may hide an evening's rain.
        rest = Period(dt_util.now(), min(span.end, dt_util.now() + timedelta(hours=22)))
        entries += [
            e for e in await _async_forecasts(view, entity, rest) if e not in entries
        ]
    if not entries:
        missing = language.say(
            "weather.no_forecast", when=spoken_period(language, span)
        )
        return f"{missing} {now}" if is_today else missing
    if span.end - span.start > _DAY + timedelta(hours=1):
        days = _by_day(view, entries)
    else:
        days = {spoken_period(language, span): entries}
    fitting = {
        day: each for day, each in days.items() if any(_is_like(e, skies) for e in each)
    }
    if len(days) > 1 and query.ask in {Ask.HIGHEST, Ask.LOWEST}:
        pick = max if query.ask is Ask.HIGHEST else min
        fitting = dict(
            [pick(days.items(), key=lambda day: pick(_temperatures(day[1]), default=0))]
        )
    text = " ".join(
        _summary(view, state, day, each, detailed=len(days) == 1)
        for day, each in (fitting or days).items()
    )
    holds = bool(fitting) or (is_today and state.state in skies)
    return answered(language, query, f"{now} {text}" if is_today else text, holds=holds)


async def _async_forecasts(
    view: HomeView, entity: ExposedEntity, span: Period
) -> list[_Forecast]:
    """Return the entries within a period, of the fittest type that has any."""
    features = view.state(entity).attributes.get(ATTR_SUPPORTED_FEATURES) or 0
    types = [name for name, feature in _TYPES.items() if features & feature]
    for name in (
        reversed(types) if span.end - span.start < timedelta(hours=23) else types
    ):
        entries = (await async_query(view, entity, "get_forecasts", type=name))[
            "forecast"
        ]
        if found := [entry for entry in entries if _overlaps(entry, name, span)]:
            return found
    return []


def _start(entry: _Forecast) -> datetime:
    return dt_util.as_local(
        dt_util.parse_datetime(str(entry["datetime"]), raise_on_error=True)
    )


def _overlaps(entry: _Forecast, name: str, span: Period) -> bool:
    start = _start(entry)
    if name == "hourly":
        return start + timedelta(hours=1) > span.start and (
            start < span.end or start <= span.start
        )
    day = dt_util.start_of_local_day(start)
    return day + _DAY > span.start and (
        day + timedelta(hours=8) < span.end or day <= span.start
    )


def _by_day(view: HomeView, entries: Sequence[_Forecast]) -> dict[str, list[_Forecast]]:
    days: dict[str, list[_Forecast]] = {}
    for entry in entries:
        day = spoken_day(view.language, _start(entry).date())
        days.setdefault(day, []).append(entry)
    return days


def _is_like(entry: _Forecast, skies: set[str]) -> bool:
    wet = (
        entry.get("precipitation_probability") or 0
    ) >= _LIKELY and "snow" not in str(entry.get("condition"))
    return entry.get("condition") in skies or (wet and "rainy" in skies)


def _temperatures(entries: Sequence[_Forecast]) -> list[float]:
    return [
        e[key]
        for e in entries
        for key in ("temperature", "templow")
        if e.get(key) is not None
    ]


def _summary(
    view: HomeView,
    state: State,
    when: str,
    entries: Sequence[_Forecast],
    *,
    detailed: bool,
) -> str:
    language = view.language
    skies = Counter(entry["condition"] for entry in entries if entry.get("condition"))
    words = [
        language.join(
            [state_word(state, language, sky) for sky, _ in skies.most_common(3)]
        )
    ]
    if degrees := _temperatures(entries):
        high = TEMPERATURE.spoken(max(degrees), language)
        low = f"{min(degrees):g}"
        words.append(
            high
            if min(degrees) == max(degrees)
            else language.say("between", low=low, high=high)
        )
    if chance := max(entry.get("precipitation_probability") or 0 for entry in entries):
        words.append(language.say("weather.chance", number=round(chance)))
    if (amount := entries[0].get("precipitation")) and len(entries) == 1:
        unit = state.attributes.get("precipitation_unit", "")
        words.append(language.say("weather.amount", number=f"{amount:g}", unit=unit))
    if detailed:
        words += weather_details(entries[0], state.attributes, language)
    return language.say(
        "weather.forecast", when=when, state=", ".join(filter(None, words))
    )
