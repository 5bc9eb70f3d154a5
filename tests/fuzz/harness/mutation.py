"""Mutations that leave enough of an input intact to get past its reader's first checks."""

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

from .target import Target

_NUMBERS = [
    *(str(sign * n).encode() for sign in (1, -1) for n in (0, 1, 2, 3, 9, 10, 100, 2000, 10**9)),
    *(str(n).encode() for n in (2**31 - 1, 2**31, 10**12, 10**15, 2**63, 2**64, 10**30, 10**400)),
    *b"0.5 1.0 -0.0 1e-320 1e38 1e308 1e999 NaN Infinity -Infinity true false null".split(),
]
_ESCAPES = rb"\u0000 \ud800 \udfff \u001b[2J \u202e \n \r \t \u0085 \u2028 \\ [/x] {0} %s".split()
_VALUES = [
    *_NUMBERS,
    *(b'"%b"' % escape for escape in _ESCAPES),
    *b'"" "1" [] {} [[]] [null] [0] [1,2] {"a":1} [{}] {"actions":1}'.split(),
    b'"%b"' % (b"x" * 3000),
    *(b"[" * depth + b"]" * depth for depth in (60, 190, 600)),
]
_FRAGMENTS = [
    *_VALUES,
    *_ESCAPES,
    *(bytes([byte]) for byte in b"\0\x1b\x7f\x85\xff\r\n\t \"'#,.:/=-%?&[]{}"),
    *(char.encode() for char in "٣²９½İßﬃſK\u0301\u200d\u202e\ufeff\u2028\xa0“♥😀"),
    *b"nan inf 0x10 1_0 1979-05-27T07:32:00Z 07:32:00 {a=1} ''' \xed\xa0\x80 ../".split(),
    *b"%00 %ff %ed%a0%80 %2f %0a %1b %d9%a3 %c2%b2".split(),
    "\u0301\u0316".encode(),  # Accents that normalising must put in order.
    b"9" * 5000,
    b"0x" + b"f" * 5000,
    b"[" * 5000,
]
_WORD = re.compile(rb"\$?\w+")
_TOKEN = re.compile(rb'"[^"\n]{0,99}"|\[[^][\n]{0,99}\]|\$?\w+')
_DIGITS = re.compile(rb"[0-9]+")
_SHARE_STRETCHED = 0.02


def mutate(data: bytes, target: Target, rng: Random) -> bytes:
    for _ in range(rng.choice((1, 1, 1, 2, 2, 4))):
        other = rng.choice(target.seeds)
        mutated = _with_other_json(data, other, rng) if rng.random() < 0.6 else None
        data = mutated or _with_other_text(data, other, rng)
    if rng.random() < _SHARE_STRETCHED:
        data = _stretched(data, target.longest, rng)
    return data[: target.longest]


def _with_other_text(data: bytes, other: bytes, rng: Random) -> bytes:
    here = rng.randint(0, len(data))
    start, end = _span(rng.choice((_WORD, _TOKEN)), data, rng)
    match rng.randrange(8):
        case 0:
            new = rng.choice(_FRAGMENTS)
        case 1:
            start, end, new = *_span(_DIGITS, data, rng), rng.choice(_NUMBERS)
        case 2 | 3:
            new = other[slice(*_span(rng.choice((_WORD, _TOKEN)), other, rng))]
        case 4:
            start, end, new = here, here, rng.choice(_FRAGMENTS)
        case 5:
            start, end, new = here, here + rng.choice((1, 1, 5, 50, len(data))), b""
        case 6:
            start, end, new = here, here + 1, rng.randbytes(1)
        case _:
            start = end = data.find(b"\n", here) + 1
            new = rng.choice(other.split(b"\n")) + b"\n"
    return data[:start] + new + data[end:]


def _span(pattern: re.Pattern[bytes], data: bytes, rng: Random) -> tuple[int, int]:
    spans = [found.span() for found in pattern.finditer(data, 0, 2**14)]
    return rng.choice(spans or [(0, 0)])


def _stretched(data: bytes, longest: int, rng: Random) -> bytes:
    """A short piece, repeated up to the size limit, shows any work that grows with the square."""
    here = rng.randint(0, len(data))
    piece = rng.choice((data[here : here + rng.randint(1, 12)] or b" ", rng.choice(_FRAGMENTS)))
    return data[:here] + piece * ((longest - len(data)) // len(piece)) + data[here:]


def _with_other_json(data: bytes, other: bytes, rng: Random) -> bytes | None:
    """One value in one line of JSON is replaced, removed or brought in from another input."""
    lines = data.split(b"\n")
    if not (chosen := _line_of_json(lines, rng)):
        return None
    index, document = chosen
    holder, key = rng.choice(_places_in(document))
    donor = _line_of_json(other.split(b"\n"), rng) or chosen
    source, name = rng.choice(_places_in(donor[1]))
    borrowed, way = json.loads(json.dumps(source[name])), rng.randrange(8)
    if way == 0:
        del holder[key]
    elif way < 3 and isinstance(holder, dict):
        holder[str(name)] = borrowed
    elif way < 3:
        holder.append(holder[key])
    elif way == 3:
        holder[key] = borrowed
    elif way < 6 and isinstance(holder[key], int | float):
        holder[key] = json.loads(rng.choice(_NUMBERS))
    elif way == 4 and isinstance(holder[key], str):
        holder[key] += json.loads(b'"%b"' % rng.choice(_ESCAPES))
    else:
        holder[key] = json.loads(rng.choice(_VALUES))
    lines[index] = json.dumps(document).encode()
    return b"\n".join(lines)


def _line_of_json(lines: list[bytes], rng: Random) -> tuple[int, Any] | None:
    likely = [n for n, line in enumerate(lines) if line[:2] == b'{"' and b"[" * 99 not in line]
    try:
        return (index := rng.choice(likely)), json.loads(lines[index])
    except (IndexError, ValueError, RecursionError):
        return None


def _places_in(document: Any) -> list[tuple[Any, Any]]:
    def walk(holder: Any, levels: int) -> Iterator[tuple[Any, Any]]:
        for key in holder if isinstance(holder, dict) else range(min(len(holder), 6)):
            yield holder, key
            if levels and isinstance(holder[key], dict | list):
                yield from walk(holder[key], levels - 1)

    return list(walk(document, 9))
