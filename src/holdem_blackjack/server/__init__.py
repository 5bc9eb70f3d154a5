"""Private: the card room. HTTP, sockets and the browser's files."""
