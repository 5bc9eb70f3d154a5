"""Clubs as a pure state machine: no clock, no randomness and no I/O."""
