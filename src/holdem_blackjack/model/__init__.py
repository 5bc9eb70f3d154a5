"""Private: cards, scores, rules, actions, events and errors, and the helpers all layers use."""
