"""Remake the kits that are ready to download, in `kits/`: python -m tools.ready_kits"""

from harness.folders import ROOT
from tilegen.drawing.style import Style
from tilegen.order import Order
from tilegen.output.export import job

READY = {
    ROOT / "kits" / f"quarantine-{lang}-{paper}.pdf": Style(paper, lang)
    for lang, paper in (("en", "a4"), ("en", "letter"), ("el", "a4"), ("hu", "a4"))
}


def main() -> None:
    for path, style in READY.items():
        path.parent.mkdir(exist_ok=True)
        ((_name, data),) = job("quarantine", Order(style)).files()
        path.write_bytes(data)


if __name__ == "__main__":
    main()
