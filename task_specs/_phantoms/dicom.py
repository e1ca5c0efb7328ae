"""A phantom as uncompressed DICOM files. Their size and their headers are the same whatever it shows."""

from datetime import date, datetime
from io import BytesIO

from PIL import ImageCms
from pydicom import Dataset, uid
from pydicom.dataset import FileMetaDataset

from .phantom import Phantom
from .slide import TILE

SOP_CLASSES = {
    "CT": uid.CTImageStorage,
    "MR": uid.MRImageStorage,
    "CR": uid.ComputedRadiographyImageStorage,
    "SM": uid.VLWholeSlideMicroscopyImageStorage,
}
_MAKER = "fhir-sandbox"
_SECTION_MM = 0.004


def dicom_file(phantom: Phantom, header: dict[str, str], index: int) -> bytes:
    """A volume has a file for each slice, and a slide has a frame for each tile, row by row."""
    data = _item(_common(phantom, header, index), _OWN[phantom.modality](phantom, header, index))
    data.file_meta = FileMetaDataset()
    data.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    pixels = phantom.pixels[index] if phantom.modality in ("CT", "MR") else phantom.pixels
    if phantom.modality == "SM":
        pixels = pixels.reshape(len(pixels) // TILE, TILE, -1, TILE, 3).swapaxes(1, 2).reshape(-1, TILE, TILE, 3)
    colors, bits = {"SM": ("RGB", 8), "CR": ("MONOCHROME2", 12)}.get(phantom.modality, ("MONOCHROME2", 16))
    data.set_pixel_data(pixels, colors, bits, generate_instance_uid=False)
    data.save_as(file := BytesIO(), enforce_file_format=True)
    return file.getvalue()


def _common(phantom: Phantom, header: dict[str, str], index: int) -> Dataset:
    started = datetime.fromisoformat(header["started"])
    return _item(
        SpecificCharacterSet="ISO_IR 192",
        SOPClassUID=SOP_CLASSES[phantom.modality],
        SOPInstanceUID=header["instance"],
        PatientName=header["name"],
        PatientID=header["mrn"],
        PatientBirthDate=f"{date.fromisoformat(header['born']):%Y%m%d}",
        PatientSex={"male": "M", "female": "F", "other": "O"}.get(header["gender"]),
        StudyInstanceUID=header["study"],
        StudyID=_accession(header),
        AccessionNumber=_accession(header),
        StudyDescription=header["description"].encode()[:64].decode(errors="ignore"),
        StudyDate=f"{started:%Y%m%d}",
        StudyTime=f"{started:%H%M%S}",
        ContentDate=f"{started:%Y%m%d}",
        ContentTime=f"{started:%H%M%S}",
        TimezoneOffsetFromUTC=f"{started:%z}",
        ReferringPhysicianName=None,
        SeriesInstanceUID=header["series"],
        SeriesNumber=1,
        Modality=phantom.modality,
        Manufacturer=_MAKER,
        InstanceNumber=index + 1,
    )


def _ct(phantom: Phantom, header: dict[str, str], index: int) -> Dataset:
    return _item(
        _plane(phantom, header, index),
        ImageType=["ORIGINAL", "PRIMARY", "AXIAL"],
        KVP=120,
        AcquisitionNumber=1,
        RescaleIntercept=0,
        RescaleSlope=1,
        RescaleType="HU",
        WindowCenter=40,
        WindowWidth=400,
    )


def _mr(phantom: Phantom, header: dict[str, str], index: int) -> Dataset:
    return _item(
        _plane(phantom, header, index),
        ImageType=["ORIGINAL", "PRIMARY", "OTHER"],
        ScanningSequence="SE",
        SequenceVariant="NONE",
        ScanOptions=None,
        MRAcquisitionType="2D",
        RepetitionTime=None,
        EchoTime=None,
        EchoTrainLength=None,
        WindowCenter=800,
        WindowWidth=1600,
    )


def _plane(phantom: Phantom, header: dict[str, str], index: int) -> Dataset:
    """DICOM's axes run to the patient's left, back and head, as a phantom's columns, rows and slices do."""
    (thickness, down, across) = phantom.spacing
    (_, rows, columns) = phantom.pixels.shape
    return _item(
        FrameOfReferenceUID=f"{header['series']}.1",
        PositionReferenceIndicator=None,
        PatientPosition="HFS",
        Laterality=None,
        ImageOrientationPatient=[1, 0, 0, 0, 1, 0],
        ImagePositionPatient=_decimals((1 - columns) * across / 2, (1 - rows) * down / 2, index * thickness),
        PixelSpacing=_decimals(down, across),
        SliceThickness=_decimals(thickness),
    )


def _radiograph(phantom: Phantom, header: dict[str, str], index: int) -> Dataset:
    return _item(
        ImageType=["ORIGINAL", "PRIMARY"],
        BodyPartExamined="CHEST",
        ViewPosition="PA",
        PatientOrientation=["L", "F"],
        ImagerPixelSpacing=_decimals(*phantom.spacing),
        PixelSpacing=_decimals(*phantom.spacing),
        WindowCenter=2048,
        WindowWidth=4096,
    )


def _whole_slide(phantom: Phantom, header: dict[str, str], index: int) -> Dataset:
    (down, across) = phantom.spacing
    (rows, columns, _) = phantom.pixels.shape
    image_type = ["ORIGINAL", "PRIMARY", "VOLUME", "NONE"]
    specimen = _item(
        SpecimenIdentifier=_accession(header),
        SpecimenUID=f"{header['series']}.2",
        IssuerOfTheSpecimenIdentifierSequence=[],
        SpecimenPreparationSequence=[],
    )
    light = _item(
        OpticalPathIdentifier="1",
        IlluminationTypeCodeSequence=_coded("DCM", "111744", "Brightfield illumination"),
        IlluminationColorCodeSequence=_coded("SCT", "414298005", "Full Spectrum"),
        ICCProfile=_srgb(),
    )
    every_frame = _item(
        PixelMeasuresSequence=[_item(PixelSpacing=_decimals(down, across), SliceThickness=_decimals(_SECTION_MM))],
        WholeSlideMicroscopyImageFrameTypeSequence=[_item(FrameType=image_type)],
    )
    return _item(
        ImageType=image_type,
        FrameOfReferenceUID=f"{header['series']}.1",
        PositionReferenceIndicator="SLIDE_CORNER",
        ManufacturerModelName="Phantom",
        DeviceSerialNumber="1",
        SoftwareVersions="1",
        AcquisitionDateTime=f"{datetime.fromisoformat(header['started']):%Y%m%d%H%M%S}",
        AcquisitionContextSequence=[],
        ContainerIdentifier=_accession(header),
        IssuerOfTheContainerIdentifierSequence=[],
        ContainerTypeCodeSequence=_coded("SCT", "433466003", "Microscope slide"),
        SpecimenDescriptionSequence=[specimen],
        DimensionOrganizationType="TILED_FULL",
        DimensionOrganizationSequence=[_item(DimensionOrganizationUID=f"{header['series']}.3")],
        SharedFunctionalGroupsSequence=[every_frame],
        TotalPixelMatrixRows=rows,
        TotalPixelMatrixColumns=columns,
        TotalPixelMatrixFocalPlanes=1,
        TotalPixelMatrixOriginSequence=[_item(XOffsetInSlideCoordinateSystem=13, YOffsetInSlideCoordinateSystem=30)],
        ImageOrientationSlide=[0, -1, 0, -1, 0, 0],
        ImagedVolumeWidth=columns * across,
        ImagedVolumeHeight=rows * down,
        ImagedVolumeDepth=_SECTION_MM * 1000,  # this one alone is in micrometers
        NumberOfOpticalPaths=1,
        OpticalPathSequence=[light],
        VolumetricProperties="VOLUME",
        FocusMethod="AUTO",
        ExtendedDepthOfField="NO",
        SpecimenLabelInImage="NO",
        BurnedInAnnotation="NO",
        LossyImageCompression="00",
    )


_OWN = {"CT": _ct, "MR": _mr, "CR": _radiograph, "SM": _whole_slide}


def _item(*parts: Dataset, **elements: object) -> Dataset:
    item = Dataset()
    for part in parts:
        item.update(part)
    for keyword, value in elements.items():
        setattr(item, keyword, value)
    return item


def _coded(scheme: str, value: str, meaning: str) -> list[Dataset]:
    return [_item(CodingSchemeDesignator=scheme, CodeValue=value, CodeMeaning=meaning)]


def _decimals(*values: float) -> list[str]:
    return [f"{value:.4f}" for value in values]


def _accession(header: dict[str, str]) -> str:
    return header["study"][-10:]


def _srgb() -> bytes:
    """Bytes 24 to 35 of a profile hold the time when it was made, so they are set to the start of 2000."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile[:24] + bytes.fromhex("07d0 0001 0001 0000 0000 0000") + profile[36:]
