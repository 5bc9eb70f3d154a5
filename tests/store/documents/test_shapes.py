"""The shapes on disk change only on purpose, and hold everything that the game has.

To change one: raise `FORMAT` if the present one is released, and write its list of keys with
`python -m tests.store.documents.test_shapes`. The list of a released format is never rewritten.
"""

import re
from dataclasses import dataclass
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from msgspec import inspect

from holdem_blackjack.rooms.events import RoomEvent, TableEvent
from holdem_blackjack.store.documents import clubs, events, hands, rooms, seasons
from holdem_blackjack.store.documents.codec import CLASS_OF, FORMAT, Doc, stores
from holdem_blackjack.store.documents.real_cards import RealGameDoc
from holdem_blackjack.store.documents.reviews import ReviewDoc
from holdem_blackjack.store.people.history import Upload
from holdem_blackjack.store.people.practice import Progress
from holdem_blackjack.store.rooms.journal import StepDoc
from tests.helpers import DATA

DOCUMENTS = {
    "head": rooms.HeadDoc,
    "table": rooms.TableWithHandDoc,
    "member": rooms.MemberDoc,
    "entry": rooms.EntryDoc,
    "hand": hands.HandDoc,
    "events": events.StepEventsDoc,
    "journal": StepDoc,
    "club": clubs.ClubDoc,
    "club_game": seasons.GameDoc,
    "club_records": seasons.RecordsDoc,
    "club_real_game": RealGameDoc,
    "upload": Upload,
    "review": ReviewDoc,
    "progress": Progress,
}


def keys_in(shape, path):
    """A line for each value that a key can have, with no name of a class. `?` marks a default."""
    match shape:
        case inspect.UnionType():
            for choice in shape.types:
                yield from keys_in(choice, path)
        case inspect.StructType() | inspect.DataclassType():
            tag, is_array = getattr(shape, "tag", None), getattr(shape, "array_like", False)
            path += f"<{tag}>" if is_array else f"<{shape.tag_field}={tag}>" if tag else ""
            for index, field in enumerate(shape.fields, 1):
                key = f"[{index}]" if is_array else f".{field.encode_name}"
                yield from keys_in(field.type, path + key + ("" if field.required else "?"))
        case inspect.CollectionType():
            yield from keys_in(shape.item_type, f"{path}[]")
        case inspect.TupleType():
            for index, item in enumerate(shape.item_types):
                yield from keys_in(item, f"{path}[{index}]")
        case inspect.DictType():
            yield from keys_in(shape.value_type, f"{path}.*")
        case inspect.LiteralType():
            yield from (f'{path}: "{value}"' for value in shape.values)
        case inspect.EnumType():
            yield from (f'{path}: "{member.value}"' for member in shape.cls)
        case inspect.CustomType():
            yield f"{path}: card"
        case _:
            yield f"{path}: {type(shape).__name__.removesuffix('Type').lower()}"


def present_keys():
    shapes = inspect.multi_type_info(DOCUMENTS.values())
    return sorted(
        line for name, shape in zip(DOCUMENTS, shapes, strict=True) for line in keys_in(shape, name)
    )


def key_list(version):
    return DATA / "formats" / f"documents-{version}.keys"


def test_the_shapes_are_those_of_the_present_format():
    assert present_keys() == key_list(FORMAT).read_text().splitlines()


@pytest.mark.parametrize("version", range(1, FORMAT))
def test_an_older_format_still_fits_the_shapes(version):
    old = set(key_list(version).read_text().replace("?", "").splitlines())
    assert old <= {line.replace("?", "") for line in present_keys()}
    old_keys = {line.partition(":")[0] for line in old}
    old_documents = {re.match(r"\w+", key)[0] for key in old_keys}
    old_tags = {key.partition(">")[0] for key in old_keys}
    for key in (line.partition(":")[0] for line in present_keys()):
        is_in_a_new_event = "<" in key and key.partition(">")[0] not in old_tags
        is_in_a_new_document = re.match(r"\w+", key)[0] not in old_documents
        is_new = is_in_a_new_event or is_in_a_new_document
        assert key in old_keys or "?" in key or is_new, f"{key} needs a default"


def test_an_attribute_that_is_added_or_renamed_is_refused_until_it_is_stored():
    @dataclass
    class Seat:
        number: int
        colour: str = "red"

    with pytest.raises(TypeError, match="colour"):

        @stores(Seat)
        class SeatDoc(Doc):
            number: int


def test_every_event_has_a_shape():
    for stored, played in (events.RoomEventDoc, RoomEvent), (events.TableEventDoc, TableEvent):
        assert {CLASS_OF[doc] for doc in get_args(stored)} == set(get_args(played))


def words_in(annotation):
    if get_origin(annotation) is Literal:
        return set(get_args(annotation))
    return set().union(*map(words_in, get_args(annotation)))


def test_every_word_that_an_attribute_can_be_is_one_that_is_stored():
    for doc, game_class in CLASS_OF.items():
        played = get_type_hints(game_class)
        for name, stored in get_type_hints(doc).items():
            assert words_in(played[name]) <= words_in(stored), (doc, name)


if __name__ == "__main__":
    key_list(FORMAT).write_text("".join(f"{line}\n" for line in present_keys()))
