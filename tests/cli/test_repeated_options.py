import pytest
import typer.main

from holdem_blackjack.cli.app import app
from holdem_blackjack.cli.repeated_options import RepeatedOption
from tests.helpers import hbj

TAKE_ALL = {"advise --against", "odds --against", "odds --hits", "play --bot", "serve --bot"}
TAKE_ALL |= {"tournament simulate --bot"}


def options_with_values(command, path=()):
    for option in command.params:
        if option.param_type_name == "option" and not option.is_flag:
            yield " ".join([*path, option.opts[0]]), command, option
    for name, inner in getattr(command, "commands", {}).items():
        yield from options_with_values(inner, (*path, name))


def test_no_option_of_any_command_drops_a_value():
    """The arguments are only parsed, so no command runs."""
    taking_all, refusing = set(), set()
    for name, command, option in options_with_values(typer.main.get_command(app)):
        flag = option.opts[0]
        if option.multiple:
            needed = ["x" for each in command.params if each.required]
            context = command.make_context(name, [*needed, flag, "1", f"{flag}=2"])
            assert list(context.params[option.name]) == ["1", "2"]
            taking_all.add(name)
        else:
            with pytest.raises(RepeatedOption, match=f"^{flag} is given 2 times"):
                command.make_context(name, [flag, "1", f"{flag}=2"])
            refusing.add(name)
    assert taking_all >= TAKE_ALL
    assert {"db backup --db", "join --bot", "solve --decks"} < refusing


def test_the_refusal_is_one_line_and_a_repeated_switch_is_harmless():
    run = hbj("odds", "K5", "--json", "--json", "--decks", 2, "--decks", 1)
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr == "hbj: --decks is given 2 times; give it once\n"
