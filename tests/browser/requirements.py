"""Print what a stock Home Assistant would otherwise install as it starts."""

import ast
import json
from pathlib import Path

from devtools.component_requirements import COMPONENTS, PACKAGE, requirements_of

# Importing bootstrap needs some of those very packages, so it is only read.
SOURCES = ("bootstrap.py", "generated/entity_platforms.py")
NEVER_STARTED = {"bluetooth", "debugpy", "dhcp", "sentry", "ssdp"}

if __name__ == "__main__":
    words = {
        node.value
        for source in SOURCES
        for node in ast.walk(ast.parse((PACKAGE / source).read_bytes()))
        if isinstance(node, ast.Constant)
    }
    domains = {p.parent.name for p in PACKAGE.glob("components/*/manifest.json")}
    wanted = (
        words | {*COMPONENTS, "marketplace", "stream", "template"}
    ) & domains - NEVER_STARTED
    print(f"--constraint {(PACKAGE / 'package_constraints.txt').as_uri()}")
    print(*requirements_of(wanted), sep="\n")
    # With no network, Home Assistant cannot install the integration's own.
    manifest = Path("custom_components/ollama_steward/manifest.json")
    print(*json.loads(manifest.read_text())["requirements"], sep="\n")
