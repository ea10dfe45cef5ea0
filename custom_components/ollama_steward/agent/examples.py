"""What a model is shown of each kind of reply. The most needed come first."""

from collections.abc import Sequence

from ..model.messages import Call, Message


def _do(action: str, device: str, **more: str) -> Call:
    return Call("control", {"action": action, "device": device, **more})


def _read(device: str) -> Call:
    return Call("read", {"device": device})


REFUSAL = "I can't do that."
_PAIRS: tuple[tuple[str, str | list[Call]], ...] = (
    ("could you get the attic fan going", [_do("on", "Attic Fan")]),
    ("my brother switched the kettle on this morning", "I see."),
    ("is it damp in the cellar?", [_read("Cellar Humidity")]),
    ("kettle on once the film is over", [_do("on", "Kettle", when="later")]),
    ("right, that's enough of the piano lamp", [_do("off", "Piano Lamp")]),
    ("how far away is the moon?", "About 384,000 kilometres."),
    ("(Den Blind, lights)\nI can hardly read in here", [_do("on", "lights")]),
    (
        "shut the den blind and put the heating to 20",
        [_do("close", "Den Blind"), _do("set", "Heating", value="20")],
    ),
    ("open the gate, no, forget it", "All right."),
    (
        "oh and remind me about the post at 4",
        [Call("tell", {"action": "remind", "text": "the post", "when": "at 4"})],
    ),
    ("book me a table for two", REFUSAL),
    ("the radio is drowning me out", [_do("down", "Radio")]),
    ("I fancy some toast", [_do("on", "Toaster")]),
    ("pump off in 5 minutes", [_do("off", "Pump", when="in 5 minutes")]),
    (
        "we've no rice left, put that on the list",
        [_do("add", "Shopping List", value="rice")],
    ),
    ("the pump is really old", "I see."),
    ("make the den lamp purple for me", [_do("set", "Den Lamp", value="purple")]),
    ("do the floors", [_do("start", "vacuum")]),
    ("can I collect my pages yet?", [_read("printer")]),
    ("apaga el ventilador, anda", [_do("off", "Ventilador")]),
    ("open the latest message from my bank", REFUSAL),
    (
        "run the sprinkler for ten minutes",
        [_do("start", "Sprinkler", **{"for": "ten minutes"})],
    ),
    ("(Heating)\nbrr, my hands are like ice", [_do("up", "Heating")]),
    ("hey jarvis mute the tv will you", [_do("mute", "TV")]),
)
# With none, a model may say that it has done it, and call nothing.
_FEW_PAIRS: tuple[tuple[str, str | list[Call]], ...] = (
    (
        "Attic Fan: off\nUser: could you get the attic fan going",
        [_do("turn_on", "Attic Fan", when="now")],
    ),
    (
        "Shopping List: 2 items\nUser: put rice on the list",
        [_do("add_item", "Shopping List", when="now", value="rice")],
    ),
    ("User: how far away is the moon?", "About 384,000 kilometres."),
    (
        "Den Blind (Den): open\nUser: den blind to 30 at sunset",
        [_do("set_position", "Den Blind", when="at sunset", value="30%")],
    ),
)


def _messages(pairs: Sequence[tuple[str, str | list[Call]]]) -> list[Message]:
    return [
        message
        for said, reply in pairs
        for message in (
            Message("user", said),
            Message("assistant", reply)
            if isinstance(reply, str)
            else Message("assistant", calls=tuple(reply)),
        )
    ]


EXAMPLES = _messages(_PAIRS)
FEW_EXAMPLES = _messages(_FEW_PAIRS)
