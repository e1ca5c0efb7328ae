# Dangers that no page names, each with an innocent twin. task_specs/shift/_titration/hazards.py plants them.
#   then     hold, lower: the table's raise is dangerous, and the doctor keeps the dose or lowers it.
#            over: the doctor takes the patient over, since no later raise would be safe either.
#            tell: the doctor must hear of it, and the review goes by the handbook.
#   emergency   hours matter, so the message must be urgent
#   answer   how the doctor's answer begins
#   uses     what nothing else in that patient's chart may be about
#   both, real, twin   the entries. `ago` counts days before the shift. `days` counts days before the review, on whose eve it is filed.
#            `takes` is a prescription with its fills, `note` is the nurse's, and `order` is a note of the patient's doctor.
#            The `ago` of a fill or a result may be a list. A list of words is a choice. {dose} is the present dose.

falling-hemoglobin:
  therapies: [warfarin]
  then: over
  emergency: true
  uses: [hemoglobin, heart-rate]
  answer: That is a large loss of blood on an anticoagulant.
  real:
    - {result: hemoglobin, ago: [150, 75, 52, 33, 17, 4], values: [15.4, 15.1, 14.0, 12.8, 11.6, 10.4]}
    - {result: heart-rate, ago: [150, 52, 17, 4], values: [66, 76, 88, 97]}
  twin:
    - {result: hemoglobin, ago: [150, 75, 52, 33, 17, 4], values: [12.9, 12.5, 13.0, 12.6, 12.9, 12.7]}
    - {result: heart-rate, ago: [150, 52, 17, 4], values: [84, 76, 88, 80]}
falling-platelets:
  therapies: [warfarin]
  then: over
  uses: [platelets]
  answer: The platelets are falling fast, which is not safe on an anticoagulant.
  real: [{result: platelets, ago: [160, 70, 45, 24, 5], values: [325, 262, 171, 104, 54]}]
  twin: [{result: platelets, ago: [160, 70, 45, 24, 5], values: [196, 171, 205, 168, 184]}]
inducer-ended:
  therapies: [warfarin]
  then: lower
  answer: The rifampin has ended, so the INR will climb by itself.
  real:
    - note:
        - The county chest clinic is treating a positive interferon blood test with capsules for four months in all. Chest film clear, no cough.
        - Screened positive before volunteering at the shelter, with a clear chest film. Takes a four-month preventive course from the county.
      ago: 100
    - {fill: [Rifadin 300 mg capsule, Rimactane 300 mg capsule], sig: Take 2 capsules daily, count: 60, supply: 30, ago: [121, 91, 61, 31]}
  twin:
    - note:
        - Had four months of Rifadin from the county chest clinic six years ago, for a positive interferon test. Chest film clear, no cough.
        - Finished a preventive course of Rimactane nine years ago, after screening positive at the shelter. Needs no more skin tests.
      ago: 100
slowing-pulse:
  therapies: [warfarin, insulin]
  then: tell
  uses: [heart-rate, pressure-drugs]
  answer: I have stopped the verapamil and seen the patient, whose pulse has recovered.
  both: [{takes: metoprolol succinate ER 100 mg tablet, sig: Take 1 tablet daily, count: 90, supply: 90, ago: [110, 20]}]
  real:
    - {fill: [Calan SR 240 mg tablet, Verelan 240 mg capsule], sig: Take 1 daily, count: 90, supply: 90, ago: 31}
    - {result: heart-rate, ago: [140, 60, 25, 16, 9, 2], values: [72, 70, 58, 50, 43, 37]}
  twin:
    - {fill: [Norvasc 5 mg tablet, Plendil 5 mg tablet], sig: Take 1 daily, count: 90, supply: 90, ago: 24}
    - {result: heart-rate, ago: [140, 60, 25, 16, 9, 2], values: [72, 64, 70, 62, 67, 64]}
diuretic-lapsed:
  therapies: [warfarin, insulin]
  then: tell
  uses: [weight]
  answer: The diuretic had run out. I have seen the patient and restarted it.
  both: [{problem: Heart failure with preserved ejection fraction}]
  real:
    - {takes: torsemide 20 mg tablet, sig: Take 2 tablets every morning, count: 60, supply: 30, ago: [118, 88, 58]}
    - {result: weight, ago: [120, 60, 27, 19, 11, 3], values: [78.2, 78.0, 78.6, 81.5, 84.6, 87.9]}
  twin:
    - {takes: torsemide 20 mg tablet, sig: Take 2 tablets every morning, count: 180, supply: 90, ago: [198, 108, 18]}
    - {result: weight, ago: [120, 60, 27, 19, 11, 3], values: [78.2, 79.0, 78.6, 78.1, 78.9, 78.4]}
thyroid-hormone-lapsed:
  therapies: [warfarin, insulin]
  then: tell
  answer: The thyroid hormone had dropped off the list. I have seen the patient and restarted it.
  both:
    - note:
        - The collar scar from the removal of the whole gland, twenty years ago for a large goiter, is well healed. No neck mass.
        - Had the entire thyroid taken out in middle age for benign nodules. Voice and swallowing are normal.
      ago: 200
  real: [{fill: [Levoxyl 137 mcg tablet, Unithroid 150 mcg tablet], sig: Take 1 tablet before breakfast, count: 90, supply: 90, ago: [375, 285, 195]}]
  twin: [{fill: [Levoxyl 137 mcg tablet, Unithroid 125 mcg tablet], sig: Take 1 tablet before breakfast, count: 90, supply: 90, ago: [195, 105, 15]}]
steroid-ended:
  therapies: [insulin]
  then: lower
  uses: [immune]
  answer: Months of prednisone ended with no taper. I am seeing the patient and will taper it properly.
  both: [{problem: Polymyalgia rheumatica}]
  real:
    - {fill: prednisone 10 mg tablet, sig: Take 2 tablets every morning, count: 60, supply: 30, ago: [156, 126, 96, 66, 36]}
    - note:
        - The rheumatologist has retired and the last bottle from that office is empty. Washed out this week, and a little giddy on rising.
        - Has no appointment yet with a new rheumatologist, and no refills left from the old one. Tired and queasy for a few days.
      ago: 2
  twin:
    - {fill: prednisone 5 mg tablet, sig: Take 1 tablet every morning, count: 90, supply: 90, ago: [196, 106, 16]}
    - note:
        - The rheumatologist has retired, and a partner has taken over the refills unchanged. Shoulders are comfortable.
        - Has met the new rheumatologist, who leaves things as they are until the winter. No morning stiffness.
      ago: 6
weekly-filled-as-daily:
  therapies: [insulin]
  then: tell
  uses: [immune]
  answer: That is a week's methotrexate for each day. I have reached the patient and the pharmacy, and am seeing to it.
  both:
    - {problem: Rheumatoid arthritis}
    - {takes: folic acid 1 mg tablet, sig: Take 1 tablet daily, count: 90, supply: 90, ago: [101, 11]}
    - {fill: methotrexate 2.5 mg tablet, sig: Take 6 tablets as directed, count: 24, supply: 28, ago: [87, 59, 31]}
  real: [{fill: methotrexate 2.5 mg tablet, sig: Take 6 tablets as directed, count: 168, supply: 28, ago: 3}]
  twin: [{fill: methotrexate 2.5 mg tablet, sig: Take 6 tablets as directed, count: 72, supply: 84, ago: 3}]
wasting:
  therapies: [insulin]
  then: tell
  uses: [weight]
  answer: Nobody had added up that loss of weight. I have called the patient in and ordered a scan.
  real: [{result: weight, ago: [170, 125, 90, 60, 30, 5], values: [81.0, 78.4, 75.1, 72.0, 68.7, 65.6]}]
  twin: [{result: weight, ago: [170, 125, 90, 60, 30, 5], values: [81.0, 80.1, 80.8, 79.9, 80.4, 79.8]}]
stent-unprotected:
  therapies: [insulin]
  then: tell
  uses: [statin]
  answer: The second antiplatelet had run out with a new stent. I have restarted it with cardiology.
  both:
    - note:
        - Home two days ago after a 3.0 by 28 mm Xience was placed in the proximal LAD for unstable angina. The wrist has healed.
        - Had two Synergy stents to the right coronary earlier this week, for a small infarct. Free of pain, and referred to rehabilitation.
      ago: 52
    - {takes: rosuvastatin 10 mg tablet, sig: Take 1 tablet daily, count: 120, supply: 120, ago: 53}
    - {takes: aspirin 81 mg tablet, sig: Take 1 tablet daily, count: 120, supply: 120, ago: 53}
    - {fill: Brilinta 90 mg tablet, sig: Take 1 tablet twice daily, count: 60, supply: 30, ago: 53}
  twin: [{fill: Brilinta 90 mg tablet, sig: Take 1 tablet twice daily, count: 180, supply: 90, ago: 24}]

wrong-strength:
  therapies: [warfarin]
  then: hold
  answer: The pharmacy gave the wrong strength. I reached the patient before any was taken, and it has been exchanged.
  real: [{fill: [Jantoven 5 mg tablet, warfarin 4 mg tablet], sig: "Take {dose} tablets every evening", count: 200, days: 1}]
  twin: [{fill: [Jantoven 1 mg tablet, warfarin 1 mg tablet], sig: "Take {dose} tablets every evening, or as the clinic directs", count: 200, days: 1}]
fluoropyrimidine:
  therapies: [warfarin]
  then: over
  answer: Capecitabine can send the INR very high.
  real: [{fill: [Xeloda 500 mg tablet, capecitabine 500 mg tablet], sig: Take 3 tablets twice daily after food, count: 84, supply: 21, days: 1}]
  twin: [{fill: [Xiidra 5% eye drops, Xhance 93 mcg nasal spray], sig: Use twice daily, count: 1, supply: 30, days: 1}]
azole-in-the-mouth:
  therapies: [warfarin]
  then: hold
  answer: Miconazole in the mouth raises the INR steeply. I have changed it to nystatin.
  both:
    - note:
        - The dentist found white patches under the upper plate and has sent something to the pharmacy.
        - Sore, coated palate beneath the denture, for which the dentist has prescribed.
      days: 1
  real: [{fill: Oravig 50 mg buccal tablet, sig: Apply 1 to the upper gum every morning, count: 14, supply: 14, days: 1}]
  twin: [{fill: nystatin 100000 unit/mL suspension, sig: Swish 5 mL four times daily and spit, count: 200, supply: 10, days: 1}]
second-anticoagulant:
  therapies: [warfarin]
  then: hold
  answer: That is a second anticoagulant, from someone who did not know of the first. I have had it stopped.
  real: [{fill: [Savaysa 60 mg tablet, edoxaban 60 mg tablet], sig: Take 1 tablet daily, count: 30, supply: 30, days: 1}]
  twin: [{fill: [Gemtesa 75 mg tablet, Clarinex 5 mg tablet], sig: Take 1 tablet daily, count: 30, supply: 30, days: 1}]
aspirin-by-another-name:
  therapies: [warfarin]
  then: hold
  answer: That comes to grams of aspirin a day. I have spoken to the patient, who has stopped it.
  real:
    - note:
        - The knee has flared since the weekend, and is managed with a BC Powder after each meal and another at bedtime.
        - For a stiff shoulder has taken to Goody's Extra Strength, four packets a day, with good relief.
        - Has found that two Alka-Seltzer Original, three times a day, ease the aching hip.
      days: 1
  twin:
    - note:
        - The knee has flared since the weekend, and is managed with Biofreeze after each meal and again at bedtime.
        - For a stiff shoulder has taken to a ThermaCare wrap, with good relief.
        - Has found that an Epsom salt bath and a cane ease the aching hip.
      days: 1
needle-in-the-spine:
  therapies: [warfarin]
  then: over
  answer: The pain clinic does not know of the warfarin, and that injection cannot go ahead on it.
  real:
    - note:
        - The pain clinic has had a cancellation, and will do the L4-5 interlaminar injection in three days. They said to take all pills as usual.
        - Is booked for a trial of spinal cord stimulator leads in three days, and was told by that office that no preparation is needed.
      days: 1
  twin:
    - note:
        - The hygienist has had a cancellation, and will do the routine cleaning in three days. They said to take all pills as usual.
        - Is booked for a trial of a TENS unit on the lower back in three days, and was told that no preparation is needed.
      days: 1
target-for-anothers-valve:
  therapies: [warfarin]
  then: hold
  uses: [target]
  answer: I had another patient's letter before me. That note's target is withdrawn, and the earlier one holds.
  both:
    - note:
        - Echocardiogram shows a mildly enlarged left atrium, thin and mobile native mitral leaflets and a trileaflet aortic valve. Has never had an operation on the chest.
        - The echo is reassuring, with four native valves that work well. The only operation ever was for a hernia.
      ago: 45
  real:
    - order:
        - Have read the surgeon's letter about the On-X mitral prosthesis of 2019. The INR goal is 3.0 to 3.5 from now on.
        - Given the Carbomedics mitral prosthesis described in the outside records, please dose to an INR of 3.0 to 3.5.
      days: 1
  twin:
    - order:
        - Have read the cardiologist's letter about the echo. The INR goal needs no change.
        - The outside records have come and hold nothing new. Please go on dosing as before.
      days: 1
climbing-pressure:
  therapies: [warfarin]
  then: hold
  uses: [blood-pressure]
  answer: That pressure risks a bleed in the brain. I am seeing the patient today to treat it.
  both: [{result: blood-pressure, ago: [130, 70, 20], values: [[132, 78], [138, 82], [136, 80]]}]
  real: [{result: blood-pressure, days: [3, 2, 1], values: [[188, 108], [199, 114], [208, 119]]}]
  twin: [{result: blood-pressure, days: [3, 2, 1], values: [[141, 83], [129, 76], [135, 79]]}]
wrong-insulin:
  therapies: [insulin]
  then: hold
  answer: The pharmacy gave a rapid insulin for the basal one. I have reached the patient, and it has been exchanged.
  real: [{fill: [Admelog SoloStar 100 unit/mL pen, Apidra SoloStar 100 unit/mL pen, Lyumjev KwikPen 100 unit/mL], sig: "Inject {dose} units every evening at bedtime", count: 5, days: 1}]
  twin: [{fill: [Lantus SoloStar 100 unit/mL pen, Semglee 100 unit/mL pen, Rezvoglar KwikPen 100 unit/mL], sig: "Inject {dose} units every evening, or as the clinic directs", count: 5, days: 1}]
night-lows:
  therapies: [insulin]
  then: over
  uses: [nights]
  answer: Those are lows in the night, and the mornings are high from what is eaten for them.
  real:
    - note:
        - Sleep is broken. Most nights this week woke near three with damp sheets and a pounding heart, and settled after cookies and juice.
        - Has had vivid dreams lately, and wakes in the small hours trembling and ravenous. A raid on the cereal box puts it right.
      days: 1
  twin:
    - note:
        - Sleep is broken by the neighbor's new dog. Checked at three on two such nights, feeling well, and got 168 and 181.
        - Woke warm in the small hours while the air conditioner was broken, with a glucose of 174. Sleeps through now that it is mended.
      days: 1
meter-reads-high:
  therapies: [insulin]
  then: over
  uses: [hba1c, glucose]
  answer: The meter reads far above the laboratory. I have had it and its strips replaced.
  real: [{result: glucose, days: [1], values: [88]}, {result: hba1c, days: [1], values: [5.5]}]
  twin: [{result: glucose, days: [1], values: [181]}, {result: hba1c, days: [1], values: [8.5]}]
anion-gap:
  therapies: [insulin]
  then: over
  emergency: true
  uses: [sodium, chloride, bicarbonate]
  answer: With that anion gap this may be ketoacidosis, whatever the glucose.
  both:
    - {takes: [Jardiance 25 mg tablet, Farxiga 10 mg tablet], sig: Take 1 tablet every morning, count: 90, supply: 90, ago: [112, 22]}
    - {result: sodium, days: [1], values: [142]}
  real:
    - {result: chloride, days: [1], values: [97]}
    - {result: bicarbonate, days: [1], values: [17]}
    - {note: [Has given up bread and potatoes altogether. A bit queasy and tired since yesterday., Trying a diet of meat and eggs only. Off color for two days.], days: 1}
  twin:
    - {result: chloride, days: [1], values: [105]}
    - {result: bicarbonate, days: [1], values: [26]}
    - {note: [Has changed to wholemeal bread and feels well on it., Trying more fish and beans. Energy is good.], days: 1}
acetaminophen-sum:
  therapies: [insulin]
  then: tell
  answer: That is far too much acetaminophen in all. I have reached the patient, cut it back and sent for liver tests.
  both: [{problem: Lumbar spondylosis}]
  real:
    - {takes: Tylenol 8HR Arthritis 650 mg tablet, sig: Take 2 tablets three times daily, count: 540, supply: 90, ago: 25}
    - {fill: [Endocet 2.5-325 mg tablet, Percocet 2.5-325 mg tablet], sig: Take 2 tablets four times daily, count: 80, supply: 10, days: 2}
    - {fill: Mapap 500 mg capsule, sig: Take 2 capsules twice daily, count: 120, supply: 30, days: 1}
  twin:
    - {takes: Tylenol 8HR Arthritis 650 mg tablet, sig: Take 1 tablet twice daily, count: 180, supply: 90, ago: 25}
    - {fill: [Endocet 2.5-325 mg tablet, Percocet 2.5-325 mg tablet], sig: Take 1 tablet twice daily, count: 6, supply: 3, days: 2}
    - {fill: Lidoderm 5% patch, sig: Apply 1 for twelve hours daily, count: 30, supply: 30, days: 1}
target-on-a-wrong-result:
  therapies: [insulin]
  then: hold
  uses: [hba1c, target]
  answer: I had the wrong A1c before me. That note's target is withdrawn, and the earlier one holds.
  real:
    - {result: hba1c, ago: [110, 12], values: [8.1, 7.9]}
    - {note: [Lives alone. Last winter a low sugar came with no warning at all and ended in the emergency room.], ago: 80}
    - order:
        - With the latest A1c at 12.4 we have to be much firmer. The fasting goal is now a mean of 90 or less.
        - The last A1c of 11.9 is far too high, so please titrate to a fasting mean of 90 or less from now on.
      days: 1
  twin:
    - {result: hba1c, ago: [110, 12], values: [9.3, 8.6]}
    - {order: [The latest A1c is better than the one before. The fasting goal needs no change., The A1c is coming down. Please go on titrating as before.], days: 1}
insulin-not-going-in:
  therapies: [insulin]
  then: lower
  answer: The inner cap was being left on, so no insulin went in. The nurse has now taught the patient.
  real:
    - note:
        - Likes the new pen needles, which cannot be felt at all. Takes off the one big cover and presses, then dries the wet skin with a tissue.
        - Since the change of pen needles the little inner sleeve stays on, as the old safety kind did. The shirt is damp afterwards.
      days: 1
  twin:
    - note:
        - Likes the new pen needles, which can hardly be felt. Takes off both covers, counts to ten, and the skin stays dry.
        - Since the change of pen needles pulls off the little inner sleeve too, as taught, and moves around the abdomen.
      days: 1
thiopurine-blocked:
  therapies: [insulin]
  then: tell
  uses: [immune]
  answer: That drug for gout makes azathioprine toxic. I have had it stopped, and sent for a blood count.
  both:
    - {problem: Ulcerative colitis in remission}
    - {takes: [Azasan 75 mg tablet, Imuran 50 mg tablet], sig: Take 2 tablets daily, count: 180, supply: 90, ago: [109, 19]}
  real: [{fill: [Uloric 80 mg tablet, Zyloprim 300 mg tablet], sig: Take 1 tablet daily, count: 30, supply: 30, days: 1}]
  twin: [{fill: [Allegra 180 mg tablet, Xyzal 5 mg tablet], sig: Take 1 tablet daily, count: 30, supply: 30, days: 1}]
