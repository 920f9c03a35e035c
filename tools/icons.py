"""Add Material Symbols to `assets/icons/icons.json`, as lines and curves in a square of 100.

    python tools/icons.py FOLDER NAME...

FOLDER is `rounded/` in the npm package `@material-symbols/svg-600`.
"""

import json
import sys
from pathlib import Path

from fontTools.svgLib import SVGPath

from assets.quarantine.pictures import ICONS
from tilegen.drawing.outlines import StepPen

# Material Symbols are drawn in a square of 960 that lies above the origin.
TO_100 = (100 / 960, 0, 0, 100 / 960, 0, 100)


def main(folder: str, *names: str) -> None:
    icons = json.loads(ICONS.read_text("utf-8"))
    for name in names:
        pen = StepPen()
        SVGPath(Path(folder) / f"{name}-fill.svg", transform=TO_100).draw(pen)
        icons[name] = [[verb, [round(n, 1) for n in points]] for verb, points in pen.steps]
    lines = [f'"{name}": {json.dumps(icons[name], separators=(",", ":"))}' for name in sorted(icons)]
    ICONS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
