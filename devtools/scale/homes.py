"""Generate an untidy home of any size."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from random import Random
from typing import Any

from homeassistant.util import slugify

from .things import PRODUCTS, Product, Sort

_ROOMS = (
    *("Kitchen", "Living Room", "Bedroom", "Bathroom", "Office", "Hallway"),
    *("Dining Room", "Guest Room", "Garage", "Nursery", "Utility Room", "Landing"),
    *("Master Bedroom", "Study", "Playroom", "Gym", "Pantry", "Conservatory"),
    *("Library", "Workshop", "Cinema", "Cloakroom", "Studio", "Shower Room"),
)
_WINGS = ("", "East", "West", "Annex", "Cottage")
_FLOORS = ("Ground Floor", "First Floor", "Second Floor", "Basement", "Top Floor")
_OWNERS = ("Grandma's", "Noor's", "Felix's", "Priya's", "the twins'", "Mateo's", "")
_LOOKS = ("big", "little", "old", "new", "brass", "wicker", "corner", "spare", "ugly")
_FEWEST_ROOMS = 6
_ENTITIES_PER_ROOM = 25
_ROOMS_PER_FLOOR = 4
# Shares of the devices.
_WITHOUT_AREA = 0.06
_WITH_ALIAS = 0.15
_NAMING = {"after its room": 0.5, "plainly": 0.25, "by its vendor": 0.25}


@dataclass(frozen=True, kw_only=True)
class Thing:
    """A generated entity."""

    entity_id: str
    sort: Sort
    name: str
    alias: str | None
    room: str | None
    device: str
    main: bool
    """Whether it is what the device was bought for, not a sensor that came with it."""


@dataclass(frozen=True)
class Home:
    """Rooms, each with its floor, and the things in them."""

    floors: dict[str, str]
    things: list[Thing]

    def fixtures(self) -> dict[str, Any]:
        """Return the home as fixtures, with a voice satellite in every room."""
        devices = {
            thing.device: (thing.name, thing.room)
            for thing in self.things
            if thing.main
        } | {satellite_in(room): ("Voice Satellite", room) for room in self.floors}
        return {
            "areas": [
                {"id": room, "name": room, "floor": floor}
                for room, floor in self.floors.items()
            ],
            "devices": [
                {"id": device, "name": name, "area": room}
                for device, (name, room) in devices.items()
            ],
            "entities": [
                {
                    "id": thing.entity_id,
                    "name": thing.name,
                    "aliases": [thing.alias] if thing.alias else [],
                    "area": thing.room,
                    "device": thing.device,
                    "state": thing.sort.state,
                    "attributes": dict(thing.sort.attributes),
                }
                for thing in self.things
            ],
        }


def satellite_in(room: str) -> str:
    """Return the fixture id of the device that listens in a room."""
    return f"satellite_{slugify(room)}"


def generate_home(size: int, random: Random) -> Home:
    """Return a home of exactly `size` entities."""
    rooms = list(islice(_room_names(), max(size // _ENTITIES_PER_ROOM, _FEWEST_ROOMS)))
    floors = {
        room: _FLOORS[index // _ROOMS_PER_FLOOR % len(_FLOORS)]
        for index, room in enumerate(rooms)
    }
    return Home(floors, list(islice(_things(rooms, random), size)))


def _room_names() -> Iterator[str]:
    for wing in _WINGS:
        yield from (f"{wing} {room}".strip() for room in _ROOMS)
    yield from (f"Suite {number}" for number in count(101))


def _things(rooms: list[str], random: Random) -> Iterator[Thing]:
    taken: Counter[tuple[str | None, str]] = Counter()
    for number in count():
        (product,) = random.choices(PRODUCTS, [each.weight for each in PRODUCTS])
        room = None if random.random() < _WITHOUT_AREA else random.choice(rooms)
        name = _name(product, room, random)
        # People number namesakes within a room, but not across rooms.
        taken[room, name] += 1
        if taken[room, name] > 1:
            name += f" {taken[room, name]}"
        alias = _alias(product, random) if random.random() < _WITH_ALIAS else None
        stem = name.replace("Temperature", "").split()
        for sort in (product.sort, *product.sensors):
            main = sort is product.sort
            own_name = name if main else " ".join([*stem, sort.nouns[0].title()])
            yield Thing(
                entity_id=f"{sort.domain}.{slugify(own_name)}_{number}",
                sort=sort,
                name=own_name,
                alias=alias if main else None,
                room=room,
                device=f"device_{number}",
                main=main,
            )


def _name(product: Product, room: str | None, random: Random) -> str:
    (style,) = random.choices(list(_NAMING), list(_NAMING.values()))
    if room is None or style == "by its vendor":
        suffix = random.choice(["", random.randint(1, 40), random.randbytes(2).hex()])
        return f"{random.choice(product.vendor_names)} {str(suffix).upper()}".strip()
    name = random.choice(product.names)
    return name if style == "plainly" else f"{room} {name}"


def _alias(product: Product, random: Random) -> str:
    words = [random.choice(each) for each in (_OWNERS, _LOOKS, product.nicknames)]
    return " ".join(words).strip().removeprefix("the ")
