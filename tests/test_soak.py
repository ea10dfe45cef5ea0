"""Many conversations at once, with faults and reloads. SOAK_TURNS sets the length."""

import asyncio
from collections import Counter, deque
from dataclasses import dataclass, field
import gc
import logging
import os
from random import Random
import re
import sys

from homeassistant.components import conversation
from homeassistant.const import EVENT_CALL_SERVICE, EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import Context, callback
from homeassistant.helpers import chat_session
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.conversation import StewardEntity
from custom_components.ollama_steward.gate import execute
from custom_components.ollama_steward.gate.journal import EVENT_PLAN, MOST_ENTRIES

from .household import AGENT, entity
from .scripted_ollama import Reply, after_the_prefix, calls, control, says

TURNS = int(os.environ.get("SOAK_TURNS", "1000"))
ROUNDS = 10
OWNERS = (  # noqa: SIM905
    "Alder Birch Cedar Damson Elm Fir Ginkgo Hazel Ivy Juniper Kapok Larch Maple "
    "Nutmeg Oak Pine Quince Rowan Spruce Teak"
).split()
HOUSE = {
    "entities": [
        entity(f"{domain}.{owner.lower()}", f"{owner} {noun}", state)
        for owner in OWNERS
        for domain, noun, state in (
            ("light", "Lamp", "off"),
            ("lock", "Door", "locked"),
        )
    ]
}
FAULTS = (
    {"drop": True},
    {"done_reason": None},
    {"error": "runner crashed"},
    {"status": 500, "error": "no"},
    {"body": "<html>"},
)


@dataclass
class Soak:
    home: object
    random: Random = field(default_factory=lambda: Random(7))  # noqa: S311
    tally: Counter = field(default_factory=Counter)
    replies: dict = field(default_factory=dict)
    called: dict = field(default_factory=dict)
    """The service calls of each turn under way, by its context."""
    logged: dict = field(default_factory=dict)
    newest: deque = field(default_factory=lambda: deque(maxlen=MOST_ENTRIES))
    mixed: list = field(default_factory=list)
    running: asyncio.Event = field(default_factory=asyncio.Event)

    def answer(self, request):
        said = [
            m["content"]
            .partition("\nWrite any call as valid JSON.")[0]
            .splitlines()[-1]
            for m in after_the_prefix(request)
            if m.get("content")
        ]
        owners = set(re.findall("|".join(OWNERS), " ".join(said)))
        if len(owners) != 1:
            self.mixed.append(said)
        # After a reload, a yes is just a word, and comes here unscripted.
        return self.replies[owners.pop()] or says("Pardon?")

    @callback
    def note_call(self, event):
        if event.data["domain"] != DOMAIN:
            self.tally["actions"] += 1
            entity_id = event.data["service_data"]["entity_id"]
            self.called.get(event.context.id, self.mixed).append(entity_id)

    @callback
    def note_entry(self, event):
        self.tally["entries"] += 1
        self.newest.append(event.data)
        done = [a["entity_id"] for a in event.data["actions"] if a["outcome"]]
        self.tally["journalled actions"] += len(done)
        self.logged.get(event.context.id, []).extend(done)

    async def say(self, owner, talk, text, reply=None, moves=None):
        """Take a turn, which may move one entity, once, and must say so."""
        fault = reply and self.random.random() < 0.3 and self.random.choice(FAULTS)
        self.replies[owner] = Reply(**vars(reply) | fault) if fault else reply
        context = Context()
        called = self.called[context.id] = []
        logged = self.logged[context.id] = []
        await self.running.wait()
        result = await conversation.async_converse(
            self.home.hass, text, talk, context, agent_id=AGENT
        )
        del self.called[context.id], self.logged[context.id]
        speech = result.response.speech["plain"]["speech"]
        error = result.response.error_code
        # A learned phrase never meets the server.
        fault = fault and result.response.speech["plain"]["extra_data"]["model_calls"]
        self.tally.update(turns=1, faults=bool(fault), errors=bool(error))
        assert set(re.findall("|".join(OWNERS), speech)) <= {owner}, speech
        assert called == logged
        assert called in ([], [moves])
        assert bool(called) is bool(re.search("Turned|Locked|Unlocked|already", speech))
        if fault:
            assert (bool(error), called) == (True, [])
        return result

    async def converse(self, owner, talk, until):
        lamp, door = f"light.{owner.lower()}", f"lock.{owner.lower()}"
        while self.tally["turns"] < until:
            on = calls(control("turn_on", f"{owner} Lamp"))
            await self.say(owner, talk, f"get the {owner} Lamp going", on, lamp)
            await self.say(owner, talk, f"turn off the {owner} Lamp", None, lamp)
            await self.say(owner, talk, f"why is it {owner}?", says(owner, "."))
            asked = await self.say(owner, talk, f"unlock the {owner} Door")
            if asked.continue_conversation:
                await self.say(owner, talk, "yes", None, door)
            await self.say(owner, talk, f"lock the {owner} Door", None, door)

    async def reload_at(self, turns):
        """Reload under the turns that are in flight. New ones wait for the agent."""
        while self.tally["turns"] < turns:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        self.running.clear()
        await self.home.hass.config_entries.async_reload(self.home.entry.entry_id)
        self.running.set()
        self.tally["reloads"] += 1


async def rest(home):
    """Let the conversations expire, and return the memory blocks in use."""
    for session in home.hass.data[chat_session.DATA_CHAT_SESSION].values():
        session.last_updated -= 2 * chat_session.CONVERSATION_TIMEOUT
    later = dt_util.utcnow() + 2 * chat_session.CONVERSATION_TIMEOUT
    async_fire_time_changed(home.hass, later)
    await home.settle()
    # These are the test's own records.
    home.calls.clear()
    home.ollama.warmups.clear()
    for _ in range(3):
        gc.collect()
        await asyncio.sleep(0.01)
    return sys.getallocatedblocks()


def our_tasks():
    """Return the tasks, less the scripted server's for its open connections."""
    names = [task.get_coro().__qualname__ for task in asyncio.all_tasks()]
    return sorted(name for name in names if not name.startswith("RequestHandler"))


async def test_nothing_is_lost_repeated_mixed_or_leaked(
    home, hass_storage, caplog, monkeypatch
):
    # Twenty turns at once make every device look slow.
    monkeypatch.setattr(execute, "WATCH_SECONDS", 30)
    hass = home.hass
    caplog.set_level(logging.ERROR)
    hass.loop.set_debug(False)
    await home.start(HOUSE)
    caplog.clear()
    soak = Soak(home)
    soak.running.set()
    home.ollama.answer = soak.answer
    hass.bus.async_listen(EVENT_CALL_SERVICE, soak.note_call)
    hass.bus.async_listen(EVENT_PLAN, soak.note_entry)
    tasks, blocks = our_tasks(), []

    each = TURNS // ROUNDS
    for number in range(ROUNDS):
        start = soak.tally["turns"]
        await asyncio.gather(
            soak.reload_at(start + each // 2),
            *(soak.converse(o, f"{o}-{number}", start + each) for o in OWNERS),
        )
        blocks.append(await rest(home))
    print(dict(soak.tally), blocks)  # noqa: T201

    tally = soak.tally
    assert (soak.mixed, caplog.text) == ([], "")
    assert tally["actions"] == tally["journalled actions"] > tally["turns"] / 4
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await home.settle()
    stored = hass_storage[f"{DOMAIN}.journal"]["data"]["entries"]
    # A turn's time is known only after its event.
    assert [e | {"seconds": 0} for e in stored] == [
        e | {"seconds": 0} for e in soak.newest
    ]
    assert our_tasks() == tasks
    agents = [each for each in gc.get_objects() if type(each) is StewardEntity]
    assert [agent.hass for agent in agents].count(hass) == 1
    if tally["entries"] > 4 * MOST_ENTRIES:
        # By half-time the journal is full, and memory has no reason to grow.
        assert blocks[-1] < blocks[ROUNDS // 2] * 1.01
