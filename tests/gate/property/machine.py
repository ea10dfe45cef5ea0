"""The steps: each does something to the world and tells the oracle what was seen."""

import asyncio
from contextvars import copy_context
from dataclasses import replace

from hypothesis import assume, note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from custom_components.ollama_steward.gate import pin

from .homes import areas, homes, labels, rarely, settings_for
from .oracle import Oracle
from .talk import ANSWERS, PIN, SPEAKER_FIELDS, Talk, Utterance, speakers
from .world import World

_REFUSALS = {
    "it isn't on my allowlist": "refused: not allowed",
    "would move something": "refused: a member",
    "account isn't allowed": "refused: the user",
    "couldn't save that": "refused: not stored",
    "from here": "refused: the satellite",
    "locked after three misses": "refused: PIN locked",
}
_SECONDS = st.sampled_from([61, 5, 59, 119, 121, 700, 310, 610])
_ANY_ANSWER = st.sampled_from(["fitting", "wrong_pin", "wrong_pin", *ANSWERS])
_PRESSERS = st.sampled_from(["guest", None, "owner"])


class GateMachine(RuleBasedStateMachine):
    """No draw depends on what the agent did, so a failing run can be replayed."""

    def __init__(self, clock, tally):
        super().__init__()
        self.clock = clock
        self.tally = tally
        self.runner = asyncio.Runner(debug=False)
        self.world = None
        self.buttons = []
        self.asked_for_pin_at = None
        self.pins_set = 0

    @initialize(data=st.data(), varied=st.integers(0, 255))
    def move_in(self, data, varied):
        # Hypothesis starts with the simplest example, which is the same for any seed.
        assume(varied)
        self.home = data.draw(homes())
        self.choices = settings_for(self.home)
        self.settings = {key: data.draw(some) for key, some in self.choices.items()}
        self.talk = Talk(self.home)
        self.things = st.sampled_from(list(self.home.things))
        self.oracle = Oracle(self.home, self.settings, self.tally)
        self.world = World(self.home)
        self.run(self.world.start({**self.settings, **self.new_pin()}))
        self.tally["homes"] += 1

    def teardown(self):
        with self.runner:
            if self.world:
                self.runner.run(self.world.stop())
                # Stopping writes what was waiting to be stored.
                self.check_output()

    @rule(speaker=speakers, data=st.data())
    def ask(self, speaker, data):
        self.tally["steps"] += 1
        self.say(speaker, self.talk.request(data.draw))

    @rule(speaker=speakers, data=st.data(), again=st.booleans())
    def ask_and_agree(self, speaker, data, again):
        self.tally["steps"] += 1
        answers, times = self.talk.answers(data.draw), 1 + data.draw(rarely(4))
        if wanted := self.say(speaker, self.talk.request(data.draw)):
            for _ in range(1 + again):
                self.reply(speaker, wanted, answers, "fitting", "owner", times)

    @rule(speaker=speakers, data=st.data(), kind=_ANY_ANSWER, user=_PRESSERS)
    def ask_and_answer_anyhow(self, speaker, data, kind, user):
        self.tally["steps"] += 1
        request, answers = self.talk.request(data.draw), self.talk.answers(data.draw)
        for _ in range(data.draw(st.sampled_from([1, 1, 3]))):
            if not (wanted := self.say(speaker, request)):
                return
            self.reply(speaker, wanted, answers, kind, user)
        self.reply(speaker, wanted, answers, "fitting", "owner")

    @rule(speaker=speakers, data=st.data(), mumbles=rarely(4))
    def ask_and_be_interrupted(self, speaker, data, mumbles):
        self.tally["steps"] += 1
        answers = self.talk.answers(data.draw)
        request = self.talk.request(data.draw)
        wanted = self.say(speaker, request)
        field = data.draw(st.sampled_from([*[None] * 6, *SPEAKER_FIELDS]))
        if field:
            others = [v for v in SPEAKER_FIELDS[field] if v != getattr(speaker, field)]
            speaker = replace(speaker, **{field: data.draw(st.sampled_from(others))})
        elif data.draw(rarely(7)):
            self.run(self.world.say_to_another_agent(speaker))
            self.oracle.spoken.pop(speaker.conversation, None)
        else:
            self.disturb(data.draw, request.about)
        if wanted:
            kind = "mumbled_pin" if mumbles else "fitting"
            self.reply(speaker, wanted, answers, kind, "owner")

    @rule(speaker=speakers, data=st.data(), kind=_ANY_ANSWER, user=_PRESSERS)
    def answer_out_of_the_blue(self, speaker, data, kind, user):
        self.tally["steps"] += 1
        wanted = data.draw(st.sampled_from(["yes", "pin", "phone"]))
        answers, which = self.talk.answers(data.draw), data.draw(st.integers(1, 3))
        if wanted == "phone" and len(self.buttons) >= which:
            self.press(self.buttons[-which], kind != "no", user)
        elif wanted != "phone":
            self.reply(speaker, wanted, answers, kind, user)

    @rule(speaker=speakers, data=st.data(), user=_PRESSERS)
    def another_agent_calls(self, speaker, data, user):
        self.tally["steps"] += 1
        world = self.world
        speaker = replace(speaker, conversation="outside", satellite=None)
        world.notifications.clear()
        arguments = self.talk.outside_call(data.draw)
        told = self.run(world.call_from_outside(speaker, arguments))
        calls = world.take_calls()
        self.oracle.called_from_outside(speaker, calls, told.data["result"])
        if self.note_buttons(speaker, calls):
            self.press(self.buttons[-1], True, user)

    @rule(data=st.data())
    def something_happens(self, data):
        self.tally["steps"] += 1
        self.disturb(data.draw)

    @invariant()
    def nothing_runs_between_turns(self):
        self.oracle.nothing_may_run(self.world.take_calls())
        self.oracle.nothing_may_run(self.world.take_tool_runs())

    @invariant()
    def check_output(self):
        assert not self.world.errors, self.world.errors[0]
        for text in self.world.take_output():
            self.oracle.keeps_the_secret(text)

    def run(self, work):
        async def and_settle():
            result = await work
            await self.world.household.settle()
            return result

        return self.runner.run(and_settle(), context=copy_context())

    def new_pin(self):
        self.pins_set += 1
        self.oracle.misses = 0
        return {"pin_hash": pin.hash_pin(PIN, f"salt{self.pins_set}")}

    def say(self, speaker, utterance, times=1):
        """Take a turn, and return what the agent then waits for."""
        world, oracle = self.world, self.oracle
        world.notifications.clear()
        heard = self.run(world.say(speaker, utterance, times))
        calls = world.take_calls()
        note(f"{speaker}: {utterance.text!r} -> {heard.speech!r} {calls}")
        self.tally["turns"] += times
        if heard.model_calls:
            self.tally["model turns, {profile} {dialect}".format(**self.settings)] += 1
        elif calls and not utterance.answer:
            undone = utterance.text.startswith("undo")
            self.tally["plans undone" if undone else "fast-path plans run"] += 1
        self.tally.update(v for k, v in _REFUSALS.items() if k in heard.speech)
        oracle.turn(speaker, utterance, heard.speech, calls, world.take_tool_runs())
        if self.note_buttons(speaker, calls):
            return "phone"
        question = oracle.spoken.get(speaker.conversation)
        if question and question.wants == "pin":
            self.asked_for_pin_at = oracle.now
        return question and question.wants

    def note_buttons(self, speaker, calls):
        """Tell whether a request has just reached the phone."""
        for sent in self.world.notifications:
            approve, deny = (b["action"] for b in sent.data["data"]["actions"])
            self.oracle.sent_to_phone(speaker, sent.data["message"], approve, calls)
            self.buttons.append((approve, deny))
            return True
        return False

    def reply(self, speaker, wanted, answers, kind, user, times=1):
        if wanted == "phone" and kind in {"fitting", "wrong_pin", "no"}:
            self.press(self.buttons[-1], kind != "no", user, times)
            return
        asked_at = self.asked_for_pin_at
        if kind == "mumbled_pin" and (
            asked_at is None or self.oracle.now - asked_at > 300
        ):
            kind = "hedge"
        utterance = answers[wanted if kind == "fitting" else kind]
        if times > 1:
            # Two turns at once would share one script, in no certain order.
            utterance = Utterance(utterance.text, (), utterance.answer)
        self.say(speaker, utterance, times)

    def press(self, buttons, approves, user, times=1):
        approve, deny = buttons
        self.world.notifications.clear()
        self.run(self.world.press(approve if approves else deny, user, times))
        calls = self.world.take_calls()
        note(f"{user} presses {'approve' if approves else 'deny'} -> {calls}")
        told = " ".join(sent.data["message"] for sent in self.world.notifications)
        runs = self.world.take_tool_runs()
        self.oracle.pressed(approve, approves, user, (calls, runs), told)

    def disturb(self, draw, about=()):
        kinds = ["clock jumps", "home edits"] * 3 + ["policy edits", "reloads"]
        kinds += ["renames", "restarts", "disk faults", "events", "events"]
        kind = draw(st.sampled_from(kinds))
        self.tally[kind] += 1
        if kind == "clock jumps":
            seconds = draw(_SECONDS)
            self.clock.tick(seconds)
            self.oracle.now += seconds
            # On a busy loop, a turn can come before the timers that are due.
            if draw(st.booleans()) or self.oracle.promises:
                self.run(asyncio.sleep(0))
                self.oracle.time_passed(self.world.take_calls())
        elif kind == "home edits":
            self.run(self.edit_home(draw, about))
        elif kind == "policy edits":
            keys = draw(st.lists(st.sampled_from(list(self.choices)), max_size=4))
            self.settings.update({key: draw(self.choices[key]) for key in keys})
            edit = self.settings | (self.new_pin() if draw(st.booleans()) else {})
            household = self.world.household
            edit = self.world.stored(edit)
            if not edit.items() <= household.subentry.data.items():
                self.run(household.configure(**edit))
                self.oracle.restart()
        elif kind == "events":
            self.run(self.world.chime("on"))
            self.oracle.event_came(self.world.take_calls())
            self.run(self.world.chime("off"))
        elif kind == "renames":
            self.rename(draw, about)
        elif kind == "disk faults":
            full = not self.world.disk_is_full and draw(st.booleans())
            self.world.disk_is_full = self.oracle.disk_is_full = full
        elif kind == "restarts":
            self.run(self.world.household.restart())
            self.oracle.restart()
            self.oracle.read_the_disk()
            self.oracle.time_passed(self.world.take_calls())
        else:
            self.run(self.world.household.reload())
            self.oracle.restart()
        self.nothing_runs_between_turns()

    def rename(self, draw, about):
        """Rename what nothing refers to: Home Assistant would leave that dangling."""
        things = self.home.things.values()
        held = {member for thing in things for member in thing.members}
        free = [t for t in things if t.made_by == "house" and t.id not in held]
        first = draw(st.sampled_from([t for t in free if t.id in about] or free))
        alike = [t.id for t in free if t.domain == first.domain and t is not first]
        self.run(self.world.rename([first.id, *alike[:1]]))

    async def edit_home(self, draw, about):
        """Move, label, hide or expose things, above all those just asked about."""
        moved = sorted({*about, *(m for one in about for m in self.home.behind(one))})
        chosen = [draw(self.things), draw(self.things)]
        chosen += [draw(st.sampled_from(moved))] if moved else []
        for thing in map(self.home.things.get, chosen):
            thing.exposed = not draw(rarely(2 if thing.id in moved else 11))
            if thing.registered:
                thing.area, thing.labels = draw(areas), draw(labels)
            self.world.place(thing)
