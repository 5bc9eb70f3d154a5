"""What only several servers on one database need."""
