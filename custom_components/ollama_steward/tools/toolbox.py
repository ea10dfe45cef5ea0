"""The tools, in the fixed order that the cached prefix needs."""

from .control import CONTROL
from .read import READ
from .tool import Reader, Tool

READERS: dict[str, Reader] = {tool.name: tool for tool in (READ,)}
TOOLS: tuple[Tool, ...] = (CONTROL, *READERS.values())
