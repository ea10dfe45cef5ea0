"""A tool leaves no process behind, however it ends."""

import os
from pathlib import Path
import signal
import subprocess
import sys

import pytest

# The grandchild ignores SIGTERM, and holds standard output open while it lives.
TOOL = """
import asyncio, sys
from devtools.command import run_command
from devtools.errors import UsageError
from devtools.processes import child_process

async def tool():
    async with child_process("sh", "-c", "(trap '' TERM; echo up; sleep 600) & wait"):
        reader = asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(reader)
        await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, sys.stdin)
        line = await reader.readline()
        if not line:
            await asyncio.Event().wait()
        if line == b"fail\\n":
            raise UsageError("No good.")

sys.exit(run_command(tool()))
"""


@pytest.fixture
def tool(tmp_path):
    with subprocess.Popen(  # noqa: S603
        [sys.executable, "-c", TOOL],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        assert process.stdout.readline() == "up\n"
        yield process


@pytest.mark.parametrize(
    ("line", "status", "error"), [("done", 0, ""), ("fail", 1, "No good.\n")]
)
def test_ending_by_itself(tool, line, status, error):
    assert tool.communicate(f"{line}\n", timeout=60) == ("", error)
    assert tool.returncode == status


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGINT, signal.SIGTERM])
def test_ending_by_signal(tool, number):
    tool.send_signal(number)
    assert tool.communicate(timeout=60) == ("", "")
    assert tool.returncode == 128 + number
