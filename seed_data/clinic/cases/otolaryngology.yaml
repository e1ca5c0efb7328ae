peritonsillar-abscess:
  diagnosis:
    names: [peritonsillar abscess, quinsy, paratonsillar abscess, peritonsillar collection, abscess of tonsil, tonsillar abscess, PTA]
    icd10: [J36]
    snomed: ["15033003"]
    may_say: [unilateral, superior, upper, pole, space, bacterial, streptococcal, streptococcus, strep, pyogenes, group, A, GAS,
      polymicrobial, anaerobic, complicating, complication, uvular, deviation]
    also: [tonsillitis, pharyngitis, streptococcal pharyngitis, streptococcal tonsillitis, strep throat, trismus, dehydration,
      cervical lymphadenopathy, odynophagia, fever]
    vague: [sore throat, throat infection, throat abscess, deep neck infection, abscess]
    contradicted: [parapharyngeal, retropharyngeal, Lemierre, airway obstruction, Ludwig]
    side: left
  lookalikes: [streptococcal pharyngitis, infectious mononucleosis, epiglottitis, retropharyngeal abscess]
  decoy: strep throat
  ages: [18, 34]
  sex: male
  vary: {days: [5, 7]}
  opening: My throat is so sore that I can hardly swallow.
  facts:
    details: It began as an ordinary sore throat, but now it's nearly all on the left, and I can't open my mouth very far.
    onset: "It started {days} days ago, and the left side got much worse two days ago."
    severity: The pain is 9 out of 10 when I swallow.
    course: It's getting worse every day.
    cause: Swallowing and opening my mouth make it worse. My roommate had a sore throat last week. I have no bad teeth.
    tried: I've tried ibuprofen and saltwater gargles, with little relief. I haven't had antibiotics.
    before: I've had a few bad sore throats, but never on one side like this.
    other-symptoms: I feel feverish, and my breath smells bad.
    fever: I've had fever and chills for three days, up to 102 degrees Fahrenheit.
    throat: The left side is agony. I spit because it hurts to swallow, my jaw won't open fully, and I sound like I have a mouthful of food.
    breathing: I can breathe fine, even lying down, and my breathing is not noisy.
    ears: My left ear aches when I swallow, but my hearing is fine.
    radiation: The pain shoots up into my left ear.
    timing: The pain is there all day and all night.
    swelling: There's a tender lump under the left side of my jaw.
    head: I have a mild headache. I can bend and turn my neck.
    intake: I've managed only sips since yesterday, and I'm thirsty.
    urine: My urine is darker than usual.
    sleep: The pain keeps me awake, and I'm worn out.
    substances: I smoke about five cigarettes a day, and have a few beers on weekends.
    medicines: I take only ibuprofen, for this pain.
    conditions: I have no medical conditions, and I still have my tonsils.
    work: I work in a warehouse and share an apartment.
  key_facts: [throat, fever, course, breathing]
  results:
    temperature: [38.5, 39.2]
    heart-rate: [102, 112]
    general-exam: Flushed and uncomfortable, with a muffled voice and dry lips. Spits saliva into a cup. No stridor.
    heart-exam: Fast, regular rhythm. No murmur.
    skin-exam: Warm and flushed. No rash.
    throat-exam: >-
      The mouth opens only 2 cm. The left soft palate is red, bulging and fluctuant. It pushes the left tonsil down and inward, and the
      uvula to the right. Exudate on the tonsil. The teeth and floor of the mouth are normal.
    neck-exam: Tender swelling below the left angle of the jaw. The neck is supple, with no tenderness along the jugular vein.
    lymph-node-exam: A tender 2 cm left jugulodigastric node. No posterior cervical, axillary or inguinal nodes.
    laryngoscopy: >-
      The left side wall of the oropharynx bulges inward, with pooled saliva. The epiglottis, back wall and vocal cords are normal. The
      airway is open.
    wbc: [14.5, 18.0]
    neutrophils: [82.0, 82.6]
    lymphocytes: [11.5, 11.9]
    monocytes: [5.2, 5.6]
    eosinophils: [0.5, 0.7]
    crp: [95, 160]
    esr: [38, 58]
    fibrinogen: [500, 620]
    procalcitonin: [0.2, 0.5]
    bun: [21, 25]
    ketones: [0.7, 1.2]
    blood-smear: Neutrophilia with band forms. No atypical lymphocytes.
    urinalysis: Specific gravity 1.028. Ketones 1+. No blood, nitrite or leukocytes.
    urine-osmolality: 920 mOsm/kg (concentrated).
    rapid-strep: Positive.
    throat-culture: Heavy growth of Streptococcus pyogenes.
    wound-culture: A needle placed in the palatal bulge draws 5 mL of pus, which grows Streptococcus pyogenes and oral anaerobes.
    ecg: Sinus tachycardia, otherwise normal.
    ct-neck: >-
      A 28 mm rim-enhancing pocket of fluid lies between the left tonsil's capsule and the constrictor muscle, and pushes the tonsil
      inward. The retropharyngeal space, epiglottis and jugular veins are normal.
    neck-ultrasound: A 28 mm hypoechoic cavity with debris and no internal flow lies just lateral to the left tonsil. Reactive nodes nearby.
    neck-xray: The tonsillar shadow is enlarged. The epiglottis and prevertebral soft tissues are normal.
  key_results: [throat-exam, ct-neck]

otosclerosis:
  diagnosis:
    names: [otosclerosis, otospongiosis, otosclerotic stapes fixation, otosclerotic hearing loss]
    icd10: [H80.0, H80.8, H80.9]
    snomed: ["11543004"]
    may_say: [bilateral, both, ear, ears, fenestral, stapedial, stapes, footplate, fixation, ankylosis, involving, oval, window,
      nonobliterative, familial, hereditary, clinical, progressive, moderate, conductive, hearing, loss, Carhart, notch]
    also: [conductive hearing loss, stapes fixation, tinnitus, Carhart notch]
    vague: [conductive hearing loss, hearing loss, deafness, ossicular fixation, stapes fixation]
    contradicted: [cochlear otosclerosis, retrofenestral, sensorineural, unilateral]
    side: bilateral
  lookalikes: [otitis media with effusion, noise-induced hearing loss, earwax impaction, superior canal dehiscence]
  decoy: fluid behind my eardrums
  ages: [29, 43]
  sex: female
  vary: {years: [3, 5]}
  opening: I don't hear as well as I used to.
  facts:
    details: Everything sounds turned down in both ears. Speech is clear enough once it's loud enough.
    onset: "It came on gradually over about {years} years."
    severity: I miss a lot in meetings, and my family complains about how loud I keep the TV.
    course: It's slowly getting worse, and it never comes and goes.
    cause: I had no injury or infection. It seemed to get worse faster while I was pregnant two years ago.
    tried: I used drops for earwax, and they made no difference.
    before: My hearing was fine when I was younger, and I rarely had ear infections.
    other-symptoms: I notice a soft hum in my ears when it's quiet.
    ears: Both ears are dull, with a soft hum but no pain, pressure or discharge. Oddly, I follow talk fairly well in noisy places.
    timing: My hearing is the same all day, every day.
    throat: My throat is fine, though people say I speak very softly.
    pregnancy: I'm not pregnant. I had a baby two years ago, and my hearing dropped during that pregnancy.
    family-history: My mother lost hearing in her thirties, and an ear operation brought much of it back.
    medicines: I take no medicines.
    conditions: I have no medical conditions, and I've never had ear surgery or broken bones.
    work: I work in a quiet office. I played in a loud band for a couple of years in college.
  key_facts: [ears, course, family-history]
  results:
    audiogram: {image: audiogram/conductive}
    ear-exam: >-
      Both canals are clear. The drums are intact, translucent and mobile, with no fluid or white plaques. A whisper is not heard on
      either side.
    neurological-exam: Hearing is reduced on both sides. The other cranial nerves, strength, sensation and coordination are normal.
    tuning-fork-tests: At 512 Hz, bone conduction is louder than air conduction in both ears. The Weber test is central.
    tympanometry: >-
      Shallow peaks at normal pressure in both ears (type As), with normal canal volumes. Acoustic reflexes are absent on both sides.
    auditory-brainstem-response: >-
      With air-conducted clicks, thresholds are raised and all waves are equally delayed on both sides. Interpeak intervals are normal.
    vestibular-testing: Caloric and head impulse responses are normal. Myogenic potentials to air-conducted sound are absent on both sides.
    ct-temporal-bone: >-
      A small lucent focus in the bone just in front of each oval window, with a thickened stapes footplate. The middle ears are aerated,
      the ossicles are intact, and bone covers both superior canals.
  key_results: [audiogram, tympanometry, ct-temporal-bone]

noise-induced-hearing-loss:
  diagnosis:
    names: [noise-induced hearing loss, noise-induced deafness, noise-induced SNHL, noise-related hearing loss, noise hearing loss,
      noise-induced hearing impairment, noise-induced permanent threshold shift, occupational hearing loss, occupational deafness,
      industrial deafness, chronic acoustic trauma, noise effects on inner ear, NIHL, ONIHL]
    icd10: [H83.3]
    snomed: ["73415002"]
    may_say: [bilateral, both, ear, ears, symmetric, symmetrical, sensorineural, SNHL, sensory, cochlear, high, frequency, occupational,
      industrial, work, workplace, related, loud, noise, exposure, damage, permanent, moderate, notch, notched, audiometric, "4", "4000",
      4k, 4kHz, kHz, Hz]
    also: [tinnitus, sensorineural hearing loss, noise exposure]
    vague: [sensorineural hearing loss, high-frequency hearing loss, hearing loss, deafness, tinnitus]
    contradicted: [conductive, mixed, unilateral, sudden, low frequency, temporary]
    side: bilateral
  lookalikes: [presbycusis, otosclerosis, ototoxicity, vestibular schwannoma]
  decoy: just my ears getting old
  ages: [46, 57]
  vary: {years: [4, 7], job: [18, 25]}
  opening: I keep having to ask people to repeat themselves.
  facts:
    details: I hear people talking, but the words aren't crisp, most of all in a crowd. Both ears are the same.
    onset: "It crept up over about {years} years."
    severity: I manage one to one, but I lose the thread in restaurants.
    course: It's very slowly getting worse, with no sudden drops.
    cause: No one thing set it off, and I've had no head injury. Background chatter makes it harder.
    tried: I had my ears checked for wax, and there wasn't any.
    before: I had no ear trouble when I was younger.
    other-symptoms: My ears ring when the room is quiet.
    ears: Both ears have a steady, high ringing, and speech sounds blurred. I have no pain, fullness or discharge.
    timing: It's there all the time, and a bit worse at the end of a workday.
    sleep: The ringing sometimes makes it hard to fall asleep.
    mood: I get frustrated in groups, but I'm not depressed.
    family-history: My father got hearing aids in his late sixties.
    medicines: I take no medicines, not even aspirin. I've never had chemotherapy or antibiotics by drip.
    conditions: I have no medical conditions.
    work: "I've worked in a furniture factory for {job} years. We shout over the saws, and I don't always wear earplugs."
  key_facts: [ears, work, medicines]
  results:
    audiogram: {image: audiogram/notch, at_once: true}
    ear-exam: Both canals are clear, and the drums are intact and mobile. Some whispered words are missed on each side.
    tuning-fork-tests: At 512 Hz, air conduction is louder than bone conduction in both ears. The Weber test is central.
    auditory-brainstem-response: >-
      Thresholds to 4 kHz tone bursts are raised in both ears, and wave I is small. Interpeak intervals are normal and symmetric.
  key_results: [audiogram]

meniere-disease:
  diagnosis:
    names: [Ménière disease, endolymphatic hydrops, labyrinthine hydrops, cochleovestibular hydrops, morbus Ménière, Ménière vertigo]
    icd10: [H81.0]
    snomed: ["13445001"]
    may_say: [ear, inner, unilateral, definite, classic, active, idiopathic, episodic, recurrent, attack, fluctuating, low, frequency,
      cochleovestibular, peripheral]
    also: [vertigo, tinnitus, sensorineural hearing loss, hearing loss, aural fullness, vestibular hypofunction, nausea, vomiting]
    vague: [vertigo, peripheral vertigo, inner ear disorder, vestibular disorder, sensorineural hearing loss]
    contradicted: [conductive, high frequency, drop attacks, Tumarkin]
  lookalikes: [benign paroxysmal positional vertigo, vestibular migraine, vestibular schwannoma, vestibular neuritis]
  decoy: loose crystals in my ear
  ages: [38, 58]
  vary: {months: [6, 11], attacks: [5, 8], side: [left, right]}
  opening: I keep having awful dizzy spells.
  facts:
    details: "The room spins for two to four hours, even if I lie still. Just before, my {side} ear feels full and starts to roar."
    onset: "The first spell was {months} months ago, and the latest was two days ago."
    severity: During a spell I can't stand up, and I lose the whole day.
    course: It comes in spells, and they're getting closer together. Between them my balance is fine.
    cause: Spells come out of the blue, maybe more after salty meals. Rolling over in bed doesn't set them off, and I had no cold or injury.
    tried: Motion sickness pills take the edge off. Head-turning exercises did nothing.
    before: "I've had {attacks} of these spells, and nothing like them before that."
    other-symptoms: The spells make me throw up, and one ear feels blocked.
    dizziness: Everything spins for two to four hours at a time. I've never fainted or dropped to the floor. I'm not spinning now.
    ears: >-
      With each spell my {side} ear feels full, roars and goes muffled. The hearing partly comes back afterward. There's no pain or
      discharge.
    timing: "I've had {attacks} spells, weeks apart, at any time of day. Each lasts two to four hours."
    vomiting: I feel very sick and throw up during the spells.
    fever: I have no fever, but I break into a cold sweat during a spell.
    head: I get no headache with the spells, and I've never had migraines.
    vision: Things seem to jump during a spell. I have no double vision or zigzags, and light doesn't bother me.
    walking: I can't walk straight during a spell, but I walk normally between them.
    sleep: I'm wiped out for a day after each spell.
    mood: I'm nervous about when the next spell will hit.
    diet: I eat a lot of salty takeout and drink four coffees a day.
    medicines: I take only meclizine, during a spell.
    conditions: I have no medical conditions.
    work: I'm an accountant in a quiet office, and I've missed several days of work.
  key_facts: [dizziness, timing, ears, head]
  results:
    ear-exam: "Both canals and drums are normal. A whisper is heard less well on the {side}."
    neurological-exam: "Hearing is reduced on the {side}. No nystagmus now. The other cranial nerves, strength and coordination are normal."
    tuning-fork-tests: "The Weber test lateralizes away from the {side} ear. Air conduction is louder than bone conduction in both ears."
    audiogram: >-
      The {side} ear has thresholds of 50 dB at 250 Hz, 45 dB at 500 Hz and 35 dB at 1 kHz, rising to normal from 2 kHz, with no air-bone
      gap. Word recognition is 88 percent. The other ear is normal.
    vestibular-testing: >-
      The caloric response is 36 percent weaker on the {side}, with normal head impulse gains. Electrocochleography shows a raised SP/AP
      ratio of 0.52 on that side. No central signs.
  key_results: [audiogram]

cholesteatoma:
  diagnosis:
    names: [cholesteatoma, keratoma, atticoantral chronic otitis media, atticoantral disease, squamous chronic otitis media,
      squamosal chronic otitis media, unsafe chronic suppurative otitis media, unsafe CSOM]
    icd10: [H71.0, H71.2, H71.9]
    may_say: [ear, middle, unilateral, acquired, attic, epitympanic, epitympanum, pars, flaccida, Prussak, space, mastoid, antrum,
      extension, retraction, pocket, infected, active, suppurative, type, ossicular, incus, scutum, bone, bony, erosion, Pseudomonas]
    also: [chronic otitis media, chronic suppurative otitis media, CSOM, conductive hearing loss, otorrhea, ossicular erosion,
      eustachian tube dysfunction, Pseudomonas infection]
    vague: [chronic otitis media, ear infection, otorrhea, conductive hearing loss, middle ear mass]
    contradicted: [congenital, pars tensa, external auditory canal, labyrinthine fistula, facial palsy, facial nerve palsy,
      petrous, abscess]
  lookalikes: [otitis externa, otitis media with effusion, tympanic membrane perforation, glomus tympanicum]
  decoy: swimmer's ear
  ages: [22, 48]
  vary: {months: [8, 18], side: [left, right]}
  opening: "My {side} ear keeps giving me trouble."
  facts:
    details: "A little foul-smelling fluid keeps leaking from my {side} ear, and I hear less on that side. It hardly hurts."
    onset: "The leaking began about {months} months ago."
    severity: It isn't painful, but the smell is embarrassing, and I can't use the phone on that side.
    course: The leaking never quite stops, and my hearing is slowly getting worse.
    cause: It leaks more if shower water gets in. I don't swim, and I haven't injured the ear.
    tried: I've had three rounds of antibiotic ear drops. Each helped for only a week or two.
    before: I had many ear infections as a child, but nothing that dragged on like this.
    other-symptoms: My hearing is dull on that side.
    ears: "My {side} ear leaks a little smelly fluid, feels blocked and hears poorly. It doesn't itch or pulse. The other ear is fine."
    timing: The ear leaks on most days, and I find a stain on my pillow.
    skin: I have no rash or itching, only the smelly drainage from my ear.
    dizziness: I have had no dizziness or spinning.
    childhood: I had one ear infection after another as a child, and had tubes put in twice.
    medicines: I take no medicines now. I finished the last ear drops a month ago.
    conditions: I had ear tubes twice as a child. I don't have diabetes or any other condition.
    work: I work at a hotel front desk, with no loud noise.
  key_facts: [ears, tried, before, dizziness]
  results:
    ear-exam: >-
      Scant foul discharge in the {side} canal, whose skin is normal. A deep pocket in the pars flaccida is packed with white flaky
      debris, and the bone above it is eroded. The pars tensa is intact. No mastoid tenderness. The other ear is normal.
    neurological-exam: "Hearing is reduced on the {side}. Facial movement is full and symmetric. No nystagmus. The rest is normal."
    tuning-fork-tests: "The Weber test lateralizes to the {side}. Bone conduction is louder than air conduction in that ear only."
    audiogram: >-
      Air conduction is 40 to 45 dB in the {side} ear, with normal bone conduction and a 30 to 35 dB air-bone gap. The other ear is
      normal.
    tympanometry: >-
      A low, rounded trace at negative pressure on the {side}, with normal canal volume and no acoustic reflex. The other ear has a normal
      peak.
    auditory-brainstem-response: "All waves to air-conducted clicks are equally delayed on the {side}. Interpeak intervals are normal."
    wound-culture: The ear discharge grows Pseudomonas aeruginosa and mixed anaerobes.
    biopsy: Tissue from the ear pocket shows layers of keratin and benign squamous epithelium, with inflamed granulation tissue.
    ct-temporal-bone: >-
      An 11 mm soft tissue mass fills the {side} Prussak space and attic and reaches the antrum. The scutum is blunted and the incus
      eroded. The tegmen, facial canal and labyrinth are intact. The mastoid is sclerotic.
    ct-head: "The brain is normal. Soft tissue fills the {side} upper middle ear, and the mastoid is poorly aerated."
    mri-internal-auditory-canal: >-
      An 11 mm lesion in the {side} attic restricts diffusion and does not enhance. The inner ears and nerves are normal.
    mri-brain: "The brain is normal. An 11 mm focus of restricted diffusion lies in the {side} middle ear."
  key_results: [ear-exam, ct-temporal-bone]

vestibular-schwannoma:
  diagnosis:
    names: [vestibular schwannoma, acoustic neuroma, acoustic schwannoma, acoustic neurinoma, acoustic neurilemmoma, vestibular neuroma,
      vestibular neurinoma, vestibular neurilemmoma, vestibulocochlear schwannoma, eighth nerve schwannoma, CN VIII schwannoma,
      cerebellopontine angle schwannoma, benign neoplasm of cranial nerves]
    icd10: [D33.3]
    snomed: ["126949007"]
    may_say: [ear, unilateral, sporadic, benign, tumor, mass, cerebellopontine, angle, CPA, internal, auditory, canal, IAC, meatus,
      extension, eighth, 8th, VIII, CN, cranial, nerve, vestibulocochlear, Koos, grade, II, "2", small, medium, asymmetric, retrocochlear]
    also: [sensorineural hearing loss, hearing loss, SNHL, tinnitus, imbalance, vestibular hypofunction]
    vague: [cerebellopontine angle tumor, brain tumor, schwannoma, retrocochlear lesion, sensorineural hearing loss]
    contradicted: [NF2, neurofibromatosis, malignant, hydrocephalus, brainstem compression, facial palsy, conductive]
  lookalikes: [earwax impaction, Ménière disease, meningioma, presbycusis]
  decoy: a plug of earwax
  ages: [46, 64]
  vary: {months: [14, 24], side: [left, right]}
  opening: My hearing has been getting worse.
  facts:
    details: "It's only my {side} ear. Words sound garbled on that side even when they're loud, so I've switched ears on the phone."
    onset: "It crept up over about {months} months."
    severity: I can barely follow a phone call with that ear.
    course: It's slowly and steadily getting worse, and it never bounces back.
    cause: I had no injury, infection or loud blast.
    tried: I used drops for earwax, and they didn't help.
    before: I never had ear trouble before this.
    other-symptoms: That ear rings, and I'm slightly off balance at times.
    ears: "My {side} ear hears poorly and has a steady, high ringing. There's no pain, fullness or discharge. The other ear is fine."
    dizziness: I feel a bit unsteady in the dark or when I turn fast. The room never spins, and I haven't fallen.
    walking: "I drift a little to the {side} when I walk in the dark."
    nerves: I have no weakness or numbness, and my face moves and feels normal.
    timing: The poor hearing and ringing are constant, with no attacks.
    sleep: I sleep well, but I miss the alarm if I lie on my good ear.
    family-history: Nobody in my family had early deafness or growths on their nerves.
    medicines: I take no medicines.
    conditions: I have no medical conditions.
    work: I'm a school counselor, and I've never worked around loud noise.
  key_facts: [ears, course, dizziness]
  results:
    ear-exam: "Both canals are clear, and the drums are normal. A whisper is not heard on the {side}."
    neurological-exam: >-
      Hearing is reduced on the {side}, and a head thrust to that side brings a catch-up saccade. Tandem gait is unsteady. Facial movement
      and sensation, corneal reflexes and limb coordination are normal.
    gait-exam: "Ordinary walking is normal. Tandem gait is unsteady. Turns to the {side} when marching with the eyes closed."
    tuning-fork-tests: "The Weber test lateralizes away from the {side} ear. Air conduction is louder than bone conduction in both ears."
    audiogram: >-
      The {side} ear slopes from 25 dB at 500 Hz to 70 dB at 8 kHz, with no air-bone gap. Word recognition is 48 percent and falls at
      louder levels. The other ear is normal.
    tympanometry: "Normal peaks in both ears. Acoustic reflexes are absent when the {side} ear is stimulated."
    auditory-brainstem-response: "The wave I to V interval is prolonged on the {side}, and wave V comes 0.8 ms later than in the other ear."
    evoked-potentials: "Auditory wave V is delayed on the {side}. Visual and somatosensory responses are normal."
    vestibular-testing: "The caloric response is 62 percent weaker on the {side}, with low head impulse gain on that side."
    mri-internal-auditory-canal: >-
      An 18 mm enhancing mass fills and widens the {side} internal auditory canal and bulges into the cerebellopontine angle, shaped like
      an ice cream cone. No dural tail or brainstem compression. The other side is normal.
    mri-brain: >-
      An 18 mm enhancing mass extends from the {side} internal auditory canal into the cerebellopontine angle, with no dural tail. The
      brain and ventricles are normal.
    ct-temporal-bone: "The {side} internal auditory canal is widened and funnel-shaped. The middle ears are normal. No hyperostosis."
    ct-head: >-
      The opening of the {side} internal auditory canal is wide, with a subtle noncalcified soft tissue fullness beside it. No hemorrhage
      or hydrocephalus.
    ct-angiogram-head: "Normal arteries. A faintly enhancing mass lies at the opening of the {side} internal auditory canal."
  key_results: [mri-internal-auditory-canal, audiogram]
