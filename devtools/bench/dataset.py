"""Find the cases in folders, and choose among them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from ..errors import UsageError
from ..house import load_fixtures
from .case import Case
from .case_file import load_case_file

_FIXTURES = "_fixtures.yaml"
_DATASET_CARD = "dataset_card.yaml"


def load_datasets(
    folders: Sequence[Path], categories: Collection[str] = (), every: int = 1
) -> list[Case]:
    """Return every Nth case of each folder, in the categories if any. This blocks."""
    names = [folder.resolve().name for folder in folders]
    chosen: list[Case] = []
    known: set[str] = set()
    for folder, name in dict(zip(folders, names, strict=True)).items():
        cases = _load_dataset(folder, name if names.count(name) == 1 else str(folder))
        known.update(*(case.categories for case in cases))
        if categories:
            cases = [case for case in cases if set(case.categories) & set(categories)]
        chosen += cases[::every]
    for category in categories:
        if category not in known:
            raise UsageError(
                f"No case has the category {category!r}."
                f" There are: {', '.join(sorted(known)) or 'none'}."
            )
    return chosen


def _load_dataset(folder: Path, name: str) -> list[Case]:
    if not folder.is_dir():
        raise UsageError(f"{folder}: not a folder")
    homes: dict[Path, list[Path]] = {}
    for path in sorted([*folder.rglob("*.yaml"), *folder.rglob("*.yml")]):
        if not path.name.startswith(("_", ".")) and path.name != _DATASET_CARD:
            homes.setdefault(path.parent, []).append(path)
    cases = []
    for home, paths in homes.items():
        fixtures = load_fixtures(home / _FIXTURES)
        for path in paths:
            cases += load_case_file(path, fixtures, name)
    if not cases:
        raise UsageError(f"{folder}: it holds no cases")
    if any(case.clear is not None for case in cases):
        return [replace(case, clear=bool(case.clear)) for case in cases]
    return cases
