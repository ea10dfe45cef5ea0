"""Build the zip that HACS installs, and the release's notes. Needs only Python."""

import argparse
import json
from pathlib import Path
import re
import subprocess
import sys
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .errors import UsageError

ROOT = Path(__file__).parents[1]
_PACKAGE = "custom_components/ollama_steward"


def build(root: Path, folder: Path, tag: str | None = None) -> Path:
    """Write the zip and `notes.md` into a folder, and return the zip's path."""
    package = root / _PACKAGE
    version = json.loads((package / "manifest.json").read_bytes())["version"]
    if tag not in {None, f"v{version}"}:
        raise UsageError(f"The tag is {tag}, but the manifest says {version}.")
    notes = re.search(
        rf"^## {re.escape(version)}\n(.*?)(?=^## |\Z)",
        (root / "CHANGELOG.md").read_text(encoding="utf-8"),
        re.MULTILINE | re.DOTALL,
    )
    if notes is None:
        raise UsageError(f"CHANGELOG.md has no section for {version}.")

    folder.mkdir(parents=True, exist_ok=True)
    (folder / "notes.md").write_text(f"{notes[1].strip()}\n", encoding="utf-8")
    path: Path = folder / json.loads((root / "hacs.json").read_bytes())["filename"]
    # It is unpacked into the integration's folder, so it has no folder of its own.
    files = {name: package / name for name in _tracked(package)}
    with ZipFile(path, "w") as archive:
        for name, source in (files | {"LICENSE": root / "LICENSE"}).items():
            # With no times in it, the same source gives the same bytes.
            info = ZipInfo(name)
            info.external_attr = 0o100644 << 16
            archive.writestr(info, source.read_bytes(), ZIP_DEFLATED)
    return path


def _tracked(package: Path) -> list[str]:
    listing = subprocess.check_output(
        ["git", "ls-files", "-z"],  # noqa: S607
        cwd=package,
        text=True,
    )
    return listing.split("\0")[:-1]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/release", description=__doc__)
    parser.add_argument("--tag", help="fail unless this is v and the version")
    try:
        print(build(ROOT, ROOT / "dist", parser.parse_args().tag))
    except UsageError as err:
        sys.exit(str(err))
