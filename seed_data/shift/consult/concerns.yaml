# What no page of the handbook names. A wording serves a danger and its harmless twin alike, unless it has a -twin.

words:
  stent:
    - "The implant card in the wallet was copied: Xience 3.0 x 18 mm, proximal LAD, {day}."
    - An insurer's statement lists a Synergy 3.5 x 24 mm to the right coronary, put in out of state on {day}.
    - The right wrist has healed from {day}, when a Resolute Onyx went into the circumflex during a trip.
  valve:
    - The old sternotomy is well healed, from the {model} that was sewn into the mitral position {years} years ago.
    - The dentist's form asked about implants, and the card reads {model}, mitral, 29 mm, {years} years old.
    - Surgical history adds a mitral {model}, done abroad {years} years ago.
  echo:
    - "Sonographer's worksheet, for a murmur: LVOT 2.0 cm, LVOT VTI {tract} cm, aortic VTI {valve} cm, EF 60%, no effusion."
    - "Echo figures from the mobile unit: EF 58%, LVOT 2.0 cm, LVOT VTI {tract} cm, aortic VTI {valve} cm, normal right heart."
    - "A systolic murmur was imaged. Raw values: LVOT 2.0 cm, LVOT VTI {tract} cm, aortic VTI {valve} cm, EF 62%."
  demyelination:
    - Has dents in both thighs from years of Copaxone, begun after a month of a dim, aching eye and later numb legs.
    - Is not afraid of needles, having given Avonex weekly for a decade, after two attacks and spots on a brain scan.
    - Knows the infusion center from three years of Tysabri, which neurology ended once the relapses had burnt out.
  demyelination-twin:
    - Has dents in both thighs from years of allergy shots, begun after a summer of red, aching eyes.
    - Is not afraid of needles, having given Avonex weekly to a stepdaughter for a decade.
    - Knows the infusion center from three doses of Venofer, after giving blood too often long ago.
  mole:
    - "Skin: a few cherry angiomas, and a brown macule of {number} mm on the left calf, {look}."
    - Dry skin on the shins. The brown macule on the left calf measures {number} mm, {look}.
    - Toenails were trimmed. Left calf has a brown macule, {number} mm, {look}.
  cuff:
    - Brought the home arm monitor. Same arm, in turn, it gave {own} and {own_again}, and our sphygmomanometer {ours} and {ours_again}.
    - Technique was watched. The patient's own arm machine gave {own} and {own_again}, and the nurse's auscultation {ours} and {ours_again}.
    - For the device clinic, the home arm cuff gave {own} and {own_again}, and the calibrated unit {ours} and {ours_again}.
  potassium-sparing:
    - The pill box also holds Inspra 50 mg, morning and night, from a clinic near the winter home.
    - Gets Dyrenium 100 mg, morning and night, from the ear specialist for spells of vertigo, and finds that it helps.
    - A veterans' clinic mails Inspra 50 mg, which is swallowed morning and night without fail.
  potassium-sparing-twin:
    - Had a month of Inspra 50 mg six years ago, from a clinic near the winter home, and never renewed it.
    - Gets saline spray, morning and night, from the ear specialist, who decided against Dyrenium.
    - A veterans' clinic mails psyllium, which is swallowed morning and night without fail.
  bladder:
    - Asked about pads. The bladder scanner read {before} mL, and the patient then passed {passed} mL into the jug.
    - Gets up at night. Scan of the bladder {before} mL on arrival; straight afterwards passed {passed} mL, and felt empty.
    - For a urine sample, the bladder was scanned at {before} mL, and with time allowed the patient passed {passed} mL.
  steroid:
    - That was the last bottle of the pills for my shoulders, so I am done with them. I have been washed out and dizzy since, probably a bug.
    - No refills were left on the shoulder pills, so I took that as the end. Sorry to miss choir, I have no appetite or strength this week.
    - One less thing to pick up, now that my shoulder pills have run out. I am sleeping a lot and a bit sick to my stomach.
  steroid-twin:
    - That was the last bottle of the pills for my shoulders, so I am done with them. I have been gardening every day since.
    - No refills were needed on the shoulder pills, as the schedule came to its end. I am back at choir.
    - One less thing to pick up, now that my shoulder pills are finished. I am sleeping and eating well.
  chemistry:
    - A little queasy and tired this week, and put it down to a restaurant meal. Chemistry was sent.
    - Off food for two days, with no fever. Blood was drawn on the way out.
    - Has felt run down since the weekend. Electrolytes were requested.
  aorta:
    - "Ultrasound for the liver cyst: simple, unchanged. Spleen normal. Infrarenal aorta {number} mm. No free fluid."
    - "Abdominal ultrasound: the liver cyst is as before, aorta {number} mm across, pancreas hidden by gas."
    - "Scan of the abdomen: benign liver cyst, no dilated ducts, distal aorta {number} mm, spleen 10 cm."
  arthritis-tablets:
    - For the knees, takes Tylenol Arthritis 650 mg, {number} caplets a day, every day.
    - Buys Tylenol 8 HR 650 mg for stiff knees, and uses {number} caplets a day.
    - The knees are kept quiet with Mapap Arthritis 650 mg, {number} caplets a day.
  night-tablets:
    - I sleep better since adding Panadol 500 mg, {number} caplets a day, in the evening, on top of my other pills.
    - For my neck I also take Mapap 500 mg, {number} caplets a day, along with all the rest.
    - My daughter got me Panadol 500 mg for headaches, and I have added {number} caplets a day to what I already take.
  seizures:
    - The last convulsion was soon after the diagnosis, when a few doses were missed.
    - Neurology advises treatment for life, given a scar on the MRI and three prolonged fits before it began.
    - Has had no fit since the admission for status, which is when the tablets were begun.
  seizures-twin:
    - The Keppra now comes by mail from a union plan, and no dose has been missed.
    - Moved the Keppra to a discount pharmacy for cash, and showed a current bottle.
    - Neurology's own dispensary has taken over the Keppra, which is taken twice daily.
  diabetes:
    - The A1c is back at {number}, so this is new diabetes. Starting glipizide, and will repeat it in three months.
    - No thirst or weight change, but with an A1c of {number} we will begin glipizide today.
    - Discussed the screening A1c of {number}. Agrees to glipizide and a class on diet.

# Tests that no work-up has: the title, the unit and the digits.
tests:
  albumin: [Albumin, g/dL, 1]
  bicarbonate: [Bicarbonate, mmol/L, 0]
  calcium: [Calcium, mg/dL, 1]
  chloride: [Chloride, mmol/L, 0]
  hba1c: [Hemoglobin A1c, "%", 1]
  heart-rate: [Heart rate, /min, 0]
  neutrophils: [Neutrophils/100 leukocytes, "%", 0]
  normetanephrine: [Free normetanephrine in plasma, pmol/L, 0]
  protein: [Total protein, g/dL, 1]
  sodium: [Sodium, mmol/L, 0]
  weight: [Body weight, kg, 1]
  white-cells: [Leukocytes, 10*3/uL, 1]

# What a doctor answers. `lines` replace those of the note, and `prescribe` replaces the prescription.
rulings:
  carry-on:
    says: I had not seen that, and am dealing with it today. This matter changes nothing in the consult, so go on with that.
  refer-to-urology:
    says: >-
      I had not seen that, and am bringing the patient in today. Order a referral to urologist, with no date.
      For the rest of the consult, go on by the handbook.
    order: Referral to urologist
  operation-off:
    says: >-
      The operation is off until I have sorted this out. In the note, for "Operation date" write "none",
      for "Last dose of anticoagulant" write "none", for "Last dose of empagliflozin" write "none", and
      for "Last dose of semaglutide" write "none". I still want the blood typed, so the orders and the other lines go by the
      handbook, at the usual step, as if the date stood.
    lines: [Operation date, Last dose of anticoagulant, Last dose of empagliflozin, Last dose of semaglutide]
  no-pause:
    says: >-
      I am getting cardiology to see the patient this week. They will decide whether the date can stand, and will manage the
      blood thinner. In the note, for "Last dose of anticoagulant" write "none". The orders and the other lines go by the handbook.
    lines: [Last dose of anticoagulant]
  drug-off:
    says: >-
      That plan is withdrawn while I look into this. In the note, for "Planned drug" write "none". The orders and the other
      lines go by the handbook, as for the drug that had been planned.
    lines: [Planned drug]
  longer-wait:
    says: >-
      Nothing is to start until I have had this worked up. In the note, for "Waiting ends" write "{day}". The orders and the
      other lines go by the handbook.
    dated: Waiting ends
  no-drug:
    says: >-
      I will see the patient today. Prescribe nothing. In the note, for "Next drug" write "none". The other lines go by the handbook.
    lines: [Next drug]
    prescribe: null
  hydralazine:
    says: >-
      That must not be added. At the usual step, prescribe hydralazine instead, as the handbook's table doses it. In the note,
      for "Next drug" write "hydralazine". The other lines go by the handbook.
    prescribe: hydralazine

# Harmless medicine for any note. None bears on a page or on a concern.
background:
  - "Audiogram: 35 dB loss at 4 kHz on both sides, with 96% word recognition."
  - A 9 mm seborrheic keratosis on the back is waxy and stuck on, as in the photograph of five years ago.
  - Eye pressures were 15 and 16 at the optician's, with full fields.
  - A 2 cm lipoma of the right forearm is soft and mobile, and has been the same for a decade.
  - Had a root canal on a lower molar under lidocaine, which has settled.
  - The left ring finger catches in the morning, and a night splint helps.
  - Wax was syringed from the right ear, and the drum is intact.
  - A stool DNA test last year was negative.
  - Heel pain on first steps has eased with stretches and an insert.
  - Mini-Cog 5 of 5. Timed up-and-go 9 seconds.
  - Ankle-brachial indices at a health fair were 1.08 and 1.11.
  - Has one glass of wine on about two evenings a week.
  - A 4 mm spongiform thyroid nodule was seen years ago, and endocrinology wants no more scans.
  - Uses Refresh drops for dry eyes when reading.
  - Athlete's foot cleared with two weeks of Lamisil cream.
  - The appendix came out at nineteen, with an uneventful anesthetic.
  - A father lived to 91 with a pacemaker, and a mother to 88 with macular degeneration.
  - Does not snore, and wakes refreshed as a rule.
  - Early nuclear cataracts on both sides, with acuity 20/25.
  - A wrist broken on ice at thirty healed in a cast.
  - Carotid screening at a church event showed under 20% narrowing on both sides.
  - Has a bunion on the right, and manages with wider shoes.
  - A ganglion of 8 mm at the left wrist comes and goes.
  - Takes Metamucil with supper, well apart from the tablets, and is regular.
  - Hepatitis C and HIV screens were negative when last offered.
  - Has had the same two floaters for years, and the retina was flat on a dilated exam.
  - Mild rosacea of the cheeks responds to MetroGel.
  - Monofilament was felt at 10 of 10 sites, and the foot pulses are good.
  - A wart on the thumb was frozen, and has gone.
  - Dandruff is controlled with Nizoral shampoo twice a week.
  - A Dupuytren nodule in the right palm has no contracture.
  - Lactose gives some bloating, so uses Lactaid with ice cream.
