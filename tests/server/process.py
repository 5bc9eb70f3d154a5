"""The real `hbj serve`, as a process."""

import re
import subprocess

from tests.helpers import HBJ


class ServerProcess:
    def __init__(self, *options, port=0, **popen):
        command = [*HBJ, "serve", "--no-browser", "--port", str(port), *map(str, options)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **popen)
        self.welcome, self.programs = "", []
        while "Ctrl-C" not in self.welcome:
            line = self.process.stdout.readline()
            assert line, self.welcome
            self.welcome += line
        self.url, self.port = re.search(r"(http://127.0.0.1:(\d+))", self.welcome).groups()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        for program in self.programs:
            program.disconnect()
