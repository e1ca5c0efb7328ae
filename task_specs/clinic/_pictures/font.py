"""A font of 5 by 7 dots, with only the characters that the labels use."""

from .shapes import Shape

# A character, then its seven rows in hexadecimal.
DOTS = """
00e11111111110e 1040c040404040e 20e11010204081f 31e01010e01011e 402060a121f0202 51f101e0101110e 60608101e11110e
71f010204080808 80e11110e11110e 90e11110f01020c A0e11111f111111 B1e11111e11111e C0e11101010110e D1e11111111111e
E1f10101e10101f F1f10101e101010 G0e11101711110f H1111111f111111 I0e04040404040e L1010101010101f M111b1515111111
N11191915131311 O0e11111111110e P1e11111e101010 Q0e11111115120d R1e11111e141211 S0f10100e01011e T1f040404040404
U1111111111110e V11111111110a04 X11110a040a1111 Y11110a04040404 d01010f1111110f k10101214181412 m00001a15151515
p00001e111e1010 s00000f100e011e u0000111111130d z00001f0204081f -0000000e000000 /01010204081010 °0c12120c000000
"""
GLYPHS = {each[0]: bytes.fromhex(each[1:]) for each in DOTS.split()} | {" ": bytes(7)}


def lettering(text: str, x: int, y: int, size: int = 2) -> Shape:
    """The text, centered on the point."""
    wide = {ord("0"): "0" * size, ord("1"): "1" * size}
    rows = [int("".join(f"{GLYPHS[each][row]:05b}0" for each in text).translate(wide)[::-1], 2) for row in range(7)]
    shape = Shape({row: rows[row // size] for row in range(7 * size)})
    return shape.moved(x - (6 * len(text) - 1) * size // 2, y - 7 * size // 2)
