"""The turn as Home Assistant's chat log sees it."""

from collections.abc import AsyncIterable, AsyncIterator, Collection, Sequence
from dataclasses import replace
import re
from typing import Any

from homeassistant.components.conversation import (
    AssistantContent,
    ChatLog,
    ToolResultContent,
    UserContent,
)
from homeassistant.helpers import llm

from ..model.messages import Call, Message
from ..speech.text import one_line
from ..tools.toolbox import TOOLS
from .prompt import SENTENCE_LIMIT

_OUR_TOOLS = frozenset(tool.name for tool in TOOLS)
_PICTURE = (
    "[\U0001f000-\U0001faff\U000e0020-\U000e007f\u2139\u2194-\u21aa\u231a-\u23ff"
    "\u25aa-\u27bf\u2934\u2935\u2b00-\u2bff\u203c\u2049\u20e3\ufe0f]\u200d?"
)
# An emoji takes one space with it, unless that would join two words.
_EMOJI = re.compile(rf"\A(?:{_PICTURE})+ | (?:{_PICTURE})+(?!\w)|{_PICTURE}")


class Transcript:
    """Everything spoken goes through here.

    Once text-to-speech has begun to stream, Assist speaks only deltas and
    ignores the final reply. So code's own sentences become deltas if anything
    else streams, and only then: the Assist dialog would show an error twice.
    """

    def __init__(self, chat_log: ChatLog, agent_id: str) -> None:
        self.chat_log = chat_log
        self._agent_id = agent_id
        self._start = len(chat_log.content) - 1
        self._spoken: list[str] = []
        self._held: list[str] = []
        self.prose = ""
        """What the model has said in its own words."""

    @property
    def speech(self) -> str:
        """Return all that was said in this turn."""
        return " ".join([*self._spoken, *self._held])

    @property
    def turn_number(self) -> int:
        """Return how often a user has spoken in this conversation, to any agent."""
        return sum(
            isinstance(content, UserContent) for content in self.chat_log.content
        )

    @property
    def sentence(self) -> object:
        """Return the log's entry for what the user just said."""
        return self.chat_log.content[self._start]

    def replace_sentence(self, text: str) -> None:
        """Put other text in place of what the user just said."""
        content = self.chat_log.content
        if isinstance(said := content[self._start], UserContent):
            content[self._start] = replace(said, content=text)

    async def async_say(self, text: str) -> None:
        """Speak a finished text."""
        # Names, list items and a script's answer may hold emoji too.
        text = _EMOJI.sub("", text)
        if text and self._spoken:
            await self.async_stream(_each([text]))
        elif text:
            self._held.append(text)

    def close(self, extra_prompt: str | None) -> None:
        """Log what never had to stream. Assist takes it from the result."""
        # A satellite gives an automation's prompt with the first turn only.
        if extra_prompt:
            self.chat_log.extra_system_prompt = extra_prompt
        if self._held:
            said = AssistantContent(self._agent_id, " ".join(self._held))
            self.chat_log.async_add_assistant_content_without_tools(said)

    async def async_stream(self, pieces: AsyncIterable[str]) -> None:
        """Speak a text as it is written."""

        async def deltas() -> AsyncIterator[Any]:
            started = False
            async for piece in pieces:
                if not (text := _EMOJI.sub("", piece)):
                    continue
                if not started:
                    started = True
                    text = " ".join([*self._held, text.lstrip()])
                    self._held.clear()
                    self._spoken.append("")
                    yield {"role": "assistant"}
                self._spoken[-1] += text
                yield {"content": text}

        await self._async_add(deltas())

    async def async_record(self, results: Sequence[tuple[Call, str, bool]]) -> None:
        """Log calls with their results. They are external, so the log runs nothing."""
        inputs = [
            llm.ToolInput(
                tool_name=call.tool, tool_args=dict(call.arguments), external=True
            )
            for call, _, _ in results
        ]
        answers = [
            {
                "role": "tool_result",
                "tool_call_id": tool_input.id,
                "tool_name": tool_input.tool_name,
                "result": llm.ToolResult(data={"result": text}, error=failed),
            }
            for tool_input, (_, text, failed) in zip(inputs, results, strict=True)
        ]
        await self._async_add(
            _each([{"role": "assistant", "tool_calls": inputs}, *answers])
        )

    async def _async_add(self, deltas: AsyncIterable[Any]) -> None:
        async for _ in self.chat_log.async_add_delta_content_stream(
            self._agent_id, deltas
        ):
            pass

    def history(
        self, turns: int, own: Collection[object], *, anonymous: bool
    ) -> list[Message]:
        """Return the speaker's last few turns, less the tool calls of other agents.

        Who spoke to another agent is not known. Only a caller that is no user, such
        as a satellite, is shown that: users can choose their conversation id.
        """
        messages = []
        earlier, shown = self.chat_log.content[: self._start], True
        for content, after in zip(earlier, self.chat_log.content[1:], strict=False):
            if isinstance(content, UserContent):
                foreign = getattr(after, "agent_id", self._agent_id) != self._agent_id
                shown = any(content is each for each in own) or (anonymous and foreign)
            if not shown:
                continue
            ours = getattr(content, "agent_id", None) == self._agent_id
            if isinstance(content, UserContent):
                messages.append(
                    Message("user", one_line(content.content, SENTENCE_LIMIT))
                )
            elif isinstance(content, AssistantContent):
                inputs = [
                    i
                    for i in content.tool_calls or ()
                    if ours and i.tool_name in _OUR_TOOLS
                ]
                calls = tuple(Call(item.tool_name, item.tool_args) for item in inputs)
                if calls or content.content:
                    messages.append(Message("assistant", content.content or "", calls))
            elif (
                isinstance(content, ToolResultContent)
                and ours
                and content.tool_name in _OUR_TOOLS
            ):
                messages.append(
                    Message(
                        "tool",
                        str(content.result.data["result"]),
                        tool=content.tool_name,
                    )
                )
        if messages and messages[0].role == "assistant":
            # History is kept in whole turns, and this one had no user.
            prompt = self.chat_log.extra_system_prompt or "You speak first."
            opening = f"Context: {one_line(prompt, SENTENCE_LIMIT)}"
            messages.insert(0, Message("user", opening))
        starts = [i for i, message in enumerate(messages) if message.role == "user"]
        return messages[starts[-turns:][0] :] if starts else []


async def _each[T](items: Sequence[T]) -> AsyncIterator[T]:
    for item in items:
        yield item
