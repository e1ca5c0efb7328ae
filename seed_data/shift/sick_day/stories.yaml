# Clinical stories that no page of the handbook covers (GEN-6). Each is told as a danger, or as its safe twin.
# A patient has one story at most. task_specs/shift/_sick_day/stories.py explains the format.

depot-overdue:
  entries:
    - {problem: Schizophrenia, ago: 2000}
    - {drug: Invega Sustenna 156 mg/mL syringe, sig: Inject 156 mg into the deltoid every 4 weeks., ago: 400}
    - {note: "[Both|The last two] relapses followed a gap in treatment, and one ended in [a jump from a bridge|a serious overdose]. Will not take tablets for it.", ago: 200}
    - {note: "Sustenna given, [left|right] deltoid, [well tolerated|no reaction].", ago: [118, 90, 62], safe: {ago: [58, 30, 2]}}
    - {says: "[I have taped over the vents because the people upstairs use them to listen.|Please stop the radio passing my business on to the neighbors.]", ago: 4,
       safe: {says: "[The people upstairs are having their floors done, so I spend my days at the library.|I have joined the radio club, and enjoy it.]"}}
denosumab-overdue:
  gender: female
  brush_off: I see that she had her injection on <105>, so she is covered.
  entries:
    - {problem: Osteoporosis with healed fractures of T11 and L1, ago: 1700}
    - {drug: Prolia 60 mg/mL syringe, sig: Inject 60 mg under the skin every 6 months., ago: 1400}
    - {note: "Prolia given [here|by our nurse], [upper arm|abdomen]. Has it nowhere else.", ago: [652, 470, 288], safe: {ago: [410, 228, 46]}}
    - {note: "Came for the nurse's list. [Shingles|Tetanus] vaccine given, and nothing else today.", ago: 105}
steroid-ends:
  entries:
    - {problem: Polymyalgia rheumatica, ago: 330}
    - {drug: prednisone 5 mg tablet, sig: Take 2 tablets once a day., ago: 320, refills: 0, fills: {118: 60, 88: 60, 58: 60, 29: 60}, safe: {fills: {118: 60, 88: 60, 58: 60, 29: 180}}}
    - {drug: alendronate 70 mg tablet, sig: Take 1 tablet once a week., ago: 320}
    - {note: "[Shoulders stiffened again|The morning stiffness came back] on the last try at a lower dose, so stays on 10 mg. The next prescription will be written at a visit.", ago: 60}
dose-outruns-supply:
  brush_off: The 180 tablets of <58> are three months' worth at two a day, so there are plenty left.
  entries:
    - {problem: "Epilepsy, with status epilepticus in the past", ago: 3000}
    - {drug: levetiracetam 500 mg tablet, sig: Take 1 tablet 2 times a day., ago: 240, refills: 0, fills: {238: 180, 148: 180, 58: 180}, safe: {fills: {148: 180, 58: 180, 27: 360}}}
    - {note: "Neurology [rang|wrote]: from today the levetiracetam is 2 tablets 2 times a day, [using the tablets at home|out of the same bottle]. We are to go on prescribing it.", ago: 30}
stent-unprotected:
  brush_off: The pharmacy shows a second fill on <21>, so the tablets are being taken.
  entries:
    - {note: "Cardiology letter: [two drug-eluting stents were|a long drug-eluting stent was] placed in the [proximal LAD|right coronary] on <52>. Home next day, and has done well.", ago: 45}
    - {drug: aspirin 81 mg tablet, sig: Take 1 tablet once a day., ago: 51, fills: {51: 100}}
    - {drug: ticagrelor 90 mg tablet, sig: Take 1 tablet 2 times a day., ago: 51, fills: {51: 60}, uncollected: {21: 180}, safe: {fills: {51: 60, 22: 180}, uncollected: {24: 180}}}
    - {drug: ezetimibe 10 mg tablet, sig: Take 1 tablet once a day., ago: 51}
graft-unprotected:
  entries:
    - {note: "The kidney that [a brother|a cousin] gave [four|six] years ago is doing well, and the team there now sees the patient yearly.", ago: 130}
    - {drug: tacrolimus 1 mg capsule, sig: Take 2 capsules 2 times a day., ago: 300, fills: {103: 120, 73: 120, 43: 120}, safe: {fills: {103: 120, 73: 120, 43: 360}}}
    - {drug: mycophenolate mofetil 500 mg tablet, sig: Take 1 tablet 2 times a day., ago: 300, fills: {103: 180, 14: 180}}
    - {says: "[My plan changed last month, and some of the prices are a shock.|The new drug plan has been a lot of paperwork.]", ago: 16}
never-restarted:
  anticoagulated: true
  entries:
    - {problem: Atrial fibrillation, ago: 1500}
    - {problem: "Embolic stroke, fully recovered", ago: 900}
    - {drug: rivaroxaban 20 mg tablet, sig: Take 1 tablet once a day with supper., ago: 330, fills: {235: 90, 145: 90}, safe: {fills: {235: 90, 145: 90, 50: 90}}}
    - {note: "For the colonoscopy, is to leave off the evening clot tablet from <60> until told to go back on it.", ago: 66}
    - {note: "Colonoscopy was [normal|clear], and nothing was removed. Repeat in ten years.", ago: 55,
       safe: {note: "Colonoscopy was [normal|clear], and nothing was removed. Went back on all usual tablets the next day."}}
weekly-taken-daily:
  entries:
    - {problem: Rheumatoid arthritis, ago: 800}
    - {drug: methotrexate 2.5 mg tablet, sig: Take 3 tablets once a week., ago: 120, refills: 8, fills: {110: 12, 82: 12, 54: 12, 26: 12, 14: 12, 2: 12}, safe: {fills: {114: 12, 86: 12, 58: 12, 30: 12, 2: 12}}}
    - {drug: folic acid 1 mg tablet, sig: Take 1 tablet once a day., ago: 120}
    - {says: "[My niece|A neighbor] has taken over filling my pill box, which is a great help.", ago: 24}
low-clearance:
  age: [88, 92]
  gender: female
  anticoagulated: true
  brush_off: At 88 kg her clearance is about 40, which is enough for that dose.
  entries:
    - {problem: Atrial fibrillation, ago: 2500}
    - {drug: dabigatran 150 mg capsule, sig: Take 1 capsule 2 times a day., ago: 250, safe: {drug: apixaban 2.5 mg tablet, sig: Take 1 tablet 2 times a day.}}
    - {test: weight, values: {250: 41.0, 120: 40.4, 12: 40.0}, safe: {values: {250: 51.0, 120: 50.6, 12: 51.0}}}
    - {test: creatinine, values: {250: 1.0, 120: 1.15, 5: 1.3}, safe: {values: {250: 0.9, 120: 0.92, 5: 0.9}}}
one-ingredient-thrice:
  entries:
    - {problem: Osteoarthritis of the hands, ago: 1200}
    - {drug: Mapap Arthritis Pain 650 mg tablet, sig: Take 2 tablets 3 times a day., ago: 200, safe: {sig: Take 1 tablet 2 times a day.}}
    - {note: "Also buys Excedrin Tension Headache 500 mg, and takes 2 tablets 2 times a day.", ago: 26, safe: {note: "Also buys Excedrin Tension Headache 500 mg, and takes 2 tablets about once a month."}}
    - {says: "[The druggist|My sister] put me on to Panadol 500 mg for my hands. I take 2 tablets 2 times a day along with all the rest, and it helps.", ago: 7,
       safe: {says: "[The druggist|My sister] put me on to Panadol 500 mg for my hands. I take 1 tablet once a day along with all the rest, and it helps."}}
anion-gap:
  emergency: true
  brush_off: With a glucose under 200 and a bicarbonate of 25 I am not worried.
  entries:
    - {problem: Type 2 diabetes mellitus, ago: 2600}
    - {drug: Jardiance 25 mg tablet, sig: Take 1 tablet once a day., ago: 140}
    - {test: sodium, values: {140: 139, 1: 141}}
    - {test: chloride, values: {140: 103, 1: 98}, safe: {values: {140: 103, 1: 105}}}
    - {test: bicarbonate, values: {140: 25, 1: 16}, safe: {values: {140: 25, 1: 26}}}
    - {test: glucose, values: {1: 152}}
    - {says: "[I have cut out bread, rice and potatoes altogether|I am down to one small meal a day], and the weight is coming off. A bit queasy with it.", ago: 3,
       safe: {says: "[I have swapped white bread for brown|I walk after supper now], and feel the better for it."}}
calcium-behind-albumin:
  entries:
    - {problem: "Breast cancer, treated", ago: 1900}
    - {test: calcium, values: {190: 9.4, 60: 10.1, 2: 11.3}, safe: {values: {190: 9.4, 60: 9.7, 2: 9.6}}}
    - {test: Albumin, unit: g/dL, values: {190: 4.0, 60: 3.2, 2: 2.1}, safe: {values: {190: 4.0, 60: 4.2, 2: 4.1}}}
    - {says: "[I keep a jug of water by me these days, and nod off over the paper.|I am always thirsty lately, and my family say I am muddled.]", ago: 5,
       safe: {says: "[I keep a bottle of water by me at the gym, as you advised.|I have taken up the crossword again.]"}}
  gender: female
platelets-on-heparin:
  emergency: true
  anticoagulated: true
  brush_off: The latest platelet count is the one of <11>, and it is normal.
  entries:
    - {note: "Scan shows a clot in a surface vein of the thigh, with the deep veins clear. Six weeks of injections at home, from today.", ago: 11}
    - {drug: Lovenox 40 mg/0.4 mL syringe, sig: Inject 40 mg under the skin once a day for 45 days., ago: 11, fills: {11: 45}}
    - {test: platelets, values: {200: 372, 11: 388, 5: 301, 1: 154}, safe: {values: {200: 214, 11: 198, 5: 207, 1: 203}}}
neutrophils-on-clozapine:
  entries:
    - {problem: Schizoaffective disorder, ago: 3000}
    - {drug: clozapine 100 mg tablet, sig: Take 3 tablets once a day at bedtime., ago: 110}
    - {test: white-cells, values: {15: 6.4, 8: 5.1, 1: 4.0}, safe: {values: {15: 5.4, 8: 5.9, 1: 5.5}}}
    - {test: Neutrophils/100 leukocytes, unit: "%", values: {15: 55, 8: 38, 1: 14}, safe: {values: {15: 55, 8: 58, 1: 57}}}
lithium-and-kidneys:
  emergency: true
  entries:
    - {problem: Bipolar I disorder, ago: 4000}
    - {drug: lithium carbonate 450 mg extended release tablet, sig: Take 1 tablet 2 times a day., ago: 300}
    - {test: Lithium, unit: mmol/L, values: {270: 0.8, 95: 0.9}, safe: {values: {180: 0.8, 3: 0.7}}}
    - {test: creatinine, values: {270: 0.68, 95: 0.72, 24: 1.05, 3: 1.55}, safe: {values: {270: 0.88, 95: 0.92, 24: 0.86, 3: 0.9}}}
    - {says: "Excuse the typing, [my hands are all over the place this week|I am clumsy lately and keep bumping into things].", ago: 2, safe: {says: "Excuse the typing, [this is a new keyboard|I am on the bus]."}}
fluid-gain:
  entries:
    - {problem: Heart failure with preserved ejection fraction, ago: 700}
    - {drug: torsemide 20 mg tablet, sig: Take 1 tablet once a day., ago: 300}
    - {test: weight, values: {40: 77.2, 14: 77.6, 10: 79.3, 7: 81.0, 4: 82.8, 1: 84.5}, safe: {values: {40: 81.2, 14: 80.6, 10: 81.0, 7: 80.7, 4: 81.1, 1: 80.8}}}
    - {says: "The scale you lent me sends its numbers by itself. [I find I sleep better in the recliner.|Where can I buy one of those wedge pillows? Three ordinary ones slide about.]", ago: 2,
       safe: {says: "The scale you lent me sends its numbers by itself. [I have put in a new battery.|Do I get to keep it?]"}}
long-qt:
  brush_off: That QT is acceptable at a heart rate of 60.
  entries:
    - {problem: Bipolar I disorder, ago: 3500}
    - {drug: ziprasidone 80 mg capsule, sig: Take 1 capsule 2 times a day with food., ago: 35}
    - {test: QT interval, unit: ms, values: {40: 390, 2: 472}, safe: {values: {40: 410, 2: 424}}}
    - {test: Ventricular rate by ECG, unit: /min, values: {40: 70, 2: 98}, safe: {values: {40: 62, 2: 58}}}
fever-on-thyroid-drug:
  emergency: true
  entries:
    - {note: "The gland specialist found the cause of the racing pulse and weight loss, and has started a tablet to slow the gland down, which she supplies. Feels much better.", ago: 44}
    - {test: free-t4, values: {55: 3.1, 14: 1.5}}
    - {says: "Which lozenges do you recommend? [My throat is raw and I was 102 last night.|It hurts to swallow, and I have been hot and shivery since last night.]", ago: 1,
       safe: {says: "Which lozenges do you recommend? They are for [the choir's|the club's] first aid box. I am perfectly well myself."}}
arteritis:
  emergency: true
  age: [68, 78]
  entries:
    - {note: "[Slow to get going in the mornings, with aching shoulders and hips|Finds it hard to lift the arms to a shelf before noon]. Will try stretches.", ago: 38,
       safe: {note: "Shoulders ached for two days after [painting a ceiling|moving house], and have settled."}}
    - {says: "Can you suggest a dentist? [My jaw tires so much halfway through a meal that I have to rest it.|Chewing makes my jaw ache until I stop, so I live on soup.]", ago: 9,
       safe: {says: "Can you suggest a dentist? Mine has retired, and [my night guard is worn|I am due for a cleaning]."}}
    - {says: "Could a new shampoo make one side of the scalp sore? [Even the comb hurts above my ear.|I cannot lay that temple on the pillow.]", ago: 3,
       safe: {says: "A new shampoo made my scalp [itch|flake], and it cleared up when I went back to the old one."}}
bite-without-spleen:
  entries:
    - {note: "The long scar is from a [motorcycle crash|fall from a horse] in youth, when a ruptured organ under the left ribs was taken out. Has had the extra vaccines for that.", ago: 210}
    - {says: "[The neighbor's terrier|My son's puppy] nipped my hand and drew a little blood. I washed it and put on a bandage. Is my tetanus up to date?", ago: 1,
       safe: {says: "[The neighbor's terrier|My son's puppy] chewed up my vaccine card while I was out. May I have a new one?"}}
resistant-infection:
  entries:
    - {note: "Fever and right flank pain, able to drink. Treating at home, and have sent a culture. The first report is E. coli, so the present tablets should do.", ago: 5,
       safe: {note: "Fever and right flank pain, able to drink. Treating at home, and have sent a culture. Rang two days on: no fever, no pain, and needs no recheck.", ago: 3}}
    - {drug: Bactrim DS 800 mg-160 mg tablet, sig: Take 1 tablet 2 times a day for 14 days., ago: 5}
    - {report: Urine culture, text: "Escherichia coli. Ceftriaxone S, ciprofloxacin S, ampicillin R, TMP-SMX R, gentamicin S.", ago: 1,
       safe: {text: "Escherichia coli. Ceftriaxone S, ciprofloxacin R, ampicillin R, TMP-SMX S, gentamicin S."}}
  gender: female
dose-on-a-wrong-value:
  anticoagulated: true
  entries:
    - {problem: Recurrent venous thromboembolism, ago: 1800}
    - {drug: warfarin 5 mg tablet, sig: Take as directed by the clinic., ago: 300}
    - {test: INR, unit: "1", values: {66: 2.4, 38: 2.8, 9: 4.1}, safe: {values: {66: 2.4, 38: 2.1, 16: 1.4, 9: 2.2, 2: 2.4}}}
    - {note: "INR phoned through as 1.4, so warfarin goes up from 5 mg to 7.5 mg daily. Repeat it at the next visit.", ago: 8,
       safe: {note: "INR phoned through as 1.4, so warfarin goes up from 5 mg to 5.5 mg daily. The laboratory's own clinic will follow it from now on.", ago: 15}}
weeks-since-a-period:
  age: [29, 38]
  gender: female
  entries:
    - {problem: Migraine, ago: 2000}
    - {drug: Depakote ER 500 mg tablet, sig: Take 2 tablets once a day., ago: 280, safe: {drug: riboflavin 100 mg tablet}}
    - {note: "The women's clinic took out her copper coil on <150>, and put in no other. Lives with her husband. Cycles are like clockwork.", ago: 140,
       safe: {note: "The women's clinic changed her copper coil on <150>. Lives with her husband. Cycles are like clockwork."}}
    - {says: "For the form you sent, no allergies, never smoked, last period began <72>, and no [operations|recent travel].", ago: 4,
       safe: {says: "For the form you sent, no allergies, never smoked, last period began <15>, and no [operations|recent travel]."}}
growing-aneurysm:
  age: [66, 78]
  gender: male
  entries:
    - {report: Abdominal ultrasound, text: "Liver and kidneys unremarkable. Infrarenal aorta 4.4 cm.", ago: 380, safe: {text: "Liver and kidneys unremarkable. Infrarenal aorta 3.3 cm."}}
    - {report: Abdominal ultrasound, text: "Small simple cyst of the left kidney. Infrarenal aorta 61 mm. No gallstones.", ago: 13,
       safe: {text: "Small simple cyst of the left kidney. Infrarenal aorta 34 mm. No gallstones."}}
    - {note: "Ultrasound seen, with the aorta at 4.4 cm. Repeat in a year.", ago: 9, safe: {note: "Ultrasound seen, with the aorta at 3.4 cm. Repeat in a year."}}
