"""An agent's values on their way between its forms and its subentry."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util.unit_conversion import TemperatureConverter

from ..agent.settings import Settings
from ..const import CONF_ALLOW_CLOUD
from ..gate.pin import hash_pin
from ..gate.policy import SUGGESTED_DOMAINS, Policy, StrongConsent
from ..gate.reach import device_class
from ..speech.digits import SHORTEST_CODE

ACCESS = QUESTIONS, EVERYDAY, DOORS = "questions", "everyday", "doors"
DEFAULTS: dict[str, Any] = {
    key: [] if isinstance(value, frozenset | tuple) else value
    for key, value in (asdict(Policy()) | asdict(Settings(model=""))).items()
} | {CONF_ALLOW_CLOUD: False}
_LONGEST_PIN = 12
_DOORS = frozenset({"door", "garage", "gate"})
_ENTITY_LISTS = (
    "allowed_entities",
    "excluded_entities",
    "trusted_entities",
    "always_ask_entities",
    "sensitive_satellites",
)


class FormError(Exception):
    """The key of an error to show on the form."""


def from_data(hass: HomeAssistant, data: Mapping[str, Any]) -> dict[str, Any]:
    """Return an agent's data as the form shows it."""
    values, registry = {**data, "expose_people": False}, er.async_get(hass)
    unit = values["comfort_unit"] = hass.config.units.temperature_unit
    for key in ("comfort_min", "comfort_max"):
        degrees = TemperatureConverter.convert(data[key], data["comfort_unit"], unit)
        values[key] = round(degrees * 2) / 2
    for key in _ENTITY_LISTS:
        found = (er.async_resolve_entity_id(registry, each) for each in data[key])
        values[key] = list(filter(None, found))
    return values


def _allowlist(hass: HomeAssistant, access: str) -> dict[str, list[str]]:
    """Return the allowlist of a new agent. Its locks are chosen one by one."""
    # Covers are everyday devices, but some are doors.
    covers = hass.states.async_entity_ids("cover") if access == EVERYDAY else ()
    return {
        "allowed_domains": [] if access == QUESTIONS else list(SUGGESTED_DOMAINS),
        "excluded_entities": [c for c in covers if device_class(hass, c) in _DOORS],
    }


async def async_take(
    hass: HomeAssistant, values: dict[str, Any], answers: dict[str, Any]
) -> None:
    """Lay the answers over the values, and then check the whole."""
    typed = answers.pop("pin", "")
    # Whoever picks a phone means it to be asked, unless they choose a PIN with it.
    picked = answers.get("phone") not in {None, values["phone"]}
    unchosen = {None, StrongConsent.NONE, values["strong_consent"]}
    if picked and answers.get("strong_consent") in unchosen:
        answers["strong_consent"] = StrongConsent.PHONE
    values |= answers
    if "access" in answers:
        values |= _allowlist(hass, answers["access"]) | {"locks": []}
    if typed:
        await _async_take_pin(hass, values, typed)
    if values["strong_consent"] == StrongConsent.PIN and not values["pin_hash"]:
        raise FormError("pin_required")
    if values["strong_consent"] == StrongConsent.PHONE and not values["phone"]:
        raise FormError("phone_required")
    if values["comfort_min"] >= values["comfort_max"]:
        raise FormError("bad_comfort_band")
    if not set(values["trusted_tools"]) <= set(values["listed_tools"]):
        raise FormError("trusted_not_listed")


async def _async_take_pin(
    hass: HomeAssistant, values: dict[str, Any], typed: str
) -> None:
    # Even a rejected PIN says that a new one is wanted, so the form insists on it.
    values["pin_hash"] = None
    if values["strong_consent"] == StrongConsent.NONE:
        values["strong_consent"] = StrongConsent.PIN
    pin = "".join(typed.replace("-", " ").split())
    is_number = pin.isascii() and pin.isdigit()
    if not (is_number and SHORTEST_CODE <= len(pin) <= _LONGEST_PIN):
        raise FormError("bad_pin")
    values["pin_hash"] = await hass.async_add_executor_job(hash_pin, pin)
    if values["strong_consent"] == StrongConsent.PHONE:
        raise FormError("pin_or_phone")


def to_data(hass: HomeAssistant, values: Mapping[str, Any]) -> dict[str, Any]:
    """Return what an agent's subentry stores."""
    data, registry = {key: values[key] for key in DEFAULTS}, er.async_get(hass)
    if data["strong_consent"] != StrongConsent.PIN:
        data["pin_hash"] = None
    data["allowed_entities"] = [*data["allowed_entities"], *values.get("locks", ())]
    data["trusted_entities"] = [*data["trusted_entities"], *values.get("trust", ())]
    for key in _ENTITY_LISTS:
        data[key] = [e.id if (e := registry.async_get(i)) else i for i in data[key]]
    return data
