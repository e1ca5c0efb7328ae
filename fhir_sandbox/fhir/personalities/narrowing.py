"""The sandbox's own CapabilityStatement, narrowed to what a personality offers too."""

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.personalities.personality import Offer, Personality
from fhir_sandbox.fhir.personalities.statements import COMBINATION

_CONDITIONAL_READ = {
    (True, True): "full-support",
    (True, False): "modified-since",
    (False, True): "not-match",
    (False, False): "not-supported",
}
_TOTALS = {False: "A search gives no total.", "page": "The total of a search counts only the matches on its page."}


def narrowed(rest: dict[str, Json], personality: Personality) -> dict[str, Json]:
    """Returns the statement's `rest` with only what works under the personality."""
    offered = [(resource, personality.offer(resource["type"])) for resource in rest["resource"]]
    types = [resource["type"] for resource, offer in offered if offer]
    kept = {
        "documentation": _documentation(personality),
        "resource": [_resource(resource, offer, personality) for resource, offer in offered if offer],
        "interaction": [item for item in rest["interaction"] if personality.allows_on_system(item["code"])],
        "searchParam": [
            item
            for item in rest["searchParam"]
            if all(personality.allows_parameter(type_name, item["name"]) for type_name in types)
        ],
        "operation": [item for item in rest["operation"] if personality.allows_operation(None, item["name"])],
        "compartment": [url for url in rest["compartment"] if personality.allows_compartment(_owner(url))],
    }
    return _without_empty(rest | kept)


def _owner(compartment: str) -> str:
    name = compartment.rpartition("/")[2]
    return name[0].upper() + name[1:]


def _resource(resource: dict[str, Json], offer: Offer, personality: Personality) -> dict[str, Json]:
    type_name = resource["type"]

    def has(*interactions: str) -> bool:
        return all(map(offer.has, interactions))

    kept = {
        "extension": [_combination(names) for names in offer.required],
        "documentation": _type_documentation(type_name, offer, personality),
        "interaction": [item for item in resource["interaction"] if has(item["code"])],
        "readHistory": has("vread", "past-versions"),
        "updateCreate": resource["updateCreate"] and has("update", "update-create"),
        "conditionalCreate": resource["conditionalCreate"] and has("create", "conditional-create"),
        "conditionalRead": _CONDITIONAL_READ[has("if-modified-since"), has("if-none-match")],
        "conditionalUpdate": resource["conditionalUpdate"] and has("update", "conditional-update"),
        "searchInclude": _includes(resource["searchInclude"], offer, personality, reverse=False),
        "searchRevInclude": _includes(resource["searchRevInclude"], offer, personality, reverse=True),
        "searchParam": [
            item for item in resource["searchParam"] if personality.allows_parameter(type_name, item["name"])
        ],
        "operation": [
            item for item in resource.get("operation", ()) if personality.allows_operation(type_name, item["name"])
        ],
    }
    if not has("delete", "conditional-delete"):
        kept["conditionalDelete"] = "not-supported"
    if not has("search-type"):
        kept |= {"extension": [], "searchInclude": [], "searchRevInclude": [], "searchParam": []}
    return _without_empty(resource | kept)


def _includes(ours: list[str], offer: Offer, personality: Personality, reverse: bool) -> list[str]:
    listed = offer.listed_includes(reverse)
    shown = [include for include in ours if include == "*" or include.partition(":")[0] in personality.visible_types]
    if listed is None or "*" in listed:
        return shown
    by_wildcard = [include for include in shown if f"{include.partition(':')[0]}:*" in listed]
    by_name = [include for include in listed if ":".join(include.split(":")[:2]) in shown]
    return list(dict.fromkeys(by_wildcard + by_name))


def _combination(names: list[str]) -> dict[str, Json]:
    return {"url": COMBINATION, "extension": [{"url": "required", "valueString": name} for name in names]}


def _type_documentation(type_name: str, offer: Offer, personality: Personality) -> str:
    sentences = _page_sizes(offer)
    if offer.required:
        sentences.append(f"A search needs {'; or '.join(' and '.join(names) for names in offer.required)}.")
    chains = [name for name in offer.parameters or () if "." in name]
    if chains:
        sentences.append(f"It also takes {', '.join(chains)}.")
    if personality.keeps_id_alone(type_name):
        sentences.append("_id takes no other filter.")
    if personality.requires_if_match(type_name) and (offer.has("update") or offer.has("patch")):
        sentences.append("A change needs If-Match.")
    return " ".join(sentences)


def _documentation(personality: Personality) -> str:
    sentences = [f"This sandbox has the limits of {personality.name}.", *_page_sizes(personality)]
    if personality.without:
        sentences.append(f"It does not support {', '.join(personality.without)}.")
    if personality.modifiers is not None:
        sentences.append(f"Its modifiers are: {', '.join(personality.modifiers) or 'none'}.")
    if personality.unknown_parameters != "refuse":
        sentences.append("A search ignores a parameter that is not listed.")
    if personality.totals is not True:
        sentences.append(_TOTALS[personality.totals])
    if personality.rate_limit:
        limit = personality.rate_limit
        sentences.append(f"It answers {limit.requests:,} requests in {limit.seconds:,} seconds.")
    return " ".join(sentences)


def _page_sizes(rules: Offer | Personality) -> list[str]:
    default = rules.default_page and min(rules.default_page, rules.largest_page or rules.default_page)
    sizes = {"by default": default, "at most": rules.largest_page}
    return [f"A page has {size:,} matches {when}." for when, size in sizes.items() if size]


def _without_empty(elements: dict[str, Json]) -> dict[str, Json]:
    return {key: value for key, value in elements.items() if value not in ([], "")}
