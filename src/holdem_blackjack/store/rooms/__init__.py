"""Committing the steps of rooms, and loading rooms and their hands."""
