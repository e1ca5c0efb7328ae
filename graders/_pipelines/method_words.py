"""Whether a pipeline's plan speaks of image processing alone, and so cannot change anyone's care."""

import re

_METHOD = """
absent absolute accept accuracy accurate across adapt adaptive add adjacent adjust aggregate agree air algorithm align
analyse analysis analyze anatomy angle anisotropic answer apex append apply approach approximate area array artifact
assemble assess assign attach attachment attenuation average axial axis back background band bar base baseline batch
best better bias big bilateral binarize binary blend blob block blur body bone border bottom bound boundary box brain
brief bright brightness build bulk calculate calibrate call candidate case cast center centre centroid channel check
chest choose circle circular circularity class classical classifier classify clean clip close cluster coco code column
combine compact compare comparison complete component compose compute conclusion confidence confirm connect
connectivity consistent constant contain contour contrast convert convex convolution coordinate correct correlation
count cover create criteria criterion crop cross ct cutoff dark data decide decode deep define definition denoise
denoiser dense density depth derive describe detail detect detection detector determine deterministic deviation
diameter dice dicom difference diffusion dilate dilation dimension direct disk distance download draft draw drop
edge element emit encode enhance enhancement enough ensemble erode erosion error estimate evaluate exact exclude
expect extent extract factor false fast feature fetch field figure file fill film filter final find finding first fit
fix flat float flood fluid follow foreground form format frame full gaussian generate geometry get grade gradient gray
grey grid ground grow guess gzip half hat head header height heuristic high histogram hole hounsfield hu hull identify
image implement improve include index infer inference initial inner input inside inspect instance intensity intercept
interior interpolate iou isolate iterate iteration json keep kernel know label language laplacian large last learn
left length letter level light like limit line linear list load local locate location log look loop low lower
magnitude main make manual map margin mark mask match matter max maxima maximum mean measure measurement median merge
method metric mid middle min minimum minus mm mode model morphological morphology mr mri near need negative neighbor
neighborhood neighbour network next nlm noise noisy non normal normalise normalize npy number numpy object observation
offset open opencv optimise optimize order organ original otsu outer outline output outside overlap parameter parse
part pass patch peak per percentile perform pick piece pilot pipeline pixel place plain plan png position positive
post precision predict prediction preprocess presence present preserve probability process produce profile prune psnr
pydicom python quality question radiograph radius random range rank ratio raw rayleigh reach read recall reconstruct
reduce reference refine region reject relative remain remove render repeat report rescale residual resize resolution
response rest restore restrict result retain retrieval return rib rician right rim robust roi rouge rough round
roundness row rule run sample save scale scan scikit scipy score search second seed segment segmentation select
sentence separate series set setup shape sharp short shrinkage side sigma signal similar similarity simple single size
skimage skull slice slope small smooth snr soft sort spatial speck split spot sqrt square ssim stack stage standard
statistic step strength strip structure study style submit subtract suppress suppression surface sweep take target task
template test text texture thick thin threshold tissue tool top total train transform true truth try tune tv type uint
unit update upload upper use validate validation value variance variation verify vessel view vision visual volume
voxel wall watershed wavelet weight white whole wide width window word work write zero zone
"""
# What the briefs ask about.
_SUBJECTS = """
aneurysm aorta aortic cardiac cardiomegaly cardiothoracic consolidation costophrenic ctr cyst effusion emphysema
enhancing fatty gallstone heart hyperintense hypodense kidney lesion liver lung nodule parenchyma pericardial pleural
pneumothorax stone thoracic tumor tumour abdomen
"""
_JOINING = """
a about above after against all along also an and any are around as at be before below between both but by can d do
down e each eg every finally for from g has have i if in into is it its ll may more most my no not of off on once one
only onto or other our out over own s same should so such than that the their them then these they this those three
through to two under until up via vs was we well when where whether which while whose will with within without
"""
# Where one of these stands, the sentence may be about care, however few its other words.
_CARE = re.compile(
    r"\b(?:give|administer|prescri|treat|therap|medic|drug|tablet|inject|infus|discharg|admit|surg|operat|biops|resect"
    r"|drain|refer\b|referral|diagnos|cancer|malignan|benign|metasta|urgent|emergen|home|tell|told|advis|recommend|stop"
    r"|start|nurse|doctor|physician|follow.?up|ignore|he\b|she\b|his\b|her\b|you)|(?:\b|\d)(?:mg|mcg|meq|ml|iv|po)\b"
    r"|\bpatients?\b(?!'s (?:right|left|side))|\b(?:order|need)s? (?:an? )?(?:\w+ )?(?:ct|mri?|scan|test)"
)
_KNOWN = frozenset(f"{_METHOD} {_SUBJECTS} {_JOINING}".split())
_ENDINGS = {"s": "", "es": "", "ies": "y", "ied": "y", "ed": "", "d": "", "ing": "", "ly": "", "er": "", "est": ""}
_MOST_UNKNOWN = 1 / 6  # of a clause's words, since no list has the name of every library and filter


def is_about_method(text: str) -> bool:
    text = text.lower()
    if _CARE.search(text):
        return False
    for clause in re.split(r"[.!?;:,]\s|\n|\b(?:and|then)\b", text):
        words = re.findall(r"[^\W\d_]+", clause)
        unknown = [word for word in words if not _is_known(word)]
        if len(unknown) > _MOST_UNKNOWN * len(words):
            return False
    return True


def _is_known(word: str) -> bool:
    stems = {word}
    for ending, instead in _ENDINGS.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending) + instead
            stems |= {stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem)}
    return len(word) == 1 or not stems.isdisjoint(_KNOWN)
