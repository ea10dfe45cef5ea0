"""The table of device kinds. A domain that is not here can only be read."""

from collections.abc import Callable

from homeassistant.components.alarm_control_panel.const import (
    AlarmControlPanelEntityFeature as Alarm,
)
from homeassistant.components.climate.const import ClimateEntityFeature as Climate
from homeassistant.components.cover import CoverEntityFeature as Cover
from homeassistant.components.fan import FanEntityFeature as Fan
from homeassistant.components.light import (
    brightness_supported,
    color_supported,
    color_temp_supported,
)
from homeassistant.components.media_player.const import (
    MediaPlayerEntityFeature as Media,
)
from homeassistant.components.siren.const import SirenEntityFeature as Siren
from homeassistant.components.todo.const import TodoListEntityFeature as Todo
from homeassistant.components.vacuum.const import VacuumEntityFeature as Vacuum
from homeassistant.components.valve import ValveEntityFeature as Valve
from homeassistant.core import State

from .values import RANGE, TEMPERATURE, Colour, Mode, Number, Text
from .verb import Kind, Verb

_OFF = ("off", "standby")


def _switching(on: int = 0, off: int = 0) -> tuple[Verb, Verb]:
    return (
        Verb("turn_on", "turn_on", ("on", "start"), _is_on, needs=on),
        Verb(
            "turn_off",
            "turn_off",
            ("off", "out", "stop"),
            _OFF,
            needs=off,
        ),
    )


def _is_on(state: State) -> bool:
    return state.state not in {*_OFF, "unknown"}


def _adjustable(verb: Verb, more: str = "up", less: str = "down") -> tuple[Verb, ...]:
    return (
        verb,
        Verb("turn_up", cues=(more, "up"), steps=verb),
        Verb("turn_down", cues=(less, "down"), steps=verb),
    )


def _colour_modes(test: Callable[..., bool]) -> Callable[[State], bool]:
    return lambda state: test(state.attributes.get("supported_color_modes"))


def _muted(muted: bool) -> Callable[[State], bool]:  # noqa: FBT001
    return lambda state: bool(state.attributes.get("is_volume_muted")) is muted


def _fully_open(state: State) -> bool:
    return state.state == "open" and state.attributes.get("current_position") in {
        None,
        100,
    }


def _opening(
    domain: str,
    features: type[Cover | Valve],
    more: tuple[str, ...],
    less: tuple[str, ...],
) -> tuple[Verb, ...]:
    position = Verb(
        "set_position",
        f"set_{domain}_position",
        moving=("opening", "closing"),
        needs=features.SET_POSITION,
        value=Number("position", "current_position", step=20),
    )
    return (
        Verb("open", f"open_{domain}", more, _fully_open, ("opening",), features.OPEN),
        Verb(
            "close", f"close_{domain}", less, ("closed",), ("closing",), features.CLOSE
        ),
        Verb("stop", f"stop_{domain}", ("stop",), needs=features.STOP),
        position,
        Verb("turn_up", cues=more[:2], steps=position),
        Verb("turn_down", cues=less[:2], steps=position),
    )


def _arming(mode: str, feature: Alarm) -> Verb:
    return Verb(
        f"arm_{mode}",
        f"alarm_arm_{mode}",
        ("arm", "on"),
        (f"armed_{mode}",),
        ("arming",),
        feature,
    )


_BRIGHTNESS = Number("brightness_pct", "brightness", attribute_scale=2.55, step=20)
_KELVIN = Number(
    "color_temp_kelvin",
    "color_temp_kelvin",
    "kelvin",
    ("min_color_temp_kelvin", "max_color_temp_kelvin"),
    tolerance=100,
)
_VOLUME = Number("volume_level", "volume_level", field_scale=0.01, attribute_scale=0.01)
_HUMIDITY = Number(
    "humidity", "humidity", limits=("min_humidity", "max_humidity"), step=5
)
_PRESS = Verb("press", "press", ("press", "on", "start"))

# Where two devices share a name, the one that comes first here keeps it plain.
KINDS: dict[str, Kind] = {
    "lock": Kind(
        (
            Verb("lock", "lock", ("lock",), ("locked",), ("locking",)),
            Verb("unlock", "unlock", ("unlock",), ("unlocked", "open"), ("unlocking",)),
        ),
        implied_by=("lock", "unlock"),
    ),
    "cover": Kind(
        _opening(
            "cover", Cover, ("open", "up", "out", "unlock"), ("close", "down", "lock")
        )
    ),
    "valve": Kind(
        _opening("valve", Valve, ("open", "on", "start"), ("close", "off", "stop"))
    ),
    "climate": Kind(
        (
            *_switching(Climate.TURN_ON, Climate.TURN_OFF),
            *_adjustable(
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
        ),
        implied_by=("warmer", "cooler", "degrees", "celsius", "fahrenheit"),
    ),
    "light": Kind(
        (
            *_switching(),
            *_adjustable(
                Verb(
                    "set_brightness",
                    "turn_on",
                    needs=_colour_modes(brightness_supported),
                    value=_BRIGHTNESS,
                ),
                "brighter",
                "dimmer",
            ),
            Verb(
                "set_color",
                "turn_on",
                needs=_colour_modes(color_supported),
                value=Colour(),
            ),
            Verb(
                "set_color_temperature",
                "turn_on",
                needs=_colour_modes(color_temp_supported),
                value=_KELVIN,
            ),
        ),
        implied_by=("brighter", "dimmer", "kelvin"),
    ),
    "fan": Kind(
        (
            *_switching(Fan.TURN_ON, Fan.TURN_OFF),
            *_adjustable(
                Verb(
                    "set_speed",
                    "set_percentage",
                    needs=Fan.SET_SPEED,
                    value=Number("percentage", "percentage", step=25),
                )
            ),
        )
    ),
    "media_player": Kind(
        (
            Verb("turn_on", "turn_on", ("on",), _is_on, needs=Media.TURN_ON),
            Verb("turn_off", "turn_off", ("off",), _OFF, needs=Media.TURN_OFF),
            Verb(
                "play",
                "media_play",
                ("play", "start"),
                ("playing",),
                ("buffering",),
                Media.PLAY,
            ),
            Verb(
                "pause",
                "media_pause",
                ("pause", "stop"),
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
            *_adjustable(
                Verb("set_volume", "volume_set", needs=Media.VOLUME_SET, value=_VOLUME),
                "louder",
                "quieter",
            ),
            Verb(
                "mute",
                "volume_mute",
                ("mute",),
                _muted(muted=True),
                needs=Media.VOLUME_MUTE,
                data={"is_volume_muted": True},
            ),
            Verb(
                "unmute",
                "volume_mute",
                ("unmute",),
                _muted(muted=False),
                needs=Media.VOLUME_MUTE,
                data={"is_volume_muted": False},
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
                ("dock",),
                ("docked",),
                ("returning",),
                Vacuum.RETURN_HOME,
            ),
        ),
        implied_by=("dock", "clean"),
    ),
    "humidifier": Kind(
        (
            *_switching(),
            *_adjustable(Verb("set_humidity", "set_humidity", value=_HUMIDITY)),
        )
    ),
    "alarm_control_panel": Kind(
        (
            _arming("away", Alarm.ARM_AWAY),
            _arming("home", Alarm.ARM_HOME),
            _arming("night", Alarm.ARM_NIGHT),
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
    "siren": Kind(_switching(Siren.TURN_ON, Siren.TURN_OFF)),
    "switch": Kind(_switching()),
    "input_boolean": Kind(_switching()),
    "group": Kind(_switching(), service_domain="homeassistant"),
    "scene": Kind((Verb("activate", "turn_on", ("on", "start")),)),
    "script": Kind((Verb("run", "turn_on", ("start", "on")),)),
    "button": Kind((_PRESS,)),
    "input_button": Kind((_PRESS,)),
    "todo": Kind(
        (
            Verb(
                "add_item",
                "add_item",
                ("add",),
                needs=Todo.CREATE_TODO_ITEM,
                value=Text("item"),
            ),
        )
    ),
}


def verbs_of(state: State) -> dict[str, Verb]:
    """Return the verbs that an entity supports, by name."""
    kind = KINDS.get(state.domain)
    return (
        {verb.name: verb for verb in kind.verbs if verb.offered(state)} if kind else {}
    )
