"""The model that is always right."""

from datetime import date

import aiohttp
import pytest

from devtools.bench.case import Round
from devtools.bench.ideal import NAME, ideal_model, load_scripts
from devtools.bench.meter import metering
from devtools.errors import UsageError


async def test_one_reply_a_round_and_none_for_a_warm_up(socket_enabled):
    async with (
        ideal_model() as model,
        metering(model.url, NAME, estimate=False) as meter,
    ):
        model.begin_turn([[{"tool": "add", "due": date(2026, 3, 13)}], "Done."])
        for limit in (1, 99, 99, 99):
            body = {"messages": [{"content": "hi"}], "options": {"num_predict": limit}}
            url = f"{meter.proxy.url}/api/chat"
            async with aiohttp.request("POST", url, json=body) as response:
                await response.read()
        usage = await meter.async_read()

    written = ["", '{"tool": "add", "due": "2026-03-13"}', "Done.", ""]
    assert usage.rounds == [Round("hi", text) for text in written]


@pytest.mark.parametrize("text", ["hi: Hello", "hi: [{tool: add}]", "[hi]", "hi: ["])
def test_malformed_script(tmp_path, text):
    path = tmp_path / "ideal.yaml"
    path.write_text(text)
    with pytest.raises(UsageError, match=r"ideal\.yaml: "):
        load_scripts([path])
