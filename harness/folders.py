"""Where the files that tests read lie."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCS, EXAMPLES, CASES = ROOT / "docs", ROOT / "examples", ROOT / "tests" / "cases"
