"""The calls about the rules."""

from companion.table.calls import Handler
from companion.table.learn import rules

CALLS = {
    "rules": Handler(rules.book),
    "rooms.pdf": Handler(rules.guide_pdf),
}
