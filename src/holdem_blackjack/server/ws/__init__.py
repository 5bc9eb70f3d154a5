"""A room's WebSocket: reading messages, and the outbox of those to send."""
