"""The one road from a plan to a service call."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity import Entity
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..home.action import Action
from ..home.view import Caller, HomeView
from ..speech.answers import Answer, read_answer
from ..speech.digits import read_code
from . import wording
from .approvals import Approvals
from .consent import ANSWER_SECONDS, Question, Waiting
from .journal import Entry, Journal
from .judge import Occasion, async_judge
from .obstacles import obstacle
from .outside import ToolAction
from .pace import Pace
from .panel_code import panels_asking, with_code
from .pin import PinLock
from .plan import (
    Decision,
    Outcome,
    Plan,
    Refusal,
    Report,
    Verdict,
    refused,
    still_covered,
)
from .policy import Policy
from .runner import Runner
from .scheduler import OpenView, Scheduler
from .schedules import Schedules
from .telling import is_saying

# A caller that never tires must not be able to flood the phone.
_MOST_ON_PHONE = 5
_LONGEST_ANSWER = 3


@dataclass(frozen=True)
class Records:
    """What the gates of all agents store."""

    journal: Journal
    pins: PinLock
    schedules: Schedules

    @classmethod
    async def async_load(cls, hass: HomeAssistant) -> Records:
        """Read every store."""
        records = cls(Journal(hass), PinLock(hass), Schedules(hass))
        await records.journal.async_load()
        await records.pins.async_load()
        await records.schedules.async_load()
        return records


RECORDS: HassKey[Records] = HassKey(DOMAIN)


class Gate:
    """One agent's gate."""

    def __init__(
        self,
        agent: Entity,
        policy: Callable[[], Policy],
        records: Records,
        open_view: OpenView,
    ) -> None:
        """`policy` is read anew for each decision, so an edit counts at once."""
        self._hass = hass = agent.hass
        self._agent = agent
        self._policy = policy
        self._records = records
        self.journal = records.journal
        self._open_view = open_view
        self._runner = Runner(agent, records.journal, records.schedules, self._arm)
        self.scheduler = Scheduler(
            hass,
            agent,
            records.schedules,
            self._runner,
            self._async_judge_due,
            open_view,
        )
        self._spoken = Waiting(hass, self._runner.lapse)
        self._pace = Pace()
        self._closed = False
        self._read_only = False
        self._approvals = Approvals(hass, policy, self._runner, self._async_confirm)
        records.pins.show_repair(agent, policy().pin_hash)

    @callback
    def async_close(self) -> None:
        """Cancel what is waiting, and refuse turns that are still under way."""
        self._closed = True
        self._approvals.stop_listening()
        self.scheduler.async_close()
        self._spoken.clear()
        self._approvals.waiting.clear()
        self._records.pins.show_repair(self._agent, None)

    @callback
    def async_set_read_only(self, *, read_only: bool) -> None:
        """Refuse every change from now on, and cancel what waits; or stop refusing."""
        self._read_only = read_only
        if read_only:
            self._spoken.clear()
            self._approvals.waiting.clear()
            self._hass.async_create_task(self.scheduler.async_cancel_unstarted())

    async def async_judge(self, view: HomeView, plan: Plan) -> Verdict:
        """Decide on a new plan without acting on it."""
        return self._checked(view, await async_judge(view, self._policy(), plan))

    async def _async_judge_due(
        self, view: HomeView, plan: Plan, occasion: Occasion
    ) -> Verdict:
        verdict = await async_judge(view, self._policy(), plan, occasion)
        if occasion is Occasion.DUE and (reason := self._halted):
            return refused(verdict, reason)
        return verdict

    @property
    def _halted(self) -> str | None:
        if self._closed:
            return "stopped"
        return "switched_off" if self._read_only else None

    def _checked(self, view: HomeView, verdict: Verdict) -> Verdict:
        reason = self._halted or obstacle(
            view, self._policy(), verdict, self._records.pins, self._records.schedules
        )
        return refused(verdict, reason) if reason else verdict

    async def async_submit(self, view: HomeView, plan: Plan) -> Report:
        """Run a plan, ask about it or refuse it."""
        view = await view.async_refreshed()
        self._runner.forget_change(view.caller)
        verdict = await self.async_judge(view, plan)
        if panels_asking(view, verdict):
            return self._ask(view, verdict)
        return await self._async_go_on(view, verdict)

    async def async_submit_silently(self, view: HomeView, plan: Plan) -> Report | None:
        """Run or refuse a plan that nobody can be asked about. None: it would ask."""
        verdict = await self.async_judge(view, plan)
        decided = verdict.decision in {Decision.RUN, Decision.REFUSE}
        if not decided or panels_asking(view, verdict):
            return None
        return await self._runner.async_run(view, verdict, verdict.decision)

    async def async_submit_unheard(self, view: HomeView, plan: Plan) -> Report:
        """Take another agent's plan. Nobody here can answer a spoken question."""
        user_id, now = view.caller.context.user_id, self._hass.loop.time()
        # One at a time, so that calls made together are counted together.
        async with self._pace.lock:
            lately = self._pace.lately(user_id, now)
            verdict = self._checked(
                view, await async_judge(view, self._policy(), plan, moved_lately=lately)
            )
            if verdict.decision is Decision.RUN:
                self._pace.note(user_id, now, verdict)
        flooded = len(self._approvals.waiting.items()) >= _MOST_ON_PHONE
        if flooded and verdict.decision is not Decision.RUN:
            verdict = refused(verdict, "no_phone")
        return await self._async_go_on(view, verdict)

    async def _async_go_on(self, view: HomeView, verdict: Verdict) -> Report:
        if verdict.decision is Decision.ASK_PHONE:
            return await self._approvals.async_ask(view, verdict)
        if verdict.decision in {Decision.ASK, Decision.ASK_PIN}:
            return self._ask(view, verdict)
        return await self._runner.async_run(view, verdict, verdict.decision)

    @property
    def has_pin(self) -> bool:
        """Tell whether there is a PIN to keep secret."""
        return self._policy().pin_hash is not None

    @property
    def asked_for_pin_lately(self) -> bool:
        """Tell whether digits may be a PIN, even one that comes too late."""
        return self._records.pins.asked_lately

    def awaits_digits(self, caller: Caller) -> bool:
        """Tell whether the conversation's open question asks for a PIN or a code."""
        question = dict(self._spoken.items()).get(caller.conversation_id)
        return question is not None and (
            question.wants_code or question.verdict.decision is Decision.ASK_PIN
        )

    def entries(self) -> list[Entry]:
        """Return this agent's journal, newest first."""
        return self._records.journal.newest_first({self._agent.entity_id})

    def last_change(self, caller: Caller) -> tuple[Outcome, ...]:
        """Return what the last plan of a speaker's conversation did."""
        return self._runner.last_change(caller)

    def withdraw(self, view: HomeView) -> Report:
        """Take back the conversation's open question."""
        question = self._spoken.take(view.caller.conversation_id)
        report = Report(view.language.say("unanswered"))
        return (
            self._runner.record(view, question.verdict, "unanswered", report)
            if question
            else report
        )

    async def async_answer(self, view: HomeView, text: str) -> Report | None:
        """Settle the conversation's open question. None: the text is a new request."""
        language, caller = view.language, view.caller
        if (question := self._spoken.take(caller.conversation_id)) is None:
            return self._approvals.withdraw(view, text)
        if not question.is_answered_by(caller, self._hass.loop.time()):
            self._runner.lapse(question)
            return None

        answer = read_answer(language, text, question.order)
        if answer is Answer.NO:
            return self._runner.end(view, question.verdict, "declined", "cancelled")
        if question.wants_code or question.verdict.decision is Decision.ASK_PIN:
            if (readings := read_code(language, text)) and question.wants_code:
                return await self._async_take_code(view, question.verdict, readings[-1])
            if readings:
                return await self._async_try_pin(view, question.verdict, readings)
            if answer is Answer.YES:
                return self._runner.end(
                    view,
                    question.verdict,
                    "unanswered",
                    "wrong_code" if question.wants_code else "wrong_pin",
                )
        return await self._async_yes_or_not(
            view, question, answer, language.words(text)
        )

    async def _async_yes_or_not(
        self, view: HomeView, question: Question, answer: Answer, heard: list[str]
    ) -> Report | None:
        language = view.language
        # A satellite that hears the end of its own question must not be obeyed.
        echo = heard and language.words(question.text)[-len(heard) :] == heard
        if echo:
            return self._runner.end(view, question.verdict, "unanswered", "unanswered")
        if answer is Answer.YES:
            return await self._async_confirm(view, question.verdict)
        if not language.has_file and len(heard) <= _LONGEST_ANSWER:
            # It may be a yes that code cannot read.
            return self._runner.end(view, question.verdict, "unanswered", "say_ok")
        self._runner.end(view, question.verdict, "unanswered", "unanswered")
        return None

    def _ask(self, view: HomeView, verdict: Verdict) -> Report:
        key = "ask_code" if panels_asking(view, verdict) else verdict.decision.value
        if key != Decision.ASK:
            self._records.pins.note_question()
        question = Question.about(view, verdict, key, ANSWER_SECONDS)
        self._spoken.put(view.caller.conversation_id, question)
        speech = " ".join(
            [*wording.refusals(view.language, verdict.refusals), question.text]
        )
        return self._runner.record(
            view,
            verdict,
            key,
            Report(speech, asks=True, waits=True, refusals=verdict.refusals),
        )

    async def _async_take_code(
        self, view: HomeView, verdict: Verdict, code: str
    ) -> Report:
        """Take a panel's code as the yes. It does not replace a PIN or a phone."""
        pins = self._records.pins
        for panel in panels_asking(view, verdict):
            if not await pins.async_count_try(panel):
                reason = "code_locked" if pins.is_panel_locked(panel) else "not_stored"
                return await self._runner.async_run(
                    view, refused(verdict, reason), Decision.REFUSE
                )
        verdict = with_code(view, verdict, code)
        if verdict.decision in {Decision.ASK_PIN, Decision.ASK_PHONE}:
            return await self._async_go_on(view, verdict)
        return await self._async_confirm(view, verdict)

    async def _async_try_pin(
        self, view: HomeView, verdict: Verdict, readings: list[str]
    ) -> Report:
        pins, pin_hash = self._records.pins, self._policy().pin_hash
        if right := pin_hash is not None and await pins.async_check(pin_hash, readings):
            return await self._async_confirm(view, verdict)
        pins.show_repair(self._agent, pin_hash)
        if pin_hash and pins.is_locked(pin_hash):
            return await self._runner.async_run(
                view, refused(verdict, "pin_locked"), "wrong_pin"
            )
        if right is None:
            return await self._runner.async_run(
                view, refused(verdict, "not_stored"), Decision.REFUSE
            )
        return self._runner.end(view, verdict, "wrong_pin", "wrong_pin")

    async def _async_confirm(self, view: HomeView, asked: Verdict) -> Report:
        """Run exactly what was asked about, as far as the policy still allows it."""
        view = await self._open_view(view.caller)
        # States may have moved since, and entities may have been renamed.
        followed = [(action, _followed(view, action)) for action in asked.permitted]
        plan = replace(asked.plan, actions=tuple(now for _, now in followed if now))
        now = self._checked(
            view, await async_judge(view, self._policy(), plan, Occasion.AGREED)
        )
        gone = (Refusal(action, "hidden") for action, now in followed if not now)
        now = replace(now, refusals=(*now.refusals, *gone))
        now = still_covered(now, asked.decision, asked.members)
        report = await self._runner.async_run(
            view,
            replace(now, decision=asked.decision, grounds=asked.grounds),
            "confirmed" if now.permitted else Decision.REFUSE,
        )
        for outcome in report.outcomes:
            if "code" in outcome.action.data and outcome.changed:
                await self._records.pins.async_clear_panel(
                    outcome.action.entity.entity_id
                )
        return report

    def _arm(self) -> None:
        self.scheduler.arm()


def _followed(view: HomeView, action: Action) -> Action | None:
    """Return an action for the same entity under its present id."""
    if isinstance(action, ToolAction) or is_saying(action):
        return action
    entity = view.find(action.entity.ref)
    return replace(action, entity=entity) if entity else None
