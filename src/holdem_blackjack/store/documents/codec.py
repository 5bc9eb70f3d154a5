"""Reading and writing documents.

A `Doc` class declares the keys and tags on disk, and `stores` pairs it with a class of the game,
attribute by attribute. If the game renames one, rename it in the `Doc` too and keep its key, with
`msgspec.field(name="old")`. A key with a default is one that older documents lack.
"""

from collections.abc import Callable
from functools import partial
from inspect import signature
from types import UnionType
from typing import Any, TypeVar

import msgspec

from ..db.errors import too_new

FORMAT = 2
"""Raise it when a shape changes, so that an older release refuses what it would misread. Several
changes may share a number until it is released, which `CHANGELOG.md` records."""

T = TypeVar("T")


class Doc(msgspec.Struct, gc=False):
    def to_game(self) -> Any:
        values = msgspec.structs.asdict(self)
        return CLASS_OF[type(self)](**{name: from_doc(value) for name, value in values.items()})


class _Version(msgspec.Struct):
    format: int


DOC_OF: dict[type, Any] = {}
CLASS_OF: dict[type, Any] = {}

# A card is a subclass of `str`, which msgspec leaves to these hooks.
to_json = msgspec.json.Encoder(enc_hook=str.__str__).encode
_from_json = partial(msgspec.json.decode, dec_hook=lambda card, text: card(text))


def stores(game_class: type, but: tuple[str, ...] = ()) -> Callable[[type[T]], type[T]]:
    """Fails at import unless the two have the same attributes, apart from those in `but`."""

    def pair(doc: type[T]) -> type[T]:
        if unpaired := {*signature(game_class).parameters} ^ {*signature(doc).parameters, *but}:
            raise TypeError(f"{doc} and {game_class} must both have {sorted(unpaired)}")
        DOC_OF[game_class], CLASS_OF[doc] = doc, game_class
        return doc

    return pair


def to_doc(value: object) -> Any:
    return msgspec.convert(value, DOC_OF[type(value)], from_attributes=True)


def from_doc(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(from_doc, value))
    return value.to_game() if isinstance(value, Doc) else value


def write_document(document: object) -> str:
    """Its own keys, after the key `format`."""
    return f'{{"format":{FORMAT},{to_json(document)[1:].decode()}'


def read_document(text: str, shape: type[T] | UnionType, what: str = "this game") -> T:
    """The version is read first, since a newer document may not fit the shape."""
    if _from_json(text, type=_Version).format > FORMAT:
        raise too_new(what)
    document: T = _from_json(text, type=shape)
    return document
