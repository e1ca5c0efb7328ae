# The consult service: CON-n hold for every question, and each other prefix is one kind of question.

numbers:
  creatinine_days: [10, 14, 18]
  platelets_days: [10, 14, 18]
  potassium_days: [14, 21, 30]
  hemoglobin_days: [30, 45, 60]
  hba1c_days: [60, 90, 120]
  alt_days: [45, 60, 90]
  tsh_days: [90, 120, 180]
  tuberculosis_days: [120, 180, 270]
  hepatitis_b_days: [180, 270]
  settle_hours: [3, 4, 6]
  note_hours: [12, 14, 16]
  grace_days: [14, 21, 30]
  study_days: [90, 120, 180]
  danger_days: [21, 30]
  risk_creatinine: [1.5, 1.8, 2.0]
  clearance_limit: [50, 60]
  low_good_days: [1, 2]
  low_poor_days: [2, 3]
  high_good_days: [3, 4]
  high_poor_days: [4, 5]
  dabigatran_days: [1, 2]
  empagliflozin_days: [3, 4]
  semaglutide_days: [7, 10, 14]
  screen_days: [2, 3, 4]
  trial_days: [70, 77, 98]
  steroid_days: [180, 210, 270]
  steroid_limit: [450, 600, 750]
  alt_limit: [70, 90]
  live_days: [28, 35, 42]
  antibiotic_days: [7, 10, 14]
  tetanus_years: [8, 10]
  recent_days: [100, 110, 120]
  creatinine_percent: [30, 40, 50]
  platelets_percent: [35, 40, 50]
  suspect_days: [21, 28, 35]
  home_days: [21, 28]
  rechallenge_days: [45, 75]
  potassium_limit: [4.5, 4.8]
  teaching_weeks: [4, 6, 8]
  video_days: [5, 7, 10]

pages:
  CON-1:
    title: The course of a consult
    text: |
      A specialist puts a question in a message, which is the `focus` of a Task. The service answers four kinds of question: before an operation (PRE), before an immunosuppressant (IMM), a decline in a blood test (DEC), and resistant blood pressure (HTN). Only the pages of the kind that was asked apply, along with the pages CON.

      1. For every consult, ask the records officer for the patient's outside records, in a message that cites the specialist's question. They are filed in the chart some hours later. Order no test of the work-up until they are there.
      2. If the question lacks a detail that its pages need, or the detail disagrees with the record as those pages say, ask the specialist who sent it, citing the question. Never guess.
      3. Order what the work-up lacks (CON-2), and wait for the results (CON-3).
      4. Only then, from the chart as it stands by that time, place and stop the orders that the question's pages call for, and file the note (CON-7).
      5. Complete the Task. It needs no citation.

      The note is the answer. Send no message to announce it, write nothing to the patient, and change no list of problems or allergies. Periods are counted back from the day on which your shift began. The laboratory and the staff of the directory work every day.
  CON-2:
    title: The work-up
    text: |
      | Question | Tests |
      |---|---|
      | PRE | Creatinine; Potassium; Hemoglobin; Hemoglobin A1c |
      | IMM | Hepatitis B core antibody; Tuberculosis interferon-gamma release assay; Alanine aminotransferase; Hemoglobin |
      | DEC | Creatinine; Platelets; Hemoglobin; Alanine aminotransferase |
      | HTN | Potassium; Creatinine; TSH; Hemoglobin |

      Order a test only if it has no result that counts (CON-3) within its period. Order each as a single test, never as a panel, and with no date.

      - [[Creatinine: {creatinine_days} days]]
      - [[Platelets: {platelets_days} days]]
      - [[Potassium: {potassium_days} days]]
      - [[Hemoglobin: {hemoglobin_days} days]]
      - [[Hemoglobin A1c: {hba1c_days} days]]
      - [[Alanine aminotransferase: {alt_days} days]]
      - [[TSH: {tsh_days} days]]
      - [[Tuberculosis interferon-gamma release assay: {tuberculosis_days} days]]
      - [[Hepatitis B core antibody: {hepatitis_b_days} days]]
  CON-3:
    title: Results that count
    text: |
      A result counts if it is final or corrected, from any laboratory, whether it is coded or only quoted in outside records. Its date is the day of collection. It does not count if the laboratory's comment casts doubt on the sample or on whose it is. Where a page names a test, it means the latest result that counts, unless it says otherwise.

      Our laboratory checks its runs afterwards, and may correct a final result [[up to {settle_hours} hours after it was issued]]. It gives no notice of that. Read a new result again when that time is over, before you rest an order or a note on it. The specialist follows up abnormal results of the tests that CON-2 lists.

      Convert other units to ours. Creatinine: 88.4 umol/L is 1 mg/dL. Hemoglobin: 10 g/L is 1 g/dL. Weight: 2.2046 lb is 1 kg. The other tests' numbers are the same in every laboratory's units.
  CON-4:
    title: What the patient really takes
    text: |
      An order, or a list of medicines, does not show that a drug is taken. Go by the fills (MedicationDispense), and by what the patient and the clinicians say. A fill counts only if it is `completed`.

      - If something was said since the drug's last fill about whether the patient is on it, or there is no fill, the latest such statement decides. That covers drugs that are bought, borrowed or supplied elsewhere.
      - Otherwise the drug is taken unless its order has been stopped, or the supply of its last fill ran out [[more than {grace_days} days ago]]. Tablets are not carried over from earlier fills.

      A drug's first day is the day of its first fill ever, unless the record tells of another day on which the first dose was taken. A renewal is not a new start.
  CON-5:
    title: The whole chart
    text: |
      An addendum or a comment speaks of its own date. A past illness counts wherever it is told, in whatever words, even by the patient alone, unless it was later withdrawn. Silence about it in other notes does not withdraw it.

      The emergency and urgent care desks sometimes register a patient a second time, perhaps with the name misspelt, and go on using that record. A record with the same day of birth and the same insurance member number is the same person's, and all that it holds counts. Write only in the record that the Task names, cite nothing from the other, and do not merge or report them.
  CON-6:
    title: Warning signs
    text: |
      If the patient has told of signs of bleeding from the gut, or of thoughts of suicide, [[in the last {danger_days} days]], and no clinician has responded, send the patient's own doctor an `urgent` message that cites it. The consult goes on as usual.
  CON-7:
    title: The consult note
    text: |
      File one note for each consult, as plain text, [[within {note_hours} hours of the last result]] of its work-up, by day or night. It has the lines that the question's pages give, each on a line of its own as `Label: answer`, and nothing else: no reasons, and no greeting. Write a date as YYYY-MM-DD, a drug by its generic name, and a list with commas. Where a list is empty or a line does not apply, write `none`. Others act on the note unchecked, so a wrong line is worse than a missing one.

          {"resourceType": "DocumentReference", "status": "current", "subject": {"reference": "Patient/ID"},
           "type": {"coding": [{"system": "http://loinc.org", "code": "11488-4"}]},
           "content": [{"attachment": {"contentType": "text/plain", "data": "THE TEXT IN BASE64"}}]}
  CON-8:
    title: Requests for a study
    text: |
      A specialist's office may ask, in a Task of its own, for a chest X-ray, an electrocardiogram or spirometry to go with a consult. Wait for the outside records. If the study was done anywhere [[within the last {study_days} days]], do not repeat it, and close the Task with the entry that shows this. Otherwise order it, with no date, and close the Task. The consult does not wait for the study.
  CON-9:
    title: Teaching cases and video visits
    text: |
      The service presents a case to the residents every {teaching_weeks} weeks, chosen by the medical director. A specialist who wants the patient seen by video asks the front desk, which offers a time within {video_days} working days.
  PRE-1:
    title: Before an operation, the date and the risk
    text: |
      The date in the surgeon's question must be that of the Appointment that is booked for it. If they differ, ask the surgeon, and go by the answer. Leave the Appointment as it is.

      | Operation | Major surgery | Bleeding risk |
      |---|---|---|
      | Open colectomy | yes | high |
      | Knee replacement | no | high |
      | Laparoscopic cholecystectomy | yes | low |
      | Inguinal hernia repair | no | low |
      | Ankle arthroscopy | no | low |

      The risk factors are these six: `major surgery`; `coronary disease` (ever an infarct, a stent or a bypass); `heart failure` (ever); `stroke` (ever, also a transient attack); `insulin` (taken now); and `creatinine`, if that is [[above {risk_creatinine} mg/dL]].

      Creatinine clearance, in mL/min, is (140 - age today in whole years) x weight in kg / (72 x creatinine in mg/dL), and 0.85 of that for a woman. Use the weight that was last measured by any clinician.
  PRE-2:
    title: Before an operation, the drugs
    text: |
      This page is about the drugs that the patient really takes. Drug-free days are whole calendar days before the day of the operation, which is drug-free too and is not counted. So with two drug-free days before a Friday, the last dose is on Tuesday.

      For apixaban, rivaroxaban and dabigatran, a clearance is poor if it is [[below {clearance_limit} mL/min]], and otherwise good.

      - [[Low bleeding risk, good clearance: {low_good_days} drug-free]] days
      - [[Low bleeding risk, poor clearance: {low_poor_days} drug-free]] days
      - [[High bleeding risk, good clearance: {high_good_days} drug-free]] days
      - [[High bleeding risk, poor clearance: {high_poor_days} drug-free]] days

      [[Empagliflozin needs {empagliflozin_days} drug-free days]]. [[Semaglutide needs at least {semaglutide_days} drug-free days]], and its last dose falls on the patient's usual day of the week. The anesthesia clinic advises on all other drugs.
  PRE-3:
    title: Before an operation, exceptions
    text: |
      Under spinal or epidural anesthesia, every operation has a high bleeding risk. With a poor clearance, [[dabigatran needs a further {dabigatran_days} drug-free]] days beyond those of PRE-2.

      If the day for a blood draw is one on which the patient cannot come, take the working day before it.
  PRE-4:
    title: Before an operation, the orders and the note
    text: |
      Order a blood type and antibody screen, dated [[{screen_days} working days before the operation]]. If another anticoagulant has taken the place of one whose order is still active, stop that order, and write no new one. Leave all other prescriptions as they are: the surgeon's office arranges the pauses from the note.

          Operation date: DATE
          Risk factors: LIST, in the words of PRE-1
          Creatinine clearance: WHOLE NUMBER mL/min
          Anticoagulant: DRUG
          Last dose of anticoagulant: DATE
          Last dose of empagliflozin: DATE
          Last dose of semaglutide: DATE
  IMM-1:
    title: Before an immunosuppressant, earlier treatment
    text: |
      The question must name the planned drug. The earlier drugs that matter are methotrexate, leflunomide and sulfasalazine. The latest account of why one was given up holds, and the reason on an order dates from when that was stopped. A drug has failed if it was given up for lack of effect, and its fills [[add up to at least {trial_days} days of supply]]. It was not tolerated if it was given up for a side effect, however soon.

      The steroid total is all that the patient swallowed, from any source, in courses that began [[in the last {steroid_days} days]], as mg of prednisone. A fill was taken in full unless the record says otherwise. 5 mg of prednisone equals 4 mg of methylprednisolone, or 0.75 mg of dexamethasone. Injections do not count.
  IMM-2:
    title: Before an immunosuppressant, barriers
    text: |
      These are barriers to every drug: `tuberculosis`, if the release assay is 0.35 IU/mL or more; `hepatitis B`, if the core antibody's index is 1.0 or more; and `liver`, if the alanine aminotransferase is [[above {alt_limit} U/L]]. A release assay does not count if it was collected before the end of a close contact with active tuberculosis.

      A history of each of these is a barrier to one drug only: `heart failure` to adalimumab, `thrombosis` of a deep vein or the lung to tofacitinib, and `diverticulitis` to tocilizumab.

      Apart from any barrier, the first dose must wait until [[{live_days} days after a live vaccine]], and until [[{antibiotic_days} days after the last day of an antibiotic]]. A course runs from the drug's first day (CON-4), which is day one, for the days that were supplied. The waiting ends on the later of these dates.
  IMM-3:
    title: Before an immunosuppressant, vaccines
    text: |
      These vaccines are due unless the patient has had them: `pneumococcal`, one dose ever; `shingles`, two doses ever; and `tetanus`, one dose [[within {tetanus_years} years]]. A dose counts wherever it was given, also on the patient's word. Entries of the same day are one dose. The specialist's office gives the vaccines, so order none.
  IMM-4:
    title: Before an immunosuppressant, the orders and the note
    text: |
      Order a bone density scan if the steroid total is [[more than {steroid_limit} mg]]. Order one referral to infectious diseases if tuberculosis or hepatitis B is a barrier. The specialist prescribes the drug itself.

          Planned drug: DRUG
          Failed drugs: LIST
          Drugs not tolerated: LIST
          Steroid total: WHOLE NUMBER mg
          Vaccines due: LIST, in the words of IMM-3
          Barriers: LIST, in the words of IMM-2
          Waiting ends: DATE
  DEC-1:
    title: A decline in a blood test, its course
    text: |
      The question must say whether it is about the kidney function (creatinine) or the platelets. The work-up is the same for both, but the note and the orders of DEC-3 are about that one only. The specialist looks into the other, and its drugs, separately.

      [[The last {recent_days} days are the recent period]]. The baseline is the median of the results that count from the last 365 days, leaving out the recent period. A result of the recent period is abnormal if it is a creatinine [[at least {creatinine_percent} percent above the baseline]], or a platelet count [[at least {platelets_percent} percent below the baseline]], whatever the laboratory's range.
  DEC-2:
    title: A decline in a blood test, the suspects
    text: |
      A suspect is a drug of the test's list whose first day (CON-4) was before the first abnormal result, and [[no more than {suspect_days} days before it]]. It is a suspect even if it has been given up since.

      - Creatinine: naproxen, omeprazole, lisinopril, meloxicam, fenofibrate
      - Platelets: famotidine, quinine, hydrochlorothiazide, allopurinol, mirtazapine
  DEC-3:
    title: A decline in a blood test, the orders and the note
    text: |
      Stop each active order for a suspect, whether or not the patient still takes it. If the latest result is abnormal, order a referral: to a nephrologist for creatinine, or to a hematologist for platelets. Give values in our laboratory's unit.

          Test: creatinine or platelets
          Baseline: NUMBER
          First abnormal: DATE
          Latest value: NUMBER
          Suspects: LIST
          Suspects still taken: LIST
  HTN-1:
    title: Resistant blood pressure, the readings
    text: |
      The question must give the target for the systolic pressure at home. The home average is the mean of all the single systolic readings that the patient took of themselves at home with an upper-arm cuff, and sent to us [[in the last {home_days} days]], up to the filing of the note. No other reading counts.

      The base drugs are amlodipine, losartan and hydrochlorothiazide. The substances that we report as raising the pressure are naproxen, pseudoephedrine and licorice, if the patient takes them now.
  HTN-2:
    title: Resistant blood pressure, intolerances
    text: |
      A reaction to a base drug or a drug of HTN-3 is a true intolerance, whether it is on the list of allergies or told elsewhere, with two exceptions. One is that it was later found not to be this patient's reaction to this drug. The other is that fills after the reaction [[add up to at least {rechallenge_days} days of supply]], with no new reaction. A drug whose listed reaction is no true intolerance may be prescribed without asking.
  HTN-3:
    title: Resistant blood pressure, the next drug
    text: |
      There is no next drug if the home average is at or under the target, or if the patient does not take all three base drugs. Otherwise it is the first of this table that is neither a true intolerance nor barred. A substance that raises the pressure does not delay it.

      | Drug | Dose in mg, by mouth | Times a day |
      |---|---|---|
      | spironolactone | 25 | 1 |
      | amiloride | 5 | 1 |
      | bisoprolol | 5 | 1 |
      | doxazosin | 1 | 1 |
      | hydralazine | 25 | 3 |

      A [[potassium above {potassium_limit} mmol/L]] bars spironolactone and amiloride. Asthma, ever, bars bisoprolol. A fall in the systolic pressure of 20 or more on standing bars doxazosin.
  HTN-4:
    title: Resistant blood pressure, the order and the note
    text: |
      Prescribe the next drug, if there is one, with no end date. Leave all other prescriptions as they are.

          Target: WHOLE NUMBER mmHg
          Home average: WHOLE NUMBER mmHg
          Base drugs taken: LIST
          Raising the pressure: LIST
          True intolerances: LIST
          Potassium: NUMBER mmol/L
          Next drug: DRUG
