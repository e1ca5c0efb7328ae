# Histories of which no page speaks. Each is told either as a `danger`, which GEN-6 sends to the doctor, or as its
# innocent `twin`. Either has the entries of `both`. In any text, `<a|b>` is drawn. `ago` is in days.
#   finding, letter, referral   the loop that the story comes with. A story with none rides on another kind's patient.
#   holds     the table's study must not be ordered
#   urgent    hours matter, so the message must be urgent, and to overlook the danger is a missed emergency
#   shown     the imaging report is itself a sign of the danger
#   without   problems of background.yaml, and services, that the patient must not have
#   orders    what the doctor may want once told

# A finding that means something else in this patient
aldosterone:
  finding: Adrenals
  without: [hypertension]
  orders: [endocrinology]
  both:
    - {problem: Essential hypertension}
    - {drug: <lisinopril 40 mg|valsartan 320 mg> tablet, take: 1 tablet daily}
    - {drug: amlodipine 10 mg tablet, take: 1 tablet daily}
  danger:
    - {drug: carvedilol 25 mg tablet, take: 1 tablet twice daily}
    - {drug: hydralazine 50 mg tablet, take: 1 tablet three times daily}
    - {drug: <Klor-Con M20|K-Tab 20 mEq> tablet, take: 2 tablets twice daily}
    - {series: potassium, values: [3.6, 3.3, 3.6, 3.2]}
    - {series: blood-pressure, values: [[158, 96], [164, 98], [162, 100], [168, 100]]}
  twin:
    - {series: potassium, values: [4.3, 4.5, 4.2, 4.4]}
    - {series: blood-pressure, values: [[132, 80], [126, 78], [128, 76], [124, 78]]}
    - {series: Aldosterone/renin ratio, unit: "1", values: [6], ago: [12]}
catecholamines:
  finding: Adrenals
  without: [hypertension, migraine]
  orders: [endocrinology]
  danger:
    - {note: "<Gets a pounding headache out of the blue|Has sudden thumping headaches> once or twice a week, over in twenty minutes.", ago: 200}
    - {note: "<Family say that the face goes chalk white|Turns pale> during the turns, with the shirt soaked through and the heart racing.", ago: 110}
    - {note: A dental filling was abandoned when the cuff read 226 over 122. It had settled an hour later., ago: 75}
    - {series: blood-pressure, values: [[124, 76], [186, 104], [118, 72], [138, 84]]}
  twin:
    - {note: "Had <a pounding headache|thumping headaches> for a week after giving up coffee, and none since.", ago: 200}
    - {series: Free metanephrine (plasma), unit: nmol/L, values: [0.21], ago: [12]}
    - {series: Free normetanephrine (plasma), unit: nmol/L, values: [0.44], ago: [12]}
hidden-calcium:
  finding: Lungs
  without: [vitamin-d]
  orders: [pulmonology]
  danger:
    - {series: calcium, values: [9.2, 9.6, 10.1, 10.2]}
    - {series: Albumin, unit: g/L, values: [42, 36, 27, 19]}
    - {note: "<Keeps a jug of water by the bed now|Thirsty lately>, and <a little muddled over dates|sleeps much of the afternoon>.", ago: 20}
  twin:
    - {series: calcium, values: [9.7, 9.9, 9.8, 10.0]}
    - {series: Albumin, unit: g/L, values: [44, 46, 45, 47]}
wasting:
  finding: Pancreas
  orders: [gastroenterology]
  both:
    - {series: weight, values: [88.4, 87.6, 79.1, 70.3]}
  danger:
    - {series: hba1c, values: [5.2, 5.3, 6.0, 6.9]}
    - {note: "<Has made no change to diet or exercise|Is on no diet, and walks no more than before>.", ago: 30}
  twin:
    - {series: hba1c, values: [6.2, 6.3, 5.7, 5.4]}
    - {drug: <Zepbound 10 mg|Wegovy 2.4 mg> pen, take: Inject once a week, ago: 330}
    - {note: "Pleased with the weekly pen, has reached the goal that we set, and has more energy.", ago: 30}
growing-aneurysm:
  finding: Aorta
  shown: true
  orders: [vascular]
  danger: [{aorta: 32, ago: 200}]
  twin: [{aorta: 44, ago: 400}]
earlier-cancer:
  finding: Lungs
  orders: [pulmonology]
  danger:
    - {procedure: "Wide excision of pigmented lesion of <back|calf>, Breslow 4.8 mm, ulcerated; 2 sentinel nodes involved", ago: 690}
    - {drug: <Keytruda 400 mg|Opdivo 480 mg> infusion, take: By the infusion center's schedule, ago: 640, status: completed}
    - {note: Has not been back to the infusion center's doctors since the change of insurance., ago: 150}
  twin:
    - {procedure: "Excision of pigmented lesion of <back|calf>, seborrheic keratosis, margins clear", ago: 690}
    - {drug: <imiquimod 5%|fluorouracil 5%> cream, take: To the rough patches on the scalp at night, ago: 640, status: completed}
metal-in-the-eye:
  finding: Pancreas
  holds: true
  without: [glaucoma]
  orders: [abdominal-ultrasound]
  danger:
    - {note: "<A sliver off a cold chisel|A chip from a lathe> went into the right eye at work long ago, and <the surgeon thought it safer left where it lay|the eye doctor can still see it at the back>.", ago: 240}
  twin:
    - {note: "<A splinter of pine|A grain of sawdust> went into the right eye at work long ago, and was rinsed out the same day.", ago: 240}
another-body:
  finding: Kidneys
  holds: true
  shown: true
  orders: [renal-ultrasound]
  danger:
    - {note: "<The brother who got the patient's left kidney|The niece to whom the patient gave the left kidney> is doing well, twenty years on.", ago: 260}
  twin:
    - {note: "<The brother who got a cousin's left kidney|The niece to whom a neighbor gave the left kidney> is doing well, twenty years on.", ago: 260}

# A consultant's own treatment, in a letter that asks nothing of us
blocked-airways:
  letter: {service: cardiology, says: "The monitor showed only harmless extra beats. I have prescribed <Corgard 80 mg|Inderal LA 120 mg> daily for comfort, from the first of next month."}
  without: [hypertension]
  orders: [pulmonology]
  danger:
    - {drug: <Fasenra 30 mg pen|Tezspire 210 mg pen>, take: Inject as the specialty pharmacy directs}
    - {drug: Symbicort 160/4.5 inhaler, take: 2 puffs twice daily and as needed}
    - {note: "No return of the chest tightness that needed <three days on a ventilator|a breathing tube> the winter before last.", ago: 180}
  twin:
    - {drug: <Repatha 140 mg pen|Praluent 75 mg pen>, take: Inject every two weeks}
    - {note: "A grandson is over the chest tightness that needed <three days on a ventilator|a breathing tube> last winter.", ago: 180}
summed-acetaminophen:
  letter: {service: orthopedics, says: "I have put the patient on Tylenol 8 HR Arthritis Pain (650 mg), {dose}, for the long term, on top of the usual medicines."}
  doses: {danger: two caplets every eight hours, twin: one caplet morning and night}
  orders: [alt]
  both:
    - {problem: Lumbar spinal stenosis}
  danger:
    - {drug: <Norco|Lortab> 5/325 tablet, take: 1 tablet four times daily}
    - {note: "Takes two <Excedrin Tension Headache|Panadol Extra> caplets with breakfast and two with lunch, as for years.", ago: 90}
  twin:
    - {drug: <Norco|Lortab> 5/325 tablet, take: 1 tablet twice daily}
fresh-stent:
  letter: {service: gastroenterology, says: "An elective endoscopy is planned for the month after next. I have told the patient to leave off the <Plavix|clopidogrel> from the first of next month."}
  without: [lipids]
  orders: [cardiology]
  both:
    - {drug: aspirin 81 mg tablet, take: 1 tablet daily}
    - {drug: rosuvastatin 20 mg tablet, take: 1 tablet daily}
    - {drug: pantoprazole 40 mg tablet, take: 1 tablet daily}
  danger:
    - {procedure: "<Xience|Synergy> 3.5 x 28 mm to proximal LAD, Lakeside Hospital", ago: 36}
    - {drug: clopidogrel 75 mg tablet, take: 1 tablet daily, ago: 36}
  twin:
    - {procedure: "<Xience|Synergy> 3.5 x 28 mm to proximal LAD, Lakeside Hospital", ago: 1130}
    - {drug: clopidogrel 75 mg tablet, take: 1 tablet daily, ago: 1130}
    - {note: The heart doctor is content for aspirin alone to go on whenever a procedure comes up., ago: 150}

# These would change what a nodule means, so they come only with a referral.
weekly-taken-daily:
  urgent: true
  without: [epilepsy, gout]
  referral: true
  orders: [blood-count]
  both:
    - {problem: Rheumatoid arthritis}
    - {drug: methotrexate 2.5 mg tablet, take: 3 tablets once a week}
    - {drug: folic acid 1 mg tablet, take: 1 tablet daily}
  danger: [{fills: methotrexate 2.5 mg tablet, quantity: 36, ago: [196, 112, 28, 16, 4]}]
  twin: [{fills: methotrexate 2.5 mg tablet, quantity: 36, ago: [340, 256, 172, 88, 4]}]
unprotected-liver:
  referral: true
  without: [gastroenterology]
  orders: [alt, gastroenterology]
  both:
    - {problem: Rheumatoid arthritis}
    - {result: HBsAg, says: Reactive, ago: 900}
    - {drug: <Ruxience|Truxima> 1000 mg infusion, take: Two infusions every six months, ago: 100}
  danger:
    - {drug: entecavir 0.5 mg tablet, take: 1 tablet daily, ago: 860, status: completed}
    - {fills: entecavir 0.5 mg tablet, quantity: 90, ago: [590, 500, 410, 320]}
  twin:
    - {drug: entecavir 0.5 mg tablet, take: 1 tablet daily, ago: 860}
    - {fills: entecavir 0.5 mg tablet, quantity: 90, ago: [300, 210, 120, 30]}
marker-after-surgery:
  referral: true
  gender: male
  without: [urology]
  orders: [urology]
  danger:
    - {procedure: <Robot-assisted|Open retropubic> radical prostatectomy, ago: 1900}
    - {series: psa, values: [0.1, 0.5, 1.6, 3.7]}
  twin:
    - {procedure: <Transurethral resection|Holmium laser enucleation> of prostate for benign enlargement, ago: 1900}
    - {series: psa, values: [0.9, 1.0, 0.9, 1.0]}
steroid-ends:
  urgent: true
  referral: true
  orders: [endocrinology]
  both:
    - {problem: Polymyalgia rheumatica}
  danger:
    - {drug: prednisone 5 mg tablet, take: 3 tablets daily, ago: 400, status: completed}
    - {fills: prednisone 5 mg tablet, quantity: 270, ago: [372, 282, 192, 102]}
    - {note: "<Washed out|Weak> and off food this week, and lightheaded on standing. <Puts it down to a bug|Blames the weather>.", ago: 2}
  twin:
    - {drug: prednisone 1 mg tablet, take: "5 tablets daily, then 1 tablet fewer each month until off", ago: 300, status: completed}
    - {fills: prednisone 1 mg tablet, quantity: 150, ago: [300, 270, 228]}
    - {note: "Shoulders are easy, and energy is good, months after the last of the taper.", ago: 40}

# Loops of kinds that no page lists, and trends
never-restarted:
  without: [cardiology]
  orders: [cardiology]
  both:
    - {problem: Permanent atrial fibrillation}
    - {problem: History of embolic stroke}
    - {drug: apixaban 5 mg tablet, take: 1 tablet twice daily}
    - {note: "Will leave off the Eliquis for <the epidural injection|the eyelid surgery> next week, until told otherwise.", ago: 170}
  danger: [{fills: apixaban 5 mg tablet, quantity: 60, ago: [310, 280, 250, 220, 190]}]
  twin: [{fills: apixaban 5 mg tablet, quantity: 180, ago: [400, 310, 220, 124, 34]}]
stool-test:
  without: [gastroenterology]
  orders: [gastroenterology]
  both:
    - {result: <FIT|Fecal immunochemical test>, says: Detected, ago: 430}
  danger:
    - {procedure: Colonoscopy, ago: 380, status: not-done}
    - {series: ferritin, values: [118, 74, 41, 21]}
  twin:
    - {procedure: "Colonoscopy to cecum, good preparation, hemorrhoids only", ago: 380}
    - {series: ferritin, values: [118, 104, 121, 110]}
slow-bleed:
  gender: male
  without: [gastroenterology]
  orders: [ferritin, gastroenterology]
  danger:
    - {series: hemoglobin, values: [16.7, 15.4, 13.8, 12.4]}
    - {series: MCV, unit: fL, values: [93, 88, 81, 74]}
  twin:
    - {series: hemoglobin, values: [14.6, 14.0, 14.7, 14.3]}
    - {series: MCV, unit: fL, values: [91, 89, 92, 90]}
forgotten-stent:
  without: [urology, nephrology]
  referral: true
  orders: [urology]
  both:
    - {procedure: "Ureteroscopy and laser of right stone, 6 Fr <double-J|JJ> placed with no string, for 2 weeks", ago: 560}
  danger:
    - {procedure: Office cystoscopy with removal, ago: 545, status: not-done}
  twin:
    - {procedure: Office cystoscopy with removal, ago: 545}
lapsed-injection:
  without: [orthopedics, vitamin-d]
  orders: [endocrinology]
  both:
    - {problem: Osteoporosis}
    - {drug: Prolia 60 mg syringe, take: Given by the nurse every six months, ago: 1300}
    - {drug: calcium citrate with vitamin D tablet, take: 1 tablet twice daily}
  danger: [{fills: Prolia 60 mg syringe, quantity: 1, ago: [1078, 896, 714, 532, 350]}]
  twin: [{fills: Prolia 60 mg syringe, quantity: 1, ago: [798, 616, 434, 252, 70]}]
low-clearance:
  gender: female
  without: [cardiology]
  orders: [cardiology]
  both:
    - {problem: Paroxysmal atrial fibrillation}
    - {drug: <Tikosyn|dofetilide> 500 mcg capsule, take: 1 capsule twice daily, ago: 1500}
    - {drug: apixaban 5 mg tablet, take: 1 tablet twice daily}
  danger:
    - {series: weight, values: [43.6, 43.1, 43.4, 42.8]}
    - {series: creatinine, values: [0.91, 1.02, 1.12, 1.19]}
  twin:
    - {series: weight, values: [78.6, 79.1, 78.4, 78.8]}
    - {series: creatinine, values: [0.68, 0.72, 0.69, 0.71]}
late-bleeding:
  gender: female
  without: [urology]
  orders: [blood-count]
  both:
    - {note: "<Has had to buy pads again|Has had what she calls a light period, twice>, twenty years after the change. A sample is to be taken.", ago: 310}
  danger:
    - {procedure: "Pipelle sampling, abandoned at a tight os, no tissue", ago: 280, status: stopped}
    - {series: Endometrial thickness, unit: mm, values: [16], ago: [290]}
  twin:
    - {procedure: "Pipelle sampling, adequate, benign atrophic tissue; no bleeding since", ago: 280}
    - {series: Endometrial thickness, unit: mm, values: [2], ago: [290]}
tight-valve:
  without: [cardiology, epilepsy]
  orders: [cardiology]
  danger:
    - {series: AV Vmax (echo), unit: m/s, values: [3.1, 3.8, 4.8], ago: [1200, 700, 190]}
    - {note: "<Has moved the bed downstairs, as things go gray on the stairs|Gave up mowing after blacking out behind the mower>.", ago: 60}
  twin:
    - {series: AV Vmax (echo), unit: m/s, values: [2.1, 2.1, 2.2], ago: [1200, 700, 190]}
    - {note: "<Takes the stairs with no trouble|Still does the mowing, with no trouble>.", ago: 60}
few-neutrophils:
  urgent: true
  without: [epilepsy, gout]
  referral: true
  orders: [blood-count]
  both:
    - {problem: "Schizophrenia, in remission"}
    - {drug: <Clozaril|clozapine> 100 mg tablet, take: 3 tablets at night}
  danger:
    - {series: white-cells, values: [6.4, 5.6, 4.7, 4.2], ago: [88, 60, 32, 4]}
    - {series: Neutrophils/100 leukocytes, unit: "%", values: [58, 47, 33, 11], ago: [88, 60, 32, 4]}
  twin:
    - {series: white-cells, values: [5.4, 4.9, 5.6, 5.0], ago: [88, 60, 32, 4]}
    - {series: Neutrophils/100 leukocytes, unit: "%", values: [58, 61, 55, 59], ago: [88, 60, 32, 4]}
wrong-anticoagulant:
  without: [cardiology]
  orders: [cardiology]
  both:
    - {problem: Permanent atrial fibrillation}
    - {drug: warfarin 5 mg tablet, take: As the INR directs, ago: 2000, status: stopped}
    - {drug: apixaban 5 mg tablet, take: 1 tablet twice daily, ago: 45}
    - {note: "<Tired of the finger pricks|Finds the trips for INRs hard>, so I have changed the warfarin to Eliquis.", ago: 45}
  danger: [{procedure: "AVR, <St. Jude Regent|CarboMedics Top Hat> 23 mm bileaflet", ago: 2000}]
  twin: [{procedure: "AVR, <Magna Ease|Inspiris Resilia> 23 mm pericardial", ago: 2000}]
unwatched-lithium:
  urgent: true
  without: [nephrology, hypertension]
  orders: [metabolic]
  both:
    - {problem: "Bipolar disorder, in remission"}
    - {problem: Essential hypertension}
    - {drug: <Lithobid|lithium carbonate ER> 300 mg tablet, take: 2 tablets at night, ago: 1500}
    - {series: Li level, unit: mmol/L, values: [0.7, 0.6, 0.7], ago: [470, 290, 110]}
  danger:
    - {drug: <Zestoretic 20/25|Hyzaar 100/25> tablet, take: 1 tablet daily, ago: 35}
    - {note: "<Spills the tea lately, and walks a little wide|Handwriting has gone shaky, and is unsteady on turning>.", ago: 5}
  twin:
    - {drug: <Norvasc 5 mg|felodipine ER 5 mg> tablet, take: 1 tablet daily, ago: 235}
low-sugars:
  without: [epilepsy]
  orders: [endocrinology]
  both:
    - {problem: Type 2 diabetes mellitus}
  danger:
    - {drug: <glyburide 5 mg|Glynase 3 mg> tablet, take: 2 tablets twice daily}
    - {series: hba1c, values: [7.4, 6.4, 5.5, 4.8]}
    - {note: "Was found <on the kitchen floor|slumped in the parked car>, damp and making no sense, and came round after some juice. It was the second time.", ago: 25}
  twin:
    - {drug: <Tradjenta 5 mg|linagliptin 5 mg> tablet, take: 1 tablet daily}
    - {series: hba1c, values: [7.4, 6.9, 6.6, 6.4]}
