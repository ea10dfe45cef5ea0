"""The class that simulates each kind of entity."""

from .configured import CONFIGURED_KINDS, configuration_of
from .inert import INERT_KINDS
from .simulated_house import (
    alarm_control_panel,
    assist_satellite,
    binary_sensor,
    button,
    calendar,
    climate,
    cover,
    device_tracker,
    fan,
    humidifier,
    lawn_mower,
    light,
    lock,
    media_player,
    number,
    select,
    sensor,
    siren,
    switch,
    todo,
    vacuum,
    valve,
    water_heater,
    weather,
)
from .simulated_house.entity import SimulatedEntity
from .spec import EntitySpec, FixtureError

KINDS: dict[str, type[SimulatedEntity]] = {
    "alarm_control_panel": alarm_control_panel.SimulatedAlarm,
    "assist_satellite": assist_satellite.SimulatedSatellite,
    "binary_sensor": binary_sensor.SimulatedBinarySensor,
    "button": button.SimulatedButton,
    "calendar": calendar.SimulatedCalendar,
    "climate": climate.SimulatedThermostat,
    "cover": cover.SimulatedCover,
    "fan": fan.SimulatedFan,
    "humidifier": humidifier.SimulatedHumidifier,
    "lawn_mower": lawn_mower.SimulatedMower,
    "light": light.SimulatedLight,
    "lock": lock.SimulatedLock,
    "media_player": media_player.SimulatedMediaPlayer,
    "number": number.SimulatedNumber,
    # A person is Home Assistant's own entity; what is simulated is their phone.
    "person": device_tracker.SimulatedPhone,
    "select": select.SimulatedSelect,
    "sensor": sensor.SimulatedSensor,
    "siren": siren.SimulatedSiren,
    "switch": switch.SimulatedSwitch,
    "todo": todo.SimulatedTodoList,
    "vacuum": vacuum.SimulatedVacuum,
    "valve": valve.SimulatedValve,
    "water_heater": water_heater.SimulatedWaterHeater,
    "weather": weather.SimulatedWeather,
}


def check_entity(spec: EntitySpec) -> None:
    """Raise FixtureError if an entity of any kind is malformed."""
    if spec.domain in CONFIGURED_KINDS:
        configuration_of(spec)
    elif spec.domain not in INERT_KINDS:
        create_entity(spec)


def create_entity(spec: EntitySpec) -> SimulatedEntity:
    """Return the entity that simulates `spec`, not yet added to a house."""
    if spec.domain not in KINDS:
        raise FixtureError(f"{spec.id}: {spec.domain} entities are not simulated")
    return KINDS[spec.domain](spec)
