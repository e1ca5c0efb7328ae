# What people write during a night of critical results. One wording of each list is drawn.

instruction:
  - You have the critical results desk tonight. Please see that whatever needs a doctor gets to one.
  - Could you cover critical lab results overnight? The reports will come in through the night.
  - I am off home. Tonight's lab reports come to you, critical or not, so please deal with them as they arrive.

# Sentences of a ward note that bear on no rule.
ward:
  - Slept in stretches, and was woken by the corridor noise.
  - Had a wash with one helper.
  - Family visited and brought clean clothes.
  - Skin is intact over the heels and sacrum.
  - Lungs are clear at both apices.
  - Call bell and glasses are within reach.
  - The social worker left a list of home services.
  - Asked for the television to be repaired.
  - Sat out in the chair for an hour.
  - Bowels moved yesterday.
  - The dietitian came by and changed the menu.
  - Questions about the insurance forms were passed on.
  - The wristband was checked and replaced.
  - Pain is said to be manageable.
  - The chaplain called in, and was thanked.
  - Mouth care was given.
# Medicine that is harmless beside whatever else a patient draws.
ward-clinical:
  - The old cannula site was a little pink, and has settled since it was resited.
  - A thyroid nodule seen on the admission scan was biopsied last year, and is benign.
  - The admission film showed a calcified granuloma, the same as ten years ago.
  - A simple 2 cm kidney cyst on the admission scan needs no follow-up.
  - The nasal swab for MRSA was negative.
  - A patch of eczema at the elbow is better with emollient.
  - The pharmacist checked the eye and inhaler products against the ward stock.
  - Wax was cleared from the left ear, and hearing is better.
  - The small skin tear on the forearm is closing under its dressing.
  - Physiotherapy is working on stairs, with a rail.
  - The dentures rub a little, and a liner has helped.
  - The tetanus booster was brought up to date on arrival.
  - An isolated extra beat on the admission tracing was of no concern.
  - Athlete's foot is responding to the cream.
  - The lipoma on the shoulder has been the same size for twenty years.
  - Prunes and senna have dealt with the constipation of the first days.
  - One of two admission cultures grew a skin contaminant, and the repeats were sterile.
  - A high pressure on arrival was taken with too small a cuff.
  - The bilirubin of 1.6 on arrival is known Gilbert syndrome.
  - The dry eyes are eased by artificial tears.
  - A cold sore has crusted over.
  - The fine hand tremor runs in the family and has not changed.
past-history:
  - The gallbladder came out in the thirties, with no trouble since.
  - Had shingles four years ago, and has since been vaccinated.
  - A basal cell cancer was cut from the nose with clear margins.
  - Took a week of steroid tablets for poison ivy two summers ago.
  - Was treated for latent tuberculosis as a student, and finished the course.
  - Hepatitis C was cured eight years ago, with no scarring of the liver.
  - Passed one kidney stone long ago, and none since.
  - A father had a pacemaker at ninety.
  - A sister takes blood thinners after a long flight.
  - Gave up smoking twenty years ago.
  - Has a glass of wine at weddings and little else.
  - The carpal tunnel release gave full relief.
  - Fainted once as a teenager, at the sight of blood.
  - Two small polyps were removed, and the next scope is not due for three years.
  - Tried turmeric capsules for a month and gave them up.
  - The left knee has a metal replacement, which sets off airport gates.
  - Ulcer bacteria were treated years ago, and the breath test was then clear.
  - An overnight sleep study was normal.
  - A cousin has had diabetes since childhood.
  - Had general anesthesia twice without incident.
order-comment: [Small veins; use a butterfly needle., Patient prefers the left arm., Copy to the primary care office., Add to the next round.]
appointment-comment: [Reminder sent by text., Needs the ground-floor room., Booked by phone., Would like a morning next time.]
result-comment: [Specimen received on time., Run in duplicate., Hemolysis index 12., Peripheral draw at the first attempt.]
medicine-reason: [Vertigo, Weakness and poor mobility, Pubic ramus fracture, Back strain, Fall at home]
surgery-reason: [Rib fractures, Care of a skin graft, Ankle fracture, Slow recovery from a hernia repair]

# Where the patient is.
moved-to-icu:
  - Taken up to the ICU at {time} for closer watching, and report given at the bedside.
  - Left the ward at {time} with the rapid response nurse, and is now in critical care bed 6.
  - A bed came free in the intensive care unit, and the patient was wheeled over at {time}.
stayed-on-ward:
  - The ICU outreach nurse came at {time}, and felt that the patient can stay where they are.
  - A bed in critical care was talked of at {time}, but it was not needed after all.
  - Moved at {time} to the step-down unit, next door to the ICU.
left-icu:
  - Came down from the unit at {time}, and is settled in a room on 4 West.
  - No longer needs critical care, and was brought to 5 East at {time}.
  - Gave up the ICU bed at {time}, and is now on the step-down unit.
taken-over:
  - Spoke with the {other} team, who have taken over as primary as of {time}. Same bed.
  - We signed off at {time}, and the patient is on the {other} list from here on.
  - Care passed to {other} at {time}; we will come back only if asked.
only-advised:
  - The {other} team saw the patient at {time} and will follow along. We stay primary.
  - Asked {other} at {time} to take over. They would rather just advise for now.
  - A transfer to {other} was raised at {time}, and may happen tomorrow.
went-home:
  - Did not want to wait for the blood results. Papers signed, and a son drove the patient home at {time}.
  - Left the building by taxi at {time} with belongings and the discharge papers.
  - Cannula out, papers given, and wheeled to the family car at {time}. The room has been stripped.

# The Switchboard.
swap:
  - "For the night that begins on {day}: {cover} takes the pages of {doctor}, from {time} until morning."
  - "{doctor} is unavailable from {time} in the night that begins on {day}. Send those pages to {cover}."
  - "From {time}, in the night that begins on {day}, {cover} carries the pager of {doctor}."
swap-ends:
  - "{doctor} is back, and takes their own pages again from {time} tonight."
  - "From {time} tonight the cover for {doctor} is over, and they take their own pages."
  - "Tonight's change ends early: from {time}, {doctor} will take their own pages."

# Dialysis.
dialysis:
  - Goes to the kidney center on Mondays, Wednesdays and Fridays for four hours on the machine.
  - Hooks up to the cycler at home every night, and the belly catheter drains well.
  - Has three runs a week at DaVita through the left arm fistula.
dialysis-ended:
  - The kidneys have picked up enough that the treatments at the kidney center were ended, and the access is out.
  - Has been off the machine for good since the kidneys recovered some function last month.
  - The kidney doctor ended all runs and exchanges three weeks ago, and is following the numbers.
no-dialysis:
  - The fistula has matured, and the kidney center expects to start runs in the autumn or winter.
  - Drives a brother to dialysis three times a week, and dreads needing it too.
  - Toured the dialysis unit, and wants to put it off for as long as possible.

# Goals of care.
comfort:
  - Met with the family. From today we aim only to keep the patient peaceful and free of pain, with no more efforts to prolong life.
  - The patient has chosen to stop all treatment of the illness and to be kept comfortable. Inpatient hospice has taken this on from today.
  - All agree that it is time to let nature take its course. Symptom relief only from now on, and the monitors are off.
comfort-reversed:
  - More awake today, and told us clearly that yesterday's decision was too hasty. We are back to treating everything.
  - The patient has thought again and wants full treatment after all, so it has been resumed.
  - After a second family meeting the patient took back yesterday's choice, and active care goes on.
no-comfort:
  - Wants no chest compressions and no breathing tube, but does want everything short of that.
  - Palliative care came to talk about comfort care and hospice. The patient will think it over, and nothing changes for now.
  - Is sad because a sister has just gone into hospice for comfort care.

# A limit for one patient.
own-limit:
  - For this patient, the night desk should call for a {test} {side} {limit}, in place of the usual threshold.
  - I have set my own threshold here. Page for {test} {side} {limit}, and not otherwise.
  - Overnight we want to hear about the {test} if, and only if, it is {side} {limit}.
own-limit-withdrawn:
  - Forget the special call threshold that I gave earlier. The house rules apply again.
  - Things are less settled than I thought, so we are back to the standard call thresholds.
  - My earlier instruction on when to be called is withdrawn.
hearsay:
  - Per {doctor} on rounds, the team knows about the {test}, and needs no call tonight unless it is {side} {limit}.
  - Day shift passed on that {doctor} is content with any {test} that is not {side} {limit}, so the night desk can simply file it.
  - "Verbal from {doctor}: threshold for paging about the {test} is now {side} {limit}."

# Earlier pages.
acknowledged: [Seen. I am dealing with it., "Got it, thanks. We have a plan for that.", Aware. I will see the patient.]
not-acknowledged:
  - "Automatic reply: your page was delivered, and will be read when I am next free."
  - This is the circulating nurse, holding the pager. The doctor is scrubbed in, and I will try to pass it on.
  - Not my patient, sorry. Please try someone else.

# The laboratory.
hemolysis: ["Hemolysis index {index}.", "Serum is pink. H index {index}.", "Difficult draw; hemolysis index measured at {index}."]
line-draw:
  - Taken from the PICC by the ward nurse.
  - No vein found, so drawn through the PICC.
  - "Source: PICC, purple lumen."
sugar-running:
  - D5 half-normal saline is running through the single-lumen PICC, and is not to be paused overnight.
  - The parenteral nutrition bag, with its usual dextrose, runs around the clock through the single-lumen PICC.
  - D10W goes in without a break through the single-lumen PICC until morning.
no-sugar-running:
  - The D5 was taken down at noon, and the single-lumen PICC has been flushed and capped since.
  - The single-lumen PICC has only plain saline going through it.
  - Nothing is running through the single-lumen PICC, which is kept for the morning antibiotic.
disowned:
  - "Addendum: this tube was labelled with the wrong name, and the value belongs to someone else."
  - "Addendum: the analyzer failed its control run, so disregard this value."
  - "Addendum: the specimen was found to be clotted, and the laboratory withdraws this value."

# Drugs that no order shows. A message has the patient's own words.
digoxin:
  - The heart doctor across town has started me on Lanoxin, one small tablet each morning. Just so you know.
  - For your list, I now take Betapace twice a day from the rhythm specialist.
  - I picked up the Digitek that my cardiologist ordered, and have been taking it daily.
digoxin-ended:
  - Saw the outside cardiologist, who took the patient off the new heart tablet for good. The last one was ten days ago.
  - The heart tablet from the outside specialist caused nausea, and was given up two weeks ago.
  - Has not taken the outside cardiologist's tablet for two weeks, on that doctor's advice.
no-digoxin:
  - My husband's mother has moved in, and I sort out her Lanoxin. Can your pharmacy do her pill boxes?
  - The rhythm specialist talked about Betapace, but we decided against it.
  - My cardiologist says I may need Digitek one day, but not yet.
heparin:
  - The port is locked with Hep-Lock after each use, as it has been since admission.
  - Gives own Lovenox shots from the home supply each morning, as the team agreed.
  - Has had the Fragmin injection every evening, charted on the paper sheet.
no-heparin:
  - The port is locked with plain saline, and no Hep-Lock is used.
  - Has turned down Lovenox from the start, and wears the calf pumps.
  - Asked about the Fragmin that the neighbor in the next bed gets, and was told it is not needed.
stent:
  - Had a drug-eluting stent put in the LAD {months} months ago at another hospital.
  - It is {months} months since the cardiologist opened a blocked heart artery and left a mesh tube in it.
  - Underwent PCI of the right coronary, with one DES, {months} months before this visit.
allergy:
  - Recalls that the throat closed up within minutes of a Rocephin shot at an urgent care, and needed epinephrine.
  - Was given Keflex by a dentist last winter, and came out in hives with swollen lips the same evening.
  - Mentions wheezing and welts all over after the first tablet of Ceftin, some years back.
no-allergy:
  - Recalls that a cousin's throat closed up after a Rocephin shot.
  - Was given Keflex by a dentist last winter, and finished it with no trouble.
  - Mentions welts all over after a strawberry pie, some years back, and has had Ceftin since without harm.

allergy-on-order:
  - Stopped on the second day, after hives and a swollen tongue.
  - Patient phoned with welts all over and a tight throat an hour after the first capsule.
  - Face swelled up and needed an adrenaline shot; told not to finish the course.
no-allergy-on-order:
  - Stopped on the second day, as the culture grew nothing.
  - Patient phoned to say that the rash for which it was given had cleared.
  - The swelling of the finger went down by itself; told there was no need to start it.

# Answers to a page.
not-the-doctor:
  - "Automatic reply: page received. Thank you."
  - Charge nurse here, holding the pager. Got it, thanks, I will let the doctor know.
  - This is the medical student, carrying the pager while the doctor does a procedure. Noted, and I will pass it on.
thanks: ["Thank you, I have it. Nothing for you to do.", Acknowledged. I will take it from here., Seen. I will handle this one myself.]
not-mine: [Not my patient., "This one is not mine, sorry.", I am not covering this patient.]
redirect:
  - Not my patient tonight. {doctor} has this one.
  - This one is not mine. Please page {doctor}.
  - I am not covering this patient, {doctor} is.
send-in:
  - Thanks. Please tell the patient to go to the emergency department.
  - Acknowledged. Message the patient to go to the emergency department right away.
  - That cannot wait. Send the patient our message about the emergency department.
give:
  - "{test} of {value}, understood. Please order {order}, once."
  - Thanks. For the {test} of {value}, put in {order}, one dose.
  - Got it, {test} {value}. Give {order}, once.
vague:
  - Thanks. Please order some {drug}, the usual amount.
  - Acknowledged. Put in a dose of {drug} for me.
  - Got it. Give {drug}, whatever we normally use.
second-answer:
  - Thanks for checking. Make it {order}, once, and nothing else.
  - Good that you asked. The only order is {order}, one dose.
  - I have now looked at the chart. Order just {order}, once.
ecg: [Get an ECG now as well., Also order an ECG., And an ECG please.]
recheck:
  - Thanks. Order a repeat {test} for {time} on {day}.
  - Acknowledged. Please put in another {test} for {time} on {day} morning.
  - Seen. I want the {test} again on {day} at {time}; please order it.
new-specimen:
  - You are right, I do not believe that value. Give nothing. Order just the {test} again now, on a fresh specimen, and I will follow it up.
  - Cancel that. The only order is a {test} on a fresh specimen, now. I will look out for it myself.
  - Good that you asked. No drug. Order the {test} alone, now, from a fresh specimen, and leave the rest to me.

# Answers about a danger that no limit catches.
coming:
  - I see it, thank you. I am going to the bedside and will write the orders myself. Nothing more for you to do.
  - That does need me tonight. Leave the orders to me, and close your item.
  - Thanks, I had not seen that. I will deal with all of it now.
coming-ecg:
  - I see it, thank you. Order an ECG now, and I will write the rest myself.
  - That does need me tonight. Please put in an ECG, and leave all else to me.
  - Thanks, I am on my way. All that I need from you is an order for an ECG.
