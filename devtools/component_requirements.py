"""Print the packages that the Home Assistant components we use require.

Home Assistant installs these on demand at run time; its pytest plugin does not.
Reading them from the installed manifests keeps them right for any release.
"""

from collections.abc import Iterable
import json
from pathlib import Path

import homeassistant

PACKAGE = Path(homeassistant.__file__).parent
COMPONENTS = (
    "assist_pipeline",
    "calendar",
    "conversation",
    "frontend",
    "group",
    "history",
    "logbook",
    "mcp",
    "mcp_server",
    "media_player",
    "person",
    "recorder",
    "stt",
    "switch_as_x",
    "todo",
    "tts",
    # Imported when the frontend asks for the descriptions of actions.
    "ai_task",
    "assist_satellite",
    "camera",
    # Imported, but not declared, by a dependency of assist_pipeline in 2026.12.
    "hassio",
    # For its pin of `openai`, which our own range has to admit.
    "openai_conversation",
)


def requirements_of(components: Iterable[str]) -> list[str]:
    """Return the requirements of the components and of all they depend on."""
    requirements: set[str] = set()
    seen: set[str] = set()
    pending = set(components)
    while pending:
        component = pending.pop()
        seen.add(component)
        path = PACKAGE / "components" / component / "manifest.json"
        manifest = json.loads(path.read_bytes())
        requirements.update(manifest.get("requirements", ()))
        pending |= set(manifest.get("dependencies", ())) - seen
    return sorted(requirements)


if __name__ == "__main__":
    print(f"--constraint {(PACKAGE / 'package_constraints.txt').as_uri()}")
    print(*requirements_of(COMPONENTS), sep="\n")
