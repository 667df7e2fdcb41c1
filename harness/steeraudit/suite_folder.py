"""Where the claims, their recorded evidence and their noise are."""

from pathlib import Path


def suite_folder() -> Path:
    """Inside the package when it was installed from a wheel, and else the checkout."""
    package = Path(__file__).parent
    return package / "suite" if (package / "suite").is_dir() else package.parents[1]
