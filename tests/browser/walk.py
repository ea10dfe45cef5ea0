"""What an owner does in the frontend, from logging in to deleting an agent."""

import asyncio
from itertools import count
import re

from playwright.async_api import expect

from tests.scripted_ollama import LARGE, MODELS, Reply, calls, control

LOGIN = "owner"
SHED = "Shed <i>*Door*</i> [x](y)"
SECTIONS = (
    "What it may change",
    "When it asks first",
    "Doors and alarms",
    "People",
    "Replies",
    "Other tools",
    "Advanced",
)
NEW_MODEL = "qwen3:8b"
# Our keys, and placeholders that were not filled in.
RAW = re.compile(r"\b[a-z]+_[a-z_]+\b|\{\w+\}|Translation \w*rror|Unknown error")


class Walk:
    def __init__(self, page, ollama, folder):
        self.page = page
        self.ollama = ollama
        self.folder = folder
        self.numbers = count(1)

    async def sees(self, text):
        await expect(
            self.page.get_by_text(text).locator("visible=true").first
        ).to_be_visible()

    async def click(self, text):
        await (
            self.page.get_by_text(text, exact=True).locator("visible=true").last.click()
        )

    async def shot(self, name, part=None):
        """Take a screenshot, and check that no raw key is in view."""
        await self.page.wait_for_timeout(700)
        path = self.folder / f"{next(self.numbers):02}-{name}.png"
        await (part or self.page).screenshot(path=path)
        raw = await self.page.get_by_text(RAW).locator("visible=true").all_inner_texts()
        # Assist keeps a tool call's JSON folded away under its reply.
        assert [text for text in raw if not text.startswith("{\n")] == [], raw

    async def hass(self, expression):
        hass = "document.querySelector('home-assistant').hass"
        return await self.page.evaluate(f"(async hass => {expression})({hass})")

    async def sign_in(self, path, login):
        page = self.page
        await page.goto(path)
        await page.locator("input[name=username]").fill(login)
        await page.locator("input[name=password]").fill(login)
        await page.keyboard.press("Enter")

    async def log_in(self):
        await self.sign_in("/config/integrations/dashboard", LOGIN)
        await self.sees("Add integration")
        await self.hass(
            """hass.callWS({type: 'homeassistant/expose_entity', should_expose: true,
            assistants: ['conversation'],
            entity_ids: ['lock.front_door', 'script.feed_the_cat']})"""
        )

    async def add_integration(self):
        page, ollama = self.page, self.ollama
        ollama.models, ollama.library = {}, {NEW_MODEL: MODELS[LARGE]}
        ollama.pull_reply = Reply(hold=asyncio.Event())
        await self.click("Add integration")
        await page.locator("dialog-add-integration input").first.fill("Steward")
        await self.click("Ollama Steward")
        address = page.locator("dialog-data-entry-flow input").first
        await self.sees("The host of the Ollama server")
        await self.shot("address")
        await address.fill("127.0.0.1:9")
        await self.click("Next")
        await self.sees("Nothing answered")
        await self.shot("wrong-address")
        await address.fill(f" 127.0.0.1:{ollama.port}/v1/ ")
        await self.click("Next")
        await self.sees("What may it do?")
        await self.shot("agent")
        await self.click("Next")
        await self.sees("is not installed")
        await self.shot("missing-model")
        await self.click("Download it")
        await self.sees("is downloading")
        await self.sees(re.compile(r"\d+\s?%"))
        await self.shot("download")
        ollama.pull_reply.hold.set()
        await self.sees("Entities that it can see")
        await self.shot("summary")
        await self.click("Submit")
        await self.sees("The agent is ready")
        await self.shot("done")

    async def open_assist(self):
        await self.page.goto("/config/integrations/dashboard")
        await self.sees("Ollama Steward")
        await self.page.keyboard.press("a")

    async def talk_with_every_default(self):
        await self.open_assist()
        await self.say("Turn on the kitchen light", "Turned on Kitchen Light.")
        await self.say("Turn off the kitchen light", "Turned off Kitchen Light.")
        await self.say("Unlock the front door", "isn't on my allowlist")
        assert await self.hass("hass.states['lock.front_door'].state") == "locked"
        await self.shot("defaults")

    async def press(self, button):
        await self.page.goto("/config/integrations/integration/ollama_steward")
        await self.page.get_by_role("button", name=button).first.click()

    async def reconfigure(self):
        await self.press("Reconfigure agent")
        await self.sees("What it may change")

    async def allow_locks_and_scripts(self):
        page = self.page
        await self.reconfigure()
        await self.shot("reconfigure")
        await page.set_viewport_size({"width": 1000, "height": 4000})
        for name in SECTIONS:
            await self.click(name)
        await self.shot("every-field")
        await page.set_viewport_size({"width": 1000, "height": 1000})
        await self.reconfigure()
        await self.click("What it may change")
        for kind in ("Locks", "Scripts"):
            # Before 2026.12, the button bears the field's name.
            add = re.compile(r"^\s*(Add|Kinds of device)\s*$")
            await (
                page.locator("ha-selector-select")
                .get_by_text(add)
                .locator("visible=true")
                .last.click()
            )
            await self.click(kind)
            await page.wait_for_timeout(700)
        await self.shot("allowlist")
        await self.click("Next")
        await self.sees("allowed but not exposed")
        await self.sees(SHED)
        await self.click("Feed the cat")
        await self.shot("trust")
        await self.click("Submit")
        await self.sees(re.compile("The agent was changed|was successful"))

    async def say(self, text, reply):
        box = self.page.locator("ha-assist-chat input, ha-assist-chat textarea").first
        await box.fill(text)
        await box.press("Enter")
        await self.sees(reply)

    async def unlock_in_assist(self):
        page = self.page
        await page.set_viewport_size({"width": 440, "height": 700})
        await self.open_assist()
        self.ollama.will(calls(control("turn_on", "Kitchen Light")))
        await self.say("get the kitchen light going", "Turned on Kitchen Light.")
        await self.say("Unlock the front door", "Shall I unlock Front Door?")
        assert await self.hass("hass.states['lock.front_door'].state") == "locked"
        await self.say("yes", "Unlocked Front Door.")
        assert await self.hass("hass.states['lock.front_door'].state") == "unlocked"
        await self.shot("assist")
        await page.set_viewport_size({"width": 1000, "height": 1000})

    async def mistype_the_pin(self, button):
        """On a small phone, each error is in view. It ends with a good PIN typed."""
        page = self.page
        await page.set_viewport_size({"width": 440, "height": 600})
        pin = page.locator("dialog-data-entry-flow input[type=password]")
        await pin.fill("12")
        for error in ("A PIN has 4 to 12 digits", "Enter a PIN, or choose"):
            await self.click(button)
            await expect(page.get_by_text(error)).to_be_in_viewport(ratio=1)
            await self.shot("rejected-pin")
        await page.set_viewport_size({"width": 1000, "height": 1000})
        await pin.fill("4711")

    async def set_a_pin(self):
        page = self.page
        await self.reconfigure()
        await self.click("Doors and alarms")
        await self.mistype_the_pin("Next")
        await self.click("Next")
        await self.click("Submit")
        await self.sees(re.compile("The agent was changed|was successful"))
        await page.goto("/config/repairs")
        await page.get_by_role("listitem").filter(has_text="needs no PIN").click()
        await self.sees("can do without it: Home Assistant")
        await self.shot("other-assistant")

    async def look_at_health(self):
        page = self.page
        device = await self.hass("hass.entities['conversation.steward'].device_id")
        await page.goto(f"/config/devices/device/{device}")
        await self.sees("Connected")
        await self.shot("device")
        self.ollama.models = {}
        await self.hass(
            """hass.callService('conversation', 'process',
            {text: 'why?', agent_id: 'conversation.steward'})"""
        )
        await page.goto("/config/repairs")
        await page.get_by_role("listitem").filter(has_text="not installed").click()
        await self.sees("no longer installed")
        await self.shot("repair")
        await self.click("Download it")
        await self.sees("repaired")

    async def converse(self, agent_id, text):
        reply = await self.hass(
            f"""hass.callWS({{type: 'conversation/process', conversation_id: 'walk',
            agent_id: '{agent_id}', text: '{text}'}})"""
        )
        return reply["response"]["speech"]["plain"]["speech"]

    async def add_an_agent_for_doors(self):
        await self.press("Add agent")
        await self.click(re.compile("Control doors too"))
        name = self.page.locator("dialog-data-entry-flow input[name=name]")
        await name.fill("steward")
        await self.shot("further-agent")
        await self.click("Next")
        await self.sees("That name is taken")
        await self.shot("name-taken")
        await name.fill("Porter")
        await self.click("Next")
        await self.click(SHED)
        await self.shot("doors")
        await self.mistype_the_pin("Submit")
        await self.click("Submit")
        await self.click("Finish")
        await self.sees("Porter")
        await self.reconfigure()
        await self.click("Next")
        # The summary is Markdown, and the lock is exposed now.
        await self.sees("Shed i *Door* /i [x](y)")
        await self.shot("names-stay-text")
        porter = "conversation.porter"
        assert "allowlist" in await self.converse(porter, "lock the front door")

    async def add_an_ai_task(self):
        await self.press("Add AI task")
        await self.sees("Pick one, or type")
        await self.click("Advanced")
        await self.shot("ai-task")
        await self.click("Submit")
        await self.sees("Steward AI task")

    async def delete_the_first_agent(self):
        await self.hass(
            """(agent => hass.callWS({type: 'config_entries/subentries/delete',
            entry_id: agent.config_entry_id, subentry_id: agent.config_subentry_id}))
            (await hass.callWS({type: 'config/entity_registry/get',
            entity_id: 'conversation.steward'}))"""
        )
        await self.open_assist()
        await self.sees("Porter")
        await self.say("Turn off the kitchen light", "Turned off Kitchen Light.")
        await self.shot("after-deleting")


async def tour(new_page, ollama, folder):
    walk = Walk(await new_page(), ollama, folder)
    await walk.log_in()
    await walk.add_integration()
    await walk.talk_with_every_default()
    await walk.allow_locks_and_scripts()
    await walk.unlock_in_assist()
    await walk.set_a_pin()
    await walk.look_at_health()
    await walk.add_an_agent_for_doors()
    await walk.add_an_ai_task()
    await walk.delete_the_first_agent()
