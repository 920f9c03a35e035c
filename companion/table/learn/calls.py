"""The calls about the rules."""

from companion.table.calls import Handler
from companion.table.learn import rules

CALLS = {
    "rules": Handler(rules.book),
    "rules-search": Handler(rules.search),
    "rooms.pdf": Handler(rules.guide_pdf),
}
