"""Have Home Assistant load the integration from another checkout."""

from pathlib import Path
import sys
from types import ModuleType

from ..agent import DOMAIN
from ..errors import UsageError

_PACKAGE = "custom_components"


def use_integration(checkout: Path) -> None:
    """Point `custom_components` at a checkout. Nothing may have imported it yet."""
    folder = checkout.resolve() / _PACKAGE
    if not (folder / DOMAIN / "manifest.json").is_file():
        raise UsageError(f"{checkout}: it has no {_PACKAGE}/{DOMAIN}")
    if _PACKAGE in sys.modules:
        raise RuntimeError("The benchmark must not import the integration")
    sys.modules[_PACKAGE] = package = ModuleType(_PACKAGE)
    package.__path__ = [str(folder)]
