"""Finding the tiles in a photo, and which room each is."""
