"""Best responses, which measure how exploitable a two-player strategy is."""
