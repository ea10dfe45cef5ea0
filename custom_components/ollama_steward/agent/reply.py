"""A turn's end, as the result that Assist expects."""

from dataclasses import asdict

from homeassistant.components.conversation import ConversationResult
from homeassistant.helpers import intent

from ..gate.plan import WORKED, Report
from .acting import Acting
from .prose import sentences_of

_UNSEEN = frozenset({"todo", "script", "button", "climate", "water_heater"})
# Latin, Chinese, Arabic and Greek
_QUESTION_MARKS = ("?", "\uff1f", "\u061f", "\u037e")


def speaks_for_itself(acting: Acting, report: Report) -> bool:
    """Tell whether all was done, and where the speaker can see or hear it."""
    view = acting.turn.view
    more_to_tell = acting.remarks or acting.problems or report.refusals or report.waits
    return (
        bool(report.outcomes)
        and not more_to_tell
        and all(
            outcome.changed
            and outcome.action.entity.area is view.area is not None
            and outcome.action.entity.domain not in _UNSEEN
            for outcome in report.outcomes
        )
    )


def result_of(acting: Acting, report: Report | None = None) -> ConversationResult:
    """Return the result, with all that was spoken as its speech."""
    turn, proposal = acting.turn, acting.proposal
    turn.transcript.close(turn.user_input.extra_system_prompt)
    speech = turn.transcript.speech
    response = proposal.response or intent.IntentResponse(
        language=turn.user_input.language
    )
    outcomes = report.outcomes if report else ()
    if outcomes:
        targets = {
            worked: [
                intent.IntentResponseTarget(
                    type=intent.IntentResponseTargetType.ENTITY,
                    name=o.action.entity.name,
                    id=o.action.entity.entity_id,
                )
                for o in outcomes
                if (o.status in WORKED) is worked
            ]
            for worked in (True, False)
        }
        response.async_set_results(targets[True], targets[False])
    if code := _error_code(acting, report):
        response.async_set_error(code, speech)
    response.async_set_speech(speech, extra_data=asdict(turn.usage))
    listens = bool(report and report.asks) or bool(acting.question)
    listens = listens or _holds_a_question(
        turn.transcript.prose, turn.view.language.code
    )
    return ConversationResult(
        response, turn.view.caller.conversation_id, continue_conversation=listens
    )


def _holds_a_question(prose: str, language: str) -> bool:
    """Spot a question among the model's last two sentences."""
    # Greek is mostly typed with a semicolon for its question mark.
    marks = (*_QUESTION_MARKS, *(";" if language == "el" else ""))
    return any(
        sentence.rstrip().endswith(marks) for sentence in sentences_of(prose)[-2:]
    )


def _error_code(
    acting: Acting, report: Report | None
) -> intent.IntentResponseErrorCode | None:
    proposal = acting.proposal
    codes = intent.IntentResponseErrorCode
    if report:
        worked = any(outcome.status in WORKED for outcome in report.outcomes)
        return (
            None
            if worked or report.waits or not (report.outcomes or report.refusals)
            else codes.FAILED_TO_HANDLE
        )
    if proposal.fault:
        return codes.UNKNOWN
    if acting.problems:
        return (
            codes.NO_VALID_TARGETS
            if acting.problems[0].key == "unknown_device"
            else codes.FAILED_TO_HANDLE
        )
    return codes.NO_INTENT_MATCH if proposal.gave_up else None
