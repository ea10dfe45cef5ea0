"""Find the cases in folders, and choose among them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..errors import UsageError
from ..house import load_fixtures
from .case import Case
from .case_file import load_case_file

_FIXTURES = "_fixtures.yaml"
_DATASET_CARD = "dataset_card.yaml"


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Which cases of each dataset are run."""

    categories: Collection[str] = ()
    without: Collection[str] = ()
    texts: Collection[str] = ()
    every: int = 1
    first: int = 0

    def of(self, cases: Sequence[Case]) -> list[Case]:
        """Return the chosen cases."""
        return list(filter(self._fits, cases))[self.first :: self.every]

    def _fits(self, case: Case) -> bool:
        own, said = set(case.categories), "\n".join(case.said).casefold()
        return (
            (not self.categories or not own.isdisjoint(self.categories))
            and own.isdisjoint(self.without)
            and (not self.texts or any(text.casefold() in said for text in self.texts))
        )


def load_datasets(
    folders: Sequence[Path], selection: Selection | None = None
) -> list[Case]:
    """Return the chosen cases of each folder. This blocks."""
    selection = selection or Selection()
    names = [folder.resolve().name for folder in folders]
    chosen: list[Case] = []
    known: set[str] = set()
    for folder, name in dict(zip(folders, names, strict=True)).items():
        cases = _load_dataset(folder, name if names.count(name) == 1 else str(folder))
        known.update(*(case.categories for case in cases))
        chosen += selection.of(cases)
    for category in (*selection.categories, *selection.without):
        if category not in known:
            raise UsageError(
                f"No case has the category {category!r}."
                f" There are: {', '.join(sorted(known)) or 'none'}."
            )
    if not chosen:
        raise UsageError("No case is left by these options.")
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
