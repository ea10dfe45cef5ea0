"""Time the panel with 5,000 entities, a full journal and a full schedule."""

import json
from statistics import median
from time import perf_counter

from playwright.async_api import expect

from .panel import PANEL, PanelWalk

ENTITIES, AREAS, ENTRIES, RUNS = 5000, 50, 1000, 5
CONFIGURATION = json.dumps(
    {"input_boolean": {f"thing_{n}": {"name": f"Thing {n}"} for n in range(ENTITIES)}}
)


async def fill(walk):
    await walk.hass(
        f"""{{
        for (let n = 0; n < {AREAS}; n++) {{
            const {{area_id}} = await hass.callWS(
                {{type: 'config/area_registry/create', name: `Room ${{n}}`}});
            const ids = [];
            for (let i = n; i < {ENTITIES}; i += {AREAS})
                ids.push(`input_boolean.thing_${{i}}`);
            await hass.callWS({{type: 'homeassistant/expose_entity', entity_ids: ids,
                assistants: ['conversation'], should_expose: true}});
            await Promise.all(ids.map(entity_id => hass.callWS(
                {{type: 'config/entity_registry/update', entity_id, area_id}})));
        }}}}"""
    )
    await walk.add_an_agent()
    for minutes in range(ENTRIES):
        said = await walk.tell(f"turn on the kitchen light in {minutes + 60} minutes")
        assert said.startswith("I'll"), said


async def report(name, deed, reset):
    times = []
    for _ in range(RUNS):
        await reset()
        started = perf_counter()
        await deed()
        times.append(1000 * (perf_counter() - started))
    print(f"{name}: median {median(times):.0f} ms, longest {max(times):.0f} ms")


async def tour(new_page, ollama, folder):
    walk = PanelWalk(await new_page(), ollama, folder)
    await walk.log_in()
    await fill(walk)
    await walk.page.goto(PANEL)
    rows, search = (
        walk.panel.get_by_role("listitem"),
        walk.panel.get_by_role("searchbox"),
    )

    async def leave():
        await walk.view("Try")

    async def show(view):
        await walk.view(view)
        await rows.nth(49).wait_for()

    async def find():
        await search.fill("thing_4999")
        await walk.row("Thing 4999").wait_for()

    async def reopen():
        await leave()
        await show("Access")

    for view, total in (("Activity", "1,000"), ("Waiting", "1,000"), ("Access", "5,0")):
        await report(f"Opening {view}", lambda view=view: show(view), leave)
        await expect(walk.panel.get_by_text(f"50 of {total}")).to_be_visible()
        await report(
            f"  of which the {view.lower()} command",
            lambda view=view: walk.ws(
                f"ollama_steward/{view.lower()}", agent_id="conversation.steward"
            ),
            lambda: walk.ws("ping"),
        )
        await walk.page.screenshot(path=folder / f"{view.lower()}.png")
    await report("Searching Access", find, reopen)
    await reopen()
    await walk.panel.get_by_role("button", name="Next").click()
    await expect(walk.panel.get_by_text("100 of 5,0")).to_be_visible()
