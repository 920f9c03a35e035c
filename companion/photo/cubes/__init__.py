"""Finding the cubes on a tile."""
