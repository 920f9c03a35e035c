"""The calls of the Print and Design pages."""

from companion.table.calls import LARGEST_FORM, LARGEST_IMPORT, LARGEST_MESSAGE, Handler
from companion.table.kit import designing, printing

CALLS = {
    "print": Handler(printing.view, LARGEST_FORM),
    "print-make": Handler(printing.make, LARGEST_FORM),
    "print-file": Handler(printing.file),
    "design": Handler(designing.view, LARGEST_FORM),
    "design-save": Handler(designing.save, LARGEST_FORM),
    "design-open": Handler(designing.open_set, LARGEST_FORM),
    "design-delete": Handler(designing.delete, LARGEST_MESSAGE),
    "design-picture": Handler(designing.picture, LARGEST_IMPORT),
    "design-file": Handler(designing.file),
}
