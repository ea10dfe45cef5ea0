"""The sorts of thing in a generated home, and how people speak of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True, eq=False)
class Sort:
    """A sort of entity. In its sentences {} is the device or, if loose, the place."""

    domain: str
    nouns: tuple[str, ...]
    """What people call any one of them."""
    state: str
    attributes: Mapping[str, Any] = field(default_factory=dict)
    commands: Mapping[str, str] = field(default_factory=dict)
    """Sentences, each with the action that it means."""
    questions: tuple[str, ...]
    loose: Mapping[str, str | None] = field(default_factory=dict)
    """Sentences that name no device, each with its action unless it is a question."""


@dataclass(frozen=True)
class Product:
    """A device as sold: its main entity, and the sensors that come with it."""

    sort: Sort
    weight: int
    names: tuple[str, ...]
    vendor_names: tuple[str, ...]
    nicknames: tuple[str, ...] = ()
    sensors: tuple[Sort, ...] = ()


def _reading(noun: str, device_class: str, state: str, unit: str, **more: Any) -> Sort:
    return Sort(
        domain="sensor",
        nouns=(noun,),
        state=state,
        attributes={"device_class": device_class, "unit_of_measurement": unit},
        questions=(
            "what is {}",
            "what's {} right now",
            "tell me {}",
            "check {} for me",
        ),
        **more,
    )


def _switched(domain: str, nouns: tuple[str, ...], **more: Any) -> Sort:
    return Sort(
        domain=domain,
        nouns=nouns,
        state="off",
        commands={
            "turn on {}": "turn_on",
            "switch {} off": "turn_off",
            "could you put {} on please": "turn_on",
            "shut off {}": "turn_off",
            "I'd like {} on": "turn_on",
            "kill {}": "turn_off",
        },
        questions=("is {} on", "did I leave {} on", "what's the status of {}"),
        **more,
    )


TEMPERATURE = _reading(
    "temperature",
    "temperature",
    "20.5",
    "°C",
    loose={"how warm is it {}": None, "is it cold {}": None},
)
_HUMIDITY = _reading(
    "humidity",
    "humidity",
    "48",
    "%",
    loose={"how humid is it {}": None, "is the air dry {}": None},
)
_BATTERY = _reading("battery", "battery", "77", "%")
_SIGNAL = _reading("signal strength", "signal_strength", "-61", "dBm")
_POWER = _reading("power", "power", "12", "W")
_ENERGY = _reading("energy", "energy", "3.4", "kWh")
_VOLTAGE = _reading("voltage", "voltage", "231", "V")
_ILLUMINANCE = _reading("illuminance", "illuminance", "140", "lx")
_LIGHT = _switched(
    "light",
    ("light",),
    attributes={"brightness": 180},
    loose={"it's too dark {}": "turn_on", "I can't see a thing {}": "turn_on"},
)
_PLUG = _switched("switch", ("plug", "socket"), attributes={"device_class": "outlet"})
_FAN = _switched(
    "fan",
    ("fan",),
    loose={"it's stuffy {}": "turn_on", "get some air moving {}": "turn_on"},
)
_BLIND = Sort(
    domain="cover",
    nouns=("blinds", "shade"),
    state="open",
    attributes={"device_class": "blind", "current_position": 100},
    commands={
        "close {}": "close",
        "open {} please": "open",
        "pull {} down": "close",
        "can you raise {}": "open",
    },
    questions=("is {} open", "did I close {}"),
    loose={"the sun is in my eyes {}": "close", "we need some daylight {}": "open"},
)
_SPEAKER = Sort(
    domain="media_player",
    nouns=("speaker",),
    state="playing",
    attributes={"device_class": "speaker", "volume_level": 0.4},
    commands={"pause {}": "pause", "mute {}": "mute", "turn {} up a bit": "louder"},
    questions=("is {} playing", "what's the volume of {}"),
    loose={"the music is too loud {}": "quieter", "skip this song {}": "next_track"},
)
THERMOSTAT = Sort(
    domain="climate",
    nouns=("thermostat", "heating"),
    state="heat",
    attributes={
        "hvac_modes": ["off", "heat"],
        "temperature": 20,
        "current_temperature": 19,
    },
    commands={"turn {} up": "warmer", "turn {} down a little": "cooler"},
    questions=("what is {} set to", "is {} on"),
    loose={"I'm freezing {}": "warmer", "make it a bit cooler {}": "cooler"},
)
_LOCK = Sort(
    domain="lock",
    nouns=("lock",),
    state="unlocked",
    commands={"lock {}": "lock", "please unlock {}": "unlock"},
    questions=("is {} locked",),
    loose={"lock up {}": "lock"},
)
_WINDOW = Sort(
    domain="binary_sensor",
    nouns=("window",),
    state="off",
    attributes={"device_class": "window"},
    questions=("is {} open", "did anyone leave {} open"),
)
_MOTION = Sort(
    domain="binary_sensor",
    nouns=("motion sensor",),
    state="off",
    attributes={"device_class": "motion"},
    questions=("is {} detecting anything", "what does {} say"),
    loose={"is anyone moving about {}": None},
)

PRODUCTS = (
    Product(
        _LIGHT,
        28,
        (
            "Ceiling Light",
            "Light",
            "Floor Lamp",
            "Table Lamp",
            "Spotlight",
            "LED Strip",
        ),
        ("Hue color lamp", "TRADFRI bulb E27", "LIFX Mini", "WiZ RGBW Tunable"),
        ("lantern", "globe", "chandelier", "reading light"),
        (_SIGNAL,),
    ),
    Product(
        _PLUG,
        14,
        ("Plug", "Charger", "Kettle", "Printer", "Aquarium Pump", "Towel Rail"),
        ("Shelly Plug S", "Tapo P110", "Sonoff S26"),
        ("gadget", "urn", "fountain"),
        (_POWER, _ENERGY, _VOLTAGE, _SIGNAL),
    ),
    Product(
        TEMPERATURE,
        12,
        ("Temperature",),
        ("Aqara TH Temperature", "LYWSD03MMC Temperature"),
        ("thermometer",),
        (_HUMIDITY, _BATTERY, _SIGNAL),
    ),
    Product(
        _MOTION,
        9,
        ("Motion", "Motion Sensor"),
        ("Hue motion sensor", "SNZB-03"),
        ("detector",),
        (_ILLUMINANCE, _BATTERY, _SIGNAL),
    ),
    Product(
        _WINDOW,
        9,
        ("Window", "Skylight"),
        ("PARASOLL", "Aqara Contact"),
        ("porthole",),
        (_BATTERY, _SIGNAL),
    ),
    Product(
        _BLIND,
        8,
        ("Blind", "Roller Blind", "Blackout Blind"),
        ("FYRTUR", "Somfy Sonesse"),
        ("screen", "shade"),
        (_BATTERY,),
    ),
    Product(
        THERMOSTAT,
        6,
        ("Thermostat", "Radiator"),
        ("Tado Smart Valve", "Danfoss Ally"),
        ("heater",),
        (_BATTERY, _SIGNAL),
    ),
    Product(
        _SPEAKER,
        6,
        ("Speaker", "Soundbar", "Stereo"),
        ("Sonos One", "Nest Mini"),
        ("jukebox", "wireless"),
    ),
    Product(
        _FAN,
        5,
        ("Fan", "Ceiling Fan", "Extractor Fan"),
        ("Dreo Pilot", "Dyson TP07"),
        ("blower",),
        (_POWER,),
    ),
    Product(
        _LOCK,
        3,
        ("Door Lock", "Deadbolt"),
        ("Nuki Smart Lock", "Yale Linus"),
        ("latch",),
        (_BATTERY,),
    ),
)
