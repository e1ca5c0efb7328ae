"""What the pictures share on top of Pillow: labels, and the regions that a scan is painted from."""

from dataclasses import dataclass

from PIL import Image, ImageChops, ImageDraw, ImageFont

from .curves import Outline


def label(image: Image.Image, text: str, x: float, y: float, color: str = "black", size: int = 18) -> None:
    """Writes the text, centered on the point."""
    ImageDraw.Draw(image).text((x, y), text, color, ImageFont.load_default(size), anchor="mm")


@dataclass
class Region:
    """Some pixels of a scan. Regions combine as sets do."""

    mask: Image.Image

    def __or__(self, other: "Region") -> "Region":
        return Region(ImageChops.logical_or(self.mask, other.mask))

    def __and__(self, other: "Region") -> "Region":
        return Region(ImageChops.logical_and(self.mask, other.mask))

    def __sub__(self, other: "Region") -> "Region":
        return Region(ImageChops.subtract(self.mask, other.mask))

    def moved(self, right: int, down: int) -> "Region":
        return Region(self.mask.rotate(0, translate=(right, down)))


class Scan:
    """A square gray picture. A gray goes from 0, which is black, to 255."""

    def __init__(self, size: int, gray: int) -> None:
        self.image = Image.new("L", (size, size), gray)

    def inside(self, *outlines: Outline) -> Region:
        """Returns the pixels that are inside any of the outlines."""
        mask = Image.new("1", self.image.size)
        pen = ImageDraw.Draw(mask)
        for outline in outlines:
            pen.polygon([(round(x), round(y)) for x, y in outline], fill=255)
        return Region(mask)

    def fill(self, region: Region, gray: int) -> None:
        self.image.paste(gray, mask=region.mask)

    def brighten(self, region: Region, by: int) -> None:
        self.image.paste(self.image.point(lambda gray: gray + by), mask=region.mask)
