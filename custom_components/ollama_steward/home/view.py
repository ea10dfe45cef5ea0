"""The home as one caller may see it. This is gate rule 1."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from operator import attrgetter

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..speech.language import Language, async_get_language
from .catalogue import Catalogue
from .describe import describe
from .entity import ExposedEntity, Place
from .index import ASSISTANT, HomeIndex, entity_id_of


@dataclass(frozen=True)
class Caller:
    """Who is speaking, and from where."""

    context: Context
    conversation_id: str
    language: str
    device_id: str | None = None
    satellite_id: str | None = None
    turn: int = 0
    """How many times a user has spoken in the conversation, to any agent."""

    @property
    def speaker(self) -> tuple[str, str | None]:
        """Return one user's side of a conversation, whose id two users may share."""
        return self.conversation_id, self.context.user_id

    @property
    def identity(self) -> tuple[str | None, str | None, str | None]:
        """Return what must be equal for two turns to come from one speaker."""
        return self.context.user_id, self.device_id, self.satellite_id


@dataclass(frozen=True)
class HomeView:
    """Exposed entities that the calling user may read, with their live states."""

    hass: HomeAssistant
    catalogue: Catalogue
    language: Language
    caller: Caller
    user: User | None = None

    @classmethod
    async def async_open(
        cls, hass: HomeAssistant, index: HomeIndex, caller: Caller
    ) -> HomeView:
        """Return the view for one turn."""
        language = await async_get_language(hass, caller.language)
        catalogue = await index.async_catalogue(language)
        return await cls(hass, catalogue, language, caller).async_refreshed()

    async def async_refreshed(self) -> HomeView:
        """Return the view with the calling user as they are now."""
        user_id = self.caller.context.user_id
        return replace(
            self, user=await self.hass.auth.async_get_user(user_id) if user_id else None
        )

    @property
    def area(self) -> Place | None:
        """Return the speaker's area."""
        hass, caller = self.hass, self.caller
        area_id = None
        if entry := er.async_get(hass).async_get(caller.satellite_id or ""):
            area_id = er.async_get_effective_area_id(hass, entry)
        if area_id is None and (
            entity := dr.async_get(hass).async_get(caller.device_id or "")
        ):
            area_id = dr.async_get_effective_area_id(hass, entity)
        return self.catalogue.places.get(area_id or "")

    def sees(self, entity_id: str) -> bool:
        """Tell whether the entity exists, is exposed, and may be read, right now."""
        return (
            self.hass.states.get(entity_id) is not None
            and async_should_expose(self.hass, ASSISTANT, entity_id)
            and self._permits(entity_id, POLICY_READ)
        )

    def may_control(self, entity_id: str) -> bool:
        """Tell whether Home Assistant lets the calling user control the entity."""
        return self._permits(entity_id, POLICY_CONTROL)

    def _permits(self, entity_id: str, policy: str) -> bool:
        if self.caller.context.user_id is None:
            return True
        return (
            self.user is not None
            and self.user.is_active
            and self.user.permissions.check_entity(entity_id, policy)
        )

    def visible(self, entities: Iterable[ExposedEntity]) -> list[ExposedEntity]:
        """Return those of the devices that the caller may see."""
        return [entity for entity in entities if self.sees(entity.entity_id)]

    def readable(self, entities: Iterable[ExposedEntity]) -> list[ExposedEntity]:
        """Return, in order, those that the caller may read. Quicker than `visible`."""
        ordered = sorted(entities, key=attrgetter("rank"))
        user = self.user
        if (
            user
            and user.is_active
            and user.permissions.access_all_entities(POLICY_READ)
        ):
            return ordered
        return [e for e in ordered if self._permits(e.entity_id, POLICY_READ)]

    def lookup(self, entity_ids: Iterable[str]) -> list[ExposedEntity]:
        """Return the visible devices among some entity ids."""
        known = self.catalogue.entities
        return self.visible(
            known[entity_id] for entity_id in entity_ids if entity_id in known
        )

    def find(self, ref: str) -> ExposedEntity | None:
        """Return the visible device that a reference leads to now."""
        return next(iter(self.lookup([entity_id_of(self.hass, ref)])), None)

    def state(self, entity: ExposedEntity) -> State:
        """Return a device's live state; one that has since vanished is unavailable."""
        return self.hass.states.get(entity.entity_id) or State(
            entity.entity_id, "unavailable", validate_entity_id=False
        )

    def describe(self, entity: ExposedEntity) -> str:
        """Return a device's state in words."""
        return describe(self.state(entity), self.language)

    def line(self, entity: ExposedEntity) -> str:
        """Return a device as the model reads it."""
        area = entity.area
        place = ""
        if area and area.name.casefold() not in entity.name.casefold():
            place = f" ({area.name})"
        return f"{entity.name}{place}: {self.describe(entity)}"
