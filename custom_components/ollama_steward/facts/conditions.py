"""Settling the "if" of an order, so that neither the model nor the gate has to."""

from dataclasses import dataclass, field, replace

from homeassistant.helpers.sun import is_up

from ..home.choosing import Fit
from ..home.request import Part, Request
from ..home.view import HomeView
from ..language.clause import Mood
from .predicate import holds, unread
from .states import tell_states
from .subjects import subjects


@dataclass(frozen=True)
class Settled:
    """A request less the orders whose condition is false, and the reasons."""

    request: Request
    remarks: tuple[str, ...] = ()


@dataclass
class _Rule:
    tests: list[Part]
    then: list[Part] = field(default_factory=list)
    otherwise: list[Part] = field(default_factory=list)


def settle_conditions(view: HomeView, request: Request) -> Settled:
    """Judge each condition on live states. One that cannot be judged stays doubtful."""
    if not (request.in_mood(Mood.CONDITION) and request.orders and view.understood):
        return Settled(request)
    language = view.language
    changed = {id(part): part.with_clause(conditional=False) for part in request.orders}
    remarks = []
    for rule in _rules(request):
        orders = [*rule.then, *rule.otherwise]
        waits = any(
            t.clause.when.puts_off or t.clause.has("becomes") for t in rule.tests
        )
        if waits or any(part.puts_off and not part.clause.when.span for part in orders):
            # It would have to be judged at some other time than now.
            changed |= {id(part): part.with_clause(later=True) for part in orders}
            continue
        truth, reason = _judge(view, rule)
        if truth is None:
            changed |= {id(part): part for part in orders}
            remarks.append(language.say("condition.unknown", condition=reason))
            continue
        dropped = rule.otherwise if truth else rule.then
        changed |= {id(part): part.with_clause(mood=Mood.NEGATED) for part in dropped}
        if not truth:
            remarks.append(reason)
    parts = tuple(changed.get(id(part), part) for part in request.parts)
    return Settled(replace(request, parts=parts), tuple(remarks))


def _rules(request: Request) -> list[_Rule]:
    """Pair conditions with the orders after them, or else with those before."""
    rules: list[_Rule] = []
    loose: list[Part] = []
    leads = False
    previous = None
    for part in request.parts:
        opener = part.clause.opener
        if part.mood is Mood.CONDITION and previous is Mood.CONDITION:
            rules[-1].tests.append(part)
        elif part.mood is Mood.CONDITION:
            leads = not loose or opener.has("conjunction") or opener.text == "."
            if (
                leads
                and rules
                and not loose
                and not opener.has("conjunction", "otherwise")
                and len(rules[-1].then) > 1
            ):
                loose, leads = [rules[-1].then.pop()], False
            rules.append(_Rule([part], [] if leads else loose))
            loose = []
        elif part.orders and rules and (opener.has("otherwise") or rules[-1].otherwise):
            rules[-1].otherwise.append(part)
        elif part.orders:
            (rules[-1].then if leads else loose).append(part)
        previous = part.mood
    # A condition that governs nothing yet must not leave an order free to run.
    governed = {id(part) for rule in rules for part in (*rule.then, *rule.otherwise)}
    for rule in rules:
        rule.then = (
            []
            if rule.otherwise and not rule.then
            else (
                rule.then
                or [p for p in request.orders if id(p) not in governed]
                or request.orders
            )
        )
    return rules


def _judge(view: HomeView, rule: _Rule) -> tuple[bool | None, str]:
    """Return a rule's truth and the states that decide it, or the unread words."""
    either = any(test.clause.opener.has("or") for test in rule.tests)
    if either and not all(test.clause.opener.has("or") for test in rule.tests[1:]):
        # "A and B or C" can be read two ways.
        return None, ", ".join(test.clause.text for test in rule.tests)
    results = [_test(view, test, rule) for test in rule.tests]
    deciding = [result for result in results if result[0] is either]
    if not deciding and (
        unknown := [reason for truth, reason in results if truth is None]
    ):
        return None, unknown[0]
    truth = either if deciding else not either
    reason = " ".join(dict.fromkeys(reason for _, reason in deciding or results))
    return truth != rule.tests[0].clause.opener.has("unless"), reason


def _test(view: HomeView, part: Part, rule: _Rule) -> tuple[bool | None, str]:
    language, clause = view.language, part.clause
    topics = language.topics(clause.text)
    truth: bool | None
    if clause.has("future", "earlier"):
        return None, clause.text
    if (daylight := topics & {"dark", "daylight"}) and not part.said.explained:
        up = is_up(view.hass)
        truth = (up is ("daylight" in daylight)) != clause.has("negation", "denial")
        return truth, language.say("condition.sun_up" if up else "condition.sun_down")
    if (
        not (part.said.explained or part.said.unread or topics or part.fit is Fit.NAMED)
        and clause.cue
    ):
        # "If it's open, close the garage"
        part = replace(part, devices=rule.then[0].devices, fit=rule.then[0].fit)
    devices = subjects(view, part)
    if not devices or (unread(view, part) and devices[0].domain != "person"):
        return None, clause.text
    truths = {device: holds(view, clause, view.state(device)) for device in devices}
    found = set(truths.values())
    if clause.has("all") or "everyone" in topics:
        truth = False if False in found else None if None in found else True
    elif clause.has("any", "none") or "people" in topics:
        truth = True if True in found else None if None in found else False
    else:
        truth = found.pop() if len(found) == 1 else None
    if truth is None:
        return None, clause.text
    deciding = [device for device in devices if truths[device] is truth]
    return truth != clause.has("none"), tell_states(view, deciding)
