"""Questions that wait for a spoken answer. This is the memory of gate rule 6."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

from ..home.view import Caller, HomeView
from . import wording
from .plan import Verdict

ANSWER_SECONDS = 60


@dataclass(frozen=True)
class Question:
    """A plan that has been put to one speaker."""

    verdict: Verdict
    view: HomeView
    text: str
    order: str
    """The change in words, if it is a single one that an answer may repeat."""
    deadline: float
    wants_code: bool = False
    """It asks for an alarm panel's own code."""

    @classmethod
    def about(
        cls, view: HomeView, verdict: Verdict, key: str, seconds: float
    ) -> Question:
        """Word a question with the phrase at `key`."""
        changes = wording.changes(view.language, verdict.permitted, verdict.singled_out)
        return cls(
            verdict,
            view,
            text=view.language.say(key, changes=changes),
            order=changes if len(verdict.permitted) == 1 else "",
            deadline=view.hass.loop.time() + seconds,
            wants_code=key == "ask_code",
        )

    def is_answered_by(self, caller: Caller, now: float) -> bool:
        """Tell whether a turn is the very next one, by the same speaker, in time."""
        asked = self.view.caller
        return (
            caller.identity == asked.identity
            and caller.turn == asked.turn + 1
            and now <= self.deadline
        )


class Waiting:
    """Holds questions by a key until they are taken or run out. Never stored."""

    def __init__(
        self, hass: HomeAssistant, on_expiry: Callable[[Question], None]
    ) -> None:
        self._hass = hass
        self._on_expiry = on_expiry
        self._questions: dict[str, tuple[Question, CALLBACK_TYPE]] = {}

    def put(self, key: str, question: Question) -> None:
        """Hold a question in place of any other with that key."""

        @callback
        def expire(_now: datetime | None = None) -> None:
            if lapsed := self.take(key):
                self._on_expiry(lapsed)

        expire()
        delay = question.deadline - self._hass.loop.time()
        self._questions[key] = question, async_call_later(self._hass, delay, expire)

    def take(self, key: str) -> Question | None:
        """Remove and return a question, so that it can be answered only once."""
        if key not in self._questions:
            return None
        question, cancel_timer = self._questions.pop(key)
        cancel_timer()
        return question

    def items(self) -> list[tuple[str, Question]]:
        """Return what is waiting."""
        return [(key, question) for key, (question, _) in self._questions.items()]

    def clear(self) -> None:
        """Let every question run out now."""
        for key, question in self.items():
            self.take(key)
            self._on_expiry(question)
