"""Plans that wait for approval on a phone."""

from collections.abc import Awaitable, Callable
import secrets

from homeassistant.core import Event, HomeAssistant

from ..home.view import HomeView
from ..speech.answers import Answer, read_answer
from . import wording
from .consent import Question, Waiting
from .phone import APPROVAL_SECONDS, APPROVE, DENY, EVENT_ACTION, Phone
from .plan import Decision, Report, Verdict, refused
from .policy import Policy
from .runner import Runner


class Approvals:
    """One agent's requests to its phone."""

    def __init__(
        self,
        hass: HomeAssistant,
        policy: Callable[[], Policy],
        runner: Runner,
        confirm: Callable[[HomeView, Verdict], Awaitable[Report]],
    ) -> None:
        self._hass = hass
        self._policy = policy
        self._runner = runner
        self._async_confirm = confirm
        self.waiting = Waiting(hass, runner.lapse)
        self.stop_listening = hass.bus.async_listen(EVENT_ACTION, self._async_answered)

    async def async_ask(self, view: HomeView, verdict: Verdict) -> Report:
        """Send a plan to the phone, or refuse it if that fails."""
        language = view.language
        phone = Phone.find(self._hass, self._policy().phone)
        question = Question.about(view, verdict, "ask", APPROVAL_SECONDS)
        token = secrets.token_urlsafe()
        self.waiting.put(token, question)
        if not (
            phone
            and await phone.async_ask(language, question.text, verdict.plan.id, token)
        ):
            self.waiting.take(token)
            return await self._runner.async_run(
                view, refused(verdict, "no_phone"), Decision.REFUSE
            )
        changes = wording.changes(language, verdict.permitted, verdict.singled_out)
        sent = language.say("sent_to_phone", changes=changes, phone=phone.name)
        speech = " ".join([*wording.refusals(language, verdict.refusals), sent])
        return self._runner.record(
            view,
            verdict,
            verdict.decision,
            Report(speech, waits=True, refusals=verdict.refusals),
        )

    async def _async_answered(self, event: Event) -> None:
        button, _, token = str(event.data.get("action")).partition(":")
        phone = Phone.find(self._hass, self._policy().phone)
        # Any app that is registered can fire this event.
        if (
            button not in {APPROVE, DENY}
            or phone is None
            or event.context.user_id != phone.user_id
        ):
            return
        if (question := self.waiting.take(token)) is None:
            return
        if self._hass.loop.time() > question.deadline:
            report = self._runner.end(
                question.view, question.verdict, "expired", "expired"
            )
        elif button == APPROVE:
            report = await self._async_confirm(question.view, question.verdict)
        else:
            report = self._runner.end(
                question.view, question.verdict, "declined", "cancelled"
            )
        await phone.async_tell(report.speech, question.verdict.plan.id)

    def withdraw(self, view: HomeView, text: str) -> Report | None:
        """Let a spoken no take back what this speaker sent to the phone."""
        report = None
        if read_answer(view.language, text) is Answer.NO:
            for token, question in self.waiting.items():
                if question.view.caller.speaker == view.caller.speaker:
                    self.waiting.take(token)
                    report = self._runner.end(
                        view, question.verdict, "declined", "cancelled"
                    )
        return report
