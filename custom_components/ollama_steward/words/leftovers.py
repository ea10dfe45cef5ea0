"""The words of a sentence that an action does not account for."""

from itertools import pairwise

from ..home.action import Action
from ..home.verb import DIRECTIONS
from ..home.view import HomeView
from ..speech.lexicon import Token
from .options import options_for
from .parts import Part, Role
from .reading import Reading

_SWITCHING = ("turn_on", "turn_off")


def _leads(token: Token | None) -> bool:
    """Tell whether a word begins an order. "Grandma put it on" may be the past."""
    if token is None or token.has("put"):
        return False
    return token.has("set", "polite", "filler") or bool(token.of("verb"))


def _as_words(tokens: list[Token]) -> list[Token]:
    """Keep one of each run of signs, in a script that has no spaces."""
    return tokens[:1] + [b for a, b in pairwise(tokens) if a.end != b.start]


def names_in_full(reading: Reading, action: Action) -> bool:
    """Tell whether each word of one of the entity's names was said."""
    said = {token.stem for token in reading.tokens}
    return any(said.issuperset(name) for name in action.entity.names)


def has_afterthought(view: HomeView, reading: Reading, parts: list[Part]) -> bool:
    """Spot "…, belay that": words after an order that are no order or reason."""
    every = reading.parts
    position = max(map(every.index, parts), default=len(every))
    return view.language.has_file and any(
        _is_unexplained(view, reading.text, part)
        for part in every[position + 1 :]
        if part.role is Role.ORDER and part.meant
    )


def _is_unexplained(view: HomeView, text: str, part: Part) -> bool:
    if part.has("is", "subject"):
        # "I'll do it myself" and "it's fine" give no reason.
        is_empty = not any(t.is_content or t.of("state") for t in part.tokens)
        return part.has("it") and (is_empty or part.has("reported"))
    if part.has("keep") and part.has("it"):
        return True
    return not any(
        each.covered or (part.acts and options_for(view, part, each.entities[0], text))
        for each in part.candidates
    )


def left_over(view: HomeView, reading: Reading, part: Part, action: Action) -> int:
    """Count the words of an order that nothing accounts for."""
    language, tokens = view.language, part.tokens
    if action.entity.domain == "script":
        return 0
    used = {*language.stems(f"{action.value} {action.label}")}
    used |= {word for name in action.entity.names for word in name}
    own = [each for each in part.candidates if action.entity in each.entities]
    forms = view.catalogue.inflected
    named = {
        t for t in tokens if t.stem in used or not used.isdisjoint(forms(t.stem))
    }.union(*(c.covered for c in own))
    if not language.has_file:
        # Any word but the verb may be a "not" or a "later".
        unknown = _as_words([t for t in tokens if t.is_content and t not in named])
        return len(unknown) > (not part.acts)
    if not names_in_full(reading, action):
        # The "maker" of "coffee maker", for a Coffee Machine.
        named |= {after for token, after in pairwise(tokens) if token in named}
    left = [
        token
        for token, after in zip(tokens, [*tokens[1:], None], strict=True)
        if token.is_content and token.number is None and not token.of("hint")
        # An adjective, or the name that the assistant is called by.
        if not (token in named or after in named or token.of("kind"))
        if not (token is part.meant[0] and (not part.acts or _leads(after)))
    ]
    # A kind that was only guessed at may be another word altogether.
    left = _as_words(left) or [t for t in tokens if t.has("guessed") and t.of("kind")]
    if part.acts:
        ways = {DIRECTIONS.get(cue, 0) for cue in part.cues}
        is_other_verb = (
            part.cues
            and action.verb.cues
            and not (
                {*part.cues} & {*action.verb.cues}
                or action.verb.direction in ways
                or action.value
            )
        )
        by_degree = part.has("slightly") and action.verb.name in _SWITCHING
        # "Kettle still on" tells or asks.
        is_bare = part.has("vague") and not any(
            t.has("set", "polite") or (t.of("verb") and not t.has("weak"))
            for t in tokens
        )
        is_told = not part.has("unwanted") and any(
            t.has("subject", "is", "tell") for t in part.meant
        )
        return len(left) + bool(is_other_verb or by_degree or is_bare or is_told)
    if part.has("set"):
        # They may be a value that the model has dropped.
        return len(left) * (1 + (action.value is None))
    return 0 if part.of("hint") else min(len(left), 1)
