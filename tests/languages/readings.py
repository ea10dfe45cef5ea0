"""One small house under any names, and what a sentence means in it, in shorthand."""

from dataclasses import asdict

from homeassistant.core import Context

from custom_components.ollama_steward.home.index import HomeIndex
from custom_components.ollama_steward.home.mending import async_read_request
from custom_components.ollama_steward.home.reading import Before
from custom_components.ollama_steward.home.view import Caller, HomeView
from custom_components.ollama_steward.language.clause import Mood
from custom_components.ollama_steward.language.language import load_languages
from tests.household import entity

AREAS = ("kitchen", "bedroom", "lounge")
_LAMP = {"supported_color_modes": ["hs", "color_temp"]}
_THERMOSTAT = {
    "hvac_modes": ["off", "heat", "cool"],
    "temperature": 19,
    "supported_features": 385,
}
_DEVICES = (
    ("light.kitchen", "off", "kitchen", _LAMP),
    ("light.bedroom", "off", "bedroom", _LAMP),
    ("light.floor", "off", "lounge", _LAMP),
    ("fan.fan", "off", "bedroom", {"supported_features": 49}),
    ("lock.front", "locked", None, {}),
    ("lock.back", "unlocked", None, {}),
    (
        "cover.garage",
        "closed",
        None,
        {"device_class": "garage", "supported_features": 3},
    ),
    (
        "cover.blind",
        "open",
        "lounge",
        {"device_class": "blind", "supported_features": 15},
    ),
    ("climate.heat", "heat", "lounge", _THERMOSTAT),
    ("media_player.speaker", "playing", "lounge", {"supported_features": 4215741}),
    ("switch.coffee", "off", "kitchen", {}),
    ("todo.shopping", None, None, {"supported_features": 7}),
)


def house(names):
    """Name the areas, then the devices, in the order above."""
    names = names.split(", ")
    return {
        "areas": [
            {"id": area, "name": name} for area, name in zip(AREAS, names, strict=False)
        ],
        "entities": [
            entity(entity_id, name, state, area, **attributes)
            for (entity_id, state, area, attributes), name in zip(
                _DEVICES, names[len(AREAS) :], strict=True
            )
        ],
    }


def _meaning(view, part):
    devices = "+".join(sorted(d.entity_id.split(".")[1] for d in part.devices))
    clause = part.clause
    if part.mood in {Mood.QUESTION, Mood.CONDITION}:
        lead = "if" if part.mood is Mood.CONDITION else "ask"
        return f"{lead} {devices} {clause.cue or ''}".strip()
    if not part.orders or clause.later:
        return None
    if not part.with_clause(conditional=False).sure:
        return "unsure"
    verbs = "|".join(
        option.verb.name + ("" if option.value is None else f"={option.value}")
        for option in part.said.options(view.state(part.devices[0]))
    )
    when = [f"{k}={v}" for k, v in asdict(clause.when).items() if v is not None]
    return " ".join([verbs or "unsure", devices, *when]).replace(".0", "")


async def misread(home, code, names, meanings, no_orders):
    """Return the sentences that are not read as given, with what was read."""
    await home.build(house(names))
    view = await HomeView.async_open(
        home.hass,
        HomeIndex(home.hass),
        load_languages()[code],
        Caller(Context(), "", code),
    )

    async def read(sentence):
        request = await async_read_request(view, sentence, Before())
        return list(filter(None, (_meaning(view, part) for part in request.parts)))

    wrong = {}
    for meaning, sentences in meanings.items():
        for sentence in sentences:
            if (found := "; ".join(await read(sentence))) != meaning:
                wrong[sentence] = found
    for sentence in no_orders:
        found = await read(sentence)
        if not all(each.startswith(("ask", "if ", "unsure")) for each in found):
            wrong[sentence] = "; ".join(found)
    return "\n".join(f"{sentence} => {found}" for sentence, found in wrong.items())
