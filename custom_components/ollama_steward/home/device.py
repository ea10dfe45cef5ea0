"""An exposed entity, as people would refer to it."""

from dataclasses import dataclass

type Stems = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Place:
    """An area or a floor."""

    id: str
    name: str
    names: frozenset[Stems]
    words: frozenset[str]


@dataclass(eq=False, slots=True)
class Device:
    """The facts about an entity that do not change with its state."""

    entity_id: str
    domain: str
    name: str
    """What the model is shown and the user hears; no other device has it."""
    names: frozenset[Stems]
    words: frozenset[str]
    sorts: frozenset[str]
    """Its domain and device class."""
    area: Place | None
    floor: Place | None
    registry_id: str | None = None

    @property
    def ref(self) -> str:
        """Return what finds it again after a rename."""
        return self.registry_id or self.entity_id
