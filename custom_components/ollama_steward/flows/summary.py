"""What an agent's settings come to in this home, by the gate's own judgement."""

import asyncio
from dataclasses import dataclass, field, replace

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import Context, HomeAssistant

from ..gate.plan import Decision
from ..gate.policy import Policy, Subject
from ..gate.survey import async_survey
from ..home.entity import ExposedEntity
from ..home.index import HomeIndex
from ..home.view import Caller, HomeView
from ..speech.language import ENGLISH
from ..speech.text import as_markdown_text

_MOST_NAMES = 20


@dataclass
class Summary:
    """What the agent sees, changes and asks about."""

    sees: int
    changes: int = 0
    asks: list[str] = field(default_factory=list)
    unclear: dict[str, str] = field(default_factory=dict)
    """What asks only because the gate cannot tell what it does."""
    unexposed: dict[str, str] = field(default_factory=dict)
    """Locks and alarms that are allowed, which Assist does not expose by itself."""

    def placeholders(self) -> dict[str, str]:
        """Return what the summary's text is filled in with."""
        asks = ", ".join(map(as_markdown_text, self.asks[:_MOST_NAMES])) or "—"
        if (more := len(self.asks) - _MOST_NAMES) > 0:
            asks += f", … (+{more})"
        return {"sees": str(self.sees), "changes": str(self.changes), "asks": asks}


async def async_summarise(hass: HomeAssistant, policy: Policy) -> Summary:
    """Put every verb of every exposed entity to the gate."""
    view = await HomeView.async_open(
        hass, HomeIndex(hass), Caller(Context(), "", ENGLISH)
    )
    # Counted as for a speaker who may ask for anything.
    policy = replace(policy, sensitive_satellites=frozenset())
    summary = Summary(sees=len(view.catalogue.entities))
    for entity_id, entity in view.catalogue.entities.items():
        verdicts = await async_survey(view, policy, entity)
        decisions = {verdict.decision for verdict in verdicts} - {Decision.REFUSE}
        summary.changes += bool(decisions)
        if decisions - {Decision.RUN}:
            summary.asks.append(entity.name)
            if _is_unclear(view, policy, entity):
                summary.unclear[entity_id] = entity.name
        await asyncio.sleep(0)
    for state in hass.states.async_all(("lock", "alarm_control_panel")):
        allowed = policy.allows(Subject.of(hass, state.entity_id))
        if allowed and not view.sees(state.entity_id):
            summary.unexposed[state.entity_id] = state.name
    return summary


def _is_unclear(view: HomeView, policy: Policy, entity: ExposedEntity) -> bool:
    decided = policy.trusted_entities | policy.always_ask_entities
    return (
        entity.domain in {"script", "cover"}
        and not view.state(entity).attributes.get(ATTR_DEVICE_CLASS)
        and not Subject.of(view.hass, entity.entity_id).ids & decided
    )
