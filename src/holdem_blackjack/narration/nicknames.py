"""What bots are called at a table."""

from collections.abc import Iterator
from itertools import count

from ..model.labels import MAX_LABEL, label_of

NICKNAMES = (
    *("Heron", "Badger", "Fox", "Lynx", "Otter", "Raven", "Stoat", "Wren", "Moth", "Hare"),
    *("Crane", "Bison", "Gecko", "Ibis", "Koala", "Lemur", "Marten", "Newt", "Osprey", "Puffin"),
    *("Quail", "Seal", "Tapir", "Vole", "Walrus", "Yak", "Zebra", "Elk", "Finch", "Gull"),
    *("Jackal", "Kite", "Llama", "Mole", "Owl", "Panda", "Stork", "Toad", "Wombat", "Dingo"),
)


def names_for(kind: str) -> Iterator[str]:
    """Its label, or else every nickname; and then the same again with a number, without end."""
    names = [label] if (label := label_of(kind)) else NICKNAMES
    for number in count(1):
        ending = f" {number}" if number > 1 else ""
        yield from (name[: MAX_LABEL - len(ending)] + ending for name in names)
