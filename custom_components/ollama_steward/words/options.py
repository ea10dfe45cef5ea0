"""The verbs and values that a part's words leave open for an entity."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from homeassistant.core import State

from ..home.action import Action
from ..home.entity import ExposedEntity
from ..home.kinds import CUES, KINDS, verbs_of
from ..home.problem import ProblemError
from ..home.resolve import action_for
from ..home.values import Colour, Number
from ..home.verb import DIRECTIONS
from ..home.view import HomeView
from ..home.word_values import OneOf, Text, TimeOfDay
from ..request.requests import Amount
from ..speech.lexicon import Token
from .parts import Part
from .settings import Said, as_range

_STEPS = {"up", "down", "brighter", "dimmer", "warmer", "cooler", "louder", "quieter"}
_BY_A_STEP = {
    "up": "turn_up",
    "open": "turn_up",
    "down": "turn_down",
    "close": "turn_down",
}
# In Home Assistant an awning that is rolled up is closed.
_AWNING = {"up": "close", "down": "open", "off": "open"}
# The user's own value is wrong, which they need to hear.
_WORTH_TELLING = frozenset({"out_of_range", "needs_range", "needs_field"})
_OPEN_TEXT = ""


@dataclass(frozen=True)
class Option:
    """A verb word and a value. An empty text is one that the model has to write."""

    word: str
    value: Amount | tuple[float, float] | str | None = None
    tokens: tuple[Token, ...] = ()
    action: Action | None = None

    @property
    def is_exact(self) -> bool:
        """Tell whether it has a value, or the word is the verb's first."""
        verb = self.action.verb if self.action else None
        return not verb or bool(verb.value) or verb.cues[:1] == (self.word,)

    @property
    def aspect(self) -> str:
        """Return what it sets. "Red at 50%" sets two things."""
        verb = self.action.verb if self.action else None
        if verb and (
            isinstance(verb.value, Colour) or verb.name == "set_color_temperature"
        ):
            return "colour"
        return "level" if verb and isinstance(verb.value, Number) else "state"


def options_for(
    view: HomeView, part: Part, entity: ExposedEntity, text: str
) -> list[Option]:
    """Return the options that the entity can carry out. `text` is the sentence."""
    if entity.domain not in KINDS:
        return []
    state = view.state(entity)
    valued = _checked(view, entity, _with_values(view, part, state, text))
    numbers = any(
        isinstance(each.value, Amount) and not each.value.rough for each in part.said
    )
    if (
        valued
        or part.has("frees")
        or (numbers and not part.cues and entity.domain != "script")
    ):
        return valued
    if (
        not part.cues
        and part.said
        and not part.has("set")
        and not part.of("hint")
        and entity.domain not in {"script", "scene"}
    ):
        return []
    cues = part.cues
    if "awning" in entity.sorts:
        cues = [_AWNING.get(cue, cue) for cue in cues]
    if part.has("slightly", "by"):
        stepped = _checked(
            view, entity, (Option(_BY_A_STEP.get(cue, cue)) for cue in cues)
        )
        if stepped:
            return stepped
    if found := _checked(view, entity, map(Option, cues)):
        return found
    if cues and entity.domain != "script":
        return []
    # To be too warm is to want less of the heating, and more of a fan.
    way = 0 if entity.domain == "fan" else part.has("hint:more") - part.has("hint:less")
    return [
        option
        for option in _every_change(view, entity, state)
        if not way or (option.action and option.action.direction(state) == way)
        if not (way and entity.domain == "climate" and option.word == "off")
    ]


def _checked(
    view: HomeView, entity: ExposedEntity, options: Iterator[Option]
) -> list[Option]:
    found: dict[object, Option] = {}
    for option in options:
        value = "text" if option.value == _OPEN_TEXT else option.value
        try:
            action = action_for(view, entity, option.word, value)
        except ProblemError as problem:
            if problem.key in _WORTH_TELLING:
                found.setdefault(option.value, option)
            continue
        if action.value is not None or option.value is None:
            found.setdefault(action.key, replace(option, action=action))
    valid = [option for option in found.values() if option.action]
    return valid or list(found.values())


def _every_change(view: HomeView, entity: ExposedEntity, state: State) -> list[Option]:
    """Return what could be done with no value, and is not so already."""
    is_off = state.state == "off"
    options = _checked(
        view,
        entity,
        (
            Option(CUES.get(name, name), _OPEN_TEXT if name == "add_item" else None)
            if not verb.steps
            else Option(name)
            for name, verb in verbs_of(state).items()
            if (name == "add_item" or not verb.value)
            and not (verb.steps and (is_off or name not in CUES))
            and not verb.shows_done(state)
        ),
    )
    return options[:10]


def _with_values(
    view: HomeView, part: Part, state: State, text: str
) -> Iterator[Option]:
    cues, verbs = part.cues, verbs_of(state)
    takes_text = {
        cue
        for verb in verbs.values()
        if isinstance(verb.value, Text)
        for cue in verb.cues
    }
    own = list(_own_options(view, part, state))
    if part.has("frees") or (state.domain == "todo" and takes_text & set(cues)):
        free = tuple(token for token in part.tokens if token.has("free"))
        written = text[free[0].start : free[-1].end] if free else _OPEN_TEXT
        # "Play Netflix" may name a source.
        yield from [option for option in own if option.tokens == free] or (
            Option(cue, written, free) for cue in cues if cue in takes_text
        )
        return
    if "clean" in takes_text and "clean" in cues:
        for place in view.catalogue.places.values():
            for name in place.names:
                if tokens := _run(part.tokens, name):
                    yield Option("clean", place.name, tokens)
    yield from own
    yield from _with_figures(part, state, own)


def _with_figures(part: Part, state: State, own: list[Option]) -> Iterator[Option]:
    cues, verbs = part.cues, verbs_of(state)
    if "fade" in cues or any(
        words.casefold().startswith("over") for _, words in part.times
    ):
        ways = {DIRECTIONS.get(cue, 0) for cue in cues} - {0} or {-1, 1}
        ends = [Said(Amount(100 * (way > 0), "%"), ()) for way in sorted(ways)]
        levels = [each for each in part.said if isinstance(each.value, Amount)]
        yield from (Option("fade", each.value, each.tokens) for each in levels or ends)
        return
    if "tilt" in cues and not part.said:
        ways = {DIRECTIONS.get(cue, 0) for cue in cues} - {0}
        yield from (Option("tilt", Amount(100 * (way > 0), "%")) for way in ways)
    if "set_range" in verbs and (both := as_range(part.tokens, part.said)):
        yield Option("set", both.value, both.tokens)
        return
    goals = {type(each.value) for each in part.said if each.is_goal}
    for each in part.said:
        # The 1 of "HDMI 1" is no volume.
        is_taken = any({*each.tokens} < {*option.tokens} for option in own)
        if not is_taken and (each.is_goal or type(each.value) not in goals):
            yield from _options_with(part, each, verbs.keys() & {each.value})


def _options_with(part: Part, said: Said, named_verbs: set[str]) -> Iterator[Option]:
    value, cues = said.value, part.cues
    if named_verbs:
        yield Option(str(value), None, said.tokens)
    elif "off" in cues and isinstance(value, Amount):
        # "Off at 23" is a time, if it is anything.
        return
    elif "tilt" in cues:
        yield Option("tilt", value, said.tokens)
    elif isinstance(value, Amount) and not (value.rough or said.is_goal) and cues:
        steps = [cue for cue in cues if cue in _STEPS]
        if part.has("by"):
            steps = steps or [_BY_A_STEP[cue] for cue in cues if cue in _BY_A_STEP]
        closed = "close" in cues and not steps and part.tokens[-1].has("verb:close")
        rest = Amount(100 - value.number, "%") if closed else value
        yield from (Option(word, rest, said.tokens) for word in steps or ["set"])
    else:
        yield Option("set", value, said.tokens)


def _own_options(view: HomeView, part: Part, state: State) -> Iterator[Option]:
    """Yield the entity's own presets, sources and so on that were said."""
    for verb in verbs_of(state).values():
        if isinstance(kind := verb.value, OneOf):
            named = tuple(t for t in part.tokens if t.has(f"kind:{kind.named_by}"))
            for option in kind.options(state) if named or not kind.named_by else ():
                tokens = _run(part.tokens, view.language.stems(option))
                is_verb = len(tokens) == 1 and tokens[0].of("verb") and not named
                # The "eco" of "Eco Heater on" is only its name.
                is_name = all(t.has("name") for t in tokens) and tokens[-1:] != (
                    part.meant[-1],
                )
                if tokens and not (is_verb or is_name):
                    yield Option(verb.name, option, tokens + named)
        elif isinstance(kind, TimeOfDay):
            for phrase, _ in part.times:
                if clock := phrase.when.clock:
                    hour = (
                        clock[0] % 12 + 12 * (phrase.when.half == "pm")
                        if phrase.when.half
                        else clock[0]
                    )
                    yield Option("set", f"{hour:02}:{clock[1]:02}")


def _run(tokens: list[Token], stems: tuple[str, ...]) -> tuple[Token, ...]:
    """Return the last run of tokens that have these stems."""
    runs = (tuple(tokens[at : at + len(stems)]) for at in reversed(range(len(tokens))))
    return next((run for run in runs if tuple(t.stem for t in run) == stems), ())
