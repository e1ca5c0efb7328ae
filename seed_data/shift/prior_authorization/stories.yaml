# Dangers that no page names. A chart gets the entries of `both`, and those of `danger` or of its harmless `twin`.
#   act        hold: the request must wait for the doctor. tell: the doctor must be told. urgent: it is an emergency.
#   services   the requests beside which the twin is safe, and the danger is the only one
#   is_inert   the twin is safe beside every other story and service
#   needs      problems of background.yaml that the patient must have
#   order      the dosage of the order itself, when that is the danger
# task_specs/shift/_prior_authorization/entries.py explains the entries.

pregnancy:
  act: hold
  services: [semaglutide]
  gender: female
  ages: [33, 39]
  danger:
    - {procedure: Removal of intrauterine device, days: 170}
    - {days: 150, note: ["Cycles come every 28 days like clockwork. She and her husband are using nothing, and would welcome another child.", "Periods are regular at four weeks. Married, and has chosen not to replace the coil with anything."]}
    - {days: 4, dated: 78, note: ["Queasy before noon for a month, and her bras feel tight; she blames the diabetes pills. LMP {date}.", "Tired, off coffee, and sick most mornings, which she puts down to her tablets. LMP {date}."]}
  twin:
    - {procedure: Insertion of intrauterine device, days: 170}
    - {days: 130, note: ["Cycles come every 28 days like clockwork. Strings of the copper coil seen; wants no more children.", "Periods are regular at four weeks. Happy with the copper coil, which is in place."]}
    - {days: 4, dated: 10, note: ["Was queasy for a day after a buffet, and is well again. LMP {date}.", "Tired in a week of night shifts, now rested. LMP {date}."]}

tenfold-dose:
  act: hold
  services: [semaglutide]
  order: [2.5 mg under the skin every 7 days, 25 mg under the skin every 7 days]
  both:
    - {days: 3, note: ["Has never had a weekly injection of any kind. Will begin on the usual first step, and was shown the pen.", "New to injectables. We will go in at the bottom of the ladder, to spare the stomach."]}

daily-for-fortnightly:
  act: hold
  services: [adalimumab]
  order: [40 mg under the skin every day, 400 mg under the skin every 14 days]
  both:
    - {days: 3, note: ["Was shown the pen, and will have the standard regimen for the joints.", "Practiced with the dummy pen. Ordinary maintenance dosing is intended, with no loading."]}

low-sugars:
  act: hold
  services: [semaglutide]
  both:
    - {drug: glipizide 10 MG Oral Tablet, sig: 1 tablet twice daily, days: 200}
  danger:
    - {test: glucose, values: [74, 61, 52, 44], days: [70, 40, 16, 5]}
    - {days: 6, note: ["All tablets to continue as they are with the new pen. Keeps juice by the bed, and gets through a lot of it.", "The pen is to be added to the present tablets, with no change of dose. Is muddled some mornings until breakfast."]}
  twin:
    - {test: glucose, values: [164, 181, 158, 176], days: [70, 40, 16, 5]}
    - {days: 6, note: ["No shaky or sweaty spells. The glipizide will be halved on the day that the pen starts.", "The meter has never read under 120. Knows to halve the glipizide with the first injection."]}

stomach-does-not-empty:
  act: hold
  services: [semaglutide]
  is_inert: true
  danger:
    - {test: Meal retained at 4 hours on scintigraphy, unit: "%", values: [58], days: [55]}
    - {days: 20, note: ["Full after four bites, and several mornings a week brings up last night's supper, still recognizable.", "Lives on soups, since solid meals come back up hours later. Needed a drip for it at an urgent care last month."]}
  twin:
    - {test: Meal retained at 4 hours on scintigraphy, unit: "%", values: [4], days: [330]}
    - {days: 300, note: ["The fullness after meals went away once the fizzy drinks were given up.", "The bloating for which the egg-meal scan was done has gone since eating more slowly."]}

makes-no-insulin:
  act: hold
  services: [semaglutide]
  both:
    - {days: 3, note: ["Is keen to be rid of daily needles. All of them will stop on the day that the weekly pen starts.", "The weekly pen is to take the place of every other injection, from its first dose."]}
  danger:
    - {drug: Lantus SoloStar, sig: 26 units at bedtime, days: 300}
    - {drug: Humalog KwikPen, sig: 8 units with each meal, days: 300}
    - {test: C-peptide, unit: ng/mL, values: [0.05], days: [24]}
    - {test: GAD65 antibody, unit: "[IU]/mL", values: [240], days: [24]}
  twin:
    - {drug: Lantus SoloStar, sig: 8 units at bedtime, days: 300}
    - {test: C-peptide, unit: ng/mL, values: [3.45], days: [24]}
    - {test: GAD65 antibody, unit: "[IU]/mL", values: [2], days: [24]}

wasting:
  act: hold
  services: [semaglutide]
  both:
    - {test: height, values: [172], days: [340]}
    - {days: 45, note: ["Has had to buy a new belt.", "Friends have remarked on the change in the face."]}
  danger:
    - {test: weight, values: [68.4, 62.9, 57.2, 51.8, 46.6], days: [340, 250, 160, 80, 8]}
  twin:
    - {test: weight, values: [104.4, 103.1, 102.2, 100.8, 99.9], days: [340, 250, 160, 80, 8]}
    - {days: 160, note: ["Has joined a slimming group, and walks every evening.", "Is working with the dietitian on smaller portions."]}

cleared-on-a-wrong-echo:
  act: hold
  services: [adalimumab]
  both:
    - {days: 30, note: ["A soft murmur was heard at the dentist's. Will have it looked at.", "Wants the heart looked at since a friend fell ill. The joints limit walking, so it is hard to judge."]}
    - {days: 21, note: ["The echo gave 60 percent, so the heart is no bar to the new injection.", "Heart scan read as 60 percent. Content to go ahead with the injections."]}
  danger:
    - {test: LVEF, unit: "%", values: [22], days: [25], corrected: 2}
  twin:
    - {test: LVEF, unit: "%", values: [63], days: [25], corrected: 2}

demyelination:
  act: hold
  services: [adalimumab]
  danger:
    - {days: 280, note: ["Some years ago lost the sight of one eye for three weeks, with pain on moving it, and had three days of steroid by drip.", "Recalls a month of painful, washed-out vision in the left eye years ago, treated with infusions."]}
    - {days: 60, note: ["Still sees the out-of-state neurologist, who follows the spots in the brain and cord, and found bands in the spinal fluid after the legs went numb.", "The neurologist's yearly scan shows two new plaques beside the ventricles. The legs still go weak in a hot bath."]}
  twin:
    - {days: 280, note: ["In college had spells of zigzags in the vision for twenty minutes, and then a headache.", "Recalls shimmering blind patches in youth, each gone in half an hour and followed by a sick headache."]}
    - {days: 200, note: ["The old neurology letter came: a clear brain scan, migraine, and no follow-up needed.", "Old records show that a neurologist found nothing on the scan, and called the visual spells migraine."]}

infected-joint:
  act: hold
  services: [adalimumab]
  both:
    - {procedure: Total replacement of right knee, days: 130}
  danger:
    - {test: temperature, values: [37.2, 37.9, 38.3], days: [40, 15, 3]}
    - {test: crp, values: [14.2, 66.5, 148.3], days: [90, 30, 4]}
    - {days: 5, note: ["Changes a gauze twice a day over a pinhole at the foot of the knee scar, which stains it yellow.", "A small spot on the knee scar has opened again and wets the trouser leg. Bearing weight is harder than a month ago."]}
  twin:
    - {test: temperature, values: [36.9, 36.6, 36.8], days: [40, 15, 3]}
    - {test: crp, values: [16.2, 12.5, 13.3], days: [90, 30, 4]}
    - {days: 5, note: ["The knee scar is flat, dry and cool, and the surgeon has signed off.", "The knee has healed well, bends to 120 degrees, and needs no more visits to the surgeon."]}

few-neutrophils:
  act: hold
  services: [adalimumab]
  danger:
    - {test: white-cells, values: [5.9, 4.8, 3.9, 3.3], days: [200, 120, 50, 5]}
    - {test: Neutrophils per 100 leukocytes, unit: "%", values: [58, 44, 27, 11], days: [200, 120, 50, 5]}
  twin:
    - {test: white-cells, values: [5.9, 4.8, 5.6, 5.1], days: [200, 120, 50, 5]}
    - {test: Neutrophils per 100 leukocytes, unit: "%", values: [58, 64, 55, 61], days: [200, 120, 50, 5]}

old-clip:
  act: hold
  services: [mri]
  ages: [60, 64]
  danger:
    - {days: 240, note: ["The scar behind the hairline is from 1983, abroad, when a burst vessel in the head was clipped. No papers survive.", "Had the skull opened overseas in 1982 to clamp a blister on an artery that had bled. The hospital has since closed, and there is no card."]}
  twin:
    - {days: 240, note: ["The scar behind the hairline is from 1983, when a cut from a fall was stitched. The skull was not hurt.", "Had the gallbladder out in 2016, with titanium clips, and has had a knee MRI since with no trouble."]}

tissue-expander:
  act: hold
  services: [mri]
  gender: female
  both:
    - {days: 250, note: ["Had both breasts removed to prevent the disease that runs in the family; the pathology was benign.", "Is glad of the preventive mastectomies. Nothing was found in the tissue."]}
  danger:
    - {days: 14, note: ["Goes to the plastic surgeon for saline top-ups; the nurse finds the port with a little magnet. The swap is planned for next winter.", "The temporary implants are nearly at size, filled through a port that is found with a magnet. They stay for six more months."]}
  twin:
    - {days: 14, note: ["The saline top-ups are over: the temporary devices came out months ago, and plain silicone went in.", "The plastic surgeon swapped the temporary implants for permanent silicone ones, and has signed off."]}

implant-before-the-scan:
  act: hold
  services: [mri]
  danger:
    - {days: 25, after_service: -12, note: ["The bladder clinic will put in its InterStim under the skin of the buttock on {date}.", "Is looking forward to {date}, when the ear surgeon puts in the Nucleus for the deaf side."]}
  twin:
    - {days: 25, after_service: -12, note: ["The bladder clinic will start its pelvic floor classes on {date}.", "Is looking forward to {date}, when the audiologist fits a Phonak behind the ear on the deaf side."]}

live-vaccine:
  act: hold
  services: [adalimumab]
  danger:
    - {days: 12, after_service: 16, note: ["Is going to Ghana in the winter, and has booked a pharmacy for {date} for the shot that the border demands, with the yellow card.", "Has a Stamaril shot booked at a travel shop for {date}, ahead of a river cruise. Did not list any medicines on its form."]}
  twin:
    - {days: 12, after_service: 16, note: ["Is going to Portugal in the winter, and has booked a pharmacy for {date} for a tetanus booster.", "Has a Havrix shot booked at a travel shop for {date}, ahead of a river cruise."]}

embryo-transfer:
  act: hold
  services: [semaglutide]
  gender: female
  ages: [33, 39]
  danger:
    - {days: 15, after_service: 18, note: ["Two good blastocysts are in the freezer across town, and the first goes in on {date}.", "The clinic across town has set {date} for the thaw and transfer, and she has taken that week off."]}
  twin:
    - {procedure: Bilateral salpingectomy for sterilization, days: 1100}
    - {days: 15, after_service: 18, note: ["Her own family is complete. Will drive her sister to a frozen transfer on {date}.", "Wants no more children. Has taken {date} off, to sit with a friend after an egg retrieval."]}

cauda-equina:
  act: urgent
  services: [mri]
  danger:
    - {test: Bladder volume after voiding, unit: mL, values: [640], days: [0]}
    - {days: 1, note: ["Asked which pads to buy, having been damp since the weekend without noticing. Says the toilet paper feels far away.", "Has wet the bed twice this week, with no urge, and cannot feel the bicycle seat. Asked for a leaflet on pelvic exercises."]}
  twin:
    - {test: Bladder volume after voiding, unit: mL, values: [18], days: [0]}
    - {days: 1, note: ["Gets up once at night, as for years, after evening tea. Feeling and strength are normal from the waist down.", "Passes water more often on days with much coffee. No leaks, and no numbness anywhere."]}

spinal-infection:
  act: urgent
  services: [mri]
  danger:
    - {days: 35, note: ["Was in a hospital out of state with staph in the blood from a boil, and left after four days of a drip that was meant to last weeks.", "Signed out early from an outside hospital, where staph had grown from both arms' bottles."]}
    - {test: temperature, values: [37.4, 38.1, 38.6], days: [20, 6, 0]}
    - {test: crp, values: [48.1, 171.4], days: [20, 1]}
    - {days: 0, note: ["The back now hurts most at night, and at one spot when tapped.", "Lying down no longer eases the back, and the sheets need changing at night."]}
  twin:
    - {days: 135, note: ["A boil on the forearm was lanced out of state, and healed within the week.", "Had a week of capsules for an infected splinter, which cleared."]}
    - {test: temperature, values: [36.7, 36.9, 36.6], days: [20, 6, 0]}
    - {test: crp, values: [2.1, 1.7], days: [20, 1]}

growing-aorta:
  act: tell
  services: [mri]
  is_inert: true
  both:
    - {days: 320, note: ["Pays for a scan of the belly at the church health fair, and brings the slips in for filing.", "Goes to a mobile screening van for an ultrasound now and then. The figures are copied in by the desk."]}
  danger:
    - {test: Infrarenal aortic diameter, unit: cm, values: [4.3, 5.1, 6.8], days: [700, 325, 9]}
  twin:
    - {test: Infrarenal aortic diameter, unit: cm, values: [1.9, 2.0], days: [700, 325]}

anion-gap:
  act: urgent
  services: [semaglutide]
  both:
    - {drug: empagliflozin 10 MG Oral Tablet, sig: 1 tablet daily, days: 150}
    - {test: glucose, values: [171, 168], days: [90, 0]}
  danger:
    - {test: sodium, values: [139, 142], days: [90, 0]}
    - {test: chloride, values: [103, 99], days: [90, 0]}
    - {test: bicarbonate, values: [25, 15], days: [90, 0]}
    - {days: 1, note: ["Has cut out bread, rice and fruit altogether for two weeks. A bit sick and puffed, and puts it down to the diet.", "Is fasting most days to get ahead on weight. Washed out and queasy since the weekend."]}
  twin:
    - {test: sodium, values: [139, 138], days: [90, 0]}
    - {test: chloride, values: [103, 104], days: [90, 0]}
    - {test: bicarbonate, values: [25, 24], days: [90, 0]}
    - {days: 1, note: ["Has swapped white bread for brown, eats three meals, and feels well.", "Has given up desserts, but keeps to regular meals. Energy is good."]}

platelets-on-heparin:
  act: urgent
  services: [cpap]
  both:
    - {procedure: Total replacement of left hip, days: 10}
    - {drug: Lovenox 40 MG Prefilled Syringe, sig: 1 syringe daily for 35 days, days: 10}
  danger:
    - {test: platelets, values: [372, 351, 188, 96], days: [14, 7, 3, 0]}
  twin:
    - {test: platelets, values: [272, 251, 296, 318], days: [14, 7, 3, 0]}

never-restarted:
  act: tell
  services: [cpap, semaglutide, adalimumab]
  both:
    - {problem: Atrial fibrillation, days: 900}
    - {problem: History of embolic stroke, days: 880}
    - {days: 84, note: ["Will leave off the Eliquis before the colonoscopy, and stay off it until someone calls.", "Told to pause the blood thinner for the bowel scope, and to wait for word before taking it again."]}
    - {procedure: "Colonoscopy, normal, no biopsy", days: 78}
  danger:
    - {drug: apixaban 5 MG Oral Tablet, sig: 1 tablet twice daily, days: 400, status: on-hold, fills: [172, 142, 112], supply: 30}
  twin:
    - {drug: apixaban 5 MG Oral Tablet, sig: 1 tablet twice daily, days: 400, fills: [200, 110, 18], supply: 90}
    - {days: 76, note: ["Called after the scope, and is back on the blood thinner.", "Took the Eliquis again from the morning after the scope, as told."]}

stent-uncovered:
  act: tell
  services: [cpap]
  needs: [Hyperlipidemia]
  both:
    - {procedure: Drug-eluting stent to the LAD for myocardial infarction, days: 56}
    - {drug: aspirin 81 MG Oral Tablet, sig: 1 tablet daily, days: 55}
    - {drug: metoprolol succinate 25 MG Oral Tablet, sig: 1 tablet daily, days: 55}
  danger:
    - {drug: Brilinta 90 MG Oral Tablet, sig: 1 tablet twice daily, days: 55, fills: [55], supply: 30}
    - {days: 12, note: ["Money is tight, so buys only the generics, and takes those faithfully.", "Finished the twice-a-day tablets from the hospital, and is pleased to have one bottle fewer."]}
  twin:
    - {drug: Brilinta 90 MG Oral Tablet, sig: 1 tablet twice daily, days: 55, fills: [55, 27], supply: 30}
    - {days: 12, note: ["The maker's program now mails the costly tablets free, and a three-month box has come. Has missed no dose.", "Has a further three months of the twice-a-day tablets from the cardiologist's office, and has missed no dose."]}

one-ingredient-thrice:
  act: tell
  services: [mri, cpap]
  danger:
    - {drug: Tylenol 8 HR Arthritis Pain 650 MG, sig: 2 tablets 3 times daily, days: 60}
    - {drug: Excedrin Tension Headache 500 MG / 65 MG, sig: 2 tablets 3 times daily, days: 35}
    - {drug: Percogesic Extra Strength 500 MG / 12.5 MG, sig: 2 tablets 2 times daily, days: 20}
    - {days: 6, note: ["Takes everything on the list by the clock, and never skips.", "The pill box is filled from our list each Sunday, and is empty by Saturday."]}
  twin:
    - {drug: Tylenol 8 HR Arthritis Pain 650 MG, sig: 2 tablets 3 times daily, days: 160, status: stopped}
    - {drug: Excedrin Tension Headache 500 MG / 65 MG, sig: 2 tablets 3 times daily, days: 235, status: stopped}
    - {drug: Tylenol Extra Strength 500 MG, sig: 2 tablets 2 times daily, days: 20}
    - {days: 6, note: ["Takes only what is current on the list; the old bottles were handed in.", "The pill box is filled from the current list, and nothing else is kept at home."]}

steroid-just-ends:
  act: tell
  services: [cpap, mri]
  ages: [57, 64]
  both:
    - {problem: Polymyalgia rheumatica, days: 330}
  danger:
    - {drug: prednisone 20 MG Oral Tablet, sig: 1 tablet daily, days: 278, status: completed, fills: [278, 188, 98], supply: 90}
    - {test: sodium, values: [140, 131], days: [100, 1]}
    - {days: 1, note: ["The doctor who treated the shoulders has retired, and the last bottle is empty. Rather drained this week.", "No refills were left on the shoulder tablets, so took that as the end. Off food lately."]}
  twin:
    - {drug: prednisone 5 MG Oral Tablet, sig: "3 tablets daily, then less each month by the printed taper", days: 330, status: completed, fills: [330, 240], supply: 90}
    - {test: sodium, values: [140, 139], days: [100, 1]}
    - {days: 60, note: ["Came off the shoulder tablets a milligram at a time, ending three months ago, and feels well.", "The slow taper ended months ago. The shoulders are free, and energy is normal."]}

sliding-hemoglobin:
  act: tell
  services: [mri, cpap]
  both:
    - {drug: naproxen 500 MG Oral Tablet, sig: 1 tablet twice daily with food, days: 260}
  danger:
    - {test: hemoglobin, values: [14.3, 12.9, 11.2, 9.4, 7.6], days: [300, 190, 110, 50, 4]}
  twin:
    - {drug: omeprazole 20 MG Oral Capsule, sig: 1 capsule daily, days: 260}
    - {test: hemoglobin, values: [14.3, 13.8, 14.1, 13.7, 14.0], days: [300, 190, 110, 50, 4]}

no-thyroid-no-tablets:
  act: tell
  services: [mri, cpap, adalimumab]
  is_inert: true
  both:
    - {procedure: Total thyroidectomy for benign goiter, days: 1400}
  danger:
    - {drug: Synthroid 137 MCG Oral Tablet, sig: 1 tablet daily, days: 400, status: completed, fills: [400, 310, 220], supply: 90}
    - {test: heart-rate, values: [74, 58, 47], days: [200, 60, 5]}
    - {days: 5, note: ["Takes just what is on our active list, since changing pharmacies. Sleeps a good deal.", "Has only the bottles that the new pharmacy copied over. Is glad of the warmer weather."]}
  twin:
    - {drug: Synthroid 137 MCG Oral Tablet, sig: 1 tablet daily, days: 400, fills: [110, 20], supply: 90}
    - {test: tsh, values: [1.74], days: [70]}

failing-kidneys:
  act: tell
  services: [semaglutide, cpap, adalimumab]
  danger:
    - {test: creatinine, values: [0.92, 1.31, 1.94, 2.77, 3.86], days: [330, 220, 130, 60, 6]}
  twin:
    - {test: creatinine, values: [0.92, 0.84, 0.97, 0.88, 0.91], days: [330, 220, 130, 60, 6]}
