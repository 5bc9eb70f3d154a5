"""Commands for a bot of your own, and the pool through which other commands seat one."""
