"""HL7's test cases hold their resources as XML."""

from xml.etree import ElementTree

from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.fhir.r4.definitions import NUMBER_TYPES, elements


def from_xml(node, type_name=None):
    """FHIR's XML as its JSON (R4 xml.html)."""
    found = dict(node.attrib) if type_name else {"resourceType": node.tag.partition("}")[2]}
    own = elements(type_name or found["resourceType"])
    for child in node:
        element = own[child.tag.partition("}")[2]]
        if element.type == "xhtml":
            child.tail = None
            for tag in child.iter():
                tag.tag = tag.tag.partition("}")[2]
            child.set("xmlns", "http://www.w3.org/1999/xhtml")
            values = {"": ElementTree.tostring(child, "unicode")}
        elif element.primitive:
            text = child.attrib.pop("value")
            values = {"": loads(text) if element.type in (*NUMBER_TYPES, "boolean") else text}
            values |= {"_": from_xml(child, "Element")} if len(child) else {}
        else:
            values = {"": from_xml(child, element.type)}
        for prefix, value in values.items():
            key = prefix + element.key
            found[key] = [*found.get(key, ()), value] if element.many else value
    return found
