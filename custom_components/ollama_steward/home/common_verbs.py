"""The verbs and values that the table of device kinds is built from."""

from collections.abc import Callable

from homeassistant.components.alarm_control_panel.const import (
    AlarmControlPanelEntityFeature as Alarm,
)
from homeassistant.components.cover import CoverEntityFeature as Cover
from homeassistant.components.light import color_temp_supported
from homeassistant.components.media_player.const import (
    MediaPlayerEntityFeature as Media,
)
from homeassistant.components.valve import ValveEntityFeature as Valve
from homeassistant.core import State

from .values import Number, Quantity
from .verb import Kind, Verb
from .word_values import OneOf

OFF = ("off", "standby")


def switching(on: int = 0, off: int = 0) -> tuple[Verb, Verb]:
    """Return "turn on" and "turn off", with the features that they need."""
    return (
        Verb("turn_on", "turn_on", ("on", "start", "open"), is_on, needs=on),
        Verb(
            "turn_off",
            "turn_off",
            ("off", "stop", "close"),
            OFF,
            needs=off,
        ),
    )


def is_on(state: State) -> bool:
    """Tell whether an entity is doing anything."""
    return state.state not in {*OFF, "unknown"}


def adjustable(verb: Verb, more: str = "up", less: str = "down") -> tuple[Verb, ...]:
    """Return a verb that sets a number, and the two that step it."""
    return (
        verb,
        Verb("turn_up", cues=(more, "up"), steps=verb),
        Verb("turn_down", cues=(less, "down"), steps=verb),
    )


def colour_modes(test: Callable[..., bool]) -> Callable[[State], bool]:
    """Return a test of a light's colour modes."""
    return lambda state: test(state.attributes.get("supported_color_modes"))


def is_muted(muted: bool) -> Callable[[State], bool]:  # noqa: FBT001
    """Return a test of whether a player is muted, or is not."""
    return lambda state: bool(state.attributes.get("is_volume_muted")) is muted


def _fully_open(state: State) -> bool:
    return state.state == "open" and state.attributes.get("current_position") in {
        None,
        100,
    }


def opening(
    domain: str,
    features: type[Cover | Valve],
    more: tuple[str, ...],
    less: tuple[str, ...],
) -> tuple[Verb, ...]:
    """Return the verbs of a cover or a valve."""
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
        Verb("turn_up", cues=("up", "open"), steps=position),
        Verb("turn_down", cues=("down", "close"), steps=position),
    )


def tilting() -> tuple[Verb, ...]:
    """Return the verbs of slats. They come last, for a blind that can only tilt."""

    def tilted(position: int) -> Callable[[State], bool]:
        return lambda state: state.attributes.get("current_tilt_position") == position

    return (
        Verb(
            "open_tilt",
            "open_cover_tilt",
            ("open", "on"),
            tilted(100),
            (),
            Cover.OPEN_TILT,
        ),
        Verb(
            "close_tilt",
            "close_cover_tilt",
            ("close", "off"),
            tilted(0),
            (),
            Cover.CLOSE_TILT,
        ),
        Verb(
            "tilt",
            "set_cover_tilt_position",
            ("tilt",),
            needs=Cover.SET_TILT_POSITION,
            value=Number("tilt_position", "current_tilt_position"),
        ),
    )


def only_steps_volume(state: State) -> bool:
    """Tell whether a player can go up and down, but not to a level."""
    features = state.attributes.get("supported_features") or 0
    return bool(features & Media.VOLUME_STEP and not features & Media.VOLUME_SET)


def arming(mode: str, feature: Alarm) -> Verb:
    """Return the verb that arms a panel in one mode."""
    return Verb(
        f"arm_{mode}",
        f"alarm_arm_{mode}",
        ("arm", "on"),
        (f"armed_{mode}",),
        ("arming",),
        feature,
    )


def choosing(name: str, service: str, value: OneOf) -> Verb:
    """Return a verb that picks one of an entity's own options."""
    return Verb(
        name, service, needs=lambda state: bool(value.options(state)), value=value
    )


def plays_by_name(state: State) -> bool:
    """Tell whether a player can search, and play what it finds."""
    both = Media.SEARCH_MEDIA | Media.PLAY_MEDIA
    return bool((state.attributes.get("supported_features") or 0) & both == both)


PRESET = choosing(
    "set_preset", "set_preset_mode", OneOf("preset_mode", "preset_modes", "preset_mode")
)
NUMBER = Kind(
    adjustable(
        Verb(
            "set_value",
            "set_value",
            value=Quantity("value", "", "plain", ("min", "max"), tolerance=1e-6),
        )
    )
)
SELECT = Kind((choosing("select", "select_option", OneOf("option", "options")),))
BRIGHTNESS = Number("brightness_pct", "brightness", attribute_scale=2.55, step=20)
KELVIN = Number(
    "color_temp_kelvin",
    "color_temp_kelvin",
    "kelvin",
    ("min_color_temp_kelvin", "max_color_temp_kelvin"),
    tolerance=100,
    step=700,
    sense=-1,
)
VOLUME = Number("volume_level", "volume_level", field_scale=0.01, attribute_scale=0.01)
HUMIDITY = Number(
    "humidity", "humidity", limits=("min_humidity", "max_humidity"), step=5
)
WHITE = Verb(
    "set_color_temperature",
    "turn_on",
    needs=colour_modes(color_temp_supported),
    value=KELVIN,
)
PRESS = Verb("press", "press", ("press", "on", "start"))
