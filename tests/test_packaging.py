"""What HACS and Home Assistant read, and the completeness of the phrases."""

from importlib.metadata import version
import json
from pathlib import Path
import re
from zipfile import ZipFile

import homeassistant.components
from homeassistant.util.yaml import load_yaml_dict
from packaging.requirements import Requirement
from PIL import Image
import pytest

import custom_components.ollama_steward as integration
from custom_components.ollama_steward.gate.plan import Status
from custom_components.ollama_steward.home.kinds import KINDS
from custom_components.ollama_steward.model.errors import Fault
from custom_components.ollama_steward.speech.language import load_language
from devtools import release
from devtools.errors import UsageError

ROOT = Path(integration.__file__).parent
ENGLISH = load_language("en")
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


def test_every_kind_has_a_name_in_the_form():
    texts = json.loads((ROOT / "translations" / "en.json").read_text())
    assert set(texts["selector"]["domains"]["options"]) >= set(KINDS)


def test_every_verb_fault_outcome_and_problem_has_a_phrase():
    source = "".join(path.read_text() for path in ROOT.rglob("*.py"))
    verbs = {
        v.name if ENGLISH.phrase(f"do.{v.name}") else v.cues[0]
        for kind in KINDS.values()
        for v in kind.verbs
        if not (v.steps or v.name.startswith(("set_", "select", "add_event")))
    }
    keys = [
        *(f"{tense}.{verb}" for verb in verbs for tense in ("do", "did")),
        *("calendar.add.do", "calendar.add.did"),
        *(f"fault.{fault}" for fault in Fault),
        *(f"outcome.{status}.other" for status in Status if status is not Status.DONE),
        *(f"problem.{key}" for key in re.findall(r'ProblemError\(\s*"(\w+)"', source)),
        *re.findall(r'language\.say\(\s*"([\w.]+)"[,)]', source),
    ]
    assert [key for key in keys if ENGLISH.phrase(key) is None] == []


def test_every_repair_and_exception_has_a_text():
    texts = json.loads((ROOT / "translations" / "en.json").read_text())
    source = "".join(path.read_text() for path in ROOT.rglob("*.py"))
    keys = set(re.findall(r'translation_key="(\w+)"', source))
    keys |= set(re.findall(r'failure\("(\w+)"', source))
    assert keys - {*texts["issues"], *texts["exceptions"]} == set()


def test_the_zip_unpacks_into_the_integrations_folder(tmp_path):
    path = release.build(release.ROOT, tmp_path, f"v{MANIFEST['version']}")
    with ZipFile(path) as archive:
        names = archive.namelist()
    assert {"manifest.json", "speech/en.toml", "brand/icon.png"} <= set(names)
    assert "panel/panel.js" in names
    assert not [name for name in names if "__pycache__" in name]
    assert (tmp_path / "notes.md").read_text().strip()


def test_a_tag_must_match_the_version(tmp_path):
    with pytest.raises(UsageError, match="the manifest says"):
        release.build(release.ROOT, tmp_path, "v0.0.0")


def test_every_action_and_field_has_a_text_and_an_icon():
    texts = json.loads((ROOT / "translations" / "en.json").read_text())["services"]
    actions = load_yaml_dict(ROOT / "services.yaml")
    assert set(json.loads((ROOT / "icons.json").read_text())["services"]) == set(
        actions
    )
    assert {name: set(action["fields"]) for name, action in actions.items()} == {
        name: set(text["fields"]) for name, text in texts.items()
    }


@pytest.mark.parametrize("requirement", map(Requirement, MANIFEST["requirements"]))
def test_home_assistants_own_pin_satisfies_our_requirement(requirement):
    assert version(requirement.name) in requirement.specifier
    if requirement.name == "babel":
        pins = Path(homeassistant.__file__).with_name("package_constraints.txt")
        assert "babel" not in pins.read_text().lower()
        return
    components = Path(homeassistant.components.__file__).parent
    user = {"openai": "openai_conversation"}.get(requirement.name, requirement.name)
    (pin,) = json.loads((components / user / "manifest.json").read_text())[
        "requirements"
    ]
    assert pin.partition("==")[2] in requirement.specifier
