# Tests, procedures, vaccines and referrals, by the names that people use. `codes` are further true codes of the same thing.

test:
  metabolic-panel: {names: [basic metabolic panel, BMP, chemistry panel], codes: [51990-0, 24320-4]}
  comprehensive-metabolic-panel: {names: [CMP]}
  blood-count: {names: [complete blood count, full blood count, CBC], codes: [57021-8]}
  lipid-panel: {names: [lipid profile, lipids, lipid, cholesterol panel], codes: [57698-3]}
  sodium: {names: [Na], codes: [2947-0]}
  potassium: {names: [K], codes: [6298-4]}
  chloride: {}
  bicarbonate: {names: [CO2]}
  urea: {names: [urea nitrogen, BUN]}
  creatinine: {names: [Cr, SCr], codes: [38483-4]}
  creatinine-clearance: {names: [CrCl, clearance], worked_out: true}
  egfr: {names: [estimated GFR, GFR], codes: [33914-3, 62238-1]}
  glucose: {names: [blood sugar, blood glucose], codes: [2339-0]}
  calcium: {}
  magnesium: {names: [Mg], codes: [2601-3]}
  phosphate: {names: [phosphorus]}
  hemoglobin: {names: [haemoglobin, Hb, Hgb]}
  hematocrit: {names: [Hct]}
  leukocytes: {names: [WBC, white blood cell, white cell, white count]}
  platelets: {names: [platelet, Plt]}
  hba1c: {names: [hemoglobin A1c, haemoglobin A1c, A1c, glycated hemoglobin, Hemoglobin A1c/Hemoglobin.total], treats: [diabetes, prediabetes, obesity], codes: [17856-6], normal: [4 %, 5.6 %]}
  ldl: {names: [LDL cholesterol]}
  hdl: {names: [HDL cholesterol]}
  triglycerides: {}
  cholesterol: {names: [total cholesterol]}
  tsh: {names: [thyrotropin, thyroid stimulating hormone], treats: [hypothyroidism, hyperthyroidism], codes: [11579-0, 11580-8]}
  free-t4: {names: [free thyroxine, thyroxine free, thyroxine T4 free, FT4, T4]}
  free-t3: {names: [T3]}
  nt-probnp: {names: [proBNP, natriuretic peptide]}
  bnp: {}
  troponin: {names: [troponin I, troponin T]}
  urate: {names: [uric acid]}
  alt-enzyme: {names: [alanine aminotransferase, ALT]}
  ferritin: {}
  cobalamin-level: {names: [vitamin B12, B12]}
  vitamin-d-level: {names: [25-hydroxyvitamin D3, vitamin D]}
  crp: {names: [C-reactive protein]}
  psa: {names: [prostate-specific antigen]}
  lipase: {}
  lactate: {}
  inr: {}
  d-dimer: {}
  blood-culture: {}
  throat-culture: {names: [throat swab, strep test]}
  stool-test: {names: [stool culture]}
  urinalysis: {}
  pregnancy-test: {names: [hCG]}
  qtc: {names: [QTc interval, QT interval, corrected QT]}
  ejection-fraction: {names: [left ventricular ejection fraction, LVEF, EF], normal: [50 %, 75 %]}
  body-mass-index: {names: [BMI], worked_out: true}
  heart-rate: {names: [pulse, HR], normal: [60 /min, 100 /min]}
  respiratory-rate: {names: [RR, respirations], normal: [12 /min, 20 /min]}
  temperature: {names: [body temperature, temp], codes: [8331-1], normal: [36 Cel, 37.8 Cel]}
  oxygen-saturation: {names: [SpO2, O2 saturation, oxygen level, pulse oximetry], codes: [59408-5], normal: [94 %, 100 %]}
  weight: {names: [body weight], codes: [3141-9]}
  height: {names: [body height], codes: [3137-7]}
  blood-pressure: {names: [BP], codes: [55284-4]}
  systolic: {names: [systolic blood pressure, systolic BP], normal: ["90 mm[Hg]", "130 mm[Hg]"], within: [blood-pressure]}
  diastolic: {names: [diastolic blood pressure, diastolic BP], normal: ["60 mm[Hg]", "85 mm[Hg]"], within: [blood-pressure]}

procedure:
  computed-tomography: {names: [CT, CT scan, CAT scan]}
  abdominal-ct: {names: [CT abdomen, CT of the abdomen, CT of abdomen, computed tomography of abdomen, computed tomography of the abdomen], within: [computed-tomography]}
  chest-ct: {names: [CT chest, CT of the chest, computed tomography of chest], within: [computed-tomography]}
  head-ct: {names: [CT head, CT of the head, computed tomography of head], within: [computed-tomography]}
  x-ray: {names: [radiograph]}
  chest-x-ray: {names: [chest radiograph, CXR], within: [x-ray]}
  mri: {names: [magnetic resonance]}
  ultrasound: {names: [ultrasonography, sonogram]}
  ecg: {names: [electrocardiogram, electrocardiographic, EKG, 12-lead ECG, 12-lead]}
  echocardiogram: {names: [echocardiography, echo]}
  eeg: {names: [electroencephalogram]}
  spirometry: {}
  bone-density: {names: [bone density scan, DXA, DEXA], treats: [osteoporosis, osteopenia, vitamin-d-deficiency, rheumatoid-arthritis]}
  colonoscopy: {}
  sigmoidoscopy: {}
  mammography: {names: [mammogram]}
  retinal-screening: {names: [diabetic retinopathy screening, retinopathy screening]}
  biopsy: {}
  dialysis: {}
  transfusion: {}
  urinary-catheter: {names: [catheter, Foley]}
  catheter-insertion: {names: [insertion of urinary catheter, insertion], within: [urinary-catheter]}
  catheter-removal: {names: [removal of urinary catheter, urinary catheter removal, removal], within: [urinary-catheter]}
  influenza-vaccine: {names: [flu vaccine, flu shot, flu dose, influenza vaccination, influenza immunization, influenza, flu], routes: [intramuscular, nasal], most_at_once: 0.7 mL}
  covid-vaccine: {names: [COVID-19 vaccine, COVID-19, COVID, SARS-CoV-2], routes: [intramuscular], most_at_once: 0.5 mL}
  tdap: {names: [Tdap vaccine, tetanus], routes: [intramuscular], most_at_once: 0.5 mL}
  pneumococcal-vaccine: {names: [PCV20, pneumococcal conjugate vaccine PCV20, pneumococcal conjugate vaccine, pneumococcal, Prevnar], routes: [intramuscular], most_at_once: 0.5 mL}
  zoster-vaccine: {names: [shingles vaccine, Shingrix], routes: [intramuscular], most_at_once: 0.5 mL}
  nephrology: {names: [nephrologist], treats: [kidney-disease, hypertension, acute-kidney-injury]}
  cardiology: {names: [cardiologist], treats: [heart-failure, atrial-fibrillation, coronary-disease, hypertension, long-qt]}
  gastroenterology: {names: [gastroenterologist]}
  dietetics: {names: [dietitian, dietician]}
  orthopedics: {names: [orthopedic, orthopaedic], treats: [fracture, osteoarthritis, ankle-sprain, back-pain]}
  urology: {names: [urologist], treats: [renal-mass, prostate-hyperplasia, cystitis, cancer]}
  dermatology: {names: [dermatologist]}
  neurology: {names: [neurologist]}
  endocrinology: {names: [endocrinologist]}
  oncology: {names: [oncologist]}
  hematology: {names: [hematologist]}
  pulmonology: {names: [pulmonologist]}
  rheumatology: {names: [rheumatologist]}
  psychiatry: {names: [psychiatrist]}
  physical-therapy: {names: [physiotherapy]}
