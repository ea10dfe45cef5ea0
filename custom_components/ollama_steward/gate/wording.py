"""Questions and reports, written by code from real verbs, names and values."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from operator import itemgetter
from typing import Any

from ..home.action import AT_ONCE, Action, Timing
from ..home.describe import describe, state_word
from ..home.entity import ExposedEntity
from ..speech.language import Language
from ..speech.spoken_time import spoken_length, spoken_moment
from .plan import Outcome, Refusal, Status

_MOST_NAMES = 3
# These need no sentence of their own: the user asked for no change.
_UNSPOKEN = frozenset({"question"})


def names(language: Language, entities: Sequence[ExposedEntity]) -> str:
    """Name a few devices, or count many."""
    if len(entities) <= _MOST_NAMES:
        return language.join([entity.name for entity in entities])
    domains = {entity.domain for entity in entities}
    kind = language.phrase(f"kinds.{domains.pop()}") if len(domains) == 1 else None
    return language.say(
        "several", count=len(entities), kind=kind or language.say("kinds.other")
    )


def changes(
    language: Language,
    actions: Iterable[Action],
    always_name: Iterable[ExposedEntity] = (),
) -> str:
    """Return "unlock Front Door and turn on 5 lights"."""
    return language.join(_phrases(language, "do", actions, set(always_name)))


def report(language: Language, outcomes: Sequence[Outcome]) -> list[str]:
    """Return what was observed, a sentence for each kind of outcome."""
    sentences = _phrases(
        language, "did", (o.action for o in outcomes if o.status is Status.DONE), set()
    )
    changed = {outcome.action.verb for outcome in outcomes if outcome.changed}
    groups: defaultdict[tuple[Status, str], dict[ExposedEntity, None]] = defaultdict(
        dict
    )
    for outcome in outcomes:
        if outcome.status is Status.DONE or (
            outcome.status is Status.ALREADY and outcome.action.verb in changed
        ):
            continue
        state = ""
        if outcome.status is Status.UNDER_WAY:
            state = state_word(outcome.after, language)
        elif outcome.status is Status.ALREADY:
            state = _already(language, outcome)
        groups[outcome.status, state][outcome.action.entity] = None
    return sentences + [
        language.counted(
            f"outcome.{status}",
            len(entities),
            name=names(language, list(entities)),
            state=state,
        )
        for (status, state), entities in groups.items()
    ]


def refusals(language: Language, refused: Iterable[Refusal]) -> list[str]:
    """Return why actions did not run, a sentence for each reason."""
    groups: defaultdict[str, dict[ExposedEntity, None]] = defaultdict(dict)
    for refusal in refused:
        if refusal.reason not in _UNSPOKEN:
            groups[refusal.reason][refusal.action.entity] = None
    return [
        language.say(f"refusal.{reason}", name=names(language, list(entities)))
        for reason, entities in groups.items()
    ]


def _already(language: Language, outcome: Outcome) -> str:
    action = outcome.action
    if kind := action.verb.value:
        value = kind.spoken(kind.current(outcome.after), language)
        return language.say("state.set_to", value=value)
    # Muting changes an attribute, which the bare state would not show.
    return (describe if action.verb.data else state_word)(outcome.after, language)


def _phrases(
    language: Language,
    tense: str,
    actions: Iterable[Action],
    always_name: set[ExposedEntity],
) -> list[str]:
    groups: defaultdict[tuple[str, Timing, ExposedEntity | None, str], list[Action]] = (
        defaultdict(list)
    )
    for action in actions:
        key = f"{tense}.{action.verb.name}"
        key += "_with" if action.verb.name in {"run", "use"} and action.label else ""
        key = f"tell.{key}" if action.entity.domain == "say" else key
        key = f"calendar.add.{tense}" if action.verb.name == "add_event" else key
        if not language.phrase(key):
            key = f"{tense}.{'set' if action.verb.value else action.verb.cues[0]}"
        # A list's items are told together, and so are the devices that get one value.
        listing = action.entity.domain == "todo"
        apart = action.entity if listing or action.entity in always_name else None
        timing = action.timing if tense == "do" else AT_ONCE
        groups[key, timing, apart, "" if listing else _value(language, action)].append(
            action
        )
    return [
        _timed(
            language,
            language.say(
                key,
                name=names(
                    language, list(dict.fromkeys(action.entity for action in group))
                ),
                value=language.join(
                    list(dict.fromkeys(_value(language, action) for action in group))
                ),
            ),
            timing,
        )
        for (key, timing, _, _), group in groups.items()
    ]


def _value(language: Language, action: Action) -> str:
    kind = action.verb.value
    return action.label or (kind.spoken(action.value, language) if kind else "")


def _timed(language: Language, change: str, timing: Timing) -> str:
    rule = timing.rule
    times: dict[str, Any] = vars(timing) | {"rule": None}
    if rule and rule.words:
        change = language.say("rule.with", change=change, rule=rule.words)
        times = {"lasts": 0 if rule.until else timing.lasts}
    for key, when in filter(itemgetter(1), times.items()):
        if isinstance(when, datetime):
            time = spoken_moment(language, when)
        else:
            time = spoken_length(language, when)
        change = language.say(f"later.{key}", change=change, time=time)
    if rule and rule.proviso:
        return language.say("rule.with", change=change, rule=rule.proviso)
    return change
