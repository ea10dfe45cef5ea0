"""What the model may reply. For a small model: only what the words can mean."""

from collections import defaultdict
from collections.abc import Iterator

from ..home.choosing import Fit
from ..home.device import Device
from ..home.kinds import verbs_of
from ..home.problem import ProblemError
from ..home.request import Part
from ..home.said import Option
from ..home.scripts import said_values, script_of
from ..home.values import Colour, Mode
from ..home.word_values import OneOf, Text
from ..language.clause import Mood
from ..model.messages import Call, Offer, Schema, Shape
from ..tools.control import CONTROL, VERB_NAMES
from ..tools.tool import Situation
from ..tools.toolbox import READERS
from ..tools.use import USE

MOST_CALLS = 20
SPEECH_ONLY = Offer(last=True)
_STRING: Schema = {"type": "string", "minLength": 1, "maxLength": 80}


def _readers() -> list[Shape]:
    return [
        Shape(tool.name, dict.fromkeys(tool.required, _STRING))
        for tool in READERS.values()
    ]


def _outside(situation: Situation) -> list[Shape]:
    return [
        Shape(USE.name, {"name": {"const": name}, "arguments": dict(tool.schema)})
        for name, tool in situation.outside.items()
    ]


def open_offer(situation: Situation) -> Offer:
    """Return an offer of everything."""
    arguments = {"action": {"enum": VERB_NAMES}, "device": _STRING}
    control = [
        Shape(CONTROL.name, arguments),
        Shape(CONTROL.name, {**arguments, "value": _STRING}),
    ]
    return Offer(
        shapes=[*control, *_readers(), *_outside(situation)], most_calls=MOST_CALLS
    )


def narrow_offer(situation: Situation) -> tuple[Offer, list[ProblemError]]:
    """Return what fits the words, and why any order in them cannot be met."""
    request = situation.request
    if situation.outside:
        language = situation.view.language
        said = language.content(request.text)
        named = any(
            language.content(t.title) & said for t in situation.outside.values()
        )
        return Offer(speech=not named, shapes=_outside(situation)), []
    slots: list[list[Shape]] = []
    problems = []
    for part in request.orders:
        if part.fit is Fit.UNKNOWN:
            problems.append(ProblemError("unknown_device", name=part.phrase))
        elif found := _slots(situation, part):
            slots += [slot for slot in found if slot not in slots]
        elif part.fit is Fit.NAMED and part.devices:
            problems.append(_why_not(situation, part))
    if slots or problems:
        return Offer(speech=False, slots=slots), problems

    # Nothing is plainly ordered, so the model may also just speak.
    parts = [] if request.only_asks else list(filter(_may_want_a_change, request.parts))
    shapes = [
        shape for part in parts for slot in _slots(situation, part) for shape in slot
    ]
    answerable = request.named or any(map(_hinted, request.parts))
    if request.only_asks and not (
        answerable or request.only_chats or all(map(_is_general, request.parts))
    ):
        shapes += _readers()
    return Offer(shapes=shapes, most_calls=max(len(parts), 1)), []


def _is_general(part: Part) -> bool:
    """Tell "what is the largest planet?" from "is the laundry done?"."""
    clause = part.clause
    about_here = clause.has(
        "own", "subject", "inquiry", "here", "now", "which_time", "where", "how_long"
    )
    return clause.tokens[0].has("open_question") and not (
        about_here or part.devices or clause.when or clause.cue
    )


def _hinted(part: Part) -> bool:
    """Tell whether a word such as "dark" has led to the part's devices."""
    language = part.said.language
    hints = {
        sort
        for t in part.clause.tokens
        for sort in language.hints(language.stem(t.text))
    }
    return any(device.sorts & hints for device in part.devices)


def _may_want_a_change(part: Part) -> bool:
    """Tell "it's dark in here" from "I turned the lamp on" and "got it"."""
    said = part.said
    if part.mood is Mood.COMMAND:
        return bool(said.explained or part.orders or part.clause.has_verb)

    holds = part.clause.has("keep") and said.names_a_value
    return part.mood is Mood.REMARK and (
        _hinted(part) or holds or part.clause.has("complaint")
    )


def _slots(situation: Situation, part: Part) -> list[list[Shape]]:
    """Return a slot for each thing that the part sets: "red at 50%" has two."""
    slots: defaultdict[str, list[Shape]] = defaultdict(list)
    for name in situation.shortlist.names_for(part):
        for device in situation.shortlist.entries[name]:
            for option in _options(situation, part, device):
                shape = _shape(name, option)
                if device.domain == "script":
                    shape = _with_fields(situation, device, shape)
                slot = slots[_aspect(option) if part.fit is Fit.NAMED else ""]
                if shape not in slot:
                    slot.append(shape)
    return list(slots.values())


def _options(situation: Situation, part: Part, device: Device) -> Iterator[Option]:
    state, said = situation.view.state(device), part.said
    options = said.options(state)
    yield from options
    if part.mood is Mood.REMARK and not said.gives_a_value and part.clause.cue is None:
        # "It's cold in here" calls for more or less of something.
        yield from (Option(verb) for verb in verbs_of(state).values() if verb.steps)
    elif (
        not (
            options
            or said.gives_a_value
            or said.steps_freely
            or part.clause.free is not None
        )
        and part.fit is Fit.NAMED
        and not part.as_set
    ):
        # "Lock the garage" may mean closing it. The gate will ask.
        verbs = verbs_of(state).values()
        yield from (
            Option(verb)
            for verb in verbs
            if not (verb.value or verb.steps) and said.opposes(-verb.direction)
        )


def _aspect(option: Option) -> str:
    verb = option.verb.steps or option.verb
    if isinstance(verb.value, Colour) or verb.name == "set_color_temperature":
        return "colour"
    return (
        "state"
        if option.value is None or isinstance(verb.value, Mode | OneOf)
        else "level"
    )


def _shape(device: str, option: Option) -> Shape:
    arguments: dict[str, Schema] = {
        "action": {"const": option.verb.name},
        "device": {"const": device},
    }
    if isinstance(option.verb.value, Text) and option.value is None:
        arguments["value"] = _STRING
    elif isinstance(value := option.value, float) and value.is_integer():
        arguments["value"] = {"const": int(value)}
    elif value is not None:
        arguments["value"] = {"const": value}
    return Shape(CONTROL.name, arguments)


def _with_fields(situation: Situation, script: Device, shape: Shape) -> Shape:
    """Add the fields that the sentence can fill, each with only what it says."""
    view, text = situation.view, situation.request.text
    said = set(view.language.stems(text))
    fields: dict[str, Schema] = {}
    for field in script_of(view, script).fields:
        if values := said_values(view, field, text):
            fields[field.key] = {"enum": values}
        elif field.kind == "boolean" and (
            field.required or not said.isdisjoint(view.language.content(field.name))
        ):
            fields[field.key] = {"type": "boolean"}
        elif field.kind in {"text", "time", "date"} and (
            field.required or field.default is None
        ):
            fields[field.key] = _STRING
    if not fields:
        return shape
    value = {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }
    return Shape(shape.tool, {**shape.arguments, "value": value})


def only_reading(situation: Situation) -> list[Call] | None:
    """Return the calls if the words leave no choice at all."""
    offer, problems = narrow_offer(situation)
    if problems or not all(part.sure for part in situation.request.orders):
        return None
    shapes = [shape for slot in offer.slots for shape in slot]
    fixed = all(
        "const" in schema for shape in shapes for schema in shape.arguments.values()
    )
    if not fixed or len(shapes) != len(offer.slots):
        return None
    return [
        Call(s.tool, {key: schema["const"] for key, schema in s.arguments.items()})
        for s in shapes
    ]


def _why_not(situation: Situation, part: Part) -> ProblemError:
    device = part.devices[0]
    if not verbs_of(situation.view.state(device)):
        return ProblemError("read_only_device", name=device.name)
    state, language = situation.view.state(device), situation.view.language
    choices = [
        v.value
        for v in verbs_of(state).values()
        if isinstance(v.value, OneOf) and not v.value.named_by
    ]
    if (value := part.said.odd_value) and choices:
        try:
            choices[0].parse(value, state, device.name, language)
        except ProblemError as problem:
            return problem
    if value:
        return ProblemError("bad_value", name=device.name, value=value)
    return ProblemError("unsupported", name=device.name)
