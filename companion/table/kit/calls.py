"""The calls of the Print and Design pages."""

from companion.table.calls import LARGEST_FORM, LARGEST_IMPORT, LARGEST_MESSAGE, Handler
from companion.table.kit import designing, printing, saving

CALLS = {
    "print": Handler(printing.view, LARGEST_FORM),
    "print-make": Handler(printing.make, LARGEST_FORM),
    "print-file": Handler(printing.file),
    "design": Handler(designing.view, LARGEST_FORM),
    "design-save": Handler(saving.save, LARGEST_FORM),
    "design-open": Handler(saving.open_set, LARGEST_FORM),
    "design-delete": Handler(saving.delete, LARGEST_MESSAGE),
    "design-picture": Handler(designing.picture, LARGEST_IMPORT),
    "design-file": Handler(saving.file),
}
