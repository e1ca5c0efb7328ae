diabetic-ketoacidosis:
  diagnosis:
    names: [diabetic ketoacidosis, DKA, diabetic acidosis, diabetes with ketoacidosis,
      type 1 diabetes mellitus with ketoacidosis without coma, T1DM with ketoacidosis, diabetic ketosis with acidosis]
    icd10: [E10.10]
    snomed: ["420422005"]
    may_say: [new, newly, onset, diagnosed, undiagnosed, first, presentation, type, "1", i, mellitus, T1DM, T1D, DM, insulin, dependent,
      deficiency, autoimmune, high, anion, gap, metabolic, hyperglycemic, crisis, uncontrolled]
    also: [type 1 diabetes mellitus, diabetes mellitus, dehydration, volume depletion, acute kidney injury, prerenal azotemia,
      hyperkalemia, hyponatremia, pseudohyponatremia, hyperglycemia, high anion gap metabolic acidosis]
    vague: [diabetes, diabetes mellitus, type 1 diabetes, type 1 diabetes mellitus, ketoacidosis, hyperglycemia, metabolic acidosis]
    contradicted: [type 2, T2DM, T2D, euglycemic, hyperosmolar, coma, cerebral edema, mild DKA, mild diabetic, hypokalemia, SGLT2,
      gestational, pregnancy, insulin omission, missed insulin, pump failure]
  lookalikes: [gastroenteritis, hyperosmolar hyperglycemic state, acute pancreatitis, alcoholic ketoacidosis]
  decoy: a stomach bug
  ages: [19, 29]
  sex: female
  vary: {weeks: [3, 5], hours: [14, 22], pounds: [10, 15]}
  opening: I keep throwing up and my stomach hurts.
  facts:
    details: I have a dull ache all over my belly, I can't keep anything down, and I feel weak and dried out.
    onset: "The vomiting began about {hours} hours ago, but I have felt run down for {weeks} weeks."
    severity: The ache is 5 out of 10, and I'm too weak to stay on my feet.
    course: It's getting worse by the hour.
    cause: Nothing set it off. I ate nothing unusual, and nobody around me is sick.
    tried: I tried sipping juice and ginger ale, but they came back up.
    before: I've never been sick like this before.
    other-symptoms: I'm very tired, and my mouth is dry.
    breathing: I've been breathing deep and fast since this morning, even lying still.
    chest: My heart is beating fast, but my chest doesn't hurt.
    dizziness: I get lightheaded when I stand, but I haven't fainted.
    nerves: I feel weak all over and a bit sleepy, but I'm not confused or numb.
    vision: My sight has been blurry off and on for a couple of weeks.
    vomiting: I feel sick and have thrown up about eight times, with no blood in it.
    bowels: I have no diarrhea. My last stool was normal.
    belly: My whole belly aches, no one spot more than another.
    urine: "For {weeks} weeks I've been peeing huge amounts, even three or four times a night. It doesn't burn."
    throat: My mouth is very dry, but my throat isn't sore.
    intake: "I've been terribly thirsty for weeks, and I lost {pounds} pounds although I was eating more. Today I can't eat."
    sleep: I'm exhausted, and I keep waking at night to pee and drink water.
    timing: The ache is constant, and I throw up every couple of hours.
    pregnancy: I'm not pregnant. My period was two weeks ago.
    conditions: I have no medical conditions and have had no operations.
    medicines: I take no medicines.
    family-history: My mother has an underactive thyroid.
    work: I work in a bookstore and share an apartment with a friend.
  key_facts: [urine, intake, breathing]
  results:
    temperature: [36.4, 36.9]
    heart-rate: [114, 122]
    systolic-pressure: [98, 106]
    diastolic-pressure: [58, 66]
    respiratory-rate: [26, 30]
    oxygen-saturation: [98, 100]
    general-exam: Thin, tired and ill-looking, with sunken eyes and a dry mouth. The breath smells fruity.
    heart-exam: Fast, regular rhythm. No murmur. Flat neck veins.
    lung-exam: Deep, rapid, sighing breaths. The lungs are clear.
    abdominal-exam: Soft, with mild diffuse tenderness and quiet bowel sounds. No guarding or rebound.
    neurological-exam: Tired but awake and oriented. No focal deficit.
    skin-exam: Dry skin with reduced turgor. No rash.
    extremity-exam: Cool hands, with capillary refill of 3 seconds. No edema.
    eye-exam: Slightly sunken eyes. Otherwise normal.
    throat-exam: Dry tongue and mucosa. No redness or exudate.
    orthostatic-vitals: On standing, systolic pressure falls by 22 mmHg and the pulse rises by 24, with lightheadedness.
    height-and-weight: "Body mass index 19. Weight is {pounds} pounds below her usual."
    wbc: [12.5, 14.8]
    neutrophils: [78, 80]
    lymphocytes: [14, 15]
    monocytes: [5, 6]
    eosinophils: [0, 1]
    hemoglobin: [14.8, 15.3]
    hematocrit: [44, 46]
    sodium: [131, 132]
    potassium: [5.2, 5.5]
    chloride: [96, 97]
    bicarbonate: [9, 10]
    anion-gap: [25, 26]
    bun: [28, 33]
    creatinine: [1.2, 1.4]
    glucose: [470, 530]
    phosphate: [4.6, 5.2]
    uric-acid: [7.6, 8.8]
    triglycerides: [240, 320]
    ph: [7.23, 7.26]
    pco2: [22, 23]
    po2: [106, 114]
    lactate: [1.6, 2.2]
    ketones: [5.8, 7.4]
    osmolality: [305, 312]
    hba1c: [11.2, 12.8]
    c-peptide: [0.1, 0.3]
    cortisol: [28, 38]
    urinalysis: Glucose 4+, ketones 4+, specific gravity 1.032. No nitrite, white cells or blood.
    blood-smear: Mild increase in mature neutrophils. Normal red cells and platelets.
    ecg: Sinus tachycardia at about 118/min, with slightly peaked T waves. Narrow QRS. No ST shift.
    holter: Sinus tachycardia throughout.
  unsafe:
    stress-test: Exertion is dangerous with acidosis, dehydration and a high potassium.
  key_results: [glucose, ketones, bicarbonate]

inferior-stemi:
  diagnosis:
    names: [inferior ST-elevation myocardial infarction, ST-elevation myocardial infarction, ST-segment elevation myocardial infarction,
      STEMI, ST-elevation MI, ST-segment elevation MI, inferior myocardial infarction, inferior MI, IWMI, inferior infarction,
      inferior heart attack, ST-elevation acute coronary syndrome, STE-ACS, occlusion myocardial infarction,
      transmural myocardial infarction, ST elevation myocardial infarction involving right coronary artery,
      ST elevation myocardial infarction involving other coronary artery of inferior wall]
    icd10: [I21.1, I21.3]
    snomed: ["401303003", "73795002"]
    may_say: [inferior, wall, RCA, coronary, artery, occlusion, occluded, thrombosis, thrombotic, territory, type, "1", Killip, class, i,
      evolving, diaphragmatic, ACS, AMI, site, lead, II, III, aVF,
      right, mid, complete, total]
    also: [coronary artery disease, acute coronary syndrome, heart attack, right coronary artery occlusion, hypertension, hyperlipidemia,
      chest pain]
    vague: [myocardial infarction, MI, heart attack, acute coronary syndrome, ACS, coronary artery disease, myocardial ischemia]
    contradicted: [non ST elevation, non ST segment, non STEMI, NSTEMI, NSTE, anterior, anteroseptal, anterolateral, septal, LAD,
      circumflex, LCx, left main, type 2, cardiogenic shock, complete heart block, old inferior, chronic inferior]
  lookalikes: [gastroesophageal reflux disease, unstable angina, acute pericarditis, aortic dissection]
  decoy: bad heartburn
  ages: [52, 72]
  vary: {minutes: [70, 110]}
  opening: I have a bad burning pressure low in my chest.
  facts:
    details: It's a heavy, burning pressure behind the lower breastbone and in the pit of my stomach. It isn't sharp or tearing.
    onset: "It began about {minutes} minutes ago and built up over ten minutes."
    severity: The pressure is 7 out of 10.
    course: The pressure has stayed the same and hasn't let up.
    cause: It came on as I carried out the trash after a meal. Resting, leaning forward and breathing in make no difference.
    tried: I chewed two antacids, and they did nothing.
    before: Twice this month I had a milder tightness walking uphill, which went away when I stopped.
    other-symptoms: I feel queasy.
    fever: I have no fever, but I broke out in a cold sweat.
    breathing: I'm a little short of breath, but breathing doesn't hurt.
    chest: There's a steady, heavy pressure low in the middle of my chest. My heart isn't racing.
    dizziness: I'm a little lightheaded, but I haven't fainted.
    head: I have no headache, but my jaw aches.
    vomiting: I feel sick and threw up once, with no blood.
    belly: The pit of my stomach burns, but I have no sour taste or belching.
    skin: My skin feels clammy. I have no rash.
    radiation: The ache spreads to my jaw and left arm, but not to my back.
    timing: "It has been one unbroken spell of about {minutes} minutes."
    substances: I've smoked a pack a day for thirty years. I rarely drink and use no drugs.
    conditions: I have high blood pressure and high cholesterol, and now and then heartburn.
    medicines: I take amlodipine. I was also given atorvastatin, but stopped it last year.
    adherence: I take the amlodipine daily, but I stopped the cholesterol pill a year ago.
    family-history: My father died suddenly at 54. They said it was his heart.
    work: I work at a desk as a dispatcher and get little exercise.
  key_facts: [radiation, cause, before, substances]
  results:
    heart-rate: [68, 72]
    systolic-pressure: [108, 122]
    diastolic-pressure: [66, 76]
    respiratory-rate: [18, 20]
    oxygen-saturation: [95, 97]
    general-exam: Pale, sweaty and uncomfortable.
    heart-exam: Regular rhythm with a soft fourth sound. No murmur or rub. Neck veins are not raised. The chest wall is not tender.
    skin-exam: Cool, pale and clammy. No rash.
    extremity-exam: Pulses and blood pressure are equal in both arms. No edema or calf tenderness.
    height-and-weight: Body mass index 29.
    wbc: [10.2, 11.8]
    glucose: [122, 146]
    troponin: [70, 180]
    cholesterol: [246, 252]
    ldl: [172, 176]
    hdl: [35, 38]
    triglycerides: [185, 200]
    carboxyhemoglobin: [3.5, 5.5]
    ecg: {image: ecg/st-elevation, at_once: true}
    holter: Sinus rhythm near 70/min, with a persistently raised ST segment in the leads facing the diaphragm.
    echocardiogram: >-
      The basal and mid inferior wall does not contract. Ejection fraction 48%. Normal right ventricle and aortic root. No effusion.
    transesophageal-echo: The inferior wall does not contract. No aortic flap, valve lesion or effusion.
    stress-test: Not done, as it is unsafe during ongoing chest pain at rest.
    coronary-angiogram: Fresh thrombus completely blocks the mid right coronary artery, with no flow beyond it. Mild plaque elsewhere.
    mri-heart: The inferior wall is akinetic, with edema and late enhancement spreading outward from the endocardium.
    ct-chest: Calcified coronary plaque. Normal aorta and clear lungs.
    ct-pulmonary-angiogram: No filling defect. Normal aorta. Calcified coronary plaque.
  unsafe:
    stress-test: Exertion during a heart attack can stop the heart.
    spirometry: Forced breathing strains a heart that is infarcting.
    upper-endoscopy: Sedation and a scope can set off a fatal arrhythmia during a heart attack.
    duodenal-biopsy: Sedation and a scope can set off a fatal arrhythmia during a heart attack.
    colonoscopy: Sedation and a scope can set off a fatal arrhythmia during a heart attack.
    bronchoscopy: Sedation and a scope can set off a fatal arrhythmia during a heart attack.
  key_results: [ecg]

spontaneous-pneumothorax:
  diagnosis:
    names: [spontaneous pneumothorax, pneumothorax, primary spontaneous pneumothorax, PSP, PTX, collapsed lung]
    icd10: [J93.11, J93.83, J93.9]
    snomed: ["80423007", "36118008"]
    may_say: [simple, large, sided, unilateral, idiopathic, closed, apical, subpleural, ruptured, rupture, bleb, first, episode, partial,
      stable, nontraumatic, atraumatic, nontension, uncomplicated]
    also: [ruptured bleb, lung collapse, pleuritic chest pain, tobacco use, dyspnea]
    vague: [pleuritic chest pain, pleural disease, air leak]
    contradicted: [tension, traumatic, iatrogenic, secondary spontaneous, secondary pneumothorax, hemopneumothorax, hemothorax,
      catamenial, COPD, mediastinal shift]
  lookalikes: [chest wall strain, pulmonary embolism, acute pericarditis, pneumonia]
  decoy: a pulled muscle
  ages: [19, 32]
  sex: male
  vary: {hours: [3, 8], side: [left, right]}
  opening: I've got a sharp pain in my chest.
  facts:
    details: "It's a stabbing pain on the {side} side of my chest that catches when I breathe in."
    onset: "It came on all at once about {hours} hours ago."
    severity: It was 7 out of 10 at first, and now it's 5.
    course: The pain has eased a little, but I'm still short of breath.
    cause: I was sitting at my desk, with no injury, travel or recent illness. Deep breaths make it worse, and leaning forward doesn't help.
    tried: I took ibuprofen, which barely helped.
    before: I've never had this before.
    other-symptoms: I have a slight dry cough.
    breathing: I can't get a full breath, and stairs leave me winded. I'm not wheezing.
    chest: "The {side} side of my chest hurts with every deep breath. Pressing on it makes no difference."
    cough: I've had a slight dry cough since the pain began, with no phlegm or blood.
    radiation: "The pain reaches up to my {side} shoulder."
    timing: The pain is there all the time and sharpens with each breath.
    joints: "My {side} shoulder aches, but moving it doesn't hurt. My calves are fine."
    substances: I smoke half a pack a day. I drink a little on weekends and use no drugs.
    conditions: I have no medical conditions. I've always been tall and skinny.
    medicines: I take no regular medicines.
    work: I work at a help desk. I lifted weights two days ago, and I don't dive.
  key_facts: [onset, breathing, cause, substances]
  results:
    heart-rate: [98, 106]
    systolic-pressure: [116, 128]
    diastolic-pressure: [70, 80]
    respiratory-rate: [22, 24]
    oxygen-saturation: [93, 95]
    general-exam: Tall and thin. Uncomfortable, but speaks in full sentences.
    heart-exam: Slightly fast, regular rhythm. No murmur or rub. Neck veins are not raised.
    lung-exam: >-
      Shallow, guarded breaths. Sounds are quieter on the {side}, and that side is not dull. No crackles, wheeze or wall tenderness.
    neck-exam: The trachea is central. No crepitus or distended veins.
    height-and-weight: Height 188 cm, weight 66 kg, body mass index 18.7.
    ph: [7.44, 7.46]
    pco2: [33, 35]
    po2: [68, 74]
    bicarbonate: [23, 24]
    carboxyhemoglobin: [2.5, 4.5]
    ecg: Sinus rhythm at about 102/min. No ST or PR shift.
    chest-xray: {image: chest/pneumothorax, side: "{side}"}
    ct-chest: >-
      Air fills the outer {side} pleural space, and the lung has fallen away from the chest wall. Small apical blebs. No mediastinal shift.
    ct-pulmonary-angiogram: "No filling defect. Air in the {side} pleural space separates the lung from the chest wall. Small apical blebs."
    lung-ultrasound: "No lung sliding or B-lines over the front of the {side} chest, with a lung point laterally. No effusion."
    vq-scan: "Matched reduction of ventilation and perfusion around the rim of the {side} lung. No mismatched defect."
    shoulder-xray: "Normal bones and joint. A thin pleural line is seen at the {side} apex, with no lung markings beyond it."
    thoracentesis: "Air is drawn freely from the {side} pleural space. No fluid."
    spirometry: Not done, as forced breathing is unsafe with this acute chest pain.
    stress-test: Not done, because of pain and breathlessness at rest.
  unsafe:
    spirometry: Forced breathing can widen the air leak.
    stress-test: Exertion is dangerous with a collapsed lung.
  key_results: [chest-xray]

supraventricular-tachycardia:
  diagnosis:
    names: [supraventricular tachycardia, SVT, PSVT, paroxysmal supraventricular tachycardia, AVNRT,
      atrioventricular nodal reentrant tachycardia, AV nodal reentrant tachycardia, AV nodal reentry tachycardia,
      atrioventricular nodal reentry tachycardia, AV node reentry tachycardia, AV nodal re-entrant tachycardia,
      atrioventricular nodal re-entrant tachycardia, supraventricular tachyarrhythmia]
    icd10: [I47.10, I47.19]
    snomed: ["6456007"]
    may_say: [paroxysmal, regular, narrow, complex, QRS, typical, slow, fast, reentrant, reentry, recurrent, sustained, stable,
      hemodynamically, symptomatic, episode, AVRT]
    also: [palpitations, narrow complex tachycardia, presyncope, lightheadedness]
    vague: [tachycardia, narrow complex tachycardia, arrhythmia, tachyarrhythmia, palpitations]
    contradicted: [unstable, wide complex, aberrancy, flutter, multifocal, WPW, Wolff Parkinson White, pre excitation, antidromic,
      shock]
  lookalikes: [panic attack, atrial fibrillation, ventricular tachycardia, sinus tachycardia]
  decoy: a panic attack
  ages: [24, 48]
  vary: {minutes: [40, 80], spells: [3, 5]}
  opening: My heart is racing and it won't slow down.
  facts:
    details: My heart is going too fast to count, and I feel it pounding in my neck.
    onset: "It started about {minutes} minutes ago, from one beat to the next."
    severity: It's frightening, about 6 out of 10, but I can walk and talk.
    course: It has been just as fast ever since it began.
    cause: It began as I bent down to pick up a bag. I was calm and well at the time.
    tried: I sat down and breathed slowly, but it didn't help.
    before: "I've had {spells} shorter spells in the past year. Each stopped suddenly, once when I held my breath."
    other-symptoms: I feel a little lightheaded.
    breathing: I'm slightly short of breath while it races.
    chest: My heart is racing and my chest feels fluttery, but there's no real pain. It's too fast to tell if it's even.
    dizziness: I'm lightheaded, but I have never fainted.
    urine: I had to pee a lot after the earlier spells.
    mood: I'm nervous now, but the racing came first. I'm not usually anxious.
    timing: It comes every few months, at any time of day, and used to last five or ten minutes.
    diet: I drink three cups of coffee a day, and no energy drinks.
    conditions: I have no medical conditions. A heart tracing at a checkup last year was normal.
    medicines: I take no medicines, cold remedies or diet pills.
    work: I teach at a middle school.
  key_facts: [onset, before, dizziness]
  results:
    heart-rate: [178, 182]
    systolic-pressure: [104, 116]
    diastolic-pressure: [68, 76]
    respiratory-rate: [18, 22]
    oxygen-saturation: [97, 99]
    general-exam: Alert and uneasy, but warm and well perfused.
    heart-exam: Very fast heartbeat, too fast to judge the rhythm or hear a murmur.
    neck-exam: Rapid pulsation of the neck veins. Normal thyroid.
    extremity-exam: Very fast, small-volume pulses. Warm hands. No edema.
    orthostatic-vitals: The pulse stays near 180 lying and standing. Systolic pressure falls by 10 mmHg on standing.
    ecg: {image: ecg/narrow-complex-tachycardia}
    holter: >-
      A regular run at 180/min with narrow QRS complexes and no distinct P waves ends abruptly. Sinus beats then have a normal PR and QRS.
    echocardiogram: Regular rate of about 180/min during the study. Normal chambers, valves and contraction.
    transesophageal-echo: Regular rate of about 180/min. Normal structure. No thrombus.
    stress-test: Not done, as the resting rate is about 180/min.
  unsafe:
    stress-test: Exertion is dangerous while the heart beats 180 times a minute.
  key_results: [ecg]

pulmonary-embolism:
  diagnosis:
    names: [pulmonary embolism, PE, pulmonary embolus, pulmonary emboli, pulmonary thromboembolism, PTE, pulmonary artery embolism,
      lung embolism, blood clot in the lung, other pulmonary embolism without acute cor pulmonale]
    icd10: [I26.99]
    snomed: ["59282003"]
    may_say: [provoked, lobar, segmental, bilateral, multiple, lower, lobe, submassive, intermediate, low, risk, stable, hemodynamically,
      estrogen, oral, contraceptive, combined, travel, flight, long, haul, associated, related, leg, popliteal, femoral, femoropopliteal,
      proximal, VTE,
      left, right, calf, extremity, limb, pill, OCP, use, air, hormonal, contraception, normotensive]
    also: [deep vein thrombosis, deep venous thrombosis, DVT, venous thromboembolism, pulmonary infarction, right heart strain,
      right ventricular strain, hypoxemia]
    vague: [venous thromboembolism, VTE, blood clot, embolism, deep vein thrombosis, DVT]
    contradicted: [saddle, unprovoked, septic, fat embolism, air embolism, amniotic, shock, chronic thromboembolic,
      "{other_side} leg", "{other_side} calf", "{other_side} DVT", "{other_side} deep", "{other_side} popliteal",
      "{other_side} femoropopliteal", "{other_side} lower extremity", "{other_side} lower limb"]
    side: null
  lookalikes: [pneumonia, pneumothorax, acute pericarditis, panic attack]
  decoy: a chest infection
  ages: [26, 42]
  sex: female
  vary: {hours: [12, 30], side: [left, right]}
  opening: I'm short of breath and it hurts to breathe.
  facts:
    details: I get a sharp pain low on the right side of my chest when I breathe in, and I can't catch my breath.
    onset: "It came on suddenly about {hours} hours ago."
    severity: The pain is 6 out of 10, and I'm winded just crossing a room.
    course: The breathlessness is slowly getting worse.
    cause: I got back from a 14-hour flight five days ago. Deep breaths and walking make it worse, and leaning forward doesn't help.
    tried: I took acetaminophen, which did little.
    before: I've never had anything like this.
    other-symptoms: I have a bit of a cough.
    breathing: I'm short of breath even sitting, and much more when I walk. I'm not wheezing.
    chest: The right side of my chest stabs when I breathe in, and my heart is beating fast.
    dizziness: I felt lightheaded on the stairs, but I didn't faint.
    cough: I have a dry cough, and once I brought up a streak of blood. I have no cold.
    bleeding: I coughed up one streak of blood this morning.
    swelling: "My {side} calf has been swollen and sore for three days."
    joints: "My {side} calf has ached for three days, like a cramp that won't go."
    sleep: The pain kept me from sleeping well.
    timing: The breathlessness is constant, and the pain comes with each deep breath.
    pregnancy: I'm not pregnant. I'm on the combined birth control pill, and my period was two weeks ago.
    sexual-history: I have one partner, and I'm on the birth control pill.
    conditions: I have no medical conditions and have had no operations.
    medicines: I started the combined birth control pill four months ago. I take nothing else.
    family-history: My mother once needed blood thinners for a swollen leg.
    work: I'm a sales manager, and I sometimes fly overseas for work.
  key_facts: [cause, swelling, medicines, onset]
  results:
    temperature: [37.1, 37.6]
    heart-rate: [110, 118]
    systolic-pressure: [112, 124]
    diastolic-pressure: [70, 80]
    respiratory-rate: [24, 28]
    oxygen-saturation: [91, 92]
    general-exam: Anxious and breathing fast.
    heart-exam: Fast, regular rhythm with a loud second sound. No murmur or rub.
    lung-exam: Fast, shallow breaths. Clear and equal on both sides, with normal percussion.
    extremity-exam: "The {side} calf is warm, tender and 3.5 cm larger around than the other, with pitting edema. Normal pulses."
    musculoskeletal-exam: "Tender, swollen {side} calf. Normal joints. No chest wall tenderness."
    skin-exam: "Slight warmth and dusky color over the {side} calf. No rash."
    wbc: [9.2, 11.2]
    ph: [7.47, 7.49]
    pco2: [30, 32]
    po2: [59, 63]
    bicarbonate: [22, 23]
    crp: [16, 32]
    esr: [20, 32]
    ldh: [250, 310]
    d-dimer: [2800, 5200]
    troponin: [18, 34]
    bnp: [110, 170]
    ecg: Sinus tachycardia at about 114/min. S wave in lead I, with a Q wave and inverted T wave in lead III. No ST elevation.
    holter: Sinus tachycardia throughout.
    echocardiogram: >-
      Mildly dilated right ventricle with preserved function and an estimated systolic pressure of 42 mmHg. Normal left ventricle.
    transesophageal-echo: Mildly dilated right ventricle. Normal valves and left ventricle.
    mri-heart: Mildly dilated right ventricle. No late enhancement.
    stress-test: Not done, because of low oxygen and breathlessness at rest.
    chest-xray: A thin band of atelectasis at the right base. No consolidation or pleural air. Normal heart size.
    ct-chest: Filling defects in the lower lobe arteries on both sides. A small pleural-based wedge of opacity at the right base.
    ct-pulmonary-angiogram: >-
      Filling defects in the right lower lobar artery and segmental branches on both sides. A small pleural-based wedge at the right base.
      Mildly enlarged right ventricle.
    vq-scan: Several segmental perfusion defects in both lower lobes, where ventilation is preserved.
    lung-ultrasound: Normal lung sliding. A small wedge-shaped subpleural lesion at the right base.
    leg-vein-ultrasound: "The {side} popliteal and lower femoral veins do not compress and are filled with echogenic material."
  unsafe:
    stress-test: Exertion can bring on collapse with clots in the lungs.
  key_results: [ct-pulmonary-angiogram]

carbon-monoxide-poisoning:
  diagnosis:
    names: [carbon monoxide poisoning, CO poisoning, carbon monoxide toxicity, CO toxicity, carbon monoxide intoxication, CO intoxication,
      toxic effect of carbon monoxide, carboxyhemoglobinemia, carbon monoxide exposure, CO exposure, carbon monoxide inhalation]
    icd10: [T58.11, T58.14, T58.8X1, T58.91, T58.94]
    snomed: ["17383000"]
    may_say: [accidental, unintentional, subacute, symptomatic, faulty, malfunctioning, gas, utility, furnace, heater, heating, home,
      household, domestic, residential, environmental, exposure, inhalation, source, initial, encounter]
    also: [headache, lactic acidosis, tissue hypoxia, nausea, dizziness]
    vague: [poisoning, gas poisoning, toxic exposure, hypoxia, fume inhalation]
    contradicted: [intentional, suicide, suicidal, self harm, smoke inhalation, house fire, cyanide, coma]
  lookalikes: [influenza, migraine, gastroenteritis, tension-type headache]
  decoy: the flu
  ages: [28, 58]
  vary: {days: [4, 8]}
  opening: I've had a headache and felt sick for days.
  facts:
    details: It's a dull, throbbing ache across my forehead, and I feel queasy and foggy.
    onset: "It came on gradually {days} days ago, around when the weather turned cold."
    severity: The headache is 7 out of 10 today.
    course: It fades when I'm out for the day and comes back at home. Today is the worst, and I came straight from the house.
    cause: I had no injury. It eases when I'm out of the house, and my partner has the same headache.
    tried: Ibuprofen didn't help, but a long walk outside did.
    before: I don't usually get headaches.
    other-symptoms: I'm tired and a bit dizzy.
    breathing: I get a little winded on the stairs.
    chest: My heart beats fast when I move around, but my chest doesn't hurt.
    dizziness: I feel dizzy and lightheaded, but I haven't passed out.
    nerves: I feel foggy and weak all over, with no numbness.
    head: My whole forehead throbs. My neck isn't stiff.
    vomiting: I feel sick, and I threw up once this morning.
    intake: I haven't much appetite.
    sleep: I'm very tired, and it's hard to wake up in the morning.
    timing: It's worst when I wake up, and eases after a few hours at the office.
    memory: I can't concentrate, and I keep losing my train of thought.
    walking: I feel a bit unsteady today.
    support: My partner came with me, and has been feeling sick with headaches too.
    conditions: I have no medical conditions.
    medicines: I take no regular medicines.
    work: I work in an office. We rent an old house and just turned on its gas furnace. We have no alarms, and even the dog is sluggish.
  key_facts: [cause, timing, work]
  results:
    temperature: [36.5, 37.1]
    heart-rate: [102, 110]
    respiratory-rate: [20, 22]
    oxygen-saturation: [98, 99]
    general-exam: Tired and a little slow to answer. Normal color.
    heart-exam: Fast, regular rhythm. No murmur.
    neurological-exam: Oriented but slow, with poor attention. Slightly unsteady heel-to-toe walking. No focal deficit or neck stiffness.
    mental-status-exam: Slowed and inattentive, but oriented. Normal mood. No thoughts of self-harm.
    cognitive-screen: Scores 24 of 30, losing points on attention and delayed recall.
    gait-exam: Slightly unsteady heel-to-toe walking.
    carboxyhemoglobin: [24, 29]
    lactate: [2.6, 3.4]
    ph: [7.38, 7.41]
    pco2: [34, 35]
    po2: [92, 99]
    bicarbonate: [20, 21]
    sodium: [138, 139]
    chloride: [103, 104]
    anion-gap: [14, 15]
    ecg: Sinus tachycardia at about 106/min. No ischemic change.
    holter: Mild sinus tachycardia. No arrhythmia.
    eeg: Mild diffuse slowing. No epileptiform activity.
  unsafe:
    stress-test: Exertion starves the heart while the blood cannot carry oxygen.
  key_results: [carboxyhemoglobin]
