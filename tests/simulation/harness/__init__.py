"""Whole rooms on a fake clock: the production server, with a made-up database and network."""
