"""Read and check one file of cases."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
import probatio
import yaml

from ..errors import UsageError
from ..house.fixtures import parse_house
from ..house.kinds import check_entity
from ..house.values import word
from .case import Case, Expectation


def moment(value: Any) -> datetime:
    """Convert to a time, which is UTC like the home's unless it names its zone."""
    parsed = datetime.fromisoformat(str(value))
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)


def _text(value: Any) -> str:
    if isinstance(value, bool):
        raise probatio.Invalid("yes, no, on and off need quotes")
    if not (text := cv.string(value)).strip():
        raise probatio.Invalid("the text is empty")
    return text


def _expected_values(entity: Mapping[str, Any]) -> dict[str, Any]:
    state = entity.get("state")
    attributes = entity.get("attributes") or {}
    return attributes | ({} if state is None else {"state": word(state)})


def _ignored_names(names: list[str] | dict[str, Any]) -> frozenset[str]:
    if isinstance(names, list):
        return frozenset(names)
    return frozenset([*(names.get("attributes") or ()), *names.keys() & {"state"}])


_TEXTS = probatio.All(cv.ensure_list, [_text])
_ENTITY = {
    probatio.Optional("state"): probatio.Any(None, str, int, float),
    probatio.Optional("attributes"): probatio.Maybe({str: object}),
}
_IGNORED = {
    probatio.Optional("state"): object,
    probatio.Optional("attributes"): probatio.Any(None, [str], {str: object}),
}
_FILE_OR_TEST: VolDictType = {
    probatio.Optional("category"): _TEXTS,
    probatio.Optional("language"): _text,
    probatio.Optional("now"): moment,
}
_TEST = probatio.Schema(
    {
        probatio.Required("sentences"): probatio.All(_TEXTS, probatio.Length(min=1)),
        probatio.Optional("follow_ups", default=list): _TEXTS,
        probatio.Optional("setup"): probatio.Maybe(dict),
        probatio.Optional("context_device"): probatio.Maybe(_text),
        probatio.Optional("expect_changes"): probatio.Maybe(
            {str: probatio.All(_ENTITY, _expected_values)}
        ),
        probatio.Optional("ignore_changes"): probatio.Maybe(
            {str: probatio.All(probatio.Any([str], _IGNORED), _ignored_names)}
        ),
        probatio.Optional("expect_response", default=list): _TEXTS,
        probatio.Optional("clear"): bool,
        **_FILE_OR_TEST,
    }
)
_FILE = probatio.Schema({probatio.Required("tests"): list, **_FILE_OR_TEST})


def load_case_file(path: Path, fixtures: Mapping[str, Any], dataset: str) -> list[Case]:
    """Return a file's cases. Raises UsageError with its name and the cause."""
    try:
        with path.open("rb") as file:
            content = _FILE(yaml.safe_load(file))
        return [
            Case(
                dataset=dataset,
                home=path.absolute().parent.name,
                categories=tuple(test.get("category", ())),
                fixtures=fixtures,
                setup=test.get("setup") or {},
                language=test.get("language", fixtures.get("language", "en")),
                now=test.get("now"),
                context_device=test.get("context_device"),
                sentence=sentence,
                follow_ups=tuple(test["follow_ups"]),
                expectation=Expectation(
                    changes=test.get("expect_changes") or {},
                    ignored=test.get("ignore_changes") or {},
                    responses=tuple(test["expect_response"]),
                ),
                clear=test.get("clear"),
            )
            for test in _checked_tests(content, fixtures)
            for sentence in test["sentences"]
        ]
    except OSError as err:
        raise UsageError(f"{path}: {err.strerror}") from err
    except (yaml.YAMLError, probatio.Invalid, ValueError) as err:
        raise UsageError(f"{path}: {' '.join(str(err).split())}") from err


def _checked_tests(
    content: dict[str, Any], fixtures: Mapping[str, Any]
) -> Iterator[dict[str, Any]]:
    """Yield each test laid over the file's own keys."""
    for number, written in enumerate(content["tests"], start=1):
        try:
            test = _TEST(written)
            _check_against_home(test, fixtures)
        except (probatio.Invalid, ValueError) as err:
            raise ValueError(f"test {number}: {err}") from err
        yield content | test


def _check_against_home(test: dict[str, Any], fixtures: Mapping[str, Any]) -> None:
    if test.get("expect_changes") is None and not test["expect_response"]:
        raise ValueError("it has neither expect_changes nor expect_response")
    setup = test.get("setup") or {}
    house = parse_house(fixtures, setup)
    entities = {entity.id: entity for entity in house.entities}
    for entity_id in setup:
        check_entity(entities[entity_id.lower()])
    for entity_id in test.get("expect_changes") or ():
        if entity_id not in entities:
            raise ValueError(f"expect_changes: unknown entity {entity_id!r}")
    device = test.get("context_device")
    if device is not None and device not in {each.id for each in house.devices}:
        raise ValueError(f"context_device: unknown device {device!r}")
