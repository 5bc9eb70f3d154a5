"""Private: the words of the game. Cards, scores, rules, actions, events and errors."""
