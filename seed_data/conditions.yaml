# Chronic conditions. `share` of the adults past `from_age` have one, if they are of its `sex`, have what it `needs`,
# and have nothing that it `excludes`.
#   visits       follow-up visits in a year
#   medications  a list for each drug that is given: one of those that the patient can take
#   levels       of each measurement: untreated, on the first dose, and once the dose is raised. Each is taken at its visits.
#   per_year     how far a level drifts in each of the first five years
#   procedures   done when it is diagnosed

hypertension:
  {snomed: "59621000", icd10: I10, name: Essential hypertension, from_age: 35, share: 0.42, visits: 1,
   medications: [[lisinopril, amlodipine, hydrochlorothiazide]], levels: {systolic: [158, 141, 130], diastolic: [95, 87, 80]}}
diabetes:
  {snomed: "44054006", icd10: E11.9, name: Type 2 diabetes mellitus, from_age: 35, share: 0.18, visits: 2,
   medications: [[metformin]], levels: {hba1c: [8.8, 7.7, 7.0], glucose: [196, 164, 144]}, per_year: {hba1c: 0.05, glucose: 1.4},
   procedures: [retinal-screening]}
prediabetes:
  {snomed: "714628002", icd10: R73.03, name: Prediabetes, from_age: 35, share: 0.12, excludes: [diabetes], visits: 1,
   levels: {hba1c: [5.95], glucose: [110]}, per_year: {hba1c: 0.02}}
neuropathy:
  {snomed: "368581000119106", icd10: E11.40, name: Neuropathy due to type 2 diabetes mellitus, from_age: 50, share: 0.3,
   needs: diabetes, visits: 1, medications: [[gabapentin]]}
hyperlipidemia:
  {snomed: "55822004", icd10: E78.5, name: Hyperlipidemia, from_age: 40, share: 0.33, visits: 1,
   medications: [[atorvastatin, simvastatin]], levels: {ldl: [172, 112, 92], triglycerides: [205, 168, 150]}}
obesity:
  {snomed: "414916001", icd10: E66.9, name: Obesity, from_age: 22, share: 0.2, visits: 1,
   levels: {weight: {female: [98], male: [114]}}, per_year: {weight: 0.8}}
hypothyroidism:
  {snomed: "40930008", icd10: E03.9, name: Hypothyroidism, from_age: 25, share: 0.09, visits: 1,
   medications: [[levothyroxine]], levels: {tsh: [14, 5.4, 2.4], free-t4: [0.6, 1.0, 1.3]}}
hyperthyroidism:
  {snomed: "34486009", icd10: E05.90, name: Hyperthyroidism, from_age: 25, share: 0.03, excludes: [hypothyroidism, obesity], visits: 2,
   medications: [[methimazole]], levels: {tsh: [0.03, 1.2], free-t4: [2.9, 1.4], heart-rate: [102, 80]}}
kidney-disease:
  {snomed: "433144002", icd10: N18.30, name: Chronic kidney disease stage 3, from_age: 55, share: 0.14, visits: 2,
   levels: {creatinine: {female: [1.3], male: [1.62]}, urea: [28], potassium: [4.6]}, per_year: {creatinine: 0.02}}
heart-failure:
  {snomed: "88805009", icd10: I50.9, name: Chronic congestive heart failure, from_age: 60, share: 0.12, visits: 2,
   medications: [[furosemide], [metoprolol], [lisinopril]], levels: {nt-probnp: [2600, 1400, 850], magnesium: [1.9]},
   procedures: [echocardiogram]}
atrial-fibrillation:
  {snomed: "49436004", icd10: I48.91, name: Atrial fibrillation, from_age: 65, share: 0.12, visits: 1,
   medications: [[metoprolol], [apixaban]], levels: {heart-rate: [112, 90, 80]}, procedures: [ecg]}
coronary-disease:
  {snomed: "53741008", icd10: I25.10, name: Coronary arteriosclerosis, from_age: 55, share: 0.12, visits: 1,
   medications: [[atorvastatin], [aspirin]], levels: {ldl: [138, 84, 64]}, procedures: [ecg]}
asthma:
  {snomed: "195967001", icd10: J45.909, name: Asthma, from_age: 18, share: 0.09, visits: 1,
   medications: [[fluticasone], [albuterol]], levels: {fev1-fvc: [67, 75]}, procedures: [spirometry]}
copd:
  {snomed: "13645005", icd10: J44.9, name: Chronic obstructive lung disease, aka: [COPD], from_age: 55, share: 0.1, excludes: [asthma],
   visits: 2, medications: [[tiotropium], [albuterol]], levels: {fev1-fvc: [59, 62], oxygen-saturation: [93, 94]},
   per_year: {fev1-fvc: -0.6}, procedures: [spirometry]}
rhinitis: {snomed: "61582004", icd10: J30.9, name: Allergic rhinitis, from_age: 18, share: 0.1, visits: 1, medications: [[cetirizine]]}
reflux: {snomed: "235595009", icd10: K21.9, name: Gastroesophageal reflux disease, from_age: 25, share: 0.15, visits: 1, medications: [[omeprazole]]}
fatty-liver:
  {snomed: "197321007", icd10: K76.0, name: Steatosis of liver, from_age: 35, share: 0.3, needs: obesity, visits: 1,
   levels: {alt: [62]}, per_year: {alt: 1.5}}
depression:
  {snomed: "370143000", icd10: F32.9, name: Major depressive disorder, from_age: 18, share: 0.11, visits: 2,
   medications: [[sertraline, citalopram]], levels: {phq9: [17, 9, 5]}}
anxiety:
  {snomed: "21897009", icd10: F41.1, name: Generalized anxiety disorder, from_age: 18, share: 0.07, visits: 1,
   medications: [[buspirone]], levels: {gad7: [14, 7]}}
insomnia: {snomed: "193462001", icd10: G47.00, name: Insomnia, from_age: 30, share: 0.06, visits: 1, medications: [[trazodone]]}
migraine: {snomed: "37796009", icd10: G43.909, name: Migraine, from_age: 18, share: 0.06, visits: 1, medications: [[topiramate]]}
epilepsy:
  {snomed: "84757009", icd10: G40.909, name: Epilepsy, from_age: 18, share: 0.03, excludes: [migraine], visits: 1,
   medications: [[levetiracetam]], procedures: [eeg]}
alzheimers: {snomed: "26929004", icd10: G30.9, name: Alzheimer's disease, from_age: 75, share: 0.14, visits: 2, medications: [[donepezil]]}
parkinsons: {snomed: "49049000", icd10: G20.A1, name: Parkinson's disease, from_age: 65, share: 0.05, visits: 2, medications: [[levodopa]]}
anemia:
  {snomed: "87522002", icd10: D50.9, name: Iron deficiency anemia, from_age: 20, share: 0.07, visits: 2,
   medications: [[ferrous-sulfate]], levels: {hemoglobin: [9.6, 11.2], ferritin: [8, 26]}}
b12-deficiency:
  {snomed: "190634004", icd10: E53.8, name: Cobalamin deficiency, from_age: 50, share: 0.05, visits: 1,
   medications: [[cyanocobalamin]], levels: {b12: [150, 460]}}
vitamin-d-deficiency:
  {snomed: "34713006", icd10: E55.9, name: Vitamin D deficiency, from_age: 30, share: 0.08, visits: 1,
   medications: [[cholecalciferol]], levels: {vitamin-d: [13, 34]}}
gout:
  {snomed: "90560007", icd10: M10.9, name: Gout, from_age: 40, share: 0.07, visits: 1,
   medications: [[allopurinol]], levels: {urate: [9.2, 7.1, 5.4]}}
osteoarthritis: {snomed: "239873007", icd10: M17.9, name: Osteoarthritis of knee, from_age: 55, share: 0.18, visits: 1, medications: [[acetaminophen]]}
osteoporosis:
  {snomed: "64859006", icd10: M81.0, name: Osteoporosis, from_age: 62, sex: female, share: 0.22, visits: 1,
   medications: [[alendronate], [cholecalciferol]], procedures: [bone-density]}
rheumatoid-arthritis:
  {snomed: "69896004", icd10: M06.9, name: Rheumatoid arthritis, from_age: 35, share: 0.04, visits: 2,
   medications: [[methotrexate, hydroxychloroquine]], levels: {crp: [28, 7]}}
back-pain: {snomed: "278860009", icd10: M54.50, name: Chronic low back pain, from_age: 30, share: 0.08, visits: 1, medications: [[acetaminophen]]}
prostate-hyperplasia:
  {snomed: "266569009", icd10: N40.0, name: Benign prostatic hyperplasia, from_age: 58, sex: male, share: 0.28, visits: 1,
   medications: [[tamsulosin]], levels: {psa: [2.6]}, per_year: {psa: 0.15}}
glaucoma: {snomed: "23986001", icd10: H40.9, name: Glaucoma, from_age: 60, share: 0.06, visits: 1, medications: [[latanoprost]]}
renal-mass: {snomed: "309088003", icd10: N28.89, name: Renal mass, from_age: 45, share: 0, visits: 1}
