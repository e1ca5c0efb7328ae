# What clinicians write about each acute illness. `matches`, `called` and `lay` are as in conditions.yaml.
#   complaint  the chief complaint
#   story      the history. It is drawn once for an episode, so that everyone who takes it hears the same.
#   denies     the pertinent negatives
#   exam       findings by system on the first day; exam_later, those of the last days of a stay
#   exam_after_surgery  those of every day after the first, if it is treated by an operation
#   why        the reasoning; advice, the rest of a plan
#   care       what is done in hospital; early and later, how the patient feels there; course, how the stay went
#   injury     its assessment says nothing of fever
#   warning    what should bring the patient back
#   consult    the service that is asked to see the patient in hospital, and its opinion
# {days} and {side} are fixed for an episode. Fever, pulse and oxygen are described from the measured values alone.

cystitis:
  matches: urinary tract inf|cystitis|\buti\b
  called: urinary tract infection
  lay: UTI
  complaint: burning with urination
  story: |
    {He} has had {days} days of dysuria, frequency and urgency.
    {He} has been voiding small amounts every hour for {days} days, with burning and suprapubic pressure.
  denies: No flank pain, vomiting or rigors.
  exam: {Abdomen: "Soft, with mild suprapubic tenderness. No costovertebral angle tenderness."}
  why: The symptoms are of the lower tract, with nothing to suggest pyelonephritis.
  advice: Drink plenty of fluids. Symptoms should ease within 48 hours.
  warning: fever, flank pain or vomiting
sinusitis:
  matches: sinusitis
  called: acute sinusitis
  lay: sinus infection
  complaint: facial pressure and congestion
  story: |
    {He} has been congested for two weeks, with a {side} frontal headache that is worse on bending forward, and no sense of smell.
    {He} had a cold that was clearing, and then {days} days ago got worse, with {side} facial pain and thick nasal discharge.
    {He} has had [eleven|twelve] days of congestion and green discharge, and now has pressure in the {side} cheek and upper teeth.
  denies: No change in vision, swelling around the eye or stiff neck.
  exam: {HEENT: "There is tenderness over the {side} maxillary sinus, and purulent nasal discharge. The tympanic membranes are normal."}
  why: The time course favors a bacterial over a viral cause.
  advice: Saline rinses and warm compresses.
  warning: swelling around the eye, severe headache, or no improvement in three days
ankle-sprain:
  matches: sprain
  injury: true
  called: ankle sprain
  lay: ankle
  complaint: "{side} ankle pain"
  story: "{He} rolled the {side} ankle inward [stepping off a curb|on the stairs|on uneven ground] yesterday. It swelled within the hour, and {he} has been limping."
  denies: No numbness, and no other injury.
  exam: {Musculoskeletal: "The {side} ankle is swollen laterally, and tender over the anterior talofibular ligament. Anterior drawer is stable. Pulses and sensation are intact."}
  why: This is an inversion injury of the lateral ligaments, and the joint is stable.
  advice: Rest, ice, compression and elevation, with weight bearing as tolerated.
  warning: numbness, or being unable to bear weight in a week
pneumonia:
  matches: pneumonia
  called: community-acquired pneumonia
  lay: pneumonia
  complaint: cough and shortness of breath
  story: |
    {He} has had {days} days of cough with [yellow|rust-colored|green] sputum, chills and worsening shortness of breath.
    {He} fell ill {days} days ago with chills and a wet cough, and now has {side}-sided pain on breathing in and is winded crossing a room.
  denies: No hemoptysis, calf pain, choking or recent travel.
  exam: {General: "Ill-appearing and tired.", Lungs: "There are crackles and bronchial breath sounds at the {side} base."}
  exam_later: {Lungs: "A few crackles remain at the {side} base. Breathing is unlabored."}
  why: Focal chest signs with a productive cough point to a bacterial pneumonia. Pulmonary embolism and heart failure are less likely.
  care: |
    Oxygen as needed to keep the saturation at goal. Incentive spirometry.
    Out of bed for meals. Follow the fever curve and the white count.
  early: |
    {He} had sweats overnight, and {his} ribs are sore from coughing.
    {He} coughed through much of the night, and is winded getting to the bathroom.
    {He} feels weak and has little appetite. The cough is still productive.
  later: |
    {His} sputum is thinner, and {he} no longer has pain on breathing in.
    {He} is coughing less, and walked in the hall.
    {He} slept better, is eating, and asks about going home.
  course: The cough and breathlessness eased steadily, and {he} was walking in the hall by discharge.
  advice: The cough and fatigue may take several weeks to clear.
  warning: fever, worse shortness of breath or confusion
cellulitis:
  matches: cellulitis
  called: cellulitis
  lay: leg infection
  complaint: a red, swollen {side} leg
  story: "{He} [scraped the {side} shin|noticed a crack in the skin of the {side} heel] last week. For {days} days redness, warmth and pain have spread up the leg, with chills."
  denies: No drainage, animal bite or exposure to water.
  exam: {Skin: "There is warm, tender erythema from the {side} ankle to the mid-shin, with no fluctuance, bullae or crepitus. The border is marked."}
  exam_later: {Skin: "The erythema of the {side} leg has faded and drawn well inside the marked border."}
  why: It is not purulent, so is most likely streptococcal. The pain is in proportion to the findings, which argues against a necrotizing infection.
  care: Elevate the leg, and check the marked border each shift.
  early: |
    The leg still throbs when it hangs down.
    {He} finds the leg tight and hot, and needs help to the bathroom.
  later: |
    The leg is much less sore, and {he} can walk on it.
    {He} thinks the swelling has gone down.
  course: The erythema receded from the marked border, and no abscess formed.
  advice: Keep the leg raised when sitting, and moisturize the skin.
  warning: spreading redness, fever or drainage
pyelonephritis:
  matches: pyelo
  called: acute pyelonephritis
  lay: kidney infection
  complaint: "{side} flank pain and chills"
  story: "{He} had dysuria for {days} days, and then developed {side} flank pain, shaking chills and [nausea|vomiting]."
  denies: No gross hematuria or diarrhea.
  exam: {General: "Flushed and uncomfortable.", Abdomen: "Soft, with marked {side} costovertebral angle tenderness and no guarding."}
  exam_later: {Abdomen: "Soft, with only slight {side} costovertebral angle tenderness."}
  why: This is an ascending urinary infection. The pain is steady rather than colicky, so an obstructing stone is less likely.
  care: Keep well hydrated, and follow the fever curve and creatinine.
  early: |
    {He} had chills overnight, and the flank still aches.
    {He} is queasy, and has kept down only liquids.
  later: |
    The flank pain is nearly gone, and {he} is eating and drinking.
    {He} slept through the night, and has no dysuria.
  course: The flank pain and nausea resolved, and {he} was drinking well by discharge.
  advice: Drink plenty of fluids.
  warning: fever, vomiting or return of the flank pain
pancreatitis:
  matches: pancreatitis
  called: acute pancreatitis
  lay: pancreatitis
  complaint: upper abdominal pain and vomiting
  story: "{He} has had steady, severe epigastric pain since [dinner last night|early yesterday], boring through to the back, and has vomited [three|four|several] times."
  denies: No hematemesis, melena or jaundice.
  exam: {General: "Uncomfortable, and leaning forward.", Abdomen: "Tender in the epigastrium with voluntary guarding. No rebound or flank bruising."}
  exam_later: {Abdomen: "Soft, with minimal epigastric tenderness."}
  why: The pain is characteristic. The cause is not yet clear, and there is no sign of organ failure.
  care: Fluids and pain control. Advance to a low-fat diet as tolerated.
  early: |
    The pain is [6|7] out of 10, and {he} has managed only sips.
    {He} is nauseated, and is most comfortable sitting forward.
  later: |
    {He} ate a low-fat meal without pain or nausea.
    {He} is hungry, and has only a dull ache.
  course: The pain settled with supportive care, and {his} diet was advanced without trouble.
  advice: Small, low-fat meals for two weeks.
  warning: severe abdominal pain, vomiting or yellow eyes
  consult: {by: gastroenterology, title: Gastroenterology Consultation, opinion: "This is mild interstitial pancreatitis with no sign of cholangitis, so there is no indication for ERCP. Feed early."}
appendicitis:
  matches: appendicitis
  called: acute appendicitis
  lay: appendix
  complaint: right lower abdominal pain
  story: The pain began around the umbilicus [yesterday morning|yesterday afternoon] and has moved to the right lower quadrant. {He} has nausea and no appetite.
  denies: No diarrhea or dysuria.
  exam: {General: "Lying still, and uncomfortable.", Abdomen: "Tender at McBurney's point, with localized guarding and a positive Rovsing sign."}
  exam_later: &operated {Abdomen: "Soft, and appropriately tender. The port sites are clean and dry."}
  exam_after_surgery: *operated
  why: Migrating pain with local peritoneal signs is appendicitis until shown otherwise.
  care: Pain control, serial abdominal exams and early walking.
  early: "{He} is sore, but the pain of yesterday is gone."
  later: "{He} is eating, walking and passing flatus."
  course: Recovery was uneventful, and {he} was eating and walking by discharge.
  advice: No lifting over 10 lb for two weeks. Showers are fine.
  warning: fever, worse pain, or redness or drainage at an incision
  consult: {by: surgery, title: General Surgery Consultation, opinion: "I recommend laparoscopic appendectomy. We discussed bleeding, infection, injury to nearby organs and the alternative of antibiotics alone."}
decompensation:
  matches: (acute|decomp).*(heart failure|chf)|(heart failure|chf).*exacerb
  called: acute decompensated heart failure
  lay: fluid buildup
  complaint: shortness of breath and leg swelling
  story: "{He} has had {days} days of worsening shortness of breath and leg swelling, and slept in a chair last night. It began after [a weekend of restaurant meals|several days of canned soup|a family party]."
  denies: No chest pain, syncope or purulent sputum.
  exam: {General: "Sitting upright, and speaking in short sentences.", Neck: "The jugular venous pressure is raised to the angle of the jaw.", Lungs: "There are crackles a third of the way up on both sides.", Extremities: "2+ pitting edema to the knees. Warm."}
  exam_later: {Lungs: "Clear but for a few crackles at the bases.", Extremities: "Trace ankle edema."}
  why: "{He} is warm and wet. The likely trigger is dietary sodium, and nothing in the history suggests ischemia."
  care: Strict intake and output, daily weights and a 2 g sodium diet. Follow potassium and creatinine.
  early: |
    {He} still cannot lie flat, but is passing a good deal of urine.
    {He} slept sitting up, and is winded walking to the bathroom.
    {He} woke short of breath once, and {his} legs still feel tight.
  later: |
    {He} slept nearly flat, and {his} legs feel lighter.
    {He} walked the length of the hall without stopping.
  course: The orthopnea and edema improved as {he} lost fluid, and {he} had teaching on diet and daily weights.
  advice: Weigh every morning, and keep to 2 g of sodium a day.
  warning: a gain of 3 lb in a day or 5 lb in a week, or shortness of breath at rest
  consult: {by: cardiology, title: Cardiology Consultation, opinion: "I agree that this is congestion with preserved perfusion. Aim for 1 to 2 L net negative a day, and keep potassium over 4 and magnesium over 2."}
exacerbation:
  matches: exacerb.*(obstructive|copd)|copd.*exacerb
  called: COPD exacerbation
  lay: COPD flare
  complaint: shortness of breath and wheezing
  story: "{He} caught a cold last week, and for {days} days has had more shortness of breath and wheeze, with thicker, [yellow|green] sputum."
  denies: No chest pain, hemoptysis or calf swelling.
  exam: {General: "Breathing through pursed lips, and using accessory muscles.", Lungs: "There are diffuse expiratory wheezes, with poor air movement."}
  exam_later: {Lungs: "Air movement is better, with a few scattered wheezes."}
  why: "{He} has all three cardinal symptoms, probably after a viral infection, and is alert with no sign of CO2 narcosis."
  care: If oxygen is needed, aim for a saturation of 88 to 92%. Check a blood gas if {he} becomes drowsy.
  early: |
    {His} chest is still tight, and {he} is winded on talking.
    {He} slept little, and is bringing up thick sputum.
  later: |
    {His} breathing is close to baseline, and the sputum is clearing.
    {He} can talk in full sentences, and walked to the door and back.
  course: The wheeze improved day by day, and {he} did not need ventilatory support.
  advice: We reviewed inhaler technique and the action plan.
  warning: worse shortness of breath, drowsiness or blue lips
  consult: {by: pulmonology, title: Pulmonology Consultation, opinion: "I agree with the treatment. Five days of steroid are enough, with no taper. Pulmonary rehabilitation would help after discharge."}
sepsis:
  matches: sepsis|septic
  called: sepsis
  lay: infection
  complaint: chills and weakness
  story: "{He} has had {days} days of chills and poor intake, and today was too weak to stand and seemed muddled to {his} family."
  denies: No cough, headache, rash or diarrhea.
  exam: {General: "Ill-appearing and drowsy, but rouses to voice.", HEENT: "The mucosa is dry.", Skin: "Warm and flushed, with no wounds. Capillary refill is 3 seconds.",
         Neurologic: "Slow to answer, with no focal deficit."}
  exam_later: {General: "Awake and conversant."}
  why: There is infection with signs of poor perfusion. The source is not yet clear, and a urinary or biliary one is the most likely.
  care: Fluids to keep the mean arterial pressure over 65. Follow lactate, urine output and mental status.
  early: |
    {He} is exhausted, and dozes between questions.
    {He} had rigors again overnight, and has no appetite.
  later: |
    {He} is thinking clearly, and ate most of {his} breakfast.
    {He} sat in the chair for lunch, and remembers little of the first day.
  course: "{He} responded to fluids and antibiotics without vasopressors, and {his} mental status returned to baseline."
  advice: Strength will take some weeks to return. Drink plenty of fluids.
  warning: fever, confusion or passing little urine
  consult: {by: infectious-disease, title: Infectious Diseases Consultation, opinion: "The empiric coverage is reasonable. Narrow it by the cultures, and image the abdomen if the fever lasts beyond 72 hours."}
strep-throat:
  matches: strep
  called: strep throat
  lay: strep throat
  complaint: sore throat and fever
  story: "{He} has had {days} days of sore throat, fever and [headache|stomachache]. Strep is going around at school."
  denies: No cough, runny nose, drooling or rash.
  exam: {HEENT: "The tonsils are red and swollen, with exudate and palatal petechiae. The uvula is midline.", Neck: "There are tender anterior cervical nodes."}
  why: Exudate and tender nodes with no cough are typical, and there is no sign of an abscess.
  advice: Finish the whole course. {He} may go back to school after a day of treatment, once the fever is gone.
  warning: trouble swallowing, drooling, or fever beyond 48 hours
pharyngitis:
  matches: pharyngitis|sore throat
  called: viral pharyngitis
  lay: sore throat
  complaint: sore throat
  story: |
    {His} throat has been sore for {days} days, worst in the morning, with sneezing and a stuffy nose.
    {He} has had {days} days of sore throat, with a runny nose and a mild cough.
    {He} has had a scratchy throat and a hoarse voice for {days} days, after being around someone with a cold.
  denies: No trouble swallowing or breathing.
  exam: {HEENT: "The pharynx is mildly red, with no exudate. There is clear rhinorrhea.", Neck: "Supple, with no tender nodes."}
  why: The cold symptoms and the lack of exudate make strep unlikely, and antibiotics would not help.
  advice: Fluids, rest and time. It should clear within a week.
  warning: trouble swallowing, a high fever, or symptoms beyond ten days
otitis:
  matches: otitis
  called: acute otitis media
  lay: ear infection
  complaint: fever and pulling at the {side} ear
  story: |
    {His} [mother|father] reports {days} days of a cold. Last night {he} had a fever, woke crying and kept grabbing at the {side} ear.
    {He} has had a runny nose all week, and since yesterday has been feverish, clingy and rubbing the {side} ear.
  denies: No ear drainage or vomiting. {He} is drinking well.
  exam: {General: "Fussy, but consolable.", HEENT: "The {side} tympanic membrane is red and bulging, with pus behind it. The other is normal. No mastoid swelling."}
  why: A bulging drum with fever and pain warrants treatment rather than watchful waiting.
  advice: Finish the whole course, even once {he} seems well.
  warning: fever beyond 48 to 72 hours, or swelling behind the ear
bronchiolitis:
  matches: bronchiolitis|\brsv\b
  called: bronchiolitis
  lay: RSV
  complaint: cough and fast breathing
  story: "{His} parents report {days} days of runny nose and cough. Since last night {he} has been breathing fast and taking about half of {his} feeds."
  denies: No apnea or color change.
  exam: {General: "Alert, and tired-looking.", HEENT: "There are copious nasal secretions.", Lungs: "There are subcostal retractions, with diffuse crackles and wheezes."}
  exam_later: {Lungs: "Coarse breath sounds, with no retractions."}
  why: This is typical viral bronchiolitis near its peak. Bronchodilators, steroids and antibiotics are not indicated.
  care: Nasal suction before feeds, and oxygen if the saturation stays under 90%. Count wet diapers.
  early: "{He} needed frequent suctioning overnight, and is feeding in small amounts."
  later: "{His} parents say {he} is feeding better, and is more playful."
  course: The work of breathing eased with suctioning and supportive care, and {he} was feeding well by discharge.
  advice: Saline drops and suction before feeds. The cough may last two or three weeks.
  warning: fast or labored breathing, poor feeding or fewer wet diapers

# children.yaml and pregnancy.yaml have the wording for these two.
pregnancy: {matches: pregnan, called: pregnancy, lay: pregnancy}
newborn: {matches: liveborn|newborn, called: newborn care, lay: birth}

other:
  matches: ""
  lay: illness
  complaint: "{problem}"
  story: "{He} has been unwell for {days} days, and is here because it has not improved."
  denies: There are no other new symptoms.
  exam: {General: "Tired-appearing, but alert."}
  why: The history and findings are consistent with this.
  care: Supportive care, with close watch of the vital signs.
  early: "{He} feels about the same as yesterday."
  later: "{He} feels better, and is up and about."
  course: "{He} improved steadily."
  advice: Rest and fluids.
  warning: any new or worse symptom
