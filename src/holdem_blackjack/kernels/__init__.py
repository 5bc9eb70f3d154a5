"""Private: the rules once more, compiled with Numba, for playing hands in bulk."""
