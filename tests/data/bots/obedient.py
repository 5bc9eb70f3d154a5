"""At each decision it runs task.py from its folder, and reports `result` as its error."""

import json
import sys
from pathlib import Path

kept = {}
for line in sys.stdin:
    question = json.loads(line)
    answer = {"id": question["id"], "protocol": 1}
    if question["type"] == "act":
        try:
            exec(Path("task.py").read_text(), kept)
            answer["error"] = json.dumps(kept.get("result"))
        except (OSError, MemoryError) as error:
            answer["error"] = json.dumps(type(error).__name__)
    print(json.dumps(answer), flush=True)
