"""Private: computing strategies, and measuring how exploitable they are."""
