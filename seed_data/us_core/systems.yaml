# The files of this folder are the clinical knowledge of lived-in charts, such as those of the population us-core.
# One that has the name of a catalogue in seed_data/ adds entries to it, and facts to its entries, for those charts alone.
# sources.csv says where each code was checked; one that could not be is `local`.

nucc: {url: "http://nucc.org/provider-taxonomy", title: NUCC provider taxonomy}
odh: {url: "http://terminology.hl7.org/CodeSystem/PHOccupationalDataForHealthODH", title: Occupational Data for Health}
sopt: {url: "https://nahdo.org/sopt", title: Source of Payment Typology}
cdcrec: {url: "urn:oid:2.16.840.1.113883.6.238", title: CDC race and ethnicity}
tribal-entity: {url: "http://terminology.hl7.org/CodeSystem/v3-TribalEntityUS", title: tribal entity}
role-code: {url: "http://terminology.hl7.org/CodeSystem/v3-RoleCode", title: role}
null-flavor: {url: "http://terminology.hl7.org/CodeSystem/v3-NullFlavor", title: null flavor}
us-core-category: {url: "http://hl7.org/fhir/us/core/CodeSystem/us-core-category", title: US Core category}
