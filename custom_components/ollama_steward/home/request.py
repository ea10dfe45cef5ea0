"""A sentence read against the home: its parts, and the devices that each means."""

from dataclasses import dataclass, replace
from typing import Any

from ..language.clause import Clause, Mood
from .choosing import Fit
from .device import Device
from .said import Said

# With more unknown words than this, a clause says something else as well.
_MOST_UNREAD = 3


@dataclass(frozen=True)
class Part:
    """One clause and its devices."""

    said: Said
    devices: tuple[Device, ...]
    fit: Fit
    as_set: bool

    @property
    def clause(self) -> Clause:
        """Return the clause."""
        return self.said.clause

    @property
    def mood(self) -> Mood:
        """Return the clause's mood."""
        return self.clause.mood

    def with_clause(self, **changes: Any) -> Part:
        """Return the part with some fields of its clause changed."""
        return replace(
            self, said=replace(self.said, clause=replace(self.clause, **changes))
        )

    @property
    def puts_off(self) -> bool:
        """Tell whether its time says when to act, and is not the value to set."""
        sets_a_time = any(device.domain == "input_datetime" for device in self.devices)
        return self.clause.when.puts_off and not sets_a_time

    @property
    def has_unclear_time(self) -> bool:
        """Tell whether it is put off in words that code cannot turn into a time."""
        return self.clause.later or self.said.muddles_time

    @property
    def phrase(self) -> str:
        """Return the words that the speaker used for the devices."""
        values = {amount.text for amount in self.clause.amounts if amount.marked}
        tokens = self.clause.tokens
        nouns = [i for i in self.clause.nouns if tokens[i].text not in values]
        span = tokens[nouns[0] : nouns[-1] + 1] if nouns else ()
        return " ".join(token.text for token in span)

    @property
    def orders(self) -> bool:
        """Tell whether this part is plainly an order, and not just about a device."""
        clause, said = self.clause, self.said
        if self.mood is not Mood.COMMAND:
            return False
        if self.fit is Fit.UNKNOWN:
            own_cue = clause.cue and not clause.elliptic
            return bool(
                (own_cue or said.amounts) and (clause.has_verb or self.devices)
            ) or (clause.continues and bool(clause.cue))
        if not said.explained:
            # Only "it" or the verb points at a device, so little else may be said.
            unread = [
                word
                for word in said.unread
                if not (clause.cue and word == clause.tokens[0].text)
            ]
            points = bool(self.devices) or clause.has_verb
            return (
                points
                and bool(clause.cue or said.names_a_value)
                and len(unread) <= clause.has_verb
                and not (clause.elliptic and not clause.has("pronoun", "likewise"))
            )
        if self.fit is Fit.LOOSE:
            return bool(clause.cue or said.amounts)
        if (
            clause.cue
            or said.names_a_value
            or said.odd_value
            or (clause.has_verb and clause.has("goal", "mode"))
        ):
            return True
        return not said.unread and (
            clause.has_verb or clause.has("polite", "wish", "please")
        )

    @property
    def sure(self) -> bool:
        """Tell whether the order is clear enough to be carried out unasked."""
        limit = (
            _MOST_UNREAD
            if self.clause.has_verb or self.clause.has("polite", "wish")
            else 1
        )
        return (
            self.orders
            and self.fit is Fit.NAMED
            and not (self.clause.hedged or self.clause.conditional)
            and not self.said.hints_at_a_time
            and len(self.said.unread) <= limit
        )

    @property
    def spares(self) -> bool:
        """Tell whether this part keeps its devices out of the sentence's sets."""
        return self.mood in {Mood.EXCEPTION, Mood.NEGATED} or (
            self.mood is Mood.REMARK and self.clause.has("keep")
        )


@dataclass(frozen=True)
class Request:
    """What the user said, as far as code can tell."""

    text: str
    parts: tuple[Part, ...]

    @property
    def is_plain(self) -> bool:
        """Tell whether its orders have no time, condition or free words."""
        return not any(
            part.puts_off or part.clause.conditional or part.clause.free is not None
            for part in self.orders
        )

    @property
    def gist(self) -> str:
        """Return what a model is to act on: code sees to times and conditions."""
        orders = self.orders
        settled = any(part.puts_off for part in orders) or (
            self.in_mood(Mood.CONDITION) and orders
        )
        if not settled or any(part.clause.free is not None for part in orders):
            return self.text
        return ", ".join(
            " ".join(token.text for token in part.clause.tokens if not token.when)
            for part in orders
        )

    def in_mood(self, *moods: Mood) -> list[Part]:
        """Return the parts in any of these moods."""
        return [part for part in self.parts if part.mood in moods]

    @property
    def orders(self) -> list[Part]:
        """Return the parts that are plainly orders."""
        return [part for part in self.parts if part.orders]

    @property
    def only_asks(self) -> bool:
        """Tell whether the sentence is a question that orders nothing."""
        return bool(self.in_mood(Mood.QUESTION)) and not any(
            part.orders or (part.mood is Mood.COMMAND and part.clause.has_verb)
            for part in self.parts
        )

    @property
    def only_chats(self) -> bool:
        """Tell whether the sentence is a greeting or the like, about no device."""
        return not self.parts or (
            any(
                "chat" in part.said.language.topics(part.clause.text)
                for part in self.parts
            )
            and not any(
                part.said.explained
                or part.clause.cue
                or (
                    part.clause.has("polite", "determiner")
                    and part.mood is not Mood.QUESTION
                )
                for part in self.parts
            )
        )

    @property
    def named(self) -> list[Device]:
        """Return the devices that a later "it" or "them" can mean."""
        parts = self.orders or self.in_mood(Mood.QUESTION) or self.parts
        return list(
            dict.fromkeys(
                d for part in parts if part.fit is Fit.NAMED for d in part.devices
            )
        )
