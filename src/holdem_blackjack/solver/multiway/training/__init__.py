"""Training the networks. It needs JAX, which players do not."""

from importlib.util import find_spec

from ....model.errors import SettingsError


def require_jax() -> None:
    if not (find_spec("jax") and find_spec("optax")):
        reason = 'learning needs JAX: in the project\'s folder, run pip install ".[train]"'
        raise SettingsError("missing_extra", reason)
