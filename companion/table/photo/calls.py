"""The calls about photos. They store nothing."""

from companion.table.calls import LARGEST_IMPORT, LARGEST_MESSAGE, Handler
from companion.table.photo import checking, comparing, reading

CALLS = {
    "photo": Handler(reading.read, LARGEST_IMPORT),
    "photo-kit": Handler(reading.kit, LARGEST_MESSAGE),
    "photo-check": Handler(checking.check, LARGEST_MESSAGE),
    "photo-compare": Handler(comparing.compare, LARGEST_MESSAGE),
}
