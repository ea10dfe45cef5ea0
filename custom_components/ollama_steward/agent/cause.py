"""Who or what made an entity's last change, as far as the asker may know."""

from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..gate.journal import Journal
from ..home.entity import ExposedEntity
from ..home.view import HomeView
from ..speech.spoken_time import spoken_moment
from ..speech.text import one_line


async def async_tell_cause(
    view: HomeView, journal: Journal, entity: ExposedEntity
) -> str:
    """Answer "who turned that on?" from the change's context."""
    state, language = view.state(entity), view.language
    key, who = await _async_cause(view, journal, state)
    moment = spoken_moment(language, dt_util.as_local(state.last_updated))
    return language.say(
        f"cause.{key}", name=entity.name, who=one_line(who), moment=moment
    )


async def _async_cause(
    view: HomeView, journal: Journal, state: State
) -> tuple[str, str]:
    hass, context = view.hass, state.context
    is_admin = bool(view.user and view.user.is_admin)
    for other in hass.states.async_all(("automation", "script", "scene")):
        if other.context.id == context.id and other is not state:
            may_know = is_admin or view.sees(other.entity_id)
            return ("by", other.name) if may_know else ("automation", "")
    if journal.sources.get(context.id) == "schedule":
        return "schedule", ""
    if context.user_id is None:
        return "voice" if context.id in journal.sources else "unknown", ""
    if context.user_id == view.caller.context.user_id:
        return "you", ""
    for person in view.visible(view.catalogue.by_sort.get("person", ())):
        if view.state(person).attributes.get("user_id") == context.user_id:
            return "by", person.name
    user = await hass.auth.async_get_user(context.user_id) if is_admin else None
    return ("by", user.name) if user and user.name else ("someone", "")
