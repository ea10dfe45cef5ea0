"""Simulated weather services."""

from datetime import timedelta
from typing import Any, cast, override

from homeassistant.components.weather import (
    Forecast,
    WeatherEntity,
    WeatherEntityFeature,
)
from homeassistant.util import dt as dt_util

from ..values import (
    Values,
    flags,
    list_of,
    word,
)
from .entity import SimulatedEntity, platform_for
from .moments import date_or_time

_FORECAST_KEYS = {
    WeatherEntityFeature.FORECAST_DAILY: "daily_forecast",
    WeatherEntityFeature.FORECAST_HOURLY: "hourly_forecast",
    WeatherEntityFeature.FORECAST_TWICE_DAILY: "twice_daily_forecast",
}
# Home Assistant converts these to the home's units only under their native names.
_MEASUREMENTS = ("precipitation", "temperature", "templow", "wind_speed")


class SimulatedWeather(SimulatedEntity, WeatherEntity):
    """The weather, with forecasts that start now unless they carry a time."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_condition = values.optional("state", word)
        self._attr_native_temperature = values.optional("temperature", float)
        self._attr_native_temperature_unit = values.optional("temperature_unit", word)
        self._attr_native_wind_speed = values.optional("wind_speed", float)
        self._attr_native_wind_speed_unit = values.optional("wind_speed_unit", word)
        self._attr_humidity = values.optional("humidity", float)
        implied = WeatherEntityFeature(
            sum(feature for feature, key in _FORECAST_KEYS.items() if key in values)
        )
        self._attr_supported_features = values.take(
            "supported_features", flags(WeatherEntityFeature), implied
        )
        self._periods: dict[WeatherEntityFeature, list[dict[str, Any]]] = {
            feature: values.take(key, list_of(_period), [])
            for feature, key in _FORECAST_KEYS.items()
        }

    def _forecast(
        self, feature: WeatherEntityFeature, step: timedelta
    ) -> list[Forecast]:
        start = dt_util.now().replace(minute=0, second=0, microsecond=0)
        return [
            cast("Forecast", {"datetime": (start + index * step).isoformat()} | period)
            for index, period in enumerate(self._periods[feature])
        ]

    @override
    async def async_forecast_daily(self) -> list[Forecast]:
        return self._forecast(WeatherEntityFeature.FORECAST_DAILY, timedelta(days=1))

    @override
    async def async_forecast_hourly(self) -> list[Forecast]:
        return self._forecast(WeatherEntityFeature.FORECAST_HOURLY, timedelta(hours=1))

    @override
    async def async_forecast_twice_daily(self) -> list[Forecast]:
        forecast = self._forecast(
            WeatherEntityFeature.FORECAST_TWICE_DAILY, timedelta(hours=12)
        )
        for index, period in enumerate(forecast):
            period.setdefault("is_daytime", index % 2 == 0)
        return forecast


def _period(value: Any) -> dict[str, Any]:
    fields = {"condition": value} if isinstance(value, str) else dict(value)
    if "datetime" in fields:
        fields["datetime"] = date_or_time(fields["datetime"]).isoformat()
    return {
        f"native_{key}" if key in _MEASUREMENTS else key: field
        for key, field in fields.items()
    }


async_setup_entry = platform_for(SimulatedWeather)
