"""Blind sheets and structure files, as a host uploads them."""

import httpx
import pytest

from tests.helpers import DATA, hbj
from tests.server.live import LiveServer, Program

SHEETS = DATA / "sheets"
SHEET = (SHEETS / "sheet.csv").read_text()
# Small blind, big blind, ante, minutes, and the break after.
MEANT = [(100, 200, 50, 20, 0), (200, 400, 100, 20, 10), (500, 1000, 250, 20, 0)]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("sheets")) as server:
        yield server


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=f"{server.url}/api/v1", timeout=60) as client:
        yield client


def settings_in(http, content, **query):
    reply = http.post("/structures/read", content=content, params=query)
    assert reply.status_code == 200, reply.text
    return reply.json()["settings"]


def figures(levels):
    keys = ("small_blind", "big_blind", "ante", "minutes", "break_after")
    return [tuple(level[key] for key in keys) for level in levels]


def levels_in(http, content, **query):
    return figures(settings_in(http, content, **query)["levels"])


def complaint(http, content):
    reply = http.post("/structures/read", content=content)
    assert reply.status_code in (400, 413), reply.text
    return reply.json()["message"]


def prizes(http, text, pool):
    settings = settings_in(http, text) | {"players": 20, "prize_pool": pool}
    saved = settings_in(http, http.post("/structures/write", json=settings).content)
    first, again = (http.post("/structures/plan", json=s).json() for s in (settings, saved))
    assert first["prizes"] == again["prizes"]
    return first["prizes"]


@pytest.mark.parametrize(
    "content",
    [
        SHEET,
        SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
        SHEET.replace('"1,000"', "1000").replace(",", "\t").encode("utf-16"),
        "sep=;\nNiveau é\n".encode("cp1252")
        + SHEET.replace('"1,000"', "1.000").replace(",", ";").encode(),
        f'"Friday, 8 pm",,,\nBuy-in = 20,,,\n,,,\n{SHEET},,,\nTotal,,,70\nGood luck!\n',
        "Lvl,Blinds,Duration (min),Starts,Notes\nL1,100/200,20,19:00,\n"
        'L2,200 / 400,20,19:20,"Last rebuy,\nAnn"\n,BREAK 1,10,19:40,\nL3,"500/1,000",20,19:50,',
        ",#,Time,S.B.,B.B.,Length\n,1,7:00 PM,$100,$200,0:20:00\n,2,7:20 PM,$200,$400,20:00\n"
        ",3,7:40 PM,Color up,,0:10\n,4,7:50 PM,$500,$1k,20 min",
        "Level,Blinds,,Minutes\n,Small,Big,\n1,100,200,20\n2,200,400,20\nDinner,0,0,10\n"
        "Level,Small,Big,Minutes\nEnd of late entry,,,\n3,500,1000,20",
        "Level,Blinds,,Minutes\n1,100,200,20\n2,200,400,20\n10 minute break\n3,500,1000,20",
        "SB;BB;Time;Break\n100,00;200,00;20;\n200;400;20;10\n500;1 000;;-",
        "Type,SB,BB,Mins\nLevel,100,200,20\nLevel,200,400,20\nBreak,-,-,10\nLevel,500,1000,20",
        "SB,BB,Minutes,Notes\n100,200,20\n200,400,20,Then a 10 min break\n500,1000,20,No break",
        "Level length: 20 min\nBlinds\n100/200\n200/400\nBreak 1 (10 min)\n500/1,000",
        "| Level | Blinds | Minutes |\n|---|---|---|\n| 1 | 100/200 | 20 |\n| 2 | 200/400 | 20 |\n"
        "| 休憩 | | 10 |\n| 3 | 500/1000 | 20 |",
        SHEET.replace("Break", "50% off 🍕"),
        SHEET + "\nPlace,Percent\n1,50%\n2,30%\nBuy-in,20",
        SHEET.replace("\n2,", "\nRebuys until 60 min\n2,"),
        SHEET.replace("Break,,,10", "Break,10 min,,"),
        SHEET.partition("\n")[2],
        "100\t200\t50\t20\n200\t400\t100\t20\nBreak\t\t\t10\n500\t1,000\t250\t20\n",
        "Level 7\t20 min\t100/200\nLevel 8\t20 min\t200/400\nTea\t10 min\nLevel 9\t20 min\t500/1k",
    ],
)
def test_a_sheet_reads_the_same_however_it_is_laid_out_and_saved(http, content):
    assert levels_in(http, content) == MEANT


def test_a_sheet_may_give_the_stack_and_count_in_hands(http):
    settings = settings_in(http, 'Starting stack,"20,000"\nBig blind,Length (hands)\n50,8\n150,6')
    assert settings["stack"] == 20_000
    assert [(x["small_blind"], x["hands"]) for x in settings["levels"]] == [(25, 8), (75, 6)]


def test_a_paste_without_lengths_takes_the_editors(http):
    assert levels_in(http, "25/50\n500/1,000", level_length="15 min") == [
        (25, 50, 12, 15, 0),
        (500, 1000, 250, 15, 0),
    ]
    assert levels_in(http, SHEET, level_length="15 min") == MEANT


def test_an_ante_that_is_left_out_is_half_the_small_blind_rounded_down(http):
    levels = levels_in(http, (SHEETS / "quarters.toml").read_bytes())
    assert [level[:3] for level in levels[:3]] == [(25, 50, 12), (50, 100, 25), (75, 150, 37)]
    sheet = "SB,BB,Ante,Minutes\n25,25,-,5\n25,50,0,5\n75,150,,5\n100,300,10,5"
    assert [level[2] for level in levels_in(http, sheet)] == [0, 0, 37, 10]


@pytest.mark.parametrize(
    "blinds", ["75/150/10", "10/75/150", "75-150 (10)", "75/150 ante 10", "75/150, 10 ante"]
)
def test_an_ante_may_be_written_with_the_blinds(http, blinds):
    assert levels_in(http, f'level_minutes = 5\nlevels = ["{blinds}"]') == [(75, 150, 10, 5, 0)]


@pytest.mark.parametrize(
    "content",
    [
        "SB,BB,Ante,Minutes\n100,100,0,20\n100,200,200,20\n200,400,400,20",
        "SB,BB,BB Ante,Minutes\n100,200,100,20",
        'level_minutes = 20\nlevels = ["100/200", "200/400/400"]',
        "levels = [{bb = 200, big_blind_ante = 200, minutes = 20}]",
    ],
)
def test_a_big_blind_ante_is_explained(http, content):
    assert "this game has no big-blind ante" in complaint(http, content)


def test_numbered_breaks_last_as_long_as_the_file_says(http):
    levels = levels_in(http, (SHEETS / "numbered-breaks.toml").read_bytes())
    assert [level[-1] for level in levels] == [0, 20, 0, 20, 0]


@pytest.mark.parametrize(
    ("written", "minutes"),
    [
        *(
            (f'"{label}"', 20)
            for label in ("Break 2", "Break #2", "1st break", "Dinner", "Color up 100s")
        ),
        *((f'"{label}"', 20) for label in ("Break - remove 25/100 chips", "Day 1 break", "休憩")),
        *((f'"{label}"', 45) for label in ("Break 1 (45 min)", "45-minute dinner", "Pizza 45m")),
        ('"Dinner break 1h 15m"', 75),
        ('{ name = "Break 2", minutes = 45 }', 45),
        ('{ break = "Break 1" }', 20),
        ('{ level = "Dinner", duration = 45 }', 45),
    ],
)
def test_a_break_may_have_any_label(http, written, minutes):
    text = f"level_minutes = 5\nbreak_minutes = 20\nlevels = [20, {written}, 40]"
    assert [level[-1] for level in levels_in(http, text)] == [minutes, 0]


def test_a_bare_number_is_a_length_only_where_it_cannot_be_counting_the_breaks(http):
    levels = ", ".join(f'{blind}, "break 5"' for blind in range(20, 26))
    assert {x[-1] for x in levels_in(http, f"level_minutes = 5\nlevels = [{levels}]")} == {5}
    for text, words in [
        ('levels = [20, "Break 1", 40]', "the break needs a length"),
        ('levels = [20, "Break 3", 40, "Break 4"]', "the break needs a length"),
        ('break_minutes = 20\nlevels = [20, "Break 7", 40]', '"Break 7" is unclear'),
    ]:
        assert words in complaint(http, f"level_minutes = 5\n{text}")


@pytest.mark.parametrize(
    ("payouts", "pool", "paid"),
    [
        *((text, 30_000, [10_000] * 3) for text in ("[33, 33, 33]", "[0.333, 0.333, 0.333]")),
        ('["1/3", "1/3", "1/3"]', 30_000, [10_000] * 3),
        ('{ "1-3" = "33.33%" }', 100, [34, 33, 33]),
        ("[66.6, 33.3]", 300, [200, 100]),
        ("[50, 16.7, 16.7, 16.7]", 60_000, [30_000, 10_000, 10_000, 10_000]),
        ('{ "1-13" = 7.7 }', 13_000, [1000] * 13),
        ("[33.34, 33.33, 33.33]", 10_000, [3334, 3333, 3333]),
    ],
)
def test_rounded_shares_pay_the_fractions_that_were_meant(http, payouts, pool, paid):
    assert prizes(http, f"payouts = {payouts}", pool) == paid


def test_thirds_are_equal_to_the_chip(http):
    assert prizes(http, (SHEETS / "thirds.toml").read_bytes(), 999_999_999) == [333_333_333] * 3
    for payouts in ("[50, 30, 19]", "[33.1, 33.1, 33.1]", "[49, 49]", "[62.5, 37.4]"):
        assert "not 100%" in complaint(http, f"payouts = {payouts}")


def test_all_of_a_files_mistakes_are_reported_once_each(http):
    lines = complaint(
        http,
        'stakc = 5\nplayers = 1\nlate_entry = "soon"\nre_entries = 1\nlevel_minutes = "long"\n'
        'payouts = [30, 50]\nlevels = ["50/100", "50/1oo", "20/40", "break", "300/200"]',
    ).splitlines()
    assert lines[0] == "There are 10 mistakes:"
    assert sorted(line.split(":")[0][:26] for line in lines[1:]) == [
        "level 2",
        "level 4's small blind (300",
        *(f"line {number}" for number in (1, 2, 3, 5, 6, 6)),
        "the break after level 3",
        "the stakes fall at level 3",
    ]


def test_all_of_a_sheets_mistakes_are_reported_with_their_lines(http):
    sheet = "Cup\n\nLevel,SB,BB,Minutes\n1,12.5,x1,20\n2,50,100,\nBreak\n3,500,1,000,20\n4,20,40,0"
    lines = complaint(http, sheet).splitlines()[1:]
    assert [line.split(":")[0] for line in lines] == [f"line {n}" for n in (4, 4, 6, 7, 8)]
    assert 'small blind must be a whole number, not "12.5"' in lines[0]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("SB,BB,Time\n25,50,7:00\n50,100,8:00\n75,150,9:00", "says when levels start"),
        ("SB,BB,Time\n25,50,20\n50,100,40\n75,150,60", "says when levels start"),
        ("SB,BB,Antte,Minutes\n25,50,5,20", 'did you mean "Ante"'),
        ("SB,BB,Minutes,,SB,BB,Minutes\n25,50,20,,50,100,20", "one table"),
        ("25\t50\t15\n50\t100\t20", "put headings above them"),
        ("25\t50\t0\n50\t100\t10", "put headings above them"),
        ('SB,BB,Minutes,Notes\n25,50,20,"Go\n50,100,20', "Line 2: a quotation mark"),
        ("Blinds,Minutes\n5/10/2025,20", "a date"),
        ("Blinds,Minutes\n1/2k,20", "unclear"),
        ("Blinds,Minutes\n25/50,20:00:00", "unclear"),
        ("Level,SB,BB,Minutes\n1,25,50,20\n3,50,100,20", "is a level missing"),
        ("Level,SB,BB,Minutes\n1,25,50,20\n2,50,,20", "Line 3: the big blind is missing"),
        ("Level,SB,BB,Minutes\n1,25,50,20\n2,,,20", "Line 3: it has no blinds"),
        ("Level,SB,BB,Minutes\n1,25,50,20\n2,#REF!,#REF!,20", 'not "#REF!"'),
        ("Level,SB,BB,Minutes\n1,25,50,20\n2,fifty,ton,20", 'not "fifty"'),
        ("Level,SB,BB,Minutes\n1 (then break),25,50,20", "the break needs a length"),
        ("SB,BB\n25,50\n50,100", "Line 2: level 1: it needs a length"),
        ("Name,Phone\nAnn,555", "no table of levels"),
        (b"PK\x03\x04", "save a spreadsheet as CSV"),
        ("BB,Minutes\n" + "20,5\n" * 101, "at most 100 levels"),
        ("BB,Minutes\n" + "note\n" * 1000, "at most 1,000 rows"),
        ("".join(f"key{n} = 1\n" for n in range(10_000)), "the first 100 mistakes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_unclear_or_too_large_is_named(http, content, words):
    assert words in complaint(http, content)


def test_a_tournament_keeps_the_proportions_of_its_last_level(server):
    host = Program(server, "Host").http
    for given, following in [
        ({"small_blind": 100, "big_blind": 100, "ante": 0}, (160, 160, 0)),
        ({"big_blind": 150}, (120, 240, 60)),
        ({"big_blind": 200, "ante": 20}, (150, 300, 30)),
    ]:
        settings = {"kind": "tournament", "levels": [given | {"minutes": 5}]}
        room = host.post("/rooms", json=settings).json()["id"]
        level = host.get(f"/rooms/{room}/lobby").json()["tournament"]["next_level"]
        assert figures([level])[0][:3] == following


def test_the_expected_length_allows_for_antes_and_for_bots(http):
    def minutes(ante, people=1, **settings):
        levels = [{"big_blind": 100, "ante": ante, "minutes": 10}]
        body = {"levels": levels, **settings}
        return http.post("/structures/plan", json=body, params={"people": people}).json()["minutes"]

    assert minutes(0) > minutes(25) > minutes(75)
    assert minutes(25, fill_with="odds") < minutes(25, 4, fill_with="odds") < minutes(25)


def test_the_command_reads_a_sheet_and_lists_its_mistakes(tmp_path):
    run = hbj("tournament", "structure", SHEETS / "sheet.csv", "--stack", "20k")
    rows = [" ".join(line.split()) for line in run.stdout.splitlines()]
    assert "20,000 chips" in rows[0] and "Break 0:40 10 min" in rows
    (tmp_path / "bad.csv").write_text(SHEET.replace("20\n", "soon\n", 2))
    run = hbj("tournament", "structure", tmp_path / "bad.csv")
    assert run.returncode == 2 and "bad.csv: there are 2 mistakes:\nline 2" in run.stderr
