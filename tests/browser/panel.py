"""Each view of the panel, as the owner and as an ordinary user."""

import re

from playwright.async_api import expect

from tests.scripted_ollama import LARGE, call, calls, control, says

from .walk import SHED, Walk

PANEL = "/ollama-steward"
WIDE, NARROW = {"width": 1280, "height": 900}, {"width": 360, "height": 740}
GUEST, GUEST_NAME = "guest", "<u>Gus</u>"
MARKUP = "<img src=x onerror=alert(1)> **bold**"
NOTE = "the <b>key</b> is in the shed"
LOOSE = "be a dear and fire up the kitchen light"
# Playwright says only "Object" of a command that failed unheeded. Home Assistant's
# own frontend may end a subscription of a connection that it has lost.
REPORT_REJECTIONS = """addEventListener('unhandledrejection', event => {
    event.preventDefault();
    if (event.reason?.message !== 'Subscription not found.')
        console.error(event.reason?.stack ?? JSON.stringify(event.reason));
})"""


class PanelWalk(Walk):
    def __init__(self, page, ollama, folder):
        super().__init__(page, ollama, folder)
        self.panel = page.locator("ollama-steward-panel")
        self.complaints = []

    async def ws(self, kind, **message):
        return await self.page.evaluate(
            "message => document.querySelector('home-assistant').hass.callWS(message)",
            {"type": kind, **message},
        )

    async def post(self, path, **body):
        return await self.page.evaluate(
            """([path, body]) => document.querySelector('home-assistant')
            .hass.callApi('POST', path, body)""",
            [path, body],
        )

    async def tell(self, text, *replies):
        self.ollama.script.clear()
        self.ollama.will(*replies)
        reply = await self.ws(
            "conversation/process",
            agent_id="conversation.steward",
            conversation_id=f"panel {id(self)}",
            text=text,
        )
        return reply["response"]["speech"]["plain"]["speech"]

    async def state(self, entity_id):
        states = await self.ws("get_states")
        return next(s["state"] for s in states if s["entity_id"] == entity_id)

    async def add_an_agent(self):
        flows = "config/config_entries/flow"
        flow = await self.post(flows, handler="ollama_steward")
        for answers in ({"url": self.ollama.url}, {"model": LARGE}, {}):
            flow = await self.post(f"{flows}/{flow['flow_id']}", **answers)
        assert flow["type"] == "create_entry", flow

    async def open(self):
        """Load the panel. From here on, the console must stay clean."""
        page, note = self.page, self.complaints.append
        await page.set_viewport_size(WIDE)
        await page.get_by_text("Ollama Steward").first.wait_for()
        await page.add_init_script(REPORT_REJECTIONS)
        await page.goto(PANEL, wait_until="commit")
        origin = page.url.removesuffix(PANEL)
        page.on("console", lambda m: m.type in {"error", "warning"} and note(m))
        page.on("pageerror", lambda error: note(error.stack or error.message))
        page.on("dialog", lambda dialog: note(dialog.message))
        page.on("request", lambda r: r.url.startswith(origin) or note(r.url))
        await expect(self.panel.get_by_role("searchbox")).to_be_visible()

    async def view(self, name):
        tab = self.panel.get_by_role("navigation").get_by_role("link", name=name)
        await tab.press("Enter")
        await expect(tab).to_have_attribute("aria-current", "page")

    def row(self, text):
        return self.panel.get_by_role("listitem").filter(has_text=text).first

    async def shows(self, text, shown):
        await expect(self.row(text)).to_contain_text(shown)

    async def lacks(self, text):
        await expect(self.row(text)).to_have_count(0)

    async def button(self, text, name):
        await self.row(text).get_by_role("button", name=name).press("Enter")

    async def agree(self, name):
        await self.panel.get_by_role("dialog").get_by_role("button", name=name).click()

    async def try_out(self, sentence, *shown):
        await self.panel.get_by_role("textbox").fill(sentence)
        await self.page.keyboard.press("Enter")
        for text in (sentence, *shown):
            await expect(self.panel.locator("section")).to_contain_text(text)

    async def look(self, name):
        """Take pictures in both themes and at both widths, and check the page."""
        page = self.page
        for size, label in ((NARROW, "narrow"), (WIDE, "wide")):
            await page.set_viewport_size(size)
            for theme in ("dark", "light"):
                await page.emulate_media(color_scheme=theme)
                await self.shot(f"{name}-{label}-{theme}")
            main = self.panel.get_by_role("main")
            assert await main.evaluate("main => main.scrollWidth <= main.clientWidth")
        await expect(self.panel.locator("li :is(img, b, i, u)")).to_have_count(0)
        assert not self.complaints, self.complaints

    async def see_empty_views(self):
        await self.open()
        await self.sees("Open Assist and say")
        await self.view("Waiting")
        await self.sees("Nothing is waiting")
        await self.view("Memory")
        await self.sees("Phrases are learned")
        await self.shot("empty")

    async def follow_activity(self):
        await self.view("Activity")
        await self.tell("Turn on the kitchen light")
        await self.shows("Turn on the kitchen light", "Turned on Kitchen Light.")
        await self.button("Turn on the kitchen light", "Undo")
        await self.shows("Turned off Kitchen Light.", "Done")
        assert await self.state("light.kitchen_light") == "off"
        await self.tell("Is the front door locked?")
        await self.tell(LOOSE, calls(control("turn_on", "Kitchen Light")))
        await self.tell("Unlock the front door")
        await self.shows("Unlock the front door", "Refused")
        await expect(self.panel.locator(".toast")).to_be_empty()
        await self.look("activity")
        await self.tell(f"why is {MARKUP} funny?", says("It is not."))
        await self.shows(MARKUP, "By the model")
        await self.panel.get_by_label("Show").select_option("trouble")
        await self.lacks(MARKUP)

    async def cure_a_refusal(self):
        await self.panel.get_by_role("link", name="Change access to Front").click()
        await self.shows("Front Door", "isn't on my allowlist")
        await expect(self.panel.get_by_role("listitem")).to_have_count(1)
        await self.panel.get_by_label("Access to Front Door").select_option("allowed")
        await self.button("Front Door", "Save")
        await self.shows("Front Door", "It is a sensitive change.")

        await self.panel.get_by_role("searchbox").fill("shed")
        for choice, shown in (("allowed", "Asks first"), ("unseen", "not exposed")):
            await self.lacks("Front Door")
            await self.row(SHED).get_by_role("combobox").select_option(choice)
            await self.button(SHED, "Save")
            await self.shows(SHED, shown)
        await self.panel.get_by_role("searchbox").fill("")
        await self.shows("Kitchen Light", "It is on the allowlist.")
        await self.look("access")
        await self.panel.get_by_role("checkbox").check()
        await self.lacks("Kitchen Light")
        await self.button(SHED, "Expose")
        await self.lacks(SHED)

    async def fail_to_undo_locking(self):
        await self.view("Activity")
        assert await self.tell("Unlock the front door") == "Shall I unlock Front Door?"
        await self.shows("Shall I unlock", "Asks first")
        await expect(self.row("Shall I unlock").get_by_role("button")).to_have_count(0)
        await self.tell("yes")
        await self.tell("Lock the front door")
        await self.button(re.compile("Locked Front Door"), "Undo")
        await self.sees("which the panel cannot give")
        assert await self.state("lock.front_door") == "locked"
        await self.look("consent")

    async def steer_what_waits(self):
        await self.view("Waiting")
        await self.tell("turn off the kitchen light in 50 minutes")
        reminder = call("tell", action="remind", text=MARKUP, when="in 3 hours")
        await self.tell(f"remind me in 3 hours about {MARKUP}", calls(reminder))
        await self.tell("yes")
        rule = control("turn_on", "Kitchen Light", when="every weekday at 7")
        await self.tell("kitchen light on every weekday at 7", calls(rule))
        await self.tell("yes")
        await self.shows("**bold**", "Reminder")
        await self.button("turn off Kitchen Light", "Pause")
        await self.shows("turn off Kitchen Light", "Paused")
        await self.look("waiting")
        await self.button("turn off Kitchen Light", "Resume")
        await self.shows("turn off Kitchen Light", "Next:")
        await self.button("turn off Kitchen Light", "Delete")
        await self.page.keyboard.press("Escape")
        await self.button("turn off Kitchen Light", "Delete")
        await self.agree("Delete")
        await self.lacks("turn off Kitchen Light")

        await self.button("every weekday", "Turn into an automation")
        await self.sees("runs outside the gate")
        await self.look("automation")
        await self.agree("Continue")
        await self.sees("It is an automation now.")
        await self.lacks("every weekday")
        automation = "automation.turn_on_kitchen_light_every_weekday_at_7_00_am"
        assert await self.state(automation) == "on"

    async def tidy_the_memory(self):
        await self.view("Memory")
        await self.tell(f"remember that {NOTE}")
        await self.shows(NOTE, "Note")
        await self.shows(LOOSE, "Learned phrase")
        await self.look("memory")
        await self.button(LOOSE, "Delete")
        await self.agree("Delete")
        await self.lacks(LOOSE)

    async def try_sentences(self):
        await self.view("Try")
        await self.try_out("Turn off the kitchen light", "Would do it")
        assert await self.state("light.kitchen_light") == "on"
        self.ollama.will(calls(control("unlock", SHED)))
        await self.try_out(f"unlock the shed {MARKUP}", "Asks first", "*Door*")
        await self.look("try")

    async def add_a_guest(self):
        made = await self.ws(
            "config/auth/create", name=GUEST_NAME, group_ids=["system-users"]
        )
        await self.ws(
            "config/auth_provider/homeassistant/create",
            user_id=made["user"]["id"],
            username=GUEST,
            password=GUEST,
        )

    async def visit_as_the_guest(self):
        await self.sign_in(PANEL, GUEST)
        await self.open()
        await self.sees("Open Assist and say")
        await self.tell("Turn off the kitchen light")
        await self.tell("Run feed the cat")
        await self.tell(f"why is {MARKUP} odd?", says("It is not."))
        await self.shows(MARKUP, GUEST_NAME)
        await expect(self.panel.get_by_role("listitem")).to_have_count(3)
        await expect(self.row("Refused").get_by_role("link")).to_have_count(0)
        await self.look("guest-activity")
        await self.button("Turn off the kitchen light", "Undo")
        await self.shows("Turned on Kitchen Light.", "Done")

        await self.view("Waiting")
        await self.sees("Nothing is waiting")
        await self.tell("turn off the kitchen light every day at 9 pm")
        await self.tell("yes")
        await self.shows("every day", GUEST_NAME)
        buttons = self.row("every day").get_by_role("button")
        await expect(buttons).to_have_text(["Pause", "Delete"])
        await self.button("every day", "Delete")
        await self.agree("Delete")
        await self.sees("Nothing is waiting")

        await self.view("Access")
        await self.shows(SHED, "Asks first")
        await expect(self.panel.locator("li :is(select, button)")).to_have_count(0)
        await self.look("guest-access")

        await self.view("Memory")
        await self.tell("remember that my <i>mug</i> is blue")
        await self.shows("<i>mug</i>", GUEST_NAME)
        await self.lacks(NOTE)
        await self.button("<i>mug</i>", "Delete")
        await self.agree("Delete")
        await self.sees("Phrases are learned")

        await self.view("Try")
        await self.try_out("Unlock the front door", "Asks first")
        assert not self.complaints, self.complaints

    async def stay_live_after_a_lost_connection(self):
        await self.view("Activity")
        await self.shows("odd?", GUEST_NAME)
        await self.hass(
            """new Promise(resolve => {
            hass.connection.addEventListener('ready', () => resolve());
            hass.connection.reconnect(true)})"""
        )
        await self.tell("Is the kitchen light on?")
        await self.shows("Is the kitchen light on?", "No device changed")

    async def switch_between_agents(self):
        (entry,) = await self.ws("config_entries/get", domain="ollama_steward")
        flows = "config/config_entries/subentries/flow"
        flow = await self.post(flows, handler=[entry["entry_id"], "conversation"])
        for answers in ({"model": LARGE, "name": "<b>Porter</b>"}, {}):
            flow = await self.post(f"{flows}/{flow['flow_id']}", **answers)
        await self.panel.get_by_label("Agent").select_option(label="<b>Porter</b>")
        await self.sees("Open Assist and say")
        await self.panel.get_by_label("Agent").select_option(label="Steward")
        await self.shows("odd?", GUEST_NAME)

    async def see_a_fault(self):
        await self.ollama.stop()
        await self.tell("why is the sky blue?")
        banner = self.panel.get_by_role("alert")
        await expect(banner).to_contain_text("OLLAMA_HOST=0.0.0.0")
        await self.look("fault")

    async def read_it_in_german(self):
        await self.page.evaluate(
            """document.querySelector('home-assistant').dispatchEvent(
            new CustomEvent('hass-language-select', {detail: 'de'}))"""
        )
        await expect(self.panel.get_by_placeholder("Suche")).to_be_visible()
        await expect(self.panel.get_by_role("alert")).not_to_contain_text("can't reach")
        await self.look("german")


async def tour(new_page, ollama, folder):
    owner = PanelWalk(await new_page(), ollama, folder)
    await owner.log_in()
    await owner.add_an_agent()
    await owner.see_empty_views()
    await owner.follow_activity()
    await owner.cure_a_refusal()
    await owner.fail_to_undo_locking()
    await owner.steer_what_waits()
    await owner.tidy_the_memory()
    await owner.try_sentences()
    await owner.add_a_guest()
    guest = PanelWalk(await new_page(), ollama, folder)
    guest.numbers = owner.numbers
    await guest.visit_as_the_guest()
    await owner.stay_live_after_a_lost_connection()
    await owner.switch_between_agents()
    await owner.see_a_fault()
    await owner.read_it_in_german()
