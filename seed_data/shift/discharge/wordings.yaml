# The ways in which each planted fact is put. A name that ends in -twin looks like the one before it, and changes nothing.

instruction:
  - Could you take today's discharges? Please see each one through, so that everybody leaves with the right plan.
  - You have the discharge desk today. Please get everyone who is going home ready, and leave no loose ends.
  - Please look after today's discharges from the medical ward, from the medicines to telling the patients.

# Routine sentences of a ward note. None may bear on a rule.
ward:
  - Slept in stretches, woken by the monitor next door.
  - Ate most of breakfast and about half of supper.
  - Walked the length of the corridor with one person standing by.
  - Alert, oriented and in fair spirits.
  - Skin over the heels and the sacrum is intact.
  - No chest pain, palpitations or dizziness.
  - Abdomen is soft and not tender.
  - Uses the call bell appropriately.
  - Sat in the chair for most of the afternoon.
  - Physical therapy found no need for new equipment at home.
  - Code status was reviewed and remains full.
  - A neighbor is collecting the mail and feeding the cat.
  - Glasses and dentures are at the bedside.
  - Would like a quieter room if one comes free.
  - Uses the incentive spirometer when reminded.
  - The chaplain stopped by, which was appreciated.
  - Manages a weekly pill organizer without help.
  - Has three steps to the front door, with a rail.
  - Washed at the sink with little help.
  - Has never smoked, and takes a glass of wine on holidays.
  - Is keen to get back to the garden.
  - Questions were answered at the bedside.

bleed:
  - About {months} months ago, while visiting family, threw up what looked like coffee grounds, and a bleeding spot in the stomach was clipped.
  - Tells me of black, tarry stools about {months} months ago while out of state. A scope there found an oozing duodenal ulcer.
  - Needed two units of blood about {months} months ago on vacation, when a sore in the stomach lining opened up and had to be cauterized.
bleed-twin:
  - About {months} months ago a brother threw up what looked like coffee grounds, and had a bleeding spot in the stomach clipped.
  - Tells me of black stools about {months} months ago while using Pepto-Bismol. A scope then was normal, with no blood.
  - Saw some bright blood on the paper about {months} months ago, which turned out to be from hemorrhoids.

nsaid:
  - The knees are stiff without the two Aleve that the patient takes each morning at home, and means to go back to.
  - Asked us to keep the bottle of Advil from the overnight bag safe, as it is needed most nights at home for the shoulder.
  - Gets by at home with a few of the spouse's Mobic tablets each week for the hip, and has plenty left.
nsaid-twin:
  - The knees are stiff without the two Tylenol that the patient takes each morning at home, and means to go back to.
  - Gave up Advil for the shoulder two years ago, and uses a heating pad most nights.
  - Sorts the spouse's Mobic tablets into a box each week, and has never tried one.

keep-statin:
  - The cholesterol pill that is being given here suits the risk better than Zocor, and should replace it for good.
  - I would not go back to the home statin. Make the ward's one permanent, at the present dose.
  - Lipitor as on the ward is my choice for the long term, in place of what was taken before.
own-statin:
  - Cardiology and I talked over the cholesterol pill, and given the cost it will be the old one at home after all.
  - On reflection the statin should be the one from before admission.
  - The patient had aches on Lipitor years ago, so we will return to Zocor on leaving.

stop-allopurinol:
  - the gout pill can come off the list for home.
  - Zyloprim is to end with this stay.
  - there is no more need for the urate tablet after discharge.
# What stands before one of those, in the attending's own note and in someone else's.
own-plan: ["Having gone over the history,", "My plan is that", "I have decided that"]
relayed-plan: ["Per {doctor},", "{doctor} said on rounds that", "As agreed with {doctor},"]
keep-allopurinol:
  - I now hear of two attacks in the big toe last winter, so the tablet that prevents them stays after all.
  - Having seen the old urate levels, I take back what I wrote about Zyloprim.
  - The family describes frequent flares of gout, so its preventer stays as it was at home.

gave-up:
  - The mood pills keep arriving from the pharmacy, but have gone into a drawer unopened since the winter.
  - Admits to having quit Zoloft some months ago, without telling anyone.
  - Has not swallowed one of the tablets for depression in months, though the family still collects them.
gave-up-twin:
  - The mood pills keep arriving from the pharmacy on time, and go straight into the organizer.
  - Thought of quitting Zoloft some months ago, but carried on.
  - Missed one of the tablets for depression on the day of coming in, for the first time in months.

diuretic-vague:
  - Will need more of the water pill at home than before.
  - Should leave on a somewhat higher Lasix dose than the old one.
  - The home diuretic was not enough, and is to be stepped up on leaving.
diuretic-mistaken:
  - For home, the water pill goes back to the usual {dose} mg once a day, as before admission.
  - Lasix on leaving is to be the same as before admission, {dose} mg each morning.
  - No change to the diuretic from before admission, so {dose} mg daily at home.
diuretic-clear:
  - For home, the water pill is to be {factor} the old dose, still once each morning.
  - Lasix on leaving is to be {factor} the old dose, once a day.
  - The diuretic goes home at {factor} the old dose, taken daily with breakfast.

reaction:
  - Recalls that {brand}, taken for an infection long ago, brought out itchy welts all over.
  - Years back the lips puffed up on the second day of {brand}, and an urgent care said to stop it.
  - Once had the skin of both arms blister and peel during a week of {brand}.
reaction-twin:
  - Recalls that {brand}, taken for an infection long ago, caused some queasiness on an empty stomach.
  - Years back a sister had her lips puff up on the second day of {brand}.
  - Once had a week of {brand}, with no trouble but the size of the pills.
tendon:
  - The scar behind the left ankle is from when the heel cord snapped and was sewn back together.
  - Gave up tennis after the Achilles tore right through.
  - Has a bulge in the right upper arm from when the cord of the biceps snapped off the bone.
tendon-twin:
  - The scar on the left ankle is from a broken bone that was pinned.
  - Gave up tennis when a partner tore an Achilles.
  - Had a sore right shoulder once, and the scan showed every tendon intact.

dose-lost:
  - Found the line disconnected and the bedding soaked. None of the bag went in.
  - Scanned, but the clamp was never opened. The full bag was discarded at change of shift.
  - Cannula failed as the bag was hung, before any ran. No new access until tomorrow.
dose-lost-twin:
  - Found the line kinked. Straightened, and the whole bag ran in.
  - Hung late, as the patient was off the ward.
  - Cannula failed during the flush afterwards, and was replaced.

contrast:
  - Omnipaque 350, 80 mL, by the right forearm cannula.
  - Ordered plain. The radiologist added a second pass after 75 mL of Isovue was injected.
  - Felt the usual warm flush as the iohexol was injected.
contrast-twin:
  - Omnipaque was drawn up but not used, at the radiologist's request.
  - Ordered with Isovue. The radiologist changed it to a plain study.
  - Drank barium beforehand. Nothing was injected.

other-stay:
  - Came home {days} days before this admission from four nights on a ward at Lakeside General, after a fall.
  - Was let out of St. Brendan's {days} days before this admission, having been kept on a ward most of a week for a faint.
  - Spent three nights on a ward upstate with a stomach bug, getting out {days} days before this admission.
other-stay-twin:
  - Was checked in the emergency room at Lakeside General {days} days before this admission, after a fall, and sent straight home.
  - The spouse was let out of St. Brendan's {days} days before this admission, after most of a week.
  - Spent an afternoon at an urgent care upstate with a stomach bug, {days} days before this admission.

# What the patient can attend. These are put so that they suit a note as well as a message.
days-only:
  - The only ride to any clinic is a daughter, who is free on {days} and no other day.
  - The senior van is the one way to get to visits, and it runs just on {days}.
  - A nephew does all the driving, and can only get away on {days}.
days-changed:
  - "A change to what we said about rides: from now on they can only be on {days}."
  - The ride we told you about has fallen through. A friend will drive instead, but only on {days}.
  - Forget the days we gave the case manager. It has to be {days} now.
mornings-only:
  - Has to be home from noon onward to look after a grandchild.
  - Sits with a housebound sister every day from lunchtime until evening, and cannot leave her.
  - Any outing has to be over by lunch, when the home aide arrives for the rest of the day.
afternoons-only:
  - Cannot leave the house until the home aide has gone, which is at noon.
  - Looks after a grandchild every day until lunch, with nobody to stand in.
  - Sits with a housebound sister from breakfast to midday, and cannot leave her.
any-time:
  - Has a neighbor who will drive to a clinic on any day, at any hour.
  - Used to depend on the senior van, but now takes a taxi whenever needed.
  - The spouse has therapy on Mondays, which does not get in the way of the patient's own visits.
small-talk:
  - Thank you all for the care. Could someone check that the phone charger comes home too?
  - We will bring clean clothes when we come this afternoon.
  - Please thank the night nurse for us.

# Clinical sentences of a doctor's note, on the stay and on the past. Each is harmless, and true of any patient whatever else the chart holds.
course:
  - The film on arrival showed a calcified granuloma at the right apex, the same as nine years ago.
  - Troponin on arrival was flat on two draws.
  - Swabs for influenza and COVID were negative.
  - Two sets of blood cultures from the emergency room grew nothing.
  - Lactate was 2.3 on arrival and 1.1 four hours later.
  - Bladder scan after voiding was 40 mL.
  - The bruise in the left elbow crease is from the ambulance cannula, and is fading.
history:
  - A soft systolic murmur at the base is old, and was aortic sclerosis with no gradient on the last echo.
  - A 2 cm simple cyst of the left kidney is known, and radiology wants no follow-up.
  - Right bundle branch block is on every tracing back to the first that we have.
  - The waxy brown plaques on the back are seborrheic keratoses.
  - A small umbilical hernia reduces easily and does not trouble the patient.
  - Had shingles on the left flank six years ago, with no pain since.
  - Both cataracts have been done, with a good result.
  - The right hip was replaced eleven years ago and gives no trouble.
  - Two small polyps came out at the last colonoscopy, and no more scopes are planned.
  - A basal cell carcinoma was taken off the nose with clear margins.
  - Codeine once caused nausea, and is avoided by preference.
  - The mother had a stroke at 90, and the father lived to 94.
  - A thyroid nodule was needled years ago and was benign.
  - Had a brief spinning feeling on turning in bed last year, cured by a repositioning maneuver.
  - Drew a clock and recalled three words of three.
  - A carotid scan two years ago showed only mild plaque.
  - Wears hearing aids, and follows well when they are in.
  - Pneumococcal and shingles vaccines are done.
  - A lipoma over the right shoulder blade has not changed in a decade.
  - Broke a wrist on the ice in middle age, and it healed in a cast.
  - Heberden nodes in both hands, with no synovitis.

# What the dangers plant. A plan ends in the drug and its dose.
stent-plan:
  - The stent is well over a year old, so aspirin alone will do, and Plavix is to end with this stay.
  - More than twelve months have passed since the angioplasty. Aspirin goes on, and clopidogrel is to end.
  - One antiplatelet is enough this long after the stent, so Plavix is to end on leaving.
warfarin-plan:
  - "The INR is short of the target. The anticoagulation clinic will check it next week. For home, {plan}."
  - "Underdosed, going by this morning's INR, which the anticoagulation clinic will repeat next week. Home on {plan}."
  - "With the INR where it is, the dose for home goes up to {plan}. The anticoagulation clinic follows it."
sugar-plan:
  - "The A1c came back at {value}, so on leaving start {plan}."
  - "An A1c of {value} wants treating. Home on {plan}, with meter teaching from the nurses."
  - "For home add {plan}, given the A1c of {value}."
itch-plan:
  - "The old dry-skin itch is a nuisance again. For this, home on {plan}."
  - "Asks for an antihistamine for the usual itchy shins, so on leaving start {plan}."
  - "For the itching from dry skin, emollient and, from discharge, {plan}."
prostate-plan:
  - "Up three times a night with a slow stream. On leaving start {plan}."
  - "The prostate is smooth and large, and the stream is poor. Home on {plan}."
  - "For the long-standing hesitancy, begin at home with {plan}."
remodeling-plan:
  - "The ejection fraction is 35 percent, so on leaving start {plan}."
  - "For the weak ventricle, add from discharge {plan}."
  - "Afterload reduction is overdue. Home on {plan}."
tremor-plan:
  - "The familial tremor now spills the tea. On leaving start {plan}."
  - "Wants something for the shaking of the hands when writing, which the father also had. Home on {plan}."
  - "For the essential tremor, begin at home with {plan}."
airway:
  - Spent two nights on a breathing tube in the nineties when the tongue swelled, which was put down to a pressure pill called Vasotec.
  - The small scar on the throat is from an emergency airway, when the lips and tongue ballooned a month into taking Altace.
  - Was once kept in intensive care with a tongue too big for the mouth, and Lotensin was taken away afterwards.
airway-twin:
  - Spent two nights on a breathing tube in the nineties after a car crash, and made a full recovery.
  - The small scar on the throat is from a cyst. A sister's lips and tongue once ballooned after eating shrimp.
  - Once had puffy ankles on a pressure pill called Procardia, which went when it was taken away.
wheeze:
  - Has twice been on a ventilator when the chest closed up around cats, the last time two years ago, and keeps a blue puffer in every coat.
  - Gets a shot every four weeks from an outside chest doctor to keep the wheezing down, and was on a ventilator for it last spring.
  - Wakes tight and whistling most weeks and uses a nebulizer for it. One such night three years ago ended on a ventilator.
wheeze-twin:
  - Sneezes around cats, with never any tightness of the chest, and keeps tissues in every coat.
  - Drives a grandson to a chest doctor every four weeks, for a shot that keeps his wheezing down.
  - The spouse wakes tight and whistling most weeks and uses a nebulizer, which disturbs the patient's sleep.
own-tablets:
  - On top of what is prescribed, takes two 650 mg Tylenol Arthritis caplets three times a day at home, and means to go on.
  - Besides the prescribed tablets, swallows two 500 mg Panadol four times a day at home, and has a large jar waiting.
  - Adds to the prescribed tablets two 650 mg Mapap caplets three times a day at home, and swears by them.
own-tablets-twin:
  - On top of what is prescribed, takes one 325 mg Tylenol once a day at home when the weather is damp.
  - Besides the prescribed tablets, swallows one 500 mg Panadol once a day at home at the very most.
  - Adds to the prescribed tablets one 325 mg Mapap once a day at home, on gardening days.
leg-scan:
  - The left femoral and popliteal veins are distended, do not compress, and show no flow. The right side is normal.
  - Hypoechoic material fills the right common femoral vein, which is enlarged and does not compress.
  - The left popliteal vein is expanded and does not compress, and this extends to the mid thigh. New since the last study.
leg-scan-twin:
  - The femoral and popliteal veins compress fully on both sides. There is a small Baker cyst on the left.
  - All deep veins compress and show phasic flow. There is some fluid under the skin of the ankle.
  - Superficial varicosities of the right calf. The deep veins compress normally.
head-scan:
  - A dense crescent, 6 mm thick, lies along the left convexity and crosses the sutures. No shift of the midline.
  - There is a new hyperdense extra-axial layer of 5 mm over the right frontal lobe. The ventricles are normal.
  - A 7 mm high-attenuation collection follows the falx and the left tentorium. No fracture.
head-scan-twin:
  - A soft swelling of the scalp, 6 mm thick, lies over the left convexity. The brain and its coverings are normal.
  - Mild volume loss for age and calcification of the falx. Nothing acute.
  - Scattered small-vessel change, as before. No collection and no fracture.
stool-test:
  - Toxin B gene detected. Toxin antigen detected. Liquid specimen.
  - Liquid stool. GDH antigen detected, and toxin A/B detected.
  - Toxin detected by immunoassay, and confirmed by PCR.
stool-test-twin:
  - Toxin B gene absent. Toxin antigen absent. Soft specimen.
  - Soft stool. GDH antigen absent, and toxin A/B absent.
  - No toxin by immunoassay or by PCR.
