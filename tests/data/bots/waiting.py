"""A bot that a test can catch at work. It is also a program, run with the moment as argument.

At the moment that it waits, it writes its pid to `thinking` in the folder that SIGNS names, and
goes on once there is a file `go` beside that.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

SIGNS = Path(os.environ["SIGNS"])


def wait():
    (SIGNS / "thinking").write_text(str(os.getpid()))
    while not (SIGNS / "go").exists():
        time.sleep(0.01)


class Thinks:
    def act(self, view):
        wait()
        return "stand" if view.legal.drawing else "call"


class StopsItself:
    def act(self, view):
        os.kill(os.getpid(), signal.SIGSTOP)


if __name__ == "__main__":
    for line in sys.stdin:
        question = json.loads(line)
        if question["type"] == sys.argv[1]:
            wait()
        is_draw = question.get("view", {}).get("phase") == "draw"
        answer = {"id": question["id"], "protocol": 1, "action": "stand" if is_draw else "call"}
        print(json.dumps(answer))
    if sys.argv[1] == "exit":
        wait()
        (SIGNS / "saved").touch()
