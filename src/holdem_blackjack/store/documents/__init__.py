"""The JSON in the database: its shapes, and converting the game's objects to and from them."""
