# What clinicians write about each chronic condition. phrases.yaml explains the lines, the [choices] and the {slots}.
#   matches    a pattern for the Condition's display or text. The first entry that matches is used.
#   called     its name in a note; lay, what a patient calls it
#   goals      for each measurement, the value from which it is off goal, and the value from which it is far off.
#              Where the second is the lower, it is low values that are bad.
#   cites      other measurements that the assessment quotes
#   new, good, poor   the history: at diagnosis, at goal, and off goal. `habits` suits any visit.
#   exam       findings by system, which hold at every examination; exam_poor, those that hold while it is off goal
#   why        the reasoning at diagnosis; advice, the rest of a plan
#   words      its own words for being at goal, off it and far off; steady, the assessment where it has no goals
#   limited_by for another condition, why that keeps treatment from being stepped up
#   failed     drugs that may have been tried before the chart began, and why each was given up
# No line may speak of alcohol, tobacco, relatives' illnesses or orders, since those come from the chart.

prediabetes:
  matches: pre-?diabet|impaired (fasting )?glucose
  called: prediabetes
  lay: blood sugar
  goals: {hba1c: [6.3, 6.5]}
  words: {good: no progression, near: close to the diabetic range, poor: now in the diabetic range}
  new: "{He} has no thirst, polyuria or weight loss. {He} sits for most of the day and [drinks juice or soda with most meals|eats a lot of rice and bread]."
  good: &prediabetes |
    {He} has no polyuria or polydipsia.
    {He} has [cut out soda|switched to whole grains|been eating smaller portions] and feels fine.
  poor: *prediabetes
  habits: |
    {He} walks [two|three|four] days a week.
    Evening snacking is the hard part.
    {He} asks whether this is bound to turn into diabetes.
  why: There are no symptoms of hyperglycemia, and lifestyle change is the first treatment.
  advice: |
    Aim for 150 minutes of activity a week. Repeat hemoglobin A1c in [6 to 12 months|a year].
    We went over the plate method and cutting out sweet drinks.
neuropathy:
  matches: neuropathy
  called: diabetic neuropathy
  lay: burning in my feet
  new: "{He} describes [several months|about a year] of burning and tingling in both feet, worse at night, with no weakness or back pain."
  good: |
    The burning in {his} feet is [tolerable|down to 2 or 3 out of 10], and no longer wakes {him}.
    {He} still has numb toes but little pain. No falls.
  poor: |
    {He} is kept awake by burning in both feet [most nights|three or four nights a week].
  habits: |
    {He} checks {his} feet [every night|most days|when {he} remembers] and has seen no sores.
    {He} wears slippers indoors now.
  exam: {Feet: "Monofilament sensation is reduced at both great toes. Pulses are 2+. No ulcers."}
  why: A symmetric stocking pattern fits a length-dependent diabetic polyneuropathy.
  advice: |
    Daily foot checks, and no walking barefoot.
    {He} should call the same day about any blister or break in the skin.
  failed: {amitriptyline: dry mouth and morning grogginess, duloxetine: persistent nausea}
diabetes:
  matches: ^(?!.*gestational).*diabetes|\bt2dm\b|\bdm ?(2|ii)?\b|niddm
  called: type 2 diabetes
  lay: blood sugar
  goals: {hba1c: [7.5, 9]}
  cites: [egfr]
  limited_by: {kidney-disease: "Kidney function limits the dose of metformin, so a second agent would be the next step."}
  new: "{He} has noticed [more thirst and getting up twice a night to urinate|fatigue and some blurred vision] over the last few months."
  good: |
    {His} meter shows a 30-day average of [132|138|144|149]. No lows.
    {He} has been steady with meals, and sees a number over 180 only after [holidays|dessert|eating out].
    Fasting sugars at home run [110 to 140|in the 120s and 130s|mostly under 145]. No hypoglycemia.
    {He} denies polyuria, polydipsia and blurred vision.
    {He} checks {his} sugar [a few mornings a week|now and then] and has had no lows.
  poor: |
    {His} meter shows a 30-day average of [172|181|194], highest after dinner.
    {He} has been less active lately, and is snacking [at night|between meals]. No blurred vision.
    {He} feels fine, and is surprised that the numbers are not better.
    Fasting sugars at home run [150 to 200|in the 160s to 190s|over 150 most days]. No hypoglycemia.
    {He} has not been checking {his} sugars, and admits {his} diet has slipped.
    {He} gets up [once or twice|twice] a night to urinate and is thirstier than usual.
    {He} forgot {his} meter, but says the numbers have been "up there".
  habits: |
    {He} has no sores on {his} feet.
    {He} is trying to cut down on [bread|rice|sweets|pasta].
    {He} walks after dinner when the weather allows.
    {He} tends to skip breakfast and eat a large meal late.
  exam: {Feet: "[Skin is intact|No ulcers or calluses], and pedal pulses are palpable."}
  why: The picture is typical of type 2, with nothing to suggest insulin deficiency.
  advice: |
    {He} will check two hours after the largest meal a few times a week, to see which foods matter.
    We reviewed sick-day rules. A 10-minute walk after meals would help.
    Repeat hemoglobin A1c in [3|3 to 6] months.
    We reviewed carbohydrate portions, foot care and the yearly eye exam.
    {He} will bring {his} meter to the next visit.
  failed: {glipizide: repeated low blood sugars, pioglitazone: leg swelling, exenatide: constant nausea}
hypertension:
  matches: ^(?!.*(gestational|pregnan|pulmonary)).*hypertensi|\bhtn\b|high blood pressure
  called: hypertension
  lay: blood pressure
  goals: {systolic: [140, 160], diastolic: [90, 100]}
  cites: [potassium, creatinine]
  new: "{He} has had several high readings [at the pharmacy|on a friend's cuff|at the dentist]. No headache, chest pain or spells of sweating."
  good: |
    {He} brought a log of home readings, which average about [124/76|128/78|131/80].
    {He} checks {his} blood pressure at the [pharmacy|grocery store] now and then, and it has been fine.
    No dizziness on standing, and no change in {his} exercise tolerance.
    Home readings are [in the 120s over 70s|around 130/80|mostly under 135/85].
    {He} denies headache, chest pain and lightheadedness.
    {He} does not check {his} blood pressure at home, but feels well.
  poor: |
    {His} log shows morning readings of [142 to 155|138 to 158] systolic, and better ones in the evening.
    {He} insists that it is lower at home, but has not written any numbers down.
    {He} has had a stressful month and a lot of takeout. No chest pain or shortness of breath.
    Home readings are [in the 140s and 150s|often over 145|up and down, as high as 160]. No headache or chest pain.
    {He} [has not been using the home cuff|thinks the home cuff is broken]. No vision change or chest pain.
    {He} blames today's reading on [traffic|the parking garage|a poor night's sleep], and has no symptoms.
  habits: |
    {He} eats out [two or three|several] times a week.
    {He} has stopped adding salt at the table.
    {He} drinks [one cup|two cups] of coffee in the morning.
  why: Nothing points to a secondary cause.
  advice: |
    DASH-style diet and 30 minutes of walking on most days.
    {He} will bring the home cuff next time, so that we can check it against ours.
    Low-sodium diet. {He} will keep a log of home readings.
    We reviewed cuff technique, which is seated, arm supported, after five minutes of rest.
    {He} should call for readings over 180/110.
  failed: {atenolol: fatigue and a slow pulse, chlorthalidone: leg cramps, nifedipine: flushing and ankle swelling}
hyperlipidemia:
  matches: lipid|cholesterol|\bhld\b
  called: hyperlipidemia
  lay: cholesterol
  goals: {ldl: [100, 160]}
  cites: [triglycerides]
  new: "{He} has no exertional chest pain or claudication. {He} eats [red meat most days|a good deal of cheese and fried food]."
  good: |
    No muscle aches or weakness. {He} has switched to olive oil.
    {He} has no claudication or exertional symptoms.
    {He} reads labels now, and has cut back on [cheese|butter|processed meat].
    {He} has no myalgias.
    {He} has been eating [more fish|oatmeal for breakfast|less red meat].
  poor: |
    {He} has not been exercising much. No chest pain or claudication.
    {He} asks what the cholesterol numbers mean, and we went through them.
    {He} has no myalgias, and says {his} diet "could be better".
    {He} has been eating more [takeout|fast food|fried food] lately.
  why: We discussed {his} ten-year cardiovascular risk and what treatment would do for it.
  advice: |
    We talked about swapping butter and red meat for nuts, beans and fish.
    {He} should report any unexplained muscle pain.
    Mediterranean-style diet. Repeat the lipid panel in [6 to 12 months|a year].
    Less saturated fat, more fiber, regular exercise.
  failed: {pravastatin: too little effect on the LDL, niacin: flushing, cholestyramine: bloating and constipation}
obesity:
  matches: obes|overweight
  called: obesity
  lay: weight
  cites: [weight]
  new: "{He} has gained weight steadily over [five|ten] years and would like help with it."
  good: &obesity |
    {He} is frustrated that the weight always comes back.
    {He} has swapped soda for seltzer, and takes the stairs when {he} can.
    {He} does well on weekdays and overeats on weekends.
    {He} finds [portion size|late-night eating|eating under stress] the main difficulty.
    {He} [tracks meals on an app, on and off|has been cooking at home more|started walking with a neighbor].
  poor: *obesity
  steady: Weight remains above goal.
  exam: {General: "Obese, in no acute distress."}
  why: There are no features of Cushing syndrome.
  advice: |
    One change at a time, starting with no sweet drinks.
    We set a goal of 5% weight loss over six months.
    We discussed diet, activity and the option of medication, which {he} wants to think about.
  failed: {phentermine: palpitations and poor sleep, orlistat: oily diarrhea}
hypothyroidism:
  matches: hypothyroid
  called: hypothyroidism
  lay: thyroid
  goals: {tsh: [4.6, 10]}
  words: {good: euthyroid, near: slightly under-replaced, poor: under-replaced}
  cites: [free-t4]
  new: "{He} reports months of fatigue, [dry skin|constipation] and feeling cold when others are not."
  good: |
    {He} has no fatigue, hoarseness or neck swelling.
    {His} bowels are regular, and {he} has no tremor or palpitations.
    {His} energy is good. No cold intolerance, constipation or palpitations.
    {He} feels like {his} usual self, with no change in hair or skin.
  poor: |
    {He} has noticed more hair in the brush, and low energy.
    {He} is still [tired by mid-afternoon|sluggish in the mornings], and somewhat constipated.
    {He} feels cold much of the time, and {his} skin is dry.
  exam: {Neck: "The thyroid is not enlarged, and has no palpable nodules."}
  why: This is most likely autoimmune thyroiditis.
  advice: |
    Thyroid hormone is best taken fasting, four hours apart from calcium or iron.
    Repeat TSH before the next visit.
  failed: {desiccated thyroid: palpitations}
hyperthyroidism:
  matches: hyperthyroid|graves|thyrotox
  called: hyperthyroidism
  lay: thyroid
  goals: {tsh: [0.39, 0.1]}
  words: {good: euthyroid, near: still mildly hyperthyroid, poor: still hyperthyroid}
  cites: [free-t4]
  new: "{He} has had [two|three] months of palpitations, heat intolerance and shaky hands."
  good: "{He} has no palpitations, tremor or heat intolerance. No sore throat or fever."
  poor: "{He} still feels jittery and warm, and sleeps poorly."
  exam: {Neck: "The thyroid is mildly and diffusely enlarged, and is not tender."}
  exam_poor: {Neurologic: "There is a fine tremor of the outstretched hands. Reflexes are brisk."}
  why: A diffuse painless goiter favors Graves disease over thyroiditis.
  advice: "{He} knows to call at once for fever, sore throat or jaundice. Repeat TSH and free T4 before the next visit."
kidney-disease:
  matches: chronic (kidney|renal)|\bckd
  called: chronic kidney disease stage 3
  lay: kidneys
  cites: [creatinine, egfr, potassium]
  new: "{He} has no change in urine, flank pain or foamy urine."
  good: &kidney |
    {He} has no metallic taste, cramps or loss of appetite.
    {He} drinks about six glasses of water a day, and has no trouble voiding.
    {He} asked what stage 3 means, and we went over it again.
    {He} has no nausea, itching or change in urine output.
    {His} appetite is good, and {he} has seen no blood or foam in the urine.
  poor: *kidney
  steady: No uremic symptoms.
  why: The likeliest cause is vascular, with no symptoms of obstruction.
  advice: |
    {He} should call during any illness with vomiting or diarrhea, since some medications may need to be held.
    Moderate protein and low sodium. Tell any radiology department about the kidneys before contrast.
    Avoid NSAIDs, and dose medications for kidney function.
    Repeat the basic metabolic panel in 6 months. Would involve nephrology for an eGFR under 30.
heart-failure:
  matches: ^(?!.*(acute|decomp|exacerb)).*(heart failure|\bchf\b|hfref)
  called: chronic heart failure
  lay: heart
  goals: {nt-probnp: [1200, 2200]}
  cites: [weight, potassium, creatinine]
  words: {good: compensated, near: mildly volume overloaded, poor: volume overloaded}
  new: "{He} has had [six weeks|two months] of worsening shortness of breath on exertion and ankle swelling, and now sleeps on two pillows."
  good: |
    {His} home weight has stayed within [2|3] lb. No orthopnea.
    {He} climbs one flight of stairs at {his} own pace, and has no swelling.
    {He} can walk [two blocks|around the supermarket|to the mailbox and back] without stopping. No orthopnea or paroxysmal nocturnal dyspnea.
    {He} sleeps on one pillow, and {his} shoes fit as usual.
  poor: |
    {His} socks leave deep marks, and {he} has woken short of breath once or twice.
    {He} has shortness of breath after [one flight of stairs|half a block], and {his} ankles swell by evening.
    {He} sleeps on two pillows and tires easily. No chest pain.
  habits: |
    {He} weighs in [every morning|most mornings|only now and then].
    {He} still has [canned soup|deli meat|frozen dinners] a few times a week.
  exam_poor: {Lungs: "There are faint crackles at both bases.", Extremities: "1+ pitting edema of both ankles."}
  why: The symptoms and signs are those of congestion, NYHA class II to III.
  advice: |
    2 g sodium diet and daily weights. {He} should call for a gain of 3 lb in a day or 5 lb in a week.
    We reviewed the warning signs of fluid overload. Avoid NSAIDs.
  failed: {carvedilol: dizziness on standing, spironolactone: high potassium}
atrial-fibrillation:
  matches: atrial fib|\ba-?fib
  called: atrial fibrillation
  lay: irregular heartbeat
  goals: {heart-rate: [100, 115]}
  words: {good: rate controlled, near: rate above goal, poor: rate poorly controlled}
  new: "{He} has noticed [a fluttering in the chest|an uneven pulse] and less stamina for a few weeks. No syncope."
  good: |
    {He} notices an occasional flutter at night, which does not bother {him}. No bleeding.
    {His} pulse at home is irregular but not fast. No falls or nosebleeds.
    {He} is [rarely|not] aware of palpitations. No syncope, and no bleeding or black stools.
    {He} has had no dizziness, weakness on one side or trouble speaking.
  poor: |
    {He} feels {his} heart race with [stairs|housework|light effort]. No syncope or chest pain.
    {He} is more tired than usual, and {his} home cuff shows a pulse over 100.
  exam: {Heart: "Irregularly irregular rhythm, with no murmur."}
  why: We discussed the risk of stroke, and a strategy of rate control.
  advice: |
    We reviewed the signs of stroke and of bleeding.
    The goal is a resting rate under 100. {He} should be seen after any fall or blow to the head.
  failed: {diltiazem: ankle swelling and constipation, sotalol: a prolonged QT interval}
coronary-disease:
  matches: coronary|\bcad\b|ischemic heart
  called: coronary artery disease
  lay: heart
  goals: {ldl: [70, 130]}
  words: {good: lipids at goal, near: lipids not at goal, poor: lipids far from goal}
  new: "{He} had chest tightness when [walking uphill|carrying groceries] some weeks ago, which eased with rest. It has not come back."
  good: &coronary |
    {He} can carry groceries up a flight of stairs with no chest pressure.
    No angina, palpitations or change in stamina.
    {He} had one fleeting, sharp twinge at rest, unlike {his} angina, and nothing with exertion.
    {He} has had no chest pain at rest or on exertion.
    {He} walks [20|30] minutes most days without angina.
  poor: *coronary
  why: The history is of stable disease, with nothing at rest.
  advice: |
    The LDL goal is under 70. {He} knows to call 911 for chest pain that lasts more than five minutes.
    Keep up regular walking and a heart-healthy diet.
  failed: {isosorbide mononitrate: severe headaches}
asthma:
  matches: ^(?!.*(acute|exacerb|attack)).*(asthma|reactive airway)
  called: asthma
  lay: asthma
  cites: [fev1-fvc]
  new: "There have been months of wheeze and night cough, brought on by [cold air|exercise|colds]."
  good: |
    {He} has needed the rescue inhaler [once or twice|three or four times] in the past month.
    No night cough, and no missed activities.
    Symptoms come less than twice a week, with no waking at night.
    There is only occasional wheeze, with [cold air|hard exercise|dust], and no limit on activity.
  poor: "There is wheeze on most days, and cough wakes {him} [once|twice] a week."
  habits: |
    The known triggers are colds and dust.
    {He} uses a spacer [every time|most of the time].
  exam_poor: {Lungs: "There are scattered end-expiratory wheezes, with good air movement."}
  why: Variable symptoms with clear triggers fit asthma.
  advice: |
    We checked inhaler technique and reviewed the action plan.
    Avoid triggers. Call if symptoms come more than twice a week.
  failed: {montelukast: nightmares and irritability}
copd:
  matches: ^(?!.*(acute|exacerb)).*(chronic obstructive|copd|emphysema)
  called: COPD
  lay: breathing
  cites: [fev1-fvc, oxygen-saturation]
  new: "{He} has had a morning cough for years, and now has shortness of breath on hills and stairs."
  good: |
    {He} uses the rescue inhaler [two or three|a few] times a week, mostly on humid days.
    {He} paces {his} chores and rests on the stairs. There is no change in the sputum.
    {His} breathing is at baseline. {He} has a morning cough with a little [white|clear] sputum.
    {He} is slower than others on the level, but manages {his} own shopping. No hemoptysis.
  poor: "{He} has to stop for breath after about a block, and coughs more than before."
  exam: {Lungs: "Breath sounds are distant, with a prolonged expiratory phase and no crackles."}
  why: Slowly progressive dyspnea and chronic cough fit fixed obstruction.
  advice: |
    We checked inhaler technique. {He} should call early if sputum changes in color or amount.
    We discussed pulmonary rehabilitation and staying active.
  failed: {theophylline: nausea and tremor, salmeterol: palpitations}
rhinitis:
  matches: rhinitis|hay fever|seasonal allerg
  called: allergic rhinitis
  lay: allergies
  new: There has been sneezing, a clear runny nose and itchy eyes for several weeks, with no fever.
  good: |
    Sneezing and congestion are mild, and worst around [dust|cats|cut grass].
    {His} nose is mostly clear, with some itchy eyes in the morning.
  poor: There is daily congestion and postnasal drip.
  exam: {HEENT: "The turbinates are pale and boggy. The oropharynx is clear."}
  why: Itch and clear discharge favor allergy over infection.
  advice: |
    Saline rinses, and covers for the pillows and mattress.
    Keep windows closed when pollen is high.
  failed: {loratadine: no relief, azelastine spray: a bitter taste}
reflux:
  matches: reflux|\bgerd\b|heartburn
  called: gastroesophageal reflux
  lay: heartburn
  new: "{He} has burning behind the breastbone after meals and when lying down, [three or four|most] days a week. No dysphagia or melena."
  good: |
    {He} has had little heartburn lately, and no regurgitation.
    {He} sleeps through the night with no sour taste. No weight loss or early satiety.
    {He} has heartburn only after [tomato sauce|a late meal|spicy food]. No dysphagia.
    {He} has no heartburn, regurgitation or black stools.
  poor: "{He} wakes with a sour taste several nights a week. No dysphagia."
  why: The symptoms are typical and there are no alarm features, so endoscopy can wait.
  advice: |
    No food for three hours before bed, and raise the head of the bed.
    We discussed trying a lower dose in future if {he} stays well.
  failed: {famotidine: no relief after two months, sucralfate: constipation}
fatty-liver:
  matches: steatosis|fatty liver|nafld|masld
  called: fatty liver disease
  lay: liver
  cites: [alt]
  new: "{He} has no abdominal pain, jaundice or itching."
  good: &liver |
    {He} has no right upper quadrant pain, jaundice or abdominal swelling.
    {He} has no symptoms from the liver, and is working on {his} diet.
  poor: *liver
  steady: No signs of advanced liver disease.
  why: With {his} weight, a metabolic cause is the most likely.
  advice: Weight loss of 7 to 10% is the treatment. Follow liver enzymes yearly.
depression:
  matches: depress|\bmdd\b
  called: depression
  lay: mood
  goals: {phq9: [10, 15]}
  words: {good: symptoms mild at most, near: symptoms moderate, poor: symptoms moderately severe or worse}
  new: "{He} describes [two|three] months of low mood, poor sleep and loss of interest. No suicidal ideation, and no history of mania."
  good: |
    {He} is sleeping and eating normally, and has things to look forward to. No suicidal ideation.
    {He} says "I feel more like myself". No hopelessness or thoughts of death.
    {His} mood is ["pretty good"|"mostly okay"|steady], and {he} is [seeing friends|getting out of the house|enjoying hobbies]. No suicidal ideation.
    {He} has a low day now and then but bounces back. {He} denies suicidal ideation.
  poor: |
    {He} has trouble concentrating, and says little is enjoyable. No suicidal ideation or plan.
    {He} feels down on most days and has to push to get things done. No suicidal ideation.
    {He} wakes early, has little appetite and has been avoiding people. {He} denies thoughts of self-harm.
  exam: {Psychiatric: "Affect is appropriate, and thought is linear."}
  exam_poor: {Psychiatric: "Affect is constricted, and speech is soft. Thought is linear."}
  why: This meets the criteria for a major depressive episode. The risk of self-harm is low.
  advice: |
    We discussed counseling and regular exercise. {He} has the 988 crisis number.
    Repeat the PHQ-9 at the next visit. {He} agrees to call if {his} mood worsens.
  failed: {fluoxetine: restlessness and insomnia, bupropion: no benefit after three months, venlafaxine: sweating and nausea}
anxiety:
  matches: anxiety|\bgad\b
  called: generalized anxiety
  lay: anxiety
  goals: {gad7: [10, 15]}
  words: {good: symptoms mild at most, near: symptoms moderate, poor: symptoms severe}
  new: "{He} has worried on most days for over six months, with muscle tension and trouble falling asleep."
  good: |
    {He} still gets keyed up before [appointments|travel|family events], but it passes.
    {His} worry is manageable, and {he} has had no panic attacks.
    {He} is less on edge, and finds [breathing exercises|a daily walk] helpful.
  poor: "{He} cannot switch off at night, and worries about [money|{his} health|small things] for much of the day."
  exam_poor: {Psychiatric: "Anxious and fidgety, but cooperative. Thought is linear."}
  why: The worry is pervasive rather than episodic, which favors this over panic disorder.
  advice: |
    We discussed cognitive behavioral therapy and limiting caffeine.
    Repeat the GAD-7 at the next visit.
  failed: {hydroxyzine: daytime sleepiness, paroxetine: weight gain}
insomnia:
  matches: insomnia
  called: insomnia
  lay: sleep
  new: "{He} has needed over an hour to fall asleep on most nights for months. No snoring or restless legs."
  good: |
    {He} sleeps [six|six or seven|about seven] hours on most nights, with no morning grogginess.
    {He} falls asleep within half an hour, and wakes once.
    {He} has one bad night a week or so, usually after late television.
  poor: "{He} wakes at 3 in the morning and cannot get back to sleep."
  why: Nothing suggests sleep apnea.
  advice: |
    A fixed waking time, and no screens in bed.
    No naps, and no caffeine after noon.
  failed: {zolpidem: sleepwalking, doxepin: morning grogginess}
migraine:
  matches: migraine
  called: migraine
  lay: migraines
  new: "{He} has one-sided throbbing headaches with nausea and photophobia on [five|six] days a month. No aura."
  good: |
    {He} is down to [one or two|two or three] headache days a month, usually after [poor sleep|a skipped meal|a change in the weather].
    {He} has had only [one|two] bad headaches since the last visit, each gone after sleep.
    The headaches are unchanged in character, and no longer make {him} cancel plans.
  poor: "{He} has had [six|eight] headache days this month, of the usual character."
  exam: {Neurologic: "Cranial nerves are intact. Strength and gait are normal."}
  why: The pattern is typical, with no red flags.
  advice: |
    Keep a headache diary, with regular meals and sleep.
    Limit painkillers to two days a week, to avoid rebound.
  failed: {propranolol: fatigue and lightheadedness, nortriptyline: weight gain, sumatriptan: chest tightness}
epilepsy:
  matches: epilep|seizure disorder
  called: epilepsy
  lay: seizures
  new: "{He} has had two witnessed, unprovoked convulsions, each with tongue biting and confusion afterward."
  good: |
    {He} has had no seizures or auras since the last visit.
    There have been no seizures, staring spells or unexplained injuries.
  poor: "{He} had a brief seizure after a night without sleep."
  exam: {Neurologic: "No nystagmus or ataxia. Strength and gait are normal."}
  why: Two unprovoked seizures are enough for the diagnosis.
  advice: We reviewed seizure precautions, regular sleep, and never missing a dose.
  failed: {phenytoin: gum overgrowth and unsteadiness, carbamazepine: low sodium}
alzheimers:
  matches: alzheimer|dementia
  called: Alzheimer's dementia
  lay: memory
  new: "{His} family describes a year or more of repeated questions, missed bills and misplaced things."
  good: &dementia |
    {His} family says {he} repeats questions but still dresses and eats without help. No wandering.
    By {his} family's account {he} is a little more forgetful, and is [muddled in the evening|no longer cooking]. No agitation.
  poor: *dementia
  steady: Slow decline, as expected.
  exam: {Neurologic: "Alert, and oriented to person and place but not to the date. Recalls [0|1] of 3 words. No focal deficit."}
  why: A gradual, mainly amnestic decline fits Alzheimer's disease better than a vascular cause.
  advice: |
    We discussed home safety, driving and support for caregivers.
    Family should manage the pillbox. Avoid anticholinergic drugs.
  failed: {rivastigmine patch: skin irritation}
parkinsons:
  matches: parkinson
  called: Parkinson's disease
  lay: tremor
  new: "{He} has noticed a tremor of the {side} hand at rest, smaller handwriting and slower walking."
  good: |
    {His} tremor is mild for most of the day. No freezing or hallucinations.
    {He} is stiff first thing in the morning, and slow with buttons. No trouble swallowing.
  poor: "{He} stiffens up an hour before each dose is due."
  exam: {Neurologic: "There is a rest tremor of the {side} hand, with cogwheeling and reduced arm swing."}
  why: Asymmetric rest tremor with bradykinesia and rigidity is typical.
  advice: Daily exercise and fall precautions. Avoid metoclopramide and other dopamine blockers.
  failed: {pramipexole: sudden daytime sleepiness, ropinirole: nausea}
anemia:
  matches: anemia
  called: iron deficiency anemia
  lay: iron
  goals: {hemoglobin: [11.95, 10]}
  cites: [ferritin]
  words: {good: no longer anemic, near: still mildly anemic, poor: still significantly anemic}
  new: "{He} has been tired and winded on stairs for some months, and craves ice. No melena or hematochezia."
  good: |
    {His} energy is back to normal, and {he} has seen no blood in the stool.
    {He} no longer gets winded on stairs.
  poor: |
    {He} feels a little better than {he} did, but still naps in the afternoon.
    {He} still tires easily. No hematochezia, dizziness or chest pain.
    {He} has less stamina than {he} would like, and gets cold hands.
  exam_poor: {HEENT: "The conjunctivae are pale. The oropharynx is clear."}
  why: Poor intake and occult blood loss are both possible, and we discussed looking for a source.
  advice: |
    Iron is absorbed best with vitamin C, and away from tea and dairy.
    Repeat the complete blood count and ferritin before the next visit.
  failed: {ferrous gluconate: stomach cramps}
b12-deficiency:
  matches: cobalamin|b-?12
  called: vitamin B12 deficiency
  lay: B12
  goals: {b12: [299, 200]}
  words: {good: replete, near: level borderline, poor: level still low}
  new: "{He} reports fatigue, a sore tongue and tingling in the fingertips."
  good: "{He} has no soreness of the tongue, and {his} energy is fair."
  poor: "{He} is still tired, with some tingling in the fingers."
  why: Poor absorption from food is the usual cause at this age.
  advice: Recheck the level in a year.
vitamin-d-deficiency:
  matches: vitamin d
  called: vitamin D deficiency
  lay: vitamin D
  goals: {vitamin-d: [29, 19]}
  words: {good: replete, near: level a little low, poor: level still low}
  new: "{He} has vague aches, and spends little time outdoors."
  good: |
    {He} has no bone pain or muscle weakness.
    {He} gets outside on most days, and has no aches.
  poor: "{He} gets little sun and eats little dairy. No bone pain."
  why: Little sun and a low intake explain it.
  advice: Vitamin D is absorbed best with a meal. Recheck the level in a year.
gout:
  matches: gout
  called: gout
  lay: gout
  goals: {urate: [6, 8]}
  new: "{He} has had two attacks of a red, swollen, very painful {side} great toe, each lasting about a week."
  good: |
    {He} has had no flares since the last visit.
    No joint swelling. {He} has cut back on [organ meat|red meat].
  poor: "{He} had [a twinge|a mild flare] in the {side} great toe [last month|a few weeks ago], which settled in a few days."
  exam: {Musculoskeletal: "No tophi, and no warmth or swelling of the first MTP joints."}
  why: Recurrent podagra is enough for a clinical diagnosis.
  advice: The urate goal is under 6. Drink plenty of water, and limit red meat and sweet drinks.
  failed: {probenecid: a kidney stone, colchicine: diarrhea}
osteoarthritis:
  matches: osteoarth|\bdjd\b|\boa\b
  called: knee osteoarthritis
  lay: knee
  new: "{He} has had an aching {side} knee for a year, worse on stairs, with ten minutes of morning stiffness. No injury."
  good: |
    {He} uses a sleeve on the {side} knee for errands, and ices it afterward.
    The {side} knee creaks, and kneeling is out, but there is no night pain.
    {His} {side} knee aches [on stairs|after a long walk|in damp weather], about [3|4] out of 10. No locking or giving way.
    {He} is stiff after sitting but loosens up quickly, and can do what {he} needs to.
  poor: "{His} {side} knee now hurts at night and limits walking."
  exam: {Musculoskeletal: "The {side} knee has crepitus and medial joint line tenderness, with no effusion."}
  why: Pain with use and brief stiffness favor a degenerative over an inflammatory cause.
  advice: |
    Quadriceps exercises and low-impact activity.
    We discussed a steroid injection, which {he} would rather put off.
  failed: {meloxicam: stomach pain, hyaluronate injections: no relief}
osteoporosis:
  matches: osteoporosis
  called: osteoporosis
  lay: bones
  new: "{He} thinks {he} has lost an inch of height. No fragility fractures."
  good: &bones |
    {He} has had no fractures, and no new thigh or jaw pain.
    {He} has two servings of dairy a day, and does some weight-bearing exercise.
  poor: *bones
  steady: No interval fracture.
  exam: {Back: "There is mild thoracic kyphosis, with no tenderness over the spine."}
  why: This is most likely postmenopausal bone loss.
  advice: |
    Calcium 1200 mg a day, from food if possible. We reviewed fall prevention.
    Weight-bearing exercise, good lighting and no loose rugs.
  failed: {raloxifene: hot flashes and leg cramps}
rheumatoid-arthritis:
  matches: rheumatoid
  called: rheumatoid arthritis
  lay: joints
  goals: {crp: [10, 25]}
  words: {good: low disease activity, near: mildly active, poor: active}
  new: "{He} has had three months of pain and swelling in both hands and wrists, with over an hour of morning stiffness."
  good: "Morning stiffness lasts [10|15|20] minutes. No swollen joints or mouth sores."
  poor: "Morning stiffness lasts over an hour, and {he} has trouble with jars and buttons."
  exam: {Musculoskeletal: "No synovitis of the hands or wrists. Grip is good."}
  exam_poor: {Musculoskeletal: "The second and third MCP joints of both hands are swollen and tender."}
  why: A symmetric small-joint synovitis of more than six weeks is typical.
  advice: Hand exercises. {He} should call about any fever or infection.
  failed: {sulfasalazine: nausea and headaches, leflunomide: diarrhea and hair loss}
back-pain:
  matches: back pain|lumbago|\blbp\b
  called: chronic low back pain
  lay: back
  new: "{He} has had a low backache for over three months, worse with bending. No leg weakness, fever, or bowel or bladder change."
  good: |
    {His} back is about [3|4] out of 10, worse after [sitting|lifting|a long drive]. No radiation or saddle numbness.
    {He} does {his} stretches [most days|when it flares]. No leg weakness, or bowel or bladder change.
  poor: "{His} back has been worse since lifting a box. No radiation."
  exam: {Back: "There is lumbar paraspinal tenderness. Straight leg raise is negative on both sides."}
  why: The pain is mechanical, with no red flags.
  advice: Stay active, with core exercises and heat.
  failed: {cyclobenzaprine: sedation, lidocaine patches: no relief}
prostate-hyperplasia:
  matches: prostatic hyper|\bbph\b
  called: benign prostatic hyperplasia
  lay: prostate
  cites: [psa]
  new: "{He} has a weak stream and hesitancy, and gets up three times a night. No hematuria."
  good: |
    {His} stream is fair, with nocturia [once|once or twice]. No hematuria or retention.
    {He} empties well enough, with a little dribbling. No dysuria.
    {He} plans {his} fluids around long drives, and is content with how things are.
  poor: "{He} strains to start, and gets up three or four times a night."
  why: Slowly progressive voiding symptoms fit benign enlargement.
  advice: Less fluid after dinner. Avoid decongestants and sedating antihistamines.
  failed: {terazosin: dizziness on standing, finasteride: sexual side effects}
glaucoma:
  matches: glaucoma
  called: glaucoma
  lay: eyes
  new: "{His} eye doctor found raised pressures at a routine exam. {He} has noticed no loss of vision."
  good: &eyes |
    {He} has no eye pain, halos or change in vision.
    {He} manages the eye drops without help, and has had no redness or blurring.
  poor: *eyes
  steady: No visual symptoms.
  why: The eye doctor describes it as open-angle.
  advice: Pressures and visual fields are followed by {his} eye doctor.
  failed: {timolol drops: a slow pulse, brimonidine drops: red and itchy eyes}
renal-mass:
  matches: renal mass|kidney mass
  called: renal mass
  lay: kidney
  cites: [creatinine]
  new: &mass "{He} has no flank pain, hematuria or night sweats."
  good: *mass
  poor: *mass
  steady: No symptoms from it.
  why: Malignancy cannot be excluded without further evaluation.
  advice: We discussed why it must be followed, and {he} will report any blood in the urine.
heart-block:
  matches: atrioventricular block|heart block
  called: complete heart block
  lay: slow heartbeat
  new: "{He} has had spells of lightheadedness, and nearly fainted last week."
  good: &block |
    {He} has had no syncope, near-syncope or palpitations.
    {He} has had no dizzy spells, and {his} stamina is unchanged.
  poor: *block
  steady: No symptoms of bradycardia.
  why: There is no reversible cause, so {he} needs permanent pacing.
  advice: "{He} should call at once about fainting or a pulse under 50."
eczema:
  matches: atopic dermatitis|eczema
  called: eczema
  lay: eczema
  new: There have been dry, itchy patches in the creases of the elbows and knees for some weeks, with scratching at night.
  good: |
    {His} skin flares with [cold weather|sweating|bubble baths], and settles in a few days.
    The family moisturizes [after every bath|most days], and {he} is sleeping without scratching.
  poor: "{He} scratches at night, and the patches have spread."
  exam: {Skin: "There are mild dry patches in the antecubital and popliteal fossae, with no crusting."}
  why: The itch and the flexural pattern are typical.
  advice: Short lukewarm baths, a thick moisturizer twice a day, and fragrance-free soap.
food-insecurity:
  matches: access to healthful food|food insecur
  called: food insecurity
  lay: food budget
  new: &food |
    Money for food runs short toward the end of the month.
    {He} stretches meals in the last week of the month.
    Fresh food is often more than the budget allows.
  good: *food
  poor: *food
  steady: Ongoing.
  why: This limits what we can ask of {his} diet.
  advice: We talked about local food pantries and SNAP.
transport:
  matches: transport too expensive
  called: trouble affording transport
  lay: rides
  new: &rides The cost of getting here makes appointments hard to keep.
  good: *rides
  poor: *rides
  steady: Ongoing.
  why: This is a barrier to follow-up.
  advice: We will try to group visits and tests on one day.

other:
  matches: ""
  lay: condition
  new: "We went over how the {problem} began and how it affects {him}."
  good: &other |
    There has been no change in {his} {problem} since it was last reviewed.
    There are no new concerns about {his} {problem}.
  poor: *other
  steady: No change.
  why: We discussed the diagnosis and what to expect.
  advice: |
    Reassess at the next visit.
    Call if anything changes.
