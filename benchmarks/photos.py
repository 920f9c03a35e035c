"""The photo reader, on simulated photos: how often it errs, and what a 12-megapixel one costs."""

import json
import sys
import time
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from assets.errors import Problem
from benchmarks.figures import Figure, medians
from benchmarks.printing import PEAK, run
from companion.photo.reader import read_photo
from harness.photos import photograph, scene
from harness.photos.known import resaved
from harness.photos.marking import marks
from harness.photos.scenes import Scene, hand_scene
from harness.server import Device, Server, fetch

# The reader was tuned on seeds under 60,000. Whoever tunes it on these should move on to others.
SEEDS = range(60_000, 60_300)
TWELVE_MEGAPIXELS = (4032, 3024)


def figures() -> Iterator[Figure]:
    yield from _errors()
    yield from _costs()
    yield from _taps()


def _marked(scenes: Iterable[Scene]) -> Counter[str]:
    total: Counter[str] = Counter()
    for taken in scenes:
        try:
            reading = read_photo(photograph(taken))
        except Problem:
            reading = None
        total.update(marks(taken, reading))
    return total


def _errors() -> Iterator[Figure]:
    total = _marked(map(scene, SEEDS))
    cells, photos = total["cells"], total["photos"]
    yield Figure("Tiles with a wrong kind or doors", cells - total["tiles"], "all", cells, "tiles", 0.01)
    yield Figure("Tiles wrong about quarantine", cells - total["quarantine"], "all", cells, "tiles", 0.03)
    yield Figure("Tiles wrong about patients", cells - total["patients"], "all", cells, "tiles")
    yield Figure("Hospitals not wholly right", photos - total["whole"], "all", photos, "photos", 0.1)
    yield Figure("Refused", total["refused"], "all", photos, "photos")
    yield Figure("Not sure", photos - total["sure"], "all", photos, "photos", 0.25)
    yield Figure("Sure and wrong", total["sure_and_wrong"], "all", photos, "photos", 0)
    yield Figure("Sure, with a patient wrong", total["sure_and_patient_wrong"], "all", photos, "photos")
    hands = _marked(map(hand_scene, SEEDS[:100]))
    name = "Sure and wrong, with a tile wholly under a hand"
    yield Figure(name, hands["sure_and_wrong"], "all", hands["photos"], "photos")


def _costs() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        jpegs = [photograph(scene(seed, size=TWELVE_MEGAPIXELS)) for seed in SEEDS[:5]]
        for name, files in (("JPEG", jpegs), ("HEIC", [resaved(jpegs[0], "HEIF")])):
            commands = []
            for index, data in enumerate(files):
                (path := Path(folder) / f"{name}-{index}").write_bytes(data)
                commands.append([sys.executable, "-m", "companion.cli", "photo", str(path)])
            slowest = max(medians(*(partial(run, command) for command in commands), rounds=3))
            peak = max(float(run([sys.executable, "-c", PEAK, *command])) for command in commands)
            yield Figure(f"Read a 12-megapixel {name}", slowest, "the limit", 2000, "ms", 1)
            yield Figure(f"Memory to read a 12-megapixel {name}", peak, "the limit", 500, "MiB", 1)


def _taps() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, Server(folder) as server, ThreadPoolExecutor() as pool:
        device = Device(server, server.add("quarantine-score", {"players": ["Ana", "Bence"]}))
        photo = json.dumps({"data": b64encode(photograph(scene(SEEDS[0]))).decode()}).encode()

        def tap() -> float:
            time.sleep(0.05)
            start = time.perf_counter()
            device.do({"type": "play", "move": {"do": "enter", "seat": 0, "column": "cubes", "value": 1}})
            return (time.perf_counter() - start) * 1000

        alone, beside = [tap() for _tap in range(100)], []
        readings = [pool.submit(fetch, f"{server.url}/bedside/photo", photo) for _phone in range(4)]
        while not all(reading.done() for reading in readings):
            beside.append(tap())
        assert all(reading.result()[0] == 200 for reading in readings)
        slow, usual = (quantiles(times, n=20)[-1] for times in (beside, alone))
        yield Figure("A tap while four photos are read, 95th percentile", slow, "with none", usual, "ms")
