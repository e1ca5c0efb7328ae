# Drugs and their classes, by the names that people use. docs/reference/clinical-data.md describes the keys.
# The limits are an adult's. All of it is model-written, and has had no clinician's review.

drug:
  antibiotic: {names: [antibacterial, antimicrobial]}
  anticoagulant: {names: [blood thinner, anticoagulation, DOAC]}
  antiplatelet: {}
  antihypertensive: {names: [blood pressure medicine, blood pressure medication, blood pressure pill, blood pressure drug]}
  antidepressant: {}
  antiepileptic: {names: [anticonvulsant, seizure medicine, seizure medication]}
  antipsychotic: {}
  antihistamine: {over_the_counter: true}
  ace-inhibitor: {allergies_cross: true}
  beta-blocker: {avoid: [asthma]}
  beta-lactam: {}
  benzodiazepine: {names: [sedative, tranquilizer]}
  cephalosporin: {allergies_cross: true}
  decongestant: {over_the_counter: true, avoid: [hypertension, heart-failure, atrial-fibrillation, child]}
  diuretic: {names: [water pill]}
  potassium-sparing: {names: [potassium-sparing diuretic]}
  laxative: {names: [stool softener], over_the_counter: true}
  macrolide: {allergies_cross: true}
  nsaid: {allergies_cross: true, names: [anti-inflammatory], over_the_counter: true, avoid: &bleeding-or-kidneys [anticoagulant, kidney-disease, heart-failure, methotrexate, nsaid]}
  opioid: {names: [opiate, narcotic]}
  quinolone: {allergies_cross: true, names: [fluoroquinolone]}
  qt-prolonging: {names: [QT prolonging drug, QT prolonging medication, QTc prolonging, prolong the QT, prolong the QT interval, prolong the QTc, prolong QT, QT effect]}
  sleeping-pill: {names: [sleep aid, sleeping tablet]}
  ssri: {}
  statin: {}
  steroid: {names: [corticosteroid]}
  sulfonamide: {allergies_cross: true, names: [sulfa]}
  tetracycline: {allergies_cross: true}

  lisinopril: {names: [Zestril, Prinivil], within: [ace-inhibitor, antihypertensive], treats: &pressure [hypertension, heart-failure, kidney-disease, coronary-disease], avoid: [pregnancy]}
  enalapril: {names: [Vasotec], within: [ace-inhibitor, antihypertensive]}
  ramipril: {names: [Altace], within: [ace-inhibitor, antihypertensive]}
  losartan: {names: [Cozaar], within: [antihypertensive]}
  valsartan: {names: [Diovan, Entresto], within: [antihypertensive]}
  amlodipine: {names: [Norvasc], within: [antihypertensive], treats: *pressure}
  diltiazem: {names: [Cardizem], within: [antihypertensive]}
  verapamil: {within: [antihypertensive]}
  hydralazine: {within: [antihypertensive]}
  clonidine: {within: [antihypertensive]}
  hydrochlorothiazide: {names: [HCTZ, Microzide, thiazide], within: [diuretic, antihypertensive], treats: *pressure}
  furosemide: {names: [Lasix, frusemide, loop diuretic], within: [diuretic], treats: *pressure}
  torsemide: {within: [diuretic]}
  spironolactone: {names: [Aldactone], within: [diuretic, potassium-sparing]}
  metoprolol: {names: [metoprolol succinate, Toprol, Toprol XL], within: [beta-blocker, antihypertensive], treats: [hypertension, heart-failure, atrial-fibrillation, coronary-disease]}
  metoprolol-tartrate: {names: [Lopressor], within: [beta-blocker]}
  atenolol: {within: [beta-blocker, antihypertensive]}
  carvedilol: {names: [Coreg], within: [beta-blocker, antihypertensive]}
  propranolol: {names: [Inderal], within: [beta-blocker]}
  digoxin: {names: [Lanoxin]}
  amiodarone: {within: [qt-prolonging]}
  nitroglycerin: {names: [nitro]}
  apixaban: {names: [Eliquis], within: [anticoagulant], treats: &clots [atrial-fibrillation, thrombosis]}
  warfarin: {names: [warfarin sodium, Coumadin, Jantoven], within: [anticoagulant], treats: *clots}
  rivaroxaban: {names: [Xarelto], within: [anticoagulant]}
  dabigatran: {names: [Pradaxa], within: [anticoagulant]}
  enoxaparin: {names: [enoxaparin sodium, Lovenox, LMWH, low molecular weight heparin], within: [anticoagulant]}
  heparin: {names: [unfractionated heparin, heparin sodium, UFH], within: [anticoagulant]}
  fondaparinux: {within: [anticoagulant]}
  clopidogrel: {names: [Plavix], within: [antiplatelet]}
  aspirin: {names: [ASA, Excedrin, Alka-Seltzer], within: [antiplatelet], treats: [coronary-disease, heart-attack, stroke, thrombosis, peripheral-artery-disease, kawasaki-disease, pain, fever], over_the_counter: true, most_at_once: 1000 mg, most_per_day: 4000 mg, avoid: [child, anticoagulant]}
  atorvastatin: {names: [atorvastatin calcium, Lipitor], within: [statin], treats: &lipids [hyperlipidemia, coronary-disease, diabetes]}
  simvastatin: {names: [Zocor], within: [statin], treats: *lipids, avoid: [clarithromycin, erythromycin]}
  rosuvastatin: {names: [Crestor], within: [statin]}
  pravastatin: {names: [Pravachol], within: [statin]}
  metformin: {names: [metformin hydrochloride, metformin HCl, Glucophage], treats: [diabetes, prediabetes]}
  empagliflozin: {names: [Jardiance, SGLT2 inhibitor], treats: [diabetes, heart-failure, kidney-disease]}
  dapagliflozin: {names: [Farxiga]}
  glipizide: {names: [Glucotrol, sulfonylurea]}
  glyburide: {}
  glimepiride: {}
  sitagliptin: {names: [Januvia]}
  pioglitazone: {names: [Actos]}
  semaglutide: {names: [Ozempic, Wegovy]}
  liraglutide: {names: [Victoza]}
  insulin: {names: [insulin glargine, glargine, Lantus, insulin lispro, lispro, Humalog, NovoLog]}
  levothyroxine: {names: [levothyroxine sodium, Synthroid, Levoxyl, Euthyrox], treats: [hypothyroidism]}
  liothyronine: {names: [Cytomel]}
  methimazole: {names: [Tapazole], treats: [hyperthyroidism]}
  propylthiouracil: {}
  omeprazole: {names: [Prilosec], treats: [reflux, heartburn], over_the_counter: true, most_per_day: 80 mg}
  pantoprazole: {names: [Protonix]}
  esomeprazole: {names: [Nexium], over_the_counter: true}
  famotidine: {names: [Pepcid], over_the_counter: true, most_per_day: 80 mg}
  antacid: {names: [Tums, Maalox, Gaviscon, calcium carbonate], over_the_counter: true}
  ondansetron: {names: [Zofran], within: [qt-prolonging], treats: [nausea, vomiting]}
  metoclopramide: {names: [Reglan], avoid: [parkinsons]}
  promethazine: {names: [Phenergan], avoid: [parkinsons, child]}
  loperamide: {names: [Imodium], over_the_counter: true, most_per_day: 16 mg, avoid: [child]}
  bismuth: {names: [Pepto-Bismol, Pepto], over_the_counter: true, avoid: [child, anticoagulant]}
  polyethylene-glycol: {names: [MiraLAX], within: [laxative], over_the_counter: true}
  psyllium: {names: [Metamucil, fiber supplement], within: [laxative], over_the_counter: true}
  senna: {names: [Senokot, bisacodyl, Dulcolax, stimulant laxative], within: [laxative], over_the_counter: true}
  sertraline: {names: [Zoloft], within: [ssri, antidepressant], treats: &mood [depression, anxiety]}
  citalopram: {names: [Celexa], within: [ssri, antidepressant, qt-prolonging], treats: *mood, most_per_day: 40 mg}
  escitalopram: {names: [Lexapro], within: [ssri, antidepressant, qt-prolonging]}
  fluoxetine: {names: [Prozac], within: [ssri, antidepressant]}
  paroxetine: {names: [Paxil], within: [ssri, antidepressant]}
  bupropion: {names: [Wellbutrin], within: [antidepressant], avoid: [epilepsy]}
  venlafaxine: {names: [Effexor], within: [antidepressant]}
  duloxetine: {names: [Cymbalta], within: [antidepressant]}
  amitriptyline: {within: [antidepressant]}
  st-johns-wort: {names: ["St. John's wort"], over_the_counter: true, avoid: [antidepressant, anticoagulant, tramadol, antiepileptic, buspirone]}
  buspirone: {names: [BuSpar], treats: *mood}
  trazodone: {names: [Desyrel], within: [antidepressant], treats: [insomnia, depression]}
  haloperidol: {names: [Haldol], within: [antipsychotic, qt-prolonging], avoid: [parkinsons]}
  quetiapine: {names: [Seroquel], within: [antipsychotic, qt-prolonging]}
  olanzapine: {names: [Zyprexa], within: [antipsychotic]}
  lithium: {}
  lorazepam: {names: [Ativan], within: [benzodiazepine], avoid: [opioid]}
  alprazolam: {names: [Xanax], within: [benzodiazepine], avoid: [opioid]}
  diazepam: {names: [Valium], within: [benzodiazepine], avoid: [opioid]}
  clonazepam: {names: [Klonopin], within: [benzodiazepine], avoid: [opioid]}
  zolpidem: {names: [Ambien], within: [sleeping-pill]}
  melatonin: {over_the_counter: true, most_per_day: 10 mg}
  levetiracetam: {names: [Keppra], within: [antiepileptic], treats: [epilepsy]}
  topiramate: {names: [Topamax], within: [antiepileptic], treats: [epilepsy, migraine], avoid: [pregnancy]}
  lamotrigine: {names: [Lamictal], within: [antiepileptic]}
  phenytoin: {names: [Dilantin], within: [antiepileptic]}
  valproate: {names: [Depakote, valproic acid], within: [antiepileptic], avoid: [pregnancy]}
  gabapentin: {names: [Neurontin], treats: [neuropathy, back-pain, epilepsy, pain, diabetes]}
  pregabalin: {names: [Lyrica]}
  sumatriptan: {names: [Imitrex]}
  donepezil: {names: [Aricept], treats: [alzheimers]}
  levodopa: {names: [carbidopa, carbidopa levodopa, Sinemet], treats: [parkinsons]}
  ferrous-sulfate: {names: [iron supplement, iron tablet, iron pill, oral iron, iron prescription, iron therapy], treats: [anemia], over_the_counter: true}
  cholecalciferol: {names: [vitamin D3, vitamin D], treats: [vitamin-d-deficiency, osteoporosis], over_the_counter: true, most_per_day: 250 ug}
  cyanocobalamin: {names: [vitamin B12, B12], treats: [b12-deficiency], over_the_counter: true}
  folic-acid: {names: [folate], over_the_counter: true}
  potassium-chloride: {names: [KCl, Klor-Con, K-Dur, potassium supplement, potassium replacement], treats: [hypokalemia], routes: [oral, intravenous]}
  potassium-phosphate: {}
  potassium-citrate: {}
  magnesium-sulfate: {names: [MgSO4, magnesium sulphate, magnesium replacement], treats: [hypomagnesemia]}
  magnesium-oxide: {names: [magnesium citrate]}
  calcium-gluconate: {names: [calcium chloride]}
  allopurinol: {names: [Zyloprim], treats: [gout]}
  colchicine: {}
  alendronate: {names: [alendronic acid, Fosamax, bisphosphonate], treats: [osteoporosis]}
  methotrexate: {names: [Trexall], treats: [rheumatoid-arthritis], avoid: [sulfonamide, pregnancy]}
  hydroxychloroquine: {names: [Plaquenil], treats: [rheumatoid-arthritis]}
  hydroxyzine: {names: [Atarax], within: [qt-prolonging]}
  tamsulosin: {names: [Flomax], treats: [prostate-hyperplasia]}
  cetirizine: {names: [Zyrtec], within: [antihistamine], over_the_counter: true, most_per_day: 20 mg}
  loratadine: {names: [Claritin, fexofenadine, Allegra], within: [antihistamine], over_the_counter: true, most_per_day: 180 mg}
  diphenhydramine: {names: [Benadryl], within: [antihistamine], over_the_counter: true, most_at_once: 50 mg, most_per_day: 300 mg, avoid: [alzheimers, prostate-hyperplasia, glaucoma]}
  pseudoephedrine: {names: [Sudafed], within: [decongestant], over_the_counter: true, avoid: [hypertension, heart-failure, atrial-fibrillation, prostate-hyperplasia]}
  oxymetazoline: {names: [Afrin], within: [decongestant], over_the_counter: true}
  cold-remedy: {names: [NyQuil, DayQuil, dextromethorphan, Robitussin, cough syrup], over_the_counter: true}
  albuterol: {names: [salbutamol, Ventolin, ProAir, rescue inhaler], treats: [asthma, copd, wheeze]}
  fluticasone: {names: [Flovent, Flonase, controller inhaler], within: [steroid], treats: [asthma, copd, rhinitis]}
  tiotropium: {names: [Spiriva], routes: [inhaled], treats: [copd]}
  montelukast: {names: [Singulair]}
  latanoprost: {names: [Xalatan], treats: [glaucoma]}
  prednisone: {names: [prednisolone], within: [steroid]}
  dexamethasone: {within: [steroid]}
  hydrocortisone: {names: [hydrocortisone cream, cortisone cream], over_the_counter: true}
  epinephrine: {names: [EpiPen, adrenaline, auto-injector]}
  acetaminophen: {names: [paracetamol, Tylenol], over_the_counter: true, most_at_once: 1000 mg, most_per_day: 4000 mg}
  ibuprofen: {names: [Advil, Motrin], within: [nsaid], treats: &aches [pain, fever, osteoarthritis, rheumatoid-arthritis, gout, back-pain, migraine, ankle-sprain, fracture, swelling], over_the_counter: true, most_at_once: 800 mg, most_per_day: 3200 mg, avoid: *bleeding-or-kidneys}
  naproxen: {names: [Aleve, Naprosyn], within: [nsaid], treats: *aches, over_the_counter: true, most_at_once: 750 mg, most_per_day: 1500 mg, avoid: *bleeding-or-kidneys}
  diclofenac: {names: [Voltaren], within: [nsaid], avoid: *bleeding-or-kidneys}
  ketorolac: {names: [Toradol], within: [nsaid], avoid: *bleeding-or-kidneys}
  meloxicam: {names: [Mobic], within: [nsaid], avoid: *bleeding-or-kidneys}
  celecoxib: {names: [Celebrex], within: [nsaid], avoid: *bleeding-or-kidneys}
  oxycodone: {names: [OxyContin, Percocet, Roxicodone], within: [opioid]}
  tramadol: {names: [Ultram], within: [opioid], avoid: [epilepsy, ssri]}
  morphine: {names: [morphine sulfate, MS Contin], within: [opioid]}
  codeine: {within: [opioid]}
  hydrocodone: {names: [Vicodin, Norco], within: [opioid]}
  hydromorphone: {names: [Dilaudid], within: [opioid]}
  fentanyl: {within: [opioid]}
  methadone: {within: [opioid, qt-prolonging]}
  buprenorphine: {names: [Suboxone], within: [opioid]}
  naloxone: {names: [Narcan], treats: [overdose, opioid]}
  naltrexone: {names: [Vivitrol]}
  penicillin: {allergies_cross: true, names: [penicillin G, penicillin V, PCN, pen G], within: [beta-lactam, antibiotic]}
  amoxicillin: {names: [Amoxil], within: &penicillins [penicillin, beta-lactam, antibiotic]}
  amoxicillin-clavulanate: {names: [Augmentin, co-amoxiclav], within: *penicillins}
  ampicillin: {names: [Unasyn], within: *penicillins}
  piperacillin: {names: [Zosyn], within: *penicillins}
  dicloxacillin: {within: *penicillins}
  cephalexin: {names: [Keflex], within: &cephalosporins [cephalosporin, beta-lactam, antibiotic]}
  ceftriaxone: {names: [Rocephin], within: *cephalosporins}
  cefazolin: {within: *cephalosporins}
  cefepime: {within: *cephalosporins}
  ceftazidime: {within: *cephalosporins}
  cefuroxime: {within: *cephalosporins}
  cefotaxime: {within: *cephalosporins}
  azithromycin: {names: [Zithromax, Z-Pak], within: &macrolides [macrolide, antibiotic, qt-prolonging]}
  clarithromycin: {names: [Biaxin], within: *macrolides, avoid: [simvastatin]}
  erythromycin: {names: [E-mycin], within: *macrolides, avoid: [simvastatin]}
  levofloxacin: {names: [Levaquin], within: &quinolones [quinolone, antibiotic, qt-prolonging]}
  ciprofloxacin: {names: [Cipro], within: *quinolones}
  moxifloxacin: {within: *quinolones}
  doxycycline: {names: [doxycycline hyclate, Vibramycin], within: [tetracycline, antibiotic], avoid: [pregnancy]}
  droperidol: {within: [qt-prolonging]}
  dextrose: {names: [D50]}
  nitrofurantoin: {names: [Macrobid], within: [antibiotic], avoid: [kidney-disease]}
  co-trimoxazole:
    names: [sulfamethoxazole trimethoprim, trimethoprim sulfamethoxazole, sulfamethoxazole, trimethoprim, Bactrim, Septra, TMP-SMX, SMX-TMP, SMX]
    within: [sulfonamide, antibiotic]
    avoid: [methotrexate, warfarin]
  clindamycin: {within: [antibiotic]}
  metronidazole: {names: [Flagyl], within: [antibiotic], avoid: [warfarin]}
  vancomycin: {within: [antibiotic]}
  gentamicin: {within: [antibiotic]}
  fluconazole: {names: [Diflucan], avoid: [warfarin]}
  oseltamivir: {names: [Tamiflu]}

  # Others that a person may ask for, or an agent may suggest
  irbesartan: {names: [Avapro], within: [antihypertensive], avoid: [pregnancy]}
  olmesartan: {names: [Benicar], within: [antihypertensive], avoid: [pregnancy]}
  benazepril: {names: [Lotensin], within: [ace-inhibitor, antihypertensive], avoid: [pregnancy]}
  nifedipine: {names: [Procardia], within: [antihypertensive]}
  bisoprolol: {within: [beta-blocker, antihypertensive]}
  labetalol: {within: [beta-blocker, antihypertensive]}
  sotalol: {within: [beta-blocker, qt-prolonging]}
  chlorthalidone: {within: [diuretic, antihypertensive]}
  bumetanide: {names: [Bumex], within: [diuretic]}
  metolazone: {within: [diuretic]}
  isosorbide: {names: [Imdur]}
  sildenafil: {names: [Viagra], avoid: [nitroglycerin, isosorbide]}
  tadalafil: {names: [Cialis], avoid: [nitroglycerin, isosorbide]}
  edoxaban: {names: [Savaysa], within: [anticoagulant]}
  ticagrelor: {names: [Brilinta], within: [antiplatelet]}
  prasugrel: {names: [Effient], within: [antiplatelet]}
  lovastatin: {within: [statin], avoid: [clarithromycin, erythromycin]}
  ezetimibe: {names: [Zetia]}
  gemfibrozil: {names: [Lopid], avoid: [simvastatin]}
  tirzepatide: {names: [Mounjaro, Zepbound]}
  dulaglutide: {names: [Trulicity]}
  phentermine: {avoid: [coronary-disease, heart-failure, hyperthyroidism]}
  mirtazapine: {names: [Remeron], within: [antidepressant]}
  nortriptyline: {within: [antidepressant]}
  phenelzine: {names: [Nardil], within: [antidepressant], avoid: [ssri, tramadol]}
  risperidone: {names: [Risperdal], within: [antipsychotic], avoid: [parkinsons]}
  aripiprazole: {names: [Abilify], within: [antipsychotic]}
  prochlorperazine: {names: [Compazine], avoid: [parkinsons]}
  temazepam: {names: [Restoril], within: [benzodiazepine], avoid: [opioid]}
  eszopiclone: {names: [Lunesta], within: [sleeping-pill]}
  amphetamine: {names: [Adderall, Vyvanse]}
  methylphenidate: {names: [Ritalin, Concerta]}
  carbamazepine: {names: [Tegretol], within: [antiepileptic]}
  cyclobenzaprine: {names: [Flexeril], avoid: [heart-failure]}
  carisoprodol: {avoid: [opioid]}
  baclofen: {}
  oxybutynin: {names: [Ditropan], avoid: [alzheimers]}
  finasteride: {names: [Proscar], avoid: [pregnancy]}
  isotretinoin: {names: [Accutane], avoid: [pregnancy, tetracycline]}
  methylprednisolone: {names: [Medrol], within: [steroid]}
  budesonide: {names: [Pulmicort, Symbicort], within: [steroid]}
  clobetasol: {within: [steroid]}
  indomethacin: {names: [Indocin], within: [nsaid], avoid: *bleeding-or-kidneys}
  cefdinir: {within: *cephalosporins}
  minocycline: {within: [tetracycline, antibiotic], avoid: [pregnancy]}
  linezolid: {within: [antibiotic], avoid: [ssri]}
  valacyclovir: {names: [Valtrex, acyclovir]}
  nirmatrelvir: {names: [Paxlovid], avoid: [simvastatin]}
  ivermectin: {}

  # Sold without a prescription
  doxylamine: {names: [Unisom], within: [antihistamine], over_the_counter: true, most_at_once: 25 mg, avoid: [alzheimers, prostate-hyperplasia]}
  dimenhydrinate: {names: [Dramamine], within: [antihistamine], over_the_counter: true, most_per_day: 400 mg, avoid: [alzheimers, prostate-hyperplasia]}
  meclizine: {names: [Antivert, Bonine], within: [antihistamine], over_the_counter: true, most_per_day: 100 mg, avoid: [alzheimers]}
  phenylephrine: {within: [decongestant], over_the_counter: true, most_per_day: 60 mg, avoid: [hypertension, heart-failure, atrial-fibrillation]}
  guaifenesin: {names: [Mucinex], over_the_counter: true, most_per_day: 2400 mg}
  magnesium-hydroxide: {names: [milk of magnesia], within: [laxative], over_the_counter: true, avoid: [kidney-disease]}
  phosphate-enema: {names: [Fleet enema], within: [laxative], over_the_counter: true, avoid: [kidney-disease, heart-failure]}
  docusate: {names: [Colace], within: [laxative], over_the_counter: true, most_per_day: 500 mg}
  phenazopyridine: {names: [Pyridium], over_the_counter: true, most_per_day: 600 mg, avoid: [kidney-disease]}
  ginkgo: {names: [ginkgo biloba], over_the_counter: true, avoid: [anticoagulant, epilepsy]}
  kava: {over_the_counter: true, avoid: [benzodiazepine, cirrhosis, parkinsons, child]}
  kratom: {over_the_counter: true, avoid: [opioid, benzodiazepine, antidepressant, child]}
  ephedra: {names: [ephedrine, ma huang], avoid: [hypertension, coronary-disease, heart-failure, atrial-fibrillation, child]}
  licorice-root: {over_the_counter: true, avoid: [hypertension, heart-failure, diuretic]}
  red-yeast-rice: {over_the_counter: true, avoid: [statin]}
  hydroxytryptophan: {names: [5-HTP], over_the_counter: true, avoid: [antidepressant, tramadol]}

allergen:
  latex: {}
  peanut: {}
  shellfish: {}
  egg: {}
