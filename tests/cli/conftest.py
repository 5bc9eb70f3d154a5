import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    for variable in ("XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "data"))
    return tmp_path / "data"
