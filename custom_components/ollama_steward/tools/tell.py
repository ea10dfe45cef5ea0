"""The tool for reminders, alarms, timers, announcements and messages."""

from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ

from ..home.problem import ProblemError
from ..home.view import HomeView
from ..request.requests import Say
from .tool import Arguments, Tool, ToolContext, argument, string, text_of
from .when import async_read_when

_VERBS = ["remind", "wake", "timer", "announce", "message"]


def people(view: HomeView, words: str) -> list[str]:
    """Return the people who are called so. A recipient need not be exposed."""
    said, user, found = set(view.language.stems(words)), view.user, []
    for state in view.hass.states.async_all("person") if said else ():
        known = view.catalogue.entities.get(state.entity_id)
        names = (view.language.stems(state.name), *(known.names if known else ()))
        may_read = not user or user.permissions.check_entity(
            state.entity_id, POLICY_READ
        )
        if may_read and any(said <= set(name) for name in names):
            found.append(state.entity_id)
    return found


def areas(view: HomeView, words: str) -> list[str]:
    """Return the ids of the areas that are called so."""
    said = view.language.content(words)
    return [
        place.id
        for place in view.catalogue.places.values()
        if said and any(said == view.language.content(" ".join(n)) for n in place.names)
    ]


async def _async_request(context: ToolContext, arguments: Arguments) -> Say:
    view, name = context.view, text_of(arguments, "to")
    verb: Any = text_of(arguments, "action")
    if verb not in _VERBS:
        raise ProblemError("unknown_tool", name=verb)
    found = [""]
    words = [
        token for token in view.language.tokens(name) if not token.has("article", "in")
    ]
    everyone = bool(words) and all(token.has("all", "household") for token in words)
    if verb == "message" or (verb == "announce" and name and not everyone):
        found = people(view, name) if verb == "message" else areas(view, name)
    if len(found) != 1:
        raise ProblemError("unknown_recipient", name=name or "?")
    when = await async_read_when(context, text_of(arguments, "when"), context.recent)
    return Say(verb, str(argument(arguments, "text") or ""), found[0], when)


TELL = Tool(
    "tell",
    "Remind or wake the user, set a timer, announce to a room, or message a person. "
    "Not for your reply.",
    {
        "action": {"type": "string", "enum": _VERBS},
        "text": string("What to say, or a timer's name"),
        "when": string("As for control"),
        "to": string("A person, or a room"),
    },
    ("action",),
    _async_request,
)
