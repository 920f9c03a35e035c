"""Seeded damage to JSON values and to bytes, for the fuzz tests."""

import json
import re

JUNK = [
    *(None, True, False, 0, 1, 2, 3, 7, -1, 999, 2**53, 2**63, -(2**63) - 1, 10**40, 0.5, 1e308),
    *("", " ", "grey", "lab", "NESW", "Paris", "{x}", "\0", "\x1b[2J", "\ud800", "李", "../x", "x" * 300),
    *([], [[]], [0], [0, 0], [9999, -9999], ["red"] * 200, {}, {"": {}}, {"do": "finish"}),
]


def mangled(value, rng):
    """A copy with one part, at any depth, replaced, dropped, doubled or added."""
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.05:
        is_nudged = type(value) is int and rng.random() < 0.5
        return value + rng.choice((-1, 1)) if is_nudged else rng.choice(JUNK)
    copy, roll = value.copy(), rng.random()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if roll < 0.1:
        del copy[key]
    elif roll < 0.15 and isinstance(copy, list):
        copy.append(copy[key])
    elif roll < 0.15:
        copy[str(rng.choice(JUNK))] = copy[key]
    else:
        copy[key] = mangled(copy[key], rng)
    return copy


def mangled_bytes(value, rng):
    """Mostly sound JSON with a wrong part, and sometimes not JSON at all."""
    if rng.random() < 0.85:
        return json.dumps(mangled(value, rng)).encode()
    data = json.dumps(value).encode()
    at = rng.randrange(len(data))
    noise = rng.choice((b"", rng.randbytes(3), b"\xff", b"[" * 5000, b"9" * 5000))
    return data[:at] + noise + rng.choice((b"", data[at + 1 :]))


def mangled_text(text, rng):
    """CSV or XML with a few of its values and marks replaced, by junk or by each other."""
    pieces = re.split(r'([",;\n<>])', text)
    odd = ("9999-12-31", "0001-01-01", "25:61", "1e999", "nan", "²", "-", "=1+1", "9" * 5000)
    for _change in range(rng.randint(1, 3)):
        pieces[rng.randrange(len(pieces))] = str(rng.choice(rng.choice((JUNK, pieces, odd))))
    return "".join(pieces).encode(errors="replace")
