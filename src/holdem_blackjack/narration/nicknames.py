"""What bots are called at a table."""

NICKNAMES = (
    *("Heron", "Badger", "Fox", "Lynx", "Otter", "Raven", "Stoat", "Wren", "Moth", "Hare"),
    *("Crane", "Bison", "Gecko", "Ibis", "Koala", "Lemur", "Marten", "Newt", "Osprey", "Puffin"),
    *("Quail", "Seal", "Tapir", "Vole", "Walrus", "Yak", "Zebra", "Elk", "Finch", "Gull"),
    *("Jackal", "Kite", "Llama", "Mole", "Owl", "Panda", "Stork", "Toad", "Wombat", "Dingo"),
)
