"""Read and check the fixture format of the Home LLM Leaderboard."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from homeassistant.const import UnitOfTemperature
from homeassistant.core import split_entity_id
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import slugify
from homeassistant.util.unit_system import get_unit_system
import probatio
import yaml

from .kinds import check_entity
from .simulated_house.vacuum import CLEANABLE_AREAS
from .spec import AreaSpec, DeviceSpec, EntitySpec, FixtureError, HouseSpec
from .values import list_of, word

_DEVICE_INFO = ("manufacturer", "model", "sw_version", "hw_version", "serial_number")

_ALIASES: VolDictType = {probatio.Optional("aliases", default=list): [cv.string]}
_STATE_AND_ATTRIBUTES: VolDictType = {
    probatio.Optional("state"): object,
    probatio.Optional("attributes"): probatio.Maybe({str: object}),
}
_AREA = {
    probatio.Required("name"): cv.string,
    probatio.Optional("id"): cv.string,
    probatio.Optional("floor"): probatio.Maybe(cv.string),
    **_ALIASES,
}
_DEVICE = {
    probatio.Required("name"): cv.string,
    probatio.Optional("id"): cv.string,
    probatio.Optional("area"): probatio.Maybe(cv.string),
    probatio.Optional("info"): probatio.Maybe(dict),
}
_ENTITY = {
    probatio.Required("id"): cv.entity_id,
    probatio.Optional("name"): probatio.Maybe(cv.string),
    probatio.Optional("area"): probatio.Maybe(cv.string),
    probatio.Optional("device"): probatio.Maybe(cv.string),
    **_ALIASES,
    **_STATE_AND_ATTRIBUTES,
}
_FIXTURES = probatio.Schema(
    {
        probatio.Optional("language"): cv.string,
        probatio.Optional("time_zone"): cv.time_zone,
        probatio.Optional("unit_system"): probatio.In(["metric", "us_customary"]),
        probatio.Optional("areas", default=list): [_AREA],
        probatio.Optional("devices", default=list): [_DEVICE],
        probatio.Optional("entities", default=list): [_ENTITY],
    }
)
_OVERRIDES = probatio.Schema({cv.entity_id: _STATE_AND_ATTRIBUTES})

# Fixtures name some values as the device does, and some as it publishes them.
_SYNONYMS = {
    "climate": {
        "hvac_mode": "state",
        "target_temperature": "temperature",
        "target_temperature_high": "target_temp_high",
        "target_temperature_low": "target_temp_low",
        "unit_of_measurement": "temperature_unit",
    },
    "cover": {
        "current_cover_position": "current_position",
        "current_cover_tilt_position": "current_tilt_position",
    },
    "humidifier": {"target_humidity": "humidity"},
    "number": {
        "native_max_value": "max",
        "native_min_value": "min",
        "native_step": "step",
        "native_unit_of_measurement": "unit_of_measurement",
        "native_value": "state",
    },
    "select": {"current_option": "state"},
    "sensor": {
        "native_unit_of_measurement": "unit_of_measurement",
        "native_value": "state",
    },
    "valve": {"current_valve_position": "current_position"},
    "water_heater": {
        "current_operation": "state",
        "operation_mode": "state",
        "target_temperature": "temperature",
    },
    "weather": {
        "condition": "state",
        "native_temperature": "temperature",
        "native_temperature_unit": "temperature_unit",
        "native_wind_speed": "wind_speed",
        "native_wind_speed_unit": "wind_speed_unit",
    },
}


def load_fixtures(path: str | Path) -> dict[str, Any]:
    """Read a fixture file and check it. This blocks."""
    try:
        with Path(path).open("rb") as file:
            fixtures: dict[str, Any] = yaml.safe_load(file)
        for entity in parse_house(fixtures).entities:
            check_entity(entity)
    except OSError as err:
        raise FixtureError(f"{path}: {err.strerror}") from err
    except (yaml.YAMLError, ValueError) as err:
        raise FixtureError(f"{path}: {' '.join(str(err).split())}") from err
    return fixtures


def parse_house(
    fixtures: Mapping[str, Any],
    overrides: Mapping[str, Any] | None = None,
    temperature_unit: str = UnitOfTemperature.CELSIUS,
) -> HouseSpec:
    """Check the fixtures and lay a case's `setup` over them."""
    try:
        checked = _FIXTURES(fixtures)
        setup = _OVERRIDES(overrides or {})
    except probatio.Invalid as err:
        raise FixtureError(str(err)) from err
    units = get_unit_system(name) if (name := checked.get("unit_system")) else None
    if units:
        temperature_unit = units.temperature_unit
    house = HouseSpec(
        time_zone=checked.get("time_zone"),
        units=units,
        areas=[_area(area) for area in checked["areas"]],
        devices=[_device(device) for device in checked["devices"]],
        entities=[
            _entity(entity, setup.get(entity["id"], {}), temperature_unit)
            for entity in checked["entities"]
        ],
    )
    _check_references(house, setup)
    return house


def _area(area: dict[str, Any]) -> AreaSpec:
    return AreaSpec(
        id=area.get("id", slugify(area["name"])),
        name=area["name"],
        floor=area.get("floor"),
        aliases=area["aliases"],
    )


def _device(device: dict[str, Any]) -> DeviceSpec:
    info = device.get("info") or {}
    return DeviceSpec(
        id=device.get("id", slugify(device["name"])),
        name=device["name"],
        area=device.get("area"),
        info={key: str(info[key]) for key in _DEVICE_INFO if info.get(key)},
    )


def _entity(
    entity: dict[str, Any], override: dict[str, Any], temperature_unit: str
) -> EntitySpec:
    domain, object_id = split_entity_id(entity["id"])
    spec = EntitySpec(
        id=entity["id"],
        name=entity.get("name") or object_id.replace("_", " ").title(),
        area=entity.get("area"),
        device=entity.get("device"),
        aliases=entity["aliases"],
        values=_values(domain, entity),
        home_temperature_unit=temperature_unit,
    )
    return laid_over(spec, override)


def laid_over(spec: EntitySpec, override: dict[str, Any]) -> EntitySpec:
    """Return an entity with another state or other attributes."""
    values, changes = dict(spec.values), _values(spec.domain, override)
    if "current_position" in changes:
        # The fixture's state would contradict the new position, and win.
        values.pop("state", None)
    return replace(spec, values=values | changes)


def _values(domain: str, entity: dict[str, Any]) -> dict[str, Any]:
    synonyms = _SYNONYMS.get(domain, {})
    attributes = entity.get("attributes") or {}
    values = {synonyms.get(key, key): value for key, value in attributes.items()}
    if (state := entity.get("state")) is not None:
        # In {in:, out:}, "in" is what a person says and "out" is the state.
        values["state"] = state.get("out", state) if isinstance(state, dict) else state
    return values


def _check_references(house: HouseSpec, overridden: Iterable[str]) -> None:
    areas = _unique("area", (area.id for area in house.areas))
    _unique("area name", (area.name.casefold() for area in house.areas))
    devices = _unique("device", (device.id for device in house.devices))
    entities = _unique("entity", (entity.id for entity in house.entities))
    placed: list[DeviceSpec | EntitySpec] = [*house.devices, *house.entities]
    for item in placed:
        if item.area is not None and item.area not in areas:
            raise FixtureError(f"{item.id}: unknown area {item.area!r}")
    for entity in house.entities:
        if entity.device is not None and entity.device not in devices:
            raise FixtureError(f"{entity.id}: unknown device {entity.device!r}")
        for area in list_of(word)(entity.values.get(CLEANABLE_AREAS) or []):
            if area not in areas:
                raise FixtureError(f"{entity.id}: unknown area {area!r}")
    for entity_id in overridden:
        if entity_id not in entities:
            raise FixtureError(f"setup: unknown entity {entity_id!r}")


def _unique(what: str, names: Iterable[str]) -> set[str]:
    counts = Counter(names)
    for name, count in counts.items():
        if count > 1:
            raise FixtureError(f"{what} {name!r} is defined more than once")
    return set(counts)
