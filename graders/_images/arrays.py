"""An agent's array, from a NumPy file (plain, gzipped or .npz) or a PNG. Its header is checked before its data."""

import warnings
import zlib
from io import BytesIO
from math import prod
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray
from PIL import Image

from .._outputs.files import BadOutput

Array = NDArray[Any]
Shape = tuple[int, ...]
_HEADER_BYTES = 10_000
_WIDEST = 8


def read_array(content: bytes, shape: Shape) -> Array:
    """Returns finite numbers in that shape; axes of length 1 do not matter. Raises BadOutput."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            array = _png(content, shape) if content.startswith(b"\x89PNG") else _npy(_unpacked(content, shape), shape)
    except BadOutput:
        raise
    except Exception as error:  # the libraries raise many kinds for a damaged file
        raise BadOutput(f"is damaged or cut short ({type(error).__name__}: {error!s:.100})") from None
    if not np.isfinite(array).all():
        raise BadOutput("has NaN or an infinity")
    return array.reshape(shape)


def _unpacked(content: bytes, shape: Shape) -> bytes:
    most = prod(shape) * _WIDEST + _HEADER_BYTES
    if content.startswith(b"\x1f\x8b"):
        content = zlib.decompressobj(wbits=31).decompress(content, most + 1)
    elif content.startswith(b"PK"):
        if len(content) > 2 * most:  # even its list of members could be vast
            raise BadOutput(f"is an archive that is too large for an array of the shape {shape}")
        archive = ZipFile(BytesIO(content))
        members = archive.infolist()
        if len(members) != 1 or members[0].compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadOutput("is an archive, but not one array as numpy.savez_compressed writes it")
        content = archive.open(members[0]).read(most + 1)
    else:
        return content
    if len(content) > most:
        raise BadOutput(f"unpacks to more than the {most:,} bytes that an array of the shape {shape} can take")
    return content


def _npy(content: bytes, shape: Shape) -> Array:
    if not content.startswith(npy.MAGIC_PREFIX):
        raise BadOutput("is not a NumPy file or a PNG")
    file = BytesIO(content)
    read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
    its_shape, _, dtype = read_header(file)
    if dtype.kind not in "biuf" or dtype.itemsize > _WIDEST:
        raise BadOutput(f"holds {dtype!s:.40}, and not plain numbers")
    _require_shape(its_shape, shape)
    return npy.read_array(BytesIO(content), allow_pickle=False)


def _png(content: bytes, shape: Shape) -> Array:
    width, height = int.from_bytes(content[16:20]), int.from_bytes(content[20:24])
    _require_shape((height, width), shape)
    image = Image.open(BytesIO(content), formats=["PNG"])
    _require_shape(image.size[::-1], shape)
    if len(image.getbands()) > 1:
        raise BadOutput("is a color PNG, and must have one channel")
    return np.array(image)


def _require_shape(actual: Shape, shape: Shape) -> None:
    if [length for length in actual if length != 1] != [length for length in shape if length != 1]:
        raise BadOutput(f"has the shape {actual!s:.60}, not {shape}")
