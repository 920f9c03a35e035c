"""A scene through a lens, under a lamp, as a phone would save it. z points into the table."""

from io import BytesIO

import cv2
import numpy as np
from PIL import Image

from harness.photos.pieces import Spread
from harness.photos.surfaces import SIDE, clouds, surface

# What makes an upright picture into one that needs this EXIF orientation.
STORED = {3: Image.Transpose.ROTATE_180, 6: Image.Transpose.ROTATE_90, 8: Image.Transpose.ROTATE_270}
ORIENTATION = 0x0112


class Camera:
    def __init__(self, scene, subject, rng):
        self.size = np.array(scene.size)
        focal = rng.uniform(0.7, 1.1) * max(scene.size)
        self.lens = np.array([(focal, 0, self.size[0] / 2), (0, focal, self.size[1] / 2), (0, 0, 1)])
        turns = (0, 0, rng.uniform(-10, 10)), (-scene.tilt, 0, 0), (0, 0, scene.heading)
        roll, tilt, heading = (cv2.Rodrigues(np.radians(np.array(turn, float)))[0] for turn in turns)
        self.rotation = roll @ tilt @ heading
        target, distance = (subject.min(axis=0) + subject.max(axis=0)) / 2, 3 * np.ptp(subject)
        for _step in range(8):
            self.place = target - distance * self.rotation[2]
            distance *= (2 * abs(self.project(subject) / self.size - 0.5).max() / scene.fill) ** 0.7
        way = rng.uniform(0, 7)
        self.lens[:2, 2] += scene.off_centre * self.size * (np.cos(way), np.sin(way))

    def project(self, points):
        seen = (points - self.place) @ self.rotation.T @ self.lens.T
        return seen[:, :2] / np.maximum(seen[:, 2:], 1)

    def sees(self, piece):
        return (abs(self.project(piece.corners()) / self.size - 0.5) < 0.6).all(axis=1).any()


def photograph(scene):
    rng, spread = np.random.default_rng(scene.seed), Spread(scene)
    camera = Camera(
        scene, np.concatenate([tile.corners() for tile in spread.tiles[: len(scene.hospital)]]), rng
    )
    plane = camera.lens @ np.c_[camera.rotation[:, :2], -camera.rotation @ camera.place]
    weave = np.vstack([cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), rng.uniform(0, 360), 0.6), (0, 0, 1)])
    view = cv2.warpPerspective(
        surface(scene.table, rng), plane @ weave, scene.size, borderMode=cv2.BORDER_REFLECT
    )
    cubes = sorted(
        filter(camera.sees, spread.cubes), key=lambda cube: -np.linalg.norm(cube.corners()[0] - camera.place)
    )
    # Towards the lamp.
    way, slope = rng.uniform(0, 7), rng.uniform(0.15, 1)
    light = np.array([slope * np.cos(way), slope * np.sin(way), -1])
    for tile in filter(camera.sees, spread.tiles):
        _paste(view, camera, tile, 0, scene.fading)
    _cast_shadows(view, camera, cubes, light, rng)
    for cube in cubes:
        if cube.picture is None:
            _draw_cube(view, camera, cube, light)
        else:
            _paste(view, camera, cube, 1, scene.fading)
    if scene.hand:
        _draw_hand(view, camera, scene, spread)
    return _saved(_through_lens(_lit(view, scene, rng), scene, rng), scene, rng)


def _paste(view, camera, piece, height, fading):
    corners = camera.project(piece.corners(height))
    low, high = (
        np.maximum(corners.min(axis=0) - 2, 0).astype(int),
        np.minimum(corners.max(axis=0) + 3, camera.size).astype(int),
    )
    if (high <= low).any():
        return
    side = round(1.2 * np.linalg.norm(corners[0] - corners[2]) / np.sqrt(2))
    ink = cv2.resize(piece.picture, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    # A home printer's colours are duller, darker in the middle tones, and never black.
    ink = (ink + fading * (ink.mean(axis=2, keepdims=True) - ink)) ** (1 + fading) * (
        0.96 - fading / 3
    ) + fading / 3
    square = np.float32([(0, 0), (side, 0), (side, side), (0, side)]) - 0.5
    matrix = cv2.getPerspectiveTransform(square, np.float32(corners - low))
    layer = cv2.warpPerspective(
        np.dstack([ink, np.ones((side, side), np.float32)]), matrix, (high - low).tolist()
    )
    part = view[low[1] : high[1], low[0] : high[0]]
    part[:] = part * (1 - layer[..., 3:]) + layer[..., :3]


def _fixed(points):
    """With the four bits of fraction that OpenCV is told of."""
    return (16 * cv2.convexHull(np.float32(points))).round().astype(np.int32)


def _cast_shadows(view, camera, cubes, light, rng):
    mask = np.zeros(view.shape[:2], np.uint8)
    for cube in cubes:
        height = cube.side if cube.picture is None else 1
        outline = np.concatenate([cube.corners(), cube.corners(height) - light * height])
        cv2.fillConvexPoly(mask, _fixed(camera.project(outline)), 255, cv2.LINE_AA, 4)
    soft = cv2.GaussianBlur(mask, (0, 0), rng.uniform(1, 4) * max(camera.size) / 1600)
    view *= 1 - soft[..., None] * np.float32(rng.uniform(0.15, 0.5) / 255)


def _draw_cube(view, camera, cube, light):
    foot, top = cube.corners(), cube.corners(cube.side)
    centre = (foot + top).mean(axis=0) / 2
    for face in [*(np.array([foot[n - 1], foot[n], top[n], top[n - 1]]) for n in range(4)), top]:
        normal = (face.mean(axis=0) - centre) / (cube.side / 2)
        if normal @ (camera.place - face[0]) > 0:
            shade = (0.25 + 0.75 * max(0, normal @ light)) ** 0.45
            cv2.fillConvexPoly(
                view, _fixed(camera.project(face)), (cube.paint * shade).tolist(), cv2.LINE_8, 4
            )


def _draw_hand(view, camera, scene, spread):
    """A palm on one tile, and an arm that leads away from the hospital. No other tile is hidden."""
    cell, skin = scene.hand
    tiles = dict(zip(scene.hospital, spread.tiles, strict=False))
    palm = tiles.pop(cell).middle
    away = palm - np.mean([tile.middle for tile in tiles.values()])
    circle = spread.pitch * np.exp(1j * np.linspace(0, 7, 40))
    mask = np.zeros(view.shape[:2], np.uint8)
    for step in np.linspace(0, 4, 30):
        edge = palm + away / abs(away) * step * spread.pitch + circle * (0.95 if step < 0.7 else 0.6)
        cv2.fillConvexPoly(mask, _fixed(camera.project(np.c_[edge.real, edge.imag, 0 * edge.real])), 1, 8, 4)
    rounded = 0.55 + 0.45 * cv2.GaussianBlur(np.float32(mask), (0, 0), 12)
    for tile in tiles.values():
        cv2.fillConvexPoly(mask, _fixed(camera.project(tile.corners())), 0, 8, 4)
    view[mask > 0] = rounded[mask > 0][:, None] * np.float32(skin)


def _lit(view, scene, rng):
    small = 200, round(200 * scene.size[1] / scene.size[0])
    x, y = np.meshgrid(*(np.linspace(-1, 1, count, dtype=np.float32) for count in small))
    light = scene.exposure * (1 - 0.12 * (x * x + y * y)) * (1 + 0.05 * clouds(rng, 3, 3, small))
    # An arm and a phone, between the lamp and the table.
    arm, hand = np.zeros_like(light), (rng.uniform(0.25, 0.75, 2) * small).astype(int).tolist()
    cv2.line(arm, hand, (int(rng.integers(small[0])), 2 * small[1]), 1, int(rng.integers(20, 50)))
    light *= 1 - scene.shadow * cv2.GaussianBlur(arm, (0, 0), rng.uniform(0.7, 6))
    across, down = rng.uniform(-0.4, 0.4, 2)
    glare = scene.glare * np.exp(-((x - across) ** 2 + (y - down) ** 2) / (2 * rng.uniform(0.08, 0.25) ** 2))
    light, glare = (cv2.resize(np.float32(field), scene.size)[..., None] for field in (light, glare))
    return np.sqrt((view * light) ** 2 + glare) * np.float32(scene.lamp)


def _through_lens(view, scene, rng):
    scale = max(scene.size) / 1600
    view = cv2.GaussianBlur(view, (0, 0), scene.blur * scale)
    if scene.shake:
        reach, way = int(scene.shake * scale) + 1, rng.uniform(0, 7)
        streak = np.zeros((2 * reach + 1,) * 2, np.float32)
        for step in np.linspace(-0.5, 0.5, 20) * scene.shake * scale:
            streak[reach + round(step * np.sin(way)), reach + round(step * np.cos(way))] += 1 / 20
        view = cv2.filter2D(view, -1, streak)
    view += rng.standard_normal((*view.shape[:2], 1), np.float32) * np.float32(scene.noise)
    # Phones sharpen, and add contrast.
    sharpening, contrast = rng.uniform(0, 0.6), rng.uniform(0, 0.35)
    view = np.clip(
        cv2.addWeighted(view, 1 + sharpening, cv2.GaussianBlur(view, (0, 0), 1.5 * scale), -sharpening, 0),
        0,
        1,
    )
    return cv2.addWeighted(view, 1 - contrast, view * view * (3 - 2 * view), contrast, 0)


def _saved(view, scene, rng):
    picture, exif, file = Image.fromarray(cv2.convertScaleAbs(view, alpha=255)), Image.Exif(), BytesIO()
    exif[ORIENTATION] = scene.orientation
    stored = picture.transpose(STORED[scene.orientation]) if scene.orientation in STORED else picture
    stored.save(file, "JPEG", quality=int(rng.integers(70, 93)), exif=exif)
    return file.getvalue()
