"""Replacing a file whole, or not at all."""

import fcntl
from pathlib import Path
from types import SimpleNamespace

import pytest

from holdem_blackjack.model import files
from holdem_blackjack.model.files import atomic_write


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "file").write_text("old")
    return path


def test_a_file_is_replaced_through_a_link_and_keeps_its_permissions(path):
    path.chmod(0o640)
    (link := path.with_name("link")).symlink_to(path)
    with atomic_write(link) as draft:
        draft.write_text("new")
        assert path.read_text() == "old"
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o640)
    assert link.is_symlink()


def test_an_interrupted_write_leaves_only_the_old_file(path):
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_a_file_that_may_not_be_replaced_is_kept(path):
    with pytest.raises(FileExistsError), atomic_write(path, overwrite=False) as draft:
        draft.write_text("new")
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_windows_waits_for_another_program_to_let_go_of_the_file(path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def refusing(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Path, "replace", refusing)
    with atomic_write(path) as draft:
        draft.write_text("new")
    assert path.read_text() == "new"


def test_macos_flushes_the_drive_for_the_file_and_its_folder(path, monkeypatch):
    asked = []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: asked.append(command))
    with atomic_write(path) as draft:
        draft.write_text("new")
    assert asked == [51, 51]
