"""Simulated photos. `scene(seed)` chooses everything, and `photograph(scene)` gives a JPEG file."""

from harness.photos.camera import photograph
from harness.photos.scenes import Laid, easy_scene, expected, scene

__all__ = ["Laid", "easy_scene", "expected", "photograph", "scene"]
