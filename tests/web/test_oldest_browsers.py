import json

from tests.helpers import ROOT


def test_the_manual_names_the_browsers_that_the_client_is_built_for():
    oldest = json.loads((ROOT / "src/holdem_blackjack/web/browsers.json").read_bytes())
    manual = (ROOT / "docs/players/README.md").read_text("utf-8")
    assert [name for name, version in oldest.items() if f"{name} {version}" not in manual] == []
