"""Deciding on a plan: refuse, ask or run. Judging changes nothing."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from ..home.action import Action
from ..home.entity import ExposedEntity
from ..home.index import entity_id_of, ref_of
from ..home.pacing import paced
from ..home.view import HomeView
from .doubt import is_doubtful
from .outside import ToolAction
from .panel_code import needs_code
from .plan import Decision, Plan, Refusal, Source, Verdict
from .policy import GUARDED_DOMAINS, Confirmation, Policy, StrongConsent, Subject
from .reach import Move, direct_members, is_window_dressing, members_of
from .risk import Risk, Risks
from .satellites import wrong_satellite
from .telling import DOMAIN as SAY
from .telling import audience, is_saying
from .undo import restoring_half

_STRONG = {StrongConsent.PIN: Decision.ASK_PIN, StrongConsent.PHONE: Decision.ASK_PHONE}
# Wired into an entity's own actions, these are only how it works.
_PLUMBING = frozenset({"script", "button", "input_button", "automation"})


class Occasion(Enum):
    """Why a plan is being judged. Only the gate's own entry points choose it."""

    NEW = auto()
    AGREED = auto()
    """The user heard the actions and agreed, so the wording is not judged again."""
    DUE = auto()
    """It was put off, and nobody need be there now."""
    RESTORING = auto()
    """It is due and ends a timed change, which read-only mode lets pass."""


@dataclass(frozen=True)
class _Finding:
    action: Action
    refusal: str | None
    risk: Risk
    doubtful: bool


async def async_judge(
    view: HomeView,
    policy: Policy,
    plan: Plan,
    occasion: Occasion = Occasion.NEW,
    moved_lately: Iterable[str] = (),
) -> Verdict:
    """Apply gate rules 1 to 4. What the caller `moved_lately` counts towards "wide"."""
    examiner = _Examiner(view, policy, occasion, Risks(view.hass, policy))
    found, members = {}, {}
    async for action in paced(plan.actions):
        finding = examiner.examine(action)
        found[finding.action.key] = finding
        members[action.entity.ref] = frozenset(
            ref_of(view.hass, member)
            for member in members_of(view.hass, action.entity.entity_id)
        )
    clashing = _clashing(f.action for f in found.values() if not f.refusal)
    refusals = tuple(
        Refusal(f.action, f.refusal or "conflicting")
        for key, f in found.items()
        if f.refusal or key in clashing
    )
    passed = [f for key, f in found.items() if not (f.refusal or key in clashing)]
    permitted = tuple(f.action for f in passed)

    risk = max((f.risk for f in passed), default=Risk.ORDINARY)
    doubtful = [f.action.entity for f in passed if f.doubtful]
    counted = {*moved_lately, *await _async_counted(view, permitted)}
    tests = {
        "sensitive": risk > Risk.ORDINARY,
        "wide": len(counted) > policy.wide_limit,
        "doubtful": bool(doubtful),
        "repeats": occasion is Occasion.NEW
        and any(a.timing.rule and a.timing.rule.repeats for a in permitted),
        "always_ask": bool(passed) and policy.confirmation == Confirmation.ALWAYS,
    }
    grounds = tuple(ground for ground, holds in tests.items() if holds)
    if not passed:
        decision = Decision.REFUSE
    elif grounds and plan.source is Source.AGENT:
        # The caller could claim any answer, so only a phone can give one.
        decision = Decision.ASK_PHONE
    elif risk >= Risk.MARKED:
        decision = _STRONG.get(StrongConsent(policy.strong_consent), Decision.ASK)
    else:
        decision = Decision.ASK if grounds else Decision.RUN
    # A few doubtful devices among many must not hide in "5 lights".
    singled_out = (
        *(f.action.entity for f in passed if f.risk),
        *(doubtful if len(doubtful) < len(passed) else ()),
    )
    return Verdict(plan, decision, permitted, refusals, grounds, members, singled_out)


@dataclass(frozen=True)
class _Examiner:
    view: HomeView
    policy: Policy
    occasion: Occasion
    risks: Risks

    def examine(self, action: Action) -> _Finding:
        view, policy = self.view, self.policy
        is_new = self.occasion is Occasion.NEW
        doubtful = is_new and is_doubtful(view, action)
        evidence = action.evidence
        if (
            is_new
            and action.timing.rule
            and evidence.outside_text
            and not (evidence.named and evidence.timed)
        ):
            # An order hidden in a calendar must not get as far as a question.
            return _Finding(action, "not_said", Risk.ORDINARY, doubtful)
        if is_saying(action):
            return _Finding(action, self._unheard(action), Risk.ORDINARY, doubtful)
        if isinstance(action, ToolAction):
            key = action.outside.key
            risk = Risk.ORDINARY if key in policy.trusted_tools else Risk.SENSITIVE
            refusal = None if key in policy.listed_tools else "not_allowed"
            refusal = refusal or wrong_satellite(view, policy, risk)
            return _Finding(action, refusal, risk, doubtful)
        moves = self._moves(action)
        ending = restoring_half(view, action) if action.timing.ends else None
        risk = self.risks.of(moves)
        if ending:
            risk = max(risk, self.risks.of(self._moves(ending)))
        refusal = (
            (None if _is_seen(view, action.entity) else "hidden")
            or ("question" if is_new and action.evidence.question else None)
            or self._barred(moves)
            or self._not_for_later(action, ending)
            or wrong_satellite(view, policy, risk)
        )
        return _Finding(action, refusal, risk, doubtful)

    def _unheard(self, action: Action) -> str | None:
        """Return why a text may not go, or cannot."""
        view, to = self.view, action.data["to"]
        if action.verb.name == "message":
            person = entity_id_of(view.hass, to)
            listed = (
                person
                and Subject.of(view.hass, person).ids & self.policy.message_recipients
            )
            return None if listed and view.may_control(person) else "no_recipient"
        is_deaf = action.verb.name == "announce" and not (
            action.timing.waits or audience(view, action)
        )
        return "no_satellite" if is_deaf else None

    def _moves(self, action: Action) -> list[Move]:
        _, service, data = action.service_call()
        first = Move.of(action.entity.entity_id, service, data=data)
        return self.risks.reach.moves(first)

    def _barred(self, moves: list[Move]) -> str | None:
        """Return why exposure, permissions or the allowlist forbid an action."""
        view, policy = self.view, self.policy
        first, *others = moves
        entity_id = first.entity_id or ""
        named = Subject.of(view.hass, entity_id)
        if policy.read_only and self.occasion is not Occasion.RESTORING:
            return "read_only"
        if policy.excludes(named) if policy.read_only else not policy.allows(named):
            return "not_allowed"
        if first.domain == "script":
            # Allowing a script allows what the owner wrote into it.
            others = []
        driven = [
            Move.of(g) for m in (first, *others) for g in self.risks.guards_driven_by(m)
        ]
        moved = [
            (move.entity_id, move) for move in (*others, *driven) if move.entity_id
        ]
        if not all(map(view.may_control, (entity_id, *(key for key, _ in moved)))):
            return "no_permission"
        for member, move in moved:
            subject = Subject.of(view.hass, member)
            inherits = subject.domain not in GUARDED_DOMAINS or (
                move.wired and subject.domain in {*_PLUMBING, first.domain}
            )
            allowed = (policy.read_only or policy.allows(subject)) and view.sees(member)
            if policy.excludes(subject) or not (inherits or allowed):
                return "member_not_allowed"
        beside = (
            g for move in (first, *others) for g in self.risks.guards_beside(move)
        )
        if any(policy.excludes(Subject.of(view.hass, guard)) for guard in beside):
            return "member_not_allowed"
        return None

    def _not_for_later(self, action: Action, ending: Action | None) -> str | None:
        """Apply gate rule 11: nothing that opens the home runs unattended."""
        due = self.occasion in {Occasion.DUE, Occasion.RESTORING}
        # A routine is judged anew whenever someone says its phrase.
        rule = action.timing.rule
        waits = action.timing.waits and not (rule and rule.phrase and not rule.at)
        for unattended in (action if due or waits else None, ending):
            if unattended and (
                self.risks.opens_the_home(self._moves(unattended))
                or needs_code(self.view, unattended)
            ):
                return "not_later"
        return "cannot_restore" if action.timing.ends and ending is None else None


def _is_seen(view: HomeView, entity: ExposedEntity) -> bool:
    """Tell whether the caller sees an entity, and no other has taken its id."""
    entity_id = entity.entity_id
    return view.sees(entity_id) and ref_of(view.hass, entity_id) == entity.ref


def _clashing(actions: Iterable[Action]) -> set[object]:
    """Return the keys of actions that undo one another."""
    by_entity: defaultdict[object, list[Action]] = defaultdict(list)
    for action in actions:
        if action.entity.domain not in {"todo", "calendar", SAY}:
            timing = action.timing
            by_entity[
                action.entity.entity_id, timing.at, timing.after, timing.rule
            ].append(action)
    return {
        one.key
        for group in by_entity.values()
        for one in group
        for other in group
        if one is not other
        and (one.verb is other.verb or one.verb.direction * other.verb.direction < 0)
    }


async def _async_counted(view: HomeView, actions: Iterable[Action]) -> set[str]:
    """Return what moves, less the lights and blinds that were named as a set."""
    hass = view.hass
    counted = set()
    async for action in paced(actions):
        named = action.entity.entity_id
        members = members_of(hass, named)
        as_set = action.evidence.in_set or (members and action.evidence.named)
        for entity_id in (named, *members):
            everyday = (
                entity_id.startswith("light.")
                or is_window_dressing(hass, entity_id)
                # The switch behind a light is that light.
                or (
                    entity_id.startswith("switch.")
                    and named.startswith(("light.", "cover."))
                )
            )
            if not (direct_members(hass, entity_id) or (as_set and everyday)):
                counted.add(ref_of(hass, entity_id))
    return counted
