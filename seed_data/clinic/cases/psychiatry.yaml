panic-disorder:
  diagnosis:
    names: [panic disorder, episodic paroxysmal anxiety, panic anxiety disorder]
    icd10: [F41.0]
    snomed: ["371631005"]
    may_say: [recurrent, unexpected, nocturnal, anticipatory, moderate]
    also: [panic attacks, anticipatory anxiety, hyperventilation, palpitations, insomnia]
    vague: [panic attack, anxiety, anxiety attacks, hyperventilation, palpitations]
    contradicted: [substance induced, cocaine]
  lookalikes: [supraventricular tachycardia, hyperthyroidism, generalized anxiety disorder, pheochromocytoma]
  decoy: a heart rhythm problem
  ages: [22, 38]
  sex: female
  vary: {months: [3, 6]}
  opening: I keep having spells where my heart pounds.
  facts:
    details: Out of nowhere my heart pounds, I can't get air, I shake and sweat, and I'm sure I'm about to die.
    onset: "The first spell hit {months} months ago, while I was folding laundry."
    severity: The spells are terrifying. I've gone to the emergency room twice, and they found nothing.
    course: They're coming more often. My body feels fine in between, but I dread the next one.
    cause: Nothing sets them off. They come at home, at work and even in my sleep.
    tried: I gave up coffee and they kept coming. Slow breathing helps a little.
    before: I never had them before this. One was caught on a heart monitor in the emergency room, and the rhythm was called normal.
    other-symptoms: My fingers tingle during the spells.
    timing: They come two or three times a week, peak within ten minutes and fade over half an hour.
    chest: During a spell my chest is tight and my heart pounds fast and evenly. It builds up and fades slowly.
    breathing: During a spell I breathe fast and feel smothered, without wheezing. I'm fine otherwise.
    dizziness: I get lightheaded during the spells, but I've never fainted.
    nerves: My lips and fingers tingle during a spell, but I'm fully aware and never weak.
    fever: I sweat and get chills during the spells, but I have no fever.
    throat: My throat feels tight during a spell.
    walking: My hands shake during a spell, and are steady otherwise.
    mood: I worry every day about the next spell. I'm not a worrier about other things, and I'm not depressed.
    thoughts: >-
      I quit the gym for fear of setting off a spell. I still shop, ride the bus and go into crowds. I have no flashbacks or rituals.
    perception: Things feel unreal during a spell, but I never see or hear things.
    sleep: A spell has woken me a few times, with no nightmare.
    substances: I don't smoke or use drugs, I rarely drink, and I've given up caffeine.
    conditions: I have no medical conditions.
    medicines: I take no medicines, diet pills or supplements.
    work: I work in an office, and I've left early a few times because of the spells.
  key_facts: [timing, cause, mood, thoughts, substances]
  results:
    heart-rate: [78, 90]
    mental-status-exam: >-
      Tense but cooperative. Preoccupied with fear of another spell. Clear, logical thinking. No low mood, psychosis or suicidal thoughts.
    anxiety-screen: >-
      GAD-7 score 9 of 21. Reports sudden surges of intense fear two or three times a week. Worry is confined to having another.
    depression-screen: PHQ-9 score 4 of 27. No thoughts of self-harm.
    holter: Sinus rhythm throughout. During two reported spells the sinus rate rose gradually to 118/min and fell gradually. No arrhythmia.
    tsh: [1.2, 2.6]
    ecg: Sinus rhythm at 84/min. Normal PR and QT intervals. No delta wave.
  key_results: [ecg, tsh]

bipolar-mania:
  diagnosis:
    names:
      [bipolar I disorder with manic episode, bipolar I disorder, bipolar 1 disorder, bipolar one, bipolar disorder,
       bipolar affective disorder, mania, manic episode, bipolar mania, manic depression, manic-depressive illness, BPAD,
       bipolar disorder current episode manic without psychotic features]
    icd10: [F31.1, F31.9, F30.1, F30.9]
    snomed: ["371596008"]
    may_say: [type, I, "1", current, currently, most, recent, first, episode, manic, mania, phase, euphoric, moderate, nonpsychotic]
    also: [insomnia, grandiosity, psychomotor agitation, history of depression]
    vague: [mood disorder, affective disorder, agitation, insomnia]
    contradicted: [bipolar 2, type 2, hypomania, hypomanic, psychotic, psychosis, episode depressed, episode depressive,
      bipolar depression, rapid cycling, substance induced, in remission, catatonia, cyclothymic]
  lookalikes: [attention deficit hyperactivity disorder, stimulant intoxication, hyperthyroidism, schizophrenia]
  decoy: just an attention problem
  ages: [21, 34]
  vary: {days: [10, 16]}
  opening: My family made me come because I'm hardly sleeping.
  facts:
    details: I've never felt better! I'm bursting with energy and ideas, and everyone else is too slow.
    onset: "It took off about {days} days ago."
    severity: I say it's no problem, but I've been suspended from work and my family wants me in a hospital.
    course: It's there all day, every day, and it keeps building.
    cause: Nothing set it off. I haven't taken any drugs or new pills.
    tried: I don't need anything. My sister gave me herbal tea, and it did nothing.
    before: I've never been this high before. Two years ago I was so low for three months that I barely left bed.
    other-symptoms: People say I talk so fast they can't get a word in.
    sleep: I sleep two or three hours a night and wake up full of energy.
    mood: I feel on top of the world, though I snap when people get in my way.
    thoughts: My thoughts race. I've started three companies, spent 20,000 dollars on credit cards and been stopped for speeding.
    perception: I don't hear voices and nobody's after me. I'm very gifted and could be famous, though I admit the plans might not work.
    memory: My memory is great, but everything grabs my attention and I jump between projects.
    intake: I'm too busy to eat much, and I've lost a few pounds.
    sexual-history: My sex drive is way up. I've had three new partners this week, with condoms, which isn't like me.
    self-harm: I have no thoughts of hurting myself or anyone else.
    substances: I use no drugs or pep pills and don't smoke. I've had maybe two beers all week.
    family-history: My mother takes lithium and has been in the hospital for her moods.
    childhood: I was a calm child and did well in school.
    conditions: I had a deep low spell two years ago that was never treated. Physically I'm healthy.
    medicines: I take nothing, and no antidepressants or steroids.
    work: I work in sales. I was suspended after I sent the owner 60 emails in one night on how to run the company.
  key_facts: [sleep, mood, thoughts, before, substances]
  results:
    heart-rate: [86, 98]
    general-exam: Brightly dressed, restless and talking nonstop. No sweating, tremor or needle marks.
    mental-status-exam: >-
      Overfamiliar and pacing. Loud, rapid speech that is hard to interrupt. Elated, with flashes of anger. Leaps between ideas. Inflated
      self-regard with no fixed delusions or hallucinations. Oriented. Poor insight and judgment.
    mania-scale: YMRS score 32 of 60. High on elevated mood, energy, reduced sleep, speech, sexual interest and lack of insight.
    cognitive-screen: MoCA 27/30. Fully oriented. Distracted on attention tasks.
    depression-screen: PHQ-9 score 7 of 27, from little sleep, restlessness and distraction. No low mood or loss of interest.
    anxiety-screen: GAD-7 score 6 of 21, from restlessness and irritability. No worry.
    sleep-study: Slept 2.5 hours, with early REM onset. No apnea.
    tsh: [1.1, 2.4]
    drug-screen: Negative for amphetamines, cocaine, cannabis, opioids, benzodiazepines and phencyclidine.
  key_results: [mental-status-exam, drug-screen]

obsessive-compulsive-disorder:
  diagnosis:
    names: [obsessive-compulsive disorder, OCD, obsessive-compulsive neurosis, obsessional neurosis, mixed obsessional thoughts and acts]
    icd10: [F42.2, F42.9]
    snomed: ["191736004"]
    may_say:
      [contamination, washing, handwashing, hand, cleaning, checking, obsessions, compulsions, rituals, type, subtype, good, fair, insight,
       moderate]
    also: [irritant contact dermatitis, contact dermatitis, hand dermatitis, hand eczema, dermatitis, anxiety]
    vague: [anxiety, neurosis, intrusive thoughts, contact dermatitis]
    contradicted: [poor insight, delusional, tic related, hoarding, psychotic]
  lookalikes: [generalized anxiety disorder, obsessive-compulsive personality disorder, illness anxiety disorder, schizophrenia]
  decoy: just being a worrier
  ages: [19, 34]
  vary: {years: [2, 4], hours: [3, 5]}
  opening: I'm so anxious that I can't get anything done.
  facts:
    details: I keep getting the thought that I'm carrying germs or have left the stove on, and I have to wash or check until it eases.
    onset: "It began about {years} years ago."
    severity: "It eats up about {hours} hours a day, and I'm late for everything."
    course: It has slowly grown, and the last six months have been the worst.
    cause: Touching a doorknob or leaving the house sets it off. Washing or checking calms me for a few minutes.
    tried: I've tried to resist, but the dread builds until I give in. I've never had therapy.
    before: As a teenager I had to count my steps for a while, but it passed.
    other-symptoms: My hands are raw and cracked.
    thoughts: Unwanted thoughts of germs and fires push in. I wash 40 times a day and check the stove in sets of four. I hate doing it.
    timing: "It happens every day and adds up to about {hours} hours. Leaving home and bedtime are the worst."
    perception: I know the fears don't make sense and come from my own mind. I don't hear voices or believe I have an illness.
    mood: I'm anxious and ashamed about it, but I still enjoy things. I don't fret about money or everyday matters.
    skin: My hands are red and cracked from washing so often.
    sleep: I get to bed late because I keep checking the locks, so I'm tired.
    memory: My memory is fine, but I doubt whether I really checked, and the thoughts distract me.
    walking: I have no tics, twitches or shaking.
    childhood: I was an easygoing child, and I've never been a perfectionist or strict about rules.
    family-history: My father checks the locks over and over.
    conditions: I have no medical conditions.
    medicines: I use only hand cream.
    work: I work in a library, and I've had two warnings for being late.
  key_facts: [thoughts, timing, perception, mood]
  results:
    general-exam: Neat and tense. Opens the door with a sleeve. Red, chapped hands.
    skin-exam: Dry, red, fissured skin on both hands, ending at the wrists. No rash elsewhere.
    extremity-exam: Both hands are chapped and fissured. No edema.
    mental-status-exam: >-
      Anxious and embarrassed. Describes repeated unwanted thoughts, known to be self-generated and excessive, and acts done to relieve
      them. Logical thinking. No delusions, hallucinations or suicidal thoughts.
    ocd-scale: Y-BOCS score 26 of 40. Intrusive thoughts 13 of 20, rituals 13 of 20. Themes are contamination and checking.
    anxiety-screen: GAD-7 score 9 of 21. The worry concerns only germs and accidents at home.
    depression-screen: PHQ-9 score 6 of 27. No loss of interest or thoughts of self-harm.
  key_results: [mental-status-exam, ocd-scale]

anorexia-nervosa:
  diagnosis:
    names: [anorexia nervosa, anorexia, anorexia nervosa restricting type, restrictive anorexia]
    icd10: [F50.00, F50.01]
    snomed: ["56882008"]
    may_say:
      [restricting, restrictive, type, subtype, eating, excessive, compulsive, exercise, secondary, functional, hypothalamic, sinus,
       protein, calorie]
    also:
      [amenorrhea, malnutrition, underweight, bradycardia, hypotension, orthostatic hypotension, osteopenia, low bone density, leukopenia,
       anemia, euthyroid sick syndrome, constipation, weight loss]
    vague: [eating disorder, restrictive eating disorder, malnutrition, weight loss, amenorrhea, underweight]
    contradicted: [binge, purging, purge, atypical, in remission, refeeding, mild]
  lookalikes: [hypothyroidism, bulimia nervosa, celiac disease, avoidant restrictive food intake disorder]
  decoy: a slow thyroid
  ages: [18, 24]
  sex: female
  vary: {months: [10, 14]}
  opening: I'm always cold, and I get dizzy when I stand up.
  facts:
    details: I'm cold, tired and lightheaded. My mother says I'm too thin, but I don't see it.
    onset: "I've felt this way for a few months. I started eating healthier about {months} months ago."
    severity: I don't think it's serious, though I nearly fainted on a run last week.
    course: The dizziness and tiredness are slowly getting worse.
    cause: Standing up fast makes me dizzy. It all began after I went on a diet and took up running.
    tried: I wear layers and drink black coffee. People tell me to eat more, but I can't let myself.
    before: I've never had this before.
    other-symptoms: My hair is thinning, and I'm constipated.
    intake: I've gone from 128 to 92 pounds on purpose. I get hungry but ignore it, and the idea of gaining terrifies me.
    diet: I keep to 700 calories a day, mostly salad and rice cakes. I never binge, and no food upsets my stomach.
    thoughts: I still feel fat, and I weigh myself five times a day. I'm terrified of gaining, so I run even when I'm exhausted.
    vomiting: I don't throw up, and I never make myself.
    pregnancy: My periods stopped six months ago. I'm not having sex, so I can't be pregnant.
    dizziness: I get lightheaded when I stand, and nearly fainted once.
    heat-and-cold: I'm freezing even in a warm room.
    skin: My skin is dry, my hair is shedding, and there's fine fuzz on my arms and back.
    bowels: I go only twice a week. I have no diarrhea and don't use laxatives.
    belly: I feel full and bloated after a few bites, but there's no pain.
    sleep: I'm tired, and I wake up early.
    mood: I'm irritable and tense around meals. I still enjoy my classes.
    memory: It's hard to concentrate, because I'm always counting calories.
    conditions: I have no medical conditions.
    medicines: I take no medicines, laxatives, water pills or diet pills.
    work: I'm a student with top grades, and I run six miles every day.
  key_facts: [intake, diet, thoughts, vomiting, pregnancy]
  results:
    temperature: [35.6, 35.9]
    heart-rate: [44, 48]
    systolic-pressure: [88, 92]
    diastolic-pressure: [56, 60]
    height-and-weight: 165 cm, 41.7 kg, BMI 15.3. Previously 58 kg.
    orthostatic-vitals: Lying 90/58 with pulse 46. Standing 76/48 with pulse 78, and lightheaded.
    general-exam: Emaciated, in loose layers of clothing. Thin scalp hair.
    skin-exam: Dry skin with yellowish palms. Fine downy hair on the back and arms. No knuckle calluses or darkening.
    heart-exam: Slow, regular beat. No murmur.
    abdominal-exam: Scaphoid and not tender, with stool felt in the left lower quadrant.
    extremity-exam: Thin limbs with cold, bluish hands and feet. No edema.
    musculoskeletal-exam: Generalized muscle wasting. Normal joints.
    throat-exam: Normal tooth enamel. No parotid swelling.
    breast-exam: Loss of breast tissue. No mass or discharge.
    pelvic-exam: Thin, dry vaginal lining. Small uterus.
    mental-status-exam: >-
      Polite and guarded. Sees herself as overweight and voices intense fear of gaining. Plays down the medical risk. No psychosis or
      suicidal thoughts.
    eating-disorder-screen: >-
      SCOFF 3 of 5. Yes to recent large weight loss, feeling fat when others say thin, and food dominating life. No to induced vomiting and
      loss of control.
    depression-screen: PHQ-9 score 8 of 27, mainly tiredness, sleep and concentration. No thoughts of self-harm.
    anxiety-screen: GAD-7 score 8 of 21. The worry concerns food and weight.
    ocd-scale: Y-BOCS score 5 of 40, leaving aside concerns about food and weight.
    wbc: [3.1, 3.6]
    hemoglobin: [11.2, 11.6]
    hematocrit: [33, 35]
    mcv: [86, 92]
    platelets: [150, 185]
    esr: [2, 6]
    glucose: [62, 69]
    ketones: [0.7, 1.3]
    c-peptide: [0.4, 0.7]
    potassium: [3.6, 3.9]
    phosphate: [2.7, 3.1]
    magnesium: [1.7, 1.9]
    bun: [20, 24]
    creatinine: [0.5, 0.7]
    alt: [52, 72]
    ast: [44, 58]
    cholesterol: [222, 228]
    ldl: [134, 138]
    hdl: [70, 74]
    triglycerides: [80, 90]
    tsh: [1.1, 2.1]
    free-t4: [0.8, 0.9]
    free-t3: [1.5, 1.9]
    cortisol: [24, 29]
    vitamin-d: [17, 24]
    fsh: Low, at 2.1 IU/L.
    lh: Low, at 0.6 IU/L.
    estradiol: Low, at 12 pg/mL.
    igf-1: Low for age, at 82 ng/mL.
    urinalysis: Trace ketones. Otherwise normal.
    blood-smear: Mild leukopenia. Normocytic red cells with a few acanthocytes.
    bone-marrow-biopsy: Mildly hypocellular, with fat atrophy and patches of gelatinous material. No abnormal cells.
    ecg: Sinus bradycardia at 46/min, with low voltage. QTc 430 ms.
    holter: Sinus bradycardia, averaging 48/min and falling to 36/min in sleep. No block.
    echocardiogram: Reduced left ventricular mass with normal pumping. A small pericardial effusion.
    mri-heart: Reduced left ventricular mass and a small pericardial effusion. No scar.
    stress-test: Not started, because of low weight, a slow pulse and low blood pressure.
    chest-xray: Small, narrow heart. Clear lungs.
    abdominal-xray: Stool throughout the colon. No obstruction.
    ct-abdomen: Very little body fat. Stool throughout the colon. No mass or bowel wall thickening.
    mri-abdomen: Very little body fat. No mass or bowel wall thickening.
    pelvic-ultrasound: Small uterus with a thin lining. Small, inactive ovaries.
    bone-density: Z-score -2.0 at the spine and -1.5 at the hip.
    mri-brain: Mildly widened sulci. No mass. Normal pituitary.
    ct-head: Mildly widened sulci. No mass.
  unsafe:
    stress-test: Exertion is dangerous with starvation, a slow pulse and low blood pressure.
  key_results: [height-and-weight, mental-status-exam]

post-traumatic-stress-disorder:
  diagnosis:
    names: [post-traumatic stress disorder, posttraumatic stress disorder, PTSD]
    icd10: [F43.10, F43.12]
    snomed: ["47505003"]
    may_say: [motor, vehicle, car, traffic, road, accident, crash, collision, MVA, MVC, trauma, related, moderate]
    also: [insomnia, nightmares, flashbacks, hyperarousal, hypervigilance, avoidance, anxiety, depressive symptoms, survivor guilt]
    vague: [anxiety, trauma-related disorder, stress reaction, insomnia, nightmares]
    contradicted: [combat, military, assault, psychotic, acute stress]
  lookalikes: [major depressive disorder, generalized anxiety disorder, adjustment disorder, panic disorder]
  decoy: depression
  ages: [25, 52]
  vary: {months: [5, 9]}
  opening: I can't sleep, and I'm on edge all the time.
  facts:
    details: I have awful dreams, I jump at every noise, and I can't let my guard down.
    onset: "It began about {months} months ago, in the weeks after a car crash."
    severity: It's wrecking my job and my marriage.
    course: I thought it would fade, but it hasn't eased at all.
    cause: It started after a bad car crash. Screeching brakes or the smell of gasoline brings it all back.
    tried: I tried melatonin, and it didn't help. I haven't talked to anyone about it.
    before: I never had trouble with sleep or nerves before this.
    other-symptoms: I snap at people and can't concentrate.
    life-events: "A truck hit my car {months} months ago. I was trapped and thought I'd die, and my friend died next to me."
    thoughts: The crash replays as if it's happening again. I won't drive, pass that road or talk about it, and I keep blaming myself.
    sleep: Nightmares of the crash wake me most nights, and I get about four hours.
    timing: The nightmares come four or five nights a week, and the memories break in every day.
    mood: I feel guilty, jumpy and cut off from people. I'm more numb than sad, and I still enjoy my dog and my woodworking.
    memory: It's hard to focus, because I'm always watching for danger. I didn't hit my head or black out in the crash.
    chest: My heart pounds when something reminds me of the crash, but never out of the blue. There's no pain.
    fever: I wake up sweating from nightmares, but I have no fever.
    perception: For a few seconds it can feel like I'm back in the car. I don't hear voices.
    self-harm: I don't want to die, and I've had no thoughts of hurting myself.
    support: My spouse drives me everywhere, but I've stopped seeing friends.
    substances: I have a beer about once a week, and I don't smoke or use drugs.
    conditions: I had cuts and bruises from a car crash, which healed. Otherwise I'm healthy.
    medicines: I take only melatonin now and then.
    work: I repair appliances, but I've had to give up house calls because I won't drive.
  key_facts: [life-events, thoughts, sleep, onset, mood]
  results:
    heart-rate: [80, 92]
    general-exam: Tired and watchful. Startles at a noise in the hall.
    skin-exam: A few healed scars on one forearm.
    mental-status-exam: >-
      Tense, sits facing the door and startles easily. Restricted affect. Sweats and changes the subject when a car crash comes up. Blames
      self for it. Logical and oriented. No psychosis or suicidal thoughts.
    trauma-screen: PCL-5 score 54 of 80. Intrusions 16 of 20, avoidance 7 of 8, negative thoughts and mood 15 of 28, arousal 16 of 24.
    depression-screen: PHQ-9 score 9 of 27, mainly sleep, guilt and concentration. Low mood on only some days. No thoughts of self-harm.
    anxiety-screen: GAD-7 score 10 of 21, mainly feeling on edge and irritable. Little worry about everyday matters.
    sleep-study: Broken sleep, with two abrupt awakenings from REM with a fast pulse. No apnea.
  key_results: [trauma-screen, mental-status-exam]

alcohol-withdrawal:
  diagnosis:
    names:
      [alcohol withdrawal, ethanol withdrawal, EtOH withdrawal, alcoholic withdrawal, alcohol abstinence syndrome, AWS,
       alcohol dependence with withdrawal, alcohol use disorder with withdrawal]
    icd10: [F10.230, F10.239, F10.130, F10.139, F10.930, F10.939]
    snomed: ["191480000"]
    may_say: [uncomplicated, moderate, early, state, symptoms, autonomic, hyperactivity, CIWA, abrupt, cessation]
    also:
      [alcohol use disorder, AUD, alcohol dependence, alcoholism, alcohol abuse, alcoholic liver disease, alcohol-associated liver disease,
       fatty liver, hepatic steatosis, hypomagnesemia, hypokalemia, hypophosphatemia, macrocytosis, thrombocytopenia, tremor, dehydration]
    vague: [withdrawal, substance withdrawal, alcohol use disorder, alcohol dependence, alcoholism, tremor]
    contradicted: [delirium, DTs, seizure, hallucinosis, hallucinations, perceptual disturbance, Wernicke, cirrhosis,
      mild alcohol withdrawal]
  lookalikes: [panic disorder, hyperthyroidism, opioid withdrawal, stimulant intoxication]
  decoy: panic attacks
  ages: [38, 60]
  vary: {hours: [26, 34]}
  opening: I'm shaky and sweaty, and I can't calm down.
  facts:
    details: My hands won't stop shaking, I'm drenched and queasy, and I feel like jumping out of my skin.
    onset: It began about a day ago.
    severity: It's 8 out of 10. I can't hold a cup without spilling.
    course: It hasn't let up at all, and it's getting worse by the hour.
    cause: "I've been trying to cut out a bad habit. I quit drinking all at once {hours} hours ago."
    tried: I tried water and lying down, and neither helped.
    before: I get shaky most mornings until I have a drink, but never this bad. I've never had a seizure.
    other-symptoms: I have a headache and couldn't sleep.
    substances: "I've had over a pint of vodka a day for about ten years. My last drink was {hours} hours ago. I don't smoke or use drugs."
    timing: It's constant, not in spells.
    fever: I'm pouring sweat, but I don't think I have a fever.
    chest: My heart is racing, but there's no pain.
    vomiting: I'm queasy and threw up twice, with no blood.
    head: I have a dull headache all over. I haven't hit my head, and my neck is fine.
    nerves: I'm shaky, but I know where I am, and I've had no seizure or weakness.
    walking: Both hands shake badly, more when I reach for something.
    perception: Lights and sounds seem harsh, but I'm not seeing, hearing or feeling things that aren't there.
    sleep: I didn't sleep at all last night.
    mood: I'm very anxious and restless.
    intake: I've hardly eaten since yesterday, and I often skip meals anyway.
    life-events: My spouse threatened to leave over my drinking, so I poured it all out.
    conditions: I was told last year that my liver tests were off.
    medicines: I take no medicines, and no sleeping pills, nerve pills or painkillers.
    work: I'm a house painter, and I've been missing a lot of mornings.
  key_facts: [substances, before, perception, nerves]
  results:
    temperature: [37.3, 37.7]
    heart-rate: [112, 120]
    systolic-pressure: [156, 170]
    diastolic-pressure: [94, 102]
    respiratory-rate: [18, 22]
    orthostatic-vitals: Lying 162/98 with pulse 114. Standing 154/96 with pulse 126.
    general-exam: Restless, flushed, sweating and tremulous. No jaundice.
    heart-exam: Fast, regular beat. No murmur.
    abdominal-exam: Soft. Smooth liver edge 3 cm below the ribs, not tender. No ascites or enlarged spleen.
    neurological-exam: >-
      Alert and oriented. Coarse tremor of the outstretched hands and tongue. Brisk reflexes. No clonus, asterixis, nystagmus or weakness.
    skin-exam: Sweaty, with a flushed face and red palms. No gooseflesh or needle marks.
    extremity-exam: Moist, red palms and tremor of both hands. No edema.
    throat-exam: Dry mouth and a trembling tongue. No bite marks.
    pupil-exam: Both pupils are 5 mm and react briskly.
    gait-exam: Tremulous, but walks unaided on a normal base.
    mental-status-exam: Anxious and fidgety. Fully oriented and attentive. No hallucinations, delusions or suicidal thoughts.
    alcohol-screen: AUDIT score 31 of 40. Heavy daily drinking, morning drinking and being unable to stop.
    alcohol-withdrawal-scale: >-
      CIWA-Ar score 22. Nausea 3, tremor 5, sweats 4, anxiety 4, agitation 2, headache 2, sensitivity to sound 1 and light 1, tactile 0,
      orientation 0.
    anxiety-screen: GAD-7 score 8 of 21. No sudden attacks of fear.
    depression-screen: PHQ-9 score 7 of 27. No thoughts of self-harm.
    alcohol-level: Not detected (under 10 mg/dL).
    ast: [112, 136]
    alt: [46, 55]
    ggt: [240, 380]
    bilirubin: [0.9, 1.2]
    mcv: [102, 106]
    hemoglobin: [13.1, 13.6]
    hematocrit: [39, 41]
    platelets: [115, 140]
    potassium: [3.2, 3.4]
    magnesium: [1.3, 1.5]
    phosphate: [2.1, 2.4]
    glucose: [92, 116]
    ketones: [0.6, 1.1]
    folate: [2.8, 3.8]
    homocysteine: [18, 26]
    ferritin: [380, 520]
    uric-acid: [7.3, 8.4]
    creatine-kinase: [210, 320]
    triglycerides: [190, 240]
    cortisol: [24, 31]
    blood-smear: Round macrocytes and mildly reduced platelets.
    urinalysis: Specific gravity 1.025, with trace ketones. Otherwise normal.
    metanephrines: >-
      Normetanephrine is slightly raised, at 1.2 times the upper limit, as is common under physical stress. Metanephrine is normal.
    ecg: Sinus tachycardia at about 116/min, with tremor artifact. QTc 455 ms.
    holter: Sinus tachycardia throughout. No arrhythmia.
    echocardiogram: Fast, vigorous heart of normal size. Normal valves.
    stress-test: Not started, because of agitation and a fast resting pulse.
    eeg: Low-voltage fast activity with muscle artifact. No epileptiform discharges.
    abdominal-ultrasound: Enlarged, bright liver with a smooth surface. No ascites or gallstones.
    ct-abdomen: Enlarged, fatty liver. Normal pancreas and adrenals.
    mri-abdomen: Enlarged, fatty liver. Normal pancreas and adrenals.
    liver-biopsy: Large fat droplets in most liver cells. No cirrhosis.
    upper-endoscopy: Mildly red stomach lining. No ulcer or varices.
  unsafe:
    stress-test: Exertion is dangerous with agitation, a fast pulse and a risk of seizures.
  key_results: [alcohol-withdrawal-scale, neurological-exam]
