"""Draws single cells as a camera or a screen would show them, with what the network should say."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from glyphs import HEIGHT, Glyphs, Ink

# These five and `normalised` are the same in src/photo/patch.rs.
SIDE = 32
SPAN = 1.1
MIDDLE = slice(7, 25)
FAINT = 0.4
REVERSED = 2.5

CANVAS = 2 * SIDE
CELL = CANVAS / SPAN


@dataclass
class Label:
    # 0 for none.
    digit: int = 0
    handwritten: bool = False
    quarter_turns: int = 0
    caged: bool = False
    # As a share of the cell.
    height: float = 0


def normalised(patch: Ink) -> Ink:
    """Makes the paper 0 and the ink 1, unless it is faint. A printed digit's contrast is about 1."""
    low, paper, high = np.sort(patch[MIDDLE, MIDDLE], axis=None)[[6, 162, -7]]
    depth = low - paper if paper - low > REVERSED * (high - paper) else high - paper
    return ((patch - paper) / math.copysign(max(abs(depth), FAINT), depth)).clip(-2, 2)


def pixel(share: float) -> int:
    """A place in the cell, from -0.5 to 0.5, on the canvas."""
    return round(CANVAS / 2 + share * CELL)


class Painter:
    def __init__(self, glyphs: Glyphs, random: Random) -> None:
        self.glyphs, self.random = glyphs, random
        self.between = random.uniform
        self.grain = np.random.default_rng(random.getrandbits(32)).standard_normal((512, 512), np.float32)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def noise(self, coarseness: int, side: int = CANVAS) -> Ink:
        x, y, size = self.random.randrange(440), self.random.randrange(440), max(2, side // coarseness)
        return cv2.resize(self.grain[y : y + size, x : x + size], (side, side))

    def placed(self, glyph: Ink, height: float, x: float, y: float, wobble: float = 0) -> Ink:
        scale = height * CELL / HEIGHT
        if scale < 0.6:
            glyph, scale = cv2.resize(glyph, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), scale * 2
        angle, slant = self.random.gauss(0, 0.01 + 0.1 * wobble), self.random.gauss(-0.08 * wobble, 0.01 + 0.13 * wobble)
        wide = scale * self.between(0.78, 1.15 + 0.1 * wobble)
        a, b, c, d = wide * math.cos(angle), scale * (slant - math.sin(angle)), wide * math.sin(angle), scale * math.cos(angle)
        cx, cy = glyph.shape[1] / 2, glyph.shape[0] / 2
        shift = (CANVAS / 2 + x * CELL - a * cx - b * cy, CANVAS / 2 + y * CELL - c * cx - d * cy)
        return cv2.warpAffine(glyph, np.array([[a, b, shift[0]], [c, d, shift[1]]]), (CANVAS, CANVAS))

    def printed(self, label: Label) -> Ink:
        label.height = self.random.triangular(0.24, 0.86, 0.54)
        room = min(0.07, (0.95 - label.height) / 4)
        x, y = self.random.gauss(0, 0.04), self.random.gauss(0, room)
        glyph = self.glyphs.typeface()[label.digit - 1]
        if label.digit == 1 and self.chance(0.02):
            glyph = np.ones((HEIGHT, self.random.randint(3, 7)), np.float32)
        ink = self.placed(glyph, label.height, x, y, 1 if self.chance(0.02) else 0)
        return cv2.dilate(ink, np.ones((2, 2), np.uint8)) if self.chance(0.15) else ink

    def handwritten(self, label: Label) -> Ink:
        label.height = self.random.triangular(0.4, 0.98, 0.66)
        x, y = self.random.gauss(0, 0.07), self.random.gauss(0, 0.06)
        ink = self.placed(self.glyphs.handwritten(label.digit), label.height, x, y, 1)
        return ink * (1 + self.between(0, 0.3) * self.noise(8)).clip(0.3, 1.3)

    def marks(self, around: bool) -> Ink:
        """Pencil marks: in their nine places, along an edge, or in the middle, unless a digit is there."""
        face, by_hand = self.glyphs.typeface(), around or self.chance(0.4)
        digits = sorted(self.random.sample(range(9), self.random.choice([1, 1, 2, 2, 3, 3] + [4, 5, 6, 7, 9] * (not around))))
        height = self.between(0.17, 0.33) if by_hand else self.between(0.14, 0.28)
        if not around and self.chance(0.55):
            pitch = self.between(max(0.24, height), 0.33)
            places = [((digit % 3 - 1) * pitch, (digit // 3 - 1) * pitch) for digit in digits]
        else:
            y = self.random.choice([-0.3, -0.3, 0.3] + [0, 0] * (not around))
            pitch = height * self.between(0.65, 0.95)
            across = min(len(digits), int(0.9 / pitch))
            x = -pitch * (across - 1) / 2 if y == 0 else self.between(-0.36, 0.36 - pitch * (across - 1))
            places = [(x + i % across * pitch, y + i // across * height * (-1.1 if y > 0 else 1.1)) for i in range(len(digits))]
        # Only the other cells can tell a large lone mark in the middle from a small digit.
        if places == [(0, 0)] and not by_hand:
            height = min(height, 0.22)
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        for digit, (x, y) in zip(digits, places):
            glyph = self.glyphs.handwritten(digit + 1) if by_hand else face[digit]
            x, y = (place + self.random.gauss(0, 0.025 * by_hand) for place in (x, y))
            ink = np.maximum(ink, self.placed(glyph, height, x, y, by_hand))
        return ink

    def ghost(self) -> Ink:
        """A digit that shows through from the back of the page, or that has been rubbed out."""
        digit = self.random.randint(1, 9)
        if self.chance(0.25):
            return self.handwritten(Label(digit)) * self.between(0.02, 0.09)
        glyph = np.ascontiguousarray(self.glyphs.typeface()[digit - 1][:, ::-1])
        ink = self.placed(glyph, self.between(0.4, 0.9), self.random.gauss(0, 0.2), self.random.gauss(0, 0.2))
        return cv2.GaussianBlur(ink, (0, 0), self.between(0.6, 2.2)) * self.between(0.03, 0.27)

    def ruling(self, page: Ink) -> None:
        """The cell's borders, and the shade of the cells beyond them."""
        strength = self.random.choice([self.between(0.05, 0.6), self.between(0.4, 1.4), self.between(-0.5, 1.2)])
        shaded, error = self.chance(0.3), self.random.choice([0.008, 0.02, 0.04])
        for side in (page, page[::-1], page.T, page.T[::-1]):
            at, heavy = pixel(-0.5 + self.random.gauss(0, error)), self.chance(0.35)
            width = self.random.randint(2, 8) if heavy else self.random.randint(1, 3)
            if shaded and self.chance(0.5):
                side[: max(0, at)] = self.between(-0.7, 0.7)
            if self.chance(0.95):
                side[max(0, at - width // 2) : max(0, at - width // 2 + width)] = strength * (self.between(1, 2) if heavy else 1)

    def cage(self, page: Ink) -> None:
        """The dashes of a killer's cage inside some of the borders, and perhaps its sum."""
        inset, dash, width = pixel(-self.between(0.36, 0.45)), self.random.randint(2, 6), self.random.randint(1, 2)
        dashes = ((np.arange(CANVAS) + self.random.randrange(9)) // dash % 2) * self.between(0.35, 1.1)
        dashes[: self.random.choice([0, inset])] = 0
        for side in self.random.sample([page, page[::-1], page.T, page.T[::-1]], self.random.choice([2, 3, 3])):
            side[inset : inset + width] += dashes
        if self.chance(0.4):
            face, height = self.glyphs.typeface(), self.between(0.15, 0.26)
            page[inset - 1 : pixel(-0.36 + height), inset - 1 : pixel(-0.36 + height)] = 0
            for place in range(self.random.randint(1, 2)):
                page += self.placed(self.random.choice(face), height, -0.33 + place * height * 0.7, -0.3)

    def highlight(self, page: Ink, filled: bool) -> None:
        """An app's cursor: a ring, a frame, or a disc or tile behind the digit."""
        radius, shade = round(self.between(0.38, 0.5) * CELL), self.between(0.15, 1.2)
        layer, centre = np.zeros_like(page), CANVAS // 2
        width = -1 if filled else self.random.randint(1, 5)
        if self.chance(0.5):
            cv2.circle(layer, (centre, centre), radius, 1, width)
        else:
            cv2.rectangle(layer, (centre - radius,) * 2, (centre + radius,) * 2, 1, width)
        page += (1 - layer) * shade * self.random.choice([-0.5, 1]) if filled else layer * shade

    def blemish(self, page: Ink) -> None:
        """A speck, a crease, a stray stroke, or the edge of a shadow."""
        layer = np.zeros_like(page)
        x, y, angle = self.random.randrange(CANVAS), self.random.randrange(CANVAS), self.between(0, math.tau)
        dx, dy = round(99 * math.cos(angle)), round(99 * math.sin(angle))
        kind = self.random.randrange(3)
        if kind == 0:
            cv2.circle(layer, (x, y), self.random.randint(1, 3), self.between(0.2, 1), -1)
        elif kind == 1:
            cv2.line(layer, (x - dx, y - dy), (x + dx, y + dy), self.between(-0.4, 0.5), self.random.randint(1, 5))
        else:
            cv2.circle(layer, (x + dx, y + dy), 99, self.between(-0.8, 0.8), -1)
        page += cv2.GaussianBlur(layer, (0, 0), self.between(0.6, 4 if kind == 2 else 1.8))

    def crumples(self) -> Ink:
        """The light and shade of paper that has been screwed up."""
        folds = sum(np.abs(self.noise(coarseness)) * self.between(0, coarseness / 12) for coarseness in (3, 6, 12, 20))
        stretch = cv2.getRotationMatrix2D((CANVAS / 2, CANVAS / 2), self.between(0, 360), 1.4) * [[1], [self.between(1, 2.5)]]
        folds = cv2.warpAffine(folds, stretch, (CANVAS, CANVAS), borderMode=cv2.BORDER_REFLECT)
        return (folds - folds.mean()) / folds.std() * self.between(-0.22, 0.22)

    def photographed(self, page: Ink, digit: Ink, strength: float, height: float) -> Ink:
        """Blur, shake, uneven light, grain, sharpening and compression. The blur stops short of hiding the digit."""
        blur = self.between(0.25, 1) ** 1.4 * min(4.2, 7.8 * height)
        layers = cv2.GaussianBlur(cv2.merge([page, digit]), (0, 0), blur * self.between(0.75, 1.1), sigmaY=blur * self.between(0.75, 1.1))
        if self.chance(0.15):
            trail = np.zeros((7, 7), np.float32)
            x, y = self.random.randint(0, 6), self.random.randint(0, 3)
            cv2.line(trail, (x, y), (6 - x, 6 - y), 1)
            layers = cv2.filter2D(layers, -1, trail / trail.sum())
        page, digit = cv2.split(cv2.resize(layers, (SIDE, SIDE), interpolation=cv2.INTER_AREA))
        # The other digits are as blurred, and contrast is measured against them.
        page = page * (1 + blur / 5) + digit * (strength / max(digit.max(), 0.05))
        page += self.noise(16, SIDE) * self.between(0, 0.08)
        page += self.noise(self.random.randint(1, 3), SIDE) * self.between(0, 0.3) ** 2 * min(1, 2 * strength)
        if self.chance(0.35):
            page += (page - cv2.GaussianBlur(page, (0, 0), self.between(1, 2.5))) * self.between(0.2, 1.2)
        if self.chance(0.2):
            file = cv2.imencode(".jpg", (page * 60 + 90).clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, self.random.randint(55, 95)])[1]
            page = (cv2.imdecode(file, cv2.IMREAD_GRAYSCALE).astype(np.float32) - 90) / 60
        return page

    def cell(self) -> tuple[Ink, Label]:
        kind = self.random.choices(["empty", "marks", "print", "hand"], [15, 12, 40, 33])[0]
        label = Label(self.random.randint(1, 9) if kind in ("print", "hand") else 0, kind == "hand")
        on_paper = self.chance(0.95 if kind == "hand" else 0.72)
        page, digit, strength = np.zeros((CANVAS, CANVAS), np.float32), np.zeros((CANVAS, CANVAS), np.float32), 1.0
        if kind == "print":
            digit, strength = self.printed(label), self.between(0.75, 1.25) if self.chance(0.85) else self.between(0.3, 0.75)
        elif kind == "hand":
            digit, strength = self.handwritten(label), self.between(0.16, 1.15)
        self.ruling(page)
        if self.chance(0.05):
            label.caged = True
            self.cage(page)
        if not on_paper and self.chance(0.25):
            self.highlight(page, self.chance(0.5))
        if on_paper and self.chance(0.2 if label.digit else 0.45):
            page += self.ghost() * min(1, 1.5 * strength)
        if on_paper and self.chance(0.2 if label.digit else 0.35):
            self.blemish(page)
        if on_paper and self.chance(0.1 if label.digit else 0.25):
            page += self.crumples() * min(1, strength)
        if kind == "marks" or (kind == "hand" and self.chance(0.15)):
            page += self.marks(around=kind == "hand") * self.between(0.25, 1.1) * strength
        if on_paper:
            page = self.photographed(page, digit, strength, label.height * 0.5 if kind == "hand" else label.height or 0.5)
        else:
            coarse = self.random.choice([20, 26, SIDE, SIDE, SIDE])
            page = cv2.resize(cv2.resize(page + digit * strength, (coarse, coarse), interpolation=cv2.INTER_AREA), (SIDE, SIDE))
        if label.digit and self.chance(0.08):
            label.quarter_turns = self.random.randint(1, 3)
        return normalised(np.rot90(page, label.quarter_turns)), label
