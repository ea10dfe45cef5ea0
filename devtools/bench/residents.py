"""Give a case's people their users and their companion apps."""

from types import MappingProxyType

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components import person
from homeassistant.config_entries import SOURCE_SYSTEM, ConfigEntry
from homeassistant.core import HomeAssistant

from ..changes import snapshot
from .case import Case


async def async_add_users(hass: HomeAssistant, case: Case) -> dict[str | None, str]:
    """Return the ids of the people's users. A speaker who is no person is None."""
    _, people, _ = hass.data.get(person.DOMAIN, (None, None, None))
    states = snapshot(hass, filter(None, (case.speaker, *case.phones)))
    user_ids = {}
    for entity_id in dict.fromkeys((case.speaker, *case.phones)):
        state = states[entity_id] if entity_id else None
        user = await hass.auth.async_create_user(
            state.name if state else "Resident", group_ids=[GROUP_ID_ADMIN]
        )
        user_ids[entity_id] = user.id
        if state:
            # An update that names no trackers takes them away.
            trackers = state.attributes["device_trackers"]
            await people.async_update_item(
                state.attributes["id"],
                {"user_id": user.id, "device_trackers": trackers},
            )
    return user_ids


def add_app(hass: HomeAssistant, user_id: str, token: str, push_url: str) -> None:
    """Register a user's companion app."""
    entry = ConfigEntry(
        data={
            "app_data": {"push_token": token, "push_url": push_url},
            "device_name": "Pixel",
            "manufacturer": "Google",
            "user_id": user_id,
            "webhook_id": token,
        },
        discovery_keys=MappingProxyType({}),
        domain="mobile_app",
        minor_version=1,
        options=None,
        source=SOURCE_SYSTEM,
        subentries_data=None,
        title="Pixel",
        unique_id=None,
        version=1,
    )
    # Adding it the public way would set up mobile_app, which imports the cloud.
    hass.config_entries._entries[entry.entry_id] = entry  # noqa: SLF001
