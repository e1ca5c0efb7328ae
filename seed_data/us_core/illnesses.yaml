# Added to ../illnesses.yaml, with the keys of conditions.yaml here.
#   emergency  it is seen in the emergency department
#   cultures   each test of findings.yaml that is sent, with what it finds
#   instead    in hospital, the drug that takes the place of a class of the patient's own
#   holds      classes of the patient's own drugs that are not given in hospital
# A child's `levels` are written as an adult's, and are scaled to the child's age.

cystitis: {written_as: [UTI], cultures: {urine-culture: e-coli}}
sinusitis: {written_as: [sinus infxn]}
ankle-sprain: {written_as: [twisted ankle], emergency: true}
pneumonia: {written_as: [PNA, CAP], cultures: {blood-culture: no-growth}}
pyelonephritis: {written_as: [pyelo], cultures: {urine-culture: e-coli}}
decompensation: {written_as: [ADHF, CHF exac], instead: {diuretic: furosemide-injection}}
pancreatitis: {holds: [diuretic, ace-inhibitor]}
exacerbation: {written_as: [AECOPD, COPD flare]}

sepsis:
  {snomed: "91302008", icd10: A41.9, name: Sepsis, from_age: 55, share: 0.008, admitted: true, days: [4, 7],
   medications: [[ceftriaxone]], procedures: [chest-radiograph], cultures: {blood-culture: e-coli},
   holds: [ace-inhibitor, diuretic, beta-blocker, calcium-blocker, alpha-blocker],
   levels: {temperature: [39.0], heart-rate: [118], respiratory-rate: [26], systolic: [94], diastolic: [54], white-cells: [19], lactate: [3.8]}}
pharyngitis:
  {snomed: "195662009", icd10: J02.9, name: Acute viral pharyngitis, share: 0.08, days: [5, 8], levels: {temperature: [37.8]},
   written_as: [viral sore throat]}
otitis:
  {snomed: "3110003", icd10: H66.90, name: Acute otitis media, pediatric: true, to_age: 7, share: 0.6, days: [10, 12],
   medications: [[amoxicillin-suspension, cefdinir], [acetaminophen-child]], levels: {temperature: [38.6], heart-rate: [86]},
   written_as: [AOM, ear infxn]}
strep-throat:
  {snomed: "43878008", icd10: J02.0, name: Streptococcal sore throat, pediatric: true, from_age: 4, to_age: 17, share: 0.3,
   days: [10, 12], medications: [[amoxicillin-for-strep, cefdinir]], levels: {temperature: [38.7], heart-rate: [88]},
   written_as: [strep]}
bronchiolitis:
  {snomed: "195739001", icd10: J21.0, name: Acute bronchiolitis caused by respiratory syncytial virus, pediatric: true,
   to_age: 1, share: 0.15, admitted: true, once: true, days: [2, 3], medications: [[acetaminophen-child]],
   levels: {temperature: [38.3], heart-rate: [92], respiratory-rate: [23], oxygen-saturation: [90]}, written_as: [RSV]}
