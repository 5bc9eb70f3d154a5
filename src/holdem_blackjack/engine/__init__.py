"""Private: the rules of play. Its public names are exported by the root package."""
