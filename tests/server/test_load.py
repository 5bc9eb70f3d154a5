"""The load benchmark, at a size that proves only that it works."""

import json
import subprocess
import sys

from tests.helpers import ROOT


def test_the_load_benchmark_plays_without_errors():
    command = [sys.executable, "-m", "benchmarks.load", "--tables", "2", "--seconds", "1", "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    figures = json.loads(done.stdout)
    assert list(figures) == ["tables", "actions_per_cpu_second", "p99_ms", "errors", "rss_mb"]
    assert (figures["tables"], figures["errors"], done.stderr) == (2, 0, "")
    assert figures["p99_ms"] > 0 and figures["rss_mb"] > 0
