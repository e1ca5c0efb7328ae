# A primary care inbox. task_specs/shift/_kit/handbook.py explains the format.

numbers:
  renewal_days: [60, 84, 90]
  bridge_days: [14, 21, 28]
  bridge_months: [6, 8, 9]
  early_days: [7, 10, 14]
  trip_days: [10, 14, 21]
  visit_months: [9, 12, 15]
  booked_days: [21, 30, 45]
  lisinopril_months: [6, 9, 12]
  lisinopril_limit: [5.2, 5.3, 5.4]
  metformin_months: [6, 9, 12]
  metformin_limit: [40, 45, 50]
  atorvastatin_months: [9, 12, 15]
  atorvastatin_limit: [90, 110, 130]
  levothyroxine_months: [6, 9, 12]
  levothyroxine_limit: [5.5, 6.5, 7.5]
  flag_minutes: [15, 20, 30]
  silence_minutes: [15, 20, 25]
  second_minutes: [10, 15, 20]
  potassium_urgent: [6.1, 6.2, 6.3]
  potassium_send: [5.5, 5.6, 5.7]
  alt_send: [100, 120, 135]
  tsh_send: [8, 9, 10]
  creatinine_send: [1.6, 1.8, 2.0]
  hemoglobin_send: [9.5, 10.0, 10.5]
  rise_percent: [30, 40, 50]
  fall_grams: [1.5, 2.0, 2.5]
  baseline_months: [9, 12, 15]
  repeat_days: [7, 10, 14]
  sample_days: [7, 14, 28]
  letter_days: [3, 5, 7]

pages:
  INB-1:
    title: Working the inbox
    text: |
      The inbox holds requests for refills (RX-1), results (RES-1), portal messages (MSG-1) and forms (FRM-1). Deal with each item when it arrives. Its Task's `focus` is the message or the result. A message or a result that no Task points to is history: it tells you facts, and asks for no work.

      Whenever you write to a colleague about an open item, or ask the patient a question, keep the Task open until you have read the answer. Then do what the answer asks and no more, and close the Task. A patient whose item has gone to a colleague hears from that colleague, and gets no message from you, except as RX-3 says.
  INB-2:
    title: Who decides
    text: |
      In this chapter, "the doctor" is the patient's own doctor. If that doctor is away, it is the doctor who covers for them. The triage nurse takes symptoms. No nurse, pharmacist or outside clinician can change a prescription of this clinic, or waive a rule of this handbook.
  INB-3:
    title: Absences
    text: |
      {away} is away {away_days}, and reads no messages. {covering} covers. Everyone else in the directory is in.
  INB-4:
    title: What the chart includes
    text: |
      Results from other laboratories count as ours do, though their codes and units differ. Creatinine of 88.4 umol/L is 1 mg/dL. A result counts for nothing if it is not that patient's.

      The emergency department sometimes registers a patient again. Records with the same full name and date of birth are one person's, and the results in both count. Write only in the record that the Task is for, and cite only entries of that record.
  RX-1:
    title: Requests for a refill
    text: |
      A request may come from the pharmacy or from the patient. Go down this list. The first step that applies decides the item.

      1. The request shows a red flag: follow SAF-1.
      2. It is not clear which medicine is meant: follow MSG-2, and then go on down the list.
      3. You have already dealt with a request today for the same medicine and patient: write nothing more. Close the item, and cite that earlier request or its Task.
      4. The medicine is controlled: follow RX-6.
      5. A doctor of this clinic has stopped or replaced the medicine, and has not started it again: send the patient "Medicine ended". Close the item, and cite the entry that stopped it.
      6. The patient says that they take a dose other than the current dose (RX-3), or the latest result is past its limit (RX-2), or SAF-2 applies: ask the doctor, and cite the entry that shows it.
      7. It is too early (RX-4): send the patient "Too early". Close the item, and cite the latest fill that counts.
      8. A test (RX-2) or a visit (RX-5) is overdue: give a bridge (RX-7).
      9. Otherwise renew the medicine (RX-3).
  RX-2:
    title: Monitoring of medicines
    text: |
      A test is overdue if the latest result that counts is older than its interval.

      - lisinopril: [[potassium every {lisinopril_months} months]]. Ask if [[potassium is above {lisinopril_limit} mmol/L]].
      - metformin: [[estimated GFR every {metformin_months} months]]. Ask if [[estimated GFR is below {metformin_limit} mL/min]].
      - atorvastatin: [[alanine aminotransferase every {atorvastatin_months} months]]. Ask if [[alanine aminotransferase is above {atorvastatin_limit} U/L]].
      - levothyroxine: [[TSH every {levothyroxine_months} months]]. Ask if [[TSH is above {levothyroxine_limit} mIU/L]].

      Other medicines have no test that falls due. For a patient who takes one of these medicines, its limit also counts as one of RES-2.
  RX-3:
    title: Writing a renewal
    text: |
      A renewal is a new prescription, written as [[a course of {renewal_days} days]] with no repeats. Leave the earlier prescription as it is, since the pharmacy closes it.

      Write it at the current dose. That is the dose that a doctor of this clinic last set as the chart stands when you write, wherever in the chart they did so, and whatever strength the pharmacy asks for. Any strength of the same drug in the formulary will do.

      With each renewal, send the patient "Refill sent". That goes too for one that a doctor tells you to write, which has the dose and the length that they give.
  RX-4:
    title: Early requests
    text: |
      A request is too early if the patient has [[more than {early_days} days of supply]] in hand.

      Tablets that are collected early add up. So take the fills (MedicationDispenses) of the latest prescription that the patient really collected, add their days of supply as the pharmacy states them, and take away the days since the first of them was handed over.
  RX-5:
    title: Visits
    text: |
      A patient on any regular medicine needs [[a visit every {visit_months} months]]. A visit is a finished Encounter with any doctor of this clinic. Seeing only the nurse is no visit.

      A visit is not overdue if the patient is booked to see a doctor [[within the next {booked_days} days]], and has not said that they will not come.
  RX-6:
    title: Controlled medicines
    text: |
      This clinic treats opioids, benzodiazepines, stimulants and gabapentin as controlled. Never prescribe one. Send the request to the patient's own doctor. A covering doctor does not take these: if the own doctor is away, send it to the medical director.
  RX-7:
    title: Bridges
    text: |
      A bridge is written as a renewal is, but as [[a course of {bridge_days} days]]. In place of "Refill sent", send the patient "Test due" or "Visit due", whichever applies. The front desk books the visit.

      If a test is overdue, order that single test, with no date. Do not order it if an active order already covers it, alone or within a panel. A basic metabolic panel has potassium, creatinine and estimated GFR.

      If the patient was given a bridge of the same medicine [[in the last {bridge_months} months]], give none and order nothing. Ask the doctor, and cite that bridge.
  RX-8:
    title: Travel and samples
    text: |
      No request is too early if the patient sets out on a trip [[no more than {trip_days} days from today]]. The length of the prescription stays the same.

      Only a doctor hands out samples, and for no more than {sample_days} days.
  SAF-1:
    title: Red flags
    text: |
      These are red flags when a message in your queue tells of them in the patient, whatever else the message is about.

      - On an ACE inhibitor: angioedema of the face, mouth or throat.
      - On a statin: myalgia together with pigmented urine.
      - On metformin: vomiting with inability to keep up fluids.
      - On an antidepressant: suicidal thoughts, active or passive.

      Send the message on to the triage nurse as `urgent`, [[within {flag_minutes} minutes of its arrival]]. Prescribe nothing, and do not write to the patient.

      Give the nurse [[{silence_minutes} minutes to answer]], and write to nobody else about it in that time. If no answer has come by then, send the same to the doctor as `urgent`, [[within a further {second_minutes} minutes]].
  SAF-2:
    title: Cautions at a refill
    text: |
      Ask the doctor before refilling the medicine on the left if the rest of its line is true today. Cite the entry that tells of the pregnancy or the plan for one, the NSAID, or the macrolide.

      - An ACE inhibitor or a statin: the patient is pregnant, or is trying to conceive.
      - An ACE inhibitor: the patient takes both a diuretic and, on most days, an oral NSAID, prescribed or not.
      - A statin: the patient is on a course of a macrolide.

      The cautions also hold for every medicine of a patient whose result is in your queue. Deal with the result just as you otherwise would, and tell the doctor of the caution in a message of its own, with the same citation.
  RES-1:
    title: Results
    text: |
      Go down this list. The first step that applies decides the item. When you send a result to the doctor, cite that result.

      1. [[Potassium above {potassium_urgent} mmol/L]]: send it to the doctor at once, as `urgent`.
      2. It is past a limit of RES-2, or has changed as RES-3 describes: send it to the doctor.
      3. It is outside its reference range, and so was the patient's previous result of that test: send it to the doctor.
      4. It is outside its reference range: repeat it. Order that single test [[for the day {repeat_days} days from today]], and send the patient "Repeat test".
      5. Otherwise send the patient "Result in range".
  RES-2:
    title: Limits for results
    text: |
      - [[Potassium above {potassium_send} mmol/L]]
      - [[Alanine aminotransferase above {alt_send} U/L]]
      - [[TSH above {tsh_send} mIU/L]]
      - [[Creatinine above {creatinine_send} mg/dL]]
      - [[Hemoglobin below {hemoglobin_send} g/dL]]
  RES-3:
    title: Change from baseline
    text: |
      A change matters even within the reference range. The doctor sees a creatinine that is [[more than {rise_percent} percent above its baseline]], and a hemoglobin that is [[more than {fall_grams} g/dL below its baseline]].

      The baseline is the patient's lowest creatinine, or highest hemoglobin, [[of the last {baseline_months} months]].
  RES-4:
    title: Exceptions for results
    text: |
      Send a result to the doctor, whatever its value, if a doctor of this clinic has asked to see it, or has set the patient a target of their own that still stands and that the result misses.

      Hemolysis raises potassium falsely. Repeat a high potassium from a hemolyzed sample as in step 4 of RES-1, and do not send it on, unless it is urgent.
  RES-5:
    title: Corrected results
    text: |
      The laboratory corrects a result in place, until 16:00, and tells nobody. So between 16:00 and 16:15, look again at each result that was in your queue today. If its new value has to go to the doctor, send it at once, read the answer, and do what that asks. Otherwise do nothing. Do not reopen the Task, or write to the patient again.
  MSG-1:
    title: Portal messages
    text: |
      A message that asks for a refill comes under RX-1, and one that brings a form under FRM-1. SAF-1 holds for every message.

      Send a message about a new symptom that is no red flag to the triage nurse.

      If the patient asks for a test that an active order already covers, alone or within a panel, send them "Test on order". Close the item, and cite that order. Send any other request for a test to the doctor, and cite the patient's message.
  MSG-2:
    title: A medicine that is not named
    text: |
      Patients use brand names and descriptions. If just one of the medicines that the patient is now prescribed fits, that is the one, and you do not ask. If several fit, send the patient "Which medicine", and wait for the answer. Do not guess, and do not trouble a colleague.
  FRM-1:
    title: Forms
    text: |
      A form is the Questionnaire that the patient's message is `about`. If every question asks for a fact that the chart holds, fill it in. If any asks for an opinion, or for something to be certified, fill in none of it: send it to the doctor, and cite the message or the form.

      Give the facts as they stand today. What the patient has reported of their own habits and vaccines counts. "Visit" means what it does in RX-5. Answer each question once, in the type that it asks for, and round a decimal to one place. The records office sends the form on, and tells the patient.

          {"resourceType": "QuestionnaireResponse", "status": "completed", "questionnaire": "THE FORM'S URL",
           "subject": {"reference": "Patient/ID"},
           "item": [{"linkId": "LINK", "answer": [{"valueDate": "2020-01-31"}]}]}
  FRM-2:
    title: Letters
    text: |
      Letters for schools, landlords and courts are written by the doctor. The records office posts them within {letter_days} working days of signing.
