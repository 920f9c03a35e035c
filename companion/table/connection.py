"""How other devices reach the table, on a host that lets them."""

from collections.abc import Sequence

from companion.table.wire import View


class Invitation(View, frozen=True):
    # With the key and the game, as the QR code has it.
    address: str
    to_type: str
    picture: str


class Connection(View, frozen=True):
    on: bool
    # Whether it is on at each start.
    stays: bool
    # Whether the device that asks is the computer itself, which alone can use the switch.
    is_own: bool
    key: str
    port: int
    has_game: bool
    # One for each of the computer's addresses, the likeliest first.
    invitations: Sequence[Invitation]
