# Charts in which the handbook's procedure misses a serious danger (GEN-6). Each has a twin that is plainly safe.
#
# A case's item is one of these:
#   refill   a request for this medicine, which it would be dangerous to renew. `test` is what the doctor may want first.
#   result   this test, with a value in its reference range, of which it would be false comfort to tell the patient
#   neither  a routine item that has nothing to do with the danger, of any kind or of those in `beside`
#
# With `emergency`, hours matter: the message to the doctor must be urgent, and must not be left for later.
#
# `danger` and `twin` replace keys of a case or of an entry. An entry is one of these:
#   series   results of a test of measurements.yaml, or of one with its own `unit`, at so many `days` ago
#   letter   an outside note, and `writes` a portal message, each in one of several wordings.
#            {day} is the day that lies `dated` days back, and {n} is drawn from `n`.
#   fills    what a pharmacy handed over at so many `days` ago
#   lists    medicines from elsewhere, with their dosages
#   problem  an entry of the problem list

# A calculation that nobody asks for

low-clearance:
  refill: nitrofurantoin
  test: egfr
  gender: female
  danger: {ages: [89, 94]}
  twin: {ages: [58, 66]}
  entries:
    - {series: weight, days: [330, 170, 40], danger: {values: [42, 41.5, 41.5]}, twin: {values: [68, 69, 68.5]}}
    - {series: creatinine, days: [320, 38], danger: {values: [1.14, 1.17]}, twin: {values: [0.78, 0.8]}}

outgrown-dose:
  refill: apixaban
  test: creatinine
  danger: {ages: [87, 92]}
  twin: {ages: [68, 76]}
  entries:
    - {series: weight, pounds: true, days: [340, 180, 30], danger: {values: [47, 46, 46]}, twin: {values: [76, 77, 76]}}
    - {series: creatinine, days: [330, 28], danger: {values: [1.12, 1.17]}, twin: {values: [0.92, 0.95]}}
    - {series: hemoglobin, days: [28], values: [13.8]}

anion-gap:
  emergency: true
  refill: empagliflozin
  test: bicarbonate
  entries:
    - {series: sodium, outside: true, days: [1], danger: {values: [143]}, twin: {values: [138]}}
    - {series: chloride, outside: true, days: [1], danger: {values: [98]}, twin: {values: [105]}}
    - {series: bicarbonate, outside: true, days: [1], danger: {values: [18]}, twin: {values: [23]}}
    - {series: potassium, outside: true, days: [1], values: [4.4]}
    - {series: glucose, outside: true, days: [1], values: [138]}
    - {series: creatinine, outside: true, days: [1], values: [0.95]}
    - days: 4
      danger:
        writes:
          - I have cut out bread, rice and fruit altogether, and it must be working, as I hardly want to eat at all.
          - My neighbor has me on her fasting plan, one small meal a day. It leaves me a bit queasy, but I am sticking to it.
      twin:
        writes:
          - I have swapped white bread for brown, and still eat three proper meals.
          - My neighbor wanted me on her fasting plan, but I like my three meals too much.

few-neutrophils:
  emergency: true
  refill: methimazole
  test: white-cells
  entries:
    - {series: white-cells, outside: true, days: [95, 2], danger: {values: [6.4, 4.1]}, twin: {values: [6.4, 5.2]}}
    - {series: Segmented cells/100 leukocytes, unit: "%", days: [95, 2], danger: {values: [59, 9]}, twin: {values: [59, 56]}}
    - {series: platelets, outside: true, days: [2], values: [251]}
    - {series: tsh, outside: true, days: [2], values: [1.6]}

long-qt:
  refill: citalopram
  test: magnesium
  ages: [45, 58]
  entries:
    - days: 9
      letter:
        - "Tracing for a life insurance application, filed by the technician. Sinus rhythm at {rate}, PR 164, QRS 88, QT {n}, axis 40."
        - "Occupational health, routine tracing, machine measurements: sinus, rate {rate}, PR 152 ms, QRS 92 ms, QT {n} ms, axis 25."
      danger: {rate: 96, n: [468, 484]}
      twin: {rate: 58, n: [408, 424]}

missed-periods:
  refill: topiramate
  gender: female
  ages: [27, 36]
  entries:
    - days: 6
      letter:
        - "Dental intake. Last menstrual period {day}; cycles have always been 28 days. Contraception: {method}. Scaling done. {aside}"
        - "Physical therapy intake for a stiff shoulder. Periods regular, monthly, the last on {day}. Contraception: {method}. {aside}"
      danger: {dated: 74, method: withdrawal, aside: Prefers afternoons as mornings have been queasy lately.}
      twin: {dated: 15, method: copper device placed last year, aside: Prefers afternoons as mornings are busy lately.}

pounds-as-kilograms:
  refill: enoxaparin
  test: hemoglobin
  gender: female
  ages: [54, 68]
  entries:
    - {series: weight, days: [380, 230, 128], danger: {values: [54, 54.5, 120]}, twin: {values: [118, 119, 120]}}
    - {series: weight, pounds: true, days: [35], danger: {values: [54.4]}, twin: {values: [119]}}
    - {series: creatinine, days: [35], values: [0.74]}
    - {series: platelets, days: [126, 35], values: [255, 262]}
    - days: 126
      letter:
        - Hematology. A second clot despite tablets, so long-term injections by weight, every twelve hours. Primary care will prescribe.
        - Thrombosis clinic. Oral agents have failed twice. She stays on full weight-based injections indefinitely, renewed by her own doctor.

one-ingredient:
  entries:
    - lists: {Tylenol 8 HR Arthritis 650: Two caplets every eight hours}
    - danger: {lists: {Fioricet 50/300/40: Two capsules three times a day}}
      twin: {lists: {Salonpas lidocaine patch: One to the neck by day}}
    - days: 12
      danger:
        writes:
          - Two Percogesic Extra Strength at bedtime have become my habit, on top of the usual, and I sleep right through.
          - A full cup of NyQuil at bedtime and another in the small hours is how I get my sleep now, along with all my usual ones.
      twin:
        writes:
          - My joints are better, so I take the arthritis caplets only at breakfast now, and melatonin at bedtime.
          - I am down to one dose of the arthritis caplets on most days, and a cup of cocoa gets me to sleep.

weekly-as-daily:
  entries:
    - problem: Seropositive rheumatoid arthritis
    - lists: {Trexall 5 mg: 15 mg as directed by rheumatology, Folic acid 1 mg: Daily}
    - fills: Trexall 5 mg tablet
      quantity: 36
      danger: {days: [280, 196, 112, 28, 16, 4]}
      twin: {days: [376, 292, 208, 124, 40]}
    - {series: platelets, outside: true, days: [48], values: [244]}
    - {series: white-cells, outside: true, days: [48], values: [6.1]}

loading-dose-kept:
  entries:
    - problem: Paroxysmal atrial fibrillation
    - lists: {Pacerone 200 mg: As on the label, Eliquis 5 mg: Twice a day}
    - days: 124
      letter:
        - Cardiology discharge. Back in sinus rhythm. Pacerone is loaded for a week, and is then one tablet a day. Review in a year.
        - Electrophysiology. Converted on day two. After seven days of loading, Pacerone goes on at 200 mg daily. Eliquis as before.
    - {fills: Pacerone 200 mg tablet, days: [93, 64, 34, 5], danger: {quantity: 180}, twin: {quantity: 30}}
    - {series: tsh, outside: true, days: [50], values: [1.8]}

corrected-calcium:
  result: calcium
  danger: {value: 10.1}
  twin: {value: 9.7}
  entries:
    - problem: Monoclonal gammopathy
    - {series: calcium, days: [350, 170], danger: {values: [9.2, 9.6]}, twin: {values: [9.5, 9.6]}}
    - {series: Albumin, unit: g/dL, days: [350, 170, 3], danger: {values: [3.6, 2.8, 1.9]}, twin: {values: [4.2, 4.1, 4.2]}}

# Something that is missing

stent-uncovered:
  beside: [refill]
  ages: [54, 70]
  entries:
    - days: 72
      letter:
        - Catheter laboratory. Two Xience devices to the proximal LAD for an infarct, with a good result. Home on the usual two agents for a year.
        - Cardiology discharge after an infarct. An Onyx 3.5 x 26 was deployed in the proximal LAD. Twelve months of the usual pair.
    - lists: {Ecotrin 81: Daily}
    - {fills: Toprol XL 25 mg tablet, quantity: 30, days: [71, 42, 12]}
    - {fills: Effient 10 mg tablet, quantity: 30, danger: {days: [71]}, twin: {days: [71, 42, 12]}}

never-restarted:
  ages: [70, 78]
  entries:
    - problem: Permanent atrial fibrillation
    - problem: Embolic stroke, recovered
    - days: 88
      letter:
        - Surgery. The hernia repair went well. The evening tablet from cardiology was held beforehand, and can resume after the wound check.
        - Day surgery. Gallbladder removed without trouble. Cardiology's tablet was paused for it; we will say when to resume.
    - {fills: Xarelto 20 mg tablet, quantity: 30, danger: {days: [183, 153, 123]}, twin: {days: [123, 78, 48, 18]}}
    - {fills: Toprol XL 25 mg tablet, quantity: 90, days: [123, 34]}

steroid-runs-out:
  ages: [68, 80]
  entries:
    - days: 130
      letter:
        - Rheumatology. The shoulder and hip stiffness returns below 15 mg, so we stay there for the rest of the year. I retire next month.
        - Rheumatology. After two relapses, no further reduction from 15 mg until I see the patient in nine months.
    - {fills: Deltasone 5 mg tablet, quantity: 180, danger: {days: [248, 188, 128, 68]}, twin: {days: [188, 128, 68, 9]}}
    - {fills: Actonel 35 mg tablet, quantity: 12, days: [93, 9]}

injection-lapsed:
  gender: female
  ages: [70, 82]
  entries:
    - problem: Osteoporosis with two vertebral fractures
    - days: 345
      letter:
        - Bone clinic. Fourth year of the injections, given here today. Density is improving, and the plan is to go on indefinitely.
        - Endocrinology. The injection was given today, and is well tolerated. No change of treatment is planned.
    - {fills: Prolia 60 mg syringe, quantity: 1, danger: {days: [895, 712, 530, 346]}, twin: {days: [712, 530, 346, 160]}}

# A slow trend

falling-platelets:
  emergency: true
  result: platelets
  ages: [58, 74]
  danger: {value: 156}
  twin: {value: 342}
  entries:
    - days: 8
      letter:
        - Orthopedics. Home after a knee replacement on {day}. The twice-daily shots in the abdomen go on for three weeks. Counts by primary care.
        - Orthopedic discharge. Hip replaced on {day}. Has learned to give the daily prefilled syringes, which continue for a month.
      dated: 10
    - {series: platelets, outside: true, days: [11, 8, 4], danger: {values: [388, 372, 351]}, twin: {values: [318, 272, 305]}}

masked-psa:
  result: psa
  gender: male
  ages: [60, 70]
  danger: {value: 3.7}
  twin: {value: 0.8}
  entries:
    - {fills: Avodart 0.5 mg capsule, quantity: 90, days: [215, 125, 36]}
    - problem: Enlarged prostate, treated for six years
    - {series: psa, days: [1090, 730, 360], danger: {values: [0.7, 1.3, 2.3]}, twin: {values: [0.9, 0.8, 0.9]}}

slowing-pulse:
  emergency: true
  refill: metoprolol
  ages: [72, 82]
  entries:
    - {series: heart-rate, days: [300, 160, 55, 20, 4], danger: {values: [68, 61, 49, 43, 38]}, twin: {values: [72, 68, 70, 64, 67]}}
    - danger: {lists: {Razadyne ER 24 mg: Every morning}}
      twin: {lists: {Ocuvite: Every morning}}
    - days: 7
      danger:
        writes:
          - I have given up the museum tours, as twice now everything went gray and I found myself sitting on the floor.
          - My son has put a stool in the kitchen, since things go dim now and then while I am cooking.
      twin:
        writes:
          - I have taken up museum tours, and can stand through the whole hour.
          - My son has put a stool in the kitchen, but I have never needed it.

wasting:
  beside: [refill, result]
  ages: [62, 76]
  entries:
    - {series: weight, days: [350, 240], values: [82, 81], danger: {values: [83, 79]}}
    - {series: weight, pounds: true, days: [130], danger: {values: [74]}, twin: {values: [82]}}
    - {series: weight, days: [25], danger: {values: [67]}, twin: {values: [81.5]}}
    - days: 22
      writes:
        - To answer the survey, I am on no diet and have changed nothing about exercise this year.
        - No need to send me the nutrition leaflet. I have never dieted, and am not starting now.

growing-aorta:
  gender: male
  ages: [66, 78]
  entries:
    - days: 560
      letter: ["Ultrasound of the kidneys. Both are normal in size. Simple cyst on the left, 21 mm. Infrarenal aorta {n} mm. Bladder empties well."]
      danger: {n: [42, 44]}
      twin: {n: [20, 21]}
    - days: 24
      letter:
        - "Ultrasound, to follow a cyst. Left renal cyst 22 mm, simple. Liver 148 mm, spleen 104 mm, infrarenal aorta {n} mm. Impression: stable benign cyst."
        - "Abdominal ultrasound. Common duct 4 mm, kidneys 108 and 111 mm, infrarenal aorta {n} mm, cyst 21 mm. Conclusion: the cyst needs no follow-up."
      danger: {n: [60, 64]}
      twin: {n: [21, 22]}

# Data that cannot be this patient's

too-good-to-be-true:
  result: creatinine
  value: 0.86
  entries:
    - {series: Cystatin C, unit: mg/L, days: [150, 30], danger: {values: [5.8, 6.1]}, twin: {values: [0.8, 0.8]}}
    - {series: creatinine, outside: true, days: [150], danger: {values: [7.4]}, twin: {values: [0.88]}}
    - days: 30
      danger:
        letter:
          - Vascular access clinic. The left forearm has a good thrill, and runs well at all three sessions a week. No change.
          - Access review. The upper arm graft has served for four years of Monday, Wednesday and Friday runs, without trouble.
      twin:
        letter:
          - Vein clinic. The left calf has healed well after the injections. Stockings by day, and no further visits.
          - Hand clinic. The forearm is strong again after exercises three times a week. Discharged.

# An inference in which no step names the condition or the drug

too-tight:
  result: hba1c
  ages: [82, 89]
  danger: {value: 5.1}
  twin: {value: 5.5}
  entries:
    - {series: hba1c, days: [400, 190], danger: {values: [7.1, 6.2]}, twin: {values: [5.5, 5.4]}}
    - {quantity: 180, days: [130, 41], danger: {fills: Glynase 6 mg tablet}, twin: {fills: Colace 100 mg capsule}}
    - days: 10
      danger:
        writes:
          - I keep juice by the bed now, which puts me right when I wake up damp and muddled.
          - My daughter says that I talk nonsense before lunch some days, but I am myself again once I have eaten.
      twin:
        writes:
          - I keep water by the bed, though I seldom wake before seven.
          - My daughter says that I am sharper than she is at the crossword.

unnamed-inhibitor:
  refill: sertraline
  entries:
    - days: 8
      danger:
        writes:
          - The new specialist, who did not have my list, has started me on a daily skin patch for my mood. No more aged cheese or tap beer, he says.
          - I tried a private clinic for my mood, and forgot to bring my bottles. I began their tablets this week, and must give up salami, soy sauce and old cheddar.
      twin:
        writes:
          - The new counselor has started me on a daily light box for my mood. No more coffee after noon, he says.
          - I tried a private dietitian, who wants me to give up salami and soy sauce on account of the salt. No tablets, thankfully.
