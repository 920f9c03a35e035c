"""Savings for a process that makes one short pass, on one thread, and then ends."""

import atexit
import gc
import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

import click


def hurry() -> None:
    # The pass makes no garbage. Looking for some, on the way and at the end, takes a tenth of the time.
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)
    atexit.register(gc.freeze)
    _load_pillow_on_first_use()


def _load_pillow_on_first_use() -> None:
    """reportlab imports it as it loads, but needs it only for a user's own picture."""
    if "PIL.Image" not in sys.modules and (spec := find_spec("PIL.Image")) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        sys.modules[spec.name] = vars(sys.modules["PIL"])["Image"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
