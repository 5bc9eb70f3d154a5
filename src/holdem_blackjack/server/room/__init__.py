"""The actor that owns a room, with its timers, bots and viewers."""
