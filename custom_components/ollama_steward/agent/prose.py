"""When the model's own words are spoken. Only code reports on the home.

A reply is calls or prose, never both. Prose is spoken as it is only in answer to a
question or a greeting. After any other sentence code first says that nothing has
changed, and after an order or a time it says no more than that.
"""

from enum import Enum, auto
import re

from ..home.kinds import KINDS
from ..home.view import HomeView
from ..speech.language import ENGLISH, Language, english
from ..speech.lexicon import Token
from ..words.checks import unexplained
from ..words.parts import Role
from ..words.reading import Reading
from ..words.tagging import tag
from ..words.targets import Fit
from .examples import EXAMPLES

_SENTENCE = re.compile(
    r".*?(?:[.!?;\u061f](?:\s+|\Z)|[\u3002\uff01\uff1f]|\Z)", re.DOTALL
)
_THINGS = frozenset({*KINDS, "door", "window", "blind", "gate", "tv"}) - {
    "todo",
    "scene",
    "script",
}
_ONLY_ENGLISH = frozenset(
    """
    the you your youre that thats this with there what about which would could should
    cant dont cannot understand understood sure right thanks hello welcome please
    """.split()  # noqa: SIM905
)
# Each is a word of some other language too, so one alone proves nothing.
_ENGLISH = _ONLY_ENGLISH.union(
    ["and", "is", "are", "was", "it", "its", "have", "has", "of", "im", "not", "see"]
)
_ENGLISH_SHARE = 0.3
_SECURING = frozenset({"lock", "unlock", "arm", "disarm"})


class Voice(Enum):
    """How much of the model's prose is spoken."""

    OWN = auto()
    FRAMED = auto()
    NONE = auto()


def voice_for(reading: Reading, language: Language) -> Voice:
    """Decide from the user's sentence, before the model has written anything."""
    is_marked = any(token.text == "?" for token in reading.tokens[-1:])
    if not language.has_file:
        # Code could not check what is said of a device, nor tell an order from talk.
        names = any(c.covered for part in reading.parts for c in part.candidates)
        if names or reading.has("timed"):
            return Voice.NONE
        return Voice.OWN if is_marked else Voice.FRAMED
    questions = reading.in_role(Role.QUESTION)
    named = [
        part
        for part in reading.parts
        if part.candidates
        and part.candidates[0].fit is Fit.NAMED
        and part.candidates[0].covered
    ]
    if reading.only_asks or (
        not questions and not named and is_marked and not reading.has("polite")
    ):
        about_home = any(
            part.candidates
            and not (unexplained(part, part.candidates[0]) or part.has("advice"))
            for part in questions
        )
        return Voice.NONE if about_home else Voice.OWN
    if reading.has("timed", "later", "when", "remind", "wake", "timer", "note") or any(
        (
            any(t.number for t in part.tokens if not t.tags)
            or (part.cues and part in named)
        )
        and not part.has("frees")
        for part in reading.parts
    ):
        return Voice.NONE
    # An order has no subject.
    may_order = any(
        part.meant
        and (any(c.fit is not Fit.LOOSE for c in part.candidates) or not part.is_remark)
        for part in reading.parts
    )
    return Voice.FRAMED if may_order else Voice.OWN


def sentences_of(text: str) -> list[str]:
    """Cut prose into sentences. The last may be unfinished."""
    return list(filter(None, _SENTENCE.findall(text)))


def is_out_of_place(language: Language, prose: str) -> bool:
    """Spot English, such as a copied example, in answer to another language."""
    if language.code == ENGLISH:
        return False
    if any(prose.strip() == each.text for each in EXAMPLES):
        return True
    own, words = (
        [token for token in each.tokens(prose) if not token.has("mark")]
        for each in (language, english())
    )
    shared = {token.start for token in own if token.tags}
    telling = {t.text for t in words if t.start not in shared} & _ENGLISH
    known = sum(bool(token.tags) or token.text in _ENGLISH for token in words)
    # A title in English does not outweigh the sentence around it.
    return (
        (len(telling) > 1 or not telling.isdisjoint(_ONLY_ENGLISH))
        and known > len(shared)
        and known >= _ENGLISH_SHARE * len(words)
    )


def tells_of_the_home(view: HomeView, prose: str) -> bool:
    """Tell whether prose gives a device a state, in the user's language or English."""
    for language in {view.language, english()}:
        tokens, _ = tag(view, prose[:2000], language)
        things = any(
            token.of("kind") & _THINGS
            or (token.has("all") and not token.has("time:every"))
            or (token.has("name") and token.stem in view.catalogue.by_word)
            for token in tokens
        )
        cues = {
            cue
            for at, token in enumerate(tokens)
            if not token.of("kind")
            and (not token.has("weak") or _is_a_particle(tokens, at))
            for cue in token.of("verb")
        }
        if cues & _SECURING or (things and cues):
            return True
    return False


def _is_a_particle(tokens: list[Token], at: int) -> bool:
    """Tell "turn on the lamp" and "it is on" from "a book on lamps"."""
    before, after = tokens[max(at - 1, 0)], tokens[at + 1 : at + 3]
    return (
        not after
        or after[0].has("mark", "filler", "and")
        or before.has("set")
        or any(token.has("name") for token in after)
        or (tokens[at].text == "on" and before.has("is", "reported"))
    )
