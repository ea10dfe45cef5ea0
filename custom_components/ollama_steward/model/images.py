"""A picture in the one form that every server takes, and of a bounded cost."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

IMAGE_TOKENS = 1024
"""About the most that a picture of this size costs."""
_SIDE = 896
_MOST_BYTES = 20 * 2**20
_MOST_PIXELS = 50_000_000
# Some of Pillow's other formats start programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")


def as_small_jpeg(source: bytes | Path) -> bytes:
    """Shrink a picture, and drop its metadata. This blocks. Raises ValueError."""
    try:
        with (
            BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file
        ):
            data = file.read(_MOST_BYTES + 1)
        with Image.open(BytesIO(data), formats=_FORMATS) as image:
            if len(data) > _MOST_BYTES or image.width * image.height > _MOST_PIXELS:
                raise ValueError("too large")
            image.thumbnail((_SIDE, _SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError("not a picture") from error
    page = Image.new("RGB", upright.size, "white")
    page.paste(upright, mask=upright)
    page.save(jpeg := BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()
