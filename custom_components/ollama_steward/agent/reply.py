"""A turn's end, as the result that Assist expects."""

from dataclasses import asdict

from homeassistant.components.conversation import ConversationResult
from homeassistant.helpers import intent

from ..gate.plan import Report, Status
from ..home.view import HomeView
from ..language.language import base_code
from .turn import Proposal, Turn

_SUCCEEDED = frozenset({Status.DONE, Status.UNDER_WAY, Status.ALREADY})
_UNSEEN = frozenset({"todo", "script", "button", "climate", "water_heater"})
# Latin, Chinese, Arabic and Greek
_QUESTION_MARKS = ("?", "\uff1f", "\u061f", "\u037e")


def proposal_speech(
    view: HomeView, proposal: Proposal, model: str, *, asking: bool
) -> str:
    """Return what code says of a proposal, apart from its plan."""
    language = view.language
    sentences = [
        proposal.speech,
        *(problem.spoken(language) for problem in proposal.problems),
    ]
    if proposal.fault:
        sentences.append(language.say(f"fault.{proposal.fault}", model=model))
    if (proposal.problems or proposal.fault) and not (proposal.plan or asking):
        sentences.append(language.say("nothing_changed"))
    if proposal.choice:
        sentences.append(proposal.choice.question(view))
    if proposal.response:
        sentences.append(proposal.response.speech.get("plain", {}).get("speech", ""))
    return " ".join(dict.fromkeys(filter(None, sentences)))


def speaks_for_itself(view: HomeView, proposal: Proposal, report: Report) -> bool:
    """Tell whether all was done, and where the speaker can see or hear it."""
    more_to_tell = (
        proposal.speech or proposal.problems or report.refusals or report.waits
    )
    return (
        bool(report.outcomes)
        and not more_to_tell
        and all(
            outcome.changed
            and outcome.action.device.area is view.area is not None
            and outcome.action.device.domain not in _UNSEEN
            for outcome in report.outcomes
        )
    )


def result_of(
    turn: Turn, proposal: Proposal, report: Report | None = None
) -> ConversationResult:
    """Return the result, with all that was spoken as its speech."""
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
                    name=o.action.device.name,
                    id=o.action.device.entity_id,
                )
                for o in outcomes
                if (o.status in _SUCCEEDED) is worked
            ]
            for worked in (True, False)
        }
        response.async_set_results(targets[True], targets[False])
    if code := _error_code(proposal, report):
        response.async_set_error(code, speech)
    response.async_set_speech(speech, extra_data=asdict(turn.usage))
    listens = bool(report and report.asks) or bool(proposal.choice)
    listens = listens or _ends_in_a_question(speech, turn.user_input.language)
    return ConversationResult(
        response, turn.view.caller.conversation_id, continue_conversation=listens
    )


def _ends_in_a_question(speech: str, language: str) -> bool:
    """Spot a question of the model's own. Code's reports end in a full stop."""
    # Greek is mostly typed with a semicolon for its question mark.
    return speech.endswith(_QUESTION_MARKS) or (
        base_code(language) == "el" and speech.endswith(";")
    )


def _error_code(
    proposal: Proposal, report: Report | None
) -> intent.IntentResponseErrorCode | None:
    codes = intent.IntentResponseErrorCode
    if report:
        worked = any(outcome.status in _SUCCEEDED for outcome in report.outcomes)
        return (
            None
            if worked or report.waits or not (report.outcomes or report.refusals)
            else codes.FAILED_TO_HANDLE
        )
    if proposal.fault:
        return codes.UNKNOWN
    if proposal.problems:
        return (
            codes.NO_VALID_TARGETS
            if proposal.problems[0].key == "unknown_device"
            else codes.FAILED_TO_HANDLE
        )
    return codes.NO_INTENT_MATCH if proposal.gave_up else None
