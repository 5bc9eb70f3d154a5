"""Private: cash games and tournaments as pure machines, with no sleeping, clock or I/O."""
