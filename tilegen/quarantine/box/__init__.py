"""A box for the whole kit: a tray with six wells, its dividers, and a lid."""
