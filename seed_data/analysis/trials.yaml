# The wording of analysis/trial-matching. Keys are those of the catalogues, and each has the ways to say it.
# The family's solver reads prose with rules of its own: check the family after an edit.

conditions:
  hypertension: [hypertension, essential hypertension]
  diabetes: [type 2 diabetes, type 2 diabetes mellitus, T2DM]
  hyperlipidemia: [hyperlipidemia]
  hypothyroidism: [hypothyroidism]
  kidney-disease: [chronic kidney disease, CKD]
  heart-failure: [heart failure, congestive heart failure]
  atrial-fibrillation: [atrial fibrillation]
  coronary-disease: [coronary artery disease, coronary arteriosclerosis]
  asthma: [asthma]
  copd: [COPD, chronic obstructive pulmonary disease]
  reflux: [gastroesophageal reflux disease, GERD]
  depression: [major depressive disorder, major depression]
  migraine: [migraine]
  epilepsy: [epilepsy]
  parkinsons: [Parkinson's disease]
  gout: [gout]
  rheumatoid-arthritis: [rheumatoid arthritis]
  glaucoma: [glaucoma]

# A drug in any strength, or a class.
drugs:
  ace-inhibitor: [an ACE inhibitor]
  anticoagulant: [an anticoagulant]
  beta-blocker: [an oral beta blocker]
  proton-pump-inhibitor: [a proton pump inhibitor]
  ssri: [an SSRI, a selective serotonin reuptake inhibitor]
  statin: [a statin, any statin]
  albuterol: [albuterol]
  allopurinol: [allopurinol]
  amlodipine: [amlodipine]
  aspirin: [aspirin]
  empagliflozin: [empagliflozin]
  furosemide: [furosemide]
  gabapentin: [gabapentin]
  hydrochlorothiazide: [hydrochlorothiazide]
  levetiracetam: [levetiracetam]
  levothyroxine: [levothyroxine]
  metformin: [metformin]
  methotrexate: [methotrexate]
  tiotropium: [tiotropium]
  topiramate: [topiramate]
  trazodone: [trazodone]

allergies:
  penicillin: [penicillin]
  sulfamethoxazole: [sulfamethoxazole]
  codeine: [codeine]
  peanut: [peanut, peanuts]
  shellfish: [shellfish]
  latex: [latex]

procedures:
  colonoscopy: [colonoscopy]
  echocardiogram: [echocardiography, an echocardiogram]
  ecg: [an ECG, an electrocardiogram]
  chest-radiograph: [a chest X-ray, a chest radiograph]
  abdominal-ct: [CT of the abdomen, an abdominal CT]

illnesses:
  sinusitis: [acute sinusitis]
  cystitis: [a urinary tract infection]
  ankle-sprain: [an ankle sprain]
  cellulitis: [cellulitis]

results:
  hba1c: {words: [HbA1c, hemoglobin A1c], unit: "%", limits: [5.0, 5.7, 6.5, 7.0, 7.5, 8.0, 9.0]}
  glucose: {words: [glucose, blood glucose], unit: mg/dL, limits: [70, 100, 126, 140, 180, 250]}
  egfr: {words: [eGFR, estimated GFR], unit: mL/min/1.73 m2, limits: [30, 45, 60, 75, 90]}
  creatinine: {words: [creatinine, serum creatinine], unit: mg/dL, limits: [0.6, 0.9, 1.2, 1.5, 2.0]}
  potassium: {words: [potassium, serum potassium], unit: mmol/L, limits: [3.5, 4.0, 4.5, 5.0, 5.5]}
  hemoglobin: {words: [hemoglobin], unit: g/dL, limits: [10, 11, 12, 13, 14, 16]}
  platelets: {words: [platelet count], unit: x 10^3/uL, limits: [100, 150, 250, 350, 450]}
  ldl: {words: [LDL cholesterol, LDL-C], unit: mg/dL, limits: [55, 70, 100, 130, 160]}
  alt: {words: [ALT, alanine aminotransferase], unit: U/L, limits: [20, 30, 45, 90]}
  systolic: {words: [systolic blood pressure, systolic pressure], unit: mmHg, limits: [100, 120, 130, 140, 160]}
  weight: {words: [body weight, weight], unit: kg, limits: [50, 60, 75, 90, 120]}

# `no-` is the opposite of a kind, as an inclusion criterion.
criteria:
  older: ["Age {0} years or older", "At least {0} years of age", "Aged {0} or over on the day of screening"]
  younger: ["Younger than {0} years", "Under {0} years of age", "Age below {0} at screening"]
  aged: ["Aged {0} to {1} years", "Between {0} and {1} years of age", "Adults {0}-{1} years old"]
  female: [Women only, Female sex, The participant is a woman]
  male: [Men only, Male sex, The participant is a man]
  diagnosis: ["A diagnosis of {it}", "Known {it}", "Has {it}, of any severity", "Documented {it}", "Living with {it}"]
  no-diagnosis: ["No diagnosis of {it}", "Free of {it}", "Must not have {it}"]
  new-diagnosis: ["{it} first diagnosed within the past {0}", "Onset of {it} in the last {0}"]
  old-diagnosis: ["{it} diagnosed more than {0} ago", "Has had {it} for at least {0}"]
  drug: ["Currently taking {it}", "Ongoing treatment with {it}", "Has an active prescription for {it}", "Current use of {it}, at any dose"]
  no-drug: ["Not currently taking {it}", "No current use of {it}"]
  allergy: ["Allergy to {it}", "Known hypersensitivity to {it}", "Allergic to {it}, whatever the reaction"]
  no-allergy: ["No known allergy to {it}", "Not allergic to {it}"]
  above: ["Most recent {it} above {0}", "Latest {it} of {0} or higher", "{it} > {0} when last measured", "The latest {it} on record exceeds {0}"]
  below: ["Most recent {it} below {0}", "Latest {it} of {0} or lower", "{it} < {0} when last measured", "The latest {it} on record is less than {0}"]
  between: ["Most recent {it} between {0} and {1}", "Latest {it} in the range {0} to {1}"]
  tested: ["{it} measured within the past {0}", "A result for {it} from the last {0} is on file"]
  procedure: ["Underwent {it} within the past {0}", "Has had {it} in the last {0}", "{it} during the {0} before screening"]
  no-procedure: ["Has not undergone {it} in the past {0}"]
  illness: ["{it} within the past {0}", "Has had {it} in the last {0}, even if it has resolved"]
  no-illness: ["Has not had {it} in the past {0}"]

study:
  titles:
    - "{what} in adults with {topic}"
    - "A randomized trial of {what} for {topic}"
    - "Safety and efficacy of {what} in {topic}"
    - "{what} versus usual care in people with {topic}"
    - "Long-term outcomes of {what} in {topic}"
  interventions: [remote monitoring, pharmacist-led review, a walking programme, nurse coaching, text reminders, group visits]
  headings:
    - [Inclusion criteria, Exclusion criteria]
    - [Participants must meet all of these, Participants are excluded by any of these]
    - [Who can take part (all are required), Who cannot take part (any one excludes)]
