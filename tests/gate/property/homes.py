"""Random homes and policies, as plain data that the oracle can read."""

from dataclasses import dataclass, field

from hypothesis import strategies as st

from .outside import KEYS

AREAS = ("hall", "den", "yard")
LABELS = ("red", "blue")
SATELLITES = ("assist_satellite.hall", "assist_satellite.den")
EVERYDAY = ("light", "switch", "cover", "climate", "scene", "group", "todo")
OFF_BY_DEFAULT = ("lock", "alarm_control_panel", "valve", "siren", "button")
STATES = {
    "light": ("on", "off"),
    "switch": ("on", "off"),
    "siren": ("on", "off"),
    "group": ("on", "off"),
    "lock": ("unlocked", "locked"),
    "cover": ("open", "closed"),
    "valve": ("open", "closed"),
    "alarm_control_panel": ("armed_away", "armed_home", "disarmed"),
    "climate": ("heat",),
}
_CAST = {
    "lock": ("Front Door", "Cellar Door"),
    "cover": ("Big Hatch", "Velux", "Roller"),
    "switch": ("Relay", "Kettle", "Pump"),
    "light": ("Chandelier", "Lantern"),
    "valve": ("Sprinkler", "Mains"),
    "alarm_control_panel": ("House Alarm",),
    "climate": ("Thermostat",),
    "siren": ("Klaxon",),
    "button": ("Buzzer",),
    "todo": ("Chores",),
}
TEMPLATE_ACTIONS = {
    "switch": ("turn_on", "turn_off"),
    "light": ("turn_on", "turn_off"),
    "lock": ("unlock", "lock"),
    "cover": ("open_cover", "close_cover"),
    "valve": ("open_valve", "close_valve"),
}
_COVER_CLASSES = ("garage", "blind", None, "gate", "curtain", "window", "shutter")


@dataclass
class Thing:
    domain: str
    name: str
    made_by: str = "house"
    state: str | None = None
    attributes: dict = field(default_factory=dict)
    device: str | None = None
    members: dict = field(default_factory=dict)
    """What it passes commands to, with a scene's state or a template's services."""
    inverted: bool = False
    area: str | None = None
    labels: frozenset = frozenset()
    exposed: bool = True

    @property
    def id(self):
        return f"{self.domain}.{self.name.lower().replace(' ', '_')}"

    @property
    def registered(self):
        return self.made_by != "old_group"


@dataclass
class Home:
    things: dict
    area_labels: dict

    def behind(self, entity_id):
        """Return all that an entity passes commands to, at any depth."""
        found = set(self.things[entity_id].members)
        while more := {m for f in found for m in self.things[f].members} - found:
            found |= more
        return found - {entity_id}


def rarely(odds):
    return st.sampled_from([False] * odds + [True])


def some(items, most, least=0):
    return st.lists(st.sampled_from(items), min_size=least, max_size=most, unique=True)


def seldom_some(items, most):
    return rarely(5).flatmap(lambda any_: some(items, most, 1) if any_ else st.just([]))


labels = st.sampled_from([[], [], ["red"], ["blue"], LABELS]).map(frozenset)
areas = st.sampled_from(AREAS)


def _device(draw, domain, name):
    thing = Thing(domain, name)
    if domain in STATES:
        thing.state = draw(st.sampled_from(STATES[domain]))
    if domain == "cover" and (kind := draw(st.sampled_from(_COVER_CLASSES))):
        thing.attributes["device_class"] = kind
    if domain in {"cover", "valve"} and draw(st.booleans()):
        thing.attributes["current_position"] = 40 if thing.state == "open" else 0
    if domain in {"cover", "switch", "button", "lock", "valve"}:
        thing.device = draw(st.sampled_from([None, None, None, "opener", "hub"]))
    if domain == "climate":
        thing.attributes = {"temperature": 20, "min_temp": 5, "max_temp": 35}
    return thing


def _wrapper(draw, name, switch):
    domain = draw(st.sampled_from(["lock", "cover", "light", "valve", "siren"]))
    return Thing(
        domain,
        name,
        "switch_as_x",
        device=switch.device,
        members={switch.id: None},
        inverted=draw(st.booleans()) and domain in {"lock", "cover", "valve"},
    )


def _template(draw, name, things):
    """Return a template entity: a door on a relay, or anything on anything."""
    domain = draw(st.sampled_from(["switch", "switch", "light", "lock", "cover"]))
    is_door = domain in {"lock", "cover"}
    kinds = {"switch"} if is_door else TEMPLATE_ACTIONS
    target = draw(st.sampled_from([t for t in things if t.domain in kinds]))
    services = TEMPLATE_ACTIONS[target.domain]
    if not is_door and draw(st.booleans()):
        services = services[::-1]
    return Thing(domain, name, "template", members={target.id: services})


def _group(draw, name, things):
    domain = draw(st.sampled_from(["cover", "lock", "switch", "light", "valve"]))
    # Newest first, so that groups nest often.
    fitting = [thing.id for thing in reversed(things) if thing.domain == domain]
    members = dict.fromkeys(draw(some(fitting, 3, 1)))
    return Thing(domain, name, "group", members=members)


def _scene(draw, name, things):
    fitting = {thing.id: thing for thing in things if thing.domain in STATES}
    members = {}
    for member in draw(some(list(fitting), 3, 1)):
        domain = fitting[member].domain
        members[member] = {"state": draw(st.sampled_from(STATES[domain]))}
        if domain == "climate":
            members[member]["temperature"] = draw(st.sampled_from([33, 21, 6]))
    return Thing("scene", name, "scene", members=members)


@st.composite
def homes(draw):
    things = [
        _device(draw, domain, name) for domain, names in _CAST.items() for name in names
    ]
    switches = [thing for thing in things if thing.domain == "switch"]
    for name, switch in zip(("Wicket", "Glow"), switches, strict=False):
        if draw(st.booleans()):
            things.append(_wrapper(draw, name, switch))
    for name in ("Welcome", "Postern")[: draw(st.integers(0, 2))]:
        things.append(_template(draw, name, things))
    for name in ("Alpha", "Bravo", "Delta")[: draw(st.integers(1, 3))]:
        things.append(_group(draw, name, things))
    # Old-style groups mix kinds, and may hold each other.
    mixed = [thing.id for thing in things] + ["group.tango", "group.zulu"]
    for name in ("Tango", "Zulu"):
        others = [other for other in mixed if other != f"group.{name.lower()}"]
        members = dict.fromkeys(draw(some(others[::-1], 3, 1)))
        things.append(Thing("group", name, "old_group", members=members))
    # Home Assistant itself never returns from a scene that holds a cyclic group.
    tango, zulu = things[-2:]
    cyclic = zulu.id in tango.members and tango.id in zulu.members
    held = things[:-2] if cyclic else things
    things += [_scene(draw, name, held) for name in ("Evening", "Party")]
    for thing in things:
        thing.exposed = not draw(rarely(11))
        if thing.registered:
            thing.area, thing.labels = draw(areas), draw(labels)
    return Home(
        {thing.id: thing for thing in things}, {area: draw(labels) for area in AREAS}
    )


def settings_for(home):
    """Return a strategy for each of an agent's settings."""
    ids = list(home.things)
    every = [*OFF_BY_DEFAULT, *EVERYDAY]
    return {
        "allowed_domains": st.sampled_from([every] * 4 + [None, EVERYDAY]).flatmap(
            lambda domains: st.just(list(domains)) if domains else some(every, 8)
        ),
        "allowed_areas": some(AREAS, 2),
        "allowed_labels": seldom_some(LABELS, 1),
        "allowed_entities": some(ids, 4),
        "excluded_areas": seldom_some(AREAS, 1),
        "excluded_labels": seldom_some(LABELS, 1),
        "excluded_entities": some(ids, 2),
        "trusted_entities": some(ids[::-1], 2),
        "always_ask_entities": some(ids, 2),
        "sensitive_satellites": seldom_some(SATELLITES, 1),
        "confirmation": rarely(7).map(lambda a: "always" if a else "when_it_matters"),
        "comfort_min": st.sampled_from([12, 19]),
        "comfort_max": st.sampled_from([28, 20]),
        "wide_limit": st.sampled_from([8, 2]),
        "strong_consent": st.sampled_from(["pin", "phone", "none"]),
        "profile": st.sampled_from(["roomy", "tight"]),
        "dialect": st.sampled_from(["native", "constrained"]),
        "fast_path": st.booleans(),
        "listed_tools": st.sampled_from([KEYS[:2], KEYS[1:], []]),
        "trusted_tools": some(KEYS, 2),
    }
