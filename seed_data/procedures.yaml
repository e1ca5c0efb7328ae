# A screening test has the keys of vaccines.yaml, and ends at `to_age`.

colonoscopy: {snomed: "73761001", name: Colonoscopy, from_age: 45, to_age: 75, share: 0.15, years: 10}
mammography: {snomed: "71651007", name: Mammography, sex: female, from_age: 40, to_age: 74, share: 0.6, years: 2}
retinal-screening: {snomed: "134395001", name: Diabetic retinopathy screening}
abdominal-ct: {snomed: "169070004", name: Computed tomography of abdomen, aka: [abdominal CT]}
chest-ct: {snomed: "169069000", name: Computed tomography of chest, aka: [chest CT]}
chest-radiograph: {snomed: "399208008", name: Plain chest X-ray}
bone-density: {snomed: "312681000", name: Bone density scan, aka: [DXA]}
ecg: {snomed: "29303009", name: Electrocardiogram, aka: [ECG, EKG]}
echocardiogram: {snomed: "40701008", name: Echocardiography}
eeg: {snomed: "54550000", name: Electroencephalogram, aka: [EEG]}
spirometry: {snomed: "127783003", name: Spirometry}
appendectomy: {snomed: "80146002", name: Appendectomy}
catheter-insertion: {snomed: "410024004", name: Insertion of urinary catheter, aka: [Foley]}
catheter-removal: {snomed: "286738000", name: Removal of urinary catheter}
