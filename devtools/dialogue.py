"""Speak to an agent, and see what it says and does."""

from dataclasses import dataclass
import time

from homeassistant.components import conversation
from homeassistant.components.conversation.chat_log import DATA_CHAT_LOGS
from homeassistant.core import Context, HomeAssistant

from .changes import Change, changes_between, snapshot
from .house import House


@dataclass(frozen=True, kw_only=True)
class Turn:
    """An agent's answer to one sentence."""

    reply: str
    changes: list[Change]
    model_calls: int
    seconds: float

    def __str__(self) -> str:
        calls = "call" if self.model_calls == 1 else "calls"
        cost = f"({self.model_calls} model {calls}, {self.seconds:.1f} s)"
        return "\n".join([f"Steward: {self.reply}", cost, *map(str, self.changes)])


@dataclass
class Dialogue:
    """One conversation between a user and an agent."""

    hass: HomeAssistant
    house: House
    agent_id: str
    user_id: str
    device_id: str | None = None
    conversation_id: str | None = None
    language: str | None = None

    async def async_say(self, sentence: str) -> Turn:
        """Say the next sentence and wait for the answer."""
        before = snapshot(self.hass, self.house.entity_ids)
        started = time.perf_counter()
        result = await conversation.async_converse(
            self.hass,
            sentence,
            self.conversation_id,
            Context(user_id=self.user_id),
            language=self.language,
            agent_id=self.agent_id,
            device_id=self.device_id,
        )
        seconds = time.perf_counter() - started
        self.conversation_id = result.conversation_id
        speech = result.response.speech.get("plain", {})
        return Turn(
            reply=speech.get("speech", ""),
            changes=changes_between(before, snapshot(self.hass, before)),
            model_calls=(speech.get("extra_data") or {}).get("model_calls", 0),
            seconds=seconds,
        )

    def has_tool_calls(self) -> bool:
        """Tell whether the conversation's chat log holds a call of a tool."""
        log = self.hass.data.get(DATA_CHAT_LOGS, {}).get(self.conversation_id or "")
        return log is not None and any(
            isinstance(content, conversation.AssistantContent) and content.tool_calls
            for content in log.content
        )
