"""Standees and screens, as models of the folded paper. A mesh has a known size, which a Figurine_Custom hasn't.

Each one's front faces z. The front is the left half of its picture, and the back the right.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from printgen.base.geometry import Size
from printgen.kinds.distinct import DistinctPiece
from printgen.kinds.nets.solids import Vector
from printgen.publish.exports.tts.assets import Assets
from printgen.publish.exports.tts.labels import Labels
from printgen.publish.exports.tts.meshes import Wall, wavefront
from printgen.publish.exports.tts.objects import UNITS_PER_MM, Thing, make_model
from printgen.spec import Component

_FIGURINE = 1
# Walls that show no face take this point's colour.
_PLAIN = (0.01, 0.01)
# How far a screen's wings turn back. The table takes it for solid between their tips, so they stay well open.
_WING_TURN = math.radians(50)


def make_standees(component: Component, pieces: Sequence[DistinctPiece], assets: Assets, labels: Labels) -> list[Thing]:
    footprint = component.size[0], component.depth
    return _standing(component, pieces, assets, labels, _tent(component), footprint)


def make_screens(component: Component, pieces: Sequence[DistinctPiece], assets: Assets, labels: Labels) -> list[Thing]:
    footprint = component.size[0], 2 * component.depth
    return _standing(component, pieces, assets, labels, _screen(component), footprint)


def _standing(
    component: Component,
    pieces: Sequence[DistinctPiece],
    assets: Assets,
    labels: Labels,
    walls: Sequence[Wall],
    footprint: Size,
) -> list[Thing]:
    mesh = assets.mesh(component.name, wavefront(walls))
    things = []
    for distinct in pieces:
        picture = assets.picture(component.name, distinct.both_sides, columns=2)
        state = make_model(labels.name(component, distinct), mesh, picture, _FIGURINE)
        things += [Thing(state, footprint)] * distinct.count
    return things


def _tent(component: Component) -> list[Wall]:
    """Two faces that lean together over the base."""
    width, slope, base = (length * UNITS_PER_MM for length in (*component.size, component.depth))
    x, z = width / 2, base / 2
    y = math.sqrt(slope**2 - z**2)
    near_left, near_right, far_right, far_left = (-x, 0, z), (x, 0, z), (x, 0, -z), (-x, 0, -z)
    top_left, top_right = (-x, y, 0), (x, y, 0)
    return [
        _pictured((near_left, near_right, top_right, top_left), 0, 0.5, (0, z / slope, y / slope)),
        _pictured((far_right, far_left, top_left, top_right), 0.5, 1, (0, z / slope, -y / slope)),
        _plain((far_left, far_right, near_right, near_left), (0, -1, 0)),
        _plain((near_right, far_right, top_right), (1, 0, 0)),
        _plain((far_left, near_left, top_left), (-1, 0, 0)),
    ]


def _screen(component: Component) -> list[Wall]:
    strip, height, wing = (length * UNITS_PER_MM for length in (*component.size, component.depth))
    fold = strip / 2 - wing
    tip_x, tip_z = fold + wing * math.cos(_WING_TURN), -wing * math.sin(_WING_TURN)
    # From the left: each upright edge's x and z, and how far across the picture it lies.
    share = wing / strip / 2
    edges = [(-tip_x, tip_z, 0.0), (-fold, 0.0, share), (fold, 0.0, 0.5 - share), (tip_x, tip_z, 0.5)]
    walls = []
    for (x0, z0, start), (x1, z1, end) in pairwise(edges):
        length = math.hypot(x1 - x0, z1 - z0)
        out_x, out_z = (z0 - z1) / length, (x1 - x0) / length
        left, right, top_right, top_left = (x0, 0, z0), (x1, 0, z1), (x1, height, z1), (x0, height, z0)
        walls.append(_pictured((left, right, top_right, top_left), start, end, (out_x, 0, out_z)))
        walls.append(_pictured((right, left, top_left, top_right), 1 - end, 1 - start, (-out_x, 0, -out_z)))
    return walls


def _pictured(corners: Sequence[Vector], left: float, right: float, normal: Vector) -> Wall:
    """A wall, from its bottom left, that shows the picture's whole height between those shares of its width."""
    texture = (left, 0), (right, 0), (right, 1), (left, 1)
    return list(zip(corners, texture, strict=True)), normal


def _plain(corners: Sequence[Vector], normal: Vector) -> Wall:
    return [(corner, _PLAIN) for corner in corners], normal
