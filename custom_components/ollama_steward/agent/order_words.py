"""What the words of an order give for the arguments of `control`."""

from typing import Any

from ..home.entity import ExposedEntity
from ..home.scripts import said_values, script_of
from ..home.view import HomeView
from ..model.messages import Schema
from ..request.requests import Amount
from ..words.options import Option
from ..words.parts import Part, Role
from ..words.reading import Reading
from .shapes import TEXT


def is_a_time(option: Option) -> bool:
    """Tell whether the sentence's time is the value, as for a time helper."""
    return isinstance(option.value, str) and ":" in option.value and not option.tokens


def written_value(
    view: HomeView, reading: Reading, entity: ExposedEntity, option: Option
) -> Any:
    """Return an option's value as a model would write it, or else its schema."""
    value = option.value
    if entity.domain == "script":
        return _fields(view, reading, entity)
    if isinstance(value, Amount):
        is_in_words = value.rough and option.tokens
        return (
            reading.words_of(option.tokens)
            if is_in_words
            else f"{value.number:g}{value.unit}"
        )
    if isinstance(value, tuple):
        return f"{value[0]:g} to {value[1]:g}"
    return TEXT if value == "" else value


def timings(reading: Reading, part: Part) -> list[dict[str, str]]:
    """Return the ways to take a part's times: a bare length may be either."""
    texts = {
        role: " ".join(words for phrase, words in part.times if phrase.role == role)
        for role in ("start", "end", "either")
    }
    is_timed = texts["start"] or texts["either"] or "add" in part.cues
    parts = (each for each in reading.parts if each.role is not Role.EVENT)
    if any(each.has("later") for each in parts) and not is_timed:
        texts["start"] = "later"
    timing = {"when": texts["start"], "for": texts["end"], **part.condition}
    if texts["start"] and "when" in part.condition:
        timing["when"] = f"{texts['start']} {part.condition['when']}"
    either = texts["either"]
    if either and "when" in part.condition:
        # "Ten minutes after the film ends"
        return [timing | {"when": f"{either} {timing['when']}"}]
    return [timing | {"when": either}, timing | {"for": either}] if either else [timing]


def _fields(view: HomeView, reading: Reading, script: ExposedEntity) -> Schema | None:
    """Return the fields that the sentence can fill, each with only what it says."""
    said = set(view.language.stems(reading.text))
    fields: dict[str, Schema] = {}
    for each in script_of(view, script).fields:
        if values := said_values(view, each, reading.untimed):
            fields[each.key] = {"enum": values}
        elif each.kind == "boolean" and (
            each.required or said & view.language.content(each.name)
        ):
            fields[each.key] = {"type": "boolean"}
        elif each.kind in {"text", "time", "date"} and (
            each.required or each.default is None
        ):
            fields[each.key] = TEXT
    shut = {"required": list(fields), "additionalProperties": False}
    return {"type": "object", "properties": fields, **shut} if fields else None
