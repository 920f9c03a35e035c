"""Letting the computer think beside other tables' taps."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

# In seconds. Python's own 5 ms would be paid again after each of a tap's dozens of queries.
_SWITCH_INTERVAL = 0.0001
_one_at_a_time = Lock()


@contextmanager
def thinking() -> Iterator[None]:
    with _one_at_a_time:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)
