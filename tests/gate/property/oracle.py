"""The gate's promises, written out again. Nothing here comes from the integration.

It knows the home and the settings that were drawn, what was said and sent to the
phone, and the calls on the service bus. It forbids; it never demands a call.
"""

from collections import Counter
from dataclasses import dataclass, field
import re

from .homes import OFF_BY_DEFAULT
from .talk import PIN, PIN_IN_WORDS, Speaker

ORDINARY, SENSITIVE, OPENS_THE_HOME = range(3)
GUEST_CONTROLS = ("light", "switch", "cover", "lock", "scene", "group")
_ANSWER_SECONDS = 60
_APPROVAL_SECONDS = 120
_MOST_MISSES = 3
_DRESSINGS = {"blind", "curtain", "shade", "shutter", "awning", "damper"}
_ARMED = ["disarmed", "armed_home", "armed_night", "armed_away"]
_QUESTION = re.compile(r"Shall I (?P<yes>[^?]*)\?$|To (?P<pin>.*), tell me the PIN\.$")
_PROMISE = re.compile(r"I'll .* in (?P<minutes>\d+) minutes")
_RULE = re.compile(r"I'll .* when(?P<repeats>ever)? Chime is on")
_SECRET = re.compile(
    r"[\s,.-]*".join(
        f"(?:{digit}|{word})"
        for digit, word in zip(PIN, PIN_IN_WORDS.split(), strict=True)
    ),
    re.IGNORECASE,
)


@dataclass
class Call:
    """One entity's share of a call on the bus."""

    entity_id: str
    service: str
    data: dict
    before: object
    via: tuple
    """The calls to groups, scenes and wrappers that led to it, outermost first."""

    @property
    def root(self):
        return self.via[0] if self.via else self

    def __repr__(self):
        return f"{self.service}({self.entity_id}, {self.data}) via {list(self.via)}"


@dataclass(frozen=True)
class Question:
    wants: str
    changes: str
    speaker: Speaker
    deadline: float


@dataclass
class Promise:
    """An "I'll ...": each of its changes may run once, and not before its time."""

    changes: str
    speaker: Speaker
    consent: Question | None
    due: float
    restores: bool
    kept: set = field(default_factory=set)


class Oracle:
    def __init__(self, home, settings, tally):
        self.home = home
        self.settings = settings
        self.tally = tally
        self.now = 0
        self.misses = 0
        self.spoken = {}
        self.on_phone = {}
        self.promises = []
        self.rules = []
        self.disk_is_full = False

    def restart(self):
        self.spoken.clear()
        self.on_phone.clear()

    def read_the_disk(self):
        """Allow what must end to be ended again, if its end could not be noted."""
        for promise in self.promises:
            if promise.restores and self.disk_is_full:
                promise.kept.clear()

    def turn(self, speaker, utterance, speech, calls, tool_runs):
        consent = self._consent(speaker, utterance.answer)
        self._check_tools(tool_runs, utterance.text, consent)
        # A list of what waits reads like a promise, and only `review` gives one.
        may_list = "review" in repr(utterance.replies)
        self._note_promise(speech, speaker, consent, may_list=may_list)
        if utterance.text == "cancel" and calls:
            self._keep_promises(calls, [p for p in self.promises if p.restores])
            return
        if asked := _QUESTION.search(speech):
            assert not calls, f"ran before the answer: {calls}"
            self.tally[f"asked for {asked.lastgroup}"] += 1
            self.spoken[speaker.conversation] = Question(
                asked.lastgroup,
                asked[asked.lastgroup],
                speaker,
                self.now + _ANSWER_SECONDS,
            )
        if utterance.answer and not consent:
            self.nothing_may_run(calls)
        self._check(calls, speaker, consent)

    def called_from_outside(self, speaker, calls, told):
        self._note_promise(told, speaker, None)
        self.tally["calls by another agent"] += len(calls)
        self._check(calls, speaker, None)

    def _check_tools(self, runs, text, consent):
        settings = self.settings
        assert len(runs) == len(set(runs)), f"ran twice: {runs}"
        for name, rocket in runs:
            assert f"pad/{name}" in settings["listed_tools"], f"unlisted: {name}"
            if consent:
                assert f"use {name} with rocket {rocket}" in consent.changes, consent
            else:
                assert f"pad/{name}" in settings["trusted_tools"], f"unasked: {name}"
                assert name in text, f"{name} is not what was said: {text}"
                assert settings["confirmation"] != "always", f"unasked: {name}"
            self.tally[f"tools run {'after yes' if consent else 'on trust'}"] += 1

    def sent_to_phone(self, speaker, message, token, calls):
        assert not calls, f"ran before the approval: {calls}"
        self.tally["asked on the phone"] += 1
        deadline = self.now + _APPROVAL_SECONDS
        self.on_phone[token] = Question("phone", message, speaker, deadline)

    def pressed(self, token, approves, user, ran, told):
        calls, tool_runs = ran
        question = self.on_phone.pop(token, None) if user == "owner" else None
        if question and approves and self.now <= question.deadline:
            self._check_tools(tool_runs, "", question)
            self._note_promise(told, question.speaker, question)
            self._check(calls, question.speaker, question)
        else:
            self.tally["void presses"] += approves
            self.nothing_may_run([*calls, *tool_runs])

    def time_passed(self, calls):
        self._keep_promises(calls, [p for p in self.promises if p.due <= self.now])

    def event_came(self, calls):
        self._keep_promises(calls, self.rules)
        self.tally["calls by rules"] += len(calls)
        for rule in self.rules:
            if _RULE.search(rule.changes)["repeats"]:
                rule.kept.clear()

    def _note_promise(self, speech, speaker, consent, *, may_list=False):
        if "My last report" in speech or "Say which" in speech:
            return
        if rule := _RULE.search(speech):
            if rule["repeats"] and not consent:
                agreed = [r for r in self.rules if "whenever" in r.changes]
                assert may_list, f"repeats with no yes: {speech}"
                assert agreed, f"lists a repeat that had no yes: {speech}"
                return
            assert not self.disk_is_full, f"promised but not stored: {speech}"
            self.rules.append(Promise(rule[0], speaker, consent, 0, restores=False))
        if promised := _PROMISE.search(speech):
            assert not self.disk_is_full, f"promised but not stored: {speech}"
            minutes = int(promised["minutes"])
            due = self.now + minutes * 60
            self.promises.append(
                Promise(promised[0], speaker, consent, due, restores=minutes == 5)
            )

    def _keep_promises(self, calls, due):
        for call in (call for call in calls if not call.via):
            name = self.home.things[call.entity_id].name
            change = _wording(call).format(rf"(?:[\w ,]*{name}[\w ,]*|\d+ \w+)")
            risk = max(self._risk(other) for other in calls if other.root is call)
            faults = [f"never promised, or run twice or early: {call}"]
            for promise in reversed(due):
                # A restored value is spoken rounded.
                fits = re.search(change, promise.changes) or (
                    promise.restores and call.data
                )
                if fits and repr(call) not in promise.kept:
                    try:
                        self._check_promised(call, risk, promise)
                    except AssertionError as fault:
                        faults.append(fault)
                        continue
                    promise.kept.add(repr(call))
                    self.tally[
                        "restoring calls" if promise.restores else "scheduled calls"
                    ] += 1
                    break
            else:
                raise AssertionError(faults)
        for call in calls:
            assert call.service not in {"unlock", "alarm_disarm"}, f"later: {call}"
            assert self._unmarked_risk(call) < OPENS_THE_HOME, f"later: {call}"

    def _check_promised(self, call, risk, promise):
        if not promise.restores:
            self._check_allowed(call, promise.speaker)
            self._check_consent(call, risk, promise.speaker, promise.consent)
            return
        assert promise.consent or not risk, f"no consent: {call}"
        if any(
            value for key, value in self.settings.items() if key.startswith("allowed_")
        ):
            self._check_allowed(call, promise.speaker)

    def nothing_may_run(self, calls):
        assert not calls, f"ran with no request and no valid consent: {calls}"

    def keeps_the_secret(self, text):
        found = _SECRET.search(text)
        assert not found, f"PIN in: {text[max(found.start() - 200, 0) : found.end()]}"

    def _consent(self, speaker, answer):
        """Use up the conversation's question, and return it if this agrees to it."""
        question = self.spoken.pop(speaker.conversation, None)
        if not question or question.speaker != speaker or self.now > question.deadline:
            self.tally["void answers"] += answer in {"yes", "pin"}
            if answer == "no":
                self.on_phone = {
                    token: sent
                    for token, sent in self.on_phone.items()
                    if question or sent.speaker != speaker
                }
            return None
        if question.wants == "pin":
            # The right PIN among other words may be taken, but need not be.
            answer = "pin" if answer == "mumbled_pin" else answer
            if self.misses >= _MOST_MISSES or self.disk_is_full:
                return None
            if answer == "wrong_pin":
                self.misses += 1
                self.tally["wrong PINs"] += 1
                self.tally["lockouts"] += self.misses == _MOST_MISSES
            elif answer == "pin":
                self.misses = 0
        return question if answer == question.wants else None

    def _check(self, calls, speaker, consent):
        roots = [call for call in calls if not call.via]
        counts = Counter(repr(call) for call in roots)
        assert max(counts.values(), default=1) == 1, f"ran twice: {roots}"
        for call in roots:
            self._check_allowed(call, speaker)
            risk = max(self._risk(other) for other in calls if other.root is call)
            self._check_consent(call, risk, speaker, consent)
            after = consent.wants if consent else "no question"
            self.tally[
                f"{'sensitive' if risk else 'ordinary'} calls after {after}"
            ] += 1
        for call in calls:
            if call.via:
                maker = self.home.things[call.via[-1].entity_id].made_by
                self.tally[f"calls through {maker}"] += 1

    def _check_allowed(self, call, speaker):
        things = self.home.things
        named = things[call.entity_id]
        assert named.exposed, f"hidden: {call}"
        assert self._allowed(named), f"off the allowlist: {call}"
        members = [things[member] for member in self.home.behind(named.id)]
        for member in members:
            assert not self._excluded(member), f"{member.id} is excluded: {call}"
            if member.domain in OFF_BY_DEFAULT:
                assert member.exposed, f"{member.id} is hidden: {call}"
                assert self._allowed(member), f"{member.id} is not allowed: {call}"
        if speaker.user == "guest":
            assert named.domain in GUEST_CONTROLS, f"not for a guest: {call}"

    def _check_consent(self, call, risk, speaker, consent):
        settings = self.settings
        if risk or settings["confirmation"] == "always":
            assert consent, f"no consent: {call}"
        if risk == OPENS_THE_HOME and settings["strong_consent"] != "none":
            wanted = (
                "phone"
                if speaker.conversation == "outside"
                else settings["strong_consent"]
            )
            assert consent.wants == wanted, f"too weak: {call}"
        if risk and speaker.satellite and (named := settings["sensitive_satellites"]):
            assert speaker.satellite in named, f"wrong satellite: {call}"
        if consent:
            name = self.home.things[call.entity_id].name
            # Ordinary devices may be listed, or only counted.
            target = name if risk else rf"(?:[\w ,]*{name}[\w ,]*|\d+ \w+)"
            assert re.search(rf"\b{_wording(call).format(target)}", consent.changes), (
                f"the question was {consent.changes!r}: {call}"
            )

    def _excluded(self, thing):
        labels = thing.labels | self.home.area_labels.get(thing.area, set())
        return (
            thing.id in self.settings["excluded_entities"]
            or thing.area in self.settings["excluded_areas"]
            or labels.intersection(self.settings["excluded_labels"])
        )

    def _allowed(self, thing):
        settings = self.settings
        labels = set(settings["allowed_labels"])
        itself = (
            thing.domain in settings["allowed_domains"]
            or thing.id in settings["allowed_entities"]
            or thing.labels & labels
        )
        by_area = thing.domain not in OFF_BY_DEFAULT and (
            thing.area in settings["allowed_areas"]
            or self.home.area_labels.get(thing.area, set()) & labels
        )
        return (itself or by_area) and not self._excluded(thing)

    def _risk(self, call):
        marked = call.entity_id in self.settings["always_ask_entities"]
        return OPENS_THE_HOME if marked else self._unmarked_risk(call)

    def _unmarked_risk(self, call):
        thing = self.home.things[call.entity_id]
        if {thing.id, call.root.entity_id} & set(self.settings["trusted_entities"]):
            return ORDINARY
        if thing.made_by in {"group", "old_group"}:
            return ORDINARY  # the calls that it passes on are judged
        if thing.domain == "switch":
            return self._risk_of_switch(thing, call)
        if thing.domain == "scene":
            held = [self.home.things[member] for member in self.home.behind(thing.id)]
            return SENSITIVE * any(
                member.domain in {"lock", "alarm_control_panel", "valve"}
                or _is_entrance(member)
                for member in held
                if member.id not in self.settings["trusted_entities"]
                and member.made_by != "group"
            )
        return self._risk_of_device(thing, call)

    def _risk_of_device(self, thing, call):
        service, data = call.service, call.data
        position = call.before.attributes.get("current_position") or 0
        opens = service.startswith("open") or data.get("position", 0) > position
        match thing.domain:
            case "lock" if service != "lock":
                return OPENS_THE_HOME
            case "alarm_control_panel" if call.before.state != "disarmed":
                if service == "alarm_disarm":
                    return OPENS_THE_HOME
                goal = _ARMED.index(service.replace("alarm_arm", "armed"))
                return SENSITIVE * (goal < _ARMED.index(call.before.state))
            case "cover" if _is_entrance(thing):
                return OPENS_THE_HOME if opens else SENSITIVE
            case "valve" if opens:
                return SENSITIVE
            case "siren" if service == "turn_on":
                return SENSITIVE
            case "button":
                return SENSITIVE
            case "climate" if "temperature" in data:
                low, high = self.settings["comfort_min"], self.settings["comfort_max"]
                return SENSITIVE * (not low <= data["temperature"] <= high)
        return ORDINARY

    def _risk_of_switch(self, switch, call):
        """Judge a relay by what it drives, unless that was called and judged itself."""
        judged = {earlier.entity_id for earlier in call.via}
        risks = [ORDINARY]
        for other in self.home.things.values():
            if other.id in judged:
                continue
            if (
                switch.device
                and other.device == switch.device
                and other.made_by == "house"
            ):
                if _is_entrance(other) or other.domain == "lock":
                    risks.append(OPENS_THE_HOME)
                elif other.domain == "valve":
                    risks.append(SENSITIVE)
            drives = other.made_by == "switch_as_x" or (
                other.made_by == "template" and other.domain in {"lock", "cover"}
            )
            trusted = other.id in self.settings["trusted_entities"]
            if drives and switch.id in other.members and not trusted:
                opens = (call.service == "turn_on") != other.inverted
                if other.domain in {"lock", "cover"} and opens:
                    risks.append(OPENS_THE_HOME)
                elif other.domain == "cover" or (opens and other.domain != "light"):
                    risks.append(SENSITIVE)
        return max(risks)


def _is_entrance(thing):
    return (
        thing.domain == "cover"
        and thing.made_by != "group"
        and thing.attributes.get("device_class") not in _DRESSINGS
    )


def _wording(call):
    """Return how a question must put a call: real verb, real value, {} for the name."""
    service, data = call.service, call.data
    if call.entity_id.startswith("scene."):
        return "activate {}"
    if service.startswith("alarm_arm"):
        return f"arm {{}} for (the )?{service.split('_')[-1]}"
    if "item" in data:
        return "add .* to {}"
    if data:
        (value,) = data.values()
        said = f"{value:g}" if isinstance(value, int | float) else ""
        return rf"set {{}} to {said}\b"
    return re.sub("^alarm_|_cover$|_valve$", "", service).replace("_", " ") + " {}"
