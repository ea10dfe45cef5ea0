"""Simulated media players."""

import re
from typing import Any, override

from homeassistant.components.media_player import (
    BrowseMedia,
    MediaClass,
    MediaPlayerDeviceClass,
    MediaPlayerEntity,
    MediaPlayerEntityFeature,
    MediaPlayerState,
    MediaType,
    SearchMedia,
    SearchMediaQuery,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv

from ..values import (
    Values,
    flags,
    list_of,
    member,
    percent,
    word,
)
from .entity import SimulatedEntity, platform_for

_DEFAULT_FEATURES = (
    MediaPlayerEntityFeature.NEXT_TRACK
    | MediaPlayerEntityFeature.PAUSE
    | MediaPlayerEntityFeature.PLAY
    | MediaPlayerEntityFeature.PREVIOUS_TRACK
    | MediaPlayerEntityFeature.STOP
    | MediaPlayerEntityFeature.TURN_OFF
    | MediaPlayerEntityFeature.TURN_ON
    | MediaPlayerEntityFeature.VOLUME_MUTE
    | MediaPlayerEntityFeature.VOLUME_SET
    | MediaPlayerEntityFeature.VOLUME_STEP
)
_FIRST_TRACK = 1


class SimulatedMediaPlayer(SimulatedEntity, MediaPlayerEntity):
    """A speaker or television with an endless playlist."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_state = values.take(
            "state", member(MediaPlayerState), MediaPlayerState.IDLE
        )
        self._attr_device_class = values.optional(
            "device_class", member(MediaPlayerDeviceClass)
        )
        self._attr_supported_features = values.take(
            "supported_features",
            flags(MediaPlayerEntityFeature),
            _implied_features(values),
        )
        titles: list[str] = values.take("library", list_of(word), [])
        self._library = {f"library://{n}": title for n, title in enumerate(titles)}
        self._attr_volume_level = values.take("volume_level", _volume, 0.5)
        self._attr_is_volume_muted = values.optional("is_volume_muted", cv.boolean)
        self._attr_media_track = values.take("media_track", int, _FIRST_TRACK)
        self._attr_media_title = values.optional("media_title", word)
        self._attr_source_list = values.optional("source_list", list_of(word))
        self._attr_source = values.optional("source", word)

    @override
    async def async_turn_off(self) -> None:
        self._attr_state = MediaPlayerState.OFF
        self.async_write_ha_state()

    @override
    async def async_media_play(self) -> None:
        self._attr_state = MediaPlayerState.PLAYING
        self.async_write_ha_state()

    @override
    async def async_media_pause(self) -> None:
        self._attr_state = MediaPlayerState.PAUSED
        self.async_write_ha_state()

    @override
    async def async_media_stop(self) -> None:
        self._attr_state = MediaPlayerState.IDLE
        self.async_write_ha_state()

    @override
    async def async_turn_on(self) -> None:
        if self._attr_state is MediaPlayerState.OFF:
            self._attr_state = MediaPlayerState.ON
        self.async_write_ha_state()

    @override
    async def async_play_media(
        self, media_type: str, media_id: str, **kwargs: Any
    ) -> None:
        if self._library:
            if media_id not in self._library:
                raise ServiceValidationError(f"{media_id} is not in the library")
            self._attr_media_title = self._library[media_id]
        self._attr_media_content_type = media_type
        self._attr_media_content_id = media_id
        await self.async_media_play()

    @override
    async def async_search_media(self, query: SearchMediaQuery) -> SearchMedia:
        wanted = _words(query.search_query)
        return SearchMedia(
            result=[
                BrowseMedia(
                    media_class=MediaClass.MUSIC,
                    media_content_id=media_id,
                    media_content_type=MediaType.MUSIC,
                    title=title,
                    can_play=True,
                    can_expand=False,
                )
                for media_id, title in self._library.items()
                if wanted and (wanted <= _words(title) or _words(title) <= wanted)
            ]
        )

    @override
    async def async_media_next_track(self) -> None:
        self._attr_media_track = (self._attr_media_track or 0) + 1
        self.async_write_ha_state()

    @override
    async def async_media_previous_track(self) -> None:
        self._attr_media_track = max(_FIRST_TRACK, (self._attr_media_track or 0) - 1)
        self.async_write_ha_state()

    @override
    async def async_set_volume_level(self, volume: float) -> None:
        self._attr_volume_level = round(volume, 2)
        self.async_write_ha_state()

    @override
    async def async_volume_up(self) -> None:
        await self._async_step_volume(self.volume_step)

    @override
    async def async_volume_down(self) -> None:
        await self._async_step_volume(-self.volume_step)

    async def _async_step_volume(self, step: float) -> None:
        # Home Assistant's own stepping does nothing if the volume cannot be set.
        await self.async_set_volume_level(
            min(max((self.volume_level or 0) + step, 0), 1)
        )

    @override
    async def async_mute_volume(self, mute: bool) -> None:
        self._attr_is_volume_muted = mute
        self.async_write_ha_state()

    @override
    async def async_select_source(self, source: str) -> None:
        self._attr_source = source
        self.async_write_ha_state()


def _implied_features(values: Values) -> MediaPlayerEntityFeature:
    features = _DEFAULT_FEATURES
    if "source_list" in values:
        features |= MediaPlayerEntityFeature.SELECT_SOURCE
    if "library" in values:
        features |= MediaPlayerEntityFeature.PLAY_MEDIA
        features |= MediaPlayerEntityFeature.SEARCH_MEDIA
    return features


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _volume(value: Any) -> float:
    """Convert a fraction, or the percentage that some fixtures give."""
    level = float(value)
    return level if 0 <= level <= 1 else percent(value) / 100


async_setup_entry = platform_for(SimulatedMediaPlayer)
