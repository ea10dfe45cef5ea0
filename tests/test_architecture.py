"""The import table, and the gate's monopoly on changing services."""

import ast
from pathlib import Path

import pytest

import custom_components.ollama_steward as integration

ROOT = Path(integration.__file__).parent
MODULES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_text())
    for path in ROOT.rglob("*.py")
}
MAY_IMPORT = {
    "request": set(),
    "speech": {"request"},
    "model": set(),
    "home": {"request", "speech"},
    "queries": {"home", "request", "speech"},
    "words": {"home", "request", "speech"},
    "gate": {"home", "request", "speech", "const"},
    "tools": {"words", "queries", "gate", "model", "home", "request", "speech"},
    "agent": {"tools", "words", "gate", "queries", "model", "home", "request", "speech"}
    | {"const"},
    "flows": {"agent", "gate", "model", "home", "speech", "connection", "const"},
    "panel": {"agent", "gate", "home", "speech", "const"}
    | {"conversation", "health", "runtime"},
}
# Every way to reach a service, an intent or another agent's tools.
DOORS = {
    "services",
    "async_call",
    "async_call_from_config",
    "async_call_action_from_config",
    "async_handle",
    "async_handle_intents",
    "async_handle_sentence_triggers",
    "async_converse",
    "async_call_tool",
    "async_provide_llm_data",
    "async_get_api",
    "async_reproduce_state",
    "Script",
    "async_execute",
    "async_call_outside",
}
KNOWN_DOORS = {
    "gate/execute.py": {"services", "async_call", "async_call_outside"},
    "gate/outside.py": {"async_call_tool", "async_get_api"},
    "gate/telling.py": {"services", "async_call"},
    "gate/runner.py": {"async_execute"},
    # Services that only read, named in a Literal that the next test pins.
    "home/queries.py": {"services", "async_call"},
    # Recognition; tests/agent/test_fast_path.py checks that no device intent runs.
    "agent/recognition.py": {"async_handle_intents", "async_handle"},
}


def imported_packages(name, tree):
    folder = name.split("/")[:-1]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            assert not any("custom_components" in alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            assert "custom_components" not in node.module
        elif isinstance(node, ast.ImportFrom):
            base = folder[: len(folder) - node.level + 1]
            for alias in node.names:
                yield [*base, *(node.module or alias.name).split(".")][0]


def test_the_table_lists_every_package():
    assert {name.split("/")[0] for name in MODULES if "/" in name} == set(MAY_IMPORT)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_the_table_allows(package):
    for name, tree in MODULES.items():
        if name.startswith(f"{package}/"):
            assert set(imported_packages(name, tree)) <= {
                package,
                *MAY_IMPORT[package],
            }, name


def test_the_gate_reads_no_sentence_but_the_answer_to_its_question():
    readers = {"tokens", "words", "stems", "content", "read_answer", "read_code"}
    found = {
        name
        for name, tree in MODULES.items()
        for node in ast.walk(tree)
        if name.startswith("gate/") and isinstance(node, ast.Call)
        if ast.unparse(node.func).rpartition(".")[2] in readers
    }
    assert "words" not in MAY_IMPORT["gate"] | MAY_IMPORT["home"]
    assert found == {"gate/gate.py", "gate/approvals.py"}


def test_only_the_gate_can_call_a_changing_service():
    found = {}
    for name, tree in MODULES.items():
        used = {
            node.attr if isinstance(node, ast.Attribute) else node.name
            for node in ast.walk(tree)
            if isinstance(node, ast.Attribute | ast.alias)
        }
        if used & DOORS:
            found[name] = used & DOORS
    assert found == KNOWN_DOORS


def test_the_one_caller_outside_the_gate_only_reads():
    source = ast.unparse(MODULES["home/queries.py"])
    assert source.count("async_call(") == 1
    assert (
        "service: Literal['get_items', 'get_events', 'get_forecasts', 'search_media']"
        in source
    )
    assert "async_call(entity.domain, service," in source
