"""Whether outcomes kept to their odds, where each had odds of its own."""

from collections import Counter

# By degrees of freedom: chi-squared passes this once in ten thousand.
UNLIKELY = {1: 15.14, 2: 18.42, 3: 21.11, 4: 23.51}


class Odds:
    def __init__(self):
        self.seen, self.expected = Counter(), Counter()

    def add(self, outcome, weights):
        self.seen[outcome] += 1
        self.expected.update({each: n / sum(weights.values()) for each, n in weights.items() if n})

    def are_kept(self):
        spread = sum((self.seen[each] - n) ** 2 / n for each, n in self.expected.items())
        return self.seen.keys() <= self.expected.keys() and spread < UNLIKELY[len(self.expected) - 1]
