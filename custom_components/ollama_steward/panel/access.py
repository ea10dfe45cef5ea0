"""The Access view: what the agent may do with each entity, and changing that."""

from dataclasses import dataclass
from operator import attrgetter

from homeassistant.components.homeassistant.exposed_entities import (
    async_expose_entity,
    async_should_expose,
)
from homeassistant.core import State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
import probatio

from ..gate import wording
from ..gate.plan import Decision
from ..gate.policy import Policy, Subject
from ..gate.survey import async_survey
from ..home.index import ASSISTANT, ref_of
from ..home.kinds import KINDS, verbs_of
from ..home.pacing import paced
from .command import Call, Data, command, failure
from .paging import PAGED, matches, page_of

_CHOICES = UNSEEN, READ_ONLY, ALLOWED, MARKED = (
    "unseen",
    "read_only",
    "allowed",
    "marked",
)
_EXPOSE = "expose"
# The most demanding first: it is the one that an entity is listed with.
_LEVELS = {
    Decision.ASK_PIN: "pin",
    Decision.ASK_PHONE: "phone",
    Decision.ASK: "asks",
    Decision.RUN: "changes",
}


@dataclass(frozen=True)
class _Found:
    state: State
    subject: Subject
    area: str | None

    @property
    def rank(self) -> tuple[bool, str, bool, str]:
        """Order by area. In each, what could be changed comes first."""
        area, name = (self.area or "").casefold(), self.state.name.casefold()
        return not area, area, self.state.domain not in KINDS, name


@command(
    "access",
    {
        **PAGED,
        probatio.Optional("area_id"): str,
        probatio.Optional("unexposed", default=False): bool,
    },
)
async def ws_list(call: Call) -> Data:
    """Return a page of the entities that the user may read. Only it is judged."""
    hass, policy = call.hass, call.policy
    areas = {area.id: area.name for area in ar.async_get(hass).async_list_areas()}
    area_id, found = call.data.get("area_id"), []
    async for state in paced(hass.states.async_all()):
        subject = Subject.of(hass, state.entity_id)
        each = _Found(state, subject, areas.get(subject.area_id or ""))
        if (
            call.may_read(state.entity_id)
            and area_id in {None, subject.area_id or ""}
            and matches(call, state.name, state.entity_id, each.area or "")
            and (not call.data["unexposed"] or _lacks_exposure(call, policy, each))
        ):
            found.append(each)
    shown, place = page_of(call, sorted(found, key=attrgetter("rank")))
    return {
        "rows": [await _async_row(call, policy, each) async for each in paced(shown)],
        **place,
        "areas": sorted(areas.items(), key=lambda pair: pair[1].casefold()),
    }


@command(
    "access/set",
    {
        probatio.Required("entity_id"): cv.entity_id,
        probatio.Required("choice"): probatio.In([*_CHOICES, _EXPOSE]),
    },
    admin=True,
    changes=True,
)
async def ws_set(call: Call) -> Data:
    """Change one entity's exposure, and its place on the agent's lists."""
    hass, entity_id, choice = call.hass, call.data["entity_id"], call.data["choice"]
    if (state := hass.states.get(entity_id)) is None:
        raise failure("gone")
    if choice in {READ_ONLY, ALLOWED, MARKED} and verbs_of(state):
        hass.config_entries.async_update_subentry(
            call.entry, call.agent.subentry, data=_edited(call, entity_id, choice)
        )
    async_expose_entity(hass, ASSISTANT, entity_id, should_expose=choice != UNSEEN)
    return {}


def _edited(call: Call, entity_id: str, choice: str) -> Data:
    """Return the agent's data after a choice. Nothing is ever made trusted here."""
    data, subject = dict(call.agent.subentry.data), Subject.of(call.hass, entity_id)

    def put(key: str, *, listed: bool) -> None:
        others = [each for each in data.get(key, ()) if each not in subject.ids]
        data[key] = [*others, ref_of(call.hass, entity_id)] if listed else others

    put("excluded_entities", listed=choice == READ_ONLY)
    if choice == READ_ONLY:
        put("allowed_entities", listed=False)
        return data
    put("always_ask_entities", listed=choice == MARKED)
    policy = Policy.from_data(data)
    if policy.excludes(subject):
        raise failure("excluded")
    if not policy.allows(subject):
        put("allowed_entities", listed=True)
    return data


def _lacks_exposure(call: Call, policy: Policy, found: _Found) -> bool:
    """Tell whether it looks like an oversight that an allowed entity is unseen."""
    entry = er.async_get(call.hass).async_get(found.state.entity_id)
    # Allowing switches says nothing about those that are settings, or hidden.
    is_aside = entry and (entry.entity_category or entry.hidden)
    return (
        policy.allows(found.subject)
        and bool(not is_aside or found.subject.ids & policy.allowed_entities)
        and not async_should_expose(call.hass, ASSISTANT, found.state.entity_id)
        and bool(verbs_of(found.state))
    )


async def _async_row(call: Call, policy: Policy, found: _Found) -> Data:
    """`why` holds keys of the panel's texts, and `refusals` the agent's sentences."""
    view, state = call.view, found.state
    row = {
        "entity_id": state.entity_id,
        "name": state.name,
        "area": found.area,
        "choices": list(_CHOICES) if verbs_of(state) else [UNSEEN, READ_ONLY],
        "can_expose": (lacks := _lacks_exposure(call, policy, found)),
        "why": [],
        "refusals": [],
    }
    if not (entities := view.lookup([state.entity_id])):
        why = "access_allowed_not_exposed" if lacks else "access_not_exposed"
        return row | {"level": UNSEEN, "choice": UNSEEN, "why": [why]}
    if not (verdicts := await async_survey(view, policy, entities[0])):
        refusal = view.language.say("problem.read_only_device", name=state.name)
        return row | {"level": READ_ONLY, "choice": READ_ONLY, "refusals": [refusal]}

    is_marked = bool(found.subject.ids & policy.always_ask_entities)
    allowed = MARKED if is_marked else ALLOWED
    row["choice"] = allowed if policy.allows(found.subject) else READ_ONLY
    by_decision = {verdict.decision: verdict for verdict in verdicts}
    decision = next((each for each in _LEVELS if each in by_decision), None)
    if decision is None:
        refusals = wording.refusals(view.language, verdicts[0].refusals)
        return row | {"level": READ_ONLY, "refusals": refusals}
    grounds = [f"ground_{ground}" for ground in by_decision[decision].grounds]
    reasons = ["access_marked"] if is_marked else grounds or ["access_allowed"]
    return row | {"level": _LEVELS[decision], "why": reasons}
