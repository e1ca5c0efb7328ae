"""Arrays as agents save them, well and badly."""

import gzip
import tracemalloc
import zipfile
from io import BytesIO
from random import Random

import numpy as np
import pytest
from numpy.lib import format as npy
from PIL import Image

from graders._images.arrays import read_array
from graders._outputs.files import BadOutput

ARRAY = np.arange(48).reshape(6, 8)


def saved(*arrays, by=np.save):
    by(file := BytesIO(), *arrays)
    return file.getvalue()


def png(array):
    Image.fromarray(array).save(file := BytesIO(), "PNG")
    return file.getvalue()


def header(shape):
    npy.write_array_header_1_0(file := BytesIO(), {"descr": "<f8", "fortran_order": False, "shape": shape})
    return file.getvalue()


def zipped(content, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := BytesIO(), "w", method) as archive:
        archive.writestr("a.npy", content)
    return file.getvalue()


GOOD = {
    "plain": saved(ARRAY),
    "by columns": saved(np.asfortranarray(ARRAY)),
    "big-endian": saved(ARRAY.astype(">f4")),
    "half floats": saved(ARRAY.astype(np.float16)),
    "with a channel": saved(ARRAY[None, :, :, None]),
    "gzipped": gzip.compress(saved(ARRAY), mtime=0),
    "npz": saved(ARRAY, by=np.savez),
    "compressed npz": saved(ARRAY, by=np.savez_compressed),
    "PNG": png(ARRAY.astype(np.uint8)),
    "16-bit PNG": png(ARRAY.astype(np.uint16)),
}
BAD = {
    "turned": (lambda: saved(ARRAY.T), r"shape \(8, 6\), not \(6, 8\)"),
    "flat": (lambda: saved(ARRAY.ravel()), "shape"),
    "NaN": (lambda: saved(np.where(ARRAY == 5, np.nan, ARRAY)), "NaN"),
    "infinite": (lambda: saved(np.where(ARRAY == 5, np.inf, ARRAY)), "infinity"),
    "complex": (lambda: saved(ARRAY * 1j), "not plain numbers"),
    "text": (lambda: str(ARRAY.tolist()).encode(), "not a NumPy file"),
    "two arrays": (lambda: saved(ARRAY, ARRAY, by=np.savez), "not one array"),
    "color": (lambda: png(np.zeros((6, 8, 3), np.uint8)), "color"),
    "a vast header": (lambda: header((10**6, 10**6)), "shape"),
    "a gzip bomb": (lambda: gzip.compress(header((6, 8)) + bytes(2 * 10**7), 1), "unpacks to more"),
    "a zip bomb": (lambda: zipped(header((6, 8)) + bytes(10**7)), "unpacks to more"),
    "a large zip bomb": (lambda: zipped(header((6, 8)) + bytes(4 * 10**7)), "too large"),
    "a bzip2 bomb": (lambda: zipped(bytes(10**7), zipfile.ZIP_BZIP2), "not one array"),
    "a PNG bomb": (lambda: png(np.zeros((4000, 4000), np.uint8)), "shape"),
}


@pytest.mark.parametrize("kind", GOOD)
def test_each_way_to_save_an_array_gives_the_same(kind):
    assert np.array_equal(read_array(GOOD[kind], (6, 8)), ARRAY)


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_array_fails_with_its_cause_and_takes_little_memory(kind):
    make, cause = BAD[kind]
    content = make()
    tracemalloc.start()
    try:
        with pytest.raises(BadOutput, match=cause):
            read_array(content, (6, 8))
        assert tracemalloc.get_traced_memory()[1] < 2 * 10**6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kind", GOOD)
def test_half_a_file_is_cut_short(kind):
    with pytest.raises(BadOutput, match="cut short"):
        read_array(GOOD[kind][: len(GOOD[kind]) // 2], (6, 8))


def test_a_damaged_file_raises_nothing_else():
    random, refused = Random(0), 0
    for content in [bytearray(each) for each in GOOD.values() for _ in range(60)]:
        content[random.randrange(len(content))] = random.randrange(256)
        try:
            assert read_array(bytes(content), (6, 8)).shape == (6, 8)
        except BadOutput:
            refused += 1
    assert refused > 200


def test_a_pickle_is_not_run(tmp_path):
    class Touching:
        def __reduce__(self):
            return (tmp_path / "ran").touch, ()

    with pytest.raises(BadOutput, match="not plain numbers"):
        read_array(saved(np.full((6, 8), Touching())), (6, 8))
    assert not (tmp_path / "ran").exists()
