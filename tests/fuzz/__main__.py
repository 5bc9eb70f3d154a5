"""Feed mutated input to every reader, under caps on time and memory.

Each input must give a result or a clear refusal. With `pip install atheris`, a timed run is guided
by coverage. With `--inputs` it is blind, and the same for the same `--seed`.
"""

import argparse
import json
import sys
import tempfile
from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec
from pathlib import Path

from tests.fuzz.harness.running import Budget, run

# Numba reads these modules' bytecode, so they must be left as they are.
_COMPILED = {"solver", "kernels", "expert", "exploiting", "envs", "aivat"}


def tracing() -> AbstractContextManager[object]:
    source = Path(__file__).parents[2] / "src"
    modules = (path.relative_to(source).with_suffix("").parts for path in source.rglob("*.py"))
    left_alone = [".".join(parts) for parts in modules if _COMPILED.intersection(parts)]
    hook: AbstractContextManager[object] = __import__("atheris").instrument_imports(
        include=["holdem_blackjack"], exclude=left_alone
    )
    return hook


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", action="append", metavar="NAME", help="by default, all")
    parser.add_argument("--skip", action="append", metavar="NAME", default=[])
    parser.add_argument("--seconds", type=float, default=30, help="of CPU, for each target")
    parser.add_argument("--inputs", type=int, help="for each target, in place of --seconds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--repeat", type=Path, metavar="FILE", help="try one saved input again")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="for the failing inputs")
    parser.add_argument("--json", action="store_true")
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    is_guided = args.inputs is None and not args.repeat and find_spec("atheris") is not None
    with tracing() if is_guided else nullcontext():
        from tests.fuzz.harness.targets import TARGETS
    names = args.target or ([args.repeat.name.rpartition("-")[0]] if args.repeat else TARGETS)
    if unknown := {*names, *args.skip} - TARGETS.keys():
        sys.exit(f"there is no target {min(unknown)}; the targets are {', '.join(TARGETS)}")
    only = args.repeat and args.repeat.read_bytes()
    budget = Budget(args.seconds, args.inputs, args.seed, is_guided, only)
    folder = args.save or Path(tempfile.gettempdir(), "hbj-fuzz")
    faults = 0
    for name in (name for name in names if name not in args.skip):
        tried, accepted, found = run(name, TARGETS[name], budget, folder)
        counts = {"target": name, "tried": tried, "accepted": accepted, "faults": found}
        line = f"{name:<20}{tried:>10,} tried{accepted:>10,} accepted{found:>4} faults"
        print(json.dumps(counts) if args.json else line, flush=True)
        faults += found
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
