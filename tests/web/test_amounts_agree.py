"""The page reads any text as the server does. It needs both languages, so pytest runs it."""

import json
import random
import subprocess

from tests.helpers import ROOT
from tests.model.test_amounts import GROUPS, in_python

SCRIPT = ROOT / "src/holdem_blackjack/web/js/lib/amounts.js"
ON_THE_PAGE = """
import { readFileSync } from "node:fs";
const readers = await import(process.argv[1]);
const answers = JSON.parse(readFileSync(0, "utf8")).map(([reader, text, limits]) => {
  try {
    return readers[`read${reader[0].toUpperCase()}${reader.slice(1)}`]("It", text, limits);
  } catch (error) {
    return error.message;
  }
});
console.log(JSON.stringify(answers));
"""


def on_the_page(cases):
    command = ["node", "--input-type=module", "-e", ON_THE_PAGE, SCRIPT.as_uri()]
    done = subprocess.run(
        command, input=json.dumps(cases).encode(), capture_output=True, check=True
    )
    return json.loads(done.stdout)


def test_the_two_readers_agree_on_any_text_to_the_letter():
    rng = random.Random(7)
    pieces = [*"0112359,,..::' -+kmhs", "00", "000", "30", "min", "e1 ", "٣"]
    cases = [
        (group["reader"], "".join(rng.choices(pieces, k=rng.randint(1, 6))), group["limits"])
        for group in GROUPS
        for _ in range(2000)
    ]
    pairs = zip(cases, in_python(cases), on_the_page(cases), strict=True)
    assert [(case, ours, theirs) for case, ours, theirs in pairs if ours != theirs] == []
