"""The tests in a run of tokens: "is open", "under 19", "at work"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from homeassistant.const import UnitOfTemperature

from ..home.entity import ExposedEntity
from ..home.predicate import COMPARISONS, SKIES, holds
from ..home.view import HomeView
from ..request.requests import Check, Test
from ..speech.lexicon import Token
from .parts import Part
from .targets import Candidate, Finder, Fit

_UNITS = {
    "celsius": UnitOfTemperature.CELSIUS,
    "fahrenheit": UnitOfTemperature.FAHRENHEIT,
}
_SENSING = frozenset({"sensor", "binary_sensor", "weather"})
_IMPLIED = {
    **dict.fromkeys(SKIES, "weather"),
    "play": "media_player",
    "lock": "lock",
    "unlock": "lock",
    "open": "security",
}


def unit_in(tokens: Sequence[Token]) -> str | None:
    """Return the unit of temperature that was said."""
    return next(
        (u for tag, u in _UNITS.items() if any(t.has(tag) for t in tokens)), None
    )


def find_tests(view: HomeView, tokens: Sequence[Token]) -> list[Test]:
    """Return the tests that the words may be, the likeliest first."""
    negated = any(token.has("negation", "none") for token in tokens[1:] or tokens)
    plain = [t for t in tokens if not t.has("filler", "article", "name")]
    for pair in pairwise(plain):
        # Some languages put the number first.
        for word, figure in (pair, pair[::-1]):
            kinds = word.tags & COMPARISONS.keys()
            if kinds and (number := figure.number) is not None:
                if unit := unit_in(tokens):
                    number = view.hass.config.units.temperature(number, unit)
                return [Test(min(kinds), number, negated)]  # type: ignore[arg-type]
    # Some languages leave out the "or" of "on, or not?".
    or_not = any({"negation", "no"} <= token.tags for token in plain[1:][-1:])
    if or_not or any(token.has("or", "hint:security") for token in tokens):
        # No one test answers "is it open or unlocked?", so the states are told.
        return []
    keyed = sorted(tokens, key=lambda token: (token.has("in", "vague"), -token.start))
    names = [
        key for token in keyed for key in sorted(token.of("state") | token.of("verb"))
    ]
    return [Test("is", name, negated) for name in dict.fromkeys(names)]


def find_subject(
    view: HomeView, part: Part, recent: Sequence[ExposedEntity]
) -> list[Candidate]:
    """Return what a question or a condition may be about."""
    if (sensors := _sensing_people(view, part)) is not None:
        return sensors
    tests = find_tests(view, part.tokens)
    implied = [_IMPLIED[str(test.value)] for test in tests if test.value in _IMPLIED]
    if part.has("degrees") or (
        tests and tests[0].kind in COMPARISONS and not part.has("percent")
    ):
        kind = "weather" if part.has("future") else "temperature"
        implied = [] if part.of("hint") else [kind]
    if part.has("verb:open", "verb:unlock") and not tests:
        implied = ["security"]
    finder = Finder(view, part.tokens, recent, asking=True)
    if part.has("ask:difference"):
        indoors = [token for token in part.tokens if not token.has("hint:weather")]
        found = finder.find(lambda _: True, ["temperature"])
        if indoors != part.tokens:
            found = [
                *finder.find(lambda _: True, ["weather"]),
                *Finder(view, indoors, asking=True).find(
                    lambda _: True, ["temperature"]
                ),
            ]
        both = tuple(dict.fromkeys(e for each in found for e in each.entities))
        return [replace(found[0], entities=both)] if found else []
    # A door that is asked to be open is its contact, and one to be locked its lock.
    testable = (
        finder.find(lambda e: test_for(view, tests, [e]), implied) if tests else []
    )
    return testable or finder.find(lambda _: True, implied)


def _sensing_people(view: HomeView, part: Part) -> list[Candidate] | None:
    """Take "anyone in the hall" as its motion sensors. People are known by zone."""
    if part.of("kind") != ["person"]:
        return None
    catalogue = view.catalogue
    rooms = {
        t.stem
        for t in part.tokens
        if t.stem in catalogue.by_place_word and t.is_content and not t.has("general")
    }
    if not (rooms or part.has("hint:motion")) or any(
        rooms.intersection(view.language.stems(zone.name))
        for zone in view.hass.states.async_all("zone")
    ):
        return None
    sensor = frozenset({"kind:motion"})
    tokens = [replace(t, tags=sensor) if t.of("kind") else t for t in part.tokens]
    people = {token for token in part.tokens if token.of("kind")}
    return [
        replace(each, covered=each.covered | people)
        for each in Finder(view, tokens, asking=True).find(lambda _: True)
        if each.fit is not Fit.LOOSE
    ]


def test_for(
    view: HomeView, tests: Sequence[Test], entities: Sequence[ExposedEntity]
) -> Test | None:
    """Return the first test that can be told of any of some entities."""
    states = [view.state(entity) for entity in entities[:20]]
    return next(
        (
            t
            for t in tests
            if any(holds(t, s, view.language) is not None for s in states)
        ),
        None,
    )


def unexplained(part: Part, candidate: Candidate | None) -> list[Token]:
    """Return the words of a question that neither a list nor the candidate has."""
    covered = candidate.covered if candidate else frozenset()
    return [
        t
        for t in part.tokens
        if t not in covered
        and (all(map(str.isdigit, t.tags)) or t.has("name"))
        and t.number is None
    ]


def own_word_test(
    view: HomeView, entities: Sequence[ExposedEntity], words: str
) -> Test | None:
    """Return a test for a zone, or for another state that has no list of ours."""
    said = set(view.language.stems(words))
    states = [view.state(entity) for entity in entities[:20]]
    known = [
        str(option)
        for state in states
        for option in state.attributes.get("options") or ()
    ]
    known += [state.state for state in states]
    if entities and entities[0].domain == "person":
        known += [zone.name for zone in view.hass.states.async_all("zone")]
    found = (
        word for word in known if (own := view.language.content(word)) and own <= said
    )
    return Test("called", word) if (word := next(found, None)) else None


def _reaching(view: HomeView, part: Part, entity: ExposedEntity) -> Test | None:
    """Read "gets to 80", which is from above or from below by where it is now."""
    figures = [token.number for token in part.tokens if token.number is not None]
    if len(figures) != 1 or unit_in(part.tokens):
        return None
    rises = Test("at_least", figures[0])
    is_past = holds(rises, view.state(entity), view.language)
    if is_past is not None and part.has("verb:up", "verb:down"):
        is_past = part.has("verb:down")
    return {False: rises, True: Test("at_most", figures[0]), None: None}[is_past]


def read_check(
    view: HomeView, part: Part, recent: Sequence[ExposedEntity], text: str
) -> Check:
    """Return a condition's check. With a word left over, it cannot be judged."""
    meant = part.meant
    words = text[meant[0].start : meant[-1].end] if meant else ""
    tests = find_tests(view, part.tokens)
    if any(test.value == "dark" for test in tests):
        return Check((), Test("is", "dark", tests[0].negated), words=words)
    is_now = not part.times and not any(
        t.has("future", "past") and not t.has("becomes") for t in part.tokens
    )
    if not (is_now and (found := find_subject(view, part, recent))):
        return Check((), None, words=words)
    entities = found[0].entities
    rest = " ".join(token.text for token in unexplained(part, found[0]))
    test = (
        own_word_test(view, entities, rest) if rest else test_for(view, tests, entities)
    )
    if test is None and not rest and part.has("becomes", "to"):
        test = _reaching(view, part, entities[0])
    if test is None and not (rest or part.has("negation")):
        test = own_word_test(view, entities, words)
    # "In" and "on" may only tell where.
    is_left = part.has("kind:person") and part.has("state:away")
    is_bare = is_left or all(each.value in {"home", "on"} for each in tests)
    if test is None and is_bare and not rest and entities[0].domain == "binary_sensor":
        test = Test("is", "on", part.has("negation", "none") != is_left)
    has_a_figure = any(t.number is not None and not t.tags for t in part.tokens)
    # "The grass" hints at a mower, whose state is not the grass's.
    is_meant = found[0].fit is Fit.NAMED or found[0].covered
    is_another = not is_meant and entities[0].domain not in _SENSING
    if test and test.kind == "is" and (has_a_figure or is_another):
        test = None
    ids = tuple(entity.entity_id for entity in entities)
    return Check(ids, test, of_all=part.is_about_all or part.has("none"), words=words)
