"""Reading score sheets as people save them."""
