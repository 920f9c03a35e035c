"""What History's filters offer."""

from collections.abc import Sequence

from companion.history.listing import filter_choices
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.wire import View


class FilterChoices(View, frozen=True):
    # Latest first.
    years: Sequence[int]
    places: Sequence[str]
    # The numbers of players.
    sizes: Sequence[int]
    people: Sequence[str]


def choices(store: Store, _call: Call) -> FilterChoices:
    return FilterChoices(*filter_choices(store))
