"""Kept for programs written against release 1.0. Each correction now carries its own rules."""

from companion.games.pandemic._moves.base import apply as apply
from companion.games.pandemic._moves.base import refusals as refusals
