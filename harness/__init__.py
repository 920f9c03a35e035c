"""What the tests, the tools and the benchmarks share. It imports none of them."""
