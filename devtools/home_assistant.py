"""Boot a real Home Assistant in this process, on loopback only.

Home Assistant's own bootstrap always loads integrations that call out or scan
the network, so this one sets up only what it is asked for.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory
from typing import cast

from homeassistant import bootstrap, loader
from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.auth.models import User
from homeassistant.auth.providers.homeassistant import async_get_provider
from homeassistant.components import onboarding
from homeassistant.components.http import config as http_config
from homeassistant.config_entries import ConfigEntries
from homeassistant.const import EVENT_HOMEASSISTANT_CLOSE
from homeassistant.core import HomeAssistant, callback
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.generated.languages import LANGUAGES
from homeassistant.helpers.recorder import async_initialize_recorder
from homeassistant.helpers.storage import Store
from homeassistant.setup import async_setup_component
from homeassistant.util.async_ import (
    _SHUTDOWN_RUN_CALLBACK_THREADSAFE,
    get_scheduled_timer_handles,
)
from homeassistant.util.language import matches

from .errors import UsageError
from .ports import LOOPBACK

_CORE_COMPONENTS = ("homeassistant", "persistent_notification", "conversation")
FRONTEND_COMPONENTS = (
    "frontend",
    "recorder",
    "history",
    "logbook",
    "labs",
    "logger",
    "assist_pipeline",
    "person",
)
_CORE_CONFIG = {
    "name": "Home",
    "country": "GB",
    "currency": "GBP",
    "latitude": 51.4779,
    "longitude": -0.0015,
    "time_zone": "UTC",
    "unit_system": "metric",
}


@asynccontextmanager
async def running_home_assistant(
    port: int, components: Iterable[str] = (), language: str = "en"
) -> AsyncIterator[HomeAssistant]:
    """Run an onboarded Home Assistant, with `components`, in a throwaway folder."""
    with TemporaryDirectory(prefix="ollama-steward-") as config_dir:
        hass = HomeAssistant(config_dir)
        try:
            await _async_prepare(hass, port, language)
            await _async_set_up(hass, (*_CORE_COMPONENTS, *components))
            await hass.async_start()
            yield hass
        finally:
            await hass.async_stop(force=True)
            # Stopping bars threads from the loop for good, but the next Home
            # Assistant shares it, and its recorder's thread reads the states.
            vars(hass.loop).pop(_SHUTDOWN_RUN_CALLBACK_THREADSAFE, None)
            _cancel_timers(hass)


def _cancel_timers(hass: HomeAssistant) -> None:
    """Drop the timers that would keep a stopped Home Assistant in memory."""
    for handle in get_scheduled_timer_handles(hass.loop):
        function = handle._callback  # type: ignore[attr-defined]  # noqa: SLF001
        owner = getattr(getattr(function, "__self__", function), "hass", None)
        if any(each is hass for each in (owner, *(handle._args or ()))):  # noqa: SLF001
            handle.cancel()


async def async_create_owner(hass: HomeAssistant, username: str, password: str) -> User:
    """Create the first user, who can log in to the frontend."""
    provider = async_get_provider(hass)
    await provider.async_add_auth(username, password)
    user = await hass.auth.async_create_user(
        username.title(), group_ids=[GROUP_ID_ADMIN]
    )
    credentials = await provider.async_get_or_create_credentials({"username": username})
    await hass.auth.async_link_user(user, credentials)
    return user


async def async_wait_until_stopped(hass: HomeAssistant) -> None:
    """Return when someone stops or restarts Home Assistant from the frontend."""
    closed = asyncio.Event()
    hass.bus.async_listen_once(
        EVENT_HOMEASSISTANT_CLOSE, callback(lambda _: closed.set())
    )
    await closed.wait()


async def _async_prepare(hass: HomeAssistant, port: int, language: str) -> None:
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = ConfigEntries(hass, {})
    await loader.async_get_custom_components(hass)
    await bootstrap.async_load_base_functionality(hass)
    # The interface names some languages otherwise than Assist: zh-Hans for zh-CN.
    known = [language] if language in LANGUAGES else matches(language, LANGUAGES)
    if not known:
        raise UsageError(f"Home Assistant does not know the language {language!r}.")
    await async_process_ha_core_config(hass, _CORE_CONFIG | {"language": known[0]})
    await Store[dict[str, list[str]]](
        hass, onboarding.STORAGE_VERSION, onboarding.STORAGE_KEY
    ).async_save({"done": list(onboarding.STEPS)})

    # Settings given as YAML are only on trial: if nobody confirms them, or the
    # port is taken, Home Assistant goes back to listening on every interface.
    store = await http_config.async_get_and_load_store(hass)
    settings = http_config.HTTP_STORAGE_SCHEMA(
        {"server_host": [LOOPBACK], "server_port": port}
    )
    await store.async_set_pending(cast("http_config.ConfData", settings))
    await store.async_promote_pending()


async def _async_set_up(hass: HomeAssistant, components: tuple[str, ...]) -> None:
    if "recorder" in components:
        async_initialize_recorder(hass)
    for component in components:
        if not await async_setup_component(hass, component, {}):
            raise UsageError(f"Home Assistant could not set up {component}.")
