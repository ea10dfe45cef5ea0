"""Deciding on a plan: refuse, ask or run. Judging changes nothing."""

from collections import defaultdict
from itertools import combinations

from ..home.action import Action
from ..home.view import HomeView
from .plan import Decision, Plan, Refusal, Source, Verdict
from .policy import GUARDED_DOMAINS, Confirmation, Policy, StrongConsent, Subject
from .reach import direct_members, members_of
from .risk import Risk, is_window_dressing, risk_of
from .support import Support, support_for

_STRONG = {StrongConsent.PIN: Decision.ASK_PIN, StrongConsent.PHONE: Decision.ASK_PHONE}


def judge(view: HomeView, policy: Policy, plan: Plan) -> Verdict:
    """Apply gate rules 1 to 4 to the home as it is now."""
    hass = view.hass
    actions = list({action.key: action for action in plan.actions}.values())
    members = {
        a.device.entity_id: members_of(hass, a.device.entity_id) for a in actions
    }
    risks = {
        a.key: risk_of(hass, policy, a, members[a.device.entity_id]) for a in actions
    }
    supports = {action.key: _support(view, plan, action) for action in actions}

    refusals = []
    permitted = []
    for action in actions:
        reason = (
            _dropped(view, action, supports[action.key])
            or _barred(view, policy, action, members[action.device.entity_id])
            or _wrong_satellite(view, policy, risks[action.key])
        )
        if reason:
            refusals.append(Refusal(action, reason))
        else:
            permitted.append(action)
    clashing = _clashing(permitted)
    refusals += [
        Refusal(action, "conflicting") for action in permitted if action.key in clashing
    ]
    permitted = [action for action in permitted if action.key not in clashing]

    risk = max((risks[action.key] for action in permitted), default=Risk.ORDINARY)
    tests = {
        "sensitive": risk > Risk.ORDINARY,
        "wide": _width(view, plan, permitted, members) > policy.wide_limit,
        "doubtful": any(
            supports[action.key] is Support.DOUBTFUL for action in permitted
        ),
        "always_ask": bool(permitted) and policy.confirmation == Confirmation.ALWAYS,
    }
    grounds = tuple(ground for ground, holds in tests.items() if holds)
    if not permitted:
        decision = Decision.REFUSE
    elif risk is Risk.OPENS_THE_HOME:
        decision = _STRONG.get(StrongConsent(policy.strong_consent), Decision.ASK)
    else:
        decision = Decision.ASK if grounds else Decision.RUN
    doubtful = [a.device for a in permitted if supports[a.key] is Support.DOUBTFUL]
    # A few doubtful devices among many must not hide in "5 lights".
    singled_out = (
        *(action.device for action in permitted if risks[action.key]),
        *(doubtful if len(doubtful) < len(permitted) else ()),
    )
    return Verdict(
        plan, decision, tuple(permitted), tuple(refusals), grounds, members, singled_out
    )


def _barred(
    view: HomeView, policy: Policy, action: Action, members: frozenset[str]
) -> str | None:
    """Return why exposure, permissions or the allowlist forbid an action."""
    entity_id = action.device.entity_id
    if not view.sees(entity_id):
        return "hidden"
    if policy.read_only:
        return "read_only"
    if not policy.allows(Subject.of(view.hass, entity_id)):
        return "not_allowed"
    if not all(view.may_control(moved) for moved in (entity_id, *members)):
        return "no_permission"
    for member in members:
        subject = Subject.of(view.hass, member)
        guarded = subject.domain in GUARDED_DOMAINS
        if policy.excludes(subject) or (
            guarded and not (policy.allows(subject) and view.sees(member))
        ):
            return "member_not_allowed"
    return None


def _support(view: HomeView, plan: Plan, action: Action) -> Support:
    # An undo restores what was seen, and the owner's sentence means what they chose.
    if plan.consented or plan.source in {Source.UNDO, Source.OWNER_SENTENCE}:
        return Support.SUPPORTED
    support = support_for(view, plan.request, action)
    recognised = plan.source is Source.SENTENCE and support is Support.DOUBTFUL
    return Support.SUPPORTED if recognised else support


def _dropped(view: HomeView, action: Action, support: Support) -> str | None:
    if support in {Support.SUPPORTED, Support.DOUBTFUL}:
        return None
    return support.value if view.sees(action.device.entity_id) else "hidden"


def _wrong_satellite(view: HomeView, policy: Policy, risk: Risk) -> str | None:
    """Refuse sensitive actions to a satellite that the owner has not named."""
    if risk is Risk.ORDINARY or not policy.sensitive_satellites:
        return None
    caller = view.caller
    if caller.satellite_id is None:
        # A signed-in user is no satellite; a caller with neither is not trusted.
        return None if caller.context.user_id else "wrong_satellite"
    named = Subject.of(view.hass, caller.satellite_id).ids & policy.sensitive_satellites
    return None if named else "wrong_satellite"


def _clashing(actions: list[Action]) -> set[object]:
    """Return the keys of actions that undo one another."""
    by_entity: defaultdict[str, list[Action]] = defaultdict(list)
    for action in actions:
        by_entity[action.device.entity_id].append(action)
    return {
        action.key
        for group in by_entity.values()
        for one, other in combinations(group, 2)
        if (one.verb is other.verb and one.verb.name != "add_item")
        or one.verb.direction * other.verb.direction < 0
        for action in (one, other)
    }


def _width(
    view: HomeView,
    plan: Plan,
    actions: list[Action],
    members: dict[str, frozenset[str]],
) -> int:
    """Count what moves, less the lights and blinds that were named as a set."""
    hass = view.hass
    in_sets = {
        device for part in plan.request.parts if part.as_set for device in part.devices
    }
    counted = set()
    for action in actions:
        named = action.device.entity_id
        as_set = (
            plan.source is not Source.MODEL
            or action.device in in_sets
            or members[named]
        )
        for entity_id in (named, *members[named]):
            everyday = entity_id.startswith("light.") or is_window_dressing(
                hass, entity_id
            )
            # The switch behind a light is that light.
            wrapped = (
                as_set
                and entity_id != named
                and action.device.domain in {"light", "cover"}
                and entity_id.startswith("switch.")
            )
            if not (
                direct_members(hass, entity_id) or (as_set and everyday) or wrapped
            ):
                counted.add(entity_id)
    return len(counted)
