"""The one tool that changes things. It only proposes: the gate decides."""

from contextlib import suppress
import json
from typing import Any

from ..home.entity import ExposedEntity
from ..home.kinds import CUES, KINDS, verbs_of
from ..home.problem import ProblemError
from ..home.resolve import action_for, prefer
from ..home.verb import DIRECTIONS
from ..home.word_values import OneOf, Text, TimeOfDay
from ..request.requests import Amount, Control, SameAs, Setting, Target
from ..speech.language import english
from ..speech.lexicon import Token
from ..words.settings import as_range, find_settings
from .arguments import languages, read_names
from .tool import (
    LONGEST_ARGUMENT,
    Arguments,
    Tool,
    ToolContext,
    argument,
    string,
    text_of,
)
from .when import async_read_condition, async_read_when, read_time

_VERBS = [verb for kind in KINDS.values() for verb in kind.verbs]
VERB_NAMES = list(dict.fromkeys([*(verb.name for verb in _VERBS), "toggle"]))
_WORDS = {*VERB_NAMES, "set", *(cue for verb in _VERBS for cue in verb.cues)}
_LEVELS = frozenset(
    {"set_brightness", "set_position", "set_volume", "set_speed", "set_state"}
)
_ENDS = frozenset({"on", "off", "open", "close"})
_OWN_WORDS = Text | OneOf | TimeOfDay


async def _async_request(context: ToolContext, arguments: Arguments) -> Control:
    verb, raw = _verb_and_value(arguments)

    def able(entity: ExposedEntity) -> bool:
        try:
            action_for(context.view, entity, verb, _value(context, entity, verb, raw))
        except ProblemError as problem:
            return problem.key not in {"unsupported", "read_only_device", "bad_value"}
        return True

    names = argument(arguments, "device", "name", "entity_id", "entity")
    found = read_names(context, names, able)
    entities = list(dict.fromkeys(e for each in found for e in each.entities))
    if verb not in _WORDS:
        raise ProblemError("unknown_action", action=verb, name=entities[0].name)
    if excepted := argument(arguments, "except"):
        spared = {e for each in read_names(context, excepted) for e in each.entities}
        entities = [entity for entity in entities if entity not in spared]
    if not entities:
        raise ProblemError("no_device")
    one_of = any(each.one_of and each.entities[1:] for each in found)
    if one_of and found[1:]:
        listed = [entity.name for entity in entities[:8]]
        raise ProblemError(
            "ambiguous", name=names, names=context.view.language.join(listed)
        )
    condition = None
    if words := text_of(arguments, "if") or text_of(arguments, "unless"):
        negated = not text_of(arguments, "if")
        condition = await async_read_condition(
            context, words, tuple(entities), negated=negated
        )
    is_script = entities[0].domain == "script"
    return Control(
        Target(tuple(e.entity_id for e in entities), one_of, found[0].by_area),
        "run" if is_script and verb == "set_value" else verb,
        _fields(arguments) if is_script else _value(context, entities[0], verb, raw),
        await async_read_when(context, text_of(arguments, "when"), entities),
        read_time(context, text_of(arguments, "for"), is_end=True),
        condition,
    )


def _verb_and_value(arguments: Arguments) -> tuple[str, Any]:
    """Mend what no schema binds: "switch_off", or a brightness of "20% less"."""
    verb = "_".join(text_of(arguments, "action").lower().replace("-", " ").split())
    raw = argument(arguments, "value", *(("item", "text") if "add" in verb else ()))
    if verb not in _WORDS:
        verb = _cue(english().tokens(verb.replace("_", " "))) or verb
    if isinstance(raw, str) and verb in _LEVELS:
        tokens = english().tokens(raw[:LONGEST_ARGUMENT])
        words = [t for t in tokens if t.number is None and not t.has("percent")]
        if (cue := _cue(words)) in DIRECTIONS and words == tokens:
            return cue, None
        # "Dim 30%" and "30% open" are levels.
        if cue in DIRECTIONS and cue not in _ENDS and tokens[0].number is not None:
            return cue, raw
    return verb, raw


def _cue(tokens: list[Token]) -> str:
    """Return the one English verb that some words are, if they are nothing else."""
    cues = {cue for token in tokens for cue in token.of("verb")}
    is_plain = all(t.of("verb") or t.has("set", "by") for t in tokens)
    return cues.pop() if is_plain and len(cues) == 1 else ""


def _fields(arguments: Arguments) -> dict[str, Any]:
    """Return a script's arguments, given in `value` or beside it."""
    given = arguments.get("value")
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    return given if isinstance(given, dict) else dict(arguments)


def _value(
    context: ToolContext, entity: ExposedEntity, verb: str, raw: Any
) -> Setting | None:
    if raw is None:
        return None
    text = " ".join(map(str, raw)) if isinstance(raw, list) else str(raw)
    text, verbs = text[:500], verbs_of(context.view.state(entity)).values()
    meant = [
        v for v in verbs if verb in {v.name, *v.cues} or (verb == "set" and v.value)
    ]
    kinds = [v.value for v in meant if v.value]
    if text.startswith("#") or (
        kinds and all(isinstance(k, _OWN_WORDS) for k in kinds)
    ):
        return text
    state = context.view.state(entity)
    if any(isinstance(k, OneOf) and text in k.options(state) for k in kinds):
        return text
    spoken = context.view.language.tokens(context.sentence)
    for language in languages(context):
        tokens = language.tokens(text)
        if copied := [token for token in tokens if token.has("same_as")]:
            (source, *_) = read_names(context, text[copied[-1].end :].strip())
            return SameAs(source.entities[0].entity_id)
        if said := find_settings(tokens):
            # "Cool" is a white to a light, and a mode to a thermostat.
            said = prefer(
                said, lambda s: isinstance(s.value, str) != (entity.domain == "light")
            )
            value = (as_range(tokens, said) or said[0]).value
            if isinstance(value, Amount) and tokens[-1].text == "x":
                return Amount(value.number, "x", rough=True)
            if isinstance(value, Amount) and value.unit in {"", "°"}:
                # A model may drop the "fahrenheit" that the user said.
                same = (
                    s.value
                    for s in find_settings(spoken)
                    if isinstance(s.value, Amount)
                )
                value = next(
                    (s for s in same if s.number == value.number and s.unit[1:]), value
                )
            # Small models add a value that nobody said to "turn on".
            is_plain = CUES.get(verb, verb) in {"on", "open", "start"}
            numbers = {token.number for token in spoken}
            invented = (
                isinstance(value, Amount)
                and value.number not in numbers
                and not value.rough
            )
            return None if is_plain and invented and context.sentence else value
    return text


CONTROL = Tool(
    "control",
    "Change a device, now or later.",
    {
        "action": {"type": "string", "enum": VERB_NAMES},
        "device": string('A name, or a set such as "kitchen lights" or "all fans"'),
        "when": string(
            '"now", "in 10 minutes", "tomorrow at 7:00", "every weekday at sunset", '
            '"when Door is open for 5 minutes", "whenever Sam arrives", '
            '"when I say bedtime", or "unclear". For a new item or event, its time.'
        ),
        "value": string(
            'A number with its unit, "2x", "same as NAME", a colour, '
            "an option, an item, a title, a room, or a script's JSON. "
            "For turn_up and turn_down, by how much."
        ),
        "except": string("Names to leave out of the set"),
        "for": string('How long it lasts or fades: "5 minutes", "until 21:00"'),
        "if": string(
            'What must be so: "Sam is home and Study Temperature is below 19"'
        ),
        "unless": string("What must not be so"),
    },
    ("action", "device", "when"),
    _async_request,
)
