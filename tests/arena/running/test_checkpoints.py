import shutil
import sys
from pathlib import Path

import pytest

from holdem_blackjack import CALL, STAND, GameError
from holdem_blackjack.arena import run_match, sources
from holdem_blackjack.arena.entrants import Entrant
from holdem_blackjack.arena.running import checkpoints
from tests.helpers import DATA

SAMPLES = DATA / "formats"
BOT = "class Own:\n    def act(self, view):\n        return view.legal.on_timeout\n"


class Broken:
    __module__ = "builtins"  # So that it has no file, and the sample fits whatever is edited here.

    def act(self, view):
        return STAND if view.legal.drawing else CALL if view.legal.call else None


def resume_sample(path, **changes):
    options = {"hands": 200, "seed": 7, "checkpoint": path} | changes
    return run_match([Broken(), "caller", "random"], **options)


@pytest.mark.filterwarnings("ignore:.*began under another version")
def test_the_second_format_resumes_with_the_same_cards_under_another_key(tmp_path):
    reports, path = [], shutil.copy(SAMPLES / "match-2.checkpoint", tmp_path)
    match = resume_sample(path, round_robin=True, progress=lambda done, _: reports.append(done))
    assert reports == [600]
    assert match == resume_sample(None, round_robin=True, key="sample")
    assert match.forfeits[0].record.extra["_ids"]


def test_the_first_format_resumes_as_it_would_have_if_the_bots_are_built_in(tmp_path):
    path, reports = shutil.copy(SAMPLES / "match-1-built-in.checkpoint", tmp_path), []
    options = {"hands": 200, "seed": 7, "round_robin": True, "checkpoint": path}
    bots = ["caller", "random", "beginner"]
    match = run_match(bots, **options, progress=lambda done, _: reports.append(done))
    assert reports == [400, 500, 600]
    ratings = [(result.mbb_per_hand, round(result.ci95)) for result in match.results]
    assert ratings == [(708, 269), (-1884, 345), (1176, 250)]
    assert run_match(bots, **options) == match


def test_the_first_format_resumes_with_a_warning_if_a_bot_could_have_cheated(tmp_path):
    reports, path = [], shutil.copy(SAMPLES / "match-1.checkpoint", tmp_path)
    with pytest.warns(UserWarning, match="the 99 hands in .* came from an earlier version"):
        match = resume_sample(path, progress=lambda done, _: reports.append(done))
    assert reports == [198, 201]
    assert match.forfeits[0].record.actions and match.results[0].forfeits > 100
    assert resume_sample(path) == match


def test_a_match_from_before_an_upgrade_resumes_and_keeps_saying_so(tmp_path, monkeypatch):
    options = {"hands": 4, "seed": 1, "checkpoint": tmp_path / "match"}
    match = run_match(["caller", "random"], **options)
    monkeypatch.setattr(checkpoints, "digest_of_shipped", lambda _: "new")
    for _ in range(2):
        with pytest.warns(UserWarning, match="caller and random may have played differently"):
            assert run_match(["caller", "random"], **options) == match


@pytest.mark.parametrize(
    ("name", "file"), [("odds", "bots/odds/bot.py"), ("expert", "solver/multiway/weights.bin")]
)
def test_a_built_in_bot_is_known_by_its_code_and_data(name, file, tmp_path, monkeypatch):
    assert (sources._PACKAGE / file).exists()
    monkeypatch.setattr(sources, "_PACKAGE", tmp_path)
    digests = set()
    for content in "ab":
        write({tmp_path / file: content})
        digests.add(sources.digest_of_shipped.__wrapped__(name))
    assert len(digests) == 2


def test_the_first_format_still_notices_an_edit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bots, path = ["own.py:Own", "caller"], shutil.copy(SAMPLES / "match-1-file.checkpoint", "match")
    write({"own.py": "from parent import Own", "parent.py": f"{BOT}\n"})
    with pytest.raises(GameError, match="bots' files"):
        run_match(bots, hands=120, seed=7, checkpoint=path)
    write({"parent.py": BOT})
    with pytest.warns(UserWarning, match="the 100 hands"):
        assert run_match(bots, hands=120, seed=7, checkpoint=path).hands == 120


@pytest.mark.parametrize(
    ("edit", "changes", "message"),
    [
        ((b"", b""), {"seed": 8, "stack": 100}, "differs in its seed and stack"),
        ((b'"format": 1', b'"format": 3'), {}, "newer version"),
        ((b'"deals": 33', b'"deals": 34'), {}, "damaged"),
        ((b"{", b"["), {}, "not a checkpoint"),
    ],
)
def test_a_checkpoint_that_does_not_fit_is_refused_and_left_alone(tmp_path, edit, changes, message):
    content = (SAMPLES / "match-1.checkpoint").read_bytes().replace(*edit)
    (path := tmp_path / "match").write_bytes(content)
    with pytest.raises(GameError, match=message):
        resume_sample(path, **changes)
    assert path.read_bytes() == content


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


@pytest.mark.parametrize(
    ("bot", "files"),
    [
        ("own.py:Own", {"own.py": BOT}),
        ("own.py:Own", {"own.py": "from parent import Own", "parent.py": BOT}),
        ("a/own.py:Own", {"a/own.py": "import os, brain.deep", "a/brain/deep/x.py": ""}),
        ("own.py:Own", {"own.py": "import pkg", "pkg/x.py": "import util", "util.py": ""}),
        ("own.py:Own", {"own.py": "load('my weights.json')", "my weights.json": "[]"}),
        ("own.py:Own", {"own.py": "load(f'net_{n}.npy')", "net_3.npy": ""}),
        ("own:Own", {"own.py": "import util", "util.py": ""}),
        ("mine.own:Own", {"mine/__init__.py": "", "mine/own.py": "", "mine/table.csv": ""}),
        ("cmd:node bot.js", {"bot.js": ""}),
        ("x=cmd:node a/bot.js", {"a/bot.js": "require('../lib/odds')", "lib/odds.js": ""}),
        ("cmd:sh run.sh", {"run.sh": "exec node bot.js", "bot.js": ""}),
        ("cmd:./bot --net=a.bin", {"bot": "", "a.bin": ""}),
        ("cmd:python -m mine", {"mine.py": ""}),
        ("cmd:npm start", {"package.json": "{}", "src/index.js": ""}),
        ("in:ada own.py:Own", {"ada/own.py": "", "ada/any/thing": ""}),
    ],
)
def test_a_fingerprint_changes_with_any_file_that_the_bot_uses(bot, files, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(files)
    seen = [Entrant.of(bot).fingerprint()]
    for name, text in files.items():
        write({name: f"{text}\n"})
        seen.append(Entrant.of(bot).fingerprint())
    assert len(set(seen)) == len(files) + 1


@pytest.mark.skipif(sys.platform != "linux", reason="it names Linux's folders")
def test_a_bots_files_do_not_spread_to_the_system_or_to_libraries(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = "#!/bin/sh\nNODE_PATH=node_modules /usr/bin/env node bot.js 2>/dev/null </etc/passwd"
    write({"run.sh": script, "bot.js": "'fold', 'sh', 'ldd'", "node_modules/a/index.js": ""})
    files = Entrant.of("cmd:/bin/sh run.sh").files()
    assert set(files) == {Path(name).resolve() for name in ("/bin/sh", "run.sh", "bot.js")}


def test_a_match_resumes_beside_other_files_but_not_after_an_edit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = "import json\nfrom brain.bot import Own\nopen('starts.csv', 'a').write('x')"
    write({"own.py": own, "brain/bot.py": BOT})
    bots, options = ["own.py:Own", "caller"], {"hands": 4, "seed": 1, "checkpoint": "brain/match"}
    match = run_match(bots, **options)
    write({"other.py": "", "own.json": "{}", "notes.txt": "", "brain/debug.log": ""})
    write({"starts.csv": "The bot writes this, so it is no part of it."})
    assert run_match(bots, **options) == match
    write({"brain/bot.py": f"{BOT}\n"})
    with pytest.raises(GameError, match="bots' files"):
        run_match(bots, **options)


def test_a_label_does_not_hide_a_change_of_bot(tmp_path):
    options = {"hands": 4, "seed": 1, "checkpoint": tmp_path / "match"}
    run_match(["a=beginner", "caller"], **options)
    assert run_match(["b=beginner", "caller"], **options).results[0].bot == "b"
    with pytest.raises(GameError, match="differs in its bots"):
        run_match(["a=random", "caller"], **options)


def test_an_edit_during_a_match_stops_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write({"own.py": "from parent import Own", "parent.py": BOT})
    with pytest.raises(GameError, match=r"parent\.py was changed during the match"):
        edit = {"parent.py": f"{BOT}\n"}
        run_match(["own.py:Own", "caller"], hands=4, seed=1, progress=lambda *_: write(edit))
