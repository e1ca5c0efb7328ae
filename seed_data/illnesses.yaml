# Acute illnesses, with the keys of conditions.yaml. `share` is the chance in one year. One lasts for `days`, in hospital
# if it is `admitted`. Its `levels` are those on the first day, and wear off from then on. Some happen only `once`.

cystitis: {snomed: "68566005", icd10: N39.0, name: Urinary tract infection, sex: female, share: 0.1, days: [6, 9], medications: [[nitrofurantoin, co-trimoxazole]]}
sinusitis: {snomed: "15805002", icd10: J01.90, name: Acute sinusitis, share: 0.08, days: [8, 12], medications: [[amoxicillin, doxycycline]], levels: {temperature: [37.9]}}
ankle-sprain: {snomed: "44465007", icd10: S93.409A, name: Sprain of ankle, share: 0.03, days: [10, 14], medications: [[ibuprofen, acetaminophen]]}
pneumonia:
  {snomed: "233604007", icd10: J18.9, name: Pneumonia, from_age: 20, share: 0.025, admitted: true, days: [4, 7],
   medications: [[ceftriaxone], [azithromycin, doxycycline]], procedures: [chest-radiograph],
   levels: {temperature: [38.9], heart-rate: [108], respiratory-rate: [26], oxygen-saturation: [90], white-cells: [16], crp: [140]}}
cellulitis:
  {snomed: "128045006", icd10: L03.90, name: Cellulitis, share: 0.012, admitted: true, days: [3, 6], medications: [[ceftriaxone]],
   levels: {temperature: [38.4], heart-rate: [98], white-cells: [14], crp: [90]}}
pyelonephritis:
  {snomed: "36689008", icd10: N10, name: Acute pyelonephritis, share: 0.008, admitted: true, days: [3, 6], medications: [[ceftriaxone]],
   levels: {temperature: [39.1], heart-rate: [110], white-cells: [17]}}
pancreatitis:
  {snomed: "197456007", icd10: K85.90, name: Acute pancreatitis, share: 0.004, admitted: true, days: [4, 7],
   medications: [[ondansetron], [acetaminophen]], procedures: [abdominal-ct], levels: {heart-rate: [104], lipase: [900], white-cells: [13]}}
appendicitis:
  {snomed: "74400008", icd10: K37, name: Appendicitis, share: 0.004, admitted: true, once: true, days: [2, 3],
   medications: [[ceftriaxone], [acetaminophen]], procedures: [abdominal-ct, appendectomy], levels: {temperature: [38.2], white-cells: [15]}}
decompensation:
  {snomed: "56675007", icd10: I50.9, name: Acute heart failure, needs: heart-failure, share: 0.3, admitted: true, days: [4, 7],
   procedures: [chest-radiograph], levels: {nt-probnp: [7000], respiratory-rate: [24], oxygen-saturation: [90], heart-rate: [102]}}
exacerbation:
  {snomed: "195951007", icd10: J44.1, name: Acute exacerbation of chronic obstructive lung disease, needs: copd, share: 0.25,
   admitted: true, days: [3, 6], medications: [[prednisone], [azithromycin, doxycycline]], procedures: [chest-radiograph],
   levels: {respiratory-rate: [27], oxygen-saturation: [87], heart-rate: [104]}}
