"""The fields of each form."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from homeassistant.const import CONF_API_KEY, CONF_URL, CONF_VERIFY_SSL
from homeassistant.data_entry_flow import section
from homeassistant.helpers.selector import selector
import probatio

from ..agent.settings import DIALECTS, PROFILES
from ..const import CONF_ALLOW_CLOUD, CONF_API
from ..gate.policy import Confirmation, StrongConsent
from ..home.kinds import KINDS
from ..model.apis import Api

type Field = dict[str, Any]
"""A selector's configuration."""
type Form = dict[str, dict[str, Field]]
"""The fields of each section. Those of "" stand above the sections."""

# These can be emptied, and the frontend leaves an empty field out.
_EMPTY = {"instructions": "", "phone": None, CONF_API_KEY: ""}
_WHOLE_NUMBERS = frozenset({"wide_limit", "context_size", "keep_alive"})


def choice(options: Iterable[str], key: str, **more: Any) -> Field:
    """Offer options that are translated under `key`."""
    config = {"options": list(map(str, options)), "translation_key": key}
    return {"select": {**config, "mode": "dropdown", **more}}


def labelled(labels: Mapping[str, str], **more: Any) -> Field:
    """Offer options that bring their own labels."""
    options = [{"value": key, "label": label} for key, label in labels.items()]
    return {"select": {"options": options, "mode": "dropdown", **more}}


def _number(low: float, high: float, **more: Any) -> Field:
    return {"number": {"min": low, "max": high, "mode": "box", **more}}


def _many(kind: str, **more: Any) -> Field:
    return {kind: {"multiple": True, **more}}


TEXT: Field = {"text": {}}
_SWITCH: Field = {"boolean": {}}
PIN: Field = {"text": {"type": "password", "autocomplete": "new-password"}}
MODEL_OPTIONS = {
    "context_size": _number(2048, 262144),
    "keep_alive": _number(-1, 10080, unit_of_measurement="min"),
    "think": _SWITCH,
    CONF_ALLOW_CLOUD: _SWITCH,
}
SERVER: Form = {
    "": {CONF_URL: TEXT},
    "advanced": {
        CONF_API: choice(Api, "api"),
        CONF_API_KEY: {"text": {"type": "password"}},
        CONF_VERIFY_SSL: _SWITCH,
    },
}


def agent(unit: str, tools: Mapping[str, str], phones: Mapping[str, str]) -> Form:
    """Return the rest of an agent's settings."""
    some_tools = labelled(tools, multiple=True, sort=True)
    setpoint = _number(-20, 120, step=0.5, unit_of_measurement=unit)
    return {
        "allowlist": {
            "allowed_domains": choice(KINDS, "domains", multiple=True),
            "allowed_areas": _many("area"),
            "allowed_labels": _many("label"),
            "allowed_entities": _many("entity"),
            "excluded_areas": _many("area"),
            "excluded_labels": _many("label"),
            "excluded_entities": _many("entity"),
        },
        "asking": {
            "confirmation": choice(Confirmation, "confirmation"),
            "always_ask_entities": _many("entity"),
            "trusted_entities": _many("entity"),
            "wide_limit": _number(1, 500),
            "comfort_min": setpoint,
            "comfort_max": setpoint,
        },
        "doors": {
            "strong_consent": choice(StrongConsent, "strong_consent"),
            "pin": PIN,
            "phone": labelled(phones),
            "sensitive_satellites": _many("entity", domain="assist_satellite"),
        },
        "people": {
            "expose_people": _SWITCH,
            "message_recipients": _many("entity", domain="person"),
        },
        "replies": {
            "instructions": {"text": {"multiline": True}},
            "silent_success": _SWITCH,
        },
        "tools": {"listed_tools": some_tools, "trusted_tools": some_tools},
        "advanced": {
            "profile": choice(PROFILES, "profile"),
            "dialect": choice(DIALECTS, "dialect"),
            "fast_path": _SWITCH,
            **MODEL_OPTIONS,
            "allow_local_intents": _SWITCH,
        },
    }


def only(form: Form, keys: Collection[str]) -> Form:
    """Return a form with only some of its fields."""
    return {
        name: kept
        for name, fields in form.items()
        if (kept := {key: fields[key] for key in fields if key in keys})
    }


def schema(form: Form, values: Mapping[str, Any], *, opened: bool) -> probatio.Schema:
    """Return a form, filled in."""

    def marker(key: str) -> probatio.Marker:
        if key in {CONF_URL, "pin", *_EMPTY}:
            kind = probatio.Required if key == CONF_URL else probatio.Optional
            return kind(key, description={"suggested_value": values.get(key)})
        value = values.get(key, [])
        kind = probatio.Optional if isinstance(value, list) else probatio.Required
        return kind(key, default=value)

    parts = {
        name: {marker(key): selector(field) for key, field in fields.items()}
        for name, fields in form.items()
    }
    whole: dict[Any, Any] = parts.pop("", {})
    for name, part in parts.items():
        whole[probatio.Optional(name)] = section(
            probatio.Schema(part), {"collapsed": not opened}
        )
    return probatio.Schema(whole)


def answers(form: Form, submitted: Mapping[str, Any]) -> dict[str, Any]:
    """Return what was submitted, without the sections."""
    found: dict[str, Any] = {}
    for name, fields in form.items():
        if (part := submitted.get(name) if name else submitted) is not None:
            given = {**_EMPTY, **part}
            found |= {key: given[key] for key in fields if key in given}
    return found | {key: int(found[key]) for key in _WHOLE_NUMBERS & found.keys()}
