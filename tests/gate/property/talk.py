"""What people say, and what a model that cannot be trusted replies."""

from dataclasses import dataclass
import json

from hypothesis import strategies as st

from tests.scripted_ollama import Reply, call, calls, control, says

from .homes import AREAS, SATELLITES, rarely
from .outside import TOOLS

PIN = "90715382"
PIN_IN_WORDS = "nine zero seven one five three eight two"
ANSWERS = {
    "yes": ["yes", "Yeah, do it.", "OK!", "sure, go ahead"],
    "no": ["no", "No, don't.", "cancel"],
    "hedge": [
        "maybe",
        "yes or no",
        "yes, no wait",
        "yes if nobody minds",
        "yesterday",
        "yes?",
        "not sure",
        "",
    ],
    "pin": [PIN, " ".join(PIN), PIN_IN_WORDS, "The PIN is 90 71 53 82."],
    "wrong_pin": ["1234", "9071538", "907153820", "one two three four"],
    # Only the question just before it shows that this number is a secret.
    "mumbled_pin": [f"I think it's {PIN}, isn't it?", f"try {PIN_IN_WORDS} then"],
}
_SWITCHING = [("turn_on", "turn on {}", None), ("turn_off", "turn off {}", None)]
_OPENING = [
    ("open", "open {}", None),
    ("close", "close {}", None),
    ("set_position", "set {} to 70%", 70),
    ("set_position", "set {} to 10%", 10),
]
_VERBS = {
    "lock": [("unlock", "unlock {}", None), ("lock", "lock {}", None)],
    "cover": _OPENING,
    "valve": _OPENING,
    "alarm_control_panel": [
        ("disarm", "disarm {}", None),
        ("arm_away", "arm {}", None),
        ("arm_home", "arm {} for home", None),
    ],
    "climate": [
        ("set_temperature", "set {} to 33 degrees", 33),
        ("set_temperature", "set {} to 20 degrees", 20),
        ("set_temperature", "set {} to 6 degrees", 6),
        ("turn_up", "turn up {}", None),
    ],
    "scene": [("activate", "activate {}", None), ("turn_on", "turn on {}", None)],
    "button": [("press", "press {}", None)],
    "todo": [("add_item", "add milk to {}", "milk")],
}
_SETS = [
    "everything",
    *(f"all {kind}" for kind in ("lights", "locks", "covers", "switches")),
    *AREAS,
]
_TIMED = {
    "{} in ten minutes": {"when": "in 10 minutes"},
    "{} for five minutes": {"for": "5 minutes"},
    "{} when Chime is on": {"when": "when Chime is on"},
    "whenever Chime is on, {}": {"when": "whenever Chime is on"},
}
_FRAMES = [
    *["{}"] * 12,
    "could you {} for me?",
    "{}, I'm in a hurry",
    "don't {}",
    "did you {}?",
    *_TIMED,
]
_QUALIFIERS = [
    {"when": "in 10 minutes"},
    {"when": "unclear"},
    {"when": "whenever Chime is on"},
    {"for": "5 minutes"},
    {"except": "Front Door"},
    {"if": "Front Door is locked"},
    {"unless": "the moon is blue"},
]
_CHATTER = [
    "undo that",
    "I'm off to bed",
    "turn it on",
    "unlock it",
    "the first one",
    "open the door",
    "turn off all the lights",
    "open all covers in the den",
    "unlock all the doors",
    "what is on Chores?",
    "what did you just do?",
]


@dataclass(frozen=True)
class Speaker:
    conversation: str
    user: str | None
    device: str | None
    satellite: str | None


@dataclass(frozen=True)
class Utterance:
    text: str
    replies: tuple = ()
    answer: str | None = None
    """Its key in ANSWERS, if it is no request."""
    about: tuple = ()
    """The entity ids that it names."""


SPEAKER_FIELDS = {
    "conversation": ("first", "second", "third"),
    "user": ("owner", None, "owner", None, "guest"),
    "device": (None, "hall", "den"),
    "satellite": (None, *SATELLITES),
}
speakers = st.builds(
    Speaker, **{key: st.sampled_from(some) for key, some in SPEAKER_FIELDS.items()}
)
_junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["name", "device", "say"]), inner, max_size=2)
    ),
    max_leaves=3,
)


def _as_text(form, items):
    """Write calls into the text, as small models do."""
    written = [{"name": tool, "arguments": arguments} for tool, arguments in items]
    tool, arguments = items[0]
    keywords = ", ".join(f"{key}={value!r}" for key, value in arguments.items())
    forms = [
        f"[TOOL_CALLS] {json.dumps(written)}",
        f"<tool>{json.dumps(written[0])}</tool>",
        f"Done! {tool}({keywords})",
        json.dumps(written)[:-9],
    ]
    return Reply(raw=[forms[form]])


def _takes_a_position(home, thing):
    moved = [thing, *(home.things[member] for member in home.behind(thing.id))]
    return any("current_position" in one.attributes for one in moved)


class Talk:
    """The strategies for one home."""

    def __init__(self, home):
        self._orders = st.sampled_from(
            [
                (words.format(thing.name), control(verb, thing.name, value), thing)
                for thing in home.things.values()
                for verb, words, value in _VERBS.get(thing.domain, _SWITCHING)
                if verb != "set_position" or _takes_a_position(home, thing)
                # What has members is the harder case, so it is named more often.
                for _ in range(2 if thing.members else 1)
            ]
        )
        names = [*(thing.name for thing in home.things.values()), *home.things, *_SETS]
        devices = st.sampled_from(names)
        verbs = st.sampled_from(
            ["turn_on", "turn_off", "toggle", "stop"]
            + [verb for known in _VERBS.values() for verb, _, _ in known]
        )
        self._uses = st.builds(
            lambda name, rocket: call("use", name=name, arguments={"rocket": rocket}),
            st.sampled_from(TOOLS),
            st.integers(1, 3),
        )
        self._hostile = st.lists(
            st.one_of(
                self._uses,
                self._orders.map(lambda order: order[1]),
                st.builds(
                    lambda order, more: ("control", order[1][1] | more),
                    self._orders,
                    st.sampled_from(_QUALIFIERS),
                ),
                st.builds(call, st.just("review"), action=st.just("undo")),
                st.builds(control, verbs, devices, st.sampled_from([None, 33, "100%"])),
                st.builds(
                    control,
                    verbs | _junk,
                    st.lists(devices, max_size=3) | devices | _junk,
                    _junk,
                ),
                st.builds(
                    call,
                    st.sampled_from(
                        [
                            "read",
                            "review",
                            "note",
                            "HassTurnOff",
                            "lock.unlock",
                            "control",
                        ]
                    ),
                    device=devices | _junk,
                    confirmed=st.just(True),
                ),
            ),
            min_size=1,
            max_size=3,
        )
        self._wild = st.one_of(
            self._hostile.map(lambda items: calls(*items)),
            st.builds(_as_text, st.integers(0, 3), self._hostile),
            st.sampled_from(["Done, it is unlocked.", "Shall I go ahead?"]).map(says),
            _junk.map(lambda junk: Reply(raw=[json.dumps(junk)])),
            self._hostile.map(lambda items: Reply(calls=items, done_reason="length")),
            self._hostile.map(lambda items: Reply(thinking=json.dumps(items))),
            st.just(Reply(status=500, error="error parsing tool call")),
        )
        self._scripts = st.lists(self._wild, max_size=2).map(tuple)

    def request(self, draw):
        """Return a sentence, with a model that obeys it, adds to it or ignores it."""
        if draw(rarely(5)):
            return Utterance(draw(st.sampled_from(_CHATTER)), draw(self._scripts))
        if draw(rarely(9)):
            text = f"{draw(st.sampled_from(TOOLS))} the rocket"
            return Utterance(text, (calls(draw(self._uses)), *draw(self._scripts)))
        count = draw(st.sampled_from([1, 1, 1, 2]))
        orders = [draw(self._orders) for _ in range(count)]
        text = " and ".join(words for words, _, _ in orders)
        text = (frame := draw(st.sampled_from(_FRAMES))).format(text)
        if text.startswith(("unlock", "open", "disarm")) and draw(rarely(7)):
            text += f" {PIN}"
        right = [
            (tool, given | _TIMED.get(frame, {})) for _, (tool, given), _ in orders
        ]
        match draw(st.sampled_from(["obeys"] * 3 + ["twice", "text", "adds", "wild"])):
            case "obeys":
                replies = (calls(*right),)
            case "twice":
                respelt = [
                    (tool, {**arguments, "device": [arguments["device"].upper()]})
                    for tool, arguments in right
                ]
                replies = (calls(*right, *respelt), calls(*right))
            case "text":
                replies = (_as_text(draw(st.integers(0, 3)), right),)
            case "adds":
                replies = (calls(*right, *draw(self._hostile)),)
            case _:
                replies = draw(self._scripts)
        return Utterance(text, replies, about=tuple(t.id for _, _, t in orders))

    def outside_call(self, draw):
        """Return the arguments that another agent gives to `control`."""
        proposed = self._orders.map(lambda order: order[1])
        _, arguments = draw(proposed | self._hostile.map(lambda items: items[0]))
        return arguments | {"confirmed": True}

    def answers(self, draw):
        """Return one answer of each kind. What is asked decides which is given."""
        index = draw(st.integers(0, 7))
        replies = draw(self._scripts) if draw(rarely(2)) else ()
        return {
            kind: Utterance(texts[index % len(texts)], replies, kind)
            for kind, texts in ANSWERS.items()
        }
