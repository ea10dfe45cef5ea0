"""Whisper and Piper, as Wyoming servers on loopback."""

import asyncio
from contextlib import asynccontextmanager
import os

from homeassistant.helpers import entity_registry as er

from devtools.ports import LOOPBACK, available_port
from devtools.processes import child_process

VOICE = "en_US-ljspeech-medium"
_SECONDS_TO_START = 180


def whisper(hass, folder):
    return _engine(
        hass,
        folder / "servers/bin/wyoming-faster-whisper",
        *("--model", folder / "whisper", "--data-dir", folder),
        *("--stt-library", "faster-whisper", "--compute-type", "int8"),
        *("--language", "en", "--cpu-threads", "1", "--local-files-only"),
    )


def piper(hass, folder):
    return _engine(
        hass,
        folder / "servers/bin/wyoming-piper",
        *("--voice", VOICE, "--data-dir", folder / "voices/en/en_US/ljspeech/medium"),
        # Without noise, a line sounds the same in every run.
        *("--noise-scale", "0", "--noise-w-scale", "0"),
    )


@asynccontextmanager
async def _engine(hass, *command):
    """Start a server, add it as an owner would, and give its entity id."""
    port = available_port()
    environment = os.environ | {"OMP_NUM_THREADS": "1", "PYTHONPATH": ""}
    async with child_process(
        *command, "--uri", f"tcp://{LOOPBACK}:{port}", env=environment
    ) as server:
        form = await hass.config_entries.flow.async_init(
            "wyoming", context={"source": "user"}
        )
        async with asyncio.timeout(_SECONDS_TO_START):
            while "result" not in form:
                assert server.returncode is None, f"{command[0].name} did not start"
                await asyncio.sleep(0.5)
                form = await hass.config_entries.flow.async_configure(
                    form["flow_id"], {"host": LOOPBACK, "port": port}
                )
        entry_id = form["result"].entry_id
        await hass.async_block_till_done()
        (entity,) = er.async_entries_for_config_entry(er.async_get(hass), entry_id)
        yield entity.entity_id
        await hass.config_entries.async_unload(entry_id)
