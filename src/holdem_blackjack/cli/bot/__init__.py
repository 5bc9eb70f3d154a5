"""Commands for a bot of your own, and what other commands need in order to seat one."""
