import json
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.helpers import ROOT
from tests.league.leagues import on_linux

GUIDE = (ROOT / "docs" / "bot-writers" / "league.md").read_text().partition("\n## Entries")[0]


@on_linux
def test_the_guide_leads_from_an_empty_folder_to_a_published_page(tmp_path):
    script = "".join(re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL))
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    said = subprocess.check_output(["sh", "-ec", script], cwd=tmp_path, env=env, text=True)
    shown = re.findall(r"^Matches: .*", GUIDE, re.MULTILINE)
    assert re.findall(r"^Matches: .*", said, re.MULTILINE) == shown and len(shown) == 2
    site = tmp_path / "public"
    assert sorted(file.name for file in site.iterdir()) == sorted(
        re.findall(r"\| `(\w+\.\w+)` \|", GUIDE)
    )
    league = json.loads((site / "league.json").read_text())
    assert {row["bot"] for row in league["standings"]} == {"Ada", "Bo", "beginner"}
    assert not league["broken"] and "Round 2" in (site / "index.html").read_text()
