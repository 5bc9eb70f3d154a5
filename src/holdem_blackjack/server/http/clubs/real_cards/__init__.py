"""The routes of games with real cards, and of the rule sheet."""
