kawasaki-disease:
  diagnosis:
    names: [Kawasaki disease, Kawasaki, mucocutaneous lymph node syndrome, KD, MCLS, Kawasaki vasculitis]
    icd10: [M30.3]
    snomed: ["75053002"]
    may_say: [complete, classic, classical, typical, phase, medium, vessel, vasculitis, coronary, artery, involvement, mild,
      left, right, LAD, RCA]
    also:
      [coronary artery dilation, coronary dilatation, coronary ectasia, sterile pyuria, anemia, thrombocytosis, cervical lymphadenopathy,
       conjunctivitis, gallbladder hydrops, fever]
    vague: [vasculitis, medium vessel vasculitis, febrile illness, fever of unknown origin, exanthem]
    contradicted: [incomplete, atypical, shock, giant, thrombosis, macrophage activation]
  lookalikes: [scarlet fever, adenovirus infection, measles, multisystem inflammatory syndrome in children]
  decoy: a strep infection with a rash
  ages: [2, 4]
  sex: male
  vary: {days: [6, 8]}
  opening: My child has a fever that won't go away.
  facts:
    details: My child has had a high fever every day, and now has a rash and red eyes and is miserable.
    onset: "The fever began {days} days ago, and the rash came on the third day."
    severity: I've never seen my child so miserable. There's no playing at all.
    course: It isn't getting any better, and new things keep showing up.
    cause: Nobody around us has been sick or had COVID in months. We haven't traveled, and there were no tick bites.
    tried: Fever medicine barely helps. We started amoxicillin the day after the rash came, and it has done nothing.
    before: My child has had ordinary colds, but nothing like this.
    other-symptoms: My child is very cranky and hardly eats.
    fever: "The fever has reached 103 or 104 every day for {days} days."
    vision: The whites of both eyes are red, with no goop or crust.
    throat: My child's lips are red and cracked, and the tongue is bright red and bumpy. Swallowing seems fine.
    skin: There's a blotchy red rash on the body, and the groin is peeling. The palms and soles are red.
    swelling: My child's hands and feet are puffy, and there's a lump on one side of the neck.
    head: There's a sore lump on one side of the neck, but my child can bend the neck.
    cough: My child has no cough or runny nose.
    intake: My child eats very little but still drinks.
    mood: My child is very cranky and cannot be comforted.
    sleep: My child sleeps badly and is worn out.
    walking: My child wants to be carried, as if the feet hurt.
    vaccines: All shots are up to date, including measles.
    conditions: My child has always been healthy.
    medicines: My child is taking acetaminophen and amoxicillin, and took nothing before the fever began.
    work: My child lives at home with us and goes to day care.
  key_facts: [fever, vision, throat, skin, swelling]
  results:
    temperature: [39.3, 39.9]
    heart-rate: [142, 152]
    systolic-pressure: [92, 100]
    diastolic-pressure: [52, 60]
    respiratory-rate: [26, 30]
    oxygen-saturation: [97, 99]
    general-exam: Febrile and very irritable, but alert and well perfused. Red eyes, cracked red lips and a rash.
    eye-exam: Both bulbar conjunctivae are red, with a clear rim around the iris. No discharge.
    slit-lamp-exam: Conjunctival redness sparing the limbus. A few cells in both anterior chambers.
    throat-exam: Red, cracked lips, a strawberry tongue and a red throat. No exudate, ulcers or spots inside the cheeks.
    neck-exam: One firm, slightly tender 2 cm node in the right front of the neck. The neck is supple.
    lymph-node-exam: One firm 2 cm right anterior cervical node. No others are enlarged.
    skin-exam: >-
      Blanching red macules and papules on the trunk and limbs, with peeling in the groin. Red palms and soles. No blisters, petechiae or
      sandpaper feel.
    extremity-exam: Firm swelling of the hands and feet, with red palms and soles.
    musculoskeletal-exam: Swollen, tender hands and feet. No large joint effusion.
    genital-exam: Red, peeling skin in the groin. Slightly red meatus.
    heart-exam: Fast, regular beat with a soft flow murmur.
    gait-exam: Reluctant to stand on swollen feet.
    mental-status-exam: Alert, very irritable and hard to console.
    wbc: [16.5, 19.5]
    neutrophils: [73, 75]
    lymphocytes: [17, 19]
    monocytes: [5, 6]
    eosinophils: [2, 3]
    hemoglobin: [10.1, 10.5]
    hematocrit: [30, 32]
    mcv: [77, 82]
    platelets: [460, 540]
    esr: [68, 92]
    crp: [95, 145]
    procalcitonin: [0.6, 1.4]
    ferritin: [170, 260]
    iron: [18, 22]
    tibc: [220, 240]
    transferrin-saturation: [8, 9]
    fibrinogen: [560, 680]
    haptoglobin: [260, 340]
    d-dimer: [700, 1100]
    sodium: [132, 134]
    chloride: [98, 100]
    bicarbonate: [22, 23]
    potassium: [3.9, 4.4]
    osmolality: [274, 279]
    creatinine: [0.25, 0.35]
    albumin: [2.8, 3.1]
    alt: [68, 105]
    ast: [52, 76]
    ggt: [55, 90]
    hdl: [18, 26]
    bnp: [110, 190]
    blood-smear: Neutrophilia with toxic granules and band forms. Increased platelets. No blasts.
    urinalysis: 25 white cells per high-power field. No nitrite, bacteria or blood.
    lumbar-puncture: 14 white cells/uL, mostly mononuclear. Normal glucose and protein. No organisms.
    ecg: Sinus tachycardia at about 145/min. No ST changes.
    holter: Sinus tachycardia throughout. No arrhythmia.
    echocardiogram: >-
      Mildly dilated left anterior descending (Z score 2.4) and right (Z score 2.2) coronary arteries. Normal pumping. Trace pericardial
      fluid.
    transesophageal-echo: Mildly dilated proximal coronary arteries. Trace pericardial fluid. No vegetation.
    coronary-angiogram: Mild widening of the proximal left anterior descending and right coronary arteries. No clot or stenosis.
    mri-heart: Mildly dilated proximal coronary arteries. Normal pumping. Trace pericardial fluid.
    neck-ultrasound: A 2 cm cluster of enlarged nodes on the right. No abscess.
    ct-neck: A cluster of enlarged right cervical nodes. No abscess.
    abdominal-ultrasound: Mildly distended gallbladder with a thin wall and no stones.
    ct-abdomen: Mildly distended gallbladder. Nothing else abnormal.
  key_results: [crp, echocardiogram]

pyloric-stenosis:
  diagnosis:
    names:
      [hypertrophic pyloric stenosis, pyloric stenosis, HPS, IHPS, pyloric hypertrophy, pylorostenosis,
       congenital hypertrophic pyloric stenosis]
    icd10: [Q40.0]
    snomed: ["367403001"]
    may_say: [infantile, infant, infancy, congenital, idiopathic, hypochloremic, hypokalemic, metabolic, mild, moderate]
    also:
      [metabolic alkalosis, alkalosis, hypochloremia, hypokalemia, hyponatremia, dehydration, gastric outlet obstruction,
       projectile vomiting, weight loss, failure to thrive]
    vague: [gastric outlet obstruction, bowel obstruction, projectile vomiting, vomiting, metabolic alkalosis, dehydration]
    contradicted: [acidosis, hyperkalemia, hyperkalemic, hyperchloremic, adult, bilious]
  lookalikes: [gastroesophageal reflux, cow's milk protein allergy, malrotation with volvulus, congenital adrenal hyperplasia]
  decoy: reflux
  days: [30, 44]
  vary: {sick: [6, 9]}
  opening: The baby keeps throwing up.
  facts:
    details: The baby throws up milk so hard that it shoots across the room, then wants to feed again right away.
    onset: "It began {sick} days ago. Until then the baby fed well."
    severity: Hardly any feeding stays down now.
    course: It began once or twice a day, and now it's after every feeding and more forceful.
    cause: Feeding sets it off. Nobody at home is sick, and there's been no fall.
    tried: We tried smaller feedings, holding the baby upright and an allergy formula. Nothing helped.
    before: The baby only had little dribbles of spit-up before this.
    other-symptoms: The baby seems thinner to me.
    vomiting: It shoots out after every feeding. It looks like curdled milk, and is never green or bloody.
    timing: It happens 10 to 30 minutes after each feeding.
    intake: The baby is starving and gulps a bottle right after throwing up, but has lost weight.
    diet: The baby takes only formula, mixed as the can says. Changing the kind made no difference.
    urine: There are only three wet diapers a day, down from seven.
    bowels: There's just one small, firm stool every other day, with no blood or slime.
    belly: The baby doesn't seem in pain, but I've seen ripples move across the belly after a feeding.
    sleep: The baby wakes up hungry all the time, and seems more tired today.
    mood: The baby is fussy with hunger, and calms down while feeding.
    childhood: This is our first baby, born on time at seven and a half pounds. Weight gain was good, and the newborn screen was normal.
    family-history: The baby's father had a stomach operation at a few weeks old.
    vaccines: The baby had the hepatitis B shot at birth.
    conditions: The baby has had no other health problems.
    medicines: The baby gets only vitamin D drops.
    work: The baby is at home with us.
  key_facts: [vomiting, intake, timing, urine]
  results:
    temperature: [36.7, 37.1]
    heart-rate: [162, 172]
    systolic-pressure: [76, 84]
    diastolic-pressure: [44, 50]
    respiratory-rate: [30, 34]
    oxygen-saturation: [97, 99]
    general-exam: Thin, alert and sucking hungrily. Slightly sunken fontanelle and dry lips.
    height-and-weight: 54 cm, 3.8 kg. Down 250 g in ten days. Birth weight 3.4 kg.
    abdominal-exam: >-
      Soft and not tender. Waves cross the full upper abdomen from left to right after a feeding. A firm, mobile 2 cm lump is felt just
      right of the midline above the navel.
    skin-exam: Mildly reduced turgor. No rash or darkening.
    throat-exam: Dry mouth. Palate intact.
    eye-exam: Slightly sunken eyes.
    heart-exam: Fast, regular beat. No murmur.
    sodium: [133, 134]
    potassium: [3.1, 3.3]
    chloride: [87, 88]
    bicarbonate: [35, 36]
    anion-gap: [10, 11]
    ph: [7.50, 7.52]
    pco2: [45, 47]
    po2: [80, 90]
    bun: [18, 23]
    creatinine: [0.41, 0.49]
    glucose: [68, 80]
    ketones: [0.7, 1.2]
    bilirubin: [1.8, 2.8]
    direct-bilirubin: [0.1, 0.3]
    wbc: [8.5, 11.5]
    hemoglobin: [13.1, 13.6]
    hematocrit: [39, 41]
    platelets: [300, 400]
    urinalysis: Specific gravity 1.022, pH 5.5, trace ketones. No white cells or nitrite.
    urine-sodium: Low, at 14 mmol/L.
    urine-osmolality: Concentrated, at 620 mOsm/kg.
    ecg: Sinus rhythm at about 165/min, with slightly flat T waves.
    abdominal-ultrasound: >-
      The muscle at the stomach outlet is 4.8 mm thick, and its channel is 19 mm long. No fluid passes through during the scan. The
      mesenteric vessels lie normally.
    abdominal-xray: A large, gas-filled stomach with little gas beyond it.
    chest-xray: Clear lungs. A large stomach bubble.
    barium-swallow: >-
      The stomach empties very slowly through a long, string-thin channel with shoulders bulging into the antrum. The duodenum lies
      normally.
    ct-abdomen: A distended stomach with a thick, long ring of muscle at its outlet. Collapsed bowel beyond.
    mri-abdomen: A distended stomach with a thick, long ring of muscle at its outlet.
    upper-endoscopy: Retained milk. Heaped folds close the stomach outlet, and the scope cannot pass.
  key_results: [abdominal-ultrasound, chloride]

intussusception:
  diagnosis:
    names: [intussusception, ileocolic intussusception, intestinal invagination, bowel invagination, telescoping bowel]
    icd10: [K56.1]
    snomed: ["49723003"]
    may_say:
      [ileocolic, ileocecal, ileo, colic, colonic, idiopathic, intestinal, intestine, bowel, infantile, infant, pediatric, post, viral,
       postviral]
    also:
      [bowel obstruction, small bowel obstruction, intestinal obstruction, dehydration, lymphoid hyperplasia, mesenteric adenitis,
       rectal bleeding, currant jelly stool, lethargy]
    vague: [bowel obstruction, small bowel obstruction, intestinal obstruction, acute abdomen, gastrointestinal bleeding]
    contradicted: [ileoileal, ileo ileal, colocolic, colo colic, jejunojejunal, perforation, perforated, peritonitis, necrosis,
      lymphoma, Henoch]
  lookalikes: [gastroenteritis, malrotation with volvulus, incarcerated inguinal hernia, Meckel diverticulum]
  decoy: a stomach bug
  days: [200, 320]
  vary: {hours: [12, 18]}
  opening: The baby keeps crying and has been throwing up.
  facts:
    details: The baby suddenly screams, goes pale and pulls the knees up, then goes quiet until it happens again.
    onset: "It began out of the blue about {hours} hours ago."
    severity: I've never heard the baby scream like this, and nothing soothes it.
    course: It comes in waves that are getting closer, and the baby is more worn out in between.
    cause: The baby had a cold last week. There's been no fall or new food, and nobody at home has an upset stomach.
    tried: I tried rocking, gas drops and a bottle, and none of it helped.
    before: Nothing like this has happened before.
    other-symptoms: The baby looks pale and won't feed.
    timing: The screaming comes every 15 to 20 minutes and lasts two or three minutes.
    belly: The belly seems to hurt terribly in waves, with the knees drawn up.
    vomiting: The baby has thrown up five times. It was milk at first, and the last was yellowish green.
    bowels: There was one normal stool early on. The last diaper had dark red slime like jelly. There's no watery diarrhea.
    bleeding: The last diaper had dark red blood mixed with slime.
    nerves: The baby is limp and sleepy between the screaming spells, but wakes when touched. There's no jerking.
    sleep: The baby dozes between spells and has no energy.
    mood: The baby is either screaming or strangely quiet.
    intake: The baby has refused nearly every bottle since it began.
    urine: There have been fewer wet diapers today.
    cough: The baby had a runny nose last week, and it has cleared up.
    skin: The baby goes pale during the spells. There's no rash.
    childhood: The baby was born on time, is growing well and sits up alone.
    conditions: The baby has been healthy and has had no operations.
    medicines: The baby gets only vitamin D drops.
    work: The baby lives with us and goes to day care.
  key_facts: [timing, bowels, vomiting, belly]
  results:
    temperature: [37.2, 37.7]
    heart-rate: [158, 170]
    systolic-pressure: [86, 94]
    diastolic-pressure: [50, 56]
    respiratory-rate: [34, 40]
    oxygen-saturation: [97, 99]
    general-exam: Pale and listless, with dry lips. Has a bout of screaming with the legs drawn up during the visit.
    abdominal-exam: >-
      Slightly distended. A tender, sausage-shaped mass in the right upper quadrant, and an empty-feeling right lower quadrant. No rigidity
      or hernia.
    rectal-exam: Dark red blood and mucus on the glove. No fissure.
    neurological-exam: Listless but rouses to touch. Soft fontanelle. Moves all limbs equally.
    mental-status-exam: Listless between bouts of inconsolable crying.
    skin-exam: Pale. No rash or bruises.
    throat-exam: Dry mouth. No redness.
    heart-exam: Fast, regular beat. No murmur.
    wbc: [13.5, 16.5]
    neutrophils: [60, 62]
    lymphocytes: [31, 33]
    monocytes: [5, 6]
    eosinophils: [1, 2]
    hemoglobin: [11.4, 11.9]
    hematocrit: [34, 36]
    platelets: [320, 420]
    crp: [12, 22]
    sodium: [135, 136]
    potassium: [3.8, 4.3]
    chloride: [100, 101]
    bicarbonate: [21, 22]
    bun: [17, 21]
    creatinine: [0.28, 0.36]
    glucose: [85, 110]
    lactate: [1.6, 2.1]
    ketones: [0.7, 1.2]
    urinalysis: Specific gravity 1.024, with ketones 1+. No blood, white cells or nitrite.
    urine-osmolality: Concentrated, at 740 mOsm/kg.
    urine-sodium: Low, at 15 mmol/L.
    fecal-occult-blood: Positive.
    fecal-calprotectin: Raised, at 380 ug/g, in a bloody sample.
    ecg: Sinus tachycardia at about 165/min.
    abdominal-ultrasound: >-
      A 3.2 cm mass of concentric rings of bowel wall in the right upper quadrant, with fat and small nodes inside it. Blood flow is
      preserved. The mesenteric vessels lie normally.
    abdominal-xray: >-
      A rounded soft-tissue mass in the right upper quadrant, little gas in the right colon and a few dilated small bowel loops. No free
      air.
    contrast-enema: >-
      The column stops at a rounded filling defect near the hepatic flexure, with a coiled-spring outline. With pressure it moves back to
      the cecum.
    barium-swallow: The stomach and duodenum lie normally. Slow passage through mildly dilated small bowel.
    ct-abdomen: Ileum and its mesentery lie within the right colon, forming a layered mass. Mildly dilated small bowel. No free air.
    ct-angiogram-abdomen: Ileum and its vessels are drawn into the right colon. The bowel wall enhances. No twist of the mesentery.
    mri-abdomen: Ileum and its mesentery lie within the right colon, forming a layered mass.
    colonoscopy: A dusky, swollen mass of bowel fills the lumen near the hepatic flexure.
  key_results: [abdominal-ultrasound]

childhood-absence-epilepsy:
  diagnosis:
    names:
      [childhood absence epilepsy, absence epilepsy, absence seizures, typical absences, petit mal, petit mal epilepsy, petit mal seizures,
       pyknolepsy, CAE, absence epileptic syndrome]
    icd10: [G40.A09]
    snomed: ["50866000"]
    may_say:
      [childhood, pediatric, typical, generalized, idiopathic, genetic, nonmotor, non, motor, onset, Hz, "3", spike, wave, seizures,
       epilepsy]
    also: [staring spells, automatisms, school difficulties, inattention]
    vague: [epilepsy, seizures, generalized epilepsy, idiopathic generalized epilepsy, staring spells]
    contradicted: [juvenile, atypical, myoclonic, focal, status epilepticus, Lennox Gastaut, tonic clonic]
  lookalikes: [attention deficit hyperactivity disorder, focal impaired awareness seizures, daydreaming, hearing loss]
  decoy: an attention problem
  ages: [5, 8]
  vary: {months: [3, 6]}
  opening: My child keeps zoning out.
  facts:
    details: My child stops and stares blankly for a little while, then carries on.
    onset: "The teacher first noticed it about {months} months ago."
    severity: My child misses bits of lessons, and schoolwork is slipping.
    course: We notice it more often than we did at first.
    cause: It seems more common when my child is tired. There's been no head injury or illness.
    tried: We moved my child to the front of the class, and it made no difference.
    before: It never happened before this year, and there were no fits with fevers as a baby.
    other-symptoms: Between the spells my child seems perfectly well.
    timing: We see it several times a day, at home and at school. It lasts maybe 10 or 20 seconds.
    nerves: My child goes blank and doesn't answer, even when I call, then seems fine. There's no jerking, stiffening or weakness.
    memory: My child doesn't remember the spells and misses instructions, but can stick with a puzzle for ages.
    vision: My child sees well. Sometimes the eyes blink a little during a spell.
    ears: My child sometimes doesn't answer to being called, but hears a whisper at other times.
    dizziness: My child has never fallen or fainted during a spell.
    perception: My child hasn't mentioned any odd smells, sights or feelings.
    sleep: My child sleeps ten hours and doesn't snore.
    childhood: My child was born on time and walked and talked on schedule. Behavior has never been a problem.
    family-history: A cousin took medicine for some kind of spells as a child, and an uncle has attention problems.
    conditions: My child has no health problems.
    medicines: My child takes no medicines.
    work: My child likes school and has friends, but the teacher complains of daydreaming.
  key_facts: [nerves, timing, memory, childhood]
  results:
    temperature: [36.6, 37.0]
    heart-rate: [82, 98]
    systolic-pressure: [96, 106]
    diastolic-pressure: [58, 66]
    respiratory-rate: [18, 22]
    oxygen-saturation: [98, 100]
    height-and-weight: Height and weight near the 50th percentile.
    neurological-exam: Normal for age at rest. During a trial of deep breathing the child pauses and stares briefly, then carries on.
    wbc: [6.1, 8.9]
    hemoglobin: [12.3, 12.9]
    hematocrit: [37, 39]
    platelets: [240, 340]
    sodium: [138, 141]
    glucose: [82, 96]
    calcium: [9.4, 10.1]
    creatinine: [0.38, 0.48]
    eeg: {image: eeg/spike-and-wave}
    sleep-study: No apnea. The scalp leads show brief bursts of generalized spikes and slow waves in drowsiness and light sleep.
  key_results: [eeg]

iga-vasculitis:
  diagnosis:
    names:
      [IgA vasculitis, immunoglobulin A vasculitis, Henoch-Schonlein purpura, Henoch-Schoenlein purpura, Henoch-Schonlein, HSP, IgAV,
       anaphylactoid purpura, allergic purpura, purpura rheumatica]
    icd10: [D69.0]
    snomed: ["191306005"]
    may_say:
      [small, vessel, leukocytoclastic, vasculitis, renal, kidney, gastrointestinal, GI, joint, skin, cutaneous, abdominal, involvement,
       mild, post, infectious, postinfectious, viral, mediated, childhood, pediatric]
    also:
      [nephritis, glomerulonephritis, hematuria, microscopic hematuria, proteinuria, arthritis, arthralgia, abdominal pain,
       palpable purpura, upper respiratory infection]
    vague: [vasculitis, small vessel vasculitis, leukocytoclastic vasculitis, purpura, palpable purpura]
    contradicted: [intussusception, nephrotic, crescentic, renal failure, thrombocytopenia]
  lookalikes: [allergic reaction, immune thrombocytopenia, meningococcemia, hemolytic uremic syndrome]
  decoy: an allergy to something
  ages: [4, 8]
  vary: {days: [3, 6]}
  opening: My child has a rash and a tummy ache.
  facts:
    details: There are raised purple spots on my child's legs and bottom, and the tummy hurts off and on.
    onset: "The spots came {days} days ago, and the tummy ache two days ago."
    severity: My child is home from school and limping, but still plays between cramps.
    course: New crops of spots keep coming, and the tummy ache comes and goes.
    cause: My child had a cold two weeks ago. There's been no injury, tick bite, or new food, soap or medicine.
    tried: An allergy syrup did nothing. Acetaminophen helps the aches a little.
    before: My child has never had this before.
    other-symptoms: My child has been limping a little.
    skin: The spots are on both legs and the bottom. They're raised and purple, don't itch, and don't fade when I press.
    belly: My child gets cramps around the belly button, worse after eating.
    timing: The cramps come a few times a day and last about half an hour.
    joints: Both ankles and knees hurt, and the ankles are swollen.
    swelling: Both ankles and the tops of the feet are puffy. The face isn't.
    walking: My child limps because the ankles hurt.
    vomiting: My child threw up once yesterday, and it wasn't green or bloody.
    bowels: The stools look normal, and there's been no diarrhea.
    bleeding: The spots look like little bruises, but there's no bleeding from the nose or gums.
    urine: The urine looks normal, and there's the usual amount.
    cough: My child had a cough and runny nose two weeks ago, and they're gone.
    throat: My child had a scratchy throat with a cold two weeks ago, but not now.
    intake: My child is eating less but drinking well.
    conditions: My child is usually healthy.
    medicines: My child takes nothing regularly, and had no antibiotics.
    work: My child goes to school and lives at home with us.
  key_facts: [skin, joints, belly, cause]
  results:
    temperature: [37.1, 37.6]
    heart-rate: [90, 104]
    systolic-pressure: [98, 106]
    diastolic-pressure: [58, 66]
    respiratory-rate: [18, 22]
    oxygen-saturation: [98, 100]
    general-exam: Alert and not toxic, with a purple rash on the legs.
    skin-exam: >-
      Symmetric crops of raised, non-blanching red-purple spots, 2 to 10 mm wide, on the legs and buttocks. Trunk and face are spared.
    abdominal-exam: Soft, with mild tenderness around the navel. No mass, guarding or enlarged liver or spleen.
    musculoskeletal-exam: Tender swelling around both ankles, and pain on bending both knees. No redness or effusion.
    extremity-exam: Raised purple spots on both legs. Puffy ankles and feet. Warm, with good pulses.
    gait-exam: Limps on sore ankles.
    wbc: [10.5, 13.5]
    hemoglobin: [11.9, 12.5]
    hematocrit: [36, 38]
    platelets: [380, 460]
    pt: [11.5, 12.5]
    inr: [1.0, 1.1]
    aptt: [27, 32]
    esr: [22, 34]
    crp: [12, 24]
    d-dimer: [1200, 2200]
    creatinine: [0.36, 0.46]
    bun: [10, 15]
    albumin: [3.7, 4.1]
    urinalysis: Blood 2+, protein 1+, and 15 red cells per high-power field, some dysmorphic. No white cells or nitrite.
    urine-protein: Protein to creatinine ratio 0.4 mg/mg, mildly raised.
    urine-electrophoresis: A small amount of albumin. No monoclonal band.
    fecal-occult-blood: Positive.
    fecal-calprotectin: Raised, at 240 ug/g.
    immunoglobulins: IgA is raised for age, at 310 mg/dL. IgG and IgM are normal.
    skin-biopsy: Neutrophils, nuclear dust and fibrin in the walls of small dermal vessels. Granular IgA and C3 on immunofluorescence.
    biopsy: Skin shows neutrophils and nuclear dust in small vessel walls, with granular IgA on immunofluorescence.
    kidney-biopsy: Mild mesangial proliferation with granular IgA deposits. No crescents.
    abdominal-ultrasound: >-
      A short stretch of thickened small bowel wall and a trace of free fluid. No target-shaped mass. Normal appendix and kidneys.
    ct-abdomen: Patchy thickening of the small bowel wall, with a trace of free fluid. No obstruction. Normal appendix.
    ct-angiogram-abdomen: Normal arteries. Patchy thickening of the small bowel wall.
    mri-abdomen: Patchy edema of the small bowel wall. No obstruction.
    joint-ultrasound: Soft tissue swelling around both ankles. No significant effusion.
    foot-xray: Soft tissue swelling around the ankle. Normal bones.
    upper-endoscopy: Red patches, petechiae and small erosions in the second part of the duodenum.
    duodenal-biopsy: Bleeding and neutrophils around small mucosal vessels. Villi preserved.
    colonoscopy: A few petechiae in the terminal ileum. Normal colon.
  key_results: [skin-exam, platelets, urinalysis]

minimal-change-disease:
  diagnosis:
    names:
      [minimal change disease, nephrotic syndrome, minimal change nephrotic syndrome, minimal change nephropathy,
       minimal change glomerulopathy, minimal change glomerulonephritis, lipoid nephrosis, nephrosis, nil disease, MCD, MCNS,
       nephrotic syndrome with minor glomerular abnormality]
    icd10: [N04.0, N04.9, N05.0]
    snomed: ["44785005", "52254009"]
    may_say: [idiopathic, childhood, pediatric, steroid, sensitive, responsive, first, episode, new, onset, podocytopathy]
    also:
      [edema, periorbital edema, anasarca, ascites, pleural effusion, proteinuria, hypoalbuminemia, hyperlipidemia, hypercholesterolemia,
       upper respiratory infection]
    vague: [kidney disease, glomerular disease, proteinuria, edema, hypoalbuminemia]
    contradicted: [focal segmental, FSGS, membranous, membranoproliferative, steroid resistant, congenital, lupus, nephritic, IgA,
      relapse, peritonitis]
  lookalikes: [allergic reaction, poststreptococcal glomerulonephritis, heart failure, protein-losing enteropathy]
  decoy: an allergy to something
  ages: [3, 6]
  vary: {days: [7, 12]}
  opening: My child's face keeps getting puffy.
  facts:
    details: My child's eyelids are swollen every morning, and by evening the legs are swollen too.
    onset: "It began around the eyes {days} days ago."
    severity: Some mornings the eyes barely open, and shoes and pants no longer fit.
    course: The swelling is getting worse and has spread to the legs and belly.
    cause: My child had a mild cold a week before it began. There's been no sting, or new food, soap or medicine.
    tried: We gave an allergy syrup for five days, and it did nothing.
    before: This has never happened before.
    other-symptoms: My child is a little more tired than usual.
    swelling: The eyelids, legs and belly are swollen, and socks leave deep dents. The lips and tongue are fine.
    timing: The eyes are worst on waking, and the ankles are worst at night.
    urine: My child pees less often, and it's very foamy. It's never red or brown.
    intake: My child has gained about five pounds, even while eating less.
    vision: The eyelids are puffy, but the eyes aren't red or itchy, and my child sees fine.
    belly: The belly looks bigger, but it doesn't hurt.
    skin: There's no rash, hives or itching, and there have been no skin sores.
    cough: My child had a runny nose a week before the swelling, and it's gone.
    throat: My child hasn't had a sore throat or strep lately.
    sleep: My child sleeps well lying flat, but tires sooner at play.
    childhood: My child was born on time and has grown and developed normally.
    conditions: My child had mild eczema as a baby, and nothing else.
    medicines: My child takes nothing regularly, and has had no ibuprofen.
    work: My child lives with us and is in a class with other children during the day.
  key_facts: [swelling, urine, intake, timing]
  results:
    temperature: [36.6, 37.1]
    heart-rate: [96, 110]
    systolic-pressure: [94, 102]
    diastolic-pressure: [56, 62]
    respiratory-rate: [20, 24]
    oxygen-saturation: [97, 99]
    general-exam: Alert and comfortable, with puffy eyelids and swollen legs.
    height-and-weight: Height at the 50th percentile. Weight is up 2.3 kg since a recent visit.
    eye-exam: Soft, pale swelling of the lids of both eyes. No redness or discharge.
    extremity-exam: Soft pitting edema to both knees. Warm, with good pulses.
    skin-exam: Pitting edema of the legs and lower back. No rash, hives or sores.
    abdominal-exam: Mildly distended, with shifting dullness. Not tender. Liver not enlarged.
    lung-exam: Slightly dull and quiet at both bases. No crackles or wheeze.
    genital-exam: Mild, painless edema of the external genitals.
    albumin: [1.5, 1.9]
    total-protein: [3.9, 4.3]
    cholesterol: [390, 400]
    ldl: [280, 286]
    hdl: [52, 56]
    triglycerides: [270, 290]
    sodium: [133, 134]
    potassium: [4.1, 4.6]
    chloride: [103, 104]
    bicarbonate: [23, 24]
    anion-gap: [6, 7]
    bun: [13, 18]
    creatinine: [0.31, 0.42]
    calcium: [7.5, 7.9]
    ionized-calcium: [1.16, 1.22]
    vitamin-d: [9, 16]
    wbc: [7.1, 9.9]
    hemoglobin: [13.6, 14.1]
    hematocrit: [41, 42]
    platelets: [440, 520]
    esr: [55, 80]
    crp: [1, 4]
    fibrinogen: [560, 700]
    d-dimer: [600, 900]
    tsh: [4.8, 6.4]
    tibc: [150, 165]
    iron: [46, 52]
    transferrin-saturation: [29, 33]
    urinalysis: Protein 4+, specific gravity 1.030, oval fat bodies and hyaline casts. No blood, red cell casts or white cells.
    urine-protein: Protein to creatinine ratio 9.4 mg/mg (normal under 0.2).
    urine-electrophoresis: Heavy protein loss, almost all albumin. No monoclonal band.
    urine-sodium: Low, at 8 mmol/L.
    urine-osmolality: Concentrated, at 820 mOsm/kg.
    protein-electrophoresis: Very low albumin, raised alpha-2 and low gamma fractions. No monoclonal band.
    immunoglobulins: IgG is low, at 260 mg/dL. IgM is slightly raised. IgA is normal.
    complement: C3 and C4 are normal.
    kidney-biopsy: >-
      Glomeruli look normal by light microscopy, with no immune deposits. Electron microscopy shows diffuse effacement of foot processes.
    biopsy: Kidney tissue shows normal glomeruli by light microscopy, no deposits, and diffuse effacement of foot processes.
    kidney-ultrasound: Slightly large kidneys with open veins and no obstruction. Some ascites.
    abdominal-ultrasound: Moderate clear ascites. Normal liver. Slightly large kidneys.
    pelvic-ultrasound: Clear free fluid in the pelvis.
    abdominal-xray: Hazy abdomen with centrally placed bowel loops. No obstruction.
    ct-abdomen: Ascites, body wall edema and small pleural effusions. Normal liver. Open renal veins.
    mri-abdomen: Ascites and body wall edema. Normal liver. Open renal veins.
    chest-xray: Small effusions on both sides. Normal heart size and clear lungs.
    ct-chest: Small effusions on both sides. Normal heart and lungs.
    lung-ultrasound: Small, clear effusions on both sides.
    leg-vein-ultrasound: No clot. Edema under the skin of both legs.
    paracentesis: Clear fluid with very little protein, 40 white cells/uL and no organisms.
    thoracentesis: Clear transudate with no organisms.
  key_results: [urinalysis, albumin]
