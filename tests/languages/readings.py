"""One small house under any names, and what a sentence means in it, in shorthand."""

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
