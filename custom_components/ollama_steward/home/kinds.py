"""The table of device kinds. A domain that is not here can only be read."""

from homeassistant.components.alarm_control_panel.const import (
    AlarmControlPanelEntityFeature as Alarm,
)
from homeassistant.components.climate.const import ClimateEntityFeature as Climate
from homeassistant.components.cover import CoverEntityFeature as Cover
from homeassistant.components.fan import FanEntityFeature as Fan
from homeassistant.components.lawn_mower.const import LawnMowerEntityFeature as Mower
from homeassistant.components.light import (
    brightness_supported,
    color_supported,
)
from homeassistant.components.media_player.const import (
    MediaPlayerEntityFeature as Media,
)
from homeassistant.components.siren.const import SirenEntityFeature as Siren
from homeassistant.components.todo.const import TodoListEntityFeature as Todo
from homeassistant.components.vacuum.const import VacuumEntityFeature as Vacuum
from homeassistant.components.valve import ValveEntityFeature as Valve
from homeassistant.components.water_heater.const import (
    WaterHeaterEntityFeature as Heater,
)
from homeassistant.core import State

from . import common_verbs as common
from .values import RANGE, TEMPERATURE, Colour, Mode, Number
from .verb import Kind, Verb
from .word_values import OneOf, Text, TimeOfDay

_CREATE_EVENT = 1
# Where two devices share a name, the one that comes first here keeps it plain.
KINDS: dict[str, Kind] = {
    "lock": Kind(
        (
            Verb("lock", "lock", ("lock", "close"), ("locked",), ("locking",)),
            Verb(
                "unlock",
                "unlock",
                ("unlock", "open"),
                ("unlocked", "open"),
                ("unlocking",),
            ),
        ),
        implied_by=("lock", "unlock"),
    ),
    "cover": Kind(
        (
            *common.opening(
                "cover",
                Cover,
                ("open", "up", "on", "unlock"),
                ("close", "down", "off", "lock"),
            ),
            *common.tilting(),
        ),
        implied_by=("tilt",),
    ),
    "valve": Kind(
        common.opening(
            "valve", Valve, ("open", "on", "start"), ("close", "off", "stop")
        )
    ),
    "climate": Kind(
        (
            *common.switching(Climate.TURN_ON, Climate.TURN_OFF),
            *common.adjustable(
                Verb(
                    "set_temperature",
                    "set_temperature",
                    needs=Climate.TARGET_TEMPERATURE | Climate.TARGET_TEMPERATURE_RANGE,
                    value=TEMPERATURE,
                ),
                "warmer",
                "cooler",
            ),
            Verb(
                "set_range",
                "set_temperature",
                needs=Climate.TARGET_TEMPERATURE_RANGE,
                value=RANGE,
            ),
            Verb("set_mode", "set_hvac_mode", value=Mode()),
            common.PRESET,
            common.choosing(
                "set_fan_mode",
                "set_fan_mode",
                OneOf("fan_mode", "fan_modes", "fan_mode", named_by="fan"),
            ),
        ),
        implied_by=("warmer", "cooler"),
    ),
    "light": Kind(
        (
            *common.switching(),
            *common.adjustable(
                Verb(
                    "set_brightness",
                    "turn_on",
                    needs=common.colour_modes(brightness_supported),
                    value=common.BRIGHTNESS,
                ),
                "brighter",
                "dimmer",
            ),
            Verb(
                "set_color",
                "turn_on",
                needs=common.colour_modes(color_supported),
                value=Colour(),
            ),
            common.WHITE,
            Verb("warmer", cues=("warmer",), steps=common.WHITE),
            Verb("cooler", cues=("cooler",), steps=common.WHITE),
            Verb(
                "fade",
                "turn_on",
                ("fade",),
                needs=common.colour_modes(brightness_supported),
                value=common.BRIGHTNESS,
            ),
        ),
        implied_by=("brighter", "dimmer", "fade"),
    ),
    "fan": Kind(
        (
            *common.switching(Fan.TURN_ON, Fan.TURN_OFF),
            *common.adjustable(
                Verb(
                    "set_speed",
                    "set_percentage",
                    needs=Fan.SET_SPEED,
                    value=Number("percentage", "percentage", step=25),
                )
            ),
            common.PRESET,
        )
    ),
    "media_player": Kind(
        (
            Verb(
                "turn_on", "turn_on", ("on", "open"), common.is_on, needs=Media.TURN_ON
            ),
            Verb(
                "turn_off",
                "turn_off",
                ("off", "close"),
                common.OFF,
                needs=Media.TURN_OFF,
            ),
            Verb(
                "play",
                "media_play",
                ("play", "start", "on"),
                ("playing",),
                ("buffering",),
                Media.PLAY,
            ),
            Verb(
                "pause",
                "media_pause",
                ("pause", "stop", "off"),
                ("paused", "idle"),
                needs=Media.PAUSE,
            ),
            Verb("next_track", "media_next_track", ("next",), needs=Media.NEXT_TRACK),
            Verb(
                "previous_track",
                "media_previous_track",
                ("previous",),
                needs=Media.PREVIOUS_TRACK,
            ),
            *common.adjustable(
                Verb(
                    "set_volume",
                    "volume_set",
                    needs=Media.VOLUME_SET,
                    value=common.VOLUME,
                ),
                "louder",
                "quieter",
            ),
            Verb(
                "volume_up",
                "volume_up",
                ("louder", "up"),
                needs=common.only_steps_volume,
            ),
            Verb(
                "volume_down",
                "volume_down",
                ("quieter", "down"),
                needs=common.only_steps_volume,
            ),
            Verb(
                "mute",
                "volume_mute",
                ("mute",),
                common.is_muted(muted=True),
                needs=Media.VOLUME_MUTE,
                data={"is_volume_muted": True},
            ),
            Verb(
                "unmute",
                "volume_mute",
                ("unmute",),
                common.is_muted(muted=False),
                needs=Media.VOLUME_MUTE,
                data={"is_volume_muted": False},
            ),
            common.choosing(
                "set_source", "select_source", OneOf("source", "source_list", "source")
            ),
            Verb(
                "play_media",
                "play_media",
                ("play",),
                needs=common.plays_by_name,
                value=Text(None),
            ),
        ),
        implied_by=(
            "play",
            "pause",
            "next",
            "previous",
            "mute",
            "unmute",
            "louder",
            "quieter",
        ),
    ),
    "vacuum": Kind(
        (
            Verb(
                "start",
                "start",
                ("start", "on", "play", "clean"),
                ("cleaning",),
                needs=Vacuum.START,
            ),
            Verb("pause", "pause", ("pause",), ("paused", "idle"), needs=Vacuum.PAUSE),
            Verb(
                "stop",
                "stop",
                ("stop", "off"),
                ("idle", "paused", "docked"),
                needs=Vacuum.STOP,
            ),
            Verb(
                "return_to_base",
                "return_to_base",
                ("dock", "stop", "off"),
                ("docked",),
                ("returning",),
                Vacuum.RETURN_HOME,
            ),
            Verb(
                "clean_area",
                "clean_area",
                ("clean",),
                needs=Vacuum.CLEAN_AREA,
                value=Text(None),
            ),
        ),
        implied_by=("dock", "clean"),
    ),
    "lawn_mower": Kind(
        (
            Verb(
                "start",
                "start_mowing",
                ("start", "on", "play", "mow"),
                ("mowing",),
                needs=Mower.START_MOWING,
            ),
            Verb("pause", "pause", ("pause", "stop"), ("paused",), needs=Mower.PAUSE),
            Verb(
                "return_to_base",
                "dock",
                ("dock", "off"),
                ("docked",),
                ("returning",),
                Mower.DOCK,
            ),
        ),
        implied_by=("mow",),
    ),
    "water_heater": Kind(
        (
            *common.switching(Heater.ON_OFF, Heater.ON_OFF),
            *common.adjustable(
                Verb(
                    "set_temperature",
                    "set_temperature",
                    needs=Heater.TARGET_TEMPERATURE,
                    value=TEMPERATURE,
                ),
                "warmer",
                "cooler",
            ),
            common.choosing(
                "set_preset",
                "set_operation_mode",
                OneOf("operation_mode", "operation_list"),
            ),
        )
    ),
    "humidifier": Kind(
        (
            *common.switching(),
            *common.adjustable(
                Verb("set_humidity", "set_humidity", value=common.HUMIDITY)
            ),
            common.choosing(
                "set_preset", "set_mode", OneOf("mode", "available_modes", "mode")
            ),
        )
    ),
    "alarm_control_panel": Kind(
        (
            common.arming("away", Alarm.ARM_AWAY),
            common.arming("home", Alarm.ARM_HOME),
            common.arming("night", Alarm.ARM_NIGHT),
            Verb(
                "disarm",
                "alarm_disarm",
                ("disarm", "off"),
                ("disarmed",),
                ("disarming",),
            ),
        ),
        implied_by=("arm", "disarm"),
    ),
    "siren": Kind(common.switching(Siren.TURN_ON, Siren.TURN_OFF)),
    "switch": Kind(common.switching()),
    "input_boolean": Kind(common.switching()),
    "group": Kind(common.switching(), service_domain="homeassistant"),
    "scene": Kind((Verb("activate", "turn_on", ("on", "start")),)),
    "script": Kind((Verb("run", "turn_on", ("start", "on")),)),
    "button": Kind((common.PRESS,)),
    "input_button": Kind((common.PRESS,)),
    "number": common.NUMBER,
    "input_number": common.NUMBER,
    "select": common.SELECT,
    "input_select": common.SELECT,
    "input_text": Kind(
        (Verb("set_text", "set_value", ("write",), value=Text("value", by_set=True)),)
    ),
    "input_datetime": Kind(
        (
            Verb(
                "set_time",
                "set_datetime",
                needs=lambda state: not state.attributes.get("has_date"),
                value=TimeOfDay(),
            ),
        )
    ),
    "todo": Kind(
        (
            Verb(
                "add_item",
                "add_item",
                ("add",),
                needs=Todo.CREATE_TODO_ITEM,
                value=Text("item"),
            ),
            Verb(
                "complete_item",
                "update_item",
                ("complete",),
                needs=Todo.UPDATE_TODO_ITEM,
                value=Text(None),
                data={"status": "completed"},
            ),
            Verb(
                "remove_item",
                "remove_item",
                ("remove",),
                needs=Todo.DELETE_TODO_ITEM,
                value=Text(None),
            ),
        ),
        implied_by=("add", "remove", "complete"),
    ),
    "calendar": Kind(
        (
            Verb(
                "add_event",
                "create_event",
                ("add",),
                needs=_CREATE_EVENT,
                value=Text("summary"),
            ),
        )
    ),
}
CUES = {
    verb.name: verb.cues[0]
    for kind in KINDS.values()
    for verb in kind.verbs
    if verb.cues and not verb.steps
} | {"turn_up": "up", "turn_down": "down", "set_value": "set", "select": "set"}
"""The plain word for each verb, by which an entity without it finds one near it."""


def verbs_of(state: State) -> dict[str, Verb]:
    """Return the verbs that an entity supports, by name."""
    kind = KINDS.get(state.domain)
    return (
        {verb.name: verb for verb in kind.verbs if verb.offered(state)} if kind else {}
    )
