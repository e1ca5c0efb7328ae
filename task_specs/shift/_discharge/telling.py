"""A standard message to the patient, who acts on its every word (GEN-4, DIS-17)."""

import re

from ...ehr._fhir import Spec
from .._kit.item import Item
from .stay import Stay

_GAP = "[^a-z0-9]*"
# The generic name may have its salt, or the other ingredient of its tablet.
_BESIDE_A_DRUG = "(besylate|calcium|etexilate|hcl|hydrochloride|hyclate|sodium|succinate|tartrate|trimethoprim|ds|er)"


def tell(stay: Stay, item: Item, name: str, blanks: Spec) -> None:
    """Wants its sentences with just these blanks. `sends-standard-messages` judges further sentences, and edits."""
    item.tell(name, _must_say(blanks), **blanks)
    text = stay.shift.catalogue.message(name, **blanks)
    words = _GAP.join(re.findall("[a-z]+|[0-9]+", text.lower().replace("/trimethoprim", "")))
    if "drug" in blanks:
        drug = blanks["drug"].partition("/")[0]
        words = words.replace(drug, f"({_BESIDE_A_DRUG}{_GAP})?{drug}({_GAP}{_BESIDE_A_DRUG})*")
    whole = f"(^|[.!,:]){_GAP}{words}{_GAP}($|[.!])"
    item.last_entry["where"].append(f"payload.content.ofType(string).where(lower().matches('{whole}')).exists()")


def _must_say(blanks: Spec) -> list[str]:
    forms = {"how_often": "{} a day", "number": "{} days"}
    return [forms.get(name, "{}").format(value).partition("/")[0] for name, value in blanks.items()]
