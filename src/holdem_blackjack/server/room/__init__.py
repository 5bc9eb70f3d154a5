"""The actor that owns a room, with its viewers, presence, timers, bots and recovery."""
