"""Which kind of fact a question needs."""

from itertools import pairwise

from homeassistant.util import dt as dt_util

from ..home.choosing import Fit
from ..home.device import Device
from ..home.moments import period
from ..home.problem import ProblemError
from ..home.request import Part, Request
from ..home.view import HomeView
from ..language.clause import Mood
from .calendar import async_calendar_fact
from .counting import count
from .fact import Fact, keywords, wants_yes_or_no
from .forecast import async_weather_fact
from .history import async_history_fact, is_meter
from .lists import async_list_fact
from .predicate import compares, skies_in
from .states import tell_states
from .subjects import subjects

_HOLDERS = frozenset({"calendar", "todo", "weather"})


async def async_facts(view: HomeView, request: Request) -> Fact | None:
    """Return what code can tell in answer to a request's questions."""
    if not view.understood:
        return None
    found = [await async_fact(view, part) for part in request.in_mood(Mood.QUESTION)]
    if not (facts := list(filter(None, found))):
        return None
    text = " ".join(dict.fromkeys(fact.text for fact in facts))
    return Fact(text, all(fact and fact.exact for fact in found), whole=all(found))


def needs_more_than_a_state(request: Request) -> bool:
    """Tell whether a question is about another time, or about what something holds."""
    return any(
        part.clause.when
        or part.clause.has("earlier", "future")
        or any(d.domain in _HOLDERS for d in part.devices[:1])
        for part in request.in_mood(Mood.QUESTION)
    )


async def async_fact(view: HomeView, part: Part) -> Fact | None:
    """Return the fact that one question needs, if code can tell which."""
    try:
        return await _async_fact(view, part)
    except ProblemError as problem:
        return Fact(problem.spoken(view.language))


async def _async_fact(view: HomeView, part: Part) -> Fact | None:
    clause, topics = part.clause, view.language.topics(part.clause.text)
    sorts = {
        sort
        for stem in view.language.stems(clause.text)
        for sort in view.language.sorts(stem)
    }
    named = (
        list(part.devices)
        if part.fit is Fit.NAMED and (part.said.explained or not (topics or sorts))
        else []
    )
    about_a_device = any(device.domain not in {*_HOLDERS, "person"} for device in named)

    def holders(domain: str) -> list[Device]:
        return [d for d in named if d.domain == domain] or view.visible(
            view.catalogue.by_sort.get(domain, ())
        )

    def is_about(domain: str, topic: str) -> bool:
        said = (
            domain in sorts
            or any(d.domain == domain for d in named)
            or (topic in topics and not about_a_device)
        )
        return said and bool(holders(domain))

    if (
        part.fit is Fit.LOOSE
        and part.said.explained
        and all(d.domain in _HOLDERS for d in part.devices)
    ):
        named = list(part.devices)
    past = clause.when.is_past or (clause.has("earlier") and not clause.has("future"))
    if (
        is_about("todo", "shopping")
        and "calendar" not in sorts
        and not skies_in(view, clause)
        and "forecast" not in topics
    ):
        return await async_list_fact(view, part, _fitting(part, holders("todo")))
    # "Do we need milk?" is about a list only if milk is on one.
    if (
        "need" in topics
        and not about_a_device
        and (
            fact := await async_list_fact(
                view, part, holders("todo"), only_if_found=True
            )
        )
    ):
        return fact
    if is_about("calendar", "agenda") and not (
        skies_in(view, clause) or "weather" in sorts
    ):
        return await async_calendar_fact(view, part, holders("calendar"))
    if not past and _is_about_weather(view, part, sorts, named) and holders("weather"):
        return await async_weather_fact(view, part, holders("weather")[0])
    devices = (
        subjects(view, part)
        if topics & {"people", "outdoors", "home", "away"} or not named
        else named
    )
    if devices and _looks_back(view, part, devices):
        fact = await async_history_fact(view, part, devices)
        # "Did anyone lock the door?" also wants to know how it is now.
        checks = clause.cue and not clause.when and wants_yes_or_no(part)
        return Fact(f"{fact.text} {tell_states(view, devices)}") if checks else fact
    unnamed = await _async_unnamed_event(
        view, part, holders("calendar"), about_a_device=about_a_device
    )
    return unnamed or _about_now(view, part)


async def _async_unnamed_event(
    view: HomeView, part: Part, calendars: list[Device], *, about_a_device: bool
) -> Fact | None:
    """Answer "when is the dentist?" and "what's on tomorrow?" from the calendars."""
    clause = part.clause
    if not calendars or not (
        clause.when or clause.has("which_time", "where", "how_long")
    ):
        return None
    if words := keywords(part) - (part.said.explained if about_a_device else set()):
        return await async_calendar_fact(view, part, calendars, only_with=words)
    of_other_things = clause.has("which_time", "above", "below") or clause.cue not in {
        None,
        "on",
        "up",
        "next",
    }
    if about_a_device or of_other_things or not clause.when or clause.when.delay:
        return None
    return await async_calendar_fact(view, part, calendars)


def _about_now(view: HomeView, part: Part) -> Fact | None:
    clause = part.clause
    times = [d for d in part.devices if "timestamp" in d.sorts]
    if clause.has("which_time") and times and part.said.explained:
        return Fact(tell_states(view, times))
    # The plain state of one device needs no counting.
    plain = (clause.checks_a_state and len(part.devices) == 1) or (
        clause.cue == "on"
        and not clause.checks_a_state
        and clause.tokens[0].has("general")
        and len(part.devices) == 1
    )
    return (
        None
        if clause.when.puts_off or (plain and not compares(clause))
        else count(view, part)
    )


def _fitting(part: Part, lists: list[Device]) -> list[Device]:
    """Prefer the lists that the question's words, or their topic, point at."""
    language = part.said.language
    said = set(language.stems(part.clause.text))
    own = [
        d
        for d in lists
        if any(word in said and not language.sorts(word) for word in d.words)
    ]
    topics = language.topics(part.clause.text) & {"buying", "chores"}
    return own or [d for d in lists if topics & language.topics(d.name)] or lists


def _is_about_weather(
    view: HomeView, part: Part, sorts: set[str], named: list[Device]
) -> bool:
    clause, language = part.clause, view.language
    topics = language.topics(clause.text)
    tokens = [token for token in clause.tokens if not token.has("filler")]
    if any(
        word.has("locative")
        and place.text in part.said.unread
        and not language.topics(place.text)
        for word, place in pairwise(tokens)
    ) and not any(device.domain == "weather" for device in named):
        # "In London" is not here.
        return False
    if (
        ("wind" in topics and not named)
        or "weather" in sorts
        or "forecast" in topics
        or any(device.domain == "weather" for device in named)
    ):
        return True
    place = part.said.explained & view.catalogue.place_words
    if named and part.said.explained - {
        stem for stem in part.said.explained if language.sorts(stem)
    }:
        return bool("outdoors" in topics and clause.when.puts_off)
    felt = (
        "temperature" in sorts
        or compares(clause)
        or clause.cue in {"warmer", "cooler"}
        or topics
        & {
            "little",
            "much",
            "air",
            "highest",
            "lowest",
        }
    )
    coming = (
        clause.when.puts_off
        or clause.has("future")
        or (clause.when and not place and not clause.has("here"))
    )
    return bool(
        skies_in(view, clause)
        or (felt and ("outdoors" in topics or (coming and not place)))
        or ("outdoors" in topics and not sorts and "people" not in topics)
    )


def _looks_back(view: HomeView, part: Part, devices: list[Device]) -> bool:
    clause = part.clause
    span = period(view.hass, clause.when, past=True)
    if clause.has("future") or not (span is None or span.start < dt_util.now()):
        return False
    if span is None:
        # "Did I leave the window open?" asks how it is now.
        now = clause.has("inversion", "keep") and not clause.has(
            "which_time", "how_long"
        )
        return clause.has("earlier") and not now
    return bool(
        clause.when.is_past
        or clause.has("earlier", "how_many", "how_long")
        or view.language.topics(clause.text) & {"highest", "lowest", "mean"}
        or any(is_meter(view.state(device)) for device in devices)
    )
