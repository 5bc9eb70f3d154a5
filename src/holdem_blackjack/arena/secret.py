"""What a match's cards are shuffled from, when a bot might try to work them out.

A seed is no secret: it is short, and it is on the command line. So it is mixed with a random key.
"""

import hmac
import secrets
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..model.errors import GameError
from ..model.files import atomic_write
from ..model.text import printable

_KEY_BYTES, _LARGEST_KEY = 32, 4096


def secret_for(seed: int | str, key: str | None) -> str:
    """Without a `key`, it uses this user's."""
    return derived(_users_key() if key is None else key, str(seed))


def derived(secret: str, purpose: str) -> str:
    """Whoever sees this learns nothing of the secret, or of what it gives for other purposes."""
    key = secret.encode(errors="backslashreplace")
    return hmac.digest(key, purpose.encode(), "sha256").hex()


def _users_key() -> str:
    import platformdirs  # Late, so that built-in bots need only the standard library.

    path = platformdirs.user_data_path("holdem-blackjack", False) / "arena.key"
    try:
        if not path.exists():
            _create(path)
        with path.open("rb") as stream:
            data = stream.read(_LARGEST_KEY)
    except OSError as error:
        reason = f"{printable(str(path))} cannot be used ({error.strerror})"
        warnings.warn(f"{reason}, so this seed will deal other cards next time", stacklevel=1)
        return _key_of_this_process()
    # Only letters and digits count, so a copy works however an editor has saved it.
    if not (key := "".join(chr(byte) for byte in data if bytes([byte]).isalnum())):
        raise GameError("damaged", f"{printable(str(path))} has no key in it; remove it")
    return key


def _create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Another match may be first, and then its key stands.
    with suppress(FileExistsError), atomic_write(path, mode=0o600, overwrite=False) as draft:
        draft.write_text(f"{secrets.token_hex(_KEY_BYTES)}\n", encoding="ascii")


@cache
def _key_of_this_process() -> str:
    return secrets.token_hex(_KEY_BYTES)
