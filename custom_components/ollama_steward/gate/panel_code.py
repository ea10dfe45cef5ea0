"""Alarm panels that want their own code. The panel judges it; we only pass it on."""

from dataclasses import replace

from homeassistant.core import State
from homeassistant.helpers import entity_registry as er

from ..home.action import Action
from ..home.view import HomeView
from .plan import Verdict

PANELS = "alarm_control_panel"


def has_code(state: State) -> bool:
    """Tell whether an entity is a panel with a code."""
    return state.domain == PANELS and bool(state.attributes.get("code_format"))


def needs_code(view: HomeView, action: Action) -> bool:
    """Tell whether the panel would refuse an action as it stands."""
    state = view.state(action.entity)
    if not has_code(state) or "code" in action.data:
        return False
    entry = er.async_get(view.hass).async_get(state.entity_id)
    if entry and PANELS in entry.options and entry.options[PANELS].get("default_code"):
        return False
    return action.verb.name == "disarm" or bool(
        state.attributes.get("code_arm_required")
    )


def _asks_now(view: HomeView, action: Action) -> bool:
    """Leave a routine's code until its phrase is said, so that none is stored."""
    return needs_code(view, action) and not action.timing.waits


def panels_asking(view: HomeView, verdict: Verdict) -> list[str]:
    """Return the entity ids of the panels whose code a plan still needs."""
    return [a.entity.entity_id for a in verdict.permitted if _asks_now(view, a)]


def with_code(view: HomeView, verdict: Verdict, code: str) -> Verdict:
    """Return the verdict with the code in the actions that need it."""
    permitted = tuple(
        replace(action, data={"code": code}) if _asks_now(view, action) else action
        for action in verdict.permitted
    )
    return replace(verdict, permitted=permitted)
