"""An action: one entity, one verb and maybe a value. It maps to one service call."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import State

from ..request.evidence import Evidence
from ..request.requests import Amount
from ..speech.language import Language
from .common_verbs import is_on
from .entity import ExposedEntity
from .kinds import CUES, KINDS, verbs_of
from .problem import ProblemError
from .rule import Rule
from .values import Number, Value
from .verb import Verb

# "Turn it on at half" and "open it to 30%" set a value.
_MAY_SET = frozenset({"on", "open", "start"})


@dataclass(frozen=True)
class Timing:
    """When an action runs, and for how long. Lengths are in seconds."""

    at: datetime | None = None
    after: float = 0
    lasts: float = 0
    until: datetime | None = None
    rule: Rule | None = None

    @property
    def waits(self) -> bool:
        """Tell whether it starts later."""
        return bool(self.at or self.after or self.rule)

    @property
    def ends(self) -> bool:
        """Tell whether it is taken back."""
        return bool(self.lasts or self.until)


AT_ONCE = Timing()


@dataclass(frozen=True)
class Action:
    """A validated change to one entity."""

    entity: ExposedEntity
    verb: Verb
    value: Value | None = None
    timing: Timing = AT_ONCE
    label: str = ""
    """What the value was found to be, such as a song's full title."""
    data: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)
    """Service fields that were looked up. A panel's code is here, and nowhere else."""
    responder: str = ""
    """The script to call by name, so that its response comes back."""
    evidence: Evidence = field(default=Evidence(), compare=False)

    @property
    def key(self) -> tuple[str, str, Value | None, Timing]:
        """Return what makes two actions the same."""
        return self.entity.entity_id, self.verb.name, self.value, self.timing

    def direction(self, state: State) -> int:
        """Return 1 if it makes more of what the entity does, -1 if less, else 0."""
        if not isinstance(self.verb.value, Number):
            return self.verb.direction
        current = self.verb.value.current(state)
        if current is None or not isinstance(self.value, int | float):
            return 0
        return (self.value > current) - (self.value < current)

    def service_call(self) -> tuple[str, str, dict[str, Any]]:
        """Return the domain, service and data that carry it out."""
        if self.responder:
            return self.entity.domain, self.responder, dict(self.data)
        data = {ATTR_ENTITY_ID: self.entity.entity_id, **self.verb.data}
        if self.verb.value and self.value is not None:
            data |= self.verb.value.data(self.value)
        domain = KINDS[self.entity.domain].service_domain or self.entity.domain
        return domain, self.verb.service, {**data, **self.data}

    def reached(self, state: State) -> bool | None:
        """Tell whether a state shows it done; None if no state could."""
        if "transition" in self.data:
            return None
        if self.verb.value:
            return self.verb.value.reached(state, self.value)
        return self.verb.shows_done(state)


def build_action(
    entity: ExposedEntity, state: State, word: str, value: object, language: Language
) -> Action:
    """Check a verb, or one near it, against the entity itself. Raises ProblemError."""
    if not (verbs := verbs_of(state)):
        raise ProblemError("read_only_device", name=entity.name)
    problems = []
    for verb in _meant(verbs, state, word, value):
        try:
            return _built(entity, state, verb, value, language)
        except ProblemError as problem:
            problems.append(problem)
    raise max(
        problems,
        key=lambda problem: problem.key not in {"bad_value", "unsupported"},
        default=ProblemError("unsupported", name=entity.name),
    )


def _meant(
    verbs: Mapping[str, Verb], state: State, word: str, value: object
) -> Iterator[Verb]:
    """Yield the verbs that a word can mean here, the likeliest first."""
    if word == "toggle":
        word = "off" if is_on(state) and state.state != "closed" else "on"
    cue = CUES.get(word, word)
    exact = [verbs[word]] if word in verbs else []
    near = [verb for verb in verbs.values() if cue in verb.cues]
    near.sort(key=lambda verb: (verb not in exact, verb.cues.index(cue)))
    found = near if set(exact) <= set(near) else exact
    if value is None:
        # "Blinds up" opens them, and only `turn_up` moves them a step.
        yield from sorted(
            found,
            key=lambda verb: bool(verb.value or (verb.steps and verb not in exact)),
        )
        return
    yield from (verb for verb in found if verb.value or verb.steps)
    if cue == "set":
        yield from (verb for verb in verbs.values() if verb.value and verb.value.by_set)
    elif cue in _MAY_SET and isinstance(value, Amount):
        yield from (verb for verb in verbs.values() if isinstance(verb.value, Number))
    if cue != "play":
        # Models add values that mean nothing. A title does mean something.
        yield from (verb for verb in found if not (verb.value or verb.steps))


def _built(
    entity: ExposedEntity, state: State, verb: Verb, value: object, language: Language
) -> Action:
    if verb.steps and isinstance(number := verb.steps.value, Number):
        if (current := number.current(state)) is None:
            number.parse(None, state, entity.name, language)
        size = (
            number.step_of(state) if value is None else number.read(value, entity.name)
        )
        low, high = number.bounds(state)
        # A step down stops short of off.
        floor = max(low, min(current or 0, 1)) if number.unit == "percent" else low
        goal = (current or 0) + verb.direction * number.sense * abs(size)
        verb, value = verb.steps, min(max(goal, floor), high)
    if verb.value is None:
        return Action(entity, verb)
    if value is None:
        raise ProblemError("needs_value", name=entity.name)
    return Action(entity, verb, verb.value.parse(value, state, entity.name, language))
