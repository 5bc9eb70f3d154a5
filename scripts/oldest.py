"""Run the tests with every dependency at its lower bound. Needs uv.

    python -m scripts.oldest FOLDER [PYTEST'S ARGUMENTS]

FOLDER becomes a virtual environment, with the oldest Python that the package supports.
"""

import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
# The tests do not need these, and they would ask for newer versions of our dependencies.
_LINTERS = {"import-linter", "mypy", "ruff", "types-psutil"}


def pinned_at_the_bound(requirement: str) -> str:
    """Exactly, so that a bound which another package overrules fails to install."""
    wanted, semicolon, marker = requirement.partition(";")
    if ">=" not in wanted:
        sys.exit(f"{requirement} has no lower bound")
    return wanted.replace(">=", "==") + semicolon + marker


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    folder, arguments = str(Path(sys.argv[1]).resolve()), sys.argv[2:]
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    project = settings["project"]
    extras = [group for name, group in project["optional-dependencies"].items() if name != "all"]
    pins = [pinned_at_the_bound(x) for group in (project["dependencies"], *extras) for x in group]
    tools = [name for name in settings["dependency-groups"]["dev"] if name not in _LINTERS]
    version = project["requires-python"].removeprefix(">=")
    for command in (
        ["uv", "venv", "--quiet", "--allow-existing", "--python", version, folder],
        ["uv", "pip", "install", "--python", folder, "--editable", ".", *pins, *tools],
        [f"{folder}/bin/python", "-m", "pytest", *arguments],
    ):
        if status := subprocess.call(command, cwd=ROOT):
            sys.exit(status)


if __name__ == "__main__":
    main()
