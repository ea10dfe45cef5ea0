"""One house under any language's names, and tables of sentences to say in it."""

from custom_components.ollama_steward.speech.answers import read_answer
from custom_components.ollama_steward.speech.language import load_language
from tests.household import ALLOWED, Household, entity
from tests.scripted_ollama import SMALL, calls, control

AREAS = ("kitchen", "living", "bedroom", "hall", "garage")
_COLOUR = {"supported_color_modes": ["color_temp", "rgb"], "color_temp_kelvin": 3000}
# Entity id, state, area and attributes.
_ENTITIES = (
    ("light.kitchen", "off", "kitchen", {"brightness": 255, **_COLOUR}),
    ("light.living", "on", "living", {"brightness": 153}),
    ("light.floor_lamp", "on", "living", {"brightness": 153}),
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
    ("media_player.speaker", "playing", "living", {"volume_level": 0.3}),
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
FOLLOWED_UP = [
    ("light.turn_on", "light.kitchen"),
    ("light.turn_on", "light.bedroom"),
    ("light.turn_off", "light.bedroom"),
]


class Rehearsal(Household):
    """A household that only explains, so that each sentence meets the same states."""

    async def say(self, text, *replies, **more):
        self.ollama.script.clear()
        self.ollama.will(*replies)
        return await self.action("explain", text=text, **more)


async def start(home, names, **settings):
    fixtures = {
        "areas": [{"id": area, "name": names[area]} for area in AREAS],
        "entities": [
            entity(entity_id, names[entity_id], state, area, **attributes)
            for entity_id, state, area, attributes in _ENTITIES
        ],
    }
    allowed = [*ALLOWED, "alarm_control_panel"]
    await home.start(fixtures, model=SMALL, allowed_domains=allowed, **settings)
    home.expose(*(entity_id for entity_id, *_ in _ENTITIES))
    await home.settle()
    return home


async def explained(home, code, names, sentences, **settings):
    """Return what each sentence leads to, if a small model takes its first choice."""
    rehearsal = await start(Rehearsal(home.hass, home.ollama), names, **settings)
    return {
        said: await rehearsal.say_to_first_choice(said, language=code)
        for said in sentences
    }


async def followed_up(home, code, names, sentences):
    """Return the calls that a command, "and the other room too" and "it" lead to."""
    await start(home, names)
    for said, (service, entity_id) in zip(sentences, FOLLOWED_UP, strict=True):
        call = control(service.removeprefix("light."), names[entity_id])
        await home.say(said, calls(call), language=code)
    return home.calls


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


def wrong_plans(found, wanted):
    return {
        said: plan(found[said]) for said in wanted if plan(found[said]) != wanted[said]
    }


def carried_out(found, sentences):
    """Return the sentences that would change something with no question asked."""
    return {
        said: plan(found[said])
        for said in sentences
        if found[said]["decision"] == "run"
    }


def wrong_replies(found, wanted):
    return {
        said: found[said]["speech"]
        for said in wanted
        if found[said]["speech"] != wanted[said]
    }


def wrong_answers(code, order, wanted):
    """Return the answers to the question about `order` that are misjudged."""
    language = load_language(code)
    return {
        said: judged.name
        for answer, sentences in wanted.items()
        for said in sentences
        if (judged := read_answer(language, said, order)) is not answer
    }
