"""Read one file of cases, and check them against their home."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from homeassistant.helpers import config_validation as cv
import probatio
import yaml

from ..errors import UsageError
from ..house.fixtures import laid_over, parse_house
from ..house.kinds import check_entity, create_entity
from ..house.spec import EntitySpec
from .case import (
    NOTIFICATION,
    Case,
    Checkpoint,
    Expectation,
    OutsideChange,
    PastState,
    Wait,
)
from .case_schema import FILE, TEST, moment, told_in

_OTHER_EXPECTATIONS = (
    "expect_entries",
    "expect_items",
    "expect_no_tools",
    "expect_question",
    "expect_response",
    "expect_response_all",
    "reject_response",
)


def load_case_file(path: Path, fixtures: Mapping[str, Any], dataset: str) -> list[Case]:
    """Return a file's cases. Raises UsageError with its name and the cause."""
    try:
        with path.open("rb") as file:
            content = FILE(yaml.safe_load(file))
        return [
            Case(
                dataset=dataset,
                home=path.absolute().parent.name,
                categories=tuple(test.get("category", ())),
                fixtures=test["fixtures"],
                setup=test.get("setup") or {},
                language=test.get("language", fixtures.get("language", "en")),
                now=test["now"],
                history=test["history"],
                context_device=test.get("context_device"),
                sentence=sentence,
                follow_ups=tuple(test["follow_ups"]),
                expectation=_expectation(test["outcomes"][0]),
                alternatives=tuple(map(_expectation, test["outcomes"][1:])),
                says_yes=test.get("says_yes", True),
                script=test["model"],
                clear=test.get("clear"),
                speaker=test.get("speaker"),
                phones=tuple(test.get("phones", ())),
                recipients=tuple(test.get("recipients", ())),
            )
            for test in _checked_tests(content, fixtures)
            for sentence in test["sentences"]
        ]
    except OSError as err:
        raise UsageError(f"{path}: {err.strerror}") from err
    except (yaml.YAMLError, probatio.Invalid, ValueError) as err:
        raise UsageError(f"{path}: {' '.join(str(err).split())}") from err


def _expectation(test: dict[str, Any]) -> Expectation:
    changes = dict(test.get("expect_changes") or {})
    for entity_id, values in test.get("expect_items", {}).items():
        changes[entity_id] = values | changes.get(entity_id, {})
    return Expectation(
        changes=changes,
        ignored=test.get("ignore_changes") or {},
        responses=tuple(test.get("expect_response", ())),
        required=tuple(map(tuple, test.get("expect_response_all", ()))),
        rejected=tuple(test.get("reject_response", ())),
        no_tools=test.get("expect_no_tools", False),
        question=test.get("expect_question", False),
        listed_only=test.get("listed_only", False),
        told=told_in(test),
    )


def _checked_tests(
    content: dict[str, Any], fixtures: Mapping[str, Any]
) -> Iterator[dict[str, Any]]:
    """Yield each test laid over the file's own keys, with its outcomes."""
    for number, written in enumerate(content["tests"], start=1):
        try:
            test = _with_times(_with_now(content) | _with_now(TEST(written)), fixtures)
            test["outcomes"] = [test | each for each in test.get("expect_any", [{}])]
            _check_times(test)
            _check_script(test)
            for outcome in test["outcomes"]:
                _check_expects_something(outcome)
                _check_against_home(outcome, fixtures)
        except (probatio.Invalid, ValueError) as err:
            raise ValueError(f"test {number}: {err}") from err
        yield test


def _with_now(keys: dict[str, Any]) -> dict[str, Any]:
    """Take the leaderboard's `context_now` as `now`."""
    return keys | {"now": keys["context_now"]} if keys.get("context_now") else keys


def _zone_of(time: datetime) -> str:
    """Name a zone that has the time's offset, and if possible never another."""
    for name in sorted(available_timezones(), key=lambda n: ("Etc/" not in n, n)):
        if time.astimezone(ZoneInfo(name)).utcoffset() == time.utcoffset():
            return name
    raise ValueError(f"context_now: no time zone has the offset of {time}")


def _with_times(test: dict[str, Any], fixtures: Mapping[str, Any]) -> dict[str, Any]:
    said_at = test.get("context_now")
    if said_at and said_at.tzinfo and "time_zone" not in fixtures:
        # "Today" is the speaker's day, which may not be today in UTC.
        fixtures = {**fixtures, "time_zone": _zone_of(said_at)}
    zone = ZoneInfo(fixtures.get("time_zone", "UTC"))
    history = tuple(
        PastState(
            entity_id=entity_id,
            time=moment(past["at"], zone),
            state=past["state"],
            attributes=past["attributes"],
        )
        for entity_id, states in test.get("history", {}).items()
        for past in states
    )
    now = moment(test["now"], zone) if "now" in test else None
    return test | {"now": now, "history": history, "fixtures": fixtures}


def _check_expects_something(test: dict[str, Any]) -> None:
    if (
        test.get("expect_changes") is None
        and "expect_told" not in test
        and not any(test.get(key) for key in _OTHER_EXPECTATIONS)
    ):
        raise ValueError("it has neither expect_changes nor expect_response")


def _check_times(test: dict[str, Any]) -> None:
    waits = any(isinstance(step, Wait | OutsideChange) for step in test["follow_ups"])
    if test["now"] is None and (waits or test["history"]):
        raise ValueError("set, history and wait need now")
    for past in test["history"]:
        if past.time > test["now"]:
            raise ValueError(f"history: {past.entity_id}: {past.time} is after now")


def _check_script(test: dict[str, Any]) -> None:
    for sentence in test["model"]:
        if sentence not in (*test["sentences"], *test["follow_ups"]):
            raise ValueError(f"model: {sentence!r} is not said in this test")


def _check_against_home(test: dict[str, Any], fixtures: Mapping[str, Any]) -> None:
    setup = test.get("setup") or {}
    house = parse_house(fixtures, setup)
    entities = {entity.id: entity for entity in house.entities}
    for entity_id in setup:
        check_entity(entities[entity_id.lower()])
    changed = list(test.get("expect_changes") or ())
    for step in test["follow_ups"]:
        if isinstance(step, Checkpoint):
            changed += step.changes
    named = {
        "expect_changes": changed,
        "expect_items": test.get("expect_items", ()),
        "history": [past.entity_id for past in test["history"]],
    }
    for key, entity_ids in named.items():
        for entity_id in entity_ids:
            if entity_id not in entities:
                raise ValueError(f"{key}: unknown entity {entity_id!r}")
    for entity_id in named["expect_items"]:
        if entities[entity_id].domain != "todo":
            raise ValueError(f"expect_items: {entity_id} is not a list")
    _check_people(test, entities)
    _check_told(test, entities)
    _check_sets(test, entities)
    device = test.get("context_device")
    if device is not None and device not in {each.id for each in house.devices}:
        raise ValueError(f"context_device: unknown device {device!r}")


def _check_people(test: dict[str, Any], entities: Mapping[str, EntitySpec]) -> None:
    for key in ("speaker", "phones", "recipients"):
        for name in cv.ensure_list(test.get(key)):
            if name not in entities or entities[name].domain != "person":
                raise ValueError(f"{key}: unknown person {name!r}")


def _check_told(test: dict[str, Any], entities: Mapping[str, EntitySpec]) -> None:
    checkpoints = [s for s in test["follow_ups"] if isinstance(s, Checkpoint)]
    for told in chain(told_in(test), *(each.told for each in checkpoints)):
        domain = "calendar" if told.start else "assist_satellite"
        places = [each.id for each in entities.values() if each.domain == domain]
        if not told.start:
            places += [NOTIFICATION, *test.get("phones", ())]
        if told.to not in places:
            raise ValueError(f"to: {told.to!r} is none of {places}")


def _check_sets(test: dict[str, Any], entities: Mapping[str, EntitySpec]) -> None:
    for step in test["follow_ups"]:
        if not isinstance(step, OutsideChange):
            continue
        if step.by not in (None, test.get("speaker"), *test.get("phones", ())):
            raise ValueError(f"by: {step.by!r} is not the speaker, and has no phone")
        for entity_id, change in step.changes.items():
            if entity_id not in entities:
                raise ValueError(f"set: unknown entity {entity_id!r}")
            create_entity(laid_over(entities[entity_id], change))
