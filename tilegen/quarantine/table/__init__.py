"""What lies on the table beside the tiles: the market and the mats."""
