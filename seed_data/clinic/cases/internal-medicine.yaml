graves-disease:
  diagnosis:
    names: [Graves disease, Basedow disease, Graves-Basedow disease, Graves hyperthyroidism, Graves thyrotoxicosis, diffuse toxic goiter,
      autoimmune hyperthyroidism, exophthalmic goiter, thyrotoxicosis with diffuse goiter,
      thyrotoxicosis with diffuse goiter without thyrotoxic crisis or storm]
    icd10: [E05.00]
    snomed: ["353295004"]
    may_say: [autoimmune, overt, diffuse, goiter, thyroid, eye, orbitopathy, ophthalmopathy, TRAb, TSI, antibody, positive, new, onset]
    also: [hyperthyroidism, thyrotoxicosis, thyroid eye disease, Graves ophthalmopathy, Graves orbitopathy, exophthalmos, goiter,
      sinus tachycardia, weight loss]
    vague: [hyperthyroidism, thyrotoxicosis, overactive thyroid, thyroid disease, goiter, autoimmune thyroid disease]
    contradicted: [storm, thyrotoxic crisis, subclinical, euthyroid, atrial fibrillation, nodular]
  lookalikes: [generalized anxiety disorder, subacute thyroiditis, toxic multinodular goiter, pheochromocytoma]
  decoy: anxiety
  ages: [26, 44]
  sex: female
  vary: {months: [3, 5], pounds: [12, 18]}
  opening: I feel jittery and my heart keeps pounding.
  facts:
    details: I feel revved up and shaky all day, as if I'd had too much coffee.
    onset: "It crept up over about {months} months."
    severity: It's bad enough that I struggle to finish a day's work.
    course: It's there all the time and slowly getting worse.
    cause: Nothing set it off, and I haven't had a cold or any dye scans. Exercise and warm rooms make it worse.
    tried: I gave up coffee, and it made no difference.
    before: I've never felt like this before.
    other-symptoms: I sweat a lot and sleep badly.
    fever: I have no fever, but I sweat much more than I used to.
    breathing: I get winded on stairs.
    chest: My heart beats fast and hard, even in bed. There's no pain.
    nerves: My thighs feel weak on stairs, and my hands shake. I have no numbness.
    vision: My eyes are gritty, and people say they seem to bulge. I don't see double.
    bowels: I move my bowels three times a day now, instead of once.
    skin: My skin is warm and damp, and my hair is thinning.
    swelling: The front of my neck looks fuller, but it isn't sore.
    throat: My neck feels full, but it doesn't hurt and I swallow fine.
    intake: "I've lost {pounds} pounds, though I'm always hungry and eat more than ever."
    sleep: I have trouble sleeping, and I'm tired but can't sit still.
    mood: I'm irritable and on edge, with nothing in particular to worry about.
    timing: It's there all day and night, not in attacks.
    walking: My hands tremble when I hold a cup.
    joints: My thigh muscles tire easily, but nothing hurts.
    heat-and-cold: I can't stand the heat. I'm hot when everyone else is comfortable.
    pregnancy: I'm not pregnant and haven't had a baby lately. My periods have become light and far apart.
    conditions: I have no medical conditions.
    medicines: I take no medicines, supplements or diet pills.
    family-history: My mother takes a pill for her thyroid.
    work: I'm a bookkeeper.
  key_facts: [intake, heat-and-cold, vision, swelling]
  results:
    temperature: [37.1, 37.4]
    heart-rate: [106, 116]
    systolic-pressure: [134, 144]
    diastolic-pressure: [60, 68]
    general-exam: Thin and restless, with a staring look and warm, moist hands.
    heart-exam: Fast, regular, forceful heartbeat with a soft systolic flow murmur.
    neck-exam: The thyroid is smooth, nontender and diffusely enlarged to twice its normal size, with a bruit. No nodules.
    eye-exam: Lid retraction, lid lag and mild proptosis on both sides. Slightly red conjunctivae. Full eye movements.
    slit-lamp-exam: Mild conjunctival redness and punctate staining of both lower corneas.
    neurological-exam: Fine tremor of the outstretched hands, brisk reflexes and mild weakness of the hip flexors.
    musculoskeletal-exam: Mild weakness on rising from a squat. Normal joints.
    skin-exam: Warm, moist, smooth skin. Fine, thinning hair.
    extremity-exam: Warm, sweaty palms, a fine tremor and bounding pulses. No edema.
    mental-status-exam: Fidgety and quick of speech. Thinking is clear and organized.
    anxiety-screen: GAD-7 score of 8, mostly for restlessness and irritability.
    height-and-weight: "Body mass index 19.5. Weight is down {pounds} pounds."
    tsh: [0.01, 0.02]
    free-t4: [3.4, 4.6]
    free-t3: [12.5, 16.5]
    alkaline-phosphatase: [128, 156]
    cholesterol: [126, 132]
    ldl: [62, 66]
    hdl: [46, 50]
    triglycerides: [75, 90]
    thyroid-receptor-antibodies: Positive at 14 IU/L (normal below 1.75).
    tpo-antibodies: Positive at 160 IU/mL (normal below 35).
    ecg: Sinus tachycardia at about 110/min. Otherwise normal.
    holter: Sinus tachycardia day and night, with occasional premature atrial beats.
    echocardiogram: Hyperdynamic left ventricle, ejection fraction 72%. Normal valves.
    neck-ultrasound: Diffusely enlarged, hypoechoic thyroid with greatly increased blood flow. No nodules.
    thyroid-uptake-scan: Uniformly increased uptake throughout an enlarged gland, 62% at 24 hours.
    ct-neck: Smooth enlargement of the whole thyroid. No nodule or airway narrowing.
    ct-head: Normal brain. Mild proptosis and slightly thick eye muscles on both sides.
    mri-brain: Normal brain. Mild proptosis and slightly thick eye muscles on both sides.
    mri-orbits: Mild proptosis. The bellies of the inferior and medial rectus muscles are enlarged on both sides, sparing the tendons.
    ocular-ultrasound: Mildly thickened extraocular muscles on both sides. Normal globes.
  key_results: [tsh, free-t4, thyroid-receptor-antibodies]

lobar-pneumonia:
  diagnosis:
    names: [community-acquired lobar pneumonia, community-acquired pneumonia, lobar pneumonia, pneumonia, CAP, bacterial pneumonia,
      pneumococcal pneumonia, pneumonia due to Streptococcus pneumoniae, "lobar pneumonia, unspecified organism"]
    icd10: [J18.1, J18.9, J13, J15.9]
    snomed: ["385093006", "278516003", "233604007"]
    may_say: [lower, lobe, zone, base, basal, basilar, lung, sided, RLL, LLL, consolidation, typical, bacterial, pneumococcal,
      pneumococcus, streptococcal, streptococcus, strep, S, pneumoniae, organism, uncomplicated, nonsevere, low, risk]
    also: [pleurisy, pleuritic chest pain, hypoxemia, fever, hyponatremia, lower respiratory tract infection]
    vague: [chest infection, lung infection, respiratory infection, lower respiratory tract infection, consolidation]
    contradicted: [upper lobe, middle lobe, RUL, LUL, RML, multilobar, hospital acquired, nosocomial, ventilator, aspiration,
      atypical, viral, fungal, Mycoplasma, Legionella, Klebsiella, Staphylococcus, staphylococcal, MRSA, Pseudomonas, Haemophilus,
      Pneumocystis, COVID, tuberculous, empyema, abscess, cavitary, necrotizing, parapneumonic, septic shock, interstitial]
  lookalikes: [acute bronchitis, influenza, pulmonary embolism, pleural effusion]
  decoy: bronchitis
  ages: [40, 63]
  vary: {days: [3, 5], side: [left, right]}
  opening: I have a bad cough and I feel awful.
  facts:
    details: "It's a deep, wet cough, and my lower ribs on the {side} hurt when I cough."
    onset: "It began {days} days ago and came on within a day."
    severity: I've been too sick to work, and mostly stay in bed.
    course: It's getting worse each day.
    cause: I had a mild cold the week before. I haven't traveled, choked on anything or been in a hospital.
    tried: I took cough syrup and acetaminophen, which lowers the fever for a few hours.
    before: I've had chest colds, but never one this bad.
    other-symptoms: I'm achy and worn out.
    fever: I've had fevers up to 102, with sweats and a shaking chill.
    breathing: I get short of breath on the stairs. I'm not wheezing.
    chest: "Low on the {side} side, my chest hurts when I cough or breathe deeply."
    cough: I cough up thick yellow-green phlegm, with no blood.
    intake: I have little appetite, but I'm drinking fluids.
    sleep: The cough keeps me up, and I'm worn out.
    timing: I cough day and night.
    joints: My muscles ache with the fever.
    heat-and-cold: I go hot and cold with the fever.
    substances: I quit smoking ten years ago. I hardly drink and use no drugs.
    vaccines: I had a flu shot this season, but no other recent shots.
    conditions: I have no medical conditions.
    medicines: I take no regular medicines, and I've had no antibiotics.
    work: I drive a school bus and live in my own home. I keep no birds.
  key_facts: [fever, cough, breathing, chest]
  results:
    temperature: [38.6, 39.2]
    heart-rate: [100, 108]
    systolic-pressure: [114, 128]
    diastolic-pressure: [68, 78]
    respiratory-rate: [22, 24]
    oxygen-saturation: [93, 94]
    general-exam: Flushed and tired, with a frequent wet cough. Fully alert.
    heart-exam: Fast, regular rhythm. No murmur.
    lung-exam: "Shallow breaths, broken by coughing. Scattered coarse sounds, with reduced air entry and some crackles at the {side} base."
    skin-exam: Hot and sweaty. No rash.
    wbc: [14.5, 18.5]
    neutrophils: [84, 86]
    lymphocytes: [9, 10]
    monocytes: [5, 6]
    eosinophils: [0, 1]
    sodium: [133, 136]
    esr: [52, 76]
    crp: [130, 210]
    procalcitonin: [1.4, 3.8]
    fibrinogen: [540, 680]
    ferritin: [340, 480]
    iron: [24, 28]
    tibc: [230, 245]
    transferrin-saturation: [10, 12]
    haptoglobin: [250, 340]
    d-dimer: [520, 780]
    ph: [7.44, 7.46]
    pco2: [33, 35]
    po2: [66, 71]
    bicarbonate: [23, 24]
    blood-smear: Neutrophilia with band forms and toxic granulation.
    sputum-culture: Many neutrophils and gram-positive diplococci. Heavy growth of an optochin-sensitive, alpha-hemolytic streptococcus.
    ecg: Sinus tachycardia at about 104/min. Otherwise normal.
    holter: Mild sinus tachycardia. No arrhythmia.
    spirometry: Mildly reduced vital capacity, limited by pain and cough. No obstruction.
    chest-xray: {image: chest/consolidation, side: "{side}", at_once: true}
    ct-chest: "Dense airspace opacity with air bronchograms in the {side} lower lobe. No cavity, mass or effusion."
    ct-pulmonary-angiogram: "No filling defect. Dense airspace opacity with air bronchograms in the {side} lower lobe."
    ct-abdomen: "Normal abdomen. Dense airspace opacity at the base of the {side} lung."
    lung-ultrasound: "Tissue-like lung with moving air bronchograms at the {side} base. No effusion."
    vq-scan: "A matched defect at the {side} base, worse for ventilation. No mismatch."
    bronchoscopy: "Pus and red mucosa in the {side} lower lobe bronchus. No obstruction."
  key_results: [chest-xray]

wolff-parkinson-white:
  diagnosis:
    names: [Wolff-Parkinson-White syndrome, WPW, Wolf-Parkinson-White syndrome, pre-excitation syndrome, preexcitation syndrome,
      ventricular pre-excitation, ventricular preexcitation, manifest accessory pathway, anomalous atrioventricular excitation]
    icd10: [I45.6]
    snomed: ["74390002"]
    may_say: [pattern, symptomatic, manifest, accessory, pathway, bundle, Kent, delta, wave, short, PR, paroxysmal, recurrent, episode,
      orthodromic, atrioventricular, AV, reentrant, reentry, reciprocating, tachycardia]
    also: [supraventricular tachycardia, SVT, PSVT, AVRT, atrioventricular reentrant tachycardia, palpitations, presyncope]
    vague: [supraventricular tachycardia, paroxysmal supraventricular tachycardia, SVT, AVRT, arrhythmia, tachycardia, palpitations]
    contradicted: [concealed, asymptomatic, antidromic, atrial fibrillation, Ebstein]
  lookalikes: [panic disorder, atrioventricular nodal reentrant tachycardia, paroxysmal atrial fibrillation, long QT syndrome]
  decoy: panic attacks
  ages: [18, 32]
  vary: {years: [2, 4], minutes: [10, 25]}
  opening: I keep having spells where my heart races.
  facts:
    details: My heart suddenly goes very fast and even, then drops back to normal just as suddenly. It feels fine right now.
    onset: "The spells began about {years} years ago. Each one starts in an instant."
    severity: I have to stop and sit down during a spell. In between I'm fine.
    course: The spells are coming more often. The last was two days ago.
    cause: They come during sports or while I'm sitting quietly. Worry doesn't bring them on.
    tried: Holding my breath and bearing down sometimes stops a spell.
    before: I've had a couple of dozen spells, but I've never had a heart tracing.
    other-symptoms: I feel drained for an hour after a spell.
    breathing: I'm a little short of breath during a spell, and fine otherwise.
    chest: My heart pounds fast and evenly during a spell, and my watch once read 200. I get no real pain.
    dizziness: I get lightheaded during the spells, but I've never passed out.
    mood: The spells scare me, but the racing always comes first. I'm not an anxious person.
    timing: "A spell comes about twice a month now, at any hour, and lasts about {minutes} minutes."
    diet: I have one coffee a day, and no energy drinks.
    family-history: Nobody in my family has heart trouble or died young.
    conditions: I have no medical conditions.
    medicines: I take no medicines or supplements.
    work: I work in a bike shop and play soccer on weekends.
  key_facts: [details, timing, dizziness, family-history]
  results:
    heart-rate: [68, 72]
    ecg: {image: ecg/pre-excitation}
    holter: Sinus rhythm with a PR of 0.10 seconds and a wide QRS with a slurred upstroke. One brief, regular, narrow-QRS run at 200/min.
    stress-test: Good exercise capacity. A short PR and a slurred QRS upstroke persist to peak exercise. No arrhythmia.
    echocardiogram: Normal chambers, wall thickness, valves and function.
  key_results: [ecg]

primary-hyperparathyroidism:
  diagnosis:
    names: [primary hyperparathyroidism, PHPT, primary HPT, parathyroid adenoma, hyperfunctioning parathyroid adenoma]
    icd10: [E21.0, D35.1]
    snomed: ["36348003"]
    may_say: [symptomatic, sporadic, single, solitary, benign, inferior, lower, parathyroid, gland, adenoma, hypercalcemic, PTH, mediated,
      dependent]
    also: [hypercalcemia, nephrolithiasis, kidney stones, osteoporosis, hypercalciuria, hypophosphatemia, constipation]
    vague: [hypercalcemia, high calcium, parathyroid disease, PTH-dependent hypercalcemia]
    contradicted: [tertiary, secondary hyperparathyroidism, normocalcemic, carcinoma, hyperplasia, four gland, lithium, superior,
      asymptomatic]
  lookalikes: [depression, hypercalcemia of malignancy, familial hypocalciuric hypercalcemia, hypothyroidism]
  decoy: depression
  ages: [54, 68]
  sex: female
  vary: {months: [8, 14], side: [left, right]}
  opening: I feel tired and achy, and just not myself.
  facts:
    details: I'm weary and foggy, with a dull, deep ache in my legs and back.
    onset: "It crept up over about {months} months."
    severity: I get through the day, but everything is an effort.
    course: It's very slowly getting worse.
    cause: Nothing set it off, and nothing makes it much better or worse.
    tried: I tried more sleep and a fiber drink, with little effect.
    before: I never felt like this until the past year or so.
    other-symptoms: I'm constipated a lot.
    nerves: My legs feel a little weak on stairs. I have no numbness or tingling.
    vomiting: I'm a bit queasy some days, but I don't throw up.
    bowels: I'm constipated, and go only every three days.
    belly: I get a vague ache in my belly when I'm backed up.
    urine: I pee a lot, and get up twice a night. I passed a kidney stone last year.
    intake: I'm thirsty all the time. My appetite is a bit low, but my weight is steady.
    sleep: I'm tired all day, and I wake at night to pee.
    mood: I'm a bit flat and irritable, but I still enjoy things.
    joints: The bones of my legs and back ache. My joints aren't swollen.
    memory: I'm foggy, and it's harder to concentrate.
    timing: It's much the same all day, every day.
    diet: I eat an ordinary diet, without much milk and with no antacids.
    pregnancy: My periods stopped at 50.
    conditions: I've had two kidney stones in three years, and I broke my wrist in a small fall two years ago. I've never had cancer.
    medicines: I take no regular medicines, and no water pills, lithium, calcium or vitamins.
    family-history: Nobody in my family has had stones, gland tumors or odd blood tests.
    work: I work part time in a library.
  key_facts: [urine, bowels, conditions, medicines]
  results:
    systolic-pressure: [134, 144]
    diastolic-pressure: [80, 88]
    neurological-exam: Slight weakness of the hip flexors. Normal sensation and reflexes.
    musculoskeletal-exam: Mild tenderness over the shins. No joint swelling or spinal tenderness.
    mental-status-exam: Tired, with a slightly flat mood and mildly reduced concentration.
    depression-screen: PHQ-9 score of 6, mostly for tiredness, sleep and concentration.
    calcium: [11.5, 11.9]
    ionized-calcium: [1.46, 1.52]
    phosphate: [2.1, 2.4]
    chloride: [106, 108]
    sodium: [139, 141]
    bicarbonate: [22, 24]
    anion-gap: [9, 11]
    albumin: [4.1, 4.3]
    creatinine: [0.8, 0.9]
    alkaline-phosphatase: [132, 164]
    pth: [128, 186]
    vitamin-d: [26, 34]
    urine-calcium: High at 390 mg in 24 hours. The calcium-to-creatinine clearance ratio is 0.027.
    urinalysis: Specific gravity 1.008, with a few calcium oxalate crystals. No glucose, protein or blood.
    ecg: Sinus rhythm with a short ST segment and a corrected QT of 0.36 seconds.
    bone-density: T-scores are -2.9 at the distal third of the radius, -2.4 at the femoral neck and -1.7 at the lumbar spine.
    hand-xray: Thin cortices, with subtle subperiosteal resorption on the radial side of the middle phalanges.
    spine-xray: Mildly reduced bone density. No fracture or lytic lesion.
    skeletal-survey: Diffusely thin cortices, subtle subperiosteal resorption in the fingers and a healed wrist fracture. No lytic lesions.
    abdominal-xray: A 4 mm calcification over the left kidney. Moderate stool in the colon.
    kidney-ultrasound: A 4 mm nonobstructing stone in the left kidney.
    abdominal-ultrasound: A 4 mm nonobstructing stone in the left kidney. Otherwise normal.
    ct-abdomen: A 4 mm nonobstructing stone in the left kidney. No mass or enlarged nodes.
    neck-ultrasound: >-
      An oval, hypoechoic 15 mm nodule with a feeding vessel, behind the lower pole of the {side} thyroid lobe. Normal thyroid.
    ct-neck: "A briskly enhancing 15 mm nodule behind the lower pole of the {side} thyroid lobe. No enlarged nodes."
    parathyroid-scan: "A single focus of uptake persists on delayed images at the lower pole of the {side} thyroid lobe."
  key_results: [calcium, pth, urine-calcium]

infective-endocarditis:
  diagnosis:
    names: [infective endocarditis, endocarditis, bacterial endocarditis, infectious endocarditis, subacute bacterial endocarditis, IE,
      SBE, acute and subacute infective endocarditis, mitral valve infection]
    icd10: [I33.0, I33.9]
    snomed: ["233850007"]
    may_say: [subacute, native, mitral, valve, valvular, sided, viridans, group, streptococcal, streptococcus, streptococci, strep, S,
      sanguinis, vegetation, definite, Duke, criteria, dental, extraction, procedure, post, community, acquired, lenta,
      left, posterior, leaflet, penicillin, sensitive, susceptible, prolapsing, myxomatous, Osler, nodes, Janeway, lesions, Roth, spots, splinter, hemorrhages]
    also: [mitral regurgitation, mitral valve prolapse, bacteremia, glomerulonephritis, immune complex glomerulonephritis, anemia,
      anemia of inflammation, splenomegaly, septic emboli]
    vague: [bacteremia, bloodstream infection, sepsis, fever of unknown origin, heart infection, valve disease]
    contradicted: [tricuspid, aortic, pulmonic, pulmonary valve, prosthetic, right sided, Staphylococcus, staphylococcal, staph,
      aureus, MRSA, MSSA, epidermidis, Enterococcus, enterococcal, bovis, gallolyticus, pyogenes, HACEK, fungal, Candida,
      nonbacterial, non bacterial, marantic, Libman Sacks, abscess]
  lookalikes: [influenza, lymphoma, tuberculosis, systemic lupus erythematosus]
  decoy: a flu that won't go away
  ages: [42, 66]
  sex: male
  vary: {weeks: [4, 6], pounds: [7, 11]}
  opening: I've had fevers for weeks and I feel drained.
  facts:
    details: I get a fever most days, with sweats at night, and I ache all over.
    onset: "It came on gradually about {weeks} weeks ago."
    severity: I've had to cut back to half days at work.
    course: It's slowly getting worse.
    cause: I had an infected tooth pulled two weeks before it began. I haven't traveled or been near anyone sick.
    tried: Acetaminophen lowers the fever for a few hours. I've had no antibiotics.
    before: I've never had a fever last like this.
    other-symptoms: I have no appetite, and one fingertip is sore.
    fever: My temperature reaches about 101 most evenings, with chills and drenching night sweats.
    breathing: I've started getting winded on stairs, but I can lie flat.
    chest: I have no chest pain, but my heart feels a bit fast.
    urine: My urine looks a little darker. It doesn't burn.
    skin: I have tender red bumps on two fingertips, and thin dark lines under my nails.
    swelling: I have small sore bumps on two fingertips, but no swollen glands or ankles.
    throat: My throat is fine. I had an infected back tooth pulled two weeks before the fevers began.
    intake: "I've lost my appetite and about {pounds} pounds."
    sleep: I'm exhausted, and the sweats wake me at night.
    joints: My muscles and joints ache, but none is swollen.
    timing: The fever comes most evenings and breaks overnight.
    heat-and-cold: I go hot and cold with the fevers.
    substances: I don't smoke, I hardly drink, and I've never injected drugs.
    conditions: I was told years ago that I have a floppy heart valve with a faint murmur. I've had no heart surgery.
    medicines: I take no regular medicines, and I've had no antibiotics.
    work: I'm an insurance clerk, and I have no contact with animals.
  key_facts: [fever, cause, conditions, skin]
  results:
    temperature: [38.1, 38.6]
    heart-rate: [94, 100]
    systolic-pressure: [112, 126]
    diastolic-pressure: [66, 76]
    general-exam: Pale, sweaty and tired-looking.
    heart-exam: Regular rhythm. A grade 3/6 holosystolic murmur at the apex radiates to the axilla.
    abdominal-exam: Soft and nontender. The spleen tip is felt 2 cm below the ribs.
    skin-exam: Tender red nodules on two finger pads, splinter hemorrhages, and a few painless red macules on the soles.
    extremity-exam: Splinter hemorrhages under several nails and tender nodules on two finger pads. No edema.
    eye-exam: Pale conjunctivae, with two petechiae inside the lower lid.
    fundoscopy: One small retinal hemorrhage with a pale center.
    slit-lamp-exam: Two conjunctival petechiae. Quiet anterior chambers.
    throat-exam: Several decayed teeth, a healed molar socket and a few palatal petechiae.
    height-and-weight: "Body mass index 23. Weight is down {pounds} pounds."
    wbc: [11.6, 13.8]
    neutrophils: [78, 80]
    lymphocytes: [13, 14]
    monocytes: [6, 7]
    eosinophils: [0, 1]
    hemoglobin: [10.6, 11.2]
    hematocrit: [32, 34]
    mcv: [82, 87]
    bun: [20, 25]
    creatinine: [1.3, 1.5]
    albumin: [3.1, 3.4]
    iron: [28, 32]
    tibc: [210, 225]
    transferrin-saturation: [13, 15]
    ferritin: [380, 520]
    esr: [68, 92]
    crp: [62, 108]
    procalcitonin: [0.4, 0.9]
    fibrinogen: [510, 630]
    d-dimer: [750, 1300]
    bnp: [120, 190]
    blood-culture: All three sets, drawn hours apart, grow Streptococcus sanguinis (viridans group), sensitive to penicillin.
    blood-smear: Normocytic red cells and mild neutrophilia. No blasts or parasites.
    rheumatoid-factor: Positive at 58 IU/mL (normal below 14).
    complement: Low C3 and mildly low C4.
    immunoglobulins: Mildly raised IgG and IgM.
    protein-electrophoresis: Low albumin and a broad polyclonal rise in gamma globulins. No monoclonal band.
    urinalysis: Blood 2+ and protein 1+, with dysmorphic red cells and a few red cell casts. No nitrite.
    urine-protein: Raised at 0.6 g in 24 hours.
    kidney-biopsy: Focal proliferative glomerulonephritis with granular C3 deposits.
    skin-biopsy: Neutrophilic inflammation around small dermal vessels, with microthrombi.
    ecg: Sinus rhythm at about 96/min. Normal PR interval.
    echocardiogram: >-
      A mobile 10 mm mass on the atrial side of a prolapsing posterior mitral leaflet, with moderate regurgitation. Ejection fraction 62%.
    transesophageal-echo: >-
      An oscillating 11 mm mass on the atrial side of a prolapsing posterior mitral leaflet. Moderate regurgitation. No abscess.
    mri-heart: A thickened, prolapsing posterior mitral leaflet with moderate regurgitation.
    abdominal-ultrasound: The spleen is enlarged to 14.5 cm. Otherwise normal.
    ct-abdomen: The spleen is enlarged to 14.5 cm. No abscess or enlarged nodes.
    mri-abdomen: The spleen is enlarged to 14.5 cm. No abscess or enlarged nodes.
    pet-scan: Faint focal uptake at the mitral annulus and diffuse splenic uptake. No avid nodes.
  unsafe:
    stress-test: Exertion is dangerous with a mobile mass on an infected valve.
  key_results: [blood-culture, echocardiogram]

celiac-disease:
  diagnosis:
    names: [celiac disease, coeliac disease, celiac sprue, gluten-sensitive enteropathy, gluten enteropathy, gluten-induced enteropathy,
      nontropical sprue]
    icd10: [K90.0]
    snomed: ["396331005"]
    may_say: [classic, classical, adult, onset, autoimmune, biopsy, proven, seropositive, Marsh, "3", 3b, IIIb, villous, atrophy, gluten,
      untreated, active]
    also: [iron deficiency anemia, iron deficiency, anemia, malabsorption, folate deficiency, vitamin D deficiency,
      dermatitis herpetiformis, osteopenia, secondary hyperparathyroidism, steatorrhea, weight loss, diarrhea]
    vague: [malabsorption, gluten intolerance, gluten sensitivity, enteropathy, sprue, iron deficiency anemia]
    contradicted: [refractory, seronegative, non celiac, lymphoma, potential, latent]
  lookalikes: [irritable bowel syndrome, Crohn disease, lactose intolerance, giardiasis]
  decoy: an irritable bowel
  ages: [22, 45]
  sex: female
  vary: {months: [9, 18], pounds: [8, 14]}
  opening: I'm always bloated and my bowels are loose.
  facts:
    details: My belly swells and gurgles after meals, and I pass loose, bulky stools.
    onset: "It came on gradually about {months} months ago."
    severity: It's not very painful, but I plan my day around bathrooms and I'm worn out.
    course: It's there most days, and slowly getting worse.
    cause: It's worse after big meals like pasta or pizza. I haven't traveled, camped or taken antibiotics.
    tried: I cut out dairy for a month, which hardly helped. Iron pills didn't help my tiredness.
    before: I've always had a touchy stomach, but never like this.
    other-symptoms: I'm tired, and I keep getting mouth sores.
    breathing: I get a little winded on stairs.
    bowels: I have three or four loose, pale, greasy stools a day, with lots of gas and no blood.
    belly: I'm bloated, with mild cramps all over. Going to the toilet doesn't really relieve it.
    skin: I get very itchy little blisters on my elbows and knees, and I look pale.
    swelling: My belly puffs up after meals, but nothing else swells.
    throat: I keep getting canker sores. I swallow fine.
    intake: "I've lost {pounds} pounds without trying, though I eat well."
    sleep: I'm tired all the time, and now and then I wake up needing the toilet.
    timing: It happens most days, a few hours after meals, and sometimes at night.
    diet: I eat everything, including meat, and have bread or pasta daily. Those seem to make it worse, and dropping dairy didn't help.
    pregnancy: I'm not pregnant. My periods are regular and light.
    conditions: I was told last year that my iron is low, and pills didn't raise it.
    medicines: I took iron pills for six months, but I take nothing now.
    family-history: My sister has type 1 diabetes, and my mother has an underactive thyroid.
    work: I'm a graphic designer.
  key_facts: [bowels, intake, diet, skin]
  results:
    heart-rate: [80, 92]
    general-exam: Thin and pale.
    abdominal-exam: Mildly distended and tympanic, with active bowel sounds. No tenderness or mass.
    skin-exam: Pale. Clusters of scratched papules and tiny blisters on both elbows and knees.
    eye-exam: Pale conjunctivae.
    throat-exam: Two small aphthous ulcers, a smooth tongue and cracks at the corners of the mouth.
    height-and-weight: "Body mass index 18.8. Weight is down {pounds} pounds."
    hemoglobin: [10.1, 10.7]
    hematocrit: [31, 33]
    mcv: [73, 78]
    platelets: [410, 470]
    iron: [24, 30]
    tibc: [450, 475]
    transferrin-saturation: [5, 6]
    ferritin: [4, 9]
    folate: [2.2, 3.4]
    homocysteine: [17, 23]
    vitamin-d: [11, 17]
    calcium: [8.4, 8.7]
    albumin: [3.5, 3.8]
    pth: [72, 94]
    ast: [44, 56]
    alt: [48, 66]
    alkaline-phosphatase: [122, 146]
    blood-smear: Small, pale red cells of varied size, with a few target cells and Howell-Jolly bodies.
    celiac-serology: Tissue transglutaminase IgA is above 150 U/mL (normal below 15). Endomysial antibody is positive. Total IgA is normal.
    genetic-testing: HLA-DQ2.5 is present.
    urine-calcium: Low at 55 mg in 24 hours.
    upper-endoscopy: Scalloped, sparse duodenal folds with a mosaic surface. Normal esophagus and stomach.
    duodenal-biopsy: >-
      Subtotal villous atrophy, crypt hyperplasia and 55 intraepithelial lymphocytes per 100 cells. No granulomas or parasites.
    biopsy: The duodenum shows subtotal villous atrophy, crypt hyperplasia and many intraepithelial lymphocytes.
    skin-biopsy: Neutrophils and granular IgA deposits at the tips of the dermal papillae.
    bone-marrow-biopsy: No stainable iron. No abnormal cells.
    bone-density: Below the expected range for age, with a lumbar Z-score of -2.1.
    abdominal-ultrasound: Fluid-filled small bowel loops with brisk peristalsis. Normal liver and gallbladder.
    ct-abdomen: Mildly dilated, fluid-filled small bowel, with fewer jejunal and more ileal folds than usual. No stricture or mass.
    mri-abdomen: Fewer jejunal and more ileal folds than usual. No wall thickening, stricture or fistula.
  key_results: [celiac-serology, duodenal-biopsy]
