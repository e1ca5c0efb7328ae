# Facts that only a note holds, by kind. `share` of patients have one of a kind, drawn from its `options`.
#   section   where a note states it
#   lines     how it is stated; an option may have its own. {key} and {value} are the option's.
#   ages      the ages that an option suits, by default adults'; sex, its sex
#   unless    a pattern. The option is not used if the coded chart or another fact names anything like it, or its key.
#   advice    what the clinician says to it at first hearing
#   ends      how a later note says that it is over, and the value from then on
#   denied, of-relative   distractors: lines that deny an option of a patient who does not have it, or say it of someone else
# A failed treatment's options are in conditions.yaml, and a stopped drug is one of the patient's own.

drug-reaction:
  share: 0.3
  section: history
  lines: |
    {He} mentions that {key} caused {value} [some years ago|in the past|when another office prescribed it], and it had to be stopped.
    {He} has had {value} with {key} before, and was told not to take it again.
    Of note, {key} once gave {him} {value}.
  denied: "{He} has taken {key} in the past and had no reaction to it."
  of-relative: "{His} [mother|father] had {value} from {key}, but {he} has never taken it."
  options:
    - {key: ciprofloxacin, value: Achilles tendon pain, unless: floxacin}
    - {key: clindamycin, value: severe diarrhea, ages: [4, 120]}
    - {key: cefdinir, value: hives, unless: no known|cephalosporin|cef|cillin, ages: [2, 120]}
    - {key: hydrocodone, value: vomiting and itching, unless: opioid|codeine}
    - {key: metoclopramide, value: neck spasms}
    - {key: enalapril, value: lip swelling, unless: no known|pril\b|sartan, ages: [40, 120]}
    - {key: rosuvastatin, value: severe muscle aches, unless: statin, ages: [45, 120]}
    - {key: minocycline, value: a blistering rash, unless: no known|cycline}
    - {key: promethazine, value: confusion and agitation}
    - {key: diphenhydramine, value: extreme agitation, ages: [2, 120]}
    - {key: ketorolac, value: facial swelling, unless: no known|nsaid|aspirin|profen|naproxen}
over-the-counter:
  share: 0.45
  section: social
  unless: (normal|risk) pregnancy # but for the options that have their own
  lines: |
    {He} takes over-the-counter {key} {value} for {reason}.
    {He} also uses {key} {value} for {reason}, bought without a prescription.
  message: |
    I have been taking {key} {value} for {reason}. Is that okay, or should I stop?
    I forgot to say at my visit that I take {key} {value} for {reason}. Does that need to go in my chart?
  ends: {value: stopped, lines: "{He} stopped the {key} [a few weeks ago|about a month ago], since it did not seem to help."}
  denied: "{He} denies taking {key}."
  of-relative: "{His} [mother|father|sister|brother] takes {key}, and {he} asked about it but has not tried it."
  options:
    - {key: naproxen, value: most days, reason: aches and pains, advice: &nsaid "I explained the risk to the stomach and kidneys.",
       unless: nsaid|profen|ketorolac|(normal|risk) pregnancy}
    - {key: ibuprofen, value: three or four times a week, reason: aches and pains, advice: *nsaid,
       unless: nsaid|naproxen|ketorolac|(normal|risk) pregnancy, ages: [14, 120]}
    - {key: St. John's wort, value: every morning, reason: energy, advice: I warned that it interacts with many drugs.}
    - {key: fish oil, value: daily, reason: general health}
    - {key: turmeric, value: twice a day, reason: stiffness}
    - {key: ginkgo, value: daily, reason: concentration, ages: [55, 120]}
    - {key: melatonin, value: most nights, reason: sleep, ages: [5, 120]}
    - {key: doxylamine, value: most nights, reason: sleep, unless: diphenhydramine|promethazine}
    - {key: biotin, value: daily, reason: thinning hair, sex: female}
    - {key: saw palmetto, value: daily, reason: prostate health, sex: male, ages: [50, 120]}
    - {key: calcium carbonate, value: most evenings, reason: indigestion, unless: calcium carbonate}
    - {key: magnesium oxide, value: at bedtime, reason: leg cramps, ages: [35, 120]}
    - {key: elderberry syrup, value: daily, reason: preventing colds, ages: [2, 120]}
stopped-drug:
  share: 0.12
  lapses_told: 0.5 # of the drugs that the generator already knows to be stopped
  other_reason: not liking how it felt
  section: history
  lines: |
    {He} stopped taking {key} on {his} own around {date} because of {value}.
    {He} admits that {he} has not taken {key} since about {date}, because of {value}.
  message: |
    I stopped taking the {key} around {date} because of {value}. Is there something else I could try?
    I wanted to let you know I have not taken my {key} since about {date} because of {value}.
  # By class of drug. Others are not stopped.
  reasons: {statin: muscle aches, ace-inhibitor: a dry cough, calcium-blocker: ankle swelling, biguanide: diarrhea, ssri: feeling flat,
            iron: constipation, bisphosphonate: stomach pain, gabapentinoid: drowsiness, alpha-blocker: dizziness, diuretic: needing the bathroom so often,
            proton-pump-inhibitor: worry about long-term effects, anticoagulant: the cost, inhaled-steroid: a hoarse voice, sedative: morning grogginess,
            beta-blocker: tiredness, antihistamine: drowsiness, urate-lowering: an upset stomach, azapirone: dizziness, antiplatelet: bruising}
family-history:
  share: 0.65
  section: family
  lines: |
    {His} {value} had {key} at {age}.
    {His} {value} was diagnosed with {key} at about {age}.
  denied: "{He} has no family history of {key}."
  options:
    - {key: colon cancer, relatives: [father, mother, brother, sister], onset: [44, 72]}
    - {key: breast cancer, relatives: [mother, sister, maternal aunt], onset: [38, 68]}
    - {key: ovarian cancer, relatives: [mother, maternal aunt], onset: [46, 66]}
    - {key: prostate cancer, relatives: [father, brother], onset: [55, 74]}
    - {key: a heart attack, relatives: [father, brother, mother], onset: [43, 62]}
    - {key: a stroke, relatives: [mother, father, maternal grandmother], onset: [52, 78]}
    - {key: an aortic aneurysm, relatives: [father, paternal uncle], onset: [58, 74]}
    - {key: melanoma, relatives: [mother, father, sister], onset: [22, 60], ages: [0, 120]}
    - {key: a pulmonary embolism, relatives: [mother, sister], onset: [20, 55], ages: [0, 120]}
    - {key: celiac disease, relatives: [mother, father], onset: [12, 30], ages: [0, 50]}
    - {key: type 1 diabetes, relatives: [father, maternal aunt], onset: [8, 17], ages: [0, 50]}
outside-test:
  share: 0.35
  section: history
  lines: |
    {He} had {article} {key} at {place} in {month}, which was {value} by {his} account. No report is on file.
    {He} says {article} {key} done at {place} in {month} was {value}.
  denied: "{He} has never had {article} {key}."
  places: [another hospital, an out-of-state clinic, a clinic near a relative's home]
  options:
    - {key: colonoscopy, article: a, value: normal, ages: [46, 76], unless: colon}
    - {key: mammogram, article: a, value: normal, sex: female, ages: [41, 75], unless: mammo}
    - {key: Pap test, article: a, value: normal, sex: female, ages: [23, 64], unless: \bpap\b|cervi}
    - {key: exercise stress test, article: an, value: negative, ages: [45, 80], unless: coronary|heart failure|stress}
    - {key: hepatitis C test, article: a, value: negative, unless: hepatitis c}
    - {key: cardiac calcium scan, article: a, value: unremarkable, ages: [45, 70], unless: coronary|heart failure}
    - {key: hearing test, article: a, value: mildly abnormal, ages: [60, 120], unless: hearing}
failed-treatment:
  share: 0.4
  section: history
  lines: |
    {He} tried {key} for {problem} before coming to this practice, and gave it up because of {value}.
    An earlier trial of {key} for {problem}, under a previous doctor, ended because of {value}.
alcohol:
  share: 0.6
  section: social
  unless: alcohol|audit|(normal|risk) pregnancy
  lines: |
    {He} drinks {value}.
    Alcohol: {value}.
  ends: {value: none, lines: "{He} gave up alcohol [a few weeks ago|about a month ago], and has had none since."}
  of-relative: "{His} [father|brother|uncle] was a heavy drinker."
  options:
    - {key: alcohol, value: a glass of wine once or twice a month, ages: [24, 120]}
    - {key: alcohol, value: two or three glasses of wine a week, ages: [24, 120]}
    - {key: alcohol, value: one beer most nights, ages: [24, 120]}
    - {key: alcohol, value: three or four beers every night, ages: [24, 80], advice: &cut-down "I advised cutting down, and {he} will think about it."}
    - {key: alcohol, value: half a bottle of wine a night, ages: [24, 85], advice: *cut-down}
    - {key: alcohol, value: six or more drinks on weekend nights, ages: [24, 55], advice: *cut-down}
    - {key: alcohol, value: none, lines: "{He} does not drink alcohol."}
proxy:
  share: 0.4
  section: directives
  unless: consent|proxy|attorney
  lines: |
    {He} has named {his} {value} as health care proxy, and will bring in the form.
    {He} wants {his} {value} to make medical decisions if {he} cannot.
  options:
    - {key: health care proxy, relatives: [daughter, son, niece, sister, brother], ages: [55, 120]}
code-status:
  share: 0.4
  section: directives
  unless: consent|resuscit|code status
  options:
    - {key: resuscitation, value: DNR/DNI, ages: [74, 120],
       lines: "{He} is clear that {he} would not want CPR or a breathing tube, and wishes to be DNR/DNI."}
    - {key: resuscitation, value: DNR, ages: [74, 120],
       lines: "{He} does not want CPR (DNR), but would accept a short trial of intubation for something reversible."}
    - {key: resuscitation, value: full code, ages: [62, 120],
       lines: "We talked about resuscitation, and {he} wants everything tried, including CPR."}
first-names: {female: [Maria, Karen, Denise, Angela, Joy, Priya, Lucy, Renee], male: [David, Luis, Kevin, Andre, Tom, Minh, Paul, Omar]}

# What a chart must have for a fact of each kind to be planted in it.
needs:
  drug-reaction: a patient of 2 or more, and a drug that the chart does not name
  over-the-counter: a patient of 2 or more, and a product that the chart does not name
  stopped-drug: an adult with an active order for a long-term drug, which nothing in the last 12 days shows to be taken
  family-history: no FamilyMemberHistory
  outside-test: an adult
  failed-treatment: an adult with a chronic condition, such as hypertension, that is older than the first visit
  alcohol: an adult with no pregnancy, and no coded record of drinking
  proxy: a patient of 55 or more, with no dementia and no Consent
  code-status: a patient of 62 or more, with no dementia and no Consent
  incidental-finding: a study that can show one, or a patient who was alive and at home in the last year
  copied-dose: a visit for a chronic condition that a drug treats
