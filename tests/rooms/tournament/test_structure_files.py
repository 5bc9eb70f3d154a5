import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from holdem_blackjack.model.errors import SettingsError
from holdem_blackjack.rooms.tournament.levels import ROUND_BIG_BLINDS, Level
from holdem_blackjack.rooms.tournament.payouts import divide, percentages, usual_payouts
from holdem_blackjack.rooms.tournament.settings import TournamentSettings, changed_settings
from holdem_blackjack.rooms.tournament.structure_files import (
    MAX_FILE_BYTES,
    load_structure,
    read_structure,
    write_structure,
)

SAMPLE = Path(__file__).parents[2] / "data/formats/structure-1.toml"
USUAL = TournamentSettings(name="Usual")


def read(text):
    return read_structure(text.encode() if isinstance(text, str) else text, "club.toml")


def settings_in(text):
    return changed_settings(USUAL, read(text))


def complaint(text):
    with pytest.raises(SettingsError) as caught:
        read(text)
    assert str(caught.value).startswith("club.toml")
    assert max(map(len, str(caught.value).splitlines())) < 300
    return str(caught.value)


def test_a_file_in_format_1_still_loads():
    assert changed_settings(USUAL, load_structure(str(SAMPLE))) == TournamentSettings(
        name="Friday at Zoë's",
        rules=replace(USUAL.rules, spread=(2, 6)),
        clock=None,
        players=14,
        buy_in=50,
        late_entry=2,
        re_entries=1,
        payouts=(5000, 3250, 1750),
        levels=(Level(100, 15), Level(200, 15, None, 10), Level(400, 10), Level(1000, None, 12)),
    )


def test_a_file_in_format_2_still_loads():
    settings = changed_settings(USUAL, load_structure(str(SAMPLE.with_name("structure-2.toml"))))
    assert [(*x.stakes.values(), x.minutes, x.hands, x.break_after) for x in settings.levels] == [
        (0, 25, 50, 20, None, 0),
        (37, 75, 150, 20, None, 10),
        (25, 200, 200, None, 8, 0),
    ]
    assert divide(600, settings.payouts) == [300, 100, 100, 100]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(' "', " “").replace('"', "”"),
        lambda text: f"```toml\n{text}```\n",
        lambda text: f"[Tournament]\n{text}",
    ],
)
def test_it_does_not_matter_how_a_file_was_saved(saved):
    text = SAMPLE.read_text("utf-8")
    assert read(saved(text)) == read(text)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Starting-Stack = 10_000", {"stack": 10_000}),
        ('"starting chips" = "10,000"', {"stack": 10_000}),
        ('stack = "2.5k"\nchips = 2500.0', {"stack": 2500}),
        ("Starting stack = 10000 # each", {"stack": 10_000}),
        ("stack = 10.000", {"stack": 10_000}),
        ('name = ""\nplayers = 9', {"players": 9}),
        ('duration = "2h"', {"minutes": 120}),
        ('duration = "1:30"', {"minutes": 90}),
        ("duration = 02:15:00", {"minutes": 135}),
        ('length = "1 hour 45 min"', {"minutes": 105}),
        ('minutes = "1.5 hours"', {"minutes": 90}),
        ('preset = "Turbo"', {"preset": "turbo"}),
        ('"start when full" = "Yes"', {"start_when_full": True}),
        ('clock = "20s"\nlevels = "auto"', {"clock": 20, "levels": None}),
        ("clock = false\nlate_entry = false", {"clock": None, "late_entry": 0}),
        ("late_reg = 3\nreentries = 1", {"late_entry": 3, "re_entries": 1}),
        ('_note = "mine"\n[house_rules]\nspread = "2-6"', {"spread": (2, 6)}),
    ],
)
def test_settings_as_people_write_them(text, keys):
    assert read(text) == keys


@pytest.mark.parametrize(
    "text",
    [
        'level_minutes = 10\nlevels = [20, 40, "break 5", 80]',
        '"level length" = "10 min"\nblinds = ["10/20", "10/20/40", "5 min break", "40/80/20"]',
        'level_minutes = 10\nbreak_minutes = 5\nlevels = ["10/20", "20/40", "Break", "40/80"]',
        'level_minutes = "10:00"\nlevels = [[10, 20], [20, 40], {break = "0:05"}, [40, 80]]',
        'levels = [{bb = 20, duration = "10m"}, {sb = 20, break = 5}, {blinds = [40, 80]}]',
        'minutes_per_level = 10\nlevels = [20, {bb = 40, break_after = 5}, "40/80"]',
        """
        [[tournament.level]]
        Level = 1
        Small Blind = 10
        Big-Blind = 20
        Ante = 5
        Minutes = 10.0
        [[tournament.level]]
        blinds = "20/40"
        break = false
        [[tournament.level]]
        break = true
        duration = "5 minutes"
        [[tournament.level]]
        level = 3
        BB = 80
        """,
        'levels = [{bb = 20, time = 10}, {bb = 40}, {name = "Break", minutes = 5}, {bb = 80}]',
    ],
)
def test_levels_as_people_write_them(text):
    assert settings_in(text).levels == (Level(20, 10), Level(40, 10, None, 5), Level(80, 10))


@pytest.mark.parametrize(
    "text",
    [
        "hands_per_level = 8\nlevels = [20]",
        'levels = [{bb = 20, length = "8 hands"}]',
        'levels_by = "hands"\nlevel_length = 8\nlevels = [20]',
    ],
)
def test_levels_by_hands(text):
    assert settings_in(text).levels == (Level(20, hands=8),)


def test_a_level_without_a_length_takes_the_default_rather_than_the_one_before():
    levels = settings_in("level_minutes = 10\nlevels = [{bb = 20, minutes = 30}, 40]").levels
    assert [level.minutes for level in levels] == [30, 10]


def test_a_setting_below_the_last_level_is_told_where_to_go():
    text = "[[levels]]\nbb = 20\nminutes = 5\n\npayouts = [70, 30]"
    assert '"payouts" is not a level\'s key: move it above the levels' in complaint(text)


@pytest.mark.parametrize(
    "line",
    [
        "stack = 10,000 # each",
        "stack = 2.5k",
        "preset = Turbo",
        "levels = [10/20, 20/40]",
        "payouts = [50%, 25%, 25%]",
    ],
)
def test_missing_quotes_are_pointed_out(line):
    message = complaint(f"players = 9\n{line}\n")
    assert "at line 2" in message and "put quotes around" in message


@pytest.mark.parametrize(
    "text",
    [
        "payouts = [50, 25.0, 25]",
        'prizes = ["50%", "25 %", "25%"]',
        "payouts = [0.5, 0.25, 0.25]",
        'payouts = "50/25/25"',
        'payouts = "50%, 25%, 25%"',
        '[payouts]\n3rd = 25\n1 = 50\n2 = "25%"',
        'payouts = {1 = 50, "2nd-3rd" = 25}',
    ],
)
def test_payouts_as_people_write_them(text):
    assert read(text) == {"payouts": [50, 25, 25]}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("players = 9\npayouts = [50, 30, 15]", "line 2: the payouts sum to 95%"),
        ("payouts = [0.5, 0.3, 0.15]", "sum to 95%"),
        ("payouts = {1 = 70, 3 = 30}", "leave out 2nd place"),
        ("payouts = {1 = 50, 1st = 50}", "1st place is paid twice"),
        ("players = 2\npayouts = [50, 30, 20]", "3 places are paid"),
        ("level_minutes = 5\nlevels = [40, 80, 60]", "stakes fall at level 3"),
        ("level_minutes = 5\nstack = 100\nlevels = [200]", "more than the stack"),
        ('level_minutes = 5\nlevels = [20, "break 5", "50/40"]', "level 2's small blind"),
        ("level_minutes = 5\nlevels = [20, {bb = 40, minuts = 5}]", 'level 2: unknown key "minu'),
        ('level_minutes = 5\nlevels = [20, "break"]', "break after level 1: the break needs"),
        ('level_minutes = 5\nlevels = ["break 5", 20]', "must come after a level"),
        ('level_minutes = 5\nlevels = [20, "break 5", "break 5"]', "already has a break"),
        ("level_minutes = 5\nlevels = [20, {level = 3, bb = 40}]", "is a level missing"),
        ("level_minutes = 5\nbreak_minutes = 5\nlevels = [20]", "there is no break"),
        ("minutes = 10\nlevels = [20]", "set level_minutes"),
        ("level_minutes = 10", "there are no levels"),
        ("[[breaks]]\nminutes = 5", "line 1: breaks cannot be listed apart"),
        ("[levels]\nbb = 20", "[[levels]]"),
        ("[level.1]\nbb = 20", "[[levels]]"),
        ("payouts = {first = 100}", 'payouts go by place, such as 1, "2nd" or "4-6"'),
        ("[[payout]]\nplace = 1\npercent = 100", "must be a number"),
        ('payouts = "66,6; 33,4"', "payout"),
        ("\nstakc = 100", 'line 2: unknown key "stakc"; did you mean "stack"?'),
        ("stack = 100\nchips = 200", 'line 2: "stack" and "chips" both set stack'),
        ("stack = 100\n[tournament]\nstack = 200", "disagree"),
        ('levels = [{blinds = "10/20", bb = 40, minutes = 5}]', 'level 1: "blinds" and "bb"'),
        ("seats = 6\n\nMax-Players = 1", "line 3: players must be at least 2"),
        ("wonder = 1\nformat = 3", "line 2: this file is in format 3"),
        ("stack = 5\nplayers 6", "at line 2"),
        ("# Nothing yet\nformat = 1", "no settings"),
    ],
)
def test_a_mistake_is_named(text, words):
    assert words in complaint(text)


@pytest.mark.parametrize(
    "text",
    [
        'stack = "1.500k"',
        'stack = "10,00"',
        "level_minutes = 5\nblinds = [20, 40]",
        "level_minutes = 5\nlevels = [[10, 20, 5]]",
        'level_minutes = "7:30"\nlevels = [20]',
        "level_minutes = 7.5\nlevels = [20]",
        "level_minutes = 5\nlevel_hands = 5\nlevels = [20]",
        "late_entry = true",
    ],
)
def test_what_could_mean_two_things_is_refused(text):
    complaint(text)


def test_a_conflict_with_a_default_is_left_to_the_caller():
    keys = read("level_minutes = 5\nlevels = [20000]\npayouts = [30, 20, 10, 10, 10, 10, 10]")
    assert set(keys) == {"levels", "payouts"}
    assert changed_settings(USUAL, keys | {"stack": 10**6, "players": 7})


@pytest.mark.parametrize(
    "value",
    [
        *("nan", "-inf", "1e999999", "2031-01-02", "07:32:00.5", "[]", "{}", "[[1]]", "[{}]"),
        *("9" * 1000, "9" * 5000, "0x" + "f" * 5000, f'"{"9" * 5000}"', "1." + "0" * 5000),
    ],
    ids=lambda value: value[:12],
)
def test_an_absurd_value_is_refused_wherever_it_is(value):
    for key in ("format", "stack", "minutes", "clock", "spread", "pace", "payouts", "levels"):
        complaint(f"{key} = {value}")
    for key in ("bb", "sb", "blinds", "minutes", "length", "break", "level"):
        complaint(f"levels = [{{big = 20, hands = 5, {key} = {value}}}]")


def test_size_and_nesting_are_limited():
    assert "256 KiB" in complaint("#" * (MAX_FILE_BYTES + 1))
    assert "at most 100 levels" in complaint(f"level_minutes = 5\nlevels = {[20] * 101}")
    assert "places can be paid" in complaint(f"payouts = {[1] * 10_001}")
    for depth in (70, 50_000):
        assert "nested" in complaint(f"_mine = {'[' * depth}{']' * depth}")
        assert "nested" in complaint(f"{'rules.' * (depth // 2 + 35)}decks = 1")


def test_what_is_not_a_structure_file_is_refused(tmp_path):
    assert "not a text file" in complaint(bytes(64))
    assert "structure files are plain text" in complaint(b"PK\x03\x04")
    for path in (tmp_path, tmp_path / "missing.toml"):
        with pytest.raises(SettingsError, match="cannot read it"):
            load_structure(str(path))


def test_a_damaged_file_is_read_or_explained():
    chance, text = random.Random(1), SAMPLE.read_text("utf-8")
    for _ in range(1000):
        at = chance.randrange(len(text))
        damage = chance.choice([*"[]{}=,.\"'#\n-/%:0k “", "", "break", "true"])
        try:
            read(text[:at] + damage + text[at + chance.randrange(4) :])
        except SettingsError as error:
            assert str(error).startswith("club.toml")


def random_settings(chance):
    players = chance.choice([2, 6, 40, 2000])
    levels = [
        {
            "big_blind": blind,
            "small_blind": chance.choice([None, 0, blind // 3, blind]),
            "ante": chance.choice([None, 0, 1, blind // 5]),
            chance.choice(["minutes", "hands"]): chance.randint(1, 1440),
            "break_after": chance.choice([0, 0, 1, 15]),
        }
        for blind in (20, *sorted(chance.sample(ROUND_BIG_BLINDS[4:], chance.randrange(20))))
    ]
    choices = {
        "name": ["none", 'A "b" \\ #1', "“Zoë” = [x]", "10"],
        "stack": [20, 10**9],
        "levels": [levels],
        "payouts": [[100], percentages(usual_payouts(players)), [66.6, 33.3]],
        "minutes": [5, 1440],
        "levels_by": ["hands"],
        "prize_pool": [0, 1234],
        "clock": [None, 5],
        "time_bank": [0],
        "spread": [[1, 1]],
        "fill_with": ["caller"],
        "raise_at_least_last": [True],
    }
    keys = {key: chance.choice(among) for key, among in choices.items() if chance.random() < 0.6}
    return changed_settings(USUAL, keys | {"players": players})


def test_what_is_written_reads_back_the_same():
    chance = random.Random(2)
    for _ in range(100):
        settings = random_settings(chance)
        assert settings_in(write_structure(settings)) == settings


def test_only_what_matters_is_written():
    lines = write_structure(TournamentSettings(name="", preset="deep")).splitlines()
    assert lines[1:] == ["format = 2", "players = 6", "stack = 10000", 'preset = "deep"']


def test_reading_a_file_does_not_load_the_servers_libraries():
    code = "import sys, holdem_blackjack.rooms.tournament.structure_files; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sqlalchemy", "pydantic"} & set(modules)
