guillain-barre:
  diagnosis:
    names: [Guillain-Barré syndrome, GBS, acute inflammatory demyelinating polyneuropathy,
      acute inflammatory demyelinating polyradiculoneuropathy, AIDP, Landry-Guillain-Barré syndrome, Guillain-Barré-Strohl syndrome,
      Landry ascending paralysis, acute infective polyneuritis, postinfectious polyneuritis]
    icd10: [G61.0]
    snomed: ["40956001"]
    may_say: [post, infectious, postinfectious, Campylobacter, jejuni, diarrheal, associated, classic, sensorimotor, demyelinating,
      ascending, paralysis, variant, subtype, form, autoimmune, immune, mediated, infection,
      antecedent, preceding, recent, illness]
    also: [gastroenteritis, Campylobacter infection, facial weakness, autonomic dysfunction, dysautonomia, respiratory muscle weakness,
      areflexia]
    vague: [neuropathy, polyneuropathy, peripheral neuropathy, demyelinating polyneuropathy, polyradiculoneuropathy, flaccid paralysis]
    contradicted: [Miller Fisher, axonal, AMAN, AMSAN, CIDP, respiratory failure, pharyngeal cervical brachial]
  lookalikes: [lumbar disc herniation, transverse myelitis, myasthenia gravis, chronic inflammatory demyelinating polyneuropathy]
  decoy: a slipped disc
  ages: [30, 62]
  sex: male
  vary: {days: [4, 7], weeks: [2, 3]}
  opening: My legs are getting weak.
  facts:
    details: Both legs feel heavy and rubbery. It began with tingling in my toes, and now my hands are weak too.
    onset: "It began {days} days ago, in both feet."
    severity: I can't climb stairs, and I need to hold on to someone to walk.
    course: It's worse every day, and it's climbing up from my feet.
    cause: "I had bad diarrhea {weeks} weeks ago, after undercooked chicken. I had no injury or tick bite, and rest doesn't help."
    tried: I rested and took ibuprofen, but the weakness keeps growing.
    before: I've never had anything like this.
    other-symptoms: My lower back aches.
    breathing: I'm breathing all right sitting here, but I can't take quite as deep a breath as usual.
    dizziness: I get a little lightheaded on standing, and I fell yesterday when my knees gave way.
    nerves: Both legs are weak, and now my hands are too. My feet and fingertips tingle, but my groin and trunk feel normal.
    bowels: "I had five days of diarrhea {weeks} weeks ago. It cleared up, and I have full control of my bowels."
    urine: I pass urine normally, with full control.
    sleep: The aching keeps me awake at night.
    joints: I have a deep ache in my lower back and both thighs.
    radiation: The ache runs from my lower back into both thighs.
    walking: I stumble and can't get out of a chair without help. Buttons have become hard.
    timing: The weakness is constant, and no different in the morning or evening.
    diet: "I eat a normal diet with meat, and no home-canned food. Some undercooked chicken made me sick {weeks} weeks ago."
    vaccines: My vaccines are up to date, and I've had none in the past six months.
    conditions: I have no medical conditions.
    medicines: I take no regular medicines.
    work: I manage a hardware store, and I don't handle chemicals.
  key_facts: [course, cause, nerves, breathing]
  results:
    heart-rate: [94, 102]
    systolic-pressure: [136, 152]
    diastolic-pressure: [82, 92]
    respiratory-rate: [16, 20]
    general-exam: Alert and in no distress, but needs help to stand.
    neurological-exam: >-
      Symmetric flaccid weakness, 3 to 4 of 5 in the legs and 4 of 5 in the arms. Leg reflexes are absent and arm reflexes barely present.
      Flexor plantars. Vibration sense is reduced in the toes. No sensory level, ptosis or fatigability.
    musculoskeletal-exam: Symmetric limb weakness with low tone, worse in the legs. No wasting, joint swelling or spinal tenderness.
    extremity-exam: Weak, floppy legs with no ankle or knee jerks. Normal pulses. No edema.
    lung-exam: Clear lungs. The cough is slightly weak.
    gait-exam: Walks a few steps with support, with buckling knees and foot drop on both sides.
    orthostatic-vitals: Systolic pressure falls by 22 mmHg on supported standing, with little change in pulse.
    lumbar-puncture: >-
      Clear fluid at normal pressure. Protein 112 mg/dL, 2 white cells/uL and normal glucose. No organisms or oligoclonal bands.
    emg-nerve-conduction: >-
      Prolonged distal latencies, absent F waves, slowed motor conduction and partial conduction block in several nerves. Sural responses
      are spared. No decrement on repetitive stimulation.
    evoked-potentials: Tibial somatosensory responses are delayed in the peripheral segment. Visual responses are normal.
    ganglioside-antibodies: Negative for GM1, GD1a and GQ1b.
    stool-culture: No pathogen grows.
    spirometry: Vital capacity is 72% of predicted, with mildly reduced inspiratory pressure. No obstruction.
    mri-spine: Smooth enhancement of the nerve roots of the cauda equina. Normal cord. No disc herniation or compression.
    ecg: Sinus rhythm at about 98/min.
    holter: Sinus rhythm, often near 100/min, with reduced beat-to-beat variation.
    stress-test: Not done, as he cannot walk unaided.
  key_results: [neurological-exam, lumbar-puncture, emg-nerve-conduction]

multiple-sclerosis:
  diagnosis:
    names: [multiple sclerosis, MS, relapsing-remitting multiple sclerosis, RRMS, disseminated sclerosis, encephalomyelitis disseminata]
    icd10: [G35]
    snomed: ["24700007", "426373005"]
    may_say: [relapsing, remitting, relapse, flare, exacerbation, attack, active, new, newly, diagnosed, clinically, definite, McDonald,
      criteria, demyelinating, CNS, spinal, cord, cervical, partial, sensory, prior, previous, history,
      left, right]
    also: [optic neuritis, partial myelitis, myelitis, transverse myelitis, Lhermitte sign, Uhthoff phenomenon, neurogenic bladder, fatigue]
    vague: [demyelinating disease, demyelination, myelitis, myelopathy, optic neuritis, white matter disease]
    contradicted: [primary progressive, secondary progressive, PPMS, SPMS, tumefactive, Marburg, "{other_side} optic"]
    side: null
  lookalikes: [cervical radiculopathy, neuromyelitis optica, vitamin B12 deficiency, Guillain-Barré syndrome]
  decoy: a pinched nerve
  ages: [23, 38]
  sex: female
  vary: {days: [8, 14], months: [10, 20], side: [left, right]}
  opening: My legs have gone numb and tingly.
  facts:
    details: Both legs feel numb and tingly up to my ribs, with a tight band around my middle. The right leg drags a little.
    onset: "It began {days} days ago and built up over four days."
    severity: I can still walk, but slowly, and I hold the rail on stairs.
    course: It spread upward for four days, and has stayed the same since.
    cause: I had no injury or infection. A hot shower makes it worse, and bending my neck sends a buzz down my back.
    tried: I tried stretching and ibuprofen, with no change.
    before: "My legs have never done this. But {months} months ago my {side} eye went blurry and sore for three weeks, then got better."
    other-symptoms: I'm unusually tired.
    dizziness: I feel off balance, but nothing spins and I haven't fallen.
    nerves: I'm numb from the ribs down, and my right leg is a bit weak. Bending my neck sends an electric buzz down my spine.
    head: I have no headache, but bending my neck sends an electric buzz down my back.
    vision: "About {months} months ago my {side} eye blurred and hurt to move for three weeks. Colors still look a bit faded in it."
    urine: I have to rush to the toilet lately, but it doesn't burn.
    sleep: I sleep enough, but I'm drained by the afternoon.
    walking: My right leg drags and feels clumsy, and I'm less steady in the dark.
    joints: My right leg feels stiff, but my joints and back don't hurt.
    timing: The numbness is there all day and night.
    heat-and-cold: "Heat makes it worse. After a hot shower my legs are weaker and my {side} eye blurs for a while."
    conditions: I have no conditions. I had mono as a teenager, and a spell of blurred sight in one eye that I never had checked.
    medicines: I take no regular medicines.
    family-history: My aunt has a nerve illness and walks with a cane.
    work: I'm a paralegal. I haven't been hiking or had any tick bites.
  key_facts: [before, vision, nerves, heat-and-cold]
  results:
    neurological-exam: >-
      Brisk leg reflexes, mild right leg weakness and a right extensor plantar. Vibration sense is reduced in both feet, and pinprick below
      the mid chest. Neck flexion sends tingling down the spine. There is a {side} afferent pupillary defect.
    musculoskeletal-exam: Mildly increased tone and slight weakness in the right leg. Normal joints and spine.
    neck-exam: Supple, with no mass. Flexion sends tingling down the spine.
    gait-exam: Slightly stiff, dragging the right leg. Unsteady heel to toe, and sways with the eyes closed.
    eye-exam: "A {side} relative afferent pupillary defect, with red desaturation in that eye. Full eye movements."
    pupil-exam: "Equal pupils, with a {side} relative afferent defect."
    visual-acuity: "20/25 in the {side} eye with reduced color vision, and 20/20 in the other."
    fundoscopy: "Temporal pallor of the {side} optic disc. No swelling."
    visual-fields: "Slightly reduced central sensitivity in the {side} eye."
    oct: "Thinning of the temporal nerve fiber layer and the ganglion cell layer in the {side} eye."
    vitamin-d: [18, 27]
    mri-brain: >-
      Nine ovoid T2-bright lesions, periventricular, juxtacortical and in the pons. Several lie at right angles to the ventricles. Two
      enhance with contrast and the rest do not.
    mri-spine: >-
      An enhancing T2-bright lesion in the back and right side of the cord at C6, shorter than one vertebra. An older, nonenhancing one at
      T5. No compression.
    mri-orbits: "The {side} optic nerve is slightly thin and T2-bright, without enhancement. Ovoid periventricular lesions are in view."
    ct-head: A few faint low-density spots in the periventricular white matter. No bleeding or mass.
    lumbar-puncture: >-
      Clear fluid with 9 lymphocytes/uL, protein 46 mg/dL and normal glucose. Raised IgG index, and eight oligoclonal bands absent from
      serum.
    evoked-potentials: >-
      The P100 visual response is delayed in the {side} eye, with a preserved shape. Central conduction from both legs is slowed.
    aquaporin-4-antibodies: Negative.
  key_results: [mri-brain, mri-spine, lumbar-puncture]

subarachnoid-hemorrhage:
  diagnosis:
    names: [subarachnoid hemorrhage, SAH, aSAH, subarachnoid bleed, subarachnoid bleeding, aneurysmal subarachnoid hemorrhage,
      nontraumatic subarachnoid hemorrhage, non-traumatic subarachnoid hemorrhage, ruptured cerebral aneurysm,
      ruptured intracranial aneurysm, ruptured brain aneurysm, ruptured berry aneurysm, ruptured anterior communicating artery aneurysm]
    icd10: [I60.2, I60.7, I60.9]
    snomed: ["21454007"]
    may_say: [spontaneous, nontraumatic, atraumatic, aneurysmal, aneurysm, ruptured, rupture, saccular, berry, cerebral, intracranial,
      anterior, communicating, artery, ACom, ACoA, AComm, Hunt, Hess, WFNS, Fisher, modified, grade, "1", "2", i, II,
      ACOM, "7", mm]
    also: [thunderclap headache, sentinel headache, cerebral aneurysm, hypertension, meningismus]
    vague: [intracranial hemorrhage, brain bleed, stroke, hemorrhagic stroke, thunderclap headache, cerebral aneurysm]
    contradicted: [traumatic, perimesencephalic, non aneurysmal, nonaneurysmal, posterior communicating, PCom, middle cerebral,
      MCA, basilar, arteriovenous malformation, AVM, hydrocephalus, vasospasm]
  lookalikes: [migraine, bacterial meningitis, reversible cerebral vasoconstriction syndrome, intracerebral hemorrhage]
  decoy: a migraine
  ages: [42, 62]
  vary: {hours: [3, 5]}
  opening: I have a terrible headache.
  facts:
    details: It felt like being hit on the back of the head with a bat, and now my whole head hurts.
    onset: "It hit {hours} hours ago, and was at its worst within seconds."
    severity: It's 10 out of 10, the worst headache of my life.
    course: It hasn't eased at all, and my neck is getting stiffer.
    cause: It struck as I was lifting a heavy box. I didn't hit my head. Light and moving make it worse.
    tried: I took acetaminophen, and it did nothing.
    before: Ten days ago I had a sudden, milder headache that lasted a day. I don't usually get headaches.
    other-symptoms: I feel sick to my stomach.
    dizziness: I nearly passed out when it hit, but I didn't fall.
    nerves: I feel dazed by the pain, but I have no weakness, numbness or trouble speaking.
    head: My whole head is splitting, worst at the back, and my neck is stiff.
    vision: Light hurts my eyes, but I see normally and had no zigzags.
    vomiting: I've thrown up three times since it began.
    radiation: The pain runs down the back of my neck.
    timing: It has been constant since the moment it hit.
    joints: My neck is stiff, but my joints are fine.
    substances: I smoke a pack a day. I drink a little and use no drugs.
    conditions: I have high blood pressure.
    medicines: I'm supposed to take lisinopril. I take no blood thinners.
    adherence: I miss my blood pressure pill more days than not.
    family-history: My mother died suddenly at 50 after collapsing with a headache.
    work: I work in a warehouse.
  key_facts: [onset, severity, head, family-history]
  results:
    temperature: [36.8, 37.3]
    heart-rate: [78, 90]
    systolic-pressure: [168, 184]
    diastolic-pressure: [94, 104]
    general-exam: In severe pain, lying still with the eyes covered.
    neurological-exam: Awake and oriented, Glasgow Coma Scale 15. Marked neck stiffness and photophobia. No focal deficit.
    neck-exam: Marked pain and resistance on flexion.
    musculoskeletal-exam: The neck resists flexion. Normal limbs and joints.
    eye-exam: Marked photophobia. Equal, reactive pupils and full movements.
    fundoscopy: Sharp discs, with absent venous pulsation. Mild arteriolar narrowing.
    wbc: [10.8, 13.2]
    glucose: [124, 152]
    carboxyhemoglobin: [3.5, 5.5]
    d-dimer: [650, 1200]
    ecg: Sinus rhythm with broad inverted T waves in the chest leads and a mildly prolonged QT.
    ct-head: >-
      High-density material fills the basal cisterns and the anterior interhemispheric and both sylvian fissures. No clot within the brain.
      Normal ventricles.
    ct-angiogram-head: >-
      A 7 mm lobulated outpouching at the anterior communicating artery, with dense material in the basal cisterns. No vessel narrowing.
    mri-brain: >-
      FLAIR-bright signal with susceptibility in the basal cisterns and sulci. A 7 mm rounded flow void at the anterior communicating
      artery. No infarct.
    lumbar-puncture: >-
      Opening pressure 27 cm of water. Evenly bloody fluid, with about 90,000 red cells/uL in both first and last tubes. Faintly pink after
      spinning. Raised protein, normal glucose and no organisms.
    stress-test: Not done, as exertion is unsafe with this headache.
  unsafe:
    stress-test: Exertion can make the aneurysm bleed again.
  key_results: [ct-head, ct-angiogram-head]

cluster-headache:
  diagnosis:
    names: [cluster headache, episodic cluster headache, Horton headache, Horton neuralgia, Horton cephalalgia, histamine headache,
      histamine cephalalgia, migrainous neuralgia, "episodic cluster headache, not intractable"]
    icd10: [G44.009, G44.019]
    snomed: ["193031009"]
    may_say: [episodic, trigeminal, autonomic, cephalalgia, cephalgia, TAC, sided, unilateral, active, bout, period, attack, recurrent,
      nocturnal, orbital, periorbital]
    also: [Horner syndrome, partial Horner syndrome, tobacco use, sleep deprivation]
    vague: [headache, trigeminal autonomic cephalalgia, primary headache disorder, facial pain]
    contradicted: [chronic cluster]
  lookalikes: [migraine, trigeminal neuralgia, paroxysmal hemicrania, acute angle-closure glaucoma]
  decoy: migraines
  ages: [26, 46]
  sex: male
  vary: {weeks: [2, 4], minutes: [50, 80], side: [left, right]}
  opening: I keep getting awful headaches.
  facts:
    details: "It's a boring pain behind my {side} eye, always that side, like a hot poker. The last one ended just before I came in."
    onset: "The attacks began {weeks} weeks ago. Each one peaks in about ten minutes."
    severity: It's 10 out of 10. I can't lie still, so I pace and rock until it passes.
    course: The attacks come every day, and I'm free of pain between them.
    cause: One beer sets it off within the hour. Touching my face or chewing doesn't, and lying in the dark doesn't help.
    tried: Ibuprofen did nothing, and neither did a week of full-dose indomethacin from urgent care.
    before: I had six weeks of the same attacks at this season in each of the last two years, and none in between.
    other-symptoms: My nose runs during an attack.
    fever: "I have no fever, but the {side} side of my forehead sweats during an attack."
    head: "The pain is behind my {side} eye and in that temple. My neck isn't stiff, and I get no warning signs."
    vision: "During an attack my {side} eye turns red and waters, and the lid droops. My sight is normal, with no halos or zigzags."
    nerves: "My {side} eyelid droops during an attack, but I have no weakness or numbness."
    swelling: "My {side} eyelid puffs up during an attack."
    cough: "My {side} nostril blocks and runs clear during an attack. I have no cold."
    sleep: An attack wakes me at about two every morning, so I'm exhausted.
    mood: I get so restless in an attack that I pace the floor, and I dread going to bed.
    radiation: The pain spreads from the eye to my temple and upper teeth on the same side.
    timing: "I get two or three a day, each about {minutes} minutes long. One comes at two in the morning like clockwork."
    diet: No food brings it on, but alcohol does.
    substances: I smoke a pack a day. I've stopped drinking beer because it sets off an attack. I use no drugs.
    conditions: I have no other medical conditions.
    medicines: I take no regular medicines.
    work: I'm an electrician.
  key_facts: [timing, vision, severity, before]
  results:
    general-exam: Tired, but free of pain at present. No temporal artery or sinus tenderness.
    neurological-exam: >-
      Slight {side} ptosis and miosis, fading after the recent attack. Otherwise normal, with intact facial sensation and no trigger points.
    eye-exam: "Slight lid droop and fading redness of the {side} eye. Clear cornea, soft globe and full movements."
    pupil-exam: "The {side} pupil is 0.5 mm smaller just after the attack. Both react briskly."
    slit-lamp-exam: "Mild redness of the {side} conjunctiva. Clear cornea and a deep, quiet anterior chamber."
    nose-exam: "Mild congestion and clear discharge in the {side} nostril. No pus."
    carboxyhemoglobin: [3.5, 5.5]
    mri-brain: Normal brain, pituitary and cavernous sinuses.
  key_results: [neurological-exam, mri-brain]

b12-deficiency:
  diagnosis:
    names: [vitamin B12 deficiency with subacute combined degeneration, subacute combined degeneration,
      subacute combined degeneration of the spinal cord, vitamin B12 deficiency, B12 deficiency, vitamin B-12 deficiency,
      cobalamin deficiency, SCD, SACD, B12 myelopathy, B12 myeloneuropathy, combined system disease, funicular myelosis, Lichtheim disease,
      pernicious anemia]
    icd10: [E53.8, G32.0, D51.0, D51.9]
    snomed: ["190634004", "60576007", "84027009"]
    may_say: [vitamin, spinal, cord, cervical, dorsal, posterior, lateral, column, myelopathy, myeloneuropathy, neuropathy, polyneuropathy,
      peripheral, neurologic, neurological, autoimmune, intrinsic, factor, antibody, positive, malabsorption, anemia, megaloblastic,
      macrocytic]
    also: [autoimmune gastritis, atrophic gastritis, megaloblastic anemia, macrocytic anemia, peripheral neuropathy, sensory ataxia,
      glossitis, vitiligo, cognitive impairment]
    vague: [myelopathy, myeloneuropathy, peripheral neuropathy, vitamin deficiency, macrocytic anemia, megaloblastic anemia, sensory ataxia]
    contradicted: [nitrous oxide, metformin, vegan, dietary, gastrectomy, bariatric, microcytic]
  lookalikes: [diabetic neuropathy, multiple sclerosis, cervical spondylotic myelopathy, folate deficiency]
  decoy: nerve damage from diabetes
  ages: [54, 72]
  vary: {months: [4, 8]}
  opening: My feet tingle and I'm unsteady when I walk.
  facts:
    details: Both feet and hands have pins and needles, and it feels like walking on cotton.
    onset: "It crept up over about {months} months, on both sides at once."
    severity: I now hold on to the furniture, and I don't go out after dark.
    course: It's slowly and steadily getting worse.
    cause: Nothing set it off. It's much worse in the dark or when I close my eyes in the shower.
    tried: I tried new shoes and a foot cream, which did nothing.
    before: I've never had anything like this.
    other-symptoms: I'm tired, and my tongue is sore.
    breathing: I get a little winded on stairs.
    dizziness: I lose my balance in the dark and have fallen twice. Nothing spins.
    nerves: My feet and fingers are numb and tingly on both sides, and my legs feel stiff and a bit weak.
    skin: I look pale and a bit yellow. I've had white patches on my hands for years.
    throat: My tongue is sore and smooth. I swallow fine.
    intake: My appetite is a bit low, and I've lost a few pounds. I'm not extra thirsty.
    sleep: I'm tired all the time, though I sleep well.
    mood: I'm more irritable than I used to be.
    memory: I've become a little forgetful and slow.
    walking: I have to watch my feet when I walk, and I fumble with buttons.
    joints: My legs feel stiff, but my neck, back and joints don't hurt.
    timing: The tingling is constant, and my balance is worst in the dark.
    diet: I eat a normal diet, with meat, eggs, dairy and greens.
    substances: I don't smoke, I hardly drink, and I've never used laughing gas or other drugs.
    conditions: I have patches of skin that lost their color. I don't have diabetes, and I've had no stomach surgery.
    medicines: I take no medicines, acid pills, zinc or other supplements.
    family-history: My mother had thyroid trouble, and needed monthly shots for her blood.
    work: I do the accounts for a small firm.
  key_facts: [nerves, walking, throat, diet]
  results:
    heart-rate: [84, 94]
    general-exam: Pale, with a faint lemon-yellow tint.
    neurological-exam: >-
      Vibration and position sense are lost in the feet and reduced in the fingers. Mild spastic leg weakness, brisk knee jerks, absent
      ankle jerks and extensor plantars. Positive Romberg test. Pinprick is nearly normal.
    musculoskeletal-exam: Mildly increased tone and slight weakness in both legs. Normal joints and spine.
    extremity-exam: Warm feet with normal pulses and no ulcers. Vibration is not felt at the toes or ankles.
    gait-exam: Wide-based and stamping, watching the feet. Topples with the eyes closed.
    skin-exam: Pale, with sharply bordered white patches on both hands.
    eye-exam: Pale conjunctivae and faintly yellow sclerae.
    throat-exam: Smooth, beefy red tongue.
    mental-status-exam: Slightly slow and irritable, with mildly poor recall.
    cognitive-screen: Scores 25 of 30, losing points on recall and attention.
    wbc: [3.4, 4.2]
    hemoglobin: [9.8, 10.4]
    hematocrit: [29, 31]
    mcv: [112, 120]
    platelets: [122, 148]
    reticulocytes: [0.5, 0.9]
    bilirubin: [1.6, 2.1]
    ldh: [560, 860]
    haptoglobin: [12, 26]
    b12: [62, 118]
    folate: [11, 17]
    methylmalonic-acid: [3.2, 7.8]
    homocysteine: [52, 94]
    blood-smear: Large oval red cells of varied size, and hypersegmented neutrophils.
    intrinsic-factor-antibodies: Positive.
    bone-marrow-biopsy: Hypercellular, with megaloblastic red cell precursors and giant metamyelocytes. No excess blasts.
    upper-endoscopy: Pale, thin mucosa with flattened folds in the gastric body and fundus. Normal antrum and duodenum.
    biopsy: The gastric body shows atrophy, loss of parietal cells and intestinal metaplasia. No Helicobacter.
    mri-spine: >-
      Symmetric T2-bright signal in the dorsal columns from C2 to the upper thoracic cord, an inverted V in cross section, and faintly in
      the lateral columns. No enhancement or compression.
    emg-nerve-conduction: Mild, symmetric, length-dependent axonal sensorimotor neuropathy.
    evoked-potentials: Central somatosensory conduction is slowed on both sides.
  key_results: [b12, methylmalonic-acid, mri-spine]

epidural-hematoma:
  diagnosis:
    names: [epidural hematoma, extradural hematoma, epidural hemorrhage, extradural hemorrhage, epidural bleed, extradural bleed, EDH,
      epidural hemorrhage with loss of consciousness of 30 minutes or less]
    icd10: [S06.4]
    may_say: [traumatic, post, intracranial, cranial, sided, temporal, parietal, temporoparietal, frontotemporal, convexity, middle,
      meningeal, artery, arterial, tear, rupture, laceration, injury, expanding, biconvex, lentiform, lucid, interval, mass, effect,
      midline, shift, brief, initial, encounter,
      squamous, overlying, linear, hairline]
    also: [skull fracture, temporal bone fracture, traumatic brain injury, TBI, head injury, head trauma, raised intracranial pressure,
      increased intracranial pressure, elevated intracranial pressure, scalp hematoma, loss of consciousness, fall]
    vague: [intracranial hemorrhage, intracranial hematoma, brain bleed, head injury, traumatic brain injury, extra-axial hematoma]
    contradicted: [spinal, chronic, spontaneous, nontraumatic, non traumatic, posterior fossa, occipital]
  lookalikes: [concussion, subdural hematoma, traumatic subarachnoid hemorrhage, cerebral contusion]
  decoy: a concussion
  ages: [19, 38]
  vary: {hours: [2, 4], side: [left, right]}
  opening: I hit my head earlier and now it really hurts.
  facts:
    details: "It's a pounding pressure, worst on the {side} side of my head where I hit it."
    onset: "I hit my head {hours} hours ago. The bad headache began about an hour ago."
    severity: It's 8 out of 10 now.
    course: I felt almost normal for a while, but now it's quickly getting worse.
    cause: "I fell off my bike with no helmet, and hit the {side} side of my head on the curb. I was out for about a minute."
    tried: I used an ice pack and acetaminophen, and they didn't help.
    before: I've never hurt my head before.
    other-symptoms: I feel sick to my stomach.
    dizziness: I was knocked out for about a minute, then got up and felt fine. Now I'm woozy.
    nerves: I'm getting sleepy and slow, and one hand feels clumsy. I haven't had a seizure.
    head: My head is pounding harder and harder. My neck doesn't hurt.
    vision: My sight is a little blurry.
    vomiting: I've thrown up twice in the past hour.
    bleeding: "I have a bruise above my {side} ear, but no blood or fluid from my ears or nose."
    skin: "I have a bruise and a scrape above my {side} ear."
    swelling: "There's a soft, sore lump above my {side} ear."
    sleep: I'm getting very sleepy, and just want to close my eyes.
    memory: I don't remember the fall itself, and it's getting hard to think.
    walking: I've become a bit unsteady in the past half hour.
    timing: The headache is constant and keeps building.
    support: A friend who saw the fall drove me here.
    conditions: I have no medical conditions or bleeding problems.
    medicines: I take no regular medicines, and no blood thinners.
    work: I'm a cook, and I bike to work.
  key_facts: [cause, course, vomiting, medicines]
  results:
    heart-rate: [54, 60]
    systolic-pressure: [148, 160]
    diastolic-pressure: [76, 84]
    respiratory-rate: [12, 16]
    general-exam: "Drowsy but rousable. A tender, boggy scalp swelling above the {side} ear."
    heart-exam: Slow, regular rhythm. No murmur.
    neurological-exam: >-
      Glasgow Coma Scale 14, opening the eyes to voice. Slow but oriented. Slight drift of the arm on the side opposite the injury. The
      {side} pupil is a little sluggish.
    eye-exam: "The {side} pupil is slightly larger and slower than the other. Full eye movements."
    pupil-exam: "The {side} pupil is 4 mm and a little sluggish. The other is 3 mm and brisk."
    fundoscopy: Sharp discs, with absent venous pulsation.
    skin-exam: "A bruise and an abrasion above the {side} ear."
    ear-exam: "Scalp swelling above the {side} ear. No blood or fluid in the canals or behind the drums."
    mental-status-exam: Drowsy, slow and inattentive, with no memory of the fall.
    cognitive-screen: Too drowsy to finish. Attention and recall are poor.
    gait-exam: Unsteady, and needs support.
    wbc: [10.6, 13.2]
    glucose: [118, 144]
    d-dimer: [900, 1900]
    ecg: Sinus bradycardia at about 57/min. Otherwise normal.
    holter: Sinus bradycardia. No pauses.
    eeg: "Slowing and reduced amplitude over the {side} hemisphere. No seizure activity."
    ct-head: {image: head/lens, side: "{side}", at_once: true}
    ct-angiogram-head: "No aneurysm. A dense biconvex collection lies against the inner skull on the {side}, pressing on the brain."
    ct-temporal-bone: "A hairline fracture of the {side} squamous temporal bone, with a dense biconvex collection beneath it."
    mri-brain: >-
      A biconvex collection of fresh blood between the skull and the dura on the {side}. It stops at the sutures and presses on the brain.
    skeletal-survey: "A hairline fracture of the {side} side of the skull. No other fracture."
    lumbar-puncture: Not done, as it is unsafe with drowsiness and unequal pupils after a head injury.
    stress-test: Not done, as the patient is too drowsy.
  unsafe:
    lumbar-puncture: Draining fluid below a mass in the skull can make the brain herniate.
    stress-test: Exertion is dangerous with bleeding inside the skull.
  key_results: [ct-head]
