"""Set-up, through the real flows."""

import asyncio
import json
from pathlib import Path
import re

from aiohttp import web
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.data_entry_flow import InvalidData
from homeassistant.helpers import entity_registry as er
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.ollama_steward.gate.pin import hash_pin
from custom_components.ollama_steward.model import wire
from custom_components.ollama_steward.model.address import normalise_url

from .flows import (
    TEXTS,
    agent_form,
    error_of,
    fields_shown,
    first_step,
    labels_of,
    press_next,
    self_signed,
    step,
    submit,
)
from .scripted_ollama import LARGE, SMALL, Reply, ScriptedOllama, calls, control


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("nuc", "http://nuc:11434"),
        (" NUC.local:8080/ ", "http://nuc.local:8080"),
        ("192.0.2.1:11434/api", "http://192.0.2.1:11434"),
        ("HTTPS://example.org/ollama/v1/", "https://example.org/ollama"),
        ("[::1]", "http://[::1]:11434"),
    ],
)
def test_an_address_as_people_type_it(typed, url):
    assert normalise_url(typed) == url


async def test_the_first_flow_leaves_a_working_agent_with_safe_defaults(home):
    await home.build(expose=False)
    flows = home.hass.config_entries.flow
    form = await flows.async_init("ollama_steward", context={"source": "user"})
    form = await step(home, form, url=home.ollama.url.removeprefix("http://") + "/")
    result = await submit(home, form, model=SMALL)
    assert result["data"] == {"url": home.ollama.url, "verify_ssl": True}
    heard = await home.say(
        "get the kitchen light going", calls(control("turn_on", "Kitchen Light"))
    )
    assert heard.speech == "Turned on Kitchen Light."
    home.expose("lock.front_door")
    assert "allowlist" in (await home.say("unlock the front door")).speech
    assert not async_should_expose(home.hass, "conversation", "person.alex")


async def test_reconfigure_offers_to_expose_people(home):
    await home.build(expose=False)
    await home.start(None)
    summary = await step(home, await agent_form(home), expose_people=True)
    assert not async_should_expose(home.hass, "conversation", "person.alex")
    await step(home, summary)
    assert async_should_expose(home.hass, "conversation", "person.alex")


async def test_jargon_is_only_under_advanced(home):
    def plain(texts):
        if isinstance(texts, str):
            return texts.lower()
        return " ".join(plain(v) for k, v in texts.items() if k != "advanced")

    for flow in (TEXTS["config"], *TEXTS["config_subentries"].values()):
        assert not re.search("dialect|profile|allowlist", plain(flow["step"]))


@pytest.mark.parametrize(
    "url", ["", "ftp://nuc", "my pc", "nuc:port", "http://me:secret@nuc"]
)
async def test_a_malformed_address(home, url):
    assert error_of(await first_step(home, url=url)) == "bad_url"


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        ({"text": "<html>"}, "not_ollama"),
        ({"text": "[]"}, "not_ollama"),
        ({"text": "no", "status": 404}, "not_ollama"),
        ({"text": "no", "status": 502}, "server_error"),
        ({"text": "{}"}, "not_ollama"),
        ({"text": "x" * 5_000_000}, "not_ollama"),
        ({"status": 302, "headers": {"Location": "/login"}}, "not_ollama"),
        ({"text": "no", "status": 429}, "server_error"),
        ({"text": "no", "status": 504}, "timeout"),
    ],
)
async def test_a_server_that_will_not_do_can_be_mended_in_the_form(home, reply, error):
    home.ollama.tags_reply = web.Response(**reply)
    form = await first_step(home)
    assert error_of(form) == error
    home.ollama.tags_reply = None
    assert (await submit(home, form, url=home.ollama.url))["step_id"] == "settings"


async def test_a_closed_port(home):
    await home.ollama.stop()
    assert error_of(await first_step(home)) == "unreachable"


async def test_a_server_that_never_answers(home, monkeypatch):
    monkeypatch.setattr(wire, "LOOKUP_SECONDS", 0.05)
    listeners = []
    silent = await asyncio.start_server(lambda _, w: listeners.append(w), "127.0.0.1")
    port = silent.sockets[0].getsockname()[1]
    assert error_of(await first_step(home, url=f"127.0.0.1:{port}")) == "timeout"
    silent.close()
    silent.close_clients()


async def test_https_to_a_server_that_speaks_http(home):
    url = home.ollama.url.replace("http:", "https:")
    assert error_of(await first_step(home, url=url)) == "tls"


async def test_a_self_signed_certificate_can_be_accepted(home, tmp_path):
    # In debug mode, the server's side of a refused handshake counts as an error.
    home.hass.loop.set_debug(False)
    await home.ollama.stop()
    await home.ollama.start(ssl=self_signed(tmp_path))
    form = await first_step(home)
    assert error_of(form) == "tls"
    form = await step(home, form, url=home.ollama.url, verify_ssl=False)
    await submit(home, form, model=SMALL)
    assert home.ollama.warmups


async def test_the_api_key(home):
    home.ollama.api_key = "sesame"
    assert error_of(await first_step(home, api_key="wrong")) == "unauthorized"
    assert error_of(await first_step(home, api_key="sésame")) == "unauthorized"
    result = await submit(home, await first_step(home, api_key=" sesame "), model=SMALL)
    assert result["data"]["api_key"] == "sesame"
    assert home.ollama.warmups


@pytest.mark.parametrize(
    ("answers", "error"),
    [
        ({"model": " "}, "missing_model"),
        ({"model": "embedder:1b"}, "not_a_chat_model"),
        ({"model": "huge:120b-cloud"}, "cloud"),
        ({"model": "toolless:8b", "dialect": "native"}, "no_tools"),
        ({"strong_consent": "pin"}, "pin_required"),
        ({"strong_consent": "pin", "pin": "12"}, "bad_pin"),
        ({"strong_consent": "phone"}, "phone_required"),
        ({"strong_consent": "phone", "pin": "1234"}, "pin_or_phone"),
        ({"comfort_min": 25, "comfort_max": 20}, "bad_comfort_band"),
    ],
)
async def test_a_bad_agent_is_refused_and_nothing_typed_is_lost(home, answers, error):
    await home.start()
    form = await step(home, await agent_form(home), instructions="Be brief.", **answers)
    assert error_of(form) == error
    assert len(fields_shown(form)) <= 3
    summary = await press_next(
        home, form, model=LARGE, strong_consent="none", comfort_min=10
    )
    await step(home, summary)
    assert home.subentry.data["instructions"] == "Be brief."


@pytest.fixture
async def phones(home):
    """Two phones of one name."""
    found = []
    for name in ("Alex", "Sam"):
        user = await home.hass.auth.async_create_user(name)
        phone = MockConfigEntry(
            domain="mobile_app", title="Pixel", data={"user_id": user.id}
        )
        phone.add_to_hass(home.hass)
        found.append(phone.entry_id)
    return found


@pytest.fixture
async def form(home, phones):
    await home.start()
    return await agent_form(home)


@pytest.fixture(params=["first agent", "further agent", "reconfigure"])
async def pin_form(home, request):
    """Each form that takes a PIN."""
    if request.param == "first agent":
        await home.build()
        return await step(home, await first_step(home), access="doors")
    await home.start()
    if request.param == "reconfigure":
        return await agent_form(home)
    return await step(home, await agent_form(home, "user"), access="doors")


def saved(home):
    (entry,) = home.hass.config_entries.async_entries("ollama_steward")
    return [*entry.subentries.values()][-1].data


def has_pin(data, pin):
    return data["strong_consent"] == "pin" and data["pin_hash"] == hash_pin(
        pin, data["pin_hash"].split("$")[1]
    )


@pytest.mark.parametrize("pin", ["12", "12ab", "--", " "])
async def test_after_a_rejected_pin_next_does_not_save_without_one(home, pin_form, pin):
    form = await step(home, pin_form, pin=pin)
    assert error_of(form) == "bad_pin"
    assert fields_shown(form) == ["strong_consent", "pin", "phone"]
    form = await press_next(home, form)
    assert error_of(form) == "pin_required"
    await submit(home, form, pin="4711")
    assert has_pin(saved(home), "4711")


async def test_after_a_rejected_pin_the_owner_can_choose_to_have_none(home, pin_form):
    await submit(home, await step(home, pin_form, pin="12"), strong_consent="none")
    assert (saved(home)["strong_consent"], saved(home)["pin_hash"]) == ("none", None)


async def test_after_a_rejected_pin_next_does_not_keep_the_old_one(home):
    await home.start(strong_consent="pin", pin_hash=hash_pin("1234"))
    form = await step(home, await agent_form(home), pin="12")
    assert error_of(await press_next(home, form)) == "pin_required"


@pytest.mark.parametrize("consent", ["pin", "phone"])
async def test_a_pin_or_a_phone_outlasts_every_other_error(home, form, phones, consent):
    typed = {"pin": "4711", "phone": phones[0]}[consent]
    answers = {consent: typed, "comfort_min": 30}
    form = await step(home, form, model="embedder:1b", **answers)
    assert error_of(form) == "bad_comfort_band"
    form = await step(home, form, comfort_min=10)
    assert error_of(form) == "not_a_chat_model"
    menu = await step(home, form, model="missing:4b")
    form = await step(home, menu, next_step_id="settings")
    await step(home, await press_next(home, form, model=SMALL))
    data = saved(home)
    assert data["strong_consent"] == consent
    assert has_pin(data, typed) if consent == "pin" else data["phone"] == typed


@pytest.mark.parametrize("consent", ["pin", "phone"])
async def test_of_a_pin_and_a_phone_either_can_be_kept(home, form, phones, consent):
    form = await step(home, form, pin="4711", phone=phones[0])
    assert error_of(form) == "pin_or_phone"
    chosen = {"strong_consent": "pin"} if consent == "pin" else {}
    await step(home, await press_next(home, form, **chosen))
    data = saved(home)
    assert (data["strong_consent"], data["phone"]) == (consent, phones[0])
    assert has_pin(data, "4711") is (consent == "pin")


async def test_phones_of_one_name_are_told_apart(home, form):
    labels = labels_of(form, "phone")
    assert [label.split(",")[0] for label in labels] == ["Pixel (Alex", "Pixel (Sam"]


async def test_a_server_is_set_up_once(home):
    await home.start()
    assert (await first_step(home, url=home.ollama.url + "/api"))[
        "reason"
    ] == "already_configured"


async def test_a_second_agent_has_its_own_allowlist(home):
    await home.start()
    await submit(
        home,
        await agent_form(home, "user"),
        name="Guest",
        model=SMALL,
        access="questions",
    )
    heard = await home.say("turn on the porch light", agent_id="conversation.guest")
    assert "allowlist is empty" in heard.speech
    assert (
        await home.say("turn on the porch light")
    ).speech == "Turned on Porch Light."


async def test_an_agent_can_be_reconfigured_with_the_server_down(home):
    await home.start(instructions="Be brief.", wide_limit=3)
    await home.ollama.stop()
    result = await submit(
        home, await agent_form(home), allowed_domains=["switch"], replies={}
    )
    assert result["reason"] == "reconfigure_successful"
    assert "allowlist" in (await home.say("turn on the porch light")).speech
    assert (home.subentry.data["instructions"], home.subentry.data["wide_limit"]) == (
        "",
        3,
    )


async def test_an_exclusion_survives_renaming_the_entity(home):
    await home.start()
    await submit(
        home, await agent_form(home), allowlist={"excluded_entities": ["light.porch"]}
    )
    er.async_get(home.hass).async_update_entity(
        "light.porch", new_entity_id="light.stoop"
    )
    await home.settle()
    await submit(home, await agent_form(home), allowlist={})
    assert "allowlist" in (await home.say("turn on the porch light")).speech


async def test_the_comfort_band_is_in_the_homes_unit(home):
    await home.start()
    home.hass.config.units = US_CUSTOMARY_SYSTEM
    await submit(home, await agent_form(home), doors={})
    data = home.subentry.data
    assert (data["comfort_min"], data["comfort_max"], data["comfort_unit"]) == (
        53.5,
        82.5,
        "°F",
    )


async def test_the_pin_is_stored_as_a_hash_and_kept_when_left_empty(home):
    await home.start()
    await submit(
        home,
        await agent_form(home),
        pin="9071 5382",
    )
    await submit(home, await agent_form(home), doors={})
    assert "90715382" not in str(home.subentry.data)
    await home.say("unlock the front door")
    assert (await home.say("90715382")).speech == "Unlocked Front Door."


@pytest.mark.parametrize("before", ["none", "pin"])
async def test_picking_a_phone_makes_it_the_stronger_consent(home, before):
    phone = MockConfigEntry(domain="mobile_app", data={"user_id": None})
    phone.add_to_hass(home.hass)
    await home.start(strong_consent=before, pin_hash=hash_pin("1234"))
    await submit(home, await agent_form(home), phone=phone.entry_id)
    assert "approval on a phone" in (await home.say("unlock the front door")).speech


async def test_a_server_can_be_moved(home):
    await home.start()
    moved = ScriptedOllama()
    await moved.start()
    form = await home.entry.start_reconfigure_flow(home.hass)
    form = await submit(home, form, url="my pc")
    assert error_of(form) == "bad_url"
    assert (await submit(home, form, url=moved.url))[
        "reason"
    ] == "reconfigure_successful"
    assert moved.warmups
    await moved.stop()


async def test_a_refused_key_asks_for_a_new_one(home):
    await home.start()
    home.ollama.api_key = "sesame"
    await home.say("why?", Reply())
    await home.settle()
    flows = home.hass.config_entries.flow
    (flow,) = flows.async_progress()
    form = await flows.async_configure(flow["flow_id"])
    assert not form["data_schema"].schema["advanced"].options["collapsed"]
    result = await submit(home, form, url=home.ollama.url, api_key="sesame")
    assert result["reason"] == "reauth_successful"
    assert home.entry.data["api_key"] == "sesame"


async def test_a_key_is_kept_until_it_is_emptied(home):
    await home.start()
    data = {**home.entry.data, "api_key": "a"}
    home.hass.config_entries.async_update_entry(home.entry, data=data)
    await press_next(home, await home.entry.start_reconfigure_flow(home.hass))
    assert home.entry.data["api_key"] == "a"
    form = await home.entry.start_reconfigure_flow(home.hass)
    await step(home, form, url=home.ollama.url, advanced={})
    assert "api_key" not in home.entry.data


async def test_a_phone_that_is_gone_does_not_block_the_form(home):
    await home.start(strong_consent="phone", phone="gone")
    await step(home, await press_next(home, await agent_form(home)))
    assert (saved(home)["strong_consent"], saved(home)["phone"]) == ("phone", "gone")


async def test_nobody_gets_messages_until_they_are_chosen(home):
    await home.build()
    home.entry = (await submit(home, await first_step(home)))["result"]
    assert saved(home)["message_recipients"] == []
    with pytest.raises(InvalidData):
        await step(home, await agent_form(home), message_recipients=["light.porch"])
    await submit(home, await agent_form(home), message_recipients=["person.sam"])
    await step(home, await press_next(home, await agent_form(home)))
    assert saved(home)["message_recipients"] == ["person.sam"]


async def test_the_first_releases_agent_comes_through_reconfigure_unchanged(home):
    path = Path(__file__).with_name("released") / "version_1" / "config_entry.json"
    data = json.loads(path.read_text())["subentries"][0]["data"]
    await home.build()
    data["excluded_entities"] = [er.async_get(home.hass).async_get("light.porch").id]
    await home.start(None, **data)
    await step(home, await press_next(home, await agent_form(home)))
    assert saved(home) == data | {"message_recipients": []}


async def test_an_ai_task_is_added_and_changed_and_is_no_agent(home):
    await home.start()
    form = await agent_form(home, "user", kind="ai_task_data")
    await step(home, form, model=SMALL, context_size=8192)
    (task,) = home.entry.get_subentries_of_type("ai_task_data")
    assert task.data == {
        "model": SMALL,
        "context_size": 8192,
        "keep_alive": -1,
        "think": False,
        "allow_cloud": False,
    }
    assert list(home.entry.runtime_data.health) == [home.subentry.subentry_id]
    form = await agent_form(home, "user", kind="ai_task_data")
    assert error_of(await step(home, form, name=task.title)) == "name_taken"
    await home.ollama.stop()
    form = await agent_form(home, subentry=task, kind="ai_task_data")
    await step(home, form, name="Writer", think=True)
    assert (task.title, task.data["think"]) == ("Writer", True)
    assert task.data["context_size"] == 8192


async def test_an_ai_tasks_cloud_model_needs_the_owners_word(home):
    await home.start()
    home.ollama.remote = {SMALL}
    form = await agent_form(home, "user", kind="ai_task_data")
    form = await step(home, form, model=SMALL)
    assert error_of(form) == "cloud"
    assert (await step(home, form, allow_cloud=True))["data"]["allow_cloud"]
