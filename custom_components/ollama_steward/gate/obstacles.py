"""What can still stop a permitted plan: consent or storage that cannot be had."""

from ..home.action import AT_ONCE
from ..home.view import HomeView
from .panel_code import panels_asking
from .phone import Phone
from .pin import PinLock
from .plan import Decision, Source, Verdict
from .policy import Policy
from .schedules import Schedules


def obstacle(
    view: HomeView,
    policy: Policy,
    verdict: Verdict,
    pins: PinLock,
    schedules: Schedules,
) -> str | None:
    """Return the reason to refuse a plan after all, if there is one."""
    timed = sum(action.timing != AT_ONCE for action in verdict.permitted)
    if timed and not schedules.has_room_for(timed):
        return "no_room"
    if any(map(pins.is_panel_locked, panels_asking(view, verdict))):
        return "code_locked"
    if verdict.plan.source is Source.AGENT and panels_asking(view, verdict):
        return "no_code"
    if verdict.decision is Decision.ASK_PIN:
        if policy.pin_hash is None:
            return "no_pin"
        return "pin_locked" if pins.is_locked(policy.pin_hash) else None
    if verdict.decision is Decision.ASK_PHONE and not Phone.find(
        view.hass, policy.phone
    ):
        return "no_phone"
    return None
