# In any file here, an entry with a `name` and one of these keys is a code that agents can look up.
# `aka` lists its other names. sources.csv says where each code was checked; one that could not be is `local`.

loinc: {url: "http://loinc.org", title: LOINC}
snomed: {url: "http://snomed.info/sct", title: SNOMED CT}
rxnorm: {url: "http://www.nlm.nih.gov/research/umls/rxnorm", title: RxNorm}
icd10: {url: "http://hl7.org/fhir/sid/icd-10-cm", title: ICD-10-CM}
cvx: {url: "http://hl7.org/fhir/sid/cvx", title: CVX}
local: {url: "http://hospital.example.org/codes", title: local code}
observation-category: {url: "http://terminology.hl7.org/CodeSystem/observation-category", title: category}
