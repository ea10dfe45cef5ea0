"""An exposed entity, as people would refer to it."""

from dataclasses import dataclass

type Stems = tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    """An area or a floor."""

    id: str
    name: str
    names: frozenset[Stems]


@dataclass(eq=False, slots=True)
class ExposedEntity:
    """The facts about an entity that do not change with its state."""

    entity_id: str
    domain: str
    name: str
    """What the model is shown and the user hears; no other entity has it."""
    names: frozenset[Stems] = frozenset()
    sorts: frozenset[str] = frozenset()
    """Its domain and device class."""
    area: Place | None = None
    floor: Place | None = None
    registry_id: str | None = None
    rank: int = 0

    @property
    def ref(self) -> str:
        """Return what finds it again after a rename."""
        return self.registry_id or self.entity_id
