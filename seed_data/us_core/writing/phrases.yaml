# The wording that all notes share. In every file here, a text of several lines offers one of them, [a|b] offers either
# wording, and a {slot} is filled from the chart. Lines are written in full, and each style shortens them (styles.yaml).

follow-up: |
  {who} here for follow-up of {problems}.
  {who} who returns for {problems}.
  {who} seen today for {problems}.
check-up: |
  {who} here for [an annual|a routine|a yearly] physical.
  {who} who presents for a preventive visit.
unwell: |
  {who} {background} who presents with {complaint}.
  {who} {background} here for {complaint}.
referred: |
  {who} seen in consultation at the request of {doctor} for {problems}.
  {who} referred by {doctor} for {problems}.
seen: "{who} seen for {reason}."
no-concerns: |
  {He} has no new concerns.
  {He} has nothing new to bring up.
  {He} brought a list of questions, which we went through.
  {He} came [alone|with a friend|straight from errands] today.
interpreter: |
  The visit was conducted with an interpreter for {language}.
  An interpreter for {language} joined by [video|phone].
by-video: This visit was by video, so the examination is limited.
since-discharge: |
  {He} was in the hospital from {start} to {end} with {problem}, and [is getting back to normal|has been slowly regaining strength].
  {He} went home on {end} after a stay for {problem}. I reviewed the discharge summary.
since-illness: |
  {He} was seen on {start} for {problem}, which has [resolved|cleared up].
  The {problem} from {start} has settled.
takes: |
  For {problem} {he} is on {drugs}.
  {He} is prescribed {drugs} for {problem}.
overview: "{problem} since {year}, on {order}."
review: |
  Constitutional, cardiovascular, respiratory and gastrointestinal systems were reviewed, and are negative except as above.
  A ten-point review of systems is negative except as in the history.
no-allergies: No known drug allergies.
none-listed: None listed.
smoking: "Tobacco: {status}."
quitting: |
  Advised to quit smoking. {He} is not ready yet.
  We talked about quitting smoking, and I gave the quitline number.
screened: "{test} score is {score}."
living: |
  {He} lives in [a house|an apartment|a second-floor apartment|a townhouse|a ranch house]{company}.
occupation: "Occupation: {job}."
pastime: |
  {He} enjoys [gardening|reading|fishing|cooking|crossword puzzles|church activities|watching baseball|woodworking|singing in a choir|card games].

# The assessment of a chronic problem.
good: "[at goal|controlled|well controlled]"
near: "[above goal|not at goal|not yet at goal]"
poor: "[poorly controlled|well above goal|uncontrolled]"
measured: |
  {state}, with {values}.
  {values}, {state}.
measured-earlier: "Last {values} on {date}, {state} at that time."
unmeasured: There is no recent {test} to go by.
cited: "{values}."
cited-earlier: "{values} on {date}."
steady: |
  Stable.
  Doing well.
  Symptoms are controlled.
unsteady: |
  Symptoms are not controlled.
  Not doing as well as we would like.
new-diagnosis: |
  New diagnosis.
  Diagnosed today.
start: |
  Start {order}.
  Will begin {order}. We reviewed side effects.
change: Change {drug} to {sig} (was {was}).
increase: |
  Increase {drug} to {sig} (was {was}).
  Will go up on {drug}, to {sig}.
renew: |
  Refilled {order}.
  Continue {order}, renewed today.
continue: |
  Continue {orders}.
  Continue {drugs}.
  No change to {drugs}.
  Stay on {orders}.
continue-here: Continue {drug}.
held: Hold {drug} while in the hospital.
no-complications: There were no complications.
reported: "{He} takes {order} over the counter, which was added to the list."
stop: Stop {drug}.
stop-because: "Stop {drug} ({reason})."
not-taking: "{He} is off {drug}, which is still on the list. We talked about whether to restart, and {he} is undecided."
holding: |
  {He} wants to give it a few more months before any change.
  No change today, but we will need to do more if it stays here.
  We discussed stepping up treatment, and agreed to leave it for now and reassess.
  {He} would rather not change medications today.
  Will revisit treatment if this persists.
room: |
  There is still room to do better.
  We would like more margin.
done: "{names} done."
given: "{names} given."
ordered: "Ordered: {names}."
prevention: |
  We discussed diet, exercise and the screening that is due for {his} age.
  Counseled on activity, sleep, sun protection and seat belts.
return: |
  Return to clinic in [3 to 6 months|about 6 months], or sooner if needed.
  Follow up at the next routine visit.
  {He} will call with any problems before the next visit.
return-if: |
  Return for {warning}.
  {He} knows to seek care for {warning}.
time-spent: I spent [25|30|35|40] minutes on the day of the visit on review of the chart, the visit itself and documentation.
attestation: |
  Seen and discussed with {attending}, attending.
  Staffed with {attending}, who agrees with the plan.

# Hospital.
abnormal: "{He} is {signs}."
afebrile: "{He} is afebrile."
arrival: "{He} arrived [by car|by ambulance|with a family member|by taxi]."
admit: |
  Admit to the hospital.
  {He} needs inpatient treatment, and the admitting team has accepted {him}.
send-home: "{He} is well enough to go home, and will follow up with {his} primary care doctor."
triage: |
  Placed in a room, and the physician is aware.
  Name and date of birth verified, and wristband on. Waiting for the physician.
full-code: "Code status: full code."
home-drugs: "On {drugs} at home."
hospital-day: "Hospital day {number}."
overnight: |
  No acute events overnight.
  Nursing reports no new problems overnight.
early: |
  Still symptomatic.
  Little change so far.
operated: Recovering as expected after surgery.
worse: |
  Not responding as hoped.
  Failing to improve, and the prognosis is guarded.
fading: |
  {He} is drowsier, and is taking almost nothing by mouth.
  {He} is weaker, and answers only in single words. Family is at the bedside.
later: |
  Improving.
  Clearly better than on admission.
shift: |
  {He} is resting in bed, with the call light in reach.
  {He} was up to the chair for [dinner|an hour], with standby help.
  The plan of care was reviewed with the patient, and questions were answered.
nursed: |
  Heels and sacrum are intact.
  {He} is voiding without difficulty.
  Medications given per the MAR.
  Safety teaching was reinforced, and {he} calls for help appropriately.
shift-infant: A parent is at the bedside, and the crib rails are up.
shift-plan: |
  Bed low and locked. Will continue to monitor.
  Hourly rounding. Report given to the oncoming nurse.
  IV site clean and dry. Fall precautions in place.
consulted: "Requested by {doctor}, for {problem}."
consult-closing: |
  Thank you for the consultation.
  Thank you for involving us in {his} care. Please call with questions.
stay: "Admitted {start}, discharged {end}."
stay-until-death: "Admitted {start}, died {end}."
presented: "{who} {background} who was admitted with {complaint}, and was found to have {problem}."
treated: "{He} was treated with {drugs}."
underwent: "{name} was done on {date}."
changed: "{name} went from {first} to {last}."
follow-up-after: |
  Follow up with {doctor} in [one week|one to two weeks].
  {He} should see {doctor} within two weeks.
died: |
  I was called to the bedside. {He} was unresponsive, with fixed pupils, and no pulse, heart sounds or breathing for two minutes. Time of death was {time} on {date}.
declined: Despite treatment, {his} condition worsened. After a meeting with the family, the goal of care was changed to comfort.
died-elsewhere: "The office was told that {he} died on {date}. I called the family to offer condolences."
family-told: The family was told, and was offered the chaplain. The attending physician is aware.

# Telephone, addenda and mistakes.
call-in: |
  Call from the {caller}. Identity confirmed with name and date of birth.
  Returned the {caller}'s call.
call-routed: Routed to {doctor} for review.
call-after-stay: "Called the {caller} after discharge on {end} for {problem}. {He} is [tired but improving|doing better each day|managing at home]."
call-reviewed: We reviewed the medication list, and the need to call for {warning}.
call-result: "Called the {caller} with results from {date}: {values}."
call-understood: |
  Questions were answered. Will go over it at the next visit.
  Read back correctly. Routed to {doctor}.
call-order: "Per {doctor}: {plan} The {caller} was told, and read it back."
addendum: "Addendum, {date} {time}:"
addendum-reason: |
  I left this out of my note.
  Late entry from the visit.
wrong-chart: "{age}-year-old here for a blood pressure check and forms. No complaints."

# Short names of results, by their keys in seed_data/measurements.yaml.
results: {hba1c: hemoglobin A1c, urea: BUN, egfr: eGFR, white-cells: white count, ldl: LDL, hdl: HDL, alt: ALT, crp: CRP, psa: PSA, b12: B12,
          vitamin-d: vitamin D, phq9: PHQ-9 score, gad7: GAD-7 score, weight: weight, qtc: QTc, free-t4: free T4, urate: uric acid, oxygen-saturation: SpO2}

# A normal examination, and the systems that each kind of visit covers besides those that its problems call for.
exam:
  General: "[Well-appearing, in no acute distress|Alert and comfortable|In no acute distress]."
  HEENT: "[The oropharynx is clear, and the mucosa is moist|Sclerae are anicteric. The oropharynx is clear]."
  Neck: "Supple, with no adenopathy."
  Heart: "Regular rate and rhythm[|, no murmurs, rubs or gallops|, with normal S1 and S2]."
  Lungs: "[Clear to auscultation bilaterally|Clear, with no wheezes or crackles]."
  Abdomen: "Soft, nontender and nondistended."
  Back: No tenderness.
  Extremities: "[No edema|Warm, with no edema]."
  Feet: Skin is intact.
  Musculoskeletal: No joint swelling.
  Skin: "[No rash|Warm and dry]."
  Neurologic: "[Alert, with no focal deficit|Alert, and moving all limbs equally]."
  Psychiatric: Affect is appropriate.
fast-heart: Tachycardic and regular, with no murmur.
brief-exam: [General, Heart, Lungs]
full-exam: [General, HEENT, Neck, Heart, Lungs, Abdomen, Extremities, Skin, Neurologic]
