"""The form for an agent, and its way to and from a subentry's data."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
import re
from typing import Any, NamedTuple

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import CONF_MODEL, CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import section
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import selector
from homeassistant.util.unit_conversion import TemperatureConverter
import probatio

from .agent.settings import DIALECTS, PROFILES, Settings
from .const import CONF_ALLOW_CLOUD
from .gate.pin import hash_pin
from .gate.policy import SUGGESTED_DOMAINS, Confirmation, Policy, StrongConsent
from .home.index import ASSISTANT
from .home.kinds import KINDS
from .model.errors import Fault, ModelError
from .speech.digits import SHORTEST_CODE

DEFAULT_NAME = "Steward"
_LONGEST_PIN = 12
# The library's pages offer a command to copy, not a name.
_COMMAND = re.compile(r"\A\s*ollama\s+(?:run|pull)\s")
_SWITCHES = {CONF_ALLOW_CLOUD: False, "silent_success": False}
_ENTITY_LISTS = (
    "allowed_entities",
    "excluded_entities",
    "trusted_entities",
    "always_ask_entities",
    "sensitive_satellites",
)
_WHOLE_NUMBERS = ("wide_limit", "context_size", "keep_alive")
# These can be emptied, and the frontend leaves an empty field out.
_CLEARABLE = ("instructions", "phone")
_CONSENT_FIELDS = ("strong_consent", "pin", "phone")
_MODEL_FIELDS = (CONF_MODEL, "dialect", CONF_ALLOW_CLOUD)
_FIELDS_OF_ERROR = {
    "bad_pin": _CONSENT_FIELDS,
    "pin_required": _CONSENT_FIELDS,
    "pin_or_phone": _CONSENT_FIELDS,
    "phone_required": _CONSENT_FIELDS,
    "bad_comfort_band": ("comfort_min", "comfort_max"),
    "trusted_not_listed": ("listed_tools", "trusted_tools"),
}
_ONLY_IN_A_CHAT = frozenset({Fault.BUSY, Fault.TOO_LONG, Fault.CONTEXT_TOO_SMALL})


class FormError(Exception):
    """The key of an error to show on the form."""


class Choices(NamedTuple):
    """What there is to pick from."""

    models: list[str]
    tools: Mapping[str, str]
    """A label for each key."""
    phones: Mapping[str, str]


def error_for(error: FormError | ModelError) -> str:
    """Return the key of the text that names an error's cause and cure."""
    if isinstance(error, FormError):
        return str(error)
    return "server_error" if error.fault in _ONLY_IN_A_CHAT else error.fault.value


def choice(options: Any, key: str, **more: Any) -> Any:
    """Return a selector whose options are translated under `key`."""
    return selector(
        {
            "select": {
                "options": [str(o) for o in options],
                "translation_key": key,
                "mode": "dropdown",
                **more,
            }
        }
    )


def _number(low: float, high: float, **more: Any) -> Any:
    return selector({"number": {"min": low, "max": high, "mode": "box", **more}})


def _many(kind: str, **more: Any) -> Any:
    return selector({kind: {"multiple": True, **more}})


def options_of(labels: Mapping[str, str]) -> list[dict[str, str]]:
    """Return a select selector's options."""
    return [{"value": key, "label": label} for key, label in labels.items()]


def _is_shown(key: str, error: str | None) -> bool:
    """Show an error with only its fields. Above the whole form it is off screen."""
    return error is None or key in _FIELDS_OF_ERROR.get(error, _MODEL_FIELDS)


def _sections(hass: HomeAssistant, choices: Choices) -> dict[str, dict[str, Any]]:
    unit = hass.config.units.temperature_unit
    phones, tools = options_of(choices.phones), options_of(choices.tools)
    switch = selector({"boolean": {}})
    some_tools = _many("select", options=tools, mode="dropdown", sort=True)
    return {
        "allowlist": {
            "allowed_areas": _many("area"),
            "allowed_labels": _many("label"),
            "allowed_entities": _many("entity"),
            "excluded_areas": _many("area"),
            "excluded_labels": _many("label"),
            "excluded_entities": _many("entity"),
        },
        "safety": {
            "trusted_entities": _many("entity"),
            "always_ask_entities": _many("entity"),
            "strong_consent": choice(StrongConsent, "strong_consent"),
            "pin": selector(
                {"text": {"type": "password", "autocomplete": "new-password"}}
            ),
            "phone": selector({"select": {"options": phones, "mode": "dropdown"}}),
            "sensitive_satellites": _many("entity", domain="assist_satellite"),
            "wide_limit": _number(1, 500),
            "comfort_min": _number(-20, 120, step=0.5, unit_of_measurement=unit),
            "comfort_max": _number(-20, 120, step=0.5, unit_of_measurement=unit),
            "allow_local_intents": switch,
        },
        "tools": {"listed_tools": some_tools, "trusted_tools": some_tools},
        "advanced": {
            "profile": choice(PROFILES, "profile"),
            "dialect": choice(DIALECTS, "dialect"),
            "fast_path": switch,
            "context_size": _number(2048, 262144),
            "keep_alive": _number(-1, 10080, unit_of_measurement="min"),
            "think": switch,
            CONF_ALLOW_CLOUD: switch,
        },
    }


def current_values(hass: HomeAssistant, stored: Mapping[str, Any]) -> dict[str, Any]:
    """Return an agent's data as the form shows it, with defaults for what is unset."""
    values: dict[str, Any] = {
        field.name: []
        if isinstance(field.default, frozenset | tuple)
        else field.default
        for field in (*fields(Policy), *fields(Settings))
        if field.default is not MISSING
    }
    values |= {
        CONF_NAME: DEFAULT_NAME,
        "allowed_domains": list(SUGGESTED_DOMAINS),
        "expose_people": False,
        **_SWITCHES,
        **stored,
    }
    unit = hass.config.units.temperature_unit
    for key in ("comfort_min", "comfort_max"):
        values[key] = (
            round(
                TemperatureConverter.convert(values[key], values["comfort_unit"], unit)
                * 2
            )
            / 2
        )
    values["comfort_unit"] = unit
    registry = er.async_get(hass)
    for key in _ENTITY_LISTS:
        values[key] = list(
            filter(None, (er.async_resolve_entity_id(registry, i) for i in values[key]))
        )
    return values


def schema(
    hass: HomeAssistant,
    choices: Choices,
    values: Mapping[str, Any],
    *,
    named: bool,
    error: str | None,
) -> probatio.Schema:
    """Return the form, filled in. Only a new agent is given a name here."""

    def filled(selectors: Mapping[str, Any]) -> dict[Any, Any]:
        form: dict[Any, Any] = {}
        for key, field in selectors.items():
            if not _is_shown(key, error):
                continue
            if key in _CLEARABLE or key not in values:
                form[
                    probatio.Optional(
                        key, description={"suggested_value": values.get(key)}
                    )
                ] = field
            elif isinstance(values[key], list):
                form[probatio.Optional(key, default=values[key])] = field
            else:
                form[probatio.Required(key, default=values[key])] = field
        return form

    form = filled(
        ({CONF_NAME: selector({"text": {}})} if named else {})
        | {
            CONF_MODEL: selector(
                {
                    "select": {
                        "options": choices.models,
                        "custom_value": True,
                        "mode": "dropdown",
                    }
                }
            ),
            "allowed_domains": choice(KINDS, "domains", multiple=True),
            "confirmation": choice(Confirmation, "confirmation"),
            "expose_people": selector({"boolean": {}}),
            "silent_success": selector({"boolean": {}}),
            "instructions": selector({"text": {"multiline": True}}),
        }
    )
    for name, selectors in _sections(hass, choices).items():
        if shown := filled(selectors):
            form[probatio.Optional(name)] = section(
                probatio.Schema(shown), {"collapsed": error is None}
            )
    return probatio.Schema(form)


def merged(
    values: Mapping[str, Any], submitted: Mapping[str, Any], error: str | None
) -> dict[str, Any]:
    """Lay a submitted form over the values and the error that it was shown with."""
    result = dict(values)
    if _is_shown("instructions", error):
        result["instructions"] = ""
    if _is_shown("phone", error) and "safety" in submitted:
        result["phone"] = None
    for key, value in submitted.items():
        result |= value if isinstance(value, dict) else {key: value}
    result[CONF_MODEL] = _COMMAND.sub("", result[CONF_MODEL]).strip()
    # Whoever picks a phone means it to be asked, unless they choose a PIN with it.
    picked = result["phone"] not in {None, values["phone"]}
    if picked and result["strong_consent"] in {
        StrongConsent.NONE,
        values["strong_consent"],
    }:
        result["strong_consent"] = StrongConsent.PHONE
    return result


async def async_take_pin(hass: HomeAssistant, values: dict[str, Any]) -> None:
    """Put a hash in place of a PIN that was typed, so that it is not shown again."""
    if not (typed := values.pop("pin", "")):
        return
    # Even a rejected PIN says that a new one is wanted, so the form insists on it.
    values["pin_hash"] = None
    if values["strong_consent"] == StrongConsent.NONE:
        values["strong_consent"] = StrongConsent.PIN
    pin = "".join(typed.replace("-", " ").split())
    if not (
        pin.isascii() and pin.isdigit() and SHORTEST_CODE <= len(pin) <= _LONGEST_PIN
    ):
        raise FormError("bad_pin")
    values["pin_hash"] = await hass.async_add_executor_job(hash_pin, pin)
    if values["strong_consent"] == StrongConsent.PHONE:
        raise FormError("pin_or_phone")


def to_data(hass: HomeAssistant, values: Mapping[str, Any]) -> dict[str, Any]:
    """Check the values, and return what the subentry stores."""
    names = [field.name for field in (*fields(Policy), *fields(Settings))]
    data = {name: values[name] for name in (*names, *_SWITCHES)}
    if not data[CONF_MODEL]:
        raise FormError("missing_model")
    if data["strong_consent"] != StrongConsent.PIN:
        data["pin_hash"] = None
    elif data["pin_hash"] is None:
        raise FormError("pin_required")
    if data["strong_consent"] == StrongConsent.PHONE and not data["phone"]:
        raise FormError("phone_required")
    if data["comfort_min"] >= data["comfort_max"]:
        raise FormError("bad_comfort_band")
    if not set(data["trusted_tools"]) <= set(data["listed_tools"]):
        raise FormError("trusted_not_listed")
    registry = er.async_get(hass)
    for key in _ENTITY_LISTS:
        data[key] = [
            entry.id if (entry := registry.async_get(i)) else i for i in data[key]
        ]
    return data | {key: int(data[key]) for key in _WHOLE_NUMBERS}


def expose_people(hass: HomeAssistant) -> None:
    """Expose every person to Assist."""
    for entity_id in hass.states.async_entity_ids("person"):
        async_expose_entity(hass, ASSISTANT, entity_id, should_expose=True)
