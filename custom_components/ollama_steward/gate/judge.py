"""Deciding on a plan: refuse, ask or run. Judging changes nothing."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations

from ..home.action import Action
from ..home.view import HomeView
from .outside import ToolAction
from .outside_judge import judge_tool
from .panel_code import needs_code
from .plan import Decision, Plan, Refusal, Source, Verdict
from .policy import GUARDED_DOMAINS, Confirmation, Policy, StrongConsent, Subject
from .reach import direct_members, members_of
from .risk import Risk, is_window_dressing, risk_of
from .satellites import wrong_satellite
from .support import Support, names_another_item, support_for
from .timing import lets_someone_in, restoring_half, timing_of

_STRONG = {StrongConsent.PIN: Decision.ASK_PIN, StrongConsent.PHONE: Decision.ASK_PHONE}
# An undo restores what was seen, and the owner's sentence means what they chose.
# Another agent's user cannot be heard at all.
_UNWORDED = frozenset({Source.UNDO, Source.OWNER_SENTENCE, Source.AGENT})


def judge(view: HomeView, policy: Policy, plan: Plan) -> Verdict:
    """Apply gate rules 1 to 4 to the home as it is now."""
    if plan.actions and isinstance(call := plan.actions[0], ToolAction):
        return judge_tool(view, policy, plan, call)
    hass = view.hass
    read = [_by_the_words(view, plan, action) for action in plan.actions]
    actions = list({action.key: action for action, _ in read}.values())
    supports = {action.key: support for action, support in read}
    members = {
        a.device.entity_id: members_of(hass, a.device.entity_id) for a in actions
    }
    risks = {
        a.key: _risk(view, policy, a, members[a.device.entity_id]) for a in actions
    }

    refusals = []
    permitted = []
    for action in actions:
        reason = (
            _dropped(view, action, supports[action.key])
            or _barred(view, policy, plan, action, members[action.device.entity_id])
            or _not_for_later(view, policy, action, members[action.device.entity_id])
            or wrong_satellite(view, policy, risks[action.key])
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
    elif grounds and plan.source is Source.AGENT:
        # The caller could claim any answer, so only a phone can give one.
        decision = Decision.ASK_PHONE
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
    view: HomeView, policy: Policy, plan: Plan, action: Action, members: frozenset[str]
) -> str | None:
    """Return why exposure, permissions or the allowlist forbid an action."""
    entity_id = action.device.entity_id
    if not view.sees(entity_id):
        return "hidden"
    named = Subject.of(view.hass, entity_id)
    if policy.read_only and not plan.restores:
        return "read_only"
    if policy.excludes(named) if policy.read_only else not policy.allows(named):
        return "not_allowed"
    if not all(view.may_control(moved) for moved in (entity_id, *members)):
        return "no_permission"
    for member in members:
        subject = Subject.of(view.hass, member)
        guarded = subject.domain in GUARDED_DOMAINS
        if policy.excludes(subject) or (
            guarded
            and not ((policy.read_only or policy.allows(subject)) and view.sees(member))
        ):
            return "member_not_allowed"
    return None


def _by_the_words(view: HomeView, plan: Plan, action: Action) -> tuple[Action, Support]:
    """Return an action with the time that was said for it, and its support."""
    if plan.consented or plan.source in _UNWORDED:
        return action, Support.SUPPORTED
    support, part = support_for(view, plan.request, action)
    if (
        plan.source is Source.SENTENCE
        and support is Support.DOUBTFUL
        and not (part and part.clause.conditional)
        and not names_another_item(view, action)
    ):
        support = Support.SUPPORTED
    if (timing := timing_of(view, part)) is None:
        return action, Support.LATER
    return replace(action, timing=timing), support


def _risk(
    view: HomeView, policy: Policy, action: Action, members: frozenset[str]
) -> Risk:
    """Return the risk of an action, or of the one that will take it back."""
    ending = restoring_half(view, action) if action.timing.ends else None
    return max(
        risk_of(view.hass, policy, each, members) for each in (action, ending) if each
    )


def _not_for_later(
    view: HomeView, policy: Policy, action: Action, members: frozenset[str]
) -> str | None:
    if action.timing.waits and (
        lets_someone_in(action, members) or needs_code(view, action)
    ):
        return "not_later"
    if not action.timing.ends:
        return None
    if (ending := restoring_half(view, action)) is None:
        return "cannot_restore"
    # It runs however late, so it must never be what opens a door.
    opens = (
        ending.device.domain == "cover"
        and risk_of(view.hass, policy, ending, members) is Risk.OPENS_THE_HOME
    )
    return (
        "not_later"
        if opens or lets_someone_in(ending, members) or needs_code(view, ending)
        else None
    )


def _dropped(view: HomeView, action: Action, support: Support) -> str | None:
    if support in {Support.SUPPORTED, Support.DOUBTFUL}:
        return None
    return support.value if view.sees(action.device.entity_id) else "hidden"


def _clashing(actions: list[Action]) -> set[object]:
    """Return the keys of actions that undo one another."""
    by_entity: defaultdict[object, list[Action]] = defaultdict(list)
    for action in actions:
        by_entity[
            action.device.entity_id, action.timing.at, action.timing.after
        ].append(action)
    return {
        action.key
        for group in by_entity.values()
        for one, other in combinations(group, 2)
        if (one.verb is other.verb and one.device.domain != "todo")
        or (
            one.verb.direction * other.verb.direction < 0
            and one.device.domain != "todo"
        )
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
    counted = set(plan.moved_lately)
    for action in actions:
        named = action.device.entity_id
        as_set = (
            plan.source not in {Source.MODEL, Source.WORDS}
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
                direct_members(hass, entity_id)
                or (as_set and everyday and plan.source is not Source.AGENT)
                or wrapped
            ):
                counted.add(entity_id)
    return len(counted)
