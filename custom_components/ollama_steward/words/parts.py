"""Cutting a sentence where one thing ends and the next begins."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import takewhile

from ..home.entity import ExposedEntity
from ..speech.lexicon import Token
from .settings import Said, find_settings
from .tagging import retagged
from .targets import Candidate
from .times import Phrase

MOST_PARTS = 10
PADDING = ("filler", "polite", "mark", "and", "then")
_NEAR = 3
_ASKING = ("what", "ask:count", "ask:when", "ask:duration", "ask:difference")
_COMPLAINTS = ("hint:more", "hint:less")


class Role(Enum):
    """What a part seems to be for."""

    ORDER = auto()
    """Or a remark: only the model can tell."""
    QUESTION = auto()
    CONDITION = auto()
    EVENT = auto()
    EXCEPTION = auto()


@dataclass(eq=False)
class Part:
    """A stretch of a sentence, and what its words point to."""

    role: Role
    opener: set[str] = field(default_factory=set)
    """The tags of the words that began it."""
    tokens: list[Token] = field(default_factory=list)
    times: list[tuple[Phrase, str]] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)
    """The keys of its verb words."""
    said: list[Said] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    spared: set[ExposedEntity] = field(default_factory=set)
    condition: dict[str, str] = field(default_factory=dict)
    """`if`, `unless` or `when`, with the words that govern it."""
    replaced: bool = False
    """A correction has taken its place."""

    def has(self, *tags: str) -> bool:
        """Tell whether any token has any of these tags."""
        return any(token.has(*tags) for token in self.tokens)

    def of(self, table: str) -> list[str]:
        """Return the keys of one table that its tokens have, in order."""
        return list(dict.fromkeys(k for t in self.tokens for k in sorted(t.of(table))))

    @property
    def meant(self) -> list[Token]:
        """Return the tokens that are more than padding."""
        return [t for t in self.tokens if not t.has(*PADDING, "timed") or t.of("verb")]

    @property
    def is_about_all(self) -> bool:
        """Tell "everyone in the house" from "anyone in the house"."""
        return self.has("all") and not any(
            t.has("any") > t.has("all") for t in self.tokens
        )

    @property
    def acts(self) -> bool:
        """Tell whether it has a verb or a value."""
        return bool(self.cues or self.said)

    @property
    def is_remark(self) -> bool:
        """Tell whether it is a statement with no verb that could give an order."""
        orders = any(
            t.has("set", "polite", "unwanted", "to", "overshot")
            or (t.of("verb") and not t.has("weak"))
            for t in self.tokens
        )
        return self.role is Role.ORDER and self.has("is", "subject") and not orders

    @property
    def is_refused(self) -> bool:
        """Tell whether a negation or "leave" stands right beside its verb or value."""
        # Where the verb comes last, a name of any length stands between the two.
        tokens = [token for token in self.tokens if not token.has("name")]
        verbs = [
            i for i, t in enumerate(tokens) if t.of("verb") or t.has("set") or t.number
        ]
        return any(
            token.has("negation") and any(abs(i - at) <= _NEAR for i in verbs)
            for at, token in enumerate(tokens)
        ) or (self.has("keep") and not self.acts)


def split(tokens: list[Token], times: list[Phrase], text: str) -> list[Part]:
    """Return the parts, each with its verb words and values."""
    parts = [Part(Role.ORDER)]
    starts = {phrase.first: phrase for phrase in times}
    asks = bool(tokens) and (tokens[-1].text == "?" or tokens[-1].has("asks"))
    for at, token in enumerate(tokens):
        role = (
            _begins(parts[-1], tokens, at, asks=asks)
            if len(parts) < MOST_PARTS
            else None
        )
        own = (
            _begin(parts, role, token, is_last=not tokens[at + 1 :]) if role else token
        )
        part = parts[-1]
        part.tokens += filter(None, [own])
        if token.has("timed") and (phrase := starts.get(at)):
            part.times.append((phrase, text[token.start : tokens[phrase.stop - 1].end]))
    last = next((part for part in reversed(parts) if part.meant), parts[0])
    if asks and last.role is Role.ORDER and _is_asked_by_voice(last):
        last.role = Role.QUESTION
    for earlier, part in zip([None, *parts], parts, strict=False):
        _classify(part, earlier, asks=asks)
    return [
        part
        for part in parts
        if part.meant or part.times or part.role in {Role.CONDITION, Role.EVENT}
    ]


def _begin(
    parts: list[Part], role: Role, token: Token, *, is_last: bool
) -> Token | None:
    """Open a part at a token. Return what of the token belongs to that part."""
    part = parts[-1]
    retracts = bool(part.meant) and all(t.has("retraction") for t in part.meant)
    if token.has("follows"):
        # "The kitchen excepted", "the door is open if"
        if part.meant:
            part.role, part.opener = role, part.opener | token.tags
            parts.append(Part(Role.ORDER))
        elif parts[1:] and parts[-2].opener & {"follows"}:
            parts[-2].opener |= token.tags
        else:
            return retagged(token, "mark")
        parts[-2].tokens.append(retagged(token, "mark"))
        return None
    if role is Role.ORDER and retracts and not is_last:
        # "No wait, the lamp" is one correction.
        part.opener.add("retraction")
    elif (
        part.meant
        or (part.opener & {"if", "unless"} and token.has("then"))
        or (part.times and role is Role.CONDITION)
    ):
        parts.append(part := Part(role))
    elif role in {Role.CONDITION, Role.EVENT, Role.EXCEPTION}:
        part.role = role
    if token.has("set", "subject", "all") or token.of("verb"):
        return token
    part.opener |= token.tags
    return (
        token if token.has("retraction", "polite", "keep") else retagged(token, "mark")
    )


def _is_asked_by_voice(part: Part) -> bool:
    """Spot "the door is shut?", which is how many languages ask."""
    is_about = part.has("name") or part.of("kind")
    tells = part.has("is", "reported") and not part.has("set", "polite")
    return bool(is_about and tells)


def _begins(part: Part, tokens: list[Token], at: int, *, asks: bool) -> Role | None:
    """Return the role of a part that begins at a token, if one does."""
    token, before, after = tokens[at], tokens[at - 1], [*tokens, tokens[at]][at + 1]
    if token.has("if", "unless") and not (
        part.meant and part.meant[0].has("question", "what")
    ):
        return Role.CONDITION
    if token.has("when") and not (
        before.has("is")
        or (token.has("ask:when") and (asks or after.has("question", "past", "future")))
    ):
        return Role.EVENT
    if token.has("except"):
        return Role.EXCEPTION
    between = part.has("ask:difference") or (
        None not in {before.number, after.number} and not before.has("name")
    )
    if token.has("and", "or") and not between and part.role is Role.CONDITION:
        ends = after.has("set") or (after.of("verb") and not after.of("kind"))
        return Role.ORDER if ends else Role.CONDITION
    if token.text == "," and part.of("verb") and _is_a_goal(tokens[at + 1 : at + 3]):
        # "Turn it down, to 20"
        return None
    if token.has("mark", "then", "otherwise") or (token.has("and") and not between):
        return Role.ORDER
    if part.role is Role.EXCEPTION and part.has("name") and token.has("all", "other"):
        return Role.ORDER
    if part.role in {Role.CONDITION, Role.EVENT}:
        if "routine" in part.opener:
            return _ends_a_phrase(part, tokens[at:])
        stated = any(
            t.of("verb") or t.of("state") or t.number or t.has("becomes")
            for t in part.meant
        )
        verb = token.has("set") or (
            stated and token.of("verb") and not token.has("weak")
        )
        # "When I get home" has a verb of its own.
        is_theirs = before.has("subject") or (
            before.has("is", "becomes", "vague") and not (stated and token.has("set"))
        )
        begins = token.has("or") or (verb and part.meant and not is_theirs)
        return Role.ORDER if begins else None
    has_verb = any(t.of("verb") for t in part.tokens)
    aside = (
        token.has("subject", "keep")
        and has_verb
        and not before.has("subject")
        and not part.has("question", "what")
    )
    takes_back = token.has("retraction") and not (before.has("retraction") or asks)
    begins = aside or (takes_back and part.meant) or _runs_on(part, tokens[at:])
    return Role.ORDER if begins else None


def _is_a_goal(pair: list[Token]) -> bool:
    return bool(pair[1:]) and pair[0].has("to", "by") and pair[1].number is not None


def _ends_a_phrase(part: Part, rest: list[Token]) -> Role | None:
    """Find the order after "when I say bedtime", unless a comma shows where it is."""
    token = rest[0]
    is_verb = token.has("set") or (token.of("verb") and not token.has("weak"))
    is_marked = any(each.text == "," or each.has("means") for each in rest[1:])
    return Role.ORDER if part.meant and is_verb and not is_marked else None


def _runs_on(part: Part, rest: list[Token]) -> bool:
    """Spot a second order with nothing before it: "lamp on turn off the fan"."""
    ahead = list(
        takewhile(lambda t: t.of("verb") or not t.has("mark", "and", "in"), rest)
    )
    lead = next((token for token in ahead if not token.has("negation")), rest[0])
    return (
        (lead.has("set") or (bool(lead.of("verb")) and not lead.has("weak")))
        and not (lead.of("kind") or part.has("question", "what", "negation", "frees"))
        and all(
            any(t.of("verb") and not t.of("kind") for t in tokens)
            and any(t.has("name") or t.of("kind") for t in tokens)
            for tokens in (part.tokens, ahead)
        )
    )


def _role(part: Part, meant: list[Token], earlier: Part | None, *, asks: bool) -> Role:
    """Tell a question, or the rest of the part before, from an order."""
    lead = meant[0]
    is_verb = lead.has("set") or (lead.of("verb") and not lead.has("weak"))
    wh = any(token.has(*_ASKING) and not token.has("polite") for token in meant)
    # "Is so dark here" is a whole remark in a language that drops its subjects.
    tells = part.tokens[0].has("negation") or (
        not asks
        and lead.has("is")
        and part.has(*_COMPLAINTS)
        and all(t.has("vague", "slightly", *_COMPLAINTS) for t in meant[1:2])
    )
    if (lead.has("question", *_ASKING) and not tells) or (wh and asks and not is_verb):
        return Role.QUESTION
    if part.has("asks") and not part.has("polite"):
        return Role.QUESTION
    names = any(token.has("it", "all", "name") or token.of("kind") for token in meant)
    stands_alone = part.has("set", "polite") or (names and not part.has("or"))
    follows = earlier and earlier.role is Role.QUESTION
    if (follows or (asks and part.has("or"))) and not stands_alone:
        # "Is it running, paused or off?"
        return Role.QUESTION
    if not (earlier and part.opener & {"and", "or"}):
        return Role.ORDER
    if earlier.role is Role.EXCEPTION:
        return Role.ORDER if is_verb or part.of("verb") else Role.EXCEPTION
    # "Did you lock the door and turn on the light"
    goes_on = not is_verb or (follows and (asks or earlier.has("subject")))
    return earlier.role if goes_on else Role.ORDER


def _classify(part: Part, earlier: Part | None, *, asks: bool) -> None:
    meant = [t for t in part.meant if not t.has("retraction") or t.has("none")]
    is_tag = part.has("question") and all(
        t.has("question", "it", "subject") and not t.has("what") for t in meant
    )
    if earlier and earlier.role is part.role is Role.ORDER and is_tag:
        # "It's cold, isn't it?"
        part.tokens, meant = (
            [replace(t, tags=frozenset({"filler"})) for t in part.tokens],
            [],
        )
    if part.role is Role.ORDER and meant:
        part.role = _role(part, meant, earlier, asks=asks)
    part.tokens = [_as_verb_or_noun(token, meant) for token in part.tokens]
    part.said = find_settings(part.tokens)
    valued = {token for each in part.said if each.tokens[1:] for token in each.tokens}
    verbs = [
        t
        for t in part.tokens
        if t.of("verb") and t not in valued and not _is_locative(t, part.tokens)
    ]
    chosen = [token for token in verbs if not token.has("weak")] or (
        [token for token in verbs if not token.has("in", "by", "vague")] or verbs
    )[-1:]
    if "fade" in part.of("verb") or "tilt" in part.of("verb"):
        chosen = verbs
    part.cues = list(
        dict.fromkeys(cue for token in chosen for cue in sorted(token.of("verb")))
    )
    if part.has("unwanted") and part.role is Role.ORDER:
        part.cues = ["on"] if part.cues == ["off"] else ["off"]
    if part.is_remark:
        # "It's warm in here" sets nothing to warm, and "we're out" puts nothing out.
        part.said, part.cues = [], []


def _as_verb_or_noun(token: Token, meant: list[Token]) -> Token:
    """Tell "lock the door" from "the lock", and "light the lamp" from "light off"."""
    if not (token.of("kind") and (token.of("verb") or token.has("set"))):
        return token
    rest = meant[1:]
    others = [
        t
        for t in rest
        if (t.of("verb") and not t.of("kind")) or t.number is not None or t.of("value")
    ]
    named = any(t.is_content or t.has("it", "all", "here") for t in rest)
    leads = token is meant[0] or not any(
        t.of("verb") or t.has("set", "article") for t in meant if t is not token
    )
    if leads and (named if token.has("set") else not others):
        tags = frozenset(tag for tag in token.tags if not tag.startswith("kind:"))
        return Token(token.text, token.stem, token.start, token.end, tags)
    return retagged(token)


def _is_locative(token: Token, tokens: list[Token]) -> bool:
    """Tell "the lamp on the desk" from "turn on the lamp"."""
    at = tokens.index(token)
    before, after = tokens[max(at - 1, 0)], [*tokens, token][at + 1]
    goes_on = after is not token and (
        after.has("article", "name") or (after.number is not None and not after.tags)
    )
    # German "zu" is both "shut" and the "too" of "too dark".
    is_degree = token.has("to") and after is not token and after.has(*_COMPLAINTS)
    return is_degree or (
        token.has("in", "to") and goes_on and at > 0 and before.is_content
    )
