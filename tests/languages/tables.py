"""One house under any language's names, and the tables of what is said in it.

Each language has `data/<code>.toml`; `en.toml` is the one to copy.

tag         a regional tag, under which the dialogue is held
unlock      an order to unlock `lock.front`
yes, no     answers to the question that follows it
neither     hesitations
no_orders   remarks, negations and orders for a time that cannot be kept
follow_ups  optional: the kitchen light on, "the bedroom's too", "turn it off"
names       of areas and entities; the house has only those that are named
codes       a PIN in words, and its digits
questions   a question, and the whole reply
dialogue    the same, in one conversation and with the changes carried out
orders      a plan in short, and the sentences that ask for it; among them a delay,
            and 21.5 degrees in words
"""

from itertools import product
import json
from pathlib import Path
import tomllib

from custom_components.ollama_steward import speech
from tests.household import ALLOWED, Household, _first, entity
from tests.scripted_ollama import SMALL, Reply

CODES = sorted(path.stem for path in Path(speech.__file__).parent.glob("*.toml"))
AREAS = ("kitchen", "living", "bedroom", "hall", "garage")
_RGB = {"supported_color_modes": ["color_temp", "rgb"]}
_COLOUR = {**_RGB, "color_temp_kelvin": 3000}
# Entity id, state, area and attributes.
_ENTITIES = (
    ("light.kitchen", "off", "kitchen", {"brightness": 255, **_COLOUR}),
    ("light.living", "on", "living", {"brightness": 153}),
    ("light.floor_lamp", "on", "living", {"brightness": 153, **_RGB}),
    ("light.bedroom", "off", "bedroom", {"brightness": 255}),
    ("light.hall", "on", "hall", {}),
    ("fan.bedroom", "off", "bedroom", {"percentage": 50}),
    ("switch.coffee", "off", "kitchen", {}),
    (
        "cover.blind",
        "open",
        "living",
        {"device_class": "blind", "current_position": 60},
    ),
    ("cover.garage", "closed", "garage", {"device_class": "garage"}),
    ("lock.front", "locked", "hall", {}),
    ("lock.back", "unlocked", "kitchen", {}),
    ("alarm_control_panel.house", "disarmed", "hall", {}),
    (
        "media_player.speaker",
        "playing",
        "living",
        {"volume_level": 0.3, "supported_features": 4215741, "library": ["Jazz"]},
    ),
    ("vacuum.robot", "docked", "hall", {}),
    ("binary_sensor.window", "on", "kitchen", {"device_class": "window"}),
    ("todo.shopping", None, None, {"todo_items": ["Pizza"]}),
    (
        "climate.thermostat",
        "heat",
        "living",
        {
            "hvac_modes": ["off", "heat", "cool"],
            "temperature": 20,
            "current_temperature": 19,
        },
    ),
    (
        "sensor.bedroom",
        "18.5",
        "bedroom",
        {"device_class": "temperature", "unit_of_measurement": "°C"},
    ),
)
_MOST_CHOICES = 30


class Rehearsal(Household):
    """A household that only explains, so that each sentence meets the same states."""

    async def say(self, text, *replies, **more):
        self.ollama.script.clear()
        self.ollama.will(*replies)
        return await self.action("explain", text=text, **more)

    async def each_choice(self, text, language, value="words"):
        """Yield what a sentence leads to, for each reply that a small model has.

        Where the model may write any text, it writes `value`.
        """
        replies = None

        def answer(request):
            nonlocal replies
            replies = _replies(request) if replies is None else replies
            written = json.dumps(replies[0])
            return Reply(raw=[written.replace('"words"', json.dumps(value))])

        self.ollama.answer = answer
        while replies != []:
            yield await self.say(text, language=language), replies is not None
            replies = (replies or [])[1:]


def _replies(request):
    found = []
    for form in request["format"]["anyOf"]:
        slots = form.get("prefixItems") or [form["items"]]
        found += product(*(map(_first, slot.get("anyOf", [slot])) for slot in slots))
    return found[:_MOST_CHOICES]


def load(code):
    path = Path(__file__).parent / "data" / f"{code}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


async def start(home, names, **settings):
    entities = [
        entity(
            entity_id, names[entity_id], state, area if area in names else None, **more
        )
        for entity_id, state, area, more in _ENTITIES
        if entity_id in names
    ]
    areas = [{"id": area, "name": names[area]} for area in AREAS if area in names]
    allowed = [*ALLOWED, "alarm_control_panel"]
    fixtures = {"areas": areas, "entities": entities}
    await home.start(fixtures, model=SMALL, allowed_domains=allowed, **settings)
    home.expose(*(each["id"] for each in entities))
    await home.settle()
    return home


def plan(explanation):
    """Return a plan in short: "ask: unlock lock.front", "turn_on fan.bedroom"."""
    actions = sorted(explanation["plan"], key=lambda a: (a["action"], a["entity_id"]))
    steps = "; ".join(
        " ".join(filter(None, _step(action)))
        for action in actions
        if not action.get("refused")
    )
    return {"run": steps, "ask": f"ask: {steps}", "ask_which": "which"}.get(
        explanation["decision"], ""
    )


def _step(action):
    value = action["value"]
    yield action["action"]
    yield action["entity_id"]
    yield f"{value:g}" if isinstance(value, int | float) else value
    for key in ("after", "lasts"):
        yield key in action and f"{key} {action[key]:g}"
    for key in ("at", "until"):
        yield key in action and f"{key} {action[key][11:16]}"
