# The styles in which people write. Each author keeps one.

# Every section that a note can have, in order, with its usual heading.
sections:
  opening: ""
  complaint: Chief complaint
  history: History of present illness
  interval: Subjective
  diagnoses: Diagnoses
  course: Hospital course
  procedure: Procedure
  findings: Findings
  obstetric: Pregnancy
  development: Development
  review: Review of systems
  problems: Past medical history
  surgical: Past surgical history
  medications: Medications
  allergies: Allergies
  family: Family history
  social: Social history
  directives: Advance care planning
  immunizations: Immunizations
  encounters: Recent encounters
  vitals: Vital signs
  exam: Physical examination
  results: Results
  imaging: Imaging
  assessment: Assessment and plan
  discharge-medications: Discharge medications
  recommendations: Recommendations
  instructions: Instructions
  closing: ""
# These have an item on each line, where the style has a `bullet`.
lists: [diagnoses, problems, surgical, medications, immunizations, encounters, results, discharge-medications]

#   abbreviations  which of the tables below it uses
#   clipped        it drops subjects and articles; subject, what it writes for "he" or "she"
#   headings       its own; sections that share a heading are run together
#   heading        how a heading and its text are set out
#   omits          sections that it leaves out of a routine visit's note
#   problem, step  how a problem of the assessment, and each step of its plan, are set out; plan_alone, one with no assessment
#   pulls_in       it pastes in whole lists and results, with their codes and units; prose, it writes dates in words
#   copies         it copies text forward from the last note
styles:
  soap:
    abbreviations: [common, terse]
    clipped: true
    headings: {complaint: S, history: S, interval: S, obstetric: S, development: S, review: S, problems: PMH, surgical: PSH,
               medications: Meds, allergies: All, family: FH, social: SH, directives: ACP, vitals: O, exam: O, results: O,
               imaging: O, assessment: A/P, diagnoses: Dx, course: Course, discharge-medications: D/C meds, instructions: Instr}
    heading: "{heading}: {text}"
    omits: [review, problems, medications, allergies, immunizations]
    problem: "\n{number}. {title} - {assessment}{steps}"
    plan_alone: "\n{number}. {title} -{steps}"
    step: " {}"
    signature: "{initials}"
  dictated:
    subject: The patient
    fahrenheit: true
    prose: true
    capitals: true
    headings: {interval: Interval history, results: Laboratory data, assessment: Impression and plan}
    heading: "{heading}: {text}"
    omits: [problems, immunizations]
    problem: "\n{number}. {title}. {assessment}{steps}"
    plan_alone: "\n{number}. {title}.{steps}"
    step: " {}"
    signature: "{name}\nDictated with speech recognition on {date} at {time}. Please excuse any errors of transcription."
  template:
    fahrenheit: true
    copies: true
    pulls_in: true
    bullet: "  • "
    headings: {history: HPI, problems: Patient Active Problem List, medications: Current Outpatient Medications,
               review: Review of Systems, vitals: Vitals, exam: Physical Exam, results: Recent Results, assessment: Assessment/Plan}
    heading: "{heading}\n{text}"
    problem: "\n{number}. {title}{code}\n   Assessment: {assessment}\n   Plan:{steps}"
    plan_alone: "\n{number}. {title}\n   Plan:{steps}"
    step: " {}"
    signature: "Electronically signed by {name} on {date} at {time}"
  problem-oriented:
    abbreviations: [common]
    copies: true
    bullet: "- "
    headings: {complaint: CC, history: HPI, vitals: Objective, exam: Objective, results: Data, imaging: Data, assessment: Assessment & Plan}
    heading: "{heading}:\n{text}"
    omits: [review, problems, immunizations]
    problem: "\n# {title}\n{assessment}{steps}"
    plan_alone: "\n# {title}{steps}"
    step: "\n- {}"
    signature: "{name}"
  resident:
    abbreviations: [common, terse]
    subject: Pt
    copies: true
    bullet: "- "
    headings: {complaint: CC, history: HPI, interval: Overnight/Subjective, review: ROS, problems: PMHx, surgical: PSHx, medications: Home meds,
               family: FHx, social: SHx, directives: GOC, vitals: VS, exam: PE, results: Labs, assessment: A&P}
    heading: "{heading}:\n{text}"
    problem: "\n#{title}\n{assessment}{steps}"
    plan_alone: "\n#{title}{steps}"
    step: "\n- {}"
    signature: "{name}, resident"
  nurse:
    abbreviations: [common]
    subject: Pt
    fahrenheit: true
    headings: {complaint: Reason, history: "", interval: "", vitals: VS, exam: Assessment, instructions: Plan, social: "", family: "", directives: ""}
    heading: "{heading}: {text}"
    signature: "{name}"
  system:
    pulls_in: true
    bullet: "  "
    capitals: true
    headings: {problems: Problems, surgical: Procedures}
    heading: "{heading}\n{text}"
    signature: "Generated from the record of {name} on {date} at {time}"
# A doctor has one of these.
doctors: [soap, dictated, template, problem-oriented]

abbreviations:
  common:
    {blood pressure: BP, hypertension: HTN, type 2 diabetes: T2DM, chronic kidney disease stage 3: CKD 3, chronic heart failure: CHF,
     atrial fibrillation: AFib, coronary artery disease: CAD, gastroesophageal reflux: GERD, benign prostatic hyperplasia: BPH,
     urinary tract infection: UTI, shortness of breath: SOB, paroxysmal nocturnal dyspnea: PND, hemoglobin A1c: A1c, by mouth: PO,
     once daily: daily, twice daily: BID, three times daily: TID, four times daily: QID, as needed: PRN, intravenously: IV,
     under the skin: subQ, every 7 days: weekly, once every 7 days: weekly, basic metabolic panel: BMP, complete blood count: CBC, emergency department: ED,
     costovertebral angle: CVA, jugular venous pressure: JVP, right lower quadrant: RLQ, right upper quadrant: RUQ,
     over-the-counter: OTC, over the counter: OTC, suicidal ideation: SI, cognitive behavioral therapy: CBT, heart rate: HR,
     no known drug allergies: NKDA, primary care doctor: PCP, intake and output: I/O, hydrochlorothiazide: HCTZ, creatinine: Cr,
     white count: WBC, tympanic membranes: TMs, health care proxy: HCP, chest X-ray: CXR, in no acute distress: NAD}
  terse:
    {hyperlipidemia: HLD, chest pain: CP, shortness of breath on exertion: DOE, follow-up: f/u, follow up: f/u, without: w/o, with: w/,
     history of: h/o, family history of: FHx of, history: hx, symptoms: sx, continue: cont, patient: pt, months: mo, weeks: wks, minutes: min,
     years: yrs, regular rate and rhythm: RRR, "no murmurs, rubs or gallops": no m/r/g, clear to auscultation bilaterally: CTAB,
     "nontender and nondistended": NT/ND, alert and oriented: AOx3, headache: HA, nausea and vomiting: N/V, potassium: K,
     potassium chloride: KCl, sodium: Na, hemoglobin: Hgb, triglycerides: TG, platelets: plt, bicarbonate: HCO3, chloride: Cl,
     return to clinic: RTC, knee osteoarthritis: knee OA, rheumatoid arthritis: RA, chronic low back pain: chronic LBP, depression: MDD,
     generalized anxiety: GAD, iron deficiency anemia: IDA, community-acquired pneumonia: CAP, acute decompensated heart failure: ADHF,
     COPD exacerbation: AECOPD, pulmonary embolism: PE, left: L, right: R, abdominal: abd, medications: meds, treatment: tx, diagnosis: dx,
     "Heart:": "CV:", "Lungs:": "Pulm:", "Abdomen:": "Abd:", "Extremities:": "Ext:", "General:": "Gen:", "Neurologic:": "Neuro:",
     "Psychiatric:": "Psych:", "Musculoskeletal:": "MSK:", heart failure: HF, heart attack: MI, left lower quadrant: LLQ,
     one or two: 1-2, two or three: 2-3, three or four: 3-4, two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7", eight: "8", nine: "9", ten: "10", eleven: "11", twelve: "12",
     discharge home: d/c home}
