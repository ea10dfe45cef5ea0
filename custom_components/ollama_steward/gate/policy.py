"""What the owner allows one agent to change, and when it must ask."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from homeassistant.const import UnitOfTemperature
from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

SUGGESTED_DOMAINS = (
    "light",
    "switch",
    "fan",
    "climate",
    "media_player",
    "cover",
    "scene",
    "vacuum",
    "humidifier",
    "todo",
    "calendar",
)
GUARDED_DOMAINS = frozenset(
    {
        "lock",
        "alarm_control_panel",
        "valve",
        "siren",
        "water_heater",
        "script",
        "button",
        "input_button",
        "automation",
    }
)
"""Kinds that neither an area nor a group brings onto the allowlist."""


class Confirmation(StrEnum):
    """When the agent asks first."""

    WHEN_IT_MATTERS = "when_it_matters"
    ALWAYS = "always"


class StrongConsent(StrEnum):
    """What unlocking, disarming, opening an entrance and marked entities need."""

    NONE = "none"
    PIN = "pin"
    PHONE = "phone"


@dataclass(frozen=True)
class Policy:
    """The gate's settings. Each field is stored under its own name.

    Entities are stored by registry id where they have one, so that renaming an
    entity cannot take it off an exclusion.
    """

    allowed_domains: frozenset[str] = frozenset()
    allowed_areas: frozenset[str] = frozenset()
    allowed_labels: frozenset[str] = frozenset()
    allowed_entities: frozenset[str] = frozenset()
    excluded_areas: frozenset[str] = frozenset()
    excluded_labels: frozenset[str] = frozenset()
    excluded_entities: frozenset[str] = frozenset()
    trusted_entities: frozenset[str] = frozenset()
    always_ask_entities: frozenset[str] = frozenset()
    sensitive_satellites: frozenset[str] = frozenset()
    listed_tools: frozenset[str] = frozenset()
    trusted_tools: frozenset[str] = frozenset()
    message_recipients: frozenset[str] = frozenset()
    confirmation: str = Confirmation.WHEN_IT_MATTERS
    wide_limit: int = 8
    comfort_min: float = 12
    comfort_max: float = 28
    comfort_unit: str = UnitOfTemperature.CELSIUS
    strong_consent: str = StrongConsent.NONE
    pin_hash: str | None = None
    phone: str | None = None
    allow_local_intents: bool = False

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Policy:
        """Read a subentry's data."""
        stored = {
            field.name: data[field.name] for field in fields(cls) if field.name in data
        }
        values: dict[str, Any] = {
            key: frozenset(value) if isinstance(value, list) else value
            for key, value in stored.items()
        }
        return cls(**values)

    @property
    def read_only(self) -> bool:
        """Tell whether the allowlist is empty."""
        return not (
            self.allowed_domains
            or self.allowed_areas
            or self.allowed_labels
            or self.allowed_entities
        )

    def allows(self, subject: Subject) -> bool:
        """Tell whether an entity is on the allowlist."""
        if self.excludes(subject):
            return False
        if (
            subject.domain in self.allowed_domains
            or subject.ids & self.allowed_entities
            or subject.labels & self.allowed_labels
        ):
            return True
        return subject.domain not in GUARDED_DOMAINS and bool(
            subject.area_id in self.allowed_areas
            or subject.area_labels & self.allowed_labels
        )

    def excludes(self, subject: Subject) -> bool:
        """Tell whether the owner has ruled an entity out."""
        return bool(
            subject.ids & self.excluded_entities
            or subject.area_id in self.excluded_areas
            or (subject.labels | subject.area_labels) & self.excluded_labels
        )


@dataclass(frozen=True)
class Subject:
    """What the registries say of an entity now."""

    domain: str
    ids: frozenset[str]
    area_id: str | None = None
    labels: frozenset[str] = frozenset()
    area_labels: frozenset[str] = frozenset()

    @classmethod
    def of(cls, hass: HomeAssistant, entity_id: str) -> Subject:
        """Look an entity up."""
        domain = split_entity_id(entity_id)[0]
        if (entry := er.async_get(hass).async_get(entity_id)) is None:
            return cls(domain, frozenset({entity_id}))
        device = dr.async_get(hass).async_get(entry.device_id or "")
        area_id = er.async_get_effective_area_id(hass, entry)
        area = ar.async_get(hass).async_get_area(area_id or "")
        return cls(
            domain,
            frozenset({entity_id, entry.id}),
            area_id,
            frozenset(entry.labels | (device.labels if device else set())),
            frozenset(area.labels if area else ()),
        )
