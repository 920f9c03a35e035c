"""What changes a game at the table: taps, their crossing, mending an earlier move, and the computer."""
