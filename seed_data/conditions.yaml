# Chronic conditions, by SNOMED CT and ICD-10-CM code.
# `share` of the adults past `from_age` have one. It is treated with one of its `medications`. Its `levels`
# replace the usual ones, and the labs among them are taken at every visit.

hypertension:
  {snomed: "59621000", icd10: I10, name: Essential hypertension, from_age: 35, share: 0.45,
   medications: [lisinopril, amlodipine, hydrochlorothiazide], levels: {systolic: [130, 146], diastolic: [78, 88]}}
diabetes:
  {snomed: "44054006", icd10: E11.9, name: Type 2 diabetes mellitus, from_age: 35, share: 0.2,
   medications: [metformin], levels: {hba1c: [7.0, 8.2], glucose: [135, 170]}}
hyperlipidemia:
  {snomed: "55822004", icd10: E78.5, name: Hyperlipidemia, from_age: 40, share: 0.35,
   medications: [atorvastatin, simvastatin], levels: {ldl: [85, 130]}}
hypothyroidism:
  {snomed: "40930008", icd10: E03.9, name: Hypothyroidism, from_age: 25, share: 0.1,
   medications: [levothyroxine], levels: {tsh: [1.8, 4.2]}}
kidney-disease:
  {snomed: "433144002", icd10: N18.30, name: Chronic kidney disease stage 3, from_age: 55, share: 0.15,
   levels: {creatinine: [1.52, 1.62], potassium: [4.3, 4.7]}}
heart-failure:
  {snomed: "88805009", icd10: I50.9, name: Chronic congestive heart failure, from_age: 60, share: 0.12,
   medications: [furosemide], levels: {nt-probnp: [600, 1800], magnesium: [1.8, 2.0]}}
atrial-fibrillation:
  {snomed: "49436004", icd10: I48.91, name: Atrial fibrillation, from_age: 65, share: 0.12,
   medications: [apixaban], levels: {heart-rate: [76, 94]}}
reflux:
  {snomed: "235595009", icd10: K21.9, name: Gastroesophageal reflux disease, from_age: 25, share: 0.18,
   medications: [omeprazole]}
depression:
  {snomed: "370143000", icd10: F32.9, name: Major depressive disorder, from_age: 18, share: 0.12,
   medications: [sertraline]}
anemia:
  {snomed: "87522002", icd10: D50.9, name: Iron deficiency anemia, from_age: 18, share: 0.07,
   medications: [ferrous-sulfate], levels: {hemoglobin: [9.8, 11.2]}}
gout:
  {snomed: "90560007", icd10: M10.9, name: Gout, from_age: 40, share: 0.06,
   medications: [allopurinol], levels: {urate: [5.6, 7.6]}}
