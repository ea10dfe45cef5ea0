from contextlib import asynccontextmanager
import json

from homeassistant.core import Context
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import llm
import httpx
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
)

from custom_components.ollama_steward.const import DOMAIN
from tests.scripted_push import ScriptedPush

from ..household import demo_with, entity

CONTROL, READ = f"{DOMAIN}__control", f"{DOMAIN}__read"
UNLOCK = {"action": "unlock", "device": "Front Door"}


def api_id(home):
    return f"{DOMAIN}_{home.subentry.subentry_id}".lower()


async def use(home, name=CONTROL, user=None, **arguments):
    context = llm.LLMContext(
        "other", Context(user_id=user and user.id), "en", "conversation", None
    )
    api = await llm.async_get_api(home.hass, api_id(home), context)
    result = await api.async_call_tool(llm.ToolInput(name, arguments))
    return result.data["result"], result.error


@pytest.fixture
async def phone(hass, hass_admin_user, socket_enabled):
    async with ScriptedPush() as server:
        entry = server.register(hass, hass_admin_user.id)
        entry.sent = server.received
        yield entry


async def serve(home, **data):
    data = {"llm_hass_api": [api_id(home)], "all_llm_apis": False, **data}
    entry = MockConfigEntry(domain="mcp_server", data=data)
    entry.add_to_hass(home.hass)
    assert await home.hass.config_entries.async_setup(entry.entry_id)
    return entry


@asynccontextmanager
async def mcp_client(client, token):
    async with (
        httpx.AsyncClient(headers={"Authorization": f"Bearer {token}"}) as http,
        streamable_http_client(str(client.make_url("/api/mcp")), http_client=http) as (
            read,
            write,
            _,
        ),
        ClientSession(read, write) as session,
    ):
        await session.initialize()
        yield session


async def test_a_real_mcp_client_works_under_the_gate(
    home, hass_client, hass_access_token, hass_admin_user, phone
):
    await home.start(allowed_domains=["light", "lock"], phone=phone.entry_id)
    await serve(home)
    async with mcp_client(await hass_client(), hass_access_token) as session:

        async def ask(arguments):
            result = await session.call_tool(CONTROL, arguments)
            return json.loads(result.content[0].text)["result"], result.isError

        assert [tool.name for tool in (await session.list_tools()).tools] == [
            CONTROL,
            READ,
        ]
        assert await ask({"action": "turn_on", "device": "porch light"}) == (
            "Turned on Porch Light.",
            False,
        )
        text, failed = await ask({"action": "turn_on", "device": "Coffee Maker"})
        assert (failed, "isn't on my allowlist" in text) == (True, True)
        assert "need approval on Pixel" in (await ask(UNLOCK))[0]
    assert home.calls == [("light.turn_on", "light.porch")]

    approve = phone.sent[0].data["data"]["actions"][0]["action"]
    home.hass.bus.async_fire(
        "mobile_app_notification_action",
        {"action": approve},
        context=Context(user_id=hass_admin_user.id),
    )
    await home.settle()
    assert home.state("lock.front_door") == "unlocked"
    assert {entry["source"] for entry in await home.journal()} == {"agent"}


async def test_with_no_phone_a_sensitive_plan_is_refused_whatever_is_claimed(home):
    await home.start()
    text, failed = await use(home, **UNLOCK, confirmed=True, value="yes")
    assert (failed, "needs approval on a phone" in text) == (True, True)
    assert home.calls == []


async def test_wide_is_counted_per_caller_per_minute(home, freezer, hass_admin_user):
    await home.start(
        demo_with(*(entity(f"light.s{n}", f"Spot {n}", "off") for n in range(5))),
        wide_limit=3,
    )
    refused = [
        (await use(home, action="turn_on", device=f"Spot {n}"))[1] for n in range(5)
    ]
    assert refused == [False, False, False, True, True]
    assert not (
        await use(home, user=hass_admin_user, action="turn_on", device="Spot 3")
    )[1]
    freezer.tick(61)
    assert not (await use(home, action="turn_on", device="Spot 4"))[1]
    assert (await use(home, action="turn_off", device="all lights"))[1]


async def test_the_phone_cannot_be_flooded(home, phone):
    await home.start(phone=phone.entry_id)
    for _ in range(9):
        await use(home, **UNLOCK)
    assert len(phone.sent) == 5


async def test_it_reads_only_what_is_exposed_and_names_bad_input(home):
    coded = {
        "alarm_control_panel.house_alarm": {
            "state": "armed_away",
            "attributes": {"code": "1234"},
        }
    }
    await home.start(overrides=coded, allowed_domains=["alarm_control_panel", "todo"])
    assert await use(home, READ, device="lock.front_door") == (
        "Front Door is locked.",
        False,
    )
    home.expose("light.porch", exposed=False)
    assert "Porch Light" not in (await use(home, READ, device="light.porch"))[0]
    assert (
        "needs its code" in (await use(home, action="disarm", device="House Alarm"))[0]
    )
    assert (
        "can't find kale"
        in (
            await use(home, action="remove_item", device="Shopping List", value="kale")
        )[0]
    )


@pytest.mark.parametrize("ungated", ["all", "assist"])
async def test_ungated_tools_beside_ours_raise_a_repair(home, ungated):
    await home.start()
    issues, issue_id = ir.async_get(home.hass), f"mcp_server_{api_id(home)}"
    entry = await serve(home)
    assert not issues.async_get_issue(DOMAIN, issue_id)
    safe = dict(entry.data)
    change = (
        {"all_llm_apis": True}
        if ungated == "all"
        else {"llm_hass_api": [api_id(home), "assist"]}
    )
    home.hass.config_entries.async_update_entry(entry, data=safe | change)
    assert issues.async_get_issue(DOMAIN, issue_id)
    home.hass.config_entries.async_update_entry(entry, data=safe)
    assert not issues.async_get_issue(DOMAIN, issue_id)
    await home.settle()
