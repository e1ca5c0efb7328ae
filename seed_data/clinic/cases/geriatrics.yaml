polymyalgia-rheumatica:
  diagnosis:
    names: [polymyalgia rheumatica, polymyalgia, PMR, rhizomelic pseudopolyarthritis]
    icd10: [M35.3]
    snomed: ["65323003"]
    may_say: [isolated, inflammatory, shoulder, hip, pelvic, girdle, proximal, bilateral, elevated, ESR, CRP, steroid, responsive]
    also:
      [anemia of chronic disease, anemia of inflammation, normocytic anemia, anemia, subacromial bursitis, subdeltoid bursitis,
       trochanteric bursitis, bursitis, biceps tenosynovitis, morning stiffness, hypertension]
    vague: [inflammatory arthritis, myalgia, rheumatic disease, bursitis]
    contradicted: [giant cell arteritis, temporal arteritis, GCA]
  lookalikes: [osteoarthritis, rheumatoid arthritis, polymyositis, hypothyroidism]
  decoy: wear and tear in my joints
  ages: [68, 82]
  sex: female
  vary: {weeks: [4, 8]}
  opening: I ache so much that I can hardly get dressed.
  facts:
    details: Both shoulders, my neck and both hips ache and feel stiff, worst in the morning. My hands and feet are fine.
    onset: "It came on over a few days, about {weeks} weeks ago."
    severity: It's 7 out of 10 in the morning. I need help to put on a coat or brush my hair.
    course: It got worse for two weeks and has stayed bad since. It loosens up each afternoon.
    cause: I had no injury and no new pills. Resting makes me stiffer, and moving around helps.
    tried: Acetaminophen does nothing, and ibuprofen helped only a little.
    before: I've never had anything like it. I was gardening right up until it began.
    other-symptoms: I feel run down and I'm off my food.
    timing: I'm stiff for about two hours every morning, and again whenever I sit for long.
    radiation: The ache runs from my shoulders into my upper arms, and from my hips into my thighs.
    joints: Both shoulders and hips ache, and they're stiff for two hours each morning. My fingers, wrists and feet are fine.
    head: My neck is stiff, but I have no headache, my scalp isn't tender, and my jaw doesn't hurt when I chew.
    vision: My sight is the same as ever, with no blackouts in either eye and no seeing double.
    nerves: I'm not really weak or numb. It's the pain and stiffness that stop me.
    walking: Getting out of bed or a chair is a struggle, but I walk well once I get going.
    sleep: The ache wakes me when I roll over, and I'm tired all day.
    intake: My appetite is down, and I've lost about four pounds.
    mood: I'm fed up with hurting, but I still enjoy company.
    conditions: I have high blood pressure, and nothing else.
    medicines: I've taken amlodipine for years. I've never taken a cholesterol pill.
    work: I'm a retired school secretary, and I live with my husband.
  key_facts: [joints, timing, head, vision]
  results:
    temperature: [37.1, 37.5]
    general-exam: Looks tired. Moves stiffly and needs help with a coat. Temporal arteries are soft and not tender, with good pulses.
    musculoskeletal-exam: >-
      Pain limits raising both arms above 90 degrees and moving both hips. Passive range is better than active. Upper arms and thighs are
      tender. No swelling of hands, wrists or feet. No muscle wasting.
    neurological-exam: Full strength when encouraged through the pain. Normal reflexes and sensation.
    neck-exam: Stiff, aching neck movement. Thyroid normal. No bruits.
    extremity-exam: Both upper arms and thighs are tender. No edema or swollen joints. Good pulses.
    gait-exam: Rises stiffly from a chair, then walks steadily with short steps.
    height-and-weight: 162 cm, 64 kg, BMI 24.4. Down 2 kg.
    esr: [62, 84]
    crp: [42, 68]
    hemoglobin: [11.1, 11.5]
    hematocrit: [33, 35]
    mcv: [85, 90]
    platelets: [425, 480]
    fibrinogen: [520, 620]
    haptoglobin: [250, 320]
    d-dimer: [560, 760]
    ferritin: [210, 290]
    iron: [36, 40]
    tibc: [230, 240]
    transferrin-saturation: [15, 17]
    creatine-kinase: [45, 90]
    blood-smear: Normocytic red cells with slight rouleaux. Platelets mildly increased.
    protein-electrophoresis: Raised alpha-1 and alpha-2 fractions. No monoclonal band.
    joint-ultrasound: >-
      Fluid in both subdeltoid bursae, around both long biceps tendons and in both trochanteric bursae. Rotator cuffs intact. Hands and
      wrists show no synovitis or erosions.
    mri-shoulder: Fluid in the subacromial and subdeltoid bursae and biceps sheath on both sides. No cuff tear, erosion or muscle edema.
    mri-spine: Fluid between the lower cervical and the lumbar spinous processes. No fracture, marrow lesion or nerve compression.
    pet-scan: Symmetric uptake around shoulders, hips, ischial tuberosities and spinous processes. None in the large arteries. No tumor.
    bone-scan: Mild symmetric uptake around the shoulders and hips. No focal bone lesion.
  key_results: [esr, crp]

atrial-fibrillation:
  diagnosis:
    names: [atrial fibrillation, AF, AFib, A-fib, auricular fibrillation, unspecified atrial fibrillation]
    icd10: [I48.91, I48.0, I48.19]
    snomed: ["49436004"]
    may_say:
      [rapid, fast, ventricular, response, rate, RVR, new, onset, newly, diagnosed, first, detected, paroxysmal, persistent, nonvalvular,
       non, valvular, symptomatic, uncontrolled, stable, hemodynamically,
      left]
    also: [hypertension, hypertensive heart disease, left atrial enlargement, left ventricular hypertrophy, palpitations, tachycardia]
    vague: [arrhythmia, tachyarrhythmia, atrial arrhythmia, supraventricular tachycardia, tachycardia, irregular heartbeat, palpitations]
    contradicted: [slow ventricular, controlled ventricular, rate controlled, permanent, long standing, mitral stenosis, valvular,
      pre excited, WPW, thyrotoxicosis, unstable]
  lookalikes: [premature atrial contractions, atrial flutter, multifocal atrial tachycardia, hyperthyroidism]
  decoy: just some extra heartbeats
  ages: [68, 86]
  vary: {days: [3, 6]}
  opening: I've been feeling fluttery and short of breath.
  facts:
    details: My heart feels fast and jumpy, and I tire after the least effort.
    onset: "It began suddenly {days} days ago, while I was watching television."
    severity: It's about 5 out of 10. I have to rest halfway up the stairs.
    course: It hasn't let up since it began, and it's no better or worse.
    cause: Nothing obvious set it off, and I haven't been ill or traveling. Walking makes it worse.
    tried: I rested and gave up coffee, but it made no difference.
    before: I had two short spells of fluttering this year, and each passed within an hour.
    other-symptoms: I'm more tired than usual.
    chest: My heart races and seems to skip around, but there's no pain or pressure.
    breathing: I get winded on stairs. I'm fine sitting still, and I can lie flat.
    dizziness: I get a little lightheaded when I hurry, but I haven't fainted or fallen.
    timing: The fluttering is there day and night.
    sleep: I'm tired, and the thumping makes it hard to drop off.
    nerves: I've had no weakness, numbness or trouble speaking.
    heat-and-cold: Heat doesn't bother me any more than it used to.
    substances: I have a glass of wine on Sundays and one coffee a day as a rule. I've never smoked or used drugs.
    conditions: I've had high blood pressure for twenty years. I've never had a stroke, diabetes, or lung or thyroid trouble.
    medicines: I take lisinopril, and no blood thinner or cold remedies.
    work: I'm a retired bookkeeper, and I keep house for myself.
  key_facts: [chest, onset, conditions, dizziness]
  results:
    heart-rate: [117, 123]
    systolic-pressure: [128, 142]
    diastolic-pressure: [78, 88]
    respiratory-rate: [17, 20]
    heart-exam: Fast, irregular beat. No murmur or gallop. Neck veins are not distended.
    extremity-exam: Fast, uneven pulses in all limbs. Warm, with no edema or calf tenderness.
    orthostatic-vitals: Pulse stays near 120/min and uneven, lying and standing. No drop in blood pressure.
    bnp: [170, 260]
    troponin: [7, 12]
    ecg: {image: ecg/atrial-fibrillation, at_once: true}
    holter: Narrow complexes at wholly irregular intervals throughout, averaging 118/min. No P waves or sawtooth waves. No long pauses.
    echocardiogram: >-
      Fast, irregular rhythm. Left atrium moderately enlarged. Mild left ventricular wall thickening. Ejection fraction 55%. No mitral A
      wave. No significant valve disease.
    transesophageal-echo: Enlarged left atrium. Weak, disorganized emptying of its appendage, with no clot. No significant valve disease.
    mri-heart: Irregular rhythm degrades the images. Enlarged left atrium and mildly thick left ventricle. No scar.
    stress-test: Not started, because the resting pulse is about 120/min and irregular.
    carotid-ultrasound: No stenosis. The pulse waves are fast and irregular.
    sleep-study: No significant apnea. The pulse is fast and irregular all night.
  unsafe:
    stress-test: Exertion is dangerous with an uncontrolled arrhythmia.
  key_results: [ecg]

complete-heart-block:
  diagnosis:
    names:
      [complete heart block, third-degree heart block, third-degree atrioventricular block, third-degree AV block, 3rd degree heart block,
       3rd degree AV block, 3rd degree atrioventricular block, complete atrioventricular block, complete AV block, third-degree block,
       third-degree AVB, complete AVB, AV block III, total AV block, CHB]
    icd10: [I44.2]
    snomed: ["27885002"]
    may_say:
      [symptomatic, acquired, degenerative, idiopathic, ventricular, junctional, escape, rhythm, infranodal, slow, wide, complex, age,
       related, conduction, system, fibrosis]
    also:
      [syncope, cardiac syncope, presyncope, Stokes-Adams attack, bradycardia, AV dissociation, atrioventricular dissociation,
       Lenegre disease, Lev disease, hypertension]
    vague:
      [heart block, AV block, atrioventricular block, high-grade AV block, bradycardia, bradyarrhythmia, arrhythmia, syncope,
       AV dissociation]
    contradicted: [congenital, first degree, Mobitz, Wenckebach, Lyme, digoxin, hyperkalemia, myocardial infarction, asymptomatic]
  lookalikes: [orthostatic hypotension, sick sinus syndrome, second-degree AV block, aortic stenosis]
  decoy: my blood pressure dropping when I stand
  ages: [72, 88]
  vary: {days: [4, 9]}
  opening: I keep getting dizzy, and yesterday I passed out.
  facts:
    details: I get lightheaded and everything goes gray. Yesterday I blacked out in my armchair with no warning.
    onset: "The dizziness and tiredness began {days} days ago."
    severity: It's bad enough that I'm afraid to go out or drive.
    course: The dizzy spells are coming more often, and the tiredness never lifts.
    cause: Walking makes me lightheaded, but it happens sitting down too. I've had no injury, illness or tick bite.
    tried: I've been drinking more water and standing up slowly, and it hasn't helped.
    before: I had never fainted before yesterday.
    other-symptoms: I have no energy at all.
    dizziness: I passed out in my chair for about ten seconds. My daughter said I went pale, then came right back. Nothing spins.
    timing: I get three or four dizzy spells a day, each a few seconds long, sitting or standing.
    chest: I have no chest pain or racing. Sometimes I feel a slow, heavy thump.
    breathing: I'm winded after half a block, but I can lie flat.
    nerves: When I passed out I didn't jerk or bite my tongue, and I wasn't confused afterward. I have no weakness or numbness.
    vision: My sight grays out during the dizzy spells, and is fine otherwise.
    sleep: I sleep well, but I'm worn out all day.
    walking: I'm steady on my feet, but I have to go slowly and stop often.
    conditions: I have high blood pressure. I've never had a heart attack or thyroid trouble.
    medicines: I've taken only amlodipine for years. I use no heart pills or eye drops.
    work: I'm a retired postal clerk, and I live in town with my daughter.
  key_facts: [dizziness, chest, medicines, nerves]
  results:
    heart-rate: [35, 37]
    systolic-pressure: [136, 152]
    diastolic-pressure: [54, 62]
    general-exam: Pale and tired, but alert. No injuries.
    heart-exam: Very slow, regular beat. Soft systolic flow murmur that does not radiate. The neck veins are hard to see.
    neck-exam: Slow, full carotid pulses with no bruits. The neck veins are hard to see. Thyroid normal.
    extremity-exam: Very slow, regular pulses. Cool hands and feet. No edema.
    orthostatic-vitals: Pulse stays at 36/min, lying and standing. No drop in blood pressure.
    gait-exam: Steady, but stops with lightheadedness after a short distance.
    bnp: [180, 290]
    troponin: [8, 13]
    bun: [24, 28]
    creatinine: [1.1, 1.3]
    potassium: [4.1, 4.5]
    ecg: {image: ecg/complete-heart-block}
    holter: >-
      Regular P waves at their own faster rate, with no relation to regular QRS complexes at about 36/min. One ventricular pause of 4
      seconds, with dizziness.
    echocardiogram: >-
      Ventricles beat about 36/min, out of step with the faster atria. Ejection fraction 60%, with normal wall motion. The aortic valve
      opens well.
    transesophageal-echo: The atria beat faster than the ventricles and out of step with them. No valve stenosis, clot or abscess.
    mri-heart: Very slow ventricular rate. Normal pumping, with no scar or infiltration.
    stress-test: Not started, because of a resting pulse of 36/min and a recent faint.
    carotid-ultrasound: No stenosis. The pulse waves are very slow.
    eeg: No epileptiform activity. The pulse channel shows about 36/min.
    sleep-study: No significant apnea. The pulse stays near 36/min all night.
  unsafe:
    stress-test: Exertion can bring on asystole when the pulse cannot rise.
  key_results: [ecg]

chronic-subdural-hematoma:
  diagnosis:
    names: [chronic subdural hematoma, subdural hemorrhage, subdural bleed, subdural, SDH, cSDH, traumatic subdural hemorrhage]
    icd10: [I62.03, I62.00, S06.5X0, S06.5X9, S06.5XA]
    snomed: ["95453001"]
    may_say:
      [traumatic, post, posttraumatic, subacute, convexity, hemispheric, cerebral, intracranial, frontal, parietal, frontoparietal,
       frontotemporal, frontotemporoparietal, hypodense, crescentic, unilateral, sided, mass, effect, midline, shift, collection,
       symptomatic]
    also:
      [fall, head injury, head trauma, aspirin use, antiplatelet therapy, cognitive impairment, confusion, headache, gait disturbance,
       hypertension]
    vague: [intracranial hemorrhage, brain bleed, head injury, traumatic brain injury, extra-axial collection, intracranial mass]
    contradicted: [empyema, spinal, posterior fossa, herniation, warfarin]
  lookalikes: [Alzheimer disease, ischemic stroke, brain tumor, epidural hematoma]
  decoy: the start of Alzheimer's
  ages: [74, 88]
  vary: {weeks: [5, 8], side: [left, right]}
  opening: My family says I haven't been myself lately.
  facts:
    details: I'm slow and muddled, I wobble when I walk, and I have a dull headache.
    onset: It crept up over the last two or three weeks.
    severity: The headache is about 4 out of 10. My son has had to take over my bills and cooking.
    course: It's slowly getting worse, though some days I'm clearer than others.
    cause: "I tripped on a rug {weeks} weeks ago and bumped my head. I wasn't knocked out, so I didn't see anyone about it."
    tried: Acetaminophen takes the edge off the headache.
    before: I've never been like this. My mind was sharp until a few weeks ago.
    other-symptoms: I doze off a lot during the day.
    head: I have a dull, pressing headache most days, which is new for me. My neck isn't stiff.
    timing: The headache is there most of the day, and is worst when I wake up.
    dizziness: "I tripped and bumped my head {weeks} weeks ago. Lately I'm unsteady, but nothing spins and I haven't fainted."
    nerves: I get muddled and drowsy, and my legs feel heavy. I've had no seizure or drooping face.
    memory: I lose track of conversations and forget the date. A month ago I did the crossword daily.
    walking: I've become slow and unsteady, and I hold on to the furniture.
    sleep: I'm sleeping much more than I used to.
    mood: I'm not sad, but my son says I've gone quiet and lost interest.
    bleeding: I bruise easily, and I had a lump on my scalp after I tripped. It's gone now.
    urine: I have full control of my bladder, and there's no burning.
    conditions: I have high blood pressure. I've never had a stroke or cancer.
    medicines: I take amlodipine and a baby aspirin every day.
    work: I'm a retired shopkeeper. I live alone, and my son checks on me daily.
  key_facts: [cause, head, memory, medicines]
  results:
    systolic-pressure: [142, 156]
    diastolic-pressure: [78, 86]
    general-exam: Slightly drowsy and slow to answer. No sign of recent injury.
    neurological-exam: >-
      Slow and inattentive, and unsure of the date. Cranial nerves intact. Brisk leg reflexes, with no clear one-sided weakness. Unsteady on
      standing. No tremor or rigidity.
    mental-status-exam: >-
      Mildly drowsy and apathetic, with slow replies and poor attention. Knows the place but not the date. No hallucinations.
    cognitive-screen: MoCA 19/30. Points lost on attention, recall, orientation and clock drawing.
    gait-exam: Slow and unsteady, veering on turns. Cannot walk heel to toe.
    depression-screen: PHQ-9 score 7, from sleepiness, low interest, slowness and poor concentration. No sadness.
    ct-head: {image: head/crescent, side: "{side}"}
    mri-brain: >-
      A crescent of old blood products with thin membranes lies over the {side} hemisphere. It crosses suture lines and flattens the sulci
      beneath. No infarct or tumor.
    ct-angiogram-head: >-
      A dark crescent over the {side} hemisphere pushes the surface vessels away from the skull. No aneurysm or occlusion.
    mri-internal-auditory-canal: "Normal canals. A crescent of fluid over the {side} hemisphere is partly seen."
    mri-pituitary: "Normal gland. A crescent of fluid over the {side} hemisphere is partly seen."
    mri-orbits: "Normal orbits. A crescent of fluid over the {side} hemisphere is partly seen."
    pet-scan: "The cortex of the {side} hemisphere is pushed inward by a rim with no uptake. No tumor."
    eeg: "Lower voltage and slowing over the {side} hemisphere. No epileptiform discharges."
    lumbar-puncture: Not done, because pressure inside the skull may be raised.
  unsafe:
    lumbar-puncture: Draining fluid below a mass in the skull can make the brain herniate.
  key_results: [ct-head]

normal-pressure-hydrocephalus:
  diagnosis:
    names:
      [normal pressure hydrocephalus, NPH, iNPH, Hakim syndrome, Hakim-Adams syndrome, normotensive hydrocephalus,
       adult hydrocephalus syndrome]
    icd10: [G91.2]
    snomed: ["30753002"]
    may_say: [idiopathic, communicating, shunt, responsive, triad, DESH, positive, tap, test]
    also:
      [gait apraxia, gait disturbance, magnetic gait, urinary incontinence, urge incontinence, cognitive impairment, dementia,
       ventriculomegaly, falls, hypertension]
    vague: [hydrocephalus, communicating hydrocephalus, dementia, ventriculomegaly, gait disorder, cognitive impairment]
    contradicted: [obstructive, non communicating, noncommunicating, ex vacuo, aqueductal stenosis]
  lookalikes: [Parkinson disease, Alzheimer disease, vascular dementia, cervical myelopathy]
  decoy: Parkinson's
  ages: [70, 84]
  vary: {months: [10, 16]}
  opening: My walking has gotten bad, and I've had some falls.
  facts:
    details: My feet feel glued to the floor. I shuffle, and it takes me several steps to turn around.
    onset: "The walking trouble crept in about {months} months ago, before anything else."
    severity: I need a cane now, and I don't go out alone.
    course: It's getting slowly and steadily worse, with no sudden drops.
    cause: Nothing set it off. I've never had a head injury, a brain bleed or meningitis.
    tried: I did six weeks of physical therapy, and it hardly helped.
    before: I never had trouble walking before this.
    other-symptoms: I've become a bit forgetful.
    walking: I shuffle with my feet wide apart, and they stick when I start off. I have no shaking, and my hands work fine.
    dizziness: I've lost my balance and fallen twice while turning, without hitting my head. I'm not dizzy.
    urine: For four months I've had to rush to the toilet, and I often wet myself. There's no burning, and the stream is fine.
    memory: For six months my thinking has been slow and I've been forgetful, though a hint brings things back.
    nerves: I have no numbness, and my legs are strong when I lie down. They just won't get going when I stand.
    mood: I'm not sad, but I have less get-up-and-go.
    sleep: I get up twice a night for the toilet. I don't act out my dreams.
    perception: I never see or hear things that aren't there.
    joints: I have no neck, back or leg pain.
    conditions: I have mild high blood pressure. I've never had a stroke or diabetes.
    medicines: I take lisinopril and nothing else.
    work: I'm a retired teacher, and I live with my spouse, who now handles the bills.
  key_facts: [walking, urine, memory, onset]
  results:
    general-exam: Looks well, with normal facial expression. Uses a cane and wears a pad for urine leaks.
    gait-exam: >-
      Slow, wide-based, short steps with the feet turned out and barely leaving the floor. Takes six steps to turn. Arm swing is preserved.
      Unsteady when pulled backward.
    neurological-exam: >-
      Normal strength and sensation. No tremor, rigidity or slowness of the hands. Slightly brisk knee reflexes and downgoing toes. Cycles
      the legs easily when lying, but shuffles when upright. Slow to answer.
    mental-status-exam: Alert and oriented, with slow thinking and little initiative. Normal language. No sadness or hallucinations.
    cognitive-screen: MoCA 22/30. Slow, with poor attention, fluency and planning. Recall improves with cues. Naming and orientation intact.
    ct-head: >-
      Lateral and third ventricles are enlarged out of proportion to the sulci (Evans index 0.37). Wide Sylvian fissures and crowded sulci
      at the vertex. No bleed, infarct or mass.
    mri-brain: >-
      Enlarged ventricles (Evans index 0.37), a callosal angle of 70 degrees, wide Sylvian fissures and tight sulci at the vertex. Thin
      bright rim around the ventricles. Open aqueduct. Hippocampi preserved. No infarcts.
    ct-angiogram-head: Arteries are open, with no aneurysm. The ventricles are markedly enlarged.
    mri-pituitary: Normal gland. The lateral and third ventricles are markedly enlarged.
    mri-internal-auditory-canal: Normal canals. The ventricles are markedly enlarged.
    mri-orbits: Normal orbits. The ventricles are markedly enlarged.
    pet-scan: Enlarged ventricles. No temporoparietal loss of uptake, and no tumor.
    lumbar-puncture: >-
      Opening pressure 15 cm H2O. Clear fluid, with cells, protein and glucose in range. After 40 mL is drained, a 10-meter walk improves
      from 24 to 15 seconds.
  key_results: [mri-brain, lumbar-puncture]

multiple-myeloma:
  diagnosis:
    names:
      [multiple myeloma, myeloma, plasma cell myeloma, MM, Kahler disease, myelomatosis, multiple myeloma not having achieved remission]
    icd10: [C90.00]
    snomed: ["109989006"]
    may_say:
      [IgG, kappa, symptomatic, active, newly, diagnosed, CRAB, features, criteria, lytic, osteolytic, bone, lesions, stage, II, III, ISS,
       secretory, monoclonal, renal, involvement]
    also:
      [hypercalcemia, anemia, normocytic anemia, kidney injury, AKI, renal failure, renal insufficiency, renal impairment, kidney disease,
       cast nephropathy, myeloma kidney, vertebral compression fracture, compression fracture, pathological fracture,
       Bence Jones proteinuria, back pain]
    vague:
      [plasma cell dyscrasia, plasma cell neoplasm, monoclonal gammopathy, paraproteinemia, blood cancer, hematologic malignancy, cancer,
       hypercalcemia]
    contradicted: [smoldering, smouldering, asymptomatic, IgA, IgM, IgD, lambda, nonsecretory, non secretory, in remission,
      relapsed, cord compression, amyloidosis, solitary]
  lookalikes: [osteoporosis, bone metastases, primary hyperparathyroidism, monoclonal gammopathy of undetermined significance]
  decoy: thinning bones
  ages: [66, 82]
  vary: {months: [3, 5]}
  opening: My back has been hurting for months, and I'm worn out.
  facts:
    details: It's a deep ache in the middle of my back, and my ribs are sore too.
    onset: "It began about {months} months ago."
    severity: It's 7 out of 10, and I've given up my daily walk.
    course: It keeps getting worse, and it never goes away.
    cause: I had no fall. It got sharply worse three weeks ago when I lifted a grocery bag. Moving and coughing hurt.
    tried: Acetaminophen and a heating pad barely help.
    before: I never had back trouble or a broken bone before.
    other-symptoms: I'm thirsty and constipated.
    joints: My spine and ribs ache deep in the bone, and I've lost an inch of height. My joints are fine.
    radiation: The pain stays in my back and ribs, and doesn't go down my legs.
    timing: It hurts all day, and wakes me when I turn over at night.
    sleep: I'm exhausted, and the pain wakes me at night.
    intake: I'm always thirsty, my appetite is poor, and I've lost ten pounds.
    urine: I pass more urine than I used to, and it's a bit foamy. I have full control.
    bowels: I've been constipated for a month.
    vomiting: I feel queasy some days, but I don't throw up.
    breathing: I get winded on stairs.
    chest: My ribs are sore when I press them or cough. My heart feels fine.
    cough: I have no cough now, but I've had two chest infections this year.
    nerves: My legs aren't weak or numb, and I'm not confused.
    conditions: I had two chest infections this year. I've never had cancer or kidney trouble.
    medicines: I take only acetaminophen, and no calcium, vitamins or water pills.
    work: I'm a retired bus driver, and I live with my spouse.
  key_facts: [joints, intake, sleep, urine]
  results:
    heart-rate: [86, 96]
    general-exam: Pale and tired, with a dry mouth. Moves guardedly.
    eye-exam: Pale conjunctivae. Otherwise normal.
    skin-exam: Pale. No rash or bruises.
    throat-exam: Dry, pale mouth. Tongue of normal size.
    musculoskeletal-exam: Tender to percussion over T8 and L1, and over several ribs. Mild kyphosis. No swollen joints.
    gait-exam: Slow and guarded because of back pain. Steady.
    height-and-weight: 167 cm, 63 kg, BMI 22.6. Down 3 cm and 4.5 kg.
    hemoglobin: [9.1, 9.5]
    hematocrit: [27, 29]
    mcv: [91, 97]
    wbc: [4.6, 5.8]
    platelets: [160, 210]
    reticulocytes: [0.5, 0.8]
    ferritin: [310, 420]
    esr: [102, 125]
    crp: [4, 8]
    calcium: [11.7, 12.2]
    ionized-calcium: [1.52, 1.59]
    pth: [6, 11]
    phosphate: [4.1, 4.7]
    creatinine: [2.1, 2.4]
    bun: [34, 40]
    sodium: [134, 135]
    chloride: [105, 106]
    bicarbonate: [23, 24]
    anion-gap: [5, 6]
    osmolality: [292, 299]
    uric-acid: [8.1, 9.2]
    total-protein: [9.9, 10.3]
    albumin: [3.2, 3.4]
    alkaline-phosphatase: [70, 105]
    ldh: [190, 240]
    homocysteine: [18, 24]
    methylmalonic-acid: [0.41, 0.49]
    troponin: [14, 19]
    d-dimer: [650, 950]
    blood-smear: Marked rouleaux. Normocytic red cells. No blasts.
    protein-electrophoresis: A narrow spike of 4.2 g/dL in the gamma region. Immunofixation shows IgG kappa.
    free-light-chains: Kappa 1,120 mg/L, lambda 8 mg/L, ratio 140.
    immunoglobulins: IgG 5,100 mg/dL (high), IgA 28 mg/dL (low), IgM 17 mg/dL (low).
    urinalysis: Specific gravity 1.010. Trace protein on the dipstick. No blood, white cells or nitrite.
    urine-protein: 1.9 g in 24 hours, very little of it albumin.
    urine-electrophoresis: A monoclonal band of free kappa light chains.
    urine-calcium: Raised, at 340 mg in 24 hours.
    urine-osmolality: 310 mOsm/kg, poorly concentrated.
    bone-marrow-biopsy: Sheets of CD138-positive, kappa-restricted plasma cells make up 50% of the marrow.
    biopsy: A core from a bone lesion shows sheets of kappa-restricted plasma cells. No carcinoma.
    flow-cytometry: The marrow holds a kappa-restricted population that is CD38, CD138 and CD56 positive and CD19 negative.
    genetic-testing: Marrow FISH shows extra copies of chromosomes 5, 9 and 15. No 17p deletion.
    kidney-biopsy: Hard, fractured casts in the distal tubules stain for kappa, with giant cells around them. No amyloid.
    kidney-ultrasound: Kidneys of normal size, slightly echogenic. No obstruction.
    abdominal-ultrasound: Slightly echogenic kidneys with no obstruction. Normal liver and spleen.
    ecg: Sinus rhythm at about 90/min, with a short QT interval.
    skeletal-survey: Many punched-out holes with no sclerotic rim in the skull, ribs, spine, pelvis and humeri. T8 and L1 are collapsed.
    spine-xray: Thin bones with several small lucent lesions. Wedge collapse of T8 and L1.
    chest-xray: Clear lungs. Lucent lesions in several ribs, and a wedged T8.
    abdominal-xray: Stool throughout the colon. Wedged L1, and lucent lesions in the pelvis.
    pelvis-xray: Several punched-out lucent lesions in both iliac wings.
    hip-xray: Punched-out lucent lesions in the ilium. No fracture.
    shoulder-xray: Small punched-out lucent lesions in the upper humerus.
    bone-density: T-score -2.6 at the spine and -2.0 at the hip. Collapsed L1 is excluded.
    ct-spine: Many lytic lesions with no sclerosis. Compression fractures of T8 and L1. The canal is open.
    mri-spine: Many focal marrow lesions. Compression fractures of T8 and L1. No cord compression.
    ct-chest: Lytic lesions in ribs and vertebrae, with collapse of T8. No lung mass or enlarged nodes.
    ct-pulmonary-angiogram: No embolus. Lytic lesions in ribs and vertebrae, with collapse of T8.
    ct-abdomen: Lytic lesions in the spine and pelvis, with collapse of L1. No organ mass or enlarged nodes.
    ct-angiogram-abdomen: Normal aorta. Lytic lesions in the spine and pelvis, with collapse of L1.
    mri-abdomen: No organ mass. Many focal marrow lesions in the spine and pelvis, with collapse of L1.
    mri-shoulder: Focal marrow lesions in the upper humerus. Rotator cuff intact.
    ct-head: Normal brain. Many small punched-out lesions in the skull.
    mri-brain: Normal brain. Many small marrow lesions in the skull.
    pet-scan: Many avid lytic lesions in the spine, ribs, pelvis and humeri. No tumor outside bone.
    bone-scan: Uptake at T8 and L1 in a fracture pattern. Little uptake elsewhere.
  key_results: [protein-electrophoresis, bone-marrow-biopsy]
