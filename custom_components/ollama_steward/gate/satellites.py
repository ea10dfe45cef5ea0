"""Which satellites may ask for sensitive changes."""

from ..home.view import HomeView
from .policy import Policy, Subject
from .risk import Risk


def wrong_satellite(view: HomeView, policy: Policy, risk: Risk) -> str | None:
    """Refuse sensitive actions to a satellite that the owner has not named."""
    if risk is Risk.ORDINARY or not policy.sensitive_satellites:
        return None
    caller = view.caller
    if caller.satellite_id is None:
        # A signed-in user is no satellite; a caller with neither is not trusted.
        return None if caller.context.user_id else "wrong_satellite"
    named = Subject.of(view.hass, caller.satellite_id).ids & policy.sensitive_satellites
    return None if named else "wrong_satellite"
