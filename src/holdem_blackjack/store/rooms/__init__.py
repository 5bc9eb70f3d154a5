"""Rooms and their hands: the stored documents, and committing them."""
