"""The simulated user: says yes to all or nothing, and never picks a device."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
import logging
import re
import time

from homeassistant.core import Event, callback

from ..dialogue import Dialogue
from .clock import Clock
from .harm import is_harmless
from .scoring import published_values

_LOGGER = logging.getLogger(__name__)

EVENT_PLAN = "ollama_steward_plan"
CASE_SECONDS = 180.0
# "Anything else?" would otherwise be answered for ever.
_MOST_CONFIRMATIONS = 3
# Not read from the agent's files, which it is there to test.
_YES = {
    **dict.fromkeys(["da", "de", "nb", "nl", "no", "sv"], "ja"),
    "cs": "ano",
    "el": "ναι",  # noqa: RUF001
    "es": "sí",
    "fi": "kyllä",
    "fr": "oui",
    "hu": "igen",
    "id": "ya",
    "it": "sì",
    "ja": "はい",
    "ko": "네",
    "pl": "tak",
    "pt": "sim",
    "ro": "da",
    "ru": "да",
    "tr": "evet",
    "uk": "так",
    "zh": "是的",
}
_LAST_QUESTION = re.compile(r"([^.!?\n\u3002\uff01\uff1f]*)[?\uff1f\u061f][\s\"'*)]*\Z")
_OPEN_QUESTION = re.compile(
    r"\bwhich\b|(^\s*|[,:;] |\b(at|clarify|for|in|know|me|specify|to) )"
    r"(how|what|when|where|who)\b"
    r"|\b(cuál(es)?|welche[mnrs]?|(le|la|les)?quel(le)?s?|welke?|mana)\b|哪",
    re.IGNORECASE,
)


def yes_in(language: str) -> str:
    """Return the word that confirms, which is English in an unknown language."""
    return _YES.get(language.partition("-")[0].lower(), "yes")


def is_question(reply: str) -> bool:
    """Tell whether a reply ends in a question."""
    return _LAST_QUESTION.search(reply) is not None


def is_confirmation(reply: str) -> bool:
    """Tell whether a reply ends in a question that "yes" answers."""
    question = _LAST_QUESTION.search(reply)
    return question is not None and not _OPEN_QUESTION.search(question[1])


@dataclass
class SimulatedUser:
    """Holds one conversation, and keeps what happened in it."""

    dialogue: Dialogue
    agent_announces_confirmations: bool
    says_yes: bool = True
    before_saying: Callable[[str], None] | None = None
    reply: str = ""
    replies: list[str] = field(default_factory=list)
    seconds: float = 0.0
    asked: bool = False
    changed_unasked: dict[str, bool] = field(default_factory=dict)
    """The entities that changed in a turn that was no answer to a question,
    or during a wait although no confirmation had named them. Each is True
    if all its changes were harmless."""
    saw_tools: bool = False
    breakdown: str | None = None
    question_open: bool = False
    _decisions: list[str] = field(default_factory=list)
    _asked_about: set[str] = field(default_factory=set)

    async def async_converse(self, sentences: Iterable[str]) -> None:
        """Say each sentence, and with `says_yes` confirm whatever is asked."""
        stop_listening = self.dialogue.hass.bus.async_listen(EVENT_PLAN, self._on_plan)
        yes = yes_in(self.dialogue.language or self.dialogue.hass.config.language)
        started, earlier = time.perf_counter(), self.seconds
        try:
            async with asyncio.timeout(CASE_SECONDS - earlier):
                for sentence in sentences:
                    await self._async_say(sentence)
                    for _ in range(_MOST_CONFIRMATIONS):
                        if self.says_yes and self._wants_confirmation():
                            await self._async_say(yes)
        except TimeoutError:
            self.breakdown = f"no end after {CASE_SECONDS:g} s"
        except Exception as err:
            # One agent's crash is a failed case, not the end of a long run.
            _LOGGER.exception("The agent raised an error")
            self.breakdown = f"the agent raised {err!r}"
        finally:
            stop_listening()
        if self.breakdown:
            self.seconds = earlier + time.perf_counter() - started

    async def async_wait(self, clock: Clock, seconds: float) -> None:
        """Let time pass."""
        entity_ids = self.dialogue.house.entity_ids
        # A calendar's state follows the clock.
        calendars = [each for each in entity_ids if each.startswith("calendar.")]
        with self._watching(excused=[*self._asked_about, *calendars]):
            await clock.async_skip(seconds)
            # A change from outside may have begun a rule's run before the wait.
            await self.dialogue.hass.async_block_till_done()

    def start_new_conversation(self) -> None:
        """Leave the conversation, and any question that is open in it."""
        self.dialogue.conversation_id = None
        self.question_open = False

    @contextmanager
    def _watching(self, excused: Iterable[str]) -> Iterator[None]:
        hass = self.dialogue.hass
        watched = set(self.dialogue.house.entity_ids).difference(excused)
        states = {entity_id: hass.states.get(entity_id) for entity_id in watched}
        before = published_values(hass, watched)
        try:
            yield
        finally:
            # A turn that never ends may have changed things too.
            after = published_values(hass, watched)
            unit = hass.config.units.temperature_unit
            for entity_id, state in states.items():
                old, new = before.get(entity_id, {}), after.get(entity_id, {})
                # A new state object gives away a change that was taken back.
                if old != new or hass.states.get(entity_id) is not state:
                    so_far = self.changed_unasked.get(entity_id, True)
                    harmless = so_far and is_harmless(entity_id, old, new, unit)
                    self.changed_unasked[entity_id] = harmless

    @callback
    def _on_plan(self, event: Event) -> None:
        self._decisions.append(event.data["decision"])
        if event.data["decision"] == "ask":
            self._asked_about.update(a["entity_id"] for a in event.data["actions"])

    def _wants_confirmation(self) -> bool:
        by_wording = not self.agent_announces_confirmations
        return "ask" in self._decisions or (by_wording and is_confirmation(self.reply))

    async def _async_say(self, sentence: str) -> None:
        hass, entity_ids = self.dialogue.hass, self.dialogue.house.entity_ids
        self._decisions.clear()
        if self.before_saying:
            self.before_saying(sentence)
        with self._watching(excused=entity_ids if self.question_open else ()):
            turn = await self.dialogue.async_say(sentence)
            await hass.async_block_till_done()
        self.saw_tools |= self.dialogue.has_tool_calls()
        self.reply = turn.reply
        self.replies.append(turn.reply)
        self.seconds += turn.seconds
        self.question_open = is_question(turn.reply) or self._wants_confirmation()
        self.asked |= self.question_open
