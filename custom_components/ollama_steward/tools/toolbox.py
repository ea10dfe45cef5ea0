"""The tools, in the fixed order that the cached prefix needs."""

from ..home.problem import ProblemError
from ..model.messages import Call
from ..request.requests import Request
from .control import CONTROL
from .note import NOTE
from .read import READ
from .review import REVIEW
from .tell import TELL
from .tool import Tool, ToolContext
from .use import USE

TOOLS: tuple[Tool, ...] = (CONTROL, READ, TELL, NOTE, REVIEW)


async def async_request(context: ToolContext, call: Call) -> Request:
    """Return what a call asks for. Raises ProblemError."""
    if call.tool in context.outside:
        call = Call(USE.name, {"name": call.tool, "arguments": call.arguments})
    for tool in (*TOOLS, USE):
        if tool.name == call.tool:
            return await tool.async_request(context, call.arguments)
    raise ProblemError("unknown_tool", name=call.tool)
