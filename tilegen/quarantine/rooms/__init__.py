"""The illustrated rooms: what stands on each floor, seen from above."""
