"""Each rule is declared once, and reaches every place where it can be set."""

from dataclasses import replace

import pytest
import typer

from holdem_blackjack import Rules, SettingsError
from holdem_blackjack.cli.app import app
from holdem_blackjack.cli.options import rules_from
from holdem_blackjack.model.checks import Between, declarations
from holdem_blackjack.model.rules import HOUSE_RULES
from holdem_blackjack.narration.settings import house_rules_in_words
from holdem_blackjack.records import dumps, loads
from holdem_blackjack.rooms.cash import settings as cash
from holdem_blackjack.rooms.tournament import settings as tournament
from holdem_blackjack.rooms.tournament.structure_files import read_structure, write_structure
from tests.helpers import EXAMPLE

KINDS = [
    (cash.changed_settings, cash.CashSettings(name="Cash")),
    (tournament.changed_settings, tournament.TournamentSettings(name="Cup")),
]


def unusual(name):
    """A value that is not the standard one, and the words that give it on the command line."""
    rule, flag = declarations(Rules)[name], f"--{name.replace('_', '-')}"
    if isinstance(rule.check, Between):
        value = next(n for n in (rule.check.least, rule.check.most) if n != getattr(Rules(), name))
        return value, [flag, str(value)]
    return (True, [flag]) if rule.type is bool else ((3, 4), [flag, "3-4"])


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_can_be_set_everywhere(name):
    value, typed = unusual(name)
    rules = Rules(**{name: value})
    assert len(house_rules_in_words(rules)) == 1
    for command, arguments in {"play": [], "solve": [], "arena": ["odds"]}.items():
        parser = typer.main.get_command(app).commands[command]
        assert rules_from(parser.make_context(command, arguments + typed).params) == rules
    assert loads(dumps(replace(loads(EXAMPLE)[0], rules=rules)))[0].rules == rules
    for change, usual in KINDS:
        settings = change(usual, {name: value})
        assert settings.rules == rules and getattr(settings.flat(), name) == value
    assert read_structure(write_structure(settings).encode(), "")[name] == value


@pytest.mark.parametrize(("change", "usual"), KINDS)
def test_a_setting_out_of_range_is_refused_with_its_key_and_limit(change, usual):
    fields = declarations(type(usual)).items()
    limits = {key: field.check for key, field in fields if isinstance(field.check, Between)}
    assert {"seats", "clock", "buy_in"} <= limits.keys()
    for key, limit in limits.items():
        with pytest.raises(SettingsError, match=f"^{key} must be at most {limit.most:,}, not"):
            change(usual, {key: limit.most + 1})
