"""What only several servers on one database need: heartbeats, and following each other's rooms."""
