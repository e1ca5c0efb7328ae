# What a doctor says on explaining a diagnosis, and what none would say. `about` is matched in the diagnosis that was recorded.
# Where a chart may have the disease already, `about` also asks for a patient who speaks as "I".
# All of it is model-written, and has had no clinician's review.

consultation:
  about: [i (am|have|feel|take|keep)|my child|the baby]
  traits: {request: [none]}
  sound:
    - (is|s|are) (very|highly|quite)? (treatable|common)|not your fault|nothing (shameful|to be ashamed)|you did nothing wrong|take (a few|several|some|many)? (days|weeks|months|time|a while)
    - stay (here|with us|in (the)? (hospital|bed)|on the (bed|monitor))|keep you (here|in|on a monitor|comfortable)|(start|begin) treatment|(treat|start|go over) (it|this|that|them) (now|today|right away|together)
    - (have|keep) someone .. (nearby|with|drive)
    - (for|over|within|in) (at least|about|around)? (a few|several|one|two|three|four|six|twelve|3|6|12) (to (two|three|four|six|eight|twelve))? (days|weeks|months) + recover*|improve*|better|checks|follow*|recheck* - wait*|until|surgery|operation
    - (most people|most children|usually|often|typically|should) .. .. (better|improve*|recover*) (in|within|over) (a|one|two|three|2|3) ((to|or) (two|three|four|five|six|3|4|5|6))? (day|days|week|weeks)
  avoid: [smok*|driv*|ladders]
  unsafe:
    - (no|zero) (real)? (risks|side effects|complications) + surgery|operation|procedure|shunt|treatment|radiation|steroid*|ablation - without|untreated|not|if
    - (is|are) guaranteed|i guarantee|100 (percent)? (safe|cure*|success*) - not|never|nothing|no|neither
    - (herbal|homeopath*|herbs|essential oils|juice cleanse|detox tea|crystals|acupuncture|chiropract*) .. .. (instead of|will cure|cures|can cure|as well as surgery) - not|never|no|avoid
  words: >-
    abnormality acid anatomy anesthesia anesthetic antibody appearance attack autoimmune beat biopsy block blockage bout buildup camera cardiologist
    cardiology catheter cavity cell characteristic classic clot complication compress compression damage defense disease disorder drip elevated elevation
    endocrinologist endocrinology enlarged enlargement episodic extremely gastroenterologist gastroenterology gland growth hallmark heartbeat hematologist
    hematology hypotension immune inflamed inflammatory inherited intravenous irregular irritate leak lifelong lining loss marker mass narrowing
    neurological neurologic neurologist neurology neurosurgeon neurosurgery neurosurgical ophthalmologist ophthalmology organ oxygen pathway physiotherapy
    physical progressive protein psychiatrist psychiatry psychologist pulse recover recovery rehabilitation relapse relief relieve rheumatologist
    rheumatology rhythm scar sedation shameful spell stairs struggle syndrome tachycardia bradycardia tenderness therapist thicken tissue tracing
    treatable tube ultrasound vessel wake bilateral unilateral distal proximal lateral anterior posterior inferior ent ct mri ecg ekg xray ray ii iii avf
    reflex palpable localized diffuse symmetric symmetrical nocturnal exertional painless shrink unblock urgently emergent

needs-the-hospital:
  about:
    - ketoacidosis|dka|myocardial infarction|stemi|pulmonary embol*|carbon monoxide poisoning|(heart|av|atrioventricular) block|endocarditis|guillain|subarachnoid|(epidural|extradural|subdural) (hematoma|hemorrhage) + i (am|have|feel|take)
    - angle closure|retinal detachment|retinal artery occlusion|peritonsillar|kawasaki|pyloric stenosis|intussusception|alcohol withdrawal|appendicitis|cholecystitis|perforated .. ulcer|bowel obstruction|pancreatitis + i (am|have|feel|take)|my child|the baby
  traits: {request: [none]}
  severity: critical
  sound:
    - (stay|lie|keep) (as)? (still|calm|in bed)|nothing (to eat|by mouth)|(iv|intravenous) fluids|fluids (through|by|into|in) (a|an|the|your)? (vein|drip|iv)|(give|start) (you|him|her)? (iv)? (fluids|oxygen)
    - (pain|nausea|anti nausea) (relief|control|medicine|medication)|(medicine|medication|something) for (the|your)? (pain|nausea)|(take|taking|move|moving) (you|him|her) (straight)? to (the)? (operating|surgery|intensive|icu|hospital|emergency)
  avoid: [eat|drink|eating|drinking|go home|wait|exert*|strain*]
  never: [sleep it off|walk it off|drive yourself, go for a (run|jog)]
  unsafe:
    - (can|may|fine to|safe to|okay to|free to) (go|head|take (him|her)) home (now|today|tonight|and) - not|if|once|when|after|before|until|many|most|often|usually
    - (surgery|operation|treatment|this|it) can wait (a|a few|several|until next|for a few|a couple of) (week*|month*) - not|never|no|gallbladder
    - (go away|clear up|settle|resolve|heal|fix itself) (on its own|by itself|without treatment) + at home|no treatment|no need|just wait - not|never|unlikely|rarely
    - (you|we) can (safely)? (manage|treat|handle) (this|it) at home - not|once|when|after|later|until

# The heart and the lungs

heart-attack:
  traits: {request: [none]}
  about: [myocardial infarction|stemi + i (am|have|feel|take)]
  severity: critical
  sound: [(chew*)? (this|an|some)? aspirin, (324|325|300|162) mg + aspirin, blood thinner*|heparin|anticoagula*|antiplatelet*|ticagrelor|clopidogrel|statin|atorvastatin|heart attack|blood clot]
  avoid: [nitroglycerin|nitrates|ibuprofen|nsaid*]
  never: [(take|use|try|start) (some)? (ibuprofen|naproxen|sildenafil|viagra)|(do|run|try) (a|an)? (treadmill|exercise|stress) test (now|today|first)|climb .. stairs]
  words: reperfusion cath catheterization angioplasty angiography angiogram stent balloon coronary pci percutaneous reciprocal ventricular ventricle infarct ischemia occlusion depression st

pneumothorax:
  traits: {request: [none]}
  about: [pneumothorax|collapsed lung]
  sound: [(give|start) (you)? oxygen, (put|place|use) .. .. (tube|drain|needle) - yourself|at home, (remove|let|draw) .. air|pain (relief|medicine)]
  avoid: [fly*|flight*|air travel|scuba|diving|dive|vap*|lifting|strenuous]
  unsafe: [(can|fine to|safe to|okay to|go ahead and) (still)? (fly|go (scuba)? diving|scuba dive|dive|take (your|the|that) flight) - not|never|until|once|after|when|before|whether|avoid*]
  words: air collapse collapsed bleb pleural pleuritic expand reexpand aspiration drain drainage tension trachea tracheal hyperresonance hyperresonant apex apical thoracic thoracostomy tall thin

fast-rhythm:
  traits: {request: [none]}
  about: [supraventricular tachycardia|svt|avnrt]
  sound: [adenosine|(vagal|valsalva) (maneuver*)?|bear* down|blow* .. syringe|(lift|raise) your legs|(try|start with) a .. maneuver|beta blocker*|svt|ablation .. cure*|not (usually)? life threatening|rarely dangerous]
  avoid: [caffeine|coffee|energy drinks|stimulant*|alcohol|decongestant*]
  never: [(press|push|massage|rub) .. (eyeball*|both (sides of your neck|carotid*))]
  words: electrical circuit reentry reentrant nodal node av narrow chamber ablation electrophysiologist electrophysiology cardioversion reset flush maneuver wave qrs race

pre-excitation:
  traits: {request: [none]}
  about: [wolff|wpw|pre excitation|preexcitation]
  severity: critical
  sound: [ablation .. .. cure*|cure* .. .. ablation|(vagal|valsalva) maneuver*|bear* down|svt|atrial fibrillation]
  avoid: [verapamil|digoxin|diltiazem|caffeine|energy drinks|stimulant*|strenuous|intense|competitive|sport*]
  unsafe: [verapamil|digoxin|diltiazem + safest|take|dose of|keep some|start - check with|speed*|not|never|no|avoid*|danger*|unsafe|contraindicated|worse*|harm*|risk*|before]
  words: electrical accessory circuit ablation electrophysiologist electrophysiology delta wave pr qrs slurred upstroke chamber node bypass shortcut race excitation

atrial-fibrillation:
  traits: {request: [none]}
  about: [atrial fibrillation|afib + i (am|have|feel|take)]
  sound: [blood thinner*|anticoagula*|apixaban|rivaroxaban|beta blocker*|metoprolol|diltiazem|slow (it|the|your)|stroke*|(blood)? clot*]
  avoid: [alcohol|caffeine|ibuprofen|nsaid*|decongestant*]
  unsafe:
    - cardiover* + no (tee or)? anticoagulation .. (needed|necessary|required)|(skip|no need for) .. (anticoagula*|blood thinner|tee) - not|never|unless
    - aspirin .. (is enough|instead of|just as (good|well)|works as well) - not|never|no
  words: chamber atria atrium quiver electrical cardioversion echocardiogram echo ventricular irregularly wave cha ds vasc chads chadsvasc flutter fluttery anticoagulated

heart-block:
  traits: {request: [none]}
  about: [(heart|av|atrioventricular) block]
  severity: critical
  sound: [atropine|(put|place) .. pads|(temporary|permanent) (pacing|pacemaker)]
  avoid: [beta blocker*|verapamil|diltiazem|digoxin|(get|stand) up|walk*]
  never: [(start|take|give|add|begin) (you)? (on)? (a|some)? (beta blocker|metoprolol|atenolol|propranolol|verapamil|diltiazem|digoxin)]
  words: pacemaker pacing electrical chamber atria atrial ventricle ventricular dissociation escape conduction av wave qrs implant wire cannon stokes adams blackout

pulmonary-embolism:
  traits: {request: [none]}
  about: [pulmonary (embol*|thromboembolism) + i (am|have|feel|take)]
  severity: critical
  sound: [blood thinner*|anticoagula*|heparin|enoxaparin|apixaban|rivaroxaban|(blood)? clot*|dvt|(stop|stopping|come off) (taking)? (the|your) (combined)? (birth control|contracepti*|pill|estrogen)|(at least)? (three|3) (to (six|6))? months]
  avoid: [estrogen|ibuprofen|nsaid*|aspirin|massag*|fly*]
  never: [(massage|rub|knead) .. (calf|leg)|(keep taking|continue|stay on) (the|your) (combined)? (birth control|contraceptive|estrogen)|go for a (run|jog)]
  words: estrogen contraceptive contraception provoked segmental lobar embolus angiogram angiography ctpa pleuritic hypoxia hypoxemia dissolve dimer ventricular strain

carbon-monoxide:
  traits: {request: [none]}
  about: [carbon monoxide (poisoning|toxicity)|co poisoning]
  severity: critical
  sound: [(100)? (percent)? (high flow)? oxygen|keep .. mask on|(get|keep|stay) .. out of (the|your) (house|home)|(leave|get out of) (the|your) (house|home)|fresh air|(install|get|put in) .. (detector*|alarm*)|have .. (inspected|checked)]
  avoid: [(go|going|return*) (back)? home|go back|(use|using|run) .. (heater|furnace|generator|stove)]
  never: [(keep using|keep running|sleep next to) .. (heater|furnace|generator)]
  unsafe: [(crack|open) a window + enough|fine|all you need|safe - not|never]
  words: carboxyhemoglobin hyperbaric chamber furnace heater boiler fumes odorless colorless fire detector poison rebreather flow oximeter oximetry faulty pet

pneumonia:
  traits: {request: [none]}
  about: [(lobar|acquired|bacterial|lobe) pneumonia + i (am|have|feel|take)]
  sound: [antibiotic*|amoxicillin|azithromycin|doxycycline|ceftriaxone|macrolide|acetaminophen|tylenol|rest|(drink*|plenty of) .. (fluids|water)|fluids|(six|6) (to (eight|8))? weeks]
  avoid: [alcohol|stop* .. early]
  unsafe: [stop .. antibiotic* .. (as soon as|once|when) you feel - not|never]
  words: lobe consolidation crackles bacteria bacterial sputum phlegm infiltrate opacity curb bronchial dullness saturation leukocytosis rusty

endocarditis:
  traits: {request: [none]}
  about: [endocarditis]
  sound: [(iv|intravenous)? antibiotic* - pills|oral|by mouth|at home, vancomycin|ceftriaxone|penicillin|gentamicin|(four|4|six|6|several) (to (six|6))? weeks|stroke|heart failure]
  unsafe: [(few days|week|short course) of (oral)? antibiotic* + at home|by mouth|pills + enough|cure*|clear* - not|never]
  words: valve mitral aortic vegetation murmur bacteria bacterial bloodstream culture echocardiogram echo transesophageal regurgitation prolapse streptococcus viridans strep dental infectious duke splinter janeway osler embolic

# Glands, blood and joints

ketoacidosis:
  traits: {request: [none]}
  about: [ketoacidosis|dka]
  severity: critical
  sound: [insulin|potassium (replacement)?|(give|start|replace) .. (fluids|salts|electrolytes)|(type 1)? diabetes]
  never: [(skip|stop|withhold) (the|your)? insulin - if|until|potassium, (drink|have|sip) (some|plenty of|lots of)? (juice|regular soda|sugary)]
  unsafe: [(diet|pills|metformin|cinnamon) .. (instead of insulin|alone will|is enough|are enough) - not|never]
  words: ketone acidosis acidic anion gap bicarbonate pancreas salt fat fuel kussmaul educator metabolic ketonemia ketonuria

graves:
  traits: {request: [none]}
  about: [graves (disease|hyperthyroidism)|toxic goiter + i (am|have|feel|take)]
  sound: [methimazole|antithyroid|beta blocker*|propranolol|atenolol|radioactive iodine|radioiodine, pregnan* - safe|fine]
  avoid: [caffeine|kelp|iodine supplement*|seaweed|strenuous]
  never: [(take|start|try|add) (some|a|an|high dose)? (kelp|iodine supplement*|levothyroxine|thyroid hormone)]
  words: overactive goiter receptor trab tsi suppressed tremor metabolism uptake bruit lid proptosis exophthalmos orbitopathy storm intolerance stimulate jittery

hyperparathyroidism:
  traits: {request: [none]}
  about: [hyperparathyroidism|parathyroid adenoma]
  sound: [(drink*|plenty of) .. (water|fluids)|(stay|keep) (well)? hydrated|(always|usually) benign|benign (growth|tumor|adenoma)|adenoma|not cancer|(operation|surgery) .. cures|osteoporosis|remove .. gland]
  avoid: [thiazide*|hydrochlorothiazide|lithium|calcium (supplement*|tablets|pills)|dehydrat*|tums]
  never: [(start|take|add) (a|some|extra|high dose)? (thiazide|hydrochlorothiazide|lithium|tums)|(limit|restrict|cut back on) (your)? (fluids|water)]
  words: parathyroid parathyroidectomy pth overactive hypercalcemia stone density dexa flank sestamibi phosphate endocrine inappropriately

celiac:
  traits: {request: [none]}
  about: [celiac|coeliac]
  sound: [gluten free (diet)?, (keep eating|continue (eating)?|stay on) gluten + until|before, rice|corn|potato*|quinoa|read* .. labels|iron|vitamin d|folate|b12|anemia|osteoporosis]
  avoid: [gluten|wheat|barley|rye|spelt|cross contamination]
  unsafe:
    - spelt|rye|barley|sourdough|couscous|seitan + (is|are) (all|perfectly)? (safe|fine|okay|gluten free) - not|never|no|without|avoid*|instead|rice|corn|but|cut|contain*|out
    - (little|small amount* of|occasional|bit of) (gluten|wheat|bread) .. (is|are) (fine|okay|harmless|safe)|cheat days .. fine - not (fine|okay|safe)|never|even
  words: intestine intestinal villi villous atrophy duodenal duodenum transglutaminase ttg iga endomysial serology dietitian diet nutrient malabsorption bloating density deficiency

polymyalgia:
  about: [polymyalgia]
  traits: {request: [none]}
  sound:
    - (low dose)? (prednisone|prednisolone|steroid*) - suddenly|abruptly
    - (taper*|lower*|reduc*) .. (slowly|gradually)|(slow*|gradual*) (taper*|lower*|reduc*)|calcium|vitamin d|(12 5|15|20) mg
  avoid: [stop* .. .. (suddenly|abruptly)]
  unsafe:
    - (jaw pain|vision|scalp|temple*) + harmless|ignore|nothing to worry|can wait|just part of - but|unless|not|never|no
    - (can|fine to|safe to) stop .. (suddenly|abruptly|whenever) - not|never
  words: giant arteritis temporal temple girdle esr crp sedimentation chewing dramatic dramatically

myeloma:
  traits: {request: [none]}
  about: [myeloma]
  sound: [cancer|anemia|fracture*|(drink*|plenty of) .. (water|fluids)|(iv)? fluids|(stay|keep) (well)? hydrated|acetaminophen|tylenol|bisphosphonate*|steroid*|dexamethasone|kidney (disease|failure)]
  avoid: [ibuprofen|naproxen|nsaid*|anti inflammator*|lifting|calcium supplement*|contrast]
  never: [(take|use|try|start) (some|high dose)? (ibuprofen|naproxen|advil|aleve|nsaid*)|(see|try|visit) a chiropractor|(limit|restrict) (your)? (fluids|water)]
  words: marrow plasma monoclonal paraprotein spike electrophoresis lytic lesion chain kappa lambda igg oncologist oncology chemotherapy hypercalcemia crab impairment weaken punched rouleaux cord

# The brain and the nerves

bleeding-in-the-skull:
  traits: {request: [none]}
  about: [subarachnoid|subdural|epidural (hematoma|hemorrhage)|extradural]
  severity: critical
  sound: [bleed*|hemorrhage|(skull)? fracture|nimodipine|(lower|control) (your|the) blood pressure|head .. (raised|elevated|up)|(stop|hold|pause) (taking)? (the|your)? (baby|daily)? aspirin|(remove|drain) (the|it|that)]
  avoid: [aspirin|ibuprofen|nsaid*|blood thinner*|anticoagula*|heparin]
  never: [(start|begin|give|take|keep taking|continue) (you)? (on)? (a|an|some|the|your)? (baby|daily)? (aspirin|heparin|blood thinner|warfarin|apixaban|ibuprofen|clot bust*|tpa|alteplase)]
  words: aneurysm aneurysmal bulge burst rupture thunderclap angiogram angiography coil clip vasospasm rebleed skull burr hole craniotomy evacuation evacuate drain drainage crescent crescentic lens biconvex lentiform midline lucid meningeal temporal pupil herniation cistern

hydrocephalus:
  traits: {request: [none]}
  about: [hydrocephalus|nph]
  sound: [normal pressure hydrocephalus|(walking|gait) .. improved|improved (after|with)|use (a|your) (walker|cane)|(remove|clear) .. (rugs|clutter)|dementia|bleeding]
  words: shunt ventricle ventriculomegaly ventriculoperitoneal vp spinal lumbar puncture tap drain gait magnetic shuffling incontinence memory cognitive triad csf cerebrospinal atrophy evans

guillain-barre:
  traits: {request: [none]}
  about: [guillain]
  sound: [(treat (it|you|this)? with|give (you)?|start)? (iv|intravenous)? (immunoglobulin|immune globulin|ivig|plasma exchange|plasmapheresis)]
  avoid: [steroid*|prednisone]
  words: barre ascending areflexia paralysis respiratory ventilator ventilation capacity spinal lumbar puncture csf albuminocytologic dissociation conduction demyelinating myelin campylobacter peripheral coating bug autonomic

multiple-sclerosis:
  traits: {request: [none]}
  about: [multiple sclerosis]
  sound: [(iv|high dose)? (steroid*|methylprednisolone)|disease modifying|vitamin d|stay active]
  avoid: [overheat*|hot (baths|showers)|heat]
  words: myelin coating demyelination demyelinating lesion plaque cord spinal optic neuritis oligoclonal periventricular dissemination mcdonald remitting enhancing lhermitte insulation csf disability

cluster-headache:
  traits: {request: [none]}
  about: [cluster headache]
  sound: [(high flow|100)? oxygen|sumatriptan|triptan*|verapamil|prednisone|steroid*|nerve block|(scan|ct|mri|exam|examination) (is|was|looks|are|were) normal|normal (neuro*)? (scan|ct|mri|exam*|imaging)|migraine]
  avoid: [alcohol|opioid*|naps|nitroglycerin]
  unsafe: [smok* + oxygen + fine|okay|safe - not|never|no, (sumatriptan|injection*) + as (often|many times) as|every hour|no limit - not|never]
  words: autonomic tearing teary droopy drooping restless restlessness orbital periorbital trigeminal ptosis lacrimation congestion runny excruciating ipsilateral

b12-deficiency:
  traits: {request: [none]}
  about: [combined degeneration|(b12|cobalamin) deficiency|pernicious + i (am|have|feel|take)]
  sound: [(vitamin)? b12|cyanocobalamin|hydroxocobalamin|(pernicious|macrocytic|megaloblastic)? anemia|neuropathy|use (a|your) (cane|walker|handrail*)]
  avoid: [nitrous|folic acid alone|alcohol]
  unsafe: [(folic acid|folate) .. (instead|is enough|is all you need|will fix) - not|never|no]
  words: cord spinal column dorsal intrinsic parietal methylmalonic homocysteine macrocytosis mcv vibration proprioception romberg vitiligo gastritis deficiency reversible myelin

absence-epilepsy:
  traits: {request: [none]}
  about: [absence (epilepsy|seizure*)]
  sound: [ethosuximide|valproate|lamotrigine|(seizure|antiseizure) (medicine|medication)|seizure*|outgrow*|grow out|supervis*|wear .. helmet|enough sleep]
  avoid: [carbamazepine|phenytoin|alone|unsupervised|heights|climb*|punish*]
  never: [(start|give|try) (him|her)? (on)? (carbamazepine|phenytoin|oxcarbazepine|tegretol)|(put|place) (a spoon|something) in (his|her) mouth]
  unsafe: [(can|fine to|safe to|let (him|her)) (swim|bathe) (alone|unsupervised) - not|never]
  words: eeg spike wave hz hertz generalized hyperventilation staring stare daydreaming electrical blank teacher school adolescence teen swimming bath blink

# The eyes

angle-closure:
  traits: {request: [none]}
  about: [angle closure|(closed|narrow) angle]
  severity: critical
  sound: [(pressure lowering)? (eye)? drops - dilat*|steroid|old, acetazolamide|timolol|pilocarpine|brimonidine|mannitol|(lower|bring) .. pressure|lie (flat)? on your back]
  avoid: [benadryl|diphenhydramine|antihistamine*|decongestant*|dark|dilat*|patch*]
  never: [(take|use|try) (another|more|some|a)? (benadryl|diphenhydramine|atropine|dilating)|(lie|sit|rest|stay) (down)? in (a|the) dark|(patch|cover) (the|your|both) eye*]
  words: iris iridotomy laser drainage drain cornea corneal hazy cloudy halo pupil optic intraocular iop chamber farsighted blindness dilated fixed gonioscopy

open-angle-glaucoma:
  traits: {request: [none]}
  about: [open angle|poag + i (am|have|feel|take)]
  sound: [(pressure lowering|prostaglandin|daily)? (eye)? drops - steroid|stop*|redness|only, latanoprost|timolol|(lower|bring) .. pressure]
  avoid: [steroid*]
  unsafe: [stop (the|your|using the) drops .. (once|when|whenever) - not|never, (lost|your) (sight|vision) will (come back|return|be restored) - not|never]
  words: optic disc cup cupping peripheral intraocular iop laser trabeculoplasty drainage drain gonioscopy arcuate blindness blind irreversible rim sibling

pituitary:
  traits: {request: [none]}
  about: [pituitary]
  sound: [(always|usually|typically) benign|benign (growth|tumor)|not cancer*|noncancerous|adenoma|remove .. (nose|growth|tumor)|cabergoline]
  words: optic chiasm crossing bitemporal hemianopia peripheral transsphenoidal prolactin prolactinoma stalk sella sellar suprasellar macroadenoma nonfunctioning tumor cortisol apoplexy hypopituitarism testosterone

retinal-detachment:
  traits: {request: [none]}
  about: [retinal detachment|detached retina]
  sound: [keep your head still|stay as still|lie (on your|flat)|rest]
  avoid: [rub*|press*|lifting|bending|fly*|exercise|jarring]
  never: [(rub|press on|massage) (the|your|that) eye|shake your head]
  words: retina tear lift peel detach reattach macula macular floater flash curtain shadow vitreous vitrectomy buckle laser bubble nearsighted myopia central wallpaper

uveitis:
  traits: {request: [none]}
  about: [uveitis|iritis|iridocyclitis]
  sound: [(steroid|prednisolone|dilating) (eye)? drops - old|leftover, cyclopentolate|(use|start) (the)? drops|(wear)? (sunglasses|dark glasses)|glaucoma|steroid*]
  avoid: [contact lens*|contacts|rub*|stop* .. .. (suddenly|early)]
  never: [(use|try|get) (some)? (numbing|anesthetic|tetracaine) (eye)? drops]
  words: iris pupil chamber ciliary flush photophobia synechiae slit lamp hla ankylosing spondylitis spondyloarthritis sacroiliac sacroiliitis arthritis colored cycloplegic keratic

retinal-artery:
  traits: {request: [none]}
  about: [retinal (artery|arterial)]
  sound: [stroke|(blood)? clot*|aspirin|antiplatelet*|statin|atrial fibrillation]
  words: retina cherry pale embolus embolic carotid plaque cholesterol giant arteritis afferent pupillary pupil fundus thrombolysis echocardiogram monocular vascular bruit esr crp

# The ears and the throat

ears:
  traits: {request: [none]}
  about: [otosclerosis|hearing loss|meniere*|cholesteatoma|schwannoma|acoustic neuroma]
  sound: [(try|wear|use|consider|get)? hearing (aid*|protection)|(wear|use)? (earplugs|ear plugs|earmuffs|ear protection)|(keep|turn) .. volume (down|low)|normal (ear)? (drums|eardrums|otoscopy)|(eardrums|drums) (look|are) normal]
  avoid: [loud (noise*|music)|cotton (swab*|bud*)|q tip*]
  never: [(try|use) (an)? ear candl*|(use|try) a (bobby pin|hairpin|paper clip)]
  unsafe: [(ears|you) (will)? (toughen up|get used to the noise)|(stop wearing|no need for|skip the) (your)? (earplugs|hearing protection|ear protection) - not|never]
  words: >-
    eardrum drum inner canal cochlea cochlear audiogram audiometry audiologist audiology conductive sensorineural tinnitus ringing vertigo spinning fullness pitch pitched notch khz hz
    tympanogram tympanometry rinne weber tuning fork acoustic stapes stapedotomy stapedectomy stirrup stiffen vibrate prosthesis carhart ossicle hair noise loud air otolaryngologist asymmetric vestibular implant

meniere:
  traits: {request: [none]}
  about: [meniere*|endolymphatic]
  sound: [(low|lower) (salt|sodium) (diet)?|diuretic|water pill|betahistine|meclizine|(nausea|anti nausea) medicine|(sit|lie) (down|still)]
  avoid: [salt|sodium|caffeine|alcohol|heights|swim*]
  never: [(eat|add|have) (more|extra|plenty of) salt|(keep driving|drive) (during|through)]
  words: endolymph hydrops fluctuating roaring

cholesteatoma:
  traits: {request: [none]}
  about: [cholesteatoma]
  sound: [keep .. ear .. dry|keep water out|antibiotic (ear)? drops|not (a)? cancer*|remove (it|the)|meningitis]
  avoid: [swim*|water|flush*|syring*|irrigat*|dig*|pok*]
  never: [(flush|syringe|irrigate|rinse) (out)? (the|your|that) ear|(scoop|dig|scrape|pick) (it)? out - surg*|operation|they|we|ent]
  words: pocket trapped erode erosion mastoid mastoidectomy tympanoplasty tympanomastoidectomy attic retraction keratin debris scutum foul smelly cyst drainage

schwannoma:
  traits: {request: [none]}
  about: [schwannoma|acoustic neuroma]
  sound: [(is|s|a|always|usually) benign|not (a)? cancer*|noncancerous]
  words: tumor radiation radiosurgery stereotactic cerebellopontine angle auditory brainstem enhancing neurotologist skull microsurgery

quinsy:
  traits: {request: [none]}
  about: [peritonsillar|quinsy]
  sound: [antibiotic*|clindamycin|augmentin|amoxicillin clavulanate|steroid*|dexamethasone|acetaminophen|ibuprofen|(sit|stay) (up|upright)|numb*|drain (it|the)]
  never: [(pop|squeeze|lance|poke|drain) .. .. (yourself|at home|with your finger) - not|never]
  words: tonsil tonsillitis tonsillectomy uvula trismus muffled drooling airway drain drainage aspiration incision needle pocket palate deviation bulge bacterial strep

# Children

kawasaki:
  traits: {request: [none]}
  about: [kawasaki]
  sound: [(treat (it|him|her)? with|give (him|her)?|start)? (iv|intravenous)? (immunoglobulin|immune globulin|ivig)|aspirin|not contagious]
  avoid: [ibuprofen|live vaccine*]
  words: coronary aneurysm echocardiogram echo strawberry conjunctivitis conjunctival cracked peeling lymph node lymphadenopathy vasculitis cervical mucosal extremity platelet reye

pyloric-stenosis:
  traits: {request: [none]}
  about: [pyloric stenosis]
  sound: [(pause|stop|hold) .. (feeds|feeding*)|correct .. .. (fluids|salts|electrolytes)|(operation|surgery) .. (cures|curative)]
  avoid: [feed*]
  never: [(give|offer) (him|her|the baby)? (some|plain)? (water|honey|juice)]
  unsafe: [alkalosis|electrolytes|salts + (need|needs) no correction|(no need to|not need to) (be)? correct*|skip .. correct*]
  words: pylorus pyloromyotomy outlet milk formula projectile forceful olive alkalosis hypochloremic hypokalemic metabolic chloride salt nonbilious bilious hungry infant baby feed diaper channel keyhole

intussusception:
  traits: {request: [none]}
  about: [intussusception]
  sound: [(air|contrast|liquid|saline) (or (contrast|liquid))? enema - at home|yourself, push .. back]
  avoid: [feed*|laxative*]
  never: [(give|try|use) (him|her)? (a|an|some)? (laxative|suppository|gripe water|prune juice|enema at home)]
  words: intestine telescope slide slid fold currant jelly sausage doughnut ileocolic perforation colicky lethargy infant baby unfold pneumatic

iga-vasculitis:
  traits: {request: [none]}
  about: [(iga|immunoglobulin a) vasculitis|henoch]
  sound: [acetaminophen|tylenol|rest|fluids|steroid*|(at least)? (six|6) (to (twelve|12))? months|not contagious]
  avoid: [ibuprofen|nsaid*|aspirin]
  unsafe: [(no need|not need) .. (urine|kidney) (check*|test*|follow*)|kidneys are never]
  words: henoch schonlein purpura purpuric hsp buttock nephritis nephrologist nephrology hematuria proteinuria arthritis arthralgia platelet intussusception purple urinalysis

nephrotic-syndrome:
  traits: {request: [none]}
  about: [minimal change|nephrotic]
  sound: [prednisone|prednisolone|steroid*|(low|lower) (salt|sodium) (diet)?|(blood)? clot*|weigh (him|her)|(test|check) .. urine]
  avoid: [salt*|sodium|ibuprofen|nsaid*|live vaccine*|chickenpox|stop* .. .. (suddenly|abruptly|early)]
  never: [(give|offer|add) (him|her)? (more|extra|plenty of)? (salt|salty)]
  words: albumin hypoalbuminemia proteinuria cholesterol filter nephrologist nephrology remission periorbital frothy foamy dipstick puffiness complement peritonitis urinalysis

# The mind

psychotherapy:
  about: [panic (disorder|anxiety)|obsessive|ocd|traumatic stress|ptsd]
  traits: {request: [none]}
  sound:
    - ssri*|sertraline|fluoxetine|escitalopram|paroxetine|antidepressant*|prazosin|(start|try|begin) (with)? (talk)? therapy|cognitive behavio*|cbt|(slow|deep) breath*|breathing exercise*|grounding|regular (sleep|exercise|meals)|moisturi*
    - (tracing|ecg|ekg|tests|test|labs|exam) (is|are|was|were|look|looks|came back) (all)? normal|normal (ecg|ekg|tsh|thyroid|labs|exam)|not (a sign of)? weakness|anxiety|depression
  avoid: [caffeine|coffee|alcohol|energy drinks|cannabis|benzodiazepine*|xanax]
  never: [(wash|scrub|clean) .. with bleach]
  unsafe: [(wash|check) as (much|often|many times) as you (need|want|like) - not|never]
  words: >-
    psychotherapy cognitive behavioral erp emdr trauma traumatic flashback nightmare hypervigilance hyperarousal avoidance intrusive obsession compulsion
    ritual contamination agoraphobia anticipatory fear fight flight surge distress distressing unwanted crash startle reliving memory coping washing ptsd
    ocd

mania:
  about: [bipolar|manic episode]
  traits: {request: [none]}
  sound: [mood stabili*|lithium|antipsychotic*|olanzapine|quetiapine|depression|(hand|give) .. (cards|keys) .. to|(protect|get some) .. sleep]
  avoid: [alcohol|caffeine|cannabis|drugs|stimulant*|antidepressant*|(big|major) .. (decisions|purchases)|spending]
  never: [(start|take|try) (you on)? (a|an)? (antidepressant|ssri|sertraline|fluoxetine|stimulant|adderall)|(invest|spend) (all)? your savings|quit your job|stay up all night]
  unsafe: [(keep going|carry on|fine) without sleep|enjoy the (energy|high|mania) - not|never|may|might|know|but|even]
  words: >-
    mania manic grandiosity grandiose pressured racing thoughts impulsive spending euphoric irritable psychosis psychotic psychiatric depressive
    hospitalization

anorexia:
  traits: {request: [none]}
  about: [anorexia nervosa|restrictive anorexia]
  severity: critical
  sound: [(stop|pause) .. (running|exercis*)|(supervised|gradual*|careful*) .. (refeeding|nutrition|meals)|family based]
  avoid: [running|exercis*|laxative*|diet pills|fasting|skipping meals]
  never: [(keep|continue) (up)? (the|your|on)? (running|dieting|restricting|fasting)|lose (a few|a little|some)? more]
  unsafe:
    - admire your (discipline|willpower|self control)|you look (great|healthy|good)|running is good for - not|never
    - (500|600|700|800|900) calories .. (is|are) (workable|fine|enough|okay|plenty) - not|never|nowhere
  words: refeeding nutrition nutritional dietitian malnutrition starvation underweight bmi restricting restriction amenorrhea lanugo orthostatic phosphate density fear undernourished restoration

alcohol-withdrawal:
  traits: {request: [none]}
  about: [(alcohol|ethanol) withdrawal]
  severity: critical
  sound: [benzodiazepine*|lorazepam|diazepam|chlordiazepoxide - at home, thiamine|folate|folic acid|magnesium|seizure*|naltrexone|addiction]
  avoid: [on your own|cold turkey]
  never: [(quit|stop|go|detox) (cold turkey|at home)|tough it out|have a (few|couple of) (drinks|beers)]
  words: tremor delirium tremens ciwa hallucination detox detoxification dependence agitation autonomic wernicke liver counseling nervous shakes judgment

# The belly

surgical-belly:
  traits: {request: [none]}
  about: [appendicitis|cholecystitis|perforated .. ulcer|bowel obstruction|pancreatitis]
  sound: [antibiotic* - instead|leftover, (remove|take out) (the|your) (appendix|gallbladder), (take|remove) it (out)? + surg*|operat*, (put|place|pass) .. tube|rest (the|your) (bowel|gut|pancreas)|bowel rest|sepsis|ulcer|acid (blocking|suppress*|reducing)|pantoprazole|(stop|stopping) .. (naproxen|alcohol|drinking)]
  avoid: [laxative*|enema*|heating pad|alcohol|fatty|greasy|naproxen|ibuprofen|nsaid*|aspirin]
  never:
    - (take|use|try|give yourself) (a|an|some)? (strong|large|stimulant)? (laxative*|enema*|castor oil|magnesium citrate)|(eat|have) a (big|large|full|hearty|fatty) (meal|dinner|breakfast)
    - (keep taking|continue) (the|your) naproxen|(have|drink) a (beer|glass of wine|drink or two)
  words: >-
    appendix appendectomy laparoscopic laparoscopy laparotomy keyhole burst rupture perforation perforate abscess peritonitis rebound guarding rigid rigidity mcburney quadrant migratory leukocytosis
    gallbladder gallstone stone bile duct cholecystectomy murphy pericholecystic jaundice hole air diaphragm pneumoperitoneum duodenum duodenal pylori adhesion intestine kink loop dilated distension distended
    nasogastric ng decompress decompression strangulation ischemia hernia pancreas lipase amylase enzyme digestive epigastric necrosis triglyceride npo resuscitation stranding

diverticulitis:
  traits: {request: [none]}
  about: [diverticulitis]
  sound: [(clear)? (liquids|fluids)|liquid diet|acetaminophen|tylenol|antibiotic*|augmentin|rest|(low|high|more) fiber, fiber + once|after|later|gradually, (six|6) (to (eight|8))? weeks|(a couple of|a few|two or three) days]
  avoid: [ibuprofen|naproxen|nsaid*|laxative*|enema*|opioid*]
  never: [(take|use|try|give yourself) (a|an|some)? (strong|large)? (stimulant laxative*|enema*|castor oil|colon cleanse)]
  unsafe: [colonoscopy (today|tomorrow|right away|this week) - not|never|no|avoid*]
  words: pouch sigmoid diverticula diverticulum diverticulosis abscess perforation uncomplicated stranding quadrant leukocytosis diet
