angle-closure-glaucoma:
  diagnosis:
    names: [acute angle-closure glaucoma, closed-angle glaucoma, narrow-angle glaucoma, acute angle closure, acute angle-closure crisis,
      acute congestive glaucoma, pupillary block glaucoma, AACG, ACG, PACG, APAC, AACC]
    icd10: [H40.21, H40.20]
    snomed: ["30041005"]
    may_say: [eye, OD, unilateral, attack, crisis, episode, pupillary, pupil, block, relative, emergency, induced, precipitated,
      triggered, drug, medication, anticholinergic, antihistamine, diphenhydramine]
    also: [pupillary block, corneal edema, hyperopia, raised intraocular pressure, elevated intraocular pressure, ocular hypertension,
      headache, nausea, vomiting, cataract, narrow angles]
    vague: [glaucoma, red eye, eye pain, raised intraocular pressure]
    contradicted: [neovascular, phacolytic, uveitic, open angle, topiramate, malignant]
    side: right
  lookalikes: [migraine, anterior uveitis, cluster headache, bacterial keratitis]
  decoy: a migraine
  ages: [58, 76]
  sex: female
  vary: {hours: [4, 9]}
  opening: I have a terrible headache and I feel sick to my stomach.
  facts:
    details: It's a deep, hard ache in and around my right eye, and the sight in that eye has gone foggy.
    onset: "It began about {hours} hours ago and built up over half an hour."
    severity: The pain is 9 out of 10, and I can't do anything.
    course: The pain is constant and getting worse.
    cause: It started while I sat in a dark room watching a movie, after taking an allergy pill. I didn't hurt my eye or my head.
    tried: I took acetaminophen and lay down in the dark, and neither helped.
    before: Twice lately I had a mild ache over that eye in the evening, with rings around lights. It was gone after a night's sleep.
    other-symptoms: I've thrown up, and my right eye keeps watering.
    head: The headache is over my right brow and temple. My neck isn't stiff, and it doesn't hurt to chew.
    vision: My right eye is red and very blurry, and I see rainbow rings around lights. The left is fine. I don't wear contact lenses.
    vomiting: I feel very sick and have thrown up three times.
    intake: I haven't been able to eat since this began.
    skin: I have no rash, but my right eye is red.
    sleep: I can't rest with this pain.
    radiation: The pain spreads from my right eye to my forehead and temple.
    timing: It's one steady pain that hasn't let up since it started.
    medicines: I take nothing regularly. I took a Benadryl for an itchy nose two hours before this started.
    conditions: I'm very farsighted and have worn thick glasses for years. I've never had eye surgery.
    family-history: My mother once needed emergency laser treatment on an eye.
    work: I do bookkeeping part time, and I like to sew.
  key_facts: [details, vision, cause, before]
  results:
    heart-rate: [86, 98]
    systolic-pressure: [146, 160]
    diastolic-pressure: [84, 92]
    general-exam: In pain and retching, with a hand held over the right eye.
    eye-exam: >-
      The right eye is red, most around the cornea, which is hazy. Its pupil is mid-dilated and fixed, and the globe feels hard. The left
      eye is white.
    neurological-exam: >-
      Alert, with a supple neck. The right pupil is 5 mm and unreactive. No ptosis. Full eye movements. Strength and sensation are normal.
    visual-acuity: Right 20/200, no better with a pinhole. Left 20/25. Wears +4.00 diopter lenses.
    pupil-exam: The right pupil is 5 mm, vertically oval and unreactive. The left is 3 mm and reacts briskly.
    slit-lamp-exam: >-
      Right ciliary flush, microcystic corneal edema and a very shallow anterior chamber, with the iris bowed forward. No ulcer, keratic
      precipitates or iris vessels. The left chamber is shallow and quiet. Mild nuclear sclerosis of both lenses.
    tonometry: Right 58 mmHg. Left 16 mmHg.
    gonioscopy: >-
      On the right, through a hazy cornea, the iris lies against the trabecular meshwork for 360 degrees. No new vessels. On the left the
      meshwork is visible in only two quadrants.
    fundoscopy: >-
      Undilated. The right fundus is seen dimly through a hazy cornea, and the disc looks pink. The left disc and retina are normal.
    visual-fields: The right test is unreliable, with general depression. The left field is full.
    oct: >-
      The signal from the right retina is poor. Anterior scans show a convex iris touching the peripheral cornea on the right, and nearly
      touching on the left.
    fluorescein-angiography: The right images are too hazy to read. The left eye fills normally.
    ocular-ultrasound: >-
      Both globes are short, at 21.3 mm, with shallow anterior chambers, more so on the right. Each retina is flat. No mass.
  key_results: [tonometry, gonioscopy, slit-lamp-exam]

open-angle-glaucoma:
  diagnosis:
    names: [primary open-angle glaucoma, chronic simple glaucoma, glaucoma simplex, wide-angle glaucoma, POAG, COAG, OAG]
    icd10: [H40.11, H40.10]
    snomed: ["77075001"]
    may_say: [bilateral, both, eyes, eye, OU, moderate, advanced, stage, high, tension, pressure, untreated, progressive, glaucomatous,
      arcuate, superior, inferior, nasal, step, visual, field, defect, loss, scotoma]
    also: [glaucomatous optic neuropathy, optic disc cupping, arcuate scotoma, visual field loss, raised intraocular pressure,
      elevated intraocular pressure, myopia]
    vague: [glaucoma, optic neuropathy, visual field defect, arcuate scotoma]
    contradicted: [normal tension, low tension, pigmentary, pseudoexfoliation, pseudoexfoliative, exfoliative, neovascular,
      steroid induced, angle closure, juvenile]
    side: bilateral
  lookalikes: [cataract, pituitary adenoma, retinitis pigmentosa, age-related macular degeneration]
  decoy: cataracts
  ages: [58, 76]
  vary: {years: [2, 3], gap: [8, 12]}
  opening: My eyesight doesn't seem as good as it was.
  facts:
    details: I can read fine, but I miss things that I'm not looking straight at. It's both eyes, and nothing hurts.
    onset: "It came on so slowly that it's hard to say, maybe over {years} years."
    severity: I get by, but I've become less sure of myself when driving.
    course: It's very slowly getting worse.
    cause: Nothing set it off, and I've never hurt my eyes. It's a little harder in dim light.
    tried: I bought new reading glasses at the drugstore, which made no difference.
    before: "I've had nothing like it before. My last eye check was {gap} years ago."
    other-symptoms: I've bumped into a few things lately, but I feel well.
    vision: Patches seem to be missing away from the center in both eyes. I have no pain, redness, halos, flashes or wavy lines.
    walking: My legs are steady, but now and then I bump into something I didn't see.
    timing: It's there all the time, with no attacks.
    medicines: I take no medicines, and I've never used steroid pills, sprays or eye drops.
    conditions: I'm a little nearsighted. I don't have diabetes, and I've never had eye surgery.
    family-history: My father used eye drops every night for years, and still lost much of his sight. My sister uses drops too.
    work: I work part time at a library desk, and I drive there.
    mood: I'm a little worried about losing my license.
  key_facts: [vision, onset, family-history, medicines]
  results:
    visual-fields: {image: fields/arcuate}
    visual-acuity: Right 20/25 and left 20/25, with -2.00 diopter lenses. Color vision is normal.
    eye-exam: Both eyes are white, with clear corneas, equal reactive pupils and full movements. Both optic cups look large.
    tonometry: Right 28 mmHg. Left 27 mmHg. Central corneal thickness is 535 micrometers in each eye.
    fundoscopy: >-
      The cup-to-disc ratio is 0.8 in each eye. The rims are pink, but thinned at the vertical poles. The maculae and peripheral retinas
      are normal, with no pigment clumps.
    gonioscopy: The ciliary body band is seen for 360 degrees in both eyes. No synechiae, heavy pigment, recession or new vessels.
    slit-lamp-exam: >-
      Clear corneas and deep, quiet chambers. No pigment on the endothelium and no flaky deposits. The lenses are clear for age.
    oct: >-
      The nerve fiber layer is thinned at the vertical poles of both discs, averaging 66 micrometers, with matching ganglion cell loss.
      The foveas are normal.
  key_results: [visual-fields, tonometry, fundoscopy]

pituitary-adenoma:
  diagnosis:
    names: [pituitary adenoma, pituitary macroadenoma, pituitary tumor, pituitary neuroendocrine tumor,
      benign neoplasm of pituitary gland, hypophyseal adenoma, nonfunctioning macroadenoma, PitNET, NFPA, NFPMA]
    icd10: [D35.2]
    snomed: ["254956000"]
    may_say: [nonfunctioning, nonfunctional, nonsecreting, nonsecretory, non, functioning, functional, secreting, secretory, clinically,
      silent, benign, large, macro, gland, sellar, suprasellar, extension, optic, chiasm, chiasma, chiasmal, chiasmatic, compressing,
      compression, compressive, mass, effect, stalk, bitemporal, visual, field, defect, loss]
    also: [bitemporal hemianopia, bitemporal hemianopsia, optic chiasm compression, chiasmal syndrome, compressive optic neuropathy,
      hypogonadism, hypogonadotropic hypogonadism, secondary hypogonadism, central hypogonadism, hypopituitarism, hyperprolactinemia,
      stalk effect, headache]
    vague: [bitemporal hemianopia, chiasmal compression, sellar mass, pituitary mass, brain tumor, visual field defect]
    contradicted: [microadenoma, functioning pituitary, functional pituitary, apoplexy, acromegaly, Cushing, ACTH secreting, GH secreting, growth hormone secreting,
      TSH secreting, prolactin secreting, prolactinoma, macroprolactinoma, carcinoma, homonymous]
  lookalikes: [primary open-angle glaucoma, craniopharyngioma, occipital stroke, optic neuritis]
  decoy: glaucoma
  ages: [44, 62]
  sex: male
  vary: {months: [6, 11]}
  opening: I keep missing things that I should have seen.
  facts:
    details: Things seem to come out of nowhere, as if parts of my view were missing. I can't tell which parts. My eyes don't hurt.
    onset: "It crept up over about {months} months."
    severity: It's bad enough that I scraped my car twice and have stopped driving.
    course: It's slowly getting worse, with no sudden changes.
    cause: Nothing set it off, and I haven't hit my head.
    tried: I tried stronger reading glasses, and they didn't help.
    before: My eyes were always good before this.
    other-symptoms: I get dull headaches, and I have less energy than I used to.
    vision: Both eyes seem to miss things, and print is a little dim. I have no double vision, flashes, halos or eye pain.
    head: I get a dull ache behind my forehead a few days a week. It has never been sudden or severe.
    sleep: I sleep enough, but my energy is low.
    sexual-history: My sex drive has faded over the past year, and erections are hard to get.
    skin: I have no rash or stretch marks. I need to shave less often than I did.
    swelling: Nothing is swollen, and my ring and shoe sizes haven't changed.
    walking: My legs are fine, but I bump into people and door frames.
    timing: The trouble seeing is there all the time. The headaches last a few hours.
    medicines: I only take acetaminophen now and then for a headache.
    conditions: I have no medical conditions.
    family-history: An aunt uses drops for high pressure in her eyes.
    work: I manage a hardware store.
  key_facts: [vision, course, head, sexual-history]
  results:
    visual-fields: {image: fields/bitemporal, at_once: true}
    visual-acuity: Right 20/30 and left 20/30, no better with a pinhole. Color vision is mildly reduced in both eyes.
    eye-exam: White eyes with clear corneas, equal reactive pupils and full movements. Both discs are slightly pale.
    neurological-exam: >-
      Misses some finger-counting targets with each eye; perimetry is needed to map the loss. The other cranial nerves, strength,
      sensation and reflexes are normal.
    general-exam: Looks well. Sparse beard and body hair. The face, hands and feet are of normal size and shape.
    skin-exam: Sparse body hair and fine facial wrinkles. No striae or bruises.
    genital-exam: Both testes are soft and slightly small. No mass.
    fundoscopy: Mild pallor of both discs, in a horizontal band. The cup-to-disc ratio is 0.3. No swelling. Normal retinas.
    oct: >-
      Ganglion cell thinning in the nasal half of each macula, stopping at the vertical midline. Mild nasal and temporal nerve fiber
      thinning.
    evoked-potentials: Visual responses from both eyes are small and slightly delayed, with crossed asymmetry over the occipital leads.
    prolactin: [34, 52]
    testosterone: Morning total 145 ng/dL (low).
    lh: 1.1 IU/L (low).
    fsh: 1.4 IU/L (low).
    mri-pituitary: >-
      A solid, enhancing 27 mm mass expands the sella and rises through the diaphragm with a waist, lifting and flattening the optic
      chiasm. The stalk is displaced, and the gland is not seen apart from it. No cyst, hemorrhage or dural tail.
    mri-brain: >-
      A solid, enhancing 27 mm mass arises within an enlarged sella and presses on the optic chiasm from below. No infarct or white matter
      lesion.
    mri-orbits: The globes and orbital optic nerves are normal. A 27 mm mass rises from the sella and flattens the chiasm.
    mri-internal-auditory-canal: Both canals are normal. A 27 mm mass in and above the sella is partly seen.
    ct-head: An enlarged sella holds a 27 mm soft tissue mass that extends upward. No calcification, hemorrhage or infarct.
    ct-angiogram-head: No aneurysm or occlusion. A 27 mm mass in and above the sella lifts the anterior cerebral arteries.
    ct-sinuses: The sinuses are clear. A soft tissue mass enlarges the sella and thins its floor.
    ct-temporal-bone: The temporal bones are normal. The sella is enlarged, with a thin floor.
    pet-scan: Focal uptake in the sella. No abnormal uptake elsewhere.
  key_results: [visual-fields, mri-pituitary]

retinal-detachment:
  diagnosis:
    names: [rhegmatogenous retinal detachment, retinal detachment, detached retina, detachment of the retina,
      retinal detachment with single break, retinal detachment with retinal break, RRD, RD]
    icd10: [H33.00, H33.01]
    snomed: ["19620000"]
    may_say: [rhegmatogenous, eye, OD, OS, unilateral, macula, macular, mac, fovea, "on", sparing, spared, attached, threatening,
      involvement, superior, superotemporal, temporal, bullous, partial, horseshoe, flap, tear, break, single, myopic, phakic,
      spontaneous]
    also: [retinal tear, horseshoe tear, posterior vitreous detachment, PVD, myopia, high myopia, lattice degeneration, floaters,
      photopsia, visual field defect]
    vague: [retinal tear, retinal disease, vision loss, visual field defect]
    contradicted: [macula off, mac off, macular off, fovea off, macula involving, fovea involving, macular involvement,
      involving the macula, macula detached, tractional, exudative, serous, total, giant, inferior retinal, inferotemporal,
      inferonasal]
  lookalikes: [migraine with aura, vitreous hemorrhage, branch retinal artery occlusion, retinoschisis]
  decoy: an eye migraine
  ages: [48, 66]
  vary: {days: [4, 7], side: [left, right]}
  opening: "Something is wrong with the sight in my {side} eye."
  facts:
    details: "There's a dark shadow like a curtain low down in my {side} eye, on the side toward my nose. It doesn't hurt."
    onset: "Flashes and specks began {days} days ago, and the shadow appeared yesterday."
    severity: It doesn't hurt at all, but about a quarter of the view in that eye is gone.
    course: The shadow is creeping toward the middle, and it never clears.
    cause: I had no blow to the eye or head. The flashes show most in the dark, when I move my eyes.
    tried: I tried rest and moisturizing drops, and neither helped.
    before: I've had the odd speck for years, but never anything like this.
    other-symptoms: I see a lot of new black specks drifting about.
    vision: >-
      My {side} eye had lightning flashes and a shower of black specks, and now a curtain is rising from below. The other eye is fine.
    timing: Each flash lasts a split second. The shadow is there all the time.
    walking: My balance is fine, but I take care on stairs because of the shadow.
    mood: I'm scared of losing my sight.
    medicines: I take no medicines.
    conditions: I've been very nearsighted since childhood. I don't have diabetes, and I've never had eye surgery.
    family-history: My brother is very nearsighted too, and once needed an urgent eye operation.
    work: I teach high school math.
  key_facts: [vision, course, onset, conditions]
  results:
    visual-acuity: "20/30 in the {side} eye and 20/20 in the other, with -7.50 diopter lenses."
    eye-exam: >-
      Both eyes are white, with full movements. The {side} eye has a partly gray red reflex and misses fingers in the lower nasal field.
    neurological-exam: >-
      The {side} eye misses fingers in the lower nasal field. The other eye's field is full. The rest of the examination is normal.
    pupil-exam: "Equal, reactive pupils, with a trace relative afferent defect on the {side}."
    tonometry: "10 mmHg in the {side} eye and 15 mmHg in the other."
    slit-lamp-exam: >-
      Brown pigment granules float in the {side} anterior vitreous. Both corneas and lenses are clear, and the chambers are deep and
      quiet.
    fundoscopy: >-
      In the {side} eye the upper temporal retina billows forward, gray and corrugated, with a horseshoe tear at the edge of a lattice
      patch. The macula is flat. A Weiss ring is seen, with no blood or emboli. The other eye has lattice only.
    visual-fields: >-
      A dense lower nasal defect with sloping edges in the {side} eye, crossing both midlines in the periphery and sparing fixation. The
      other field is full.
    oct: >-
      In the {side} eye, fluid lifts the full thickness of the neural retina off the pigment epithelium at the upper temporal arcade. The
      fovea is flat.
    ocular-ultrasound: >-
      A thick, bright, undulating membrane rises from the upper temporal wall of the {side} eye and stays visible at low gain. The
      vitreous face has separated. No mass. Both globes are long.
    fluorescein-angiography: >-
      Normal arterial filling. The {side} upper temporal vessels are raised and tortuous, and the choroidal glow beneath them is dimmed.
    mri-orbits: >-
      Both globes are long. A thin crescent of fluid lies inside the upper temporal wall of the {side} globe. No mass. Normal optic
      nerves.
  key_results: [fundoscopy, ocular-ultrasound]

anterior-uveitis:
  diagnosis:
    names: [anterior uveitis, iritis, iridocyclitis, acute and subacute iridocyclitis, HLA-B27 uveitis, AAU]
    icd10: [H20.00, H20.01, H20.04, H20.9]
    snomed: ["410692006"]
    may_say: [eye, OD, OS, unilateral, HLA, B27, positive, associated, related, non, granulomatous, nongranulomatous, infectious,
      noninfectious, autoimmune, immune, mediated, inflammatory, first, episode, flare,
      underlying, axial]
    also: [ankylosing spondylitis, axial spondyloarthritis, spondyloarthritis, spondyloarthropathy, seronegative spondyloarthropathy,
      axSpA, sacroiliitis, inflammatory back pain, posterior synechiae, photophobia]
    vague: [uveitis, red eye, eye inflammation, eye pain]
    contradicted: [posterior uveitis, infectious, intermediate uveitis, panuveitis, granulomatous, hypopyon, herpetic, herpes, sarcoid,
      sarcoidosis, syphilitic, tuberculous, traumatic, Behcet]
  lookalikes: [conjunctivitis, bacterial keratitis, acute angle-closure glaucoma, scleritis]
  decoy: pink eye
  ages: [24, 38]
  vary: {days: [2, 4], side: [left, right]}
  opening: "My {side} eye is red and sore."
  facts:
    details: "It's a deep ache in my {side} eye, and light makes it much worse. It waters, but it isn't sticky, itchy or gritty."
    onset: "It came on over a day, about {days} days ago."
    severity: The pain is about 6 out of 10, and I can't look at a screen.
    course: It gets a little worse each day.
    cause: Bright light and reading make it worse. Nothing got in my eye, and nobody around me has a red eye.
    tried: I used drugstore drops for redness, and they did nothing.
    before: I've never had an eye like this before.
    other-symptoms: My sight is a little blurry, and my lower back is often stiff.
    vision: >-
      My {side} eye is red and a little blurry, and it hurts even when light shines in the other one. I see no halos and don't wear
      contacts.
    head: "I have a dull ache over my {side} brow. My neck isn't stiff."
    joints: For a year my lower back and buttocks have ached, with an hour of stiffness each morning. Moving around eases it.
    skin: I have no rash, and no sores in my mouth or anywhere else. Only the eye is red.
    sleep: My back often wakes me toward morning.
    radiation: The ache spreads from the eye to my brow.
    timing: The eye aches all the time, and most in daylight.
    sexual-history: I have one long-term partner, and I've never had an infection from sex.
    medicines: I take ibuprofen on some days for my back, and it helps a lot.
    conditions: I have no known conditions, only a stiff back that I've never had checked.
    family-history: My father has had a stiff, stooped back since he was young.
    work: I work at a computer in an insurance office.
  key_facts: [details, vision, joints]
  results:
    general-exam: "Looks well, but wears sunglasses indoors and shields the {side} eye."
    eye-exam: >-
      The {side} eye is red, most in a ring around the cornea, with a small pupil and watering. Clear cornea. No pus. The other eye is
      white.
    neurological-exam: "The {side} pupil is small and sluggish, with no ptosis. The rest of the examination is normal."
    visual-acuity: "20/40 in the {side} eye and 20/20 in the other."
    pupil-exam: >-
      The {side} pupil is 2 mm, slightly irregular and sluggish. The other is 4 mm, and light shone in it hurts the red eye. No afferent
      defect.
    slit-lamp-exam: >-
      The {side} eye has ciliary flush, 3+ cells and 2+ flare in a deep chamber, fine keratic precipitates and one adhesion of iris to
      lens. No hypopyon, fluorescein staining or scleral swelling. The other eye is quiet.
    tonometry: "10 mmHg in the {side} eye and 15 mmHg in the other."
    fundoscopy: >-
      The view of the {side} fundus is slightly hazy. The vitreous is clear, and the disc, vessels and retina are normal in both eyes.
    musculoskeletal-exam: Both sacroiliac joints are tender. Lumbar flexion is mildly reduced. No swollen joints.
    hla-b27: Positive.
    esr: [24, 36]
    crp: [12, 22]
    pelvis-xray: Small erosions and sclerosis along both sacroiliac joints. Normal hips.
    hip-xray: Normal hips. Small erosions and sclerosis along the sacroiliac joints.
    spine-xray: Slight squaring of the lumbar vertebrae, with no bony bridges. The sacroiliac margins are blurred and sclerotic.
    mri-spine: Marrow edema and small erosions at both sacroiliac joints, and edema at two lumbar vertebral corners. Normal cord.
    ct-spine: Small erosions and sclerosis at both sacroiliac joints. No fusion or fracture.
    ct-abdomen: Normal abdominal organs. Small erosions and sclerosis at both sacroiliac joints.
    bone-scan: Increased uptake at both sacroiliac joints.
  key_results: [slit-lamp-exam]

central-retinal-artery-occlusion:
  diagnosis:
    names: [central retinal artery occlusion, central retinal arterial occlusion, central retinal artery obstruction,
      central retinal artery embolism, central retinal artery embolus, occlusion of the central artery of the retina, CRAO]
    icd10: [H34.1]
    snomed: ["38742007"]
    may_say: [eye, OD, OS, unilateral, non, arteritic, nonarteritic, NA, embolic, thromboembolic, atheroembolic, embolus, embolism,
      cholesterol, atherosclerotic, carotid, ipsilateral, plaque, source, ischemic, stroke, cherry, red, spot]
    also: [carotid stenosis, carotid artery stenosis, internal carotid artery stenosis, carotid atherosclerosis, carotid artery disease,
      amaurosis fugax, retinal ischemia, retinal infarction, hypertension, hyperlipidemia, vision loss]
    vague: [retinal artery occlusion, retinal vascular occlusion, eye stroke, retinal ischemia, vision loss]
    contradicted: [arteritic, branch, atrial fibrillation]
  lookalikes: [retinal detachment, central retinal vein occlusion, giant cell arteritis, vitreous hemorrhage]
  decoy: a detached retina
  ages: [62, 78]
  vary: {hours: [3, 4], side: [left, right]}
  opening: "I can't see properly out of my {side} eye."
  facts:
    details: "The whole view in my {side} eye went dark at once, with no pain. I can just tell when a hand moves in front of it."
    onset: "It happened in a few seconds, about {hours} hours ago."
    severity: I'm almost blind in that eye, but it doesn't hurt at all.
    course: It has stayed just as dark since it happened.
    cause: I was sitting and reading when it happened. I had no injury.
    tried: I rinsed the eye and rested it, and nothing changed.
    before: Two weeks ago the same eye went dark for five minutes and then cleared completely.
    other-symptoms: I feel well apart from the eye.
    vision: "My {side} eye went dark all over, with no flashes, specks or redness. The other eye sees as usual."
    head: I have no headache or sore scalp, and my jaw doesn't ache when I chew.
    timing: It's been constant since it began.
    mood: I'm frightened that my sight won't come back.
    substances: I've smoked a pack a day for 40 years. I rarely drink.
    medicines: I'm prescribed amlodipine and atorvastatin. I take no blood thinner.
    adherence: I forget my pills two or three days a week.
    conditions: I have high blood pressure and high cholesterol.
    family-history: My father had a stroke at 68.
    work: I'm a retired bus driver.
  key_facts: [onset, vision, before, head, conditions]
  results:
    systolic-pressure: [156, 172]
    diastolic-pressure: [88, 96]
    eye-exam: "Both eyes are white, with full movements. The {side} eye sees only hand motion and has a relative afferent pupillary defect."
    neurological-exam: >-
      The {side} eye sees only hand motion and has an afferent pupillary defect. The other field is full. Speech, face, strength and
      sensation are normal.
    neck-exam: "A bruit over the {side} carotid. The temporal arteries pulse well and are not tender."
    visual-acuity: "Hand motion in the {side} eye, no better with a pinhole. 20/25 in the other."
    pupil-exam: "Equal pupils, with a marked relative afferent defect on the {side}."
    fundoscopy: >-
      The {side} retina is milky white across the posterior pole, with a cherry-red spot at the fovea. The arterioles are threadlike in
      all quadrants, with segmented blood columns. A bright yellow fleck lies in a vessel on the disc. No hemorrhage, disc swelling or
      elevation.
    visual-fields: "Near-total loss in the {side} eye, with a small temporal island. The other field is full."
    oct: >-
      The inner retinal layers of the {side} eye are thickened and highly reflective across the macula, shadowing the outer layers. No
      subretinal fluid.
    fluorescein-angiography: >-
      The {side} choroid fills normally, but dye reaches the retinal arterioles only after 40 seconds and creeps along them in all
      quadrants.
    ocular-ultrasound: >-
      The retina is flat and the vitreous clear. A bright spot lies in the {side} optic nerve just behind the disc, with no arterial
      Doppler flow beyond it.
    carotid-ultrasound: "Irregular plaque narrows the {side} internal carotid by 70 to 80 percent. Mild plaque on the other side."
    ct-angiogram-head: >-
      Ulcerated plaque narrows the origin of the {side} internal carotid by 75 percent. The large intracranial vessels are patent.
    ct-neck: "Partly calcified plaque markedly narrows the origin of the {side} internal carotid. No mass."
    neck-ultrasound: "Normal thyroid and nodes. Bulky plaque at the {side} carotid bifurcation."
    mri-orbits: "Faint restricted diffusion along the {side} retina. The optic nerves do not enhance."
    cholesterol: [236, 244]
    ldl: [160, 166]
    hdl: [38, 42]
    triglycerides: [175, 195]
    carboxyhemoglobin: [3.5, 5.5]
    esr: [8, 18]
    crp: [1, 4]
  key_results: [fundoscopy]
