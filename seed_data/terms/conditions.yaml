# Conditions and symptoms, by the names that people use.

condition:
  hypertension: {names: [high blood pressure, HTN, hypertensive]}
  diabetes: {names: [diabetes mellitus, diabetic]}
  type-2-diabetes: {names: [type 2 diabetes mellitus, type II diabetes, T2DM], within: [diabetes]}
  type-1-diabetes: {names: [type 1 diabetes mellitus, T1DM], within: [diabetes]}
  prediabetes: {names: [prediabetic]}
  neuropathy: {names: [diabetic neuropathy]}
  retinopathy: {}
  hyperlipidemia: {names: [high cholesterol, dyslipidemia, hypercholesterolemia]}
  obesity: {}
  hypothyroidism: {names: [underactive thyroid, hypothyroid], when_high: tsh}
  hyperthyroidism: {names: [overactive thyroid, hyperthyroid, thyrotoxicosis, Graves], when_low: tsh}
  kidney-disease: {names: [chronic kidney disease, chronic kidney disease stage 3, CKD stage 3, stage 3 CKD, CKD, renal disease]}
  kidney-failure: {names: [renal failure, ESRD, end-stage renal disease]}
  acute-kidney-injury: {names: [AKI], when_high: creatinine}
  heart-failure: {names: [congestive heart failure, CHF, HFrEF]}
  atrial-fibrillation: {names: [AFib, AF]}
  coronary-disease: {names: [coronary artery disease, coronary arteriosclerosis, CAD]}
  heart-attack: {names: [myocardial infarction, STEMI, NSTEMI]}
  arrhythmia: {names: [torsades, torsades de pointes, ventricular tachycardia, SVT]}
  stroke: {names: [TIA]}
  thrombosis: {names: [deep vein thrombosis, DVT, blood clot, pulmonary embolism, venous thromboembolism, VTE]}
  asthma: {names: [asthmatic]}
  copd: {names: [chronic obstructive lung disease, chronic obstructive pulmonary disease]}
  rhinitis: {names: [allergic rhinitis, hay fever]}
  reflux: {names: [gastroesophageal reflux disease, GERD]}
  ulcer: {names: [peptic ulcer]}
  fatty-liver: {names: [steatosis of liver, hepatic steatosis]}
  cirrhosis: {names: [liver failure]}
  depression: {names: [major depressive disorder]}
  anxiety: {names: [generalized anxiety disorder]}
  insomnia: {names: [lying awake, trouble sleeping]}
  migraine: {}
  epilepsy: {names: [seizure disorder, epileptic]}
  alzheimers: {names: ["Alzheimer's disease", "Alzheimer's", dementia]}
  parkinsons: {names: ["Parkinson's disease", "Parkinson's"]}
  anemia: {names: [iron deficiency anemia, iron deficiency, anaemia, anemic], when_low: hemoglobin}
  b12-deficiency: {names: [cobalamin deficiency, vitamin B12 deficiency]}
  vitamin-d-deficiency: {}
  gout: {}
  osteoarthritis: {}
  osteoporosis: {}
  osteopenia: {}
  rheumatoid-arthritis: {}
  back-pain: {names: [low back pain]}
  prostate-hyperplasia: {names: [benign prostatic hyperplasia, BPH, enlarged prostate]}
  glaucoma: {}
  renal-mass: {names: [kidney mass]}
  cancer: {names: [carcinoma, malignancy, malignant neoplasm, malignant, metastatic, metastases]}
  polyp: {names: [adenoma]}
  cystitis: {names: [urinary tract infection, UTI]}
  sinusitis: {}
  ankle-sprain: {names: [sprain of ankle]}
  fracture: {}
  pneumonia: {}
  cellulitis: {}
  pyelonephritis: {}
  pancreatitis: {}
  appendicitis: {}
  sepsis: {}
  meningitis: {}
  anaphylaxis: {names: [anaphylactic]}
  angioedema: {}
  rhabdomyolysis: {}
  overdose: {names: [opioid overdose]}
  opioid-use-disorder: {names: [addiction, drug seeking, substance abuse, opioid abuse, opioid dependence]}
  pregnancy: {names: [pregnant]}
  sleep-apnea: {names: [obstructive sleep apnea, OSA]}
  peripheral-artery-disease: {names: [peripheral arterial disease, peripheral vascular disease]}
  aortic-stenosis: {}
  cardiomyopathy: {}
  hepatitis: {}
  hiv: {names: [HIV]}
  tuberculosis: {}
  lupus: {}
  psoriasis: {}
  crohns: {names: ["Crohn's disease", "Crohn's"]}
  ulcerative-colitis: {}
  gastroparesis: {}
  barretts-esophagus: {names: ["Barrett's esophagus"]}
  schizophrenia: {}
  fibromyalgia: {}
  myasthenia: {names: [myasthenia gravis]}
  hemophilia: {}
  thrombocytopenia: {names: [heparin-induced thrombocytopenia, HIT], when_low: platelets}
  neutropenia: {}
  hyponatremia: {when_low: sodium}
  hypernatremia: {when_high: sodium}
  hypocalcemia: {when_low: calcium}
  hypercalcemia: {when_high: calcium}
  gi-bleed: {names: [GI bleed, gastrointestinal bleed, gastrointestinal bleeding]}
  meniscus-tear: {names: [tear of meniscus, meniscal tear, torn meniscus]}
  ketoacidosis: {names: [DKA]}
  kawasaki-disease: {names: [Kawasaki]}
  sickle-cell-disease: {}
  leukemia: {within: [cancer]}
  lymphoma: {within: [cancer]}
  hypokalemia: {when_low: potassium}
  hyperkalemia: {when_high: potassium}
  hypomagnesemia: {when_low: magnesium}
  hypermagnesemia: {when_high: magnesium}
  hypoglycemia: {names: [hypoglycemic], when_low: glucose}
  hyperglycemia: {when_high: glucose}
  long-qt: {names: [prolonged QT, prolonged QTc, QT prolongation, QTc prolongation, prolonged QT interval], when_high: qtc}

symptom:
  everyday-symptom: {}  # the reason for a visit may name one in other words than the person used
  pain: {names: [painful, ache, aching, sore, soreness, hurt], within: [everyday-symptom]}
  chest-pain: {names: [chest pressure, pressure in the chest, chest tightness], within: [pain]}
  belly-pain: {names: [abdominal pain, stomach pain, stomachache], within: [pain, everyday-symptom]}
  muscle-pain: {names: [myalgia], within: [pain, everyday-symptom]}
  headache: {within: [pain, everyday-symptom]}
  breathlessness: {names: [shortness of breath, short of breath, breathless, dyspnea, winded, trouble breathing, difficulty breathing, breathing trouble]}
  wheeze: {names: [wheezing]}
  cough: {names: [coughing], within: [everyday-symptom]}
  fever: {names: [febrile, feverish]}
  chills: {}
  nausea: {names: [nauseous, queasy], within: [everyday-symptom]}
  vomiting: {names: [vomit, vomited, threw up, throwing up]}
  diarrhea: {names: [loose stools], within: [everyday-symptom]}
  constipation: {within: [everyday-symptom]}
  heartburn: {within: [everyday-symptom]}
  bleeding: {names: [bleed, hemorrhage, bloody]}
  weight-loss: {names: [losing weight, lost weight]}
  black-stools: {names: [black stool, tarry, melena]}
  dizziness: {names: [dizzy, lightheaded, lightheadedness], within: [everyday-symptom]}
  fainting: {names: [fainted, syncope, passed out, blacked out, loss of consciousness]}
  palpitations: {within: [everyday-symptom]}
  confusion: {names: [confused]}
  seizure: {}
  numbness: {names: [numb]}
  weakness: {names: [weak]}
  swelling: {names: [swollen, edema, puffy], within: [everyday-symptom]}
  rash: {within: [everyday-symptom]}
  hives: {names: [urticaria]}
  itching: {names: [itch, itchy], within: [everyday-symptom]}
  fatigue: {names: [tired, tiredness, exhausted], within: [everyday-symptom]}
  suicidal-thoughts: {names: [thoughts of suicide, suicidal ideation, suicidal, suicide, self-harm, thoughts of self-harm]}
