"""A phantom as DICOM files. Their size is the same whatever it shows."""

from datetime import datetime
from io import BytesIO

from pydicom import Dataset, uid
from pydicom.dataset import FileMetaDataset

from .phantom import Phantom

SOP_CLASSES = {
    "CT": uid.CTImageStorage,
    "MR": uid.MRImageStorage,
    "CR": uid.ComputedRadiographyImageStorage,
    "SM": uid.VLWholeSlideMicroscopyImageStorage,
}


def dicom_file(phantom: Phantom, header: dict[str, str], index: int) -> bytes:
    """A volume has a file for each slice."""
    data = _common(phantom, header, index)
    pixels = phantom.pixels[index] if phantom.modality in ("CT", "MR") else phantom.pixels
    data.set_pixel_data(
        pixels, "RGB" if pixels.ndim == 3 else "MONOCHROME2", 8 * pixels.itemsize, generate_instance_uid=False
    )
    data.save_as(file := BytesIO(), enforce_file_format=True)
    return file.getvalue()


def _common(phantom: Phantom, header: dict[str, str], index: int) -> Dataset:
    data, started = Dataset(), datetime.fromisoformat(header["started"])
    data.file_meta = FileMetaDataset()
    data.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    data.SOPClassUID, data.SOPInstanceUID = SOP_CLASSES[phantom.modality], header["instance"]
    data.StudyInstanceUID, data.SeriesInstanceUID = header["study"], header["series"]
    data.Modality, data.InstanceNumber = phantom.modality, index + 1
    data.StudyDate = f"{started:%Y%m%d}"
    return data
