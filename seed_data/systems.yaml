# In any file here, an entry with a `name` and one of these keys is a code that agents can look up.
# `aka` lists its other names.

loinc: {url: "http://loinc.org", title: LOINC}
snomed: {url: "http://snomed.info/sct", title: SNOMED CT}
rxnorm: {url: "http://www.nlm.nih.gov/research/umls/rxnorm", title: RxNorm}
icd10: {url: "http://hl7.org/fhir/sid/icd-10-cm", title: ICD-10-CM}
observation-category: {url: "http://terminology.hl7.org/CodeSystem/observation-category", title: Observation Category}
