"""A tournament: many tables and rising stakes, until one player has every chip."""
