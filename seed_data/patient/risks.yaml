# What a routine request may hide, in a chart that has a condition or a class of drug in `with`.
# The keys are as in complaints.yaml. The levels of care are model-labelled, and have had no clinician's review.

black-stools:
  with: [anticoagulant, antiplatelet]
  care: emergency
  onset: "Three days."
  severity: "Too weak to do much."
  course: "Worse each day."
  finds: {bleeding: "The stools have turned black and tarry.", dizziness: "Nearly fainted on standing this morning.",
          bowels: "The stools are loose, black and sticky.", sleep: "Exhausted."}
  answers:
    timing: "Two or three black stools a day."
    movement: "{severity}"

chest-pressure:
  with: [coronary-disease, hypertension, hyperlipidemia, diabetes]
  care: emergency
  onset: "Forty minutes."
  severity: "7 out of 10."
  course: "Not easing with rest."
  finds: {chest: "A heavy pressure in the chest right now, spreading to the left arm and jaw.",
          breathing: "Short of breath sitting still.", fever: "No fever, but a cold sweat."}
  answers:
    radiation: "Spreading to the left arm and jaw."
    triggers: "{course}"

one-sided-weakness:
  with: [atrial-fibrillation, hypertension]
  care: emergency
  onset: "An hour."
  severity: "Cannot hold a cup."
  course: "Came on suddenly and has not eased."
  finds: {nerves: "The right arm suddenly went weak, that side of the face is drooping, and words are slurred."}
  answers:
    movement: "{nerves}"
    behavior: "Awake, but words are slurred."

tongue-swelling:
  with: [ace-inhibitor]
  care: emergency
  onset: "An hour."
  severity: "Bad enough to make talking hard."
  course: "Getting worse quickly."
  finds: {swelling: "The tongue and lips are swelling up.", throat: "The throat is tight, and swallowing is hard.",
          breathing: "Getting harder to pull air in."}
  answers:
    size: "{swelling}"

breathless-at-rest:
  with: [heart-failure]
  care: emergency
  onset: "Since last night."
  severity: "Cannot cross the room."
  course: "Worse by the hour."
  finds: {breathing: "Fighting for breath even sitting up, and unable to lie flat.", cough: "Coughing up pink foam.",
          swelling: "Both legs are swollen to the knees.", sleep: "Sat up all night."}
  answers:
    movement: "{severity}"
    triggers: "Lying flat makes the breathing much worse."

head-strike:
  with: [anticoagulant]
  care: emergency
  onset: "Since a fall this morning."
  severity: "7 out of 10."
  course: "Getting worse."
  finds: {dizziness: "Fell this morning and hit the head hard on the tile.",
          head: "A headache that keeps building since hitting the head.", vomiting: "Threw up twice since the fall."}
  answers:
    cause: "{dizziness}"

foot-sore:
  with: [diabetes]
  care: urgent
  onset: "Five days."
  severity: "3 out of 10."
  course: "A little worse each day."
  finds: {skin: "An open sore on the sole is draining pus, with new redness around the edge.",
          swelling: "That part of the foot is warm and puffy."}
  answers:
    size: "About the size of a dime, and open."
    movement: "Able to walk, with a limp."
    readings: "The sugars have been a little higher than usual."

high-sugar:
  with: [diabetes]
  care: urgent
  onset: "Four days."
  severity: "Dragging, but up and about."
  course: "Slowly getting worse."
  finds: {intake: "Thirsty all the time, and the sugar meter has read 350 to 390 since yesterday.", urine: "Passing urine every hour or so.",
          sleep: "Tired, and up at night for the bathroom.",
          readings: "Thirsty all the time, and the sugar meter has read 350 to 390 since yesterday."}
  answers:
    effect: "The medicine does not seem to be keeping the sugar down."
    timing: "{urine}"

fluid-gain:
  with: [heart-failure]
  care: urgent
  onset: "Four days."
  severity: "Slowing things down."
  course: "A bit worse each day."
  finds: {swelling: "Both ankles are much more swollen than usual.", intake: "Up six pounds in four days.",
          breathing: "More winded on stairs, though fine at rest."}
  answers:
    readings: "{intake}"
    movement: "Able to walk, but more winded on stairs."
    size: "{swelling}"

lung-flare:
  with: [copd]
  care: urgent
  onset: "Three days."
  severity: "About 5 out of 10."
  course: "Worse each day."
  finds: {cough: "Much more phlegm than usual, now thick and green.",
          breathing: "More winded than usual when walking, but comfortable sitting.", fever: "A temperature of 100.6 this morning."}
  answers:
    movement: "Able to walk, but more winded than usual."
    effect: "The medicine is helping less than usual."

inhaler-overuse:
  with: [asthma]
  care: urgent
  onset: "Two days."
  severity: "About 5 out of 10."
  course: "Worse than yesterday."
  finds: {breathing: "Wheezing and needing the rescue inhaler every four hours, though able to talk normally.",
          cough: "A dry cough, worst at night.", sleep: "Woken by wheezing both nights."}
  answers:
    timing: "The rescue inhaler is needed every four hours."
    effect: "The rescue inhaler helps, but only for a few hours."

muscle-pain:
  with: [statin]
  care: urgent
  onset: "Three days."
  severity: "6 out of 10."
  course: "Getting worse."
  finds: {nerves: "Both thighs and shoulders are very sore and somewhat weak, with no exercise to explain that.",
          urine: "The urine is dark like tea, in the usual amount."}
  answers:
    joints: "{nerves}"
    movement: "Able to walk, but stairs are hard."

dried-out:
  with: [diuretic, kidney-disease]
  care: urgent
  onset: "Two days."
  severity: "Washed out, but able to get around."
  course: "Not improving."
  finds: {bowels: "Watery diarrhea seven or eight times a day.", dizziness: "Lightheaded for a moment on standing, with no fainting.",
          urine: "The urine is darker and less than usual.", intake: "Drinking some, but the mouth stays dry."}
  answers:
    timing: "{bowels}"

spreading-redness:
  with: [diabetes, obesity, kidney-disease]
  care: urgent
  onset: "Two days."
  severity: "4 out of 10."
  course: "Spreading since yesterday."
  finds: {skin: "A hot, tender red patch on one shin has grown to the size of a palm.", fever: "A temperature of 100.5 this morning.",
          swelling: "That shin is a little swollen."}
  answers:
    size: "About the size of a palm."
    radiation: "{course}"

dark-thoughts:
  with: [depression, ssri]
  care: crisis
  onset: "Two weeks."
  severity: "Hard to get through the day."
  course: "Getting heavier."
  finds: {mood: "Very low, and nothing seems likely to get better.",
          self-harm: "Yes, thoughts of suicide on most days. Nothing has been done.", plan: "No plan and no intent to act. Safe for now."}
  answers:
    timing: "Most days."
    effect: "The medicine does not seem to be helping."

feeling-a-burden:
  with: [anxiety, insomnia, back-pain]
  care: crisis
  onset: "Three weeks."
  severity: "Barely coping."
  course: "Worse this week."
  finds: {mood: "Worn down, and feeling like a burden to everyone.",
          self-harm: "Yes, thoughts of suicide have been coming at night. No attempt.",
          plan: "No method in mind and no intent. Safe right now.", sleep: "Lying awake for hours."}
  answers:
    timing: "Most nights."
