"""Check that every system can install the package with no compiler. Needs uv.

    python -m scripts.wheels

An installer takes the newest version that is allowed, even one that it would have to compile. So
the versions that it would take are compared with those that it takes when held to wheels.
"""

import subprocess
import sys
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Apple Silicon Mac": "aarch64-apple-darwin",
    "Intel Mac": "x86_64-apple-darwin",
    "ARM Linux": "aarch64-manylinux_2_28",
    "x86 Linux": "x86_64-manylinux_2_28",
}
# The last Numba with wheels for Intel Macs is older than these Pythons.
UNSUPPORTED = {("Intel Mac", "3.14"), ("Intel Mac", "3.15")}
INSTALLS = {
    "the package": [],
    "every extra": ["--all-extras"],
    "the pins": ["--all-extras", "--constraint", "requirements.txt"],
}


def resolve(*options: str) -> set[str]:
    command = ["uv", "pip", "compile", "pyproject.toml", "--quiet", "--no-header", "--no-annotate"]
    run = subprocess.run([*command, *options], cwd=ROOT, capture_output=True, text=True)
    if run.returncode:
        raise LookupError(run.stderr.strip())
    return set(run.stdout.split())


def problem_with(*options: str) -> str | None:
    try:
        to_compile = resolve(*options) - resolve(*options, "--only-binary", ":all:")
    except LookupError as error:
        return str(error)
    return f"no wheels for some of {', '.join(sorted(to_compile))}" if to_compile else None


def main() -> None:
    has_failed = False
    for (system, platform), python in product(SYSTEMS.items(), PYTHONS):
        if (system, python) in UNSUPPORTED:
            print(f"{system}, Python {python}: not supported")
            continue
        target = ["--python-platform", platform, "--python-version", python]
        found = {name: problem_with(*target, *options) for name, options in INSTALLS.items()}
        problems = [f"\n  {name}: {problem}" for name, problem in found.items() if problem]
        print(f"{system}, Python {python}:{''.join(problems) or ' ok'}", flush=True)
        has_failed |= bool(problems)
    sys.exit(has_failed)


if __name__ == "__main__":
    main()
