"""The one place that knows where `resources/` is."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# Inside the package when installed or frozen, beside it in a checkout.
RESOURCES = _PACKAGE / "resources"
if not RESOURCES.is_dir():
    RESOURCES = _PACKAGE.parent / "resources"
