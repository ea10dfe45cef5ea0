"""Ranking the entities that some words may mean."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from ..home.entity import ExposedEntity
from ..home.resolve import prefer
from ..home.view import HomeView
from ..request.requests import Target
from ..speech.lexicon import Token
from ..speech.text import is_sign

type Entities = list[ExposedEntity]

MOST_CANDIDATES = 8
_EXACTLY = 2
# "Everything off" leaves the freezer's plug alone.
_EVERYTHING = frozenset({"light", "fan", "media_player"})
# The domains and device classes that a kind's word covers, where that is not its key.
_SORTS = {
    "door": ("lock", "door", "garage", "garage_door"),
    "security": (
        "lock",
        "door",
        "garage",
        "garage_door",
        "window",
        "alarm_control_panel",
    ),
    "blind": ("blind", "shade", "curtain", "shutter", "plain_cover"),
    "temperature": ("temperature", "climate"),
    "humidity": ("humidity", "humidifier"),
    "motion": ("motion", "occupancy"),
    "sensor": ("sensor", "binary_sensor"),
}

_OWN_SORTS = frozenset({"outlet", "speaker"})


class Fit(Enum):
    """How well the words point at a candidate."""

    NAMED = auto()
    HINTED = auto()
    LOOSE = auto()


@dataclass(frozen=True)
class Candidate:
    """One entity, or several that the words name together."""

    entities: tuple[ExposedEntity, ...]
    fit: Fit
    covered: frozenset[Token] = frozenset()
    """The tokens that are exactly its words."""
    one_of: bool = False
    by_area: bool = False

    @property
    def target(self) -> Target:
        """Return it as a request holds it."""
        ids = tuple(entity.entity_id for entity in self.entities)
        return Target(ids, self.one_of and len(ids) > 1, self.by_area)


@dataclass
class _Hit:
    """The entities that one token leads to."""

    names: set[ExposedEntity] = field(default_factory=set)
    places: set[ExposedEntity] = field(default_factory=set)
    kinds: set[ExposedEntity] = field(default_factory=set)
    is_place: bool = False
    exact: bool = True
    guess: bool = False

    def __contains__(self, entity: ExposedEntity) -> bool:
        return entity in self.names or entity in self.places or entity in self.kinds


class Finder:
    """Finds the candidates for the tokens of one part."""

    def __init__(
        self,
        view: HomeView,
        tokens: Sequence[Token],
        recent: Sequence[ExposedEntity] = (),
        *,
        asking: bool = False,
    ) -> None:
        self._view, self._tokens, self._recent = view, tokens, list(recent)
        self._asking = asking
        self._area = view.area
        self.hits = {t: hit for t in tokens if (hit := self._hit(t))}
        self._has = {tag for token in tokens for tag in token.tags}
        # "Does the sensor see anything?" is not about any sensor.
        last = max((token.start for token in self.hits), default=0)
        if "article" in self._has and all(
            t.start > last for t in tokens if t.has("any")
        ):
            self._has.discard("any")

    def _of_sorts(self, keys: Iterable[str]) -> set[ExposedEntity]:
        by_sort = self._view.catalogue.by_sort
        sorts = (sort for key in keys for sort in _SORTS.get(key, (key,)))
        return set().union(*(by_sort.get(sort, ()) for sort in sorts))

    def _hit(self, token: Token) -> _Hit | None:
        catalogue = self._view.catalogue
        is_figure = token.number is not None and not token.has("name")
        # "Main" in "the main light" may be a word of its name, or only an adjective.
        may_name = token.has("general") and token.stem in catalogue.words
        if ((is_figure or not token.is_content) and not may_name) or (
            is_sign(token.text) and not (token.tags or self._is_paired(token))
        ):
            return None
        hit = _Hit(
            kinds=self._of_sorts(token.of("kind")), exact=not token.has("guessed")
        )
        words = [token.stem] if token.stem in catalogue.words else []
        if not words and not token.of("hint"):
            words = catalogue.inflected(token.stem)
            if not (words or token.tags):
                words, hit.guess = catalogue.alike(token.stem), True
            hit.exact &= not words or bool(token.of("kind"))
        for word in words:
            hit.names |= catalogue.by_word.get(word, set())
            hit.places |= catalogue.by_place_word.get(word, set())
            hit.is_place |= word in catalogue.by_place_word
        return hit if words or token.of("kind") else None

    def _is_paired(self, token: Token) -> bool:
        """Tell whether a name has a sign and its neighbour. One alone is chance."""
        return any(
            token in pair
            and all(each.is_content for each in pair)
            and pair[0].stem + pair[1].stem in self._view.catalogue.joined
            for pair in pairwise(self._tokens)
        )

    def find(
        self, able: Callable[[ExposedEntity], object], implied: Iterable[str] = ()
    ) -> list[Candidate]:
        """Return the candidates, best first. The verb names the `implied` kinds."""
        things = [
            t for t, hit in self.hits.items() if not (hit.is_place or t.has("general"))
        ]
        hints = sorted({key for token in self._tokens for key in token.of("hint")})
        if "future" in self._has and "temperature" in hints:
            hints = ["weather"]
        # "The temperature outside"
        is_outside = "weather" in hints and things and all(t.of("kind") for t in things)
        if (
            is_outside
            and self._asking
            and (found := self._by_kind([], bool, [], ["weather"]))
        ):
            return found
        if things and (found := self._by_words(things, able, hints)):
            entity, covered = found[0].entities[0], found[0].covered
            sure = self._is_whole(entity) or any(t.of("kind") for t in covered)
            if sure or self._asking or not hints or entity in self._of_sorts(hints):
                return found
            # Mud on the floor is nothing to do with the floor lamp.
            things = []
        unknown = any(map(self._is_unknown, pairwise(self._tokens)))
        places = [
            t for t, hit in self.hits.items() if hit.is_place and not t.has("general")
        ]
        recent = [entity for entity in self._recent if able(entity)]
        if recent and not (places or hints or unknown or things or self._has & {"all"}):
            if "other" not in self._has:
                return [Candidate(tuple(recent), Fit.NAMED)]
            return self._others(recent, able)
        if things or (unknown and not (hints or implied or places)):
            return []
        if self._has & {"it", "again"} and recent and not (hints or implied):
            implied = [recent[0].domain]
        return self._by_kind(places, able, list(implied), hints)

    def _is_unknown(self, pair: tuple[Token, Token]) -> bool:
        """Spot "the sauna", in a home that has none."""
        before, token = pair
        known = token.tags - {"hint:weather"} or token.number is not None
        return before.has("article", "in") and not (known or token in self.hits)

    def _best(self, entities: Iterable[ExposedEntity] | None = None) -> list[Entities]:
        """Return entities in tiers, by how many tokens lead to them."""
        scores: Counter[ExposedEntity] = Counter()
        for hit in self.hits.values():
            found = hit.names | hit.places | hit.kinds
            scores.update(found if entities is None else found.intersection(entities))
        tiers: dict[int, Entities] = {}
        for entity, score in scores.items():
            tiers.setdefault(score, []).append(entity)
        return [tiers[score] for score in sorted(tiers, reverse=True)]

    def _by_words(
        self,
        things: list[Token],
        able: Callable[[ExposedEntity], object],
        hints: list[str],
    ) -> list[Candidate]:
        hits = self.hits
        pool = set().union(*(hits[t].names | hits[t].kinds for t in things))
        tiers = [
            tier for each in self._best(pool)[:3] if (tier := self._view.readable(each))
        ]
        if not tiers:
            return []
        top, fit = list(filter(able, tiers[0])), Fit.NAMED
        if not top:
            # "The bedroom temperature" is a sensor, but only a thermostat can be set.
            kinds = set().union(*(hits[t].kinds for t in things))
            lower = [e for tier in tiers[1:] for e in tier if e in kinds and able(e)]
            whole = self._is_whole(tiers[0][0]) and tiers[0][0].domain != "sensor"
            top, fit = (lower, Fit.LOOSE) if lower and not whole else (tiers[0], fit)
        hinted = self._of_sorts(hints)
        top = prefer(top, hinted.__contains__)
        groups: dict[tuple[object, ...], Entities] = {}
        for entity in top:
            covers = (entity in hit for hit in hits.values())
            groups.setdefault((self._asking or entity.domain, *covers), []).append(
                entity
            )
        found = [c for each in groups.values() for c in self._settle(each, fit)]
        found = prefer(found, lambda c: c.fit is Fit.NAMED)
        found = prefer(
            found, lambda c: any(map(self._is_whole, c.entities)) and not self._is_set
        )
        kinds = set().union(*(hit.kinds for hit in hits.values()))
        found = prefer(found, lambda c: c.entities[0] in kinds)
        return prefer(found, lambda c: any(e.area is self._area for e in c.entities))[
            :MOST_CANDIDATES
        ]

    @property
    def _is_set(self) -> bool:
        return bool(self._has & {"all", "plural"})

    def _is_whole(self, entity: ExposedEntity) -> bool:
        """Tell whether one of its names was said in full, and is more than its kind."""
        said = {token.stem: token for token in self._tokens}
        return any(
            said.keys() >= set(name)
            and (
                name[1:]
                or said[name[0]].has("specific")
                or not said[name[0]].of("kind")
            )
            for name in entity.names
        )

    def _settle(self, entities: Entities, fit: Fit) -> list[Candidate]:
        """Make a candidate of entities that the same tokens lead to."""
        hits, has = self.hits, self._has
        covered = [token for token, hit in hits.items() if entities[0] in hit]
        missed = [t for t in hits if t not in covered and not t.has("general")]
        generic = all(token.of("kind") or token.has("general") for token in covered)
        placed = any(
            hits[token].is_place and not token.has("general") for token in covered
        )
        if generic and any(hits[t].is_place and not hits[t].guess for t in missed):
            # Elsewhere is no answer to "the garage lights", unless there is only one.
            if entities[1:] and not self._asking:
                return []
            fit = Fit.LOOSE
        elif (
            generic
            and any(map(self._is_unknown, pairwise(self._tokens)))
            and self._is_qualified(covered)
            and entities[0].domain != "calendar"
        ):
            return []
        elif all(hits[token].guess for token in covered):
            fit = Fit.LOOSE
        kinds = [token for token in covered if token.of("kind")]
        entities = prefer(entities, lambda e: all(e in hits[t].kinds for t in kinds))
        entities = self._own(entities, kinds) if generic and not placed else entities
        for token in kinds:
            if token.has("specific") or not (has & {"all"} or token.has("kind:light")):
                entities = prefer(entities, hits[token].names.__contains__)
        if has & {"it", "other"}:
            is_other = "other" in has
            entities = prefer(entities, lambda e: (e in self._recent) != is_other)
        everywhere = "all" in has or (
            self._asking
            and has & {"plural", "any", "ask:which", "ask:highest", "ask:lowest"}
        )
        if "here" in has or not (
            everywhere or placed or (self._recent and not generic)
        ):
            entities = prefer(entities, lambda e: self._area and e.area is self._area)
        lights = generic or placed
        is_set = self._is_set or (
            lights and any(t.has("kind:light") and not t.has("specific") for t in kinds)
        )
        if not self._is_set or not (placed or generic):
            entities = prefer(entities, self._is_whole)
        one_of = not (
            self._asking or (is_set and (everywhere or placed or not generic))
        )
        exact = frozenset(token for token in covered if hits[token].exact)
        return [Candidate(tuple(entities), fit, exact, one_of, is_set)]

    def _own(self, entities: Entities, kinds: list[Token]) -> Entities:
        """Take "the fan" as this room's, whatever its name. A light may be no lamp."""
        is_general = self._asking and "plural" in self._has
        if is_general or self._has & {"all", "any", "ask:which", "it", "other"}:
            return entities
        is_a_sort = any(token.has("specific") for token in kinds)
        return prefer(
            entities,
            lambda e: (
                self._area
                and e.area is self._area
                and (not is_a_sort or _OWN_SORTS & {*e.sorts})
            ),
        )

    def _is_qualified(self, covered: list[Token]) -> bool:
        """Tell whether an unknown word says which one: "the sauna light"."""
        tokens = self._tokens
        for at, pair in enumerate(pairwise(tokens), 1):
            is_place = any(token.has("in") for token in tokens[max(at - 2, 0) : at])
            follows = covered[-1].end <= pair[0].start and not self._asking
            precedes = tokens[at + 1 :] and tokens[at + 1] in covered
            if self._is_unknown(pair) and (precedes or (is_place and follows)):
                return True
        return False

    def _others(
        self, recent: Entities, able: Callable[[ExposedEntity], object]
    ) -> list[Candidate]:
        """Return what shares most of its name with what was just talked about."""
        words = {word for name in recent[0].names for word in name}
        pool = self._of_sorts([recent[0].domain]) - set(recent)
        shared = {
            entity: max(len(words.intersection(name)) for name in entity.names)
            + 1.5 * (entity.area is recent[0].area)
            for entity in self._view.readable(pool)
            if entity.names and able(entity)
        }
        best = max(shared.values(), default=0)
        entities = tuple(entity for entity in shared if shared[entity] == best)
        return [Candidate(entities, Fit.NAMED, one_of=True)] if entities else []

    def _by_kind(
        self,
        places: list[Token],
        able: Callable[[ExposedEntity], object],
        implied: list[str],
        hints: list[str],
    ) -> list[Candidate]:
        """Return what the verb or a hint brings to mind, in a place that was named."""
        kinds = implied or [hint for hint in hints if hint not in {"more", "less"}]
        if not (kinds or places or self._has & {"here", "all"}):
            return []
        pool = (
            self._of_sorts(kinds)
            if kinds
            else set(self._view.catalogue.entities.values())
        )
        if places:
            in_place = set().union(
                *(self.hits[t].places | self.hits[t].names for t in places)
            )
            there = next(iter(self._best(pool & in_place)), [])
            outdoors = "weather" in hints
            pool = set(there) or (
                pool if kinds and (len(pool) == 1 or outdoors) else set()
            )
        else:
            there = []
        entities = list(filter(able, self._view.readable(pool)))
        if places or implied:
            entities = prefer(entities, lambda entity: able(entity) == _EXACTLY)
        if "weather" in hints and "temperature" in hints and not there:
            entities = prefer(entities, lambda entity: entity.domain == "weather")
        if not places and not self._has & {"all", "ask:which"}:
            here = [e for e in entities if self._area and e.area is self._area]
            entities = here or (entities if kinds else [])
        covered = frozenset(t for t in places if self.hits[t].exact and there)
        if self._asking:
            entities = prefer(
                entities, lambda entity: entity.domain == "sensor" or not hints
            )
            return (
                [
                    Candidate(
                        tuple(entities), Fit.NAMED if implied else Fit.HINTED, covered
                    )
                ]
                if entities
                else []
            )
        by_domain: dict[str, Entities] = {}
        for entity in entities:
            is_one_set = (
                "all" in self._has and not kinds and entity.domain in _EVERYTHING
            )
            by_domain.setdefault("light" if is_one_set else entity.domain, []).append(
                entity
            )
        # "Open the garage" can only be the Garage Door.
        is_named = implied or (
            any(tag.startswith("verb:") for tag in self._has)
            and len(entities) == 1
            and any(entities[0] in self.hits[token].names for token in places)
        )
        fit = (
            Fit.LOOSE if places and not there else Fit.NAMED if is_named else Fit.HINTED
        )
        bounded = "all" in self._has
        return [
            Candidate(
                tuple(each),
                fit,
                covered,
                one_of=not (bounded or (places and domain == "light")),
                by_area=domain in {"light", "cover"},
            )
            for domain, each in by_domain.items()
        ][:MOST_CANDIDATES]
