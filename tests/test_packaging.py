"""What HACS and Home Assistant read, and the completeness of the phrases."""

from importlib.metadata import version
import json
from pathlib import Path
import re

import homeassistant.components
from packaging.requirements import Requirement
from PIL import Image

import custom_components.ollama_steward as integration
from custom_components.ollama_steward.gate.plan import Status
from custom_components.ollama_steward.home.kinds import KINDS
from custom_components.ollama_steward.language.language import load_languages
from custom_components.ollama_steward.model.errors import Fault

ROOT = Path(integration.__file__).parent
MANIFEST = json.loads((ROOT / "manifest.json").read_text())


def test_hacs_finds_what_it_needs():
    assert {
        "domain",
        "name",
        "version",
        "documentation",
        "issue_tracker",
        "codeowners",
    } <= set(MANIFEST)
    assert (
        json.loads((ROOT.parents[1] / "hacs.json").read_text())["name"]
        == MANIFEST["name"]
    )
    with Image.open(ROOT / "brand" / "icon.png") as icon:
        assert icon.size == (256, 256)


def test_home_assistants_own_pin_satisfies_our_requirement():
    core = Path(homeassistant.components.__file__).parent / "ollama" / "manifest.json"
    (pin,) = json.loads(core.read_text())["requirements"]
    (ours,) = map(Requirement, MANIFEST["requirements"])
    assert pin.removeprefix("ollama==") in ours.specifier
    assert version("ollama") in ours.specifier


def test_every_kind_has_a_name_in_the_form():
    texts = json.loads((ROOT / "translations" / "en.json").read_text())
    assert set(texts["selector"]["domains"]["options"]) == set(KINDS)


def test_every_verb_fault_outcome_and_problem_has_a_phrase():
    source = "".join(path.read_text() for path in ROOT.rglob("*.py"))
    verbs = {
        v.name
        for kind in KINDS.values()
        for v in kind.verbs
        if not (v.steps or v.name.startswith("set_"))
    }
    keys = [
        *(f"{tense}.{verb}" for verb in verbs for tense in ("do", "did")),
        *(f"fault.{fault}" for fault in Fault),
        *(f"outcome.{status}.many" for status in Status if status is not Status.DONE),
        *(f"problem.{key}" for key in re.findall(r'ProblemError\(\s*"(\w+)"', source)),
        *re.findall(r'language\.say\(\s*"([\w.]+)"[,)]', source),
    ]
    for language in load_languages().values():
        assert [key for key in keys if language.phrase(key) is None] == []
