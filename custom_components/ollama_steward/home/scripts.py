"""The owner's scripts as tools: their fields, and whether they give a response."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
import json
from typing import Any

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import selector
from homeassistant.helpers.service import async_get_cached_service_description
import probatio

from ..speech.text import as_number, one_line
from .action import Action
from .entity import ExposedEntity
from .problem import ProblemError
from .view import HomeView

_SIMPLE = frozenset({"number", "boolean", "select", "text", "time", "date", "area"})
_STEPS_THAT_ACT = ("action", "service", "scene", "event", "device_id")


@dataclass(frozen=True)
class Field:
    """One argument of a script."""

    key: str
    name: str
    required: bool
    default: Any
    kind: str
    config: Mapping[str, Any]

    @property
    def options(self) -> dict[str, str]:
        """Return the labels of a select field, by value."""
        return {
            (o["value"] if isinstance(o, Mapping) else o): (
                o["label"] if isinstance(o, Mapping) else o
            )
            for o in self.config.get("options", ())
        }

    def describe(self) -> str:
        """Return the field as the model reads it."""
        kind = " or ".join(self.options) or self.kind
        if "min" in self.config and "max" in self.config:
            kind += f" {self.config['min']:g} to {self.config['max']:g}"
        return f"{self.key} ({kind}{', required' if self.required else ''})"


@dataclass(frozen=True)
class OwnerScript:
    """What a script takes and gives."""

    service: str
    description: str
    fields: tuple[Field, ...]
    responds: bool
    only_reads: bool
    """Each action in it is called for its response."""


def script_of(view: HomeView, entity: ExposedEntity) -> OwnerScript:
    """Describe a script entity."""
    hass = view.hass
    entry = er.async_get(hass).async_get(entity.entity_id)
    service = entry.unique_id if entry else entity.entity_id.partition(".")[2]
    described = async_get_cached_service_description(hass, "script", service) or {}
    # Only the entity has the steps, which tell whether there is a response.
    scripts = hass.data.get("script")
    config = getattr(
        scripts and scripts.get_entity(entity.entity_id), "raw_config", None
    )
    steps = list(_steps((config or {}).get("sequence")))
    return OwnerScript(
        service,
        one_line(described.get("description") or "", 200),
        tuple(_field(key, value) for key, value in described.get("fields", {}).items()),
        responds=any("stop" in step and "response_variable" in step for step in steps),
        only_reads=all(
            "response_variable" in step
            for step in steps
            if any(key in step for key in _STEPS_THAT_ACT)
        ),
    )


def _steps(config: object) -> Iterator[Mapping[str, Any]]:
    if isinstance(config, Mapping):
        yield config
        config = [
            value
            for key, value in config.items()
            if key not in {"data", "target", "variables"}
        ]
    for inner in config if isinstance(config, list) else ():
        yield from _steps(inner)


def _field(key: str, config: Mapping[str, Any]) -> Field:
    kind, settings = next(iter((config.get("selector") or {"text": None}).items()))
    return Field(
        key,
        one_line(config.get("name") or key.replace("_", " ")),
        bool(config.get("required")) and "default" not in config,
        config.get("default"),
        kind,
        settings or {},
    )


def describe_script(view: HomeView, entity: ExposedEntity) -> str:
    """Return a script as the model reads it."""
    script = script_of(view, entity)
    fields = ", ".join(field.describe() for field in script.fields)
    parts = [
        "a script to run",
        script.description,
        fields and f"value is a JSON object of {fields}",
    ]
    return one_line(f"{entity.name}: {'; '.join(filter(None, parts))}", 600)


def with_arguments(view: HomeView, action: Action, given: Mapping[str, Any]) -> Action:
    """Check arguments against a script's own fields, or raise ProblemError."""
    script, name = script_of(view, action.entity), action.entity.name
    chosen: dict[str, Any] = {}
    spoken = []
    for field in script.fields:
        if (raw := given.get(field.key)) not in (None, ""):
            chosen[field.key] = value = _checked(view, name, field, raw)
            shown = field.options.get(value, value) if isinstance(value, str) else value
            spoken.append(one_line(f"{field.name} {shown}".rstrip("."), 200))
        elif field.required:
            raise ProblemError("needs_field", name=name, field=field.name)
    # Home Assistant shows a field's default in forms, but does not apply it.
    variables = {
        f.key: f.default for f in script.fields if f.default is not None
    } | chosen
    return replace(
        action,
        value=json.dumps(chosen, ensure_ascii=False) if chosen else None,
        label=view.language.join(spoken),
        data=variables
        if script.responds or not variables
        else {"variables": variables},
        responder=script.service if script.responds else "",
    )


def _checked(view: HomeView, name: str, field: Field, raw: Any) -> Any:
    stems = view.language.stems
    # An entity or a template as an argument would reach past the allowlist.
    if field.kind not in _SIMPLE:
        raise ProblemError("bad_value", name=name, value=raw)
    if field.kind == "number" and isinstance(raw, str):
        raw = as_number(" ".join(view.language.words(raw)))
    elif field.kind == "select":
        labels = field.options.items()
        raw = next(
            (v for v, label in labels if stems(str(raw)) in {stems(v), stems(label)}),
            raw,
        )
    elif field.kind == "area":
        places = view.catalogue.places.values()
        raw = next(
            (place.id for place in places if stems(str(raw)) in place.names), None
        )
    elif field.kind == "text":
        raw = one_line(str(raw), 200)
    many = field.config.get("multiple") and not isinstance(raw, list)
    try:
        value = selector.selector({field.kind: dict(field.config)})(
            [raw] if many else raw
        )  # type: ignore[operator]
    except probatio.Invalid as error:
        if (
            field.kind == "number"
            and raw is not None
            and {"min", "max"} <= field.config.keys()
        ):
            span = view.language.say(
                "between",
                low=f"{field.config['min']:g}",
                high=f"{field.config['max']:g}",
            )
            raise ProblemError(
                "out_of_range",
                name=name,
                range=span,
                value=f"{raw:g}" if isinstance(raw, float) else raw,
            ) from error
        raise ProblemError("bad_value", name=name, value=raw) from error
    return int(value) if isinstance(value, float) and value.is_integer() else value


def said_values(view: HomeView, field: Field, text: str) -> list[Any]:
    """Return the numbers or options in a sentence that a field could take."""
    language = view.language
    if field.kind == "number":
        numbers = (as_number(word) for word in language.words(text))
        return [int(n) if n.is_integer() else n for n in numbers if n is not None]
    said = set(language.stems(text))
    if field.kind == "area":
        places = view.catalogue.places.values()
        return [
            p.name for p in places if any(said.issuperset(name) for name in p.names)
        ]
    return [
        value
        for value, label in field.options.items()
        if any(
            words and said.issuperset(words)
            for words in map(language.stems, (value, label))
        )
    ]


def arguments_were_said(view: HomeView, action: Action, text: str) -> bool:
    """Tell whether every argument of a script comes from the sentence."""
    given = json.loads(str(action.value or "{}"))
    stems = view.language.stems
    return all(
        field.key not in given
        or given[field.key] == field.default
        or given[field.key] in said_values(view, field, text)
        or (
            field.kind == "boolean"
            and not set(stems(field.name)).isdisjoint(stems(text))
        )
        or (
            field.kind in {"text", "area"}
            and set(stems(str(given[field.key]))) <= set(stems(text))
        )
        for field in script_of(view, action.entity).fields
    )
