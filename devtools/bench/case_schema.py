"""The keys of a case file, and the form of their values."""

from collections.abc import Mapping
from datetime import UTC, datetime, tzinfo
from typing import Any

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
import probatio

from ..house.values import word
from .case import Checkpoint, NewConversation, OutsideChange, Step, Told, Wait
from .matcher_schema import (
    wanted_entry,
    wanted_list,
    wanted_state,
    wanted_told,
    wanted_value,
)

_LONGEST_WAIT = 7 * 24 * 3600


def moment(value: Any, zone: tzinfo = UTC) -> datetime:
    """Convert to a time, which is in `zone` unless it names its own."""
    parsed = _time(value)
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=zone)


def _time(value: Any) -> datetime:
    return datetime.fromisoformat(str(value))


def _text(value: Any) -> str:
    if isinstance(value, bool):
        raise probatio.Invalid("yes, no, on and off need quotes")
    if not (text := cv.string(value)).strip():
        raise probatio.Invalid("the text is empty")
    return text


def _expected_values(entity: Mapping[str, Any]) -> dict[str, Any]:
    state = entity.get("state")
    values = {k: wanted_value(v) for k, v in (entity.get("attributes") or {}).items()}
    return values | ({} if state is None else {"state": wanted_state(state)})


def _ignored_names(names: list[str] | dict[str, Any] | None) -> frozenset[str]:
    if not isinstance(names, dict):
        return frozenset(names or ())
    return frozenset([*(names.get("attributes") or ()), *names.keys() - {"attributes"}])


def _step(value: Any) -> Step:
    if not isinstance(value, dict):
        return _text(value)
    step = _STEP(value)
    if step and all(key.startswith("expect_") for key in step):
        return Checkpoint(step.get("expect_changes") or {}, told_in(step))
    if step.keys() - {"by"} == {"set"}:
        return OutsideChange(step["set"], step.get("by"))
    if len(step) != 1 or "by" in step:
        raise probatio.Invalid(
            "a step has exactly one key, or is a checkpoint or a set"
        )
    if "wait" in step:
        return Wait(step["wait"])
    return NewConversation()


def told_in(keys: Mapping[str, Any]) -> tuple[Told, ...]:
    """Return the texts and entries that an outcome or a checkpoint expects."""
    return (*keys.get("expect_told", ()), *keys.get("expect_entries", ()))


_TEXTS = probatio.All(cv.ensure_list, [_text])
_SOME_TEXTS = probatio.All(_TEXTS, probatio.Length(min=1))
_ENTITY = {
    probatio.Optional("state"): probatio.Any(None, str, int, float, dict),
    probatio.Optional("attributes"): probatio.Maybe({str: object}),
}
_CHANGES = probatio.Maybe({str: probatio.All(_ENTITY, _expected_values)})
_IGNORED = {
    probatio.Optional("attributes"): probatio.Any(None, [str], {str: object}),
    str: object,
}
_SO_FAR: VolDictType = {
    probatio.Optional("expect_changes"): _CHANGES,
    probatio.Optional("expect_told"): [wanted_told],
    probatio.Optional("expect_entries"): [wanted_entry],
}
_STEP = probatio.Schema(
    {
        probatio.Optional("wait"): probatio.All(
            probatio.Coerce(float), probatio.Range(min=0, max=_LONGEST_WAIT)
        ),
        probatio.Optional("new_conversation"): True,
        probatio.Optional("set"): {cv.entity_id: _ENTITY},
        probatio.Optional("by"): _text,
        **_SO_FAR,
    }
)
_PAST_STATE = {
    probatio.Required("at"): _time,
    probatio.Required("state"): word,
    probatio.Optional("attributes", default=dict): {str: object},
}
_CALL = probatio.Schema({probatio.Required("tool"): _text}, extra=probatio.ALLOW_EXTRA)
SCRIPT = probatio.Schema({_text: [probatio.Any(str, [_CALL])]})
_FILE_OR_TEST: VolDictType = {
    probatio.Optional("category"): _TEXTS,
    probatio.Optional("language"): _text,
    probatio.Optional("now"): _time,
    probatio.Optional("context_now"): probatio.Maybe(_time),
    probatio.Optional("history"): {str: [_PAST_STATE]},
    probatio.Optional("context_device"): probatio.Maybe(_text),
    probatio.Optional("clear"): bool,
    probatio.Optional("says_yes"): probatio.Any(bool, "always"),
    probatio.Optional("listed_only"): bool,
    probatio.Optional("speaker"): probatio.Maybe(_text),
    probatio.Optional("phones"): _TEXTS,
    probatio.Optional("recipients"): _TEXTS,
}
_OUTCOME: VolDictType = {
    **_SO_FAR,
    probatio.Optional("ignore_changes"): probatio.Maybe(
        {str: probatio.All(probatio.Any(None, [str], _IGNORED), _ignored_names)}
    ),
    probatio.Optional("expect_items"): {str: wanted_list},
    probatio.Optional("expect_response"): _TEXTS,
    probatio.Optional("expect_response_all"): probatio.All(
        cv.ensure_list, [_SOME_TEXTS]
    ),
    probatio.Optional("reject_response"): _TEXTS,
    probatio.Optional("expect_no_tools"): bool,
    probatio.Optional("expect_question"): bool,
}
TEST = probatio.Schema(
    {
        probatio.Required("sentences"): _SOME_TEXTS,
        probatio.Optional("follow_ups", default=list): probatio.All(
            cv.ensure_list, [_step]
        ),
        probatio.Optional("setup"): probatio.Maybe(dict),
        probatio.Optional("expect_any"): probatio.All(
            [_OUTCOME], probatio.Length(min=1)
        ),
        probatio.Optional("model", default=dict): SCRIPT,
        **_OUTCOME,
        **_FILE_OR_TEST,
    }
)
FILE = probatio.Schema({probatio.Required("tests"): list, **_FILE_OR_TEST})
