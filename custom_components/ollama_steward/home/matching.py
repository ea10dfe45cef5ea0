"""Which devices the words of one clause fit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from ..language.clause import Clause, Mood
from .choosing import Fit, Match, choose, likeliest_first, named, prefer, settle
from .device import Device
from .kinds import KINDS
from .mention import Mention
from .said import is_value_word
from .view import HomeView

_MANY = 300
_OPENINGS = frozenset({"door", "garage_door", "window", "opening"})
_SENSED_BY = {"open": _OPENINGS, "close": _OPENINGS}


def match_clause(
    view: HomeView,
    clause: Clause,
    recent: Sequence[Device] = (),
    borrowed: Sequence[str] = (),
) -> Match:
    """Return the best fit. `recent` are the devices last talked about."""
    mention = Mention(view, clause, recent, borrowed)
    devices = _best_by_words(mention)
    if not devices:
        return _without_a_name(mention)
    devices = prefer(
        devices, lambda device: mention.kind_words <= mention.explained(device)
    )
    if clause.mood is Mood.EXCEPTION and not mention.objections(devices[0]):
        # Sparing a whole room is harmless; sparing too little is not.
        single = mention.kind_words and not mention.plural
        return named(
            settle(mention, devices) if single else devices,
            mention.explained(devices[0]),
        )
    devices = _able(
        mention, prefer(devices, lambda device: device.domain in mention.akin)
    )
    objected = {
        words: bool(mention.objections(d))
        for words, d in {mention.explained(d): d for d in devices}.items()
    }
    devices = prefer(
        devices,
        lambda device: (
            not objected[mention.explained(device)] or mention.has_whole_name(device)
        ),
    )
    best = next(filter(mention.has_whole_name, devices), devices[0])
    explained = mention.explained(best)
    place_only = explained <= view.catalogue.place_words and not mention.has_whole_name(
        best
    )
    if mention.objections(best):
        specific = explained - mention.kind_words
        whole = explained & mention.kind_words or mention.has_whole_name(best)
        # "Coffee machine" may be the Coffee Maker; "kitchen toaster" is not.
        begins_name = not place_only and any(name[0] in specific for name in best.names)
        if specific and (whole or begins_name):
            guesses = (
                likeliest_first(mention, devices)
                if mention.asking
                else settle(mention, devices)
            )
            return Match(tuple(guesses), Fit.LOOSE, explained)
        if not clause.checks_a_state and (hinted := _hinted(mention, explained)):
            return Match(tuple(hinted), Fit.LOOSE, explained)
        return Match(tuple(likeliest_first(mention, devices)), Fit.UNKNOWN)
    if place_only and not explained & mention.kind_words:
        return _by_place(mention, devices, explained)
    return choose(mention, devices, explained, plural=mention.plural)


def _best_by_words(mention: Mention) -> list[Device]:
    """Return the visible devices that account for the most words."""
    view = mention.view
    catalogue, language = view.catalogue, view.language
    # A number or a colour alone is a value: "make it red", not the Red Lamp.
    weak = {
        stem
        for stem in mention.nouns - mention.kind_words
        if is_value_word(stem, language)
        or (language.hints(stem) and stem not in catalogue.place_words)
    }
    scores: Counter[Device] = Counter()
    strong: set[Device] = set()
    known: set[str] = set()
    for stem in mention.nouns:
        found = set(catalogue.by_word.get(stem, ()))
        for sort in language.sorts(stem):
            found.update(catalogue.by_sort.get(sort, ()))
        scores.update(found)
        known |= {stem} if found else set()
        strong |= set() if stem in weak else found
    for score, tier in groupby(scores.most_common(), key=lambda item: item[1]):
        fitting: Iterator[Device] = (
            d for d, _ in tier if score > 1 or d in strong or mention.has_whole_name(d)
        )
        if (
            len(scores) > _MANY
            and len(known) == 1
            and known <= mention.kind_words
            and mention.objections(next(iter(scores)))
        ):
            # "The motin sensor" is none of thousands of sensors; a few show that.
            fitting = islice(fitting, _MANY)
        if devices := view.visible(fitting):
            return sorted(devices, key=lambda device: device.entity_id)
    return []


def _able(mention: Mention, devices: list[Device]) -> list[Device]:
    """Prefer the devices that the verb or the value makes sense for."""
    clause = mention.clause
    if mention.asking or clause.mood is Mood.REMARK:
        if not mention.kind_words:
            devices = prefer(devices, lambda device: device.sorts & mention.hints)
        sensed = _SENSED_BY.get(clause.cue or "", frozenset())
        return (
            prefer(devices, lambda d: sensed & d.sorts or mention.takes_cue(d))
            if clause.cue
            else devices
        )
    devices = prefer(devices, lambda device: device.domain in KINDS)
    devices = prefer(devices, lambda device: device.domain in mention.implied)
    if any(amount.marked for amount in clause.amounts):
        devices = prefer(devices, mention.takes_number)
    elif clause.cue:
        devices = prefer(devices, mention.takes_cue)
        devices = prefer(devices, lambda device: mention.takes_cue(device, best=True))
    players = all(device.domain == "media_player" for device in devices)
    if (
        players
        and clause.cue != "on"
        and mention.explained(devices[0]) <= mention.kind_words
    ):
        # "The music" is wherever it is playing.
        nearest = [d for d in devices if d in mention.recent or mention.is_here(d)]
        devices = nearest if nearest and not clause.has("all") else devices
        wanted = "paused" if clause.cue == "play" else "playing"
        return prefer(
            devices, lambda device: mention.view.state(device).state == wanted
        )
    return devices


def _by_place(
    mention: Mention, devices: list[Device], explained: frozenset[str]
) -> Match:
    """Match a clause that names a place and no device."""
    clause = mention.clause
    if implied := [d for d in devices if d.domain in mention.implied | mention.akin]:
        lights = all(device.domain == "light" for device in implied)
        return choose(mention, implied, explained, plural=lights)
    devices = prefer(devices, lambda device: device.sorts & mention.hints)
    only = devices[0]
    able = mention.takes_cue(only) or (clause.amounts and mention.takes_number(only))
    # An area's only plug may be a freezer; its only lamp or door is no surprise.
    if (
        len(devices) == 1
        and able
        and (explained & only.words or only.domain != "switch")
    ):
        return named(devices, explained)
    return Match(
        tuple(_main_first(devices)), Fit.LOOSE, explained, as_set=clause.has("all")
    )


def _without_a_name(mention: Mention) -> Match:
    """Match a clause whose words lead to no device."""
    clause, language = mention.clause, mention.view.language
    strange = [
        i
        for i, stem in mention.stems.items()
        if not (is_value_word(stem, language) or language.hints(stem))
    ]
    # "The toaster" is a thing; "knock" in "knock it off" is not.
    names_a_thing = any(
        mention.stems[i] in mention.kind_words
        or (
            i > 0
            and (clause.tokens[i - 1].has("determiner") or clause.tokens[i - 1].cue)
        )
        for i in strange
    )
    seeks = mention.kind_words or ((clause.cue or clause.amounts) and not mention.hints)
    # "Is the car charged?" is about the car's battery, and no other.
    if names_a_thing and (seeks or mention.hints == {"battery"}):
        return Match((), Fit.UNKNOWN)

    recent = [
        device
        for device in mention.recent
        if not mention.implied
        or device.domain in mention.implied
        or mention.takes_cue(device)
    ]
    if recent and clause.has("other"):
        return choose(
            mention,
            mention.of_sorts([recent[0].domain]),
            frozenset(),
            plural=mention.plural,
        )
    refers_back = clause.has("pronoun") or not (strange or clause.has("all"))
    if (
        recent
        and refers_back
        and (not mention.hints or all(d.sorts & mention.hints for d in recent))
    ):
        return named(recent)
    if implied := mention.of_sorts(mention.implied):
        plural = mention.plural or mention.implied == {"light"}
        return choose(mention, _able(mention, implied), frozenset(), plural=plural)
    guesses = mention.of_sorts(mention.hints) or _by_verb(mention)
    if not clause.has("all") or clause.has("here"):
        guesses = prefer(guesses, mention.is_here)
    return Match(
        tuple(guesses or _in_the_room(mention)), Fit.LOOSE, as_set=clause.has("all")
    )


def _hinted(mention: Mention, explained: frozenset[str]) -> list[Device]:
    """Return what "the sun is in my eyes" brings to mind, in the place named."""
    places = explained & mention.view.catalogue.place_words
    hinted = [
        d for d in mention.of_sorts(mention.hints) if places <= mention.explained(d)
    ]
    return prefer(hinted, mention.is_here)


def _by_verb(mention: Mention) -> list[Device]:
    """Return what could do as the clause says: "make it 22", "is anything on?"."""
    clause = mention.clause
    if clause.mood is Mood.REMARK:
        return []
    if any(amount.marked or clause.has_verb for amount in clause.amounts):
        return [
            device for device in mention.of_sorts(KINDS) if mention.takes_number(device)
        ]
    if clause.cue and (clause.has("all") or mention.asking):
        return [
            device
            for device in mention.of_sorts(KINDS)
            if mention.takes_cue(device, best=True)
        ]
    return []


def _in_the_room(mention: Mention) -> list[Device]:
    """Return the speaker's surroundings, unless the talk is plainly of other things."""
    clause, area = mention.clause, mention.area
    about_here = clause.has("here") or (
        clause.has("subject", "copula") and not clause.has("not_now", "general")
    )
    if area is None or not about_here:
        return []
    nearby = mention.view.catalogue.by_word.get(min(area.words, default=""), ())
    return _main_first(mention.view.visible(filter(mention.is_here, nearby)))


def _main_first(devices: list[Device]) -> list[Device]:
    """Put one device of each sort ahead of any second, and controls before sensors."""
    seen: Counter[frozenset[str]] = Counter()
    ranks = {}
    for device in devices:
        ranks[device] = seen[device.sorts], device.domain not in KINDS
        seen[device.sorts] += 1
    return sorted(devices, key=ranks.__getitem__)
