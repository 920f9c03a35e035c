"""Chance that undo can't reroll: every outcome follows from a secret chosen at set-up."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def number(secret: str, label: str) -> int:
    """A 256-bit number for this label. A hash, because `random` may change between Python versions."""
    return int.from_bytes(sha256(f"{secret}/{label}".encode()).digest())


def shuffled(items: Sequence[T], secret: str, label: str) -> list[T]:
    order = sorted(range(len(items)), key=lambda index: number(secret, f"{label}/{index}"))
    return [items[index] for index in order]
