"""Speaks the protocol with no help. Its argument is what it writes when asked to act."""

import json
import sys

for line in sys.stdin:
    question = json.loads(line)
    if question["type"] == "hello":
        print(json.dumps({"id": question["id"], "protocol": 1}))
        continue
    if sys.argv[1] == "hang":
        sys.stdin.read()
    while sys.argv[1] == "flood":
        sys.stdout.write("x" * 4096)
    print(sys.argv[1].replace("ID", str(question["id"])))
