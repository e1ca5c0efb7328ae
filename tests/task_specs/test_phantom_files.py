"""Every kind of phantom, as files in a chart."""

import os
import shutil
import subprocess
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from random import Random

import numpy as np
import pytest
from pydicom import dcmread

from fhir_sandbox import Hospital
from fhir_sandbox.core.packs.pack import Packs
from task_specs._phantoms import KINDS, chest, ct, make, mr, slide
from task_specs._phantoms.dicom import dicom_file
from task_specs._phantoms.fetching import pixels_in
from task_specs._phantoms.phantom import Phantom
from task_specs._phantoms.studies import Archive
from task_specs._renderers.phantom import phantom as renderer

ILL = {
    "ct": ct.draw(Random(1), ["lung nodule", "liver lesion"]),
    "mr": mr.draw(Random(1), ["tumor"]),
    "chest": chest.draw(Random(1), [{"finding": "effusion", "side": "left", "size": "large"}]),
    "slide": slide.draw(Random(1)),
}
WELL = {
    "ct": ct.draw(Random(2), []),
    "mr": mr.draw(Random(2), []),
    "chest": chest.draw(Random(2), []),
    "slide": slide.draw(Random(2), tumor=False),
}
HEADER = {
    "name": "Núñez^Zoë 美",
    "mrn": "123",
    "born": "1950-02-03",
    "gender": "female",
    "started": "2026-01-02T03:04:05Z",
    "description": "Head",
    "study": "2.25.1",
    "series": "2.25.2",
    "instance": "2.25.3",
}
every_kind = pytest.mark.parametrize("kind", KINDS)


def filed(recipe):
    """The resources of a chart with this study; its DICOM files; and its PNG."""
    archive = Archive(hospital := Hospital("files", Packs()))
    archive.study(archive.admit(), recipe, datetime(2026, 1, 2, tzinfo=UTC), "Étude " * 20)
    *files, png = [renderer.function(**each["with"]) for each in archive.rendered.values()]
    return hospital.resources, files, png


@cache
def ill(kind):
    return filed(ILL[kind])


@pytest.fixture
def errors_in(tmp_path):
    if not shutil.which("dciodvfy"):
        (pytest.fail if os.environ.get("REQUIRE_TEST_DATA") else pytest.skip)("no dciodvfy: install dicom3tools")

    def errors(content):
        (path := tmp_path / "file.dcm").write_bytes(content)
        done = subprocess.run(["dciodvfy", path], capture_output=True, text=True, errors="replace", check=False)
        found = [line for line in done.stderr.splitlines() if "Error" in line]
        assert found or done.returncode == 0, done.stderr
        return found

    return errors


@every_kind
def test_dciodvfy_finds_no_error(kind, errors_in):
    _, files, _ = ill(kind)
    assert errors_in(files[-1]) == []
    assert errors_in(dicom_file(make(ILL[kind]), HEADER | {"gender": "unknown"}, 0)) == []
    del (broken := dcmread(BytesIO(files[0]))).SeriesInstanceUID
    broken.save_as(file := BytesIO())
    assert "SeriesInstanceUID" in errors_in(file.getvalue())[0]


@every_kind
def test_pydicom_reads_back_the_pixels(kind):
    read, made = pixels_in(ill(kind)[1]), make(ILL[kind]).pixels
    assert read.dtype == made.dtype and np.array_equal(read, made)


@every_kind
def test_the_files_agree_with_their_study(kind):
    resources, files, _ = ill(kind)
    [study] = [each for each in resources if each["resourceType"] == "ImagingStudy"]
    [series] = study["series"]
    for instance, file in zip(series["instance"], files, strict=True):
        data = dcmread(BytesIO(file))
        assert (data.SOPInstanceUID, data.InstanceNumber) == (instance["uid"], instance["number"])
        assert (data.SeriesInstanceUID, data.Modality) == (series["uid"], series["modality"]["code"])
        assert f"urn:oid:{data.SOPClassUID}" == instance["sopClass"]["code"]
        assert f"urn:oid:{data.StudyInstanceUID}" == study["identifier"][0]["value"]


@every_kind
def test_only_the_pixels_tell_of_the_findings(kind):
    (resources, files, png), (other_resources, other_files, other_png) = ill(kind), filed(WELL[kind])
    assert make(ILL[kind]).masks.keys() != make(WELL[kind]).masks.keys()
    assert resources == other_resources
    assert len(png) == len(other_png) and png != other_png
    for one, other in zip(files, other_files, strict=True):
        pixels = len(dcmread(BytesIO(one)).PixelData)
        assert len(one) == len(other) and one[:-pixels] == other[:-pixels] and one != other


def test_a_slice_has_its_patient_and_its_place():
    pixels = np.full((3, 5, 9), -1000, np.int16)
    data = dcmread(BytesIO(dicom_file(Phantom("CT", pixels, pixels, {}, (5, 2, 1.5)), HEADER, 2)))
    assert (data.PatientName, data.PatientID, data.PatientSex) == ("Núñez^Zoë 美", "123", "F")
    assert (data.PatientBirthDate, data.StudyDate, data.StudyTime) == ("19500203", "20260102", "030405")
    assert (data.PixelSpacing, data.SliceThickness, data.ImagePositionPatient) == ([2, 1.5], 5, [-6, -4, 10])
    assert data.ImageOrientationPatient == [1, 0, 0, 0, 1, 0]
    assert data.pixel_array[0, 0] * data.RescaleSlope + data.RescaleIntercept == -1000


def test_a_slides_frames_go_row_by_row():
    pixels = np.zeros((128, 192, 3), np.uint8)
    pixels[64, 1] = (1, 2, 3)
    data = dcmread(BytesIO(file := dicom_file(Phantom("SM", pixels, pixels, {}, (0.001, 0.001)), HEADER, 0)))
    assert (data.DimensionOrganizationType, data.NumberOfFrames) == ("TILED_FULL", 6)
    assert data.pixel_array[3, 0, 1].tolist() == [1, 2, 3]
    assert np.array_equal(pixels_in([file]), pixels)


@every_kind
def test_the_same_input_gives_the_same_bytes(kind):
    assert dicom_file(make(ILL[kind]), HEADER, 0) == dicom_file(make(ILL[kind]), HEADER, 0)


def test_a_slides_color_profile_does_not_follow_the_clock():
    [light] = dcmread(BytesIO(ill("slide")[1][0])).OpticalPathSequence
    assert np.frombuffer(light.ICCProfile[24:36], ">u2").tolist() == [2000, 1, 1, 0, 0, 0]
