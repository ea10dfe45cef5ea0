"""Piper speaks the user's lines and Whisper hears them. Run by scripts/test-audio."""

import os
from pathlib import Path
import struct

from homeassistant.components import tts
import numpy as np
import pytest

from custom_components.ollama_steward.gate.pin import hash_pin

from .speech_servers import piper, whisper

FOLDER = os.environ.get("OLLAMA_STEWARD_SPEECH")
RATE = 16_000
WAV_HEADER = 44

pytestmark = pytest.mark.skipif(not FOLDER, reason="scripts/test-audio runs it")


def as_microphone(wav):
    """Return a recording as a satellite sends it: 16 kHz, with silence around it."""
    (rate,) = struct.unpack_from("<I", wav, 24)
    samples = np.frombuffer(wav, "<i2", offset=WAV_HEADER)
    times = np.arange(0, len(samples), rate / RATE)
    resampled = np.interp(times, np.arange(len(samples)), samples)
    sound = np.pad(resampled, (RATE // 2, RATE * 2)).astype("<i2").tobytes()
    return [sound[start : start + 1024] for start in range(0, len(sound), 1024)]


@pytest.fixture
async def aloud(room, hass):
    await room.start("kitchen")
    async with whisper(hass, Path(FOLDER)) as ears, piper(hass, Path(FOLDER)) as mouth:
        await room.use(ears, mouth, "en", "en_US")

        async def say(line):
            voice = tts.async_create_stream(
                hass, mouth, "en_US", {tts.ATTR_PREFERRED_FORMAT: "wav"}
            )
            voice.async_set_message(line)
            wav = b"".join([chunk async for chunk in voice.async_stream_result()])
            exchange = await room.satellite.hear(as_microphone(wav))
            print(f"{line!r} was heard as {exchange.transcript!r}")  # noqa: T201
            assert len(exchange.audio) > RATE, "Piper spoke no reply"
            return exchange

        yield say


async def test_a_command_a_refusal_a_confirmation_and_a_pin(aloud, home):
    assert not (await aloud("Turn on the light.")).listens
    assert home.calls == [("light.turn_on", "light.kitchen")]

    assert (await aloud("Open the garage door.")).listens
    assert not (await aloud("No, thank you.")).listens
    assert (await home.journal())[0]["decision"] == "declined"
    assert home.state("cover.garage_door") == "closed"

    assert (await aloud("Open the garage door.")).listens
    assert not (await aloud("Yes, please.")).listens
    assert home.calls[1:] == [("cover.open_cover", "cover.garage_door")]

    await home.configure(strong_consent="pin", pin_hash=hash_pin("4719"))
    assert (await aloud("Unlock the front door.")).listens
    assert home.state("lock.front_door") == "locked"
    assert not (await aloud("Four seven one nine.")).listens
    assert home.state("lock.front_door") == "unlocked"
    assert home.ollama.requests == []
