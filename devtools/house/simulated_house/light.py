"""Simulated lights."""

from typing import Any, override

from homeassistant.components.light import (
    ATTR_BRIGHTNESS,
    ATTR_TRANSITION,
    DEFAULT_MAX_KELVIN,
    DEFAULT_MIN_KELVIN,
    ColorMode,
    LightEntity,
    LightEntityFeature,
)

from ..values import (
    Values,
    between,
    flags,
    list_of,
    member,
    on_or_off,
)
from .entity import platform_for
from .on_off import OnOffEntity

_LAST_TRANSITION = "last_transition"
# Home Assistant converts a requested colour to one of the light's own modes.
_COLOR_ATTRIBUTES = {
    ColorMode.COLOR_TEMP: "color_temp_kelvin",
    ColorMode.HS: "hs_color",
    ColorMode.RGB: "rgb_color",
    ColorMode.RGBW: "rgbw_color",
    ColorMode.RGBWW: "rgbww_color",
    ColorMode.XY: "xy_color",
}


class SimulatedLight(OnOffEntity, LightEntity):
    """A light that keeps its brightness and colour while it is off."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_is_on = values.take("state", on_or_off, default=False)
        colored = [mode for mode, key in _COLOR_ATTRIBUTES.items() if key in values]
        plain = ColorMode.BRIGHTNESS if ATTR_BRIGHTNESS in values else ColorMode.ONOFF
        read_modes = list_of(member(ColorMode))
        modes = (
            values.optional("supported_color_modes", read_modes) or colored or [plain]
        )
        preferred = [
            *(values.optional("color_mode", read_modes) or ()),
            *colored,
            *modes,
        ]
        self._attr_supported_color_modes = set(modes)
        self._attr_color_mode = next(mode for mode in preferred if mode in modes)
        self._attr_brightness = values.optional(ATTR_BRIGHTNESS, between(0, 255))
        for mode, key in _COLOR_ATTRIBUTES.items():
            convert = int if mode is ColorMode.COLOR_TEMP else _color
            setattr(self, f"_attr_{key}", values.optional(key, convert))
        self._attr_min_color_temp_kelvin = values.take(
            "min_color_temp_kelvin", int, DEFAULT_MIN_KELVIN
        )
        self._attr_max_color_temp_kelvin = values.take(
            "max_color_temp_kelvin", int, DEFAULT_MAX_KELVIN
        )
        self._attr_supported_features = values.take(
            "supported_features", flags(LightEntityFeature), LightEntityFeature(0)
        )

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self._attr_brightness = kwargs.get(ATTR_BRIGHTNESS, self._attr_brightness)
        for mode, key in _COLOR_ATTRIBUTES.items():
            if key in kwargs:
                self._attr_color_mode = mode
                setattr(self, f"_attr_{key}", kwargs[key])
        self._record_transition(kwargs.get(ATTR_TRANSITION))
        await super().async_turn_on()

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self._record_transition(kwargs.get(ATTR_TRANSITION))
        await super().async_turn_off()

    def _record_transition(self, seconds: float | None) -> None:
        # The light arrives at once, so this is the only trace of a fade.
        self._attr_extra_state_attributes.pop(_LAST_TRANSITION, None)
        if seconds:
            self._attr_extra_state_attributes[_LAST_TRANSITION] = seconds


def _color(value: Any) -> tuple[float, ...]:
    if not all(isinstance(part, int | float) for part in value):
        raise ValueError(f"{value!r} is not a list of numbers")
    return tuple(value)


async_setup_entry = platform_for(SimulatedLight)
