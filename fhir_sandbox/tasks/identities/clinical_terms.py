"""Clinical terms that have a name in them. To replace it would change the chart's meaning, and give the name away."""

import re

_TERMS = (
    r"white (blood (cell|count|corpuscle)|cell|count|matter|coat|patch|plaque)",
    r"(white|black|brown|green|gr[ae]y)(,? tarry)? (stool|sputum|urine|discharge|drainage|emesis|vomit|phlegm)",
    r"black (box|cohosh)",
    r"(addison|alzheimer|crohn|cushing|graves|hashimoto|hodgkin|huntington|kawasaki|lyme|paget|parkinson|raynaud"
    r"|still|willebrand|wilson) (disease|dementia|lymphoma|thyroiditis|phenomenon|factor)",
    r"(cushing|down|gilbert|horner|lynch|marfan|noonan|reye|turner|williams|stevens johnson) syndrome",
    r"wolff parkinson white|stevens johnson|epstein barr|jackson pratt|swan ganz|cockcroft gault|child pugh",
    r"(foley|hickman) (cath|catheter|line)",
    r"bell palsy|baker cyst|barrett o?esophagus|ewing sarcoma|burkitt lymphoma|morton neuroma|(jones|smith) fracture",
    r"(murphy|cullen|turner) sign|(allen|coombs|weber) test|gram (stain|positive|negative)|john wort|ringer lactate",
    r"(wells|bishop|gleason|braden|norton|morse|glasgow|duke|jones|beers|framingham) (score|scale|criteria|coma|fall)",
    r"(hamilton|beck|edinburgh) (depression|anxiety|postnatal)|montreal cognitive|new york heart association",
)
_BETWEEN_WORDS = r"(?:['\u2019]?s|['\u2019])?[ -]"
_TERM = re.compile(rf"\b(?:{'|'.join(_TERMS).replace(' ', _BETWEEN_WORDS)})(?:e?s)?\b", re.IGNORECASE)
_TITLE = re.compile(r"\b(mrs?|ms|mx|miss|dr|doctor|nurse)\.? $", re.IGNORECASE)
_LONGEST_TITLE = len("doctor. ")


def clinical_terms_in(text: str) -> list[range]:
    """Returns where the text has one. In "Mr. Wilson's disease" there is none."""
    terms = []
    for term in _TERM.finditer(text):
        if not _TITLE.search(text, max(0, term.start() - _LONGEST_TITLE), term.start()):
            terms.append(range(*term.span()))
    return terms
