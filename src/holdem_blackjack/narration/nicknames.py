"""What bots are called at a table."""

NICKNAMES = ("Heron", "Badger", "Fox", "Lynx", "Otter", "Raven", "Stoat", "Wren", "Moth")
