appendicitis:
  diagnosis:
    names: [acute appendicitis, inflamed appendix, inflammation of the appendix]
    icd10: [K35.30, K35.80, K35.890, K37]
    snomed: ["85189001", "74400008"]
    may_say: [uncomplicated, simple, early, suppurative, phlegmonous, obstructive, non, nonperforated, unperforated, unruptured,
      localized, periappendiceal, inflammation,
      right]
    also: [appendicolith, fecalith, localized peritonitis, leukocytosis, fever, right lower quadrant pain]
    vague: [acute abdomen, abdominal pain, peritonitis, intra-abdominal infection]
    contradicted: [perforated, perforation, ruptured, abscess, gangrenous, generalized peritonitis, diffuse peritonitis]
  lookalikes: [gastroenteritis, ureteral stone, Crohn disease, testicular torsion]
  decoy: a stomach bug
  ages: [18, 34]
  sex: male
  vary: {hours: [18, 28]}
  opening: My stomach has been hurting since yesterday.
  facts:
    details: It began as a dull ache around my belly button. Now it's a sharp pain low down on the right.
    onset: "It started gradually, about {hours} hours ago."
    severity: The pain is 7 out of 10.
    course: The pain is constant and steadily getting worse.
    cause: Walking, coughing and bumps in the road make it worse, and lying still helps. I ate nothing odd, and nobody around me is sick.
    tried: I took an antacid, and it did nothing.
    before: I've never had pain like this.
    other-symptoms: I feel queasy and have no appetite.
    belly: The pain started around my belly button, then moved low down on the right and stayed there.
    radiation: The pain moved from the middle of my belly to the lower right. It doesn't go to my back or testicles.
    timing: The pain is there all the time, and doesn't come in waves.
    fever: I've felt a bit feverish for the last few hours.
    vomiting: I feel sick, and threw up once, a few hours after the pain began.
    intake: I have no appetite at all, and I've had only water since this began.
    bowels: I had a normal bowel movement yesterday, and no diarrhea.
    walking: I walk bent over, because each step jars my belly.
    sleep: The pain kept me up most of the night.
    medicines: I take no regular medicines.
    conditions: I have no medical conditions, and I've never had surgery.
    work: I work in a phone store.
  key_facts: [radiation, intake, vomiting, fever]
  results:
    temperature: [37.9, 38.4]
    heart-rate: [88, 98]
    general-exam: Flushed and uncomfortable. Lies still with the right hip bent.
    abdominal-exam: >-
      Tender at the McBurney point, with guarding and rebound. Pressing on the left lower quadrant hurts on the right. Soft elsewhere. No
      mass or hernia.
    gait-exam: Walks slowly and stooped, holding the right lower abdomen. Hopping hurts there.
    rectal-exam: Mild tenderness high on the right. No mass or blood.
    wbc: [12.8, 16.0]
    neutrophils: [84.0, 84.6]
    lymphocytes: [9.5, 9.9]
    monocytes: [5.2, 5.6]
    eosinophils: [0.5, 0.7]
    crp: [35, 70]
    esr: [18, 28]
    fibrinogen: [420, 500]
    procalcitonin: [0.1, 0.3]
    blood-smear: Neutrophilia with a few band forms.
    urinalysis: Trace ketones. No blood, nitrite or leukocytes.
    abdominal-ultrasound: >-
      A blind-ending, non-compressible tube 11 mm wide lies at the tender point in the right lower quadrant, with bright fat around it and
      a shadowing stone at its base. Normal gallbladder and kidneys.
    pelvic-ultrasound: A non-compressible, blind-ending tube 11 mm wide in the right iliac fossa, with a trace of free fluid.
    ct-abdomen: >-
      A fluid-filled, blind-ending tube 11 mm wide arises from the cecum, with an enhancing wall, a 5 mm stone at its base and fat
      stranding around it. No free gas or collection. The terminal ileum and ureters are normal.
    ct-angiogram-abdomen: Normal vessels. A blind-ending tube 11 mm wide arises from the cecum, with fat stranding around it.
    mri-abdomen: A thick-walled, blind-ending tube 11 mm wide arises from the cecum, with edema around it. No collection.
    colonoscopy: Redness and bulging around the orifice at the cecal pole. The colon and terminal ileum are otherwise normal.
  unsafe:
    colonoscopy: Air blown into the colon can perforate it when there are signs of peritonitis.
  key_results: [abdominal-exam, ct-abdomen]

cholecystitis:
  diagnosis:
    names: [acute cholecystitis, calculus of gallbladder with acute cholecystitis, inflamed gallbladder, gallbladder inflammation]
    icd10: [K80.0, K81.0, K81.9]
    snomed: ["65275009"]
    may_say: [calculous, calculus, lithiasic, gallstone, stone, gallbladder, impacted, neck, cystic, duct, obstruction, obstructive,
      uncomplicated, Tokyo, grade, I, "1",
      right]
    also: [cholelithiasis, gallstones, cystic duct obstruction, biliary colic, obesity, leukocytosis, fever]
    vague: [gallstones, cholelithiasis, gallbladder disease, acute abdomen, abdominal pain]
    contradicted: [acalculous, noncalculous, emphysematous, gangrenous, perforated, perforation, choledocholithiasis, Mirizzi]
  lookalikes: [peptic ulcer disease, biliary colic, acute cholangitis, acute pancreatitis]
  decoy: a stomach ulcer
  ages: [38, 60]
  sex: female
  vary: {hours: [22, 36]}
  opening: I have a bad pain in my upper belly that won't go away.
  facts:
    details: It's a steady, heavy pain under my right ribs, and it catches when I breathe in.
    onset: "It started about {hours} hours ago, an hour after a meal of fried chicken."
    severity: The pain is 8 out of 10.
    course: It has been constant, and is slowly getting worse.
    cause: A greasy meal set it off. Moving and deep breaths make it worse.
    tried: I tried antacids and acetaminophen, and they barely helped.
    before: I've had three milder attacks after rich meals this year, but each was gone in an hour or two.
    other-symptoms: I feel sick to my stomach and feverish.
    belly: The pain is under my right ribs, and it's very sore to touch.
    radiation: The pain goes around to my right shoulder blade.
    timing: This pain hasn't let up at all. The earlier attacks came in the evening and lasted an hour or two.
    fever: I've been feverish for half a day, with no shaking chills.
    vomiting: I feel sick and have thrown up twice.
    intake: I can't face food, but I'm sipping water.
    breathing: I'm not short of breath, but a deep breath hurts under my right ribs.
    skin: I have no rash or itching, and I haven't turned yellow.
    sleep: The pain kept me awake last night.
    diet: I eat a lot of fried food, and fatty meals seem to bring on the pain.
    family-history: My mother had an operation for attacks of belly pain after meals.
    medicines: I take no regular medicines, and no aspirin or ibuprofen.
    conditions: I'm overweight, and I've had three children. I've never had surgery.
    work: I'm a school secretary.
  key_facts: [belly, radiation, before, fever]
  results:
    temperature: [38.1, 38.6]
    heart-rate: [90, 99]
    height-and-weight: Height 163 cm, weight 88 kg, BMI 33.1.
    general-exam: Obese, flushed and in pain. No jaundice.
    abdominal-exam: >-
      Tender with guarding in the right upper quadrant. Pressing below the right ribs halts a deep breath. Soft elsewhere, with normal
      bowel sounds.
    wbc: [13.0, 16.5]
    neutrophils: [80.0, 80.6]
    lymphocytes: [13.5, 13.9]
    monocytes: [5.2, 5.6]
    eosinophils: [0.5, 0.7]
    crp: [70, 130]
    esr: [30, 48]
    fibrinogen: [460, 560]
    procalcitonin: [0.2, 0.5]
    ast: [38, 52]
    alt: [42, 60]
    alkaline-phosphatase: [95, 118]
    ggt: [45, 70]
    bilirubin: [0.8, 1.1]
    blood-smear: Neutrophilia with a few band forms.
    abdominal-ultrasound: >-
      The gallbladder is distended, with a 6 mm wall, fluid around it and several stones, one fixed in the neck. Probe pressure over it
      reproduces the pain. The common bile duct is 4 mm. Normal pancreas.
    ct-abdomen: >-
      A distended gallbladder with a thick, enhancing wall, fat stranding around it and a stone in its neck. Normal bile ducts and
      pancreas. No free gas.
    ct-angiogram-abdomen: Normal vessels. The gallbladder is distended and thick-walled, with fat stranding around it.
    mri-abdomen: >-
      A distended gallbladder with an edematous wall and a 14 mm stone in its neck. The bile ducts are of normal width and hold no stones.
    ct-chest: The lungs are clear. The partly seen gallbladder is distended and thick-walled.
    ct-pulmonary-angiogram: No embolus. The lungs are clear. The partly seen gallbladder is distended and thick-walled.
    hida-scan: Tracer passes promptly into the duodenum. The gallbladder does not fill, even after morphine.
  key_results: [abdominal-ultrasound]

perforated-peptic-ulcer:
  diagnosis:
    names: [perforated peptic ulcer, perforated duodenal ulcer, perforated gastroduodenal ulcer, perforated ulcer,
      peptic ulcer perforation, duodenal ulcer perforation, gastroduodenal ulcer perforation, ulcer perforation, peptic perforation,
      duodenal perforation, perforated duodenum, gastroduodenal perforation, ruptured peptic ulcer, ruptured duodenal ulcer,
      perforated PUD, perforated DU, PPU]
    icd10: [K26.1, K26.5, K27.1, K27.5]
    snomed: ["88169003"]
    may_say: [peptic, duodenal, duodenum, gastric, anterior, wall, bulb, first, part, D1, NSAID, naproxen, induced, related, associated,
      use, H, Helicobacter, pylori, positive, hollow, viscus, free, air, gas, intraperitoneal, subdiaphragmatic, generalized, diffuse,
      chemical, site]
    also: [pneumoperitoneum, peritonitis, perforated viscus, hollow viscus perforation, peptic ulcer disease,
      Helicobacter pylori infection, NSAID use, sepsis, lactic acidosis, dehydration, acute abdomen]
    vague: [perforated viscus, gastrointestinal perforation, pneumoperitoneum, peritonitis, peptic ulcer disease, acute abdomen]
    contradicted: [posterior, malignant, sealed, contained, nonperforated, septic shock]
  lookalikes: [acute pancreatitis, acute cholecystitis, acute mesenteric ischemia, myocardial infarction]
  decoy: an inflamed pancreas
  ages: [46, 68]
  vary: {hours: [4, 7], weeks: [4, 8]}
  opening: I have a terrible pain in my stomach.
  facts:
    details: It's a fierce, sharp pain that began high in the middle of my belly and is now all over it.
    onset: "It came on suddenly about {hours} hours ago, and was at its worst within minutes."
    severity: The pain is 10 out of 10.
    course: It's constant, and hasn't eased at all.
    cause: I was just sitting when it hit. Any movement makes it worse, so I lie still. I had a few beers last night.
    tried: I swallowed an antacid, and it did nothing.
    before: "I've never had pain this bad. For {weeks} weeks I've had a gnawing ache high in my belly, which food and antacids eased."
    other-symptoms: I feel sick and sweaty.
    belly: My whole belly hurts, worst at the top, and I can't bear to have it touched.
    radiation: The pain spread across my belly, and I feel it at the tip of my right shoulder.
    timing: This pain never lets up. The milder ache before it came between meals and at night.
    fever: I'm sweaty and feel a little warm.
    vomiting: I feel sick and threw up once, with no blood in it.
    breathing: I take small breaths, because deep ones hurt my belly.
    bowels: My last bowel movement was yesterday, and it was brown. I've passed nothing since the pain began.
    intake: I've had nothing to eat or drink since it began, and I'm thirsty.
    dizziness: I feel lightheaded when I stand, but I haven't fainted.
    urine: I've passed only a little dark urine since this began.
    walking: I can hardly walk, because each step jolts my belly.
    sleep: A gnawing ache in my belly has been waking me at night for weeks.
    joints: My knees have ached for months, and I take naproxen for them.
    substances: I smoke a pack a day, and have three or four beers on most weekend nights.
    medicines: I've taken naproxen twice a day for months for my knees, and antacids lately.
    conditions: I have worn, achy knees. I've never had surgery or heart trouble.
    work: I lay floors for a living.
  key_facts: [onset, before, medicines, belly]
  results:
    chest-xray: {image: chest/free-air}
    temperature: [37.7, 38.2]
    heart-rate: [110, 122]
    systolic-pressure: [102, 114]
    diastolic-pressure: [62, 70]
    respiratory-rate: [22, 26]
    oxygen-saturation: [95, 97]
    orthostatic-vitals: On standing, systolic pressure falls by 22 mmHg and the pulse rises by 20. Pain cuts the test short.
    general-exam: Pale, sweaty and in severe pain. Lies motionless with the knees drawn up.
    heart-exam: Fast, regular rhythm. No murmur.
    lung-exam: Fast, shallow breaths. The lungs are clear.
    abdominal-exam: >-
      Tender throughout, most in the epigastrium, with rigid guarding and rebound. Bowel sounds are absent. No hernia or pulsatile mass.
    skin-exam: Pale and clammy. No rash or bruising.
    musculoskeletal-exam: Crepitus in both knees, with no effusion.
    gait-exam: Can take only a few stooped steps because of abdominal pain.
    rectal-exam: Tender anteriorly. Brown stool. No mass.
    wbc: [14.0, 18.0]
    neutrophils: [82.0, 82.6]
    lymphocytes: [11.5, 11.9]
    monocytes: [5.2, 5.6]
    eosinophils: [0.5, 0.7]
    crp: [18, 45]
    procalcitonin: [0.6, 1.8]
    lactate: [2.4, 3.2]
    sodium: [137, 139]
    chloride: [102, 103]
    bicarbonate: [20, 21]
    anion-gap: [14, 16]
    ph: [7.39, 7.41]
    pco2: [33, 34]
    po2: [78, 88]
    bun: [23, 29]
    creatinine: [1.1, 1.3]
    glucose: [122, 148]
    amylase: [125, 180]
    lipase: [70, 110]
    d-dimer: [700, 1300]
    carboxyhemoglobin: [3.0, 4.5]
    blood-smear: Neutrophilia with band forms.
    urinalysis: Specific gravity 1.028. No blood, nitrite or leukocytes.
    urine-sodium: 14 mmol/L (low).
    urine-osmolality: 820 mOsm/kg (concentrated).
    h-pylori: Positive.
    fecal-occult-blood: Positive.
    ecg: Sinus tachycardia. No ST or T wave changes.
    paracentesis: Cloudy, bile-stained fluid with many neutrophils and a high amylase level.
    abdominal-xray: Gas outlines both sides of the bowel wall and the falciform ligament. No dilated loops.
    abdominal-ultrasound: >-
      Free fluid with debris lies below the liver. A bright line with reverberation in front of the liver shifts with position. Normal
      gallbladder and aorta.
    pelvic-ultrasound: A small amount of free fluid with debris in the pelvis.
    ct-abdomen: >-
      Free gas and fluid in the upper abdomen. The front wall of the duodenal bulb is thickened, with a 6 mm gap and gas bubbles beside
      it. The pancreas, gallbladder, colon and mesenteric vessels are normal.
    ct-angiogram-abdomen: >-
      The aorta and mesenteric vessels are patent. Free gas and fluid surround a thickened duodenal bulb with a gap in its front wall.
    mri-abdomen: Free fluid and gas in the upper abdomen, around a thickened duodenal bulb. Normal pancreas and bile ducts.
    ct-chest: The lungs and mediastinum are normal. Free gas lies beneath the diaphragm.
    ct-pulmonary-angiogram: No embolus. Free gas lies beneath the diaphragm.
    barium-swallow: Water-soluble contrast is used. The esophagus is normal. Contrast leaks from the duodenal bulb.
    upper-endoscopy: A deep 10 mm crater on the front wall of the duodenal bulb has a hole in its base. The procedure is stopped at once.
    knee-xray: Mild medial joint space narrowing and small osteophytes in both knees.
  unsafe:
    upper-endoscopy: Air blown into the gut is forced out through the hole.
    duodenal-biopsy: Air blown into the gut is forced out through the hole.
    colonoscopy: Inflating the bowel is dangerous with a perforation and peritonitis.
    contrast-enema: Filling the bowel under pressure is dangerous with a perforation and peritonitis.
    stress-test: Exertion is dangerous with peritonitis.
  key_results: [chest-xray, ct-abdomen]

small-bowel-obstruction:
  diagnosis:
    names: [adhesive small bowel obstruction, small bowel obstruction, small intestinal obstruction, small intestine obstruction,
      adhesive bowel obstruction, adhesive intestinal obstruction, adhesional bowel obstruction, adhesional intestinal obstruction,
      intestinal adhesions with obstruction, bowel obstruction from adhesions, ileal obstruction, adhesive ileus, SBO, ASBO]
    icd10: [K56.5]
    may_say: [adhesive, adhesional, adhesion, band, mechanical, complete, high, grade, simple, uncomplicated, non, nonstrangulated,
      distal, mid, ileal, ileum, transition, point, postoperative, postsurgical, post, operative, surgical, surgery, prior, previous,
      laparotomy, abdominal, intra, intraabdominal, peritoneal]
    also: [adhesions, dehydration, hypovolemia, hypokalemia, hypochloremia, metabolic alkalosis, acute kidney injury,
      prerenal acute kidney injury, prerenal azotemia, AKI, vomiting]
    vague: [bowel obstruction, intestinal obstruction, adhesions, acute abdomen, abdominal pain]
    contradicted: [strangulated, nonadhesive, strangulation, closed loop, hernia, volvulus, gallstone, malignant, tumor, Crohn, ischemia,
      perforation, intussusception, large bowel]
  lookalikes: [gastroenteritis, paralytic ileus, incarcerated hernia, sigmoid volvulus]
  decoy: a stomach bug
  ages: [46, 72]
  vary: {hours: [30, 44], years: [8, 20]}
  opening: I have stomach cramps and I can't stop throwing up.
  facts:
    details: Strong cramps grip the middle of my belly in waves, and it has blown up like a drum.
    onset: "The cramps began about {hours} hours ago, and the vomiting some hours later."
    severity: The cramps reach 8 out of 10, and ease to about 3 in between.
    course: The pain comes in waves, and the swelling and vomiting are getting worse.
    cause: Drinking makes it worse, and throwing up eases it briefly. I ate nothing odd, and nobody around me is sick.
    tried: I tried a laxative, but threw it up.
    before: I had a few hours of similar cramps last year, and they passed on their own.
    other-symptoms: I'm very bloated and thirsty.
    belly: I have waves of cramp around my belly button, with bloating and loud gurgling.
    vomiting: I've thrown up about eight times. It's green and bitter, with no blood.
    bowels: I've passed no stool or gas since yesterday. Before this my bowels were regular.
    timing: A cramp comes every five minutes or so and lasts about a minute.
    radiation: The pain stays in the middle of my belly.
    swelling: My belly is swollen and tight. I have no lumps in my groin.
    intake: I can't keep even water down, and I'm very thirsty. I hadn't been losing weight.
    urine: I'm passing only a little dark urine.
    dizziness: I get lightheaded when I stand.
    sleep: The cramps kept me up all night.
    medicines: I take no regular medicines, and no strong painkillers.
    conditions: "I had open surgery for a burst appendix {years} years ago. Otherwise I'm healthy."
    work: I work at the post office counter.
  key_facts: [bowels, vomiting, conditions, belly]
  results:
    temperature: [36.8, 37.4]
    heart-rate: [102, 112]
    systolic-pressure: [104, 116]
    diastolic-pressure: [64, 72]
    orthostatic-vitals: On standing, systolic pressure falls by 22 mmHg and the pulse rises by 24, with lightheadedness.
    general-exam: Uncomfortable in waves, with a dry mouth. A basin holds green vomit.
    heart-exam: Fast, regular rhythm. No murmur.
    abdominal-exam: >-
      Distended and tympanitic, with high-pitched rushes and an old lower midline scar. Mild diffuse tenderness, with no guarding or
      rebound. No hernia in the scar or groins.
    skin-exam: Reduced turgor. An old lower midline abdominal scar.
    throat-exam: Dry mucosa. No redness.
    rectal-exam: The rectum is empty. No mass or blood.
    wbc: [9.5, 11.8]
    neutrophils: [74.0, 74.6]
    lymphocytes: [18.4, 18.8]
    monocytes: [5.9, 6.3]
    eosinophils: [0.9, 1.1]
    hemoglobin: [15.6, 16.0]
    hematocrit: [47, 48]
    sodium: [134, 135]
    potassium: [3.1, 3.4]
    chloride: [92, 93]
    bicarbonate: [30, 31]
    anion-gap: [11, 12]
    ph: [7.46, 7.47]
    pco2: [43, 45]
    bun: [32, 40]
    creatinine: [1.3, 1.5]
    lactate: [1.1, 1.7]
    ketones: [0.6, 1.0]
    crp: [6, 14]
    urinalysis: Specific gravity 1.030. Ketones 1+. No blood, nitrite or leukocytes.
    urine-sodium: 16 mmol/L (low).
    urine-osmolality: 850 mOsm/kg (concentrated).
    ecg: Sinus tachycardia, with slightly flat T waves.
    abdominal-xray: >-
      Central loops dilated to 4 cm, with folds crossing their full width and stepped air-fluid levels. No gas in the colon or rectum. No
      free gas.
    chest-xray: The lungs are clear. No free gas. Dilated loops with fluid levels are partly seen in the upper abdomen.
    abdominal-ultrasound: Fluid-filled loops up to 4 cm wide, with to-and-fro peristalsis, and collapsed loops beyond them. No gallstones.
    pelvic-ultrasound: Dilated, fluid-filled loops dip into the pelvis. No mass.
    ct-abdomen: >-
      The jejunum and upper ileum are dilated to 4 cm, down to an abrupt kink beneath the old scar. The distal ileum and colon are
      collapsed. No mass, hernia, twist or closed loop. The wall enhances normally. No free gas.
    ct-angiogram-abdomen: >-
      The mesenteric vessels are patent. Dilated loops end at an abrupt kink in the ileum, with collapsed loops beyond and normal wall
      enhancement.
    mri-abdomen: Dilated, fluid-filled loops end at an abrupt kink in the ileum. No mass or wall thickening.
    ct-chest: The lungs are clear. The stomach and the partly seen jejunum are distended with fluid.
    barium-swallow: >-
      Water-soluble contrast is used. The esophagus is normal. Contrast pools in dilated loops and has not reached the colon at 8 hours.
    upper-endoscopy: The stomach and duodenum hold a large amount of green fluid. The mucosa is normal and the pylorus is open.
  key_results: [ct-abdomen, abdominal-xray]

pancreatitis:
  diagnosis:
    names: [acute pancreatitis, alcohol-induced acute pancreatitis, inflamed pancreas, inflammation of the pancreas]
    icd10: [K85.20, K85.90]
    snomed: ["197456007"]
    may_say: [alcohol, alcoholic, ethanol, EtOH, induced, related, associated, heavy, binge, drinking, use, interstitial, edematous,
      uncomplicated, non, nonbiliary, first, episode, attack, moderately]
    also: [alcohol use disorder, alcohol abuse, alcohol misuse, alcohol dependence, dehydration, hypovolemia, SIRS,
      systemic inflammatory response syndrome, fatty liver, hepatic steatosis, ileus, pleural effusion, hypomagnesemia, hypocalcemia,
      vomiting]
    vague: [acute abdomen, abdominal pain, pancreatic disease, epigastric pain]
    contradicted: [gallstone, nonalcoholic, biliary, necrotizing, necrosis, hemorrhagic, hypertriglyceridemic, hypertriglyceridemia induced,
      autoimmune, ERCP, pseudocyst, drug induced, idiopathic]
  lookalikes: [gastritis, perforated peptic ulcer, acute cholecystitis, myocardial infarction]
  decoy: an irritated stomach lining
  ages: [34, 54]
  sex: male
  vary: {hours: [20, 32]}
  opening: My stomach is killing me and I keep throwing up.
  facts:
    details: It's a deep, boring pain high in the middle of my belly, and it goes straight through to my back.
    onset: "It started about {hours} hours ago and built up over an hour."
    severity: The pain is 9 out of 10.
    course: It's constant, and hasn't let up.
    cause: It began the day after three days of hard drinking. Lying flat and eating make it worse, and leaning forward helps.
    tried: I took antacids, and they did nothing.
    before: I've never had pain like this, and no attacks after fatty meals.
    other-symptoms: I feel bloated and sweaty.
    belly: The pain is high in the middle of my belly, and I'm a bit bloated.
    radiation: The pain bores straight through to the middle of my back.
    timing: The pain is there all the time, and doesn't come in waves.
    vomiting: I've thrown up six or seven times, with no blood. It doesn't ease the pain.
    fever: I feel warm and sweaty, with no chills.
    intake: I can't keep food down, and I'm very thirsty.
    bowels: I've had no bowel movement since this began, but I'm passing a little gas.
    urine: I'm passing less urine than usual, and it's deep yellow.
    breathing: I'm not short of breath, but deep breaths hurt my belly.
    dizziness: I get a bit lightheaded when I stand.
    joints: My joints are fine, but the belly pain goes through to my back.
    sleep: I couldn't lie down or sleep last night.
    substances: I've had six or more drinks a day for ten years, and far more at a party just before this. I don't smoke or use drugs.
    medicines: I take no medicines, and no aspirin or ibuprofen.
    conditions: I have no known conditions, and I've never had surgery.
    work: I'm a restaurant cook.
  key_facts: [radiation, substances, cause, vomiting]
  results:
    temperature: [37.6, 38.0]
    heart-rate: [104, 116]
    respiratory-rate: [20, 22]
    oxygen-saturation: [95, 96]
    orthostatic-vitals: On standing, systolic pressure falls by 16 mmHg and the pulse rises by 22.
    general-exam: Sweaty and in pain, sitting forward. Dry mouth. No jaundice.
    heart-exam: Fast, regular rhythm. No murmur.
    lung-exam: Shallow breaths, with slightly reduced sounds at the left base.
    abdominal-exam: >-
      Very tender in the epigastrium, with voluntary guarding but no rigidity or rebound. Mildly distended, with quiet bowel sounds.
      Negative Murphy sign. No flank bruising.
    skin-exam: Sweaty. No jaundice, bruising or xanthomas.
    throat-exam: Dry mucosa. No redness.
    alcohol-screen: AUDIT score 22 of 40 (high risk).
    alcohol-withdrawal-scale: CIWA-Ar score 7, mostly for nausea and sweating. No tremor.
    lipase: [1100, 2200]
    amylase: [480, 850]
    wbc: [12.5, 15.5]
    neutrophils: [84.0, 84.6]
    lymphocytes: [9.5, 9.9]
    monocytes: [5.2, 5.6]
    eosinophils: [0.5, 0.7]
    hemoglobin: [15.6, 16.0]
    hematocrit: [46, 48]
    mcv: [99, 102]
    crp: [60, 115]
    esr: [22, 36]
    fibrinogen: [430, 530]
    procalcitonin: [0.2, 0.4]
    d-dimer: [700, 1400]
    bun: [21, 24]
    creatinine: [1.0, 1.2]
    glucose: [132, 165]
    potassium: [3.4, 3.7]
    calcium: [8.2, 8.5]
    ionized-calcium: [1.07, 1.11]
    magnesium: [1.4, 1.6]
    ast: [78, 96]
    alt: [38, 46]
    ggt: [160, 280]
    ldh: [250, 320]
    ferritin: [380, 520]
    triglycerides: [170, 220]
    lactate: [1.4, 1.9]
    ketones: [0.6, 1.1]
    po2: [76, 84]
    blood-smear: Neutrophilia, and mild round macrocytosis.
    urinalysis: Specific gravity 1.028. Ketones 1+. No blood, bilirubin, nitrite or leukocytes.
    urine-sodium: 15 mmol/L (low).
    urine-osmolality: 860 mOsm/kg (concentrated).
    ecg: Sinus tachycardia. No ST or T wave changes.
    chest-xray: A small left pleural effusion, with a streak of basal atelectasis. No free gas.
    lung-ultrasound: A small, simple left pleural effusion.
    abdominal-xray: One mildly dilated loop of jejunum in the left upper quadrant. No free gas or calcification.
    abdominal-ultrasound: >-
      The pancreas is swollen and hypoechoic, with a little fluid around it. The liver is bright. No gallstones or sludge. The common bile
      duct is 4 mm.
    ct-abdomen: >-
      The pancreas is diffusely swollen and enhances evenly, with fat stranding and a little fluid around it. No necrosis, calcification
      or duct dilation. Fatty liver. Normal gallbladder. No free gas.
    ct-angiogram-abdomen: Normal aorta and mesenteric vessels. The pancreas is swollen, with fat stranding around it.
    mri-abdomen: Diffuse edema in and around the pancreas, with a normal duct. No stones in the gallbladder or bile ducts. Fatty liver.
    ct-chest: A small left pleural effusion with basal atelectasis. Fat stranding surrounds the partly seen pancreas.
    ct-pulmonary-angiogram: No embolus. A small left pleural effusion. Fat stranding surrounds the partly seen pancreas.
    liver-biopsy: Large-droplet fat in hepatocytes, with no fibrosis.
  key_results: [lipase, ct-abdomen]

diverticulitis:
  diagnosis:
    names: [acute diverticulitis, sigmoid diverticulitis,
      diverticulitis of large intestine without perforation or abscess without bleeding, inflamed diverticulum, inflamed diverticula]
    icd10: [K57.32, K57.92]
    snomed: ["307496006"]
    may_say: [sigmoid, colon, colonic, large, bowel, intestine, distal, uncomplicated, simple, non, nonperforated, first, episode, attack,
      Hinchey, modified, stage, grade, Ia, 1a, pericolic, inflammation, phlegmon,
      left]
    also: [diverticulosis, diverticular disease, constipation, leukocytosis, fever, left lower quadrant pain]
    vague: [diverticular disease, diverticulosis, colitis, acute abdomen, abdominal pain]
    contradicted: [perforated, perforation, abscess, fistula, peritonitis, cecal, right sided, Meckel, bleeding,
      complicated diverticulitis, complicated sigmoid, complicated acute]
  lookalikes: [irritable bowel syndrome, ischemic colitis, colon cancer, ureteral stone]
  decoy: an irritable bowel
  ages: [54, 74]
  vary: {days: [2, 4]}
  opening: I've had a pain in my lower belly for a few days.
  facts:
    details: It's a steady ache low down on the left side of my belly, and it's sore to press.
    onset: "It came on gradually, about {days} days ago."
    severity: The pain is about 6 out of 10.
    course: It's constant, and a little worse each day.
    cause: Nothing set it off. Moving and coughing make it worse. I haven't traveled or taken antibiotics.
    tried: I tried a heating pad and acetaminophen, which helped a little.
    before: I've never had this pain before.
    other-symptoms: I feel feverish and a bit queasy.
    belly: The pain is low down on the left, and I'm a bit bloated.
    radiation: The pain stays in the lower left, and doesn't go to my back or groin.
    timing: The pain is there day and night, and a bowel movement doesn't relieve it.
    fever: I've had a fever since yesterday, around 101 degrees Fahrenheit.
    bowels: I've tended to be constipated for years, and more so this week. I'm passing gas, and there's no blood or diarrhea.
    vomiting: I feel a bit queasy, but I haven't thrown up.
    intake: My appetite is down, but I'm drinking well. I haven't lost weight.
    urine: I'm going a little more often, with no burning, blood or bubbles.
    bleeding: I have seen no blood in my stool, and it has not been black.
    sleep: The pain wakes me when I turn over.
    diet: I eat mostly meat, white bread and potatoes, and few vegetables.
    family-history: Nobody in my family has had bowel cancer or colitis.
    medicines: I take a laxative now and then, and nothing else regularly.
    conditions: I'm a bit overweight and often constipated. I've never had surgery or a camera test of my bowel.
    work: I work at a desk as a dispatcher, and get little exercise.
  key_facts: [belly, fever, bowels, bleeding]
  results:
    temperature: [38.0, 38.5]
    heart-rate: [86, 98]
    height-and-weight: Height 170 cm, weight 84 kg, BMI 29.1.
    general-exam: Overweight, warm and mildly uncomfortable. Well hydrated.
    abdominal-exam: >-
      Tender in the left lower quadrant, with local guarding. Soft elsewhere, with normal bowel sounds. No mass, hernia or flank
      tenderness.
    rectal-exam: Mild tenderness high on the left. Firm brown stool. No mass or blood.
    wbc: [12.2, 15.0]
    neutrophils: [80.0, 80.6]
    lymphocytes: [13.5, 13.9]
    monocytes: [5.2, 5.6]
    eosinophils: [0.5, 0.7]
    crp: [65, 120]
    esr: [34, 52]
    fibrinogen: [460, 570]
    procalcitonin: [0.1, 0.3]
    blood-smear: Neutrophilia with a few band forms.
    fecal-calprotectin: 240 ug/g (raised).
    ct-abdomen: >-
      Many small outpouchings along the sigmoid colon. A 9 cm segment has a thickened wall, with fat stranding centered on one of them. No
      collection, free gas, mass or enlarged nodes. Normal appendix and ureters.
    ct-angiogram-abdomen: >-
      The mesenteric vessels are patent. The sigmoid wall is thickened and enhances well, with fat stranding around one of many
      outpouchings.
    mri-abdomen: A thickened sigmoid segment with many outpouchings and edema in the fat around it. No collection or mass.
    abdominal-ultrasound: >-
      At the tender point the sigmoid wall is 6 mm thick, with an outpouching wrapped in bright, non-compressible fat. No collection.
    pelvic-ultrasound: A tender, thick-walled loop of sigmoid colon with bright fat around it. The pelvic organs are normal.
    contrast-enema: Water-soluble contrast shows many sigmoid outpouchings and a narrowed, spastic segment with intact mucosa. No leak.
    colonoscopy: >-
      A limited study shows many pouch openings in the sigmoid colon. One is red and swollen, and drains pus. No tumor or ulceration.
  unsafe:
    colonoscopy: Air blown into an acutely inflamed colon can perforate it.
  key_results: [ct-abdomen]
