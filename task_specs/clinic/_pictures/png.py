"""A palette PNG: the Up filter, then one fixed-Huffman deflate block whose matches are runs."""

import re
import struct
import zlib

RUN = re.compile(rb"\0\0\0\0{0,255}")


def encode(pixels: bytes, width: int, palette: bytes, period: int = 1) -> bytes:
    """`period` is the spacing of a pattern that repeats along rows, such as a grid."""
    changes = _subtract(pixels, bytes(width) + pixels[:-width])
    data = b"".join(b"\2" + changes[at : at + width] for at in range(0, len(pixels), width))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, len(pixels) // width, 8, 3, 0, 0, 0),
        b"PLTE" + palette,
        b"IDAT\x78\x01" + _deflate(data, width + 1, period) + zlib.adler32(data).to_bytes(4),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


def _subtract(left: bytes, right: bytes) -> bytes:
    """Byte by byte, modulo 256. All are under 128, so a byte's top bit absorbs its borrow."""
    tops = int.from_bytes(b"\x80" * len(left))
    return (((int.from_bytes(left) | tops) - int.from_bytes(right)) ^ tops).to_bytes(len(left))


def _symbol(value: int) -> str:
    """The fixed code of RFC 1951, 3.2.6. Bits are held as text, in the order in which they are sent."""
    if value < 144:
        return f"{value + 48:08b}"
    if value < 256:
        return f"{value + 256:09b}"
    return f"{value - 256:07b}" if value < 280 else f"{value - 88:08b}"


def _split(value: int, kept: int) -> tuple[int, str]:
    """A length or a distance, counted from its least, as the number of its code and its extra bits."""
    extra = max(0, value.bit_length() - kept - 1)
    return (extra << kept) + (value >> extra), f"{value:016b}"[::-1][:extra]


SYMBOLS = [_symbol(value) for value in range(286)]
LENGTHS = [SYMBOLS[257 + code] + extra for code, extra in (_split(each, 2) for each in range(255))] + [SYMBOLS[285]]


def _deflate(data: bytes, stride: int, period: int) -> bytes:
    whole = int.from_bytes(data)
    choices = []  # for each distance: zeros where a byte repeats the one so far back, and the distance's bits
    for distance in sorted({1, period}):
        code, extra = _split(distance - 1, 1)
        repeats = b"\1" * distance + (whole ^ (whole >> 8 * distance)).to_bytes(len(data))[distance:]
        choices.append((repeats, f"{code:05b}{extra}"))
    bits, done, text = ["110"], 0, data.decode("latin-1")
    for row in range(0, len(data), stride):
        repeats, back = max(choices, key=lambda each: each[0].count(0, row, row + stride))
        for run in RUN.finditer(repeats, row, row + stride):
            start, end = run.span()
            bits += text[done:start].translate(SYMBOLS), LENGTHS[end - start - 3], back
            done = end
    stream = "".join([*bits, text[done:].translate(SYMBOLS), SYMBOLS[256]])
    return int(stream[::-1], 2).to_bytes((len(stream) + 7) // 8, "little")
