"""The coach's routes. They are private to the page, so their structs stay beside them."""
