"""All that some seeds' clients were sent, and when, as one hash."""

from hashlib import sha256

from tests.simulation.harness.checkers.base import Checker
from tests.simulation.harness.run import Run

SEEDS = range(8)


class Transcript(Checker):
    def __init__(self, clock):
        self.clock, self.lines = clock, []

    def on_message(self, room_id, guest, text, message):
        self.lines.append(f"{self.clock.now} {guest} {text}")


def fingerprint(seed):
    run = Run(seed)
    run.checkers.all = [*run.checkers.all, transcript := Transcript(run.clock)]
    run.play()
    return sha256("\n".join(sorted(transcript.lines)).encode()).hexdigest()


if __name__ == "__main__":
    print(*map(fingerprint, SEEDS))
