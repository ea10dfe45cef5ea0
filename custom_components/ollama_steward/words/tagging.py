"""A sentence's tokens, with the names of this home and its times set apart."""

from dataclasses import replace
from itertools import pairwise

from ..home.view import HomeView
from ..speech.language import Language
from ..speech.lexicon import Token
from .times import Phrase, find_times

_LONGEST_NAME = 12
_NOUN_TAGS = ("kind:", "plural", "specific", "mark", "guessed")


def retagged(token: Token, *tags: str) -> Token:
    """Return a token that has lost every meaning but that of a noun."""
    kept = {tag for tag in token.tags if tag.startswith(_NOUN_TAGS)}
    return replace(token, tags=frozenset({*kept, *tags}))


def tag(
    view: HomeView, text: str, language: Language
) -> tuple[list[Token], list[Phrase]]:
    """Return the tokens, and the times among them."""
    tokens = _mended(view, language.tokens(text), language)
    stems = [token.stem for token in tokens]
    at = 0
    while at < len(tokens):
        length = next(
            (
                length
                for length in range(min(_LONGEST_NAME, len(tokens) - at), 0, -1)
                if tuple(stems[at : at + length]) in view.catalogue.phrases
            ),
            0,
        )
        # The "play" of "Play Corner" is no verb, but a scene "Off" cannot claim "off".
        name = tokens[at : at + length]
        is_a_noun = name and (name[0].is_content or _is_only_an_ordinal(name[0]))
        is_a_noun = is_a_noun and not name[0].of("verb")
        if length > 1 or is_a_noun or (name and _is_an_object(tokens[: at + 1])):
            tokens[at : at + length] = [retagged(token, "name") for token in name]
        elif _is_in_a_name(view, tokens[at : at + 2]):
            tokens[at : at + 2] = [retagged(t, "name") for t in tokens[at : at + 2]]
        at += length or 1
    times = find_times(tokens)
    for phrase in times:
        for at in range(phrase.first, phrase.stop):
            tokens[at] = replace(tokens[at], tags=frozenset({"timed"}))
    for first, second in pairwise(times):
        # The "and" of "Mondays and Fridays" begins nothing new.
        are_days = all(
            p.when.repeat or p.when.weekday is not None for p in (first, second)
        )
        if (
            are_days
            and second.first == first.stop + 1
            and tokens[first.stop].has("and", "mark")
        ):
            tokens[first.stop] = replace(tokens[first.stop], tags=frozenset({"timed"}))
    return tokens, times


def _is_an_object(tokens: list[Token]) -> bool:
    """Tell "switch on the charger" from "put the vacuum on the charger"."""
    *lead, word = tokens
    return (
        bool(lead and word.of("verb"))
        and not (word.is_content or word.has("weak"))
        and lead[-1].has("article")
        and not any(token.is_content or token.has("it", "to") for token in lead)
    )


def _is_only_an_ordinal(token: Token) -> bool:
    return all(tag.startswith("ordinal:") for tag in token.tags)


def _is_in_a_name(view: HomeView, pair: list[Token]) -> bool:
    """Spot two words of a longer name: the "white" of "white noise" is no colour."""
    stems = tuple(token.stem for token in pair)
    lesser = [token for token in pair if not token.is_content]
    return (
        view.catalogue.joined.get("".join(stems)) == stems
        and len(lesser) == 1
        and (lesser[0].of("value") or lesser[0].of("state")) != set()
        and not (lesser[0].of("verb") or lesser[0].has("in"))
    )


def _mended(view: HomeView, tokens: list[Token], language: Language) -> list[Token]:
    """Spell "bed room" and "greenhouse" as this home does, and guess at slips."""
    catalogue = view.catalogue
    mended: list[Token] = []
    for token in tokens:
        last = mended[-1] if mended else None
        is_first = all(each.has("polite", "filler", "mark") for each in mended)
        if (
            last
            and last.text[-1].isascii()
            and (whole := last.text + token.stem) in catalogue.words
            and (last.stem, token.stem) != catalogue.joined.get(whole)
        ):
            mended[-1] = Token(whole, whole, last.start, token.end)
        elif token.stem in catalogue.words and token.has("by_pattern"):
            mended.append(retagged(token))
        elif token.stem in catalogue.words or token.tags or token.number is not None:
            mended.append(token)
        elif halves := catalogue.joined.get(token.stem):
            mended += [replace(token, text=half, stem=half) for half in halves]
        elif not is_first and (kind := language.mistyped_kinds.get(token.stem)):
            plural = ["plural"] if token.stem != token.text else []
            noun = replace(token, stem=kind[0], tags=kind[1])
            mended.append(retagged(noun, "guessed", *plural))
        elif (
            (tags := language.sounding_like(token.text))
            and not (tags & {"weak", "kind:person"} or catalogue.alike(token.stem))
            # Far more words sound like a verb than stand where one does.
            and (is_first or any(tag.startswith(("kind:", "value:")) for tag in tags))
        ):
            mended.append(replace(token, tags=tags | {"guessed"}))
        else:
            mended.append(token)
    return mended
