"""Structure files: a tournament's settings as TOML, or its levels as a blind sheet."""

from .reading import MAX_FILE_BYTES, load_structure, read_structure
from .writing import write_structure

__all__ = ["MAX_FILE_BYTES", "load_structure", "read_structure", "write_structure"]
