"""A house as a fixture describes it, once checked."""

from dataclasses import dataclass
from typing import Any

from homeassistant.core import split_entity_id
from homeassistant.util.unit_system import UnitSystem


class FixtureError(ValueError):
    """A fixture is malformed; the message names the cause."""


@dataclass(frozen=True, kw_only=True)
class AreaSpec:
    """An area, on a floor or none."""

    id: str
    name: str
    floor: str | None
    aliases: list[str]


@dataclass(frozen=True, kw_only=True)
class DeviceSpec:
    """A device; `info` holds its maker, model and versions."""

    id: str
    name: str
    area: str | None
    info: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class EntitySpec:
    """An entity; `values` holds its attributes and, under "state", its state."""

    id: str
    name: str
    area: str | None
    device: str | None
    aliases: list[str]
    values: dict[str, Any]
    home_temperature_unit: str

    @property
    def domain(self) -> str:
        """The kind of entity."""
        return split_entity_id(self.id)[0]


@dataclass(frozen=True, kw_only=True)
class HouseSpec:
    """Everything in a house. With no zone or units it takes Home Assistant's."""

    time_zone: str | None
    units: UnitSystem | None
    areas: list[AreaSpec]
    devices: list[DeviceSpec]
    entities: list[EntitySpec]
