"""What every command about one agent does first: find it, and check the user."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, cast

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import conversation, websocket_api
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.ulid import ulid_now
import probatio

from ..const import DOMAIN, SIGNAL_CHANGED
from ..conversation import StewardEntity
from ..gate.policy import Policy
from ..home.view import Caller, HomeView

type Data = dict[str, Any]

LANGUAGE: dict[Any, Any] = {
    probatio.Optional("language"): probatio.All(str, probatio.Length(max=35))
}


@dataclass(frozen=True)
class Call:
    """One command, from one user, about one agent."""

    hass: HomeAssistant
    user: User
    entry: ConfigEntry
    agent: StewardEntity
    view: HomeView
    data: Data

    @property
    def policy(self) -> Policy:
        """Return the agent's policy as it is now."""
        return Policy.from_data(self.agent.subentry.data)

    def may_see(self, owner: str | None) -> bool:
        """Tell whether the user may see what is a user's, or the household's."""
        return self.user.is_admin or owner in {None, self.user.id}

    def may_read(self, entity_id: str) -> bool:
        """Tell whether Home Assistant lets the user read an entity."""
        return self.user.permissions.check_entity(entity_id, POLICY_READ)

    async def async_user_names(self) -> dict[str | None, str]:
        """Return the users' names by their ids."""
        return {u.id: u.name or "" for u in await self.hass.auth.async_get_users()}


def failure(key: str) -> ServiceValidationError:
    """Return an error that the panel shows in the user's language."""
    return ServiceValidationError(translation_domain=DOMAIN, translation_key=key)


def command(
    name: str, schema: dict[Any, Any], *, admin: bool = False, changes: bool = False
) -> Callable[
    [Callable[[Call], Awaitable[Data]]], websocket_api.WebSocketCommandHandler
]:
    """Make a command for users who may read the agent, or for administrators."""

    def decorate(
        handler: Callable[[Call], Awaitable[Data]],
    ) -> websocket_api.WebSocketCommandHandler:
        @websocket_api.websocket_command(
            {
                probatio.Required("type"): f"{DOMAIN}/{name}",
                probatio.Required("agent_id"): cv.entity_id,
                **LANGUAGE,
                **schema,
            }
        )
        @websocket_api.async_response
        async def handle(
            hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: Data
        ) -> None:
            user = connection.user
            reads = user.permissions.check_entity(msg["agent_id"], POLICY_READ)
            if not (user.is_admin if admin else reads):
                raise Unauthorized
            try:
                result = await handler(await _async_call(hass, connection, msg))
            except ServiceValidationError as error:
                # Raised on, it would be logged as an error of ours.
                connection.send_error(
                    msg["id"],
                    websocket_api.ERR_SERVICE_VALIDATION_ERROR,
                    str(error),
                    translation_domain=DOMAIN,
                    translation_key=error.translation_key,
                )
                return
            connection.send_result(msg["id"], result)
            if changes:
                async_dispatcher_send(hass, SIGNAL_CHANGED)

        return handle

    return decorate


async def _async_call(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: Data
) -> Call:
    entry, agent = await _async_agent(hass, msg["agent_id"])
    language = msg.get("language", hass.config.language)
    caller = Caller(connection.context(msg), ulid_now(), language)
    view = await HomeView.async_open(hass, agent.shared.index, caller)
    return Call(hass, connection.user, entry, agent, view, msg)


async def _async_agent(
    hass: HomeAssistant, agent_id: str
) -> tuple[ConfigEntry, StewardEntity]:
    known = er.async_get(hass).async_get(agent_id)
    if known is None or known.platform != DOMAIN:
        raise failure("no_agent")
    entry = hass.config_entries.async_get_known_entry(
        cast("str", known.config_entry_id)
    )
    # A change of access reloads the agent. The next command waits for that.
    async with entry.setup_lock:
        agent = conversation.async_get_agent(hass, agent_id)
    if not isinstance(agent, StewardEntity):
        raise failure("no_agent")
    return entry, agent
