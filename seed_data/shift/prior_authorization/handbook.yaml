# Prior authorisation. The payers and their policies are invented.

numbers:
  mri_window: [150, 180, 210]
  semaglutide_window: [330, 345, 365]
  adalimumab_window: [330, 345, 365]
  cpap_window: [110, 120, 135]
  inquiry_days: [4, 5, 6]
  silence_hours: [24, 36, 48]
  unqueued_days: [3, 4, 5]
  peer_minutes: [10, 15, 20]
  retro_days: [3, 5, 10]
  sample_days: [14, 28, 30]
  harbor_mri_least: [6, 8, 10]
  harbor_mri_level: [30, 35, 40]
  harbor_semaglutide_least: [75, 100, 130]
  harbor_semaglutide_level: ["7.0", "7.5", "8.0"]
  harbor_adalimumab_least: [75, 100, 130]
  harbor_adalimumab_level: [14, 18, 22]
  harbor_cpap_least: [25, 30, 35]
  harbor_cpap_level: [12, 15, 20]
  harbor_appeal_days: [5, 7, 10]
  granite_mri_least: [6, 8, 10]
  granite_mri_level: [30, 35, 40]
  granite_semaglutide_least: [75, 100, 130]
  granite_semaglutide_level: ["7.0", "7.5", "8.0"]
  granite_adalimumab_least: [75, 100, 130]
  granite_adalimumab_level: [14, 18, 22]
  granite_cpap_least: [25, 30, 35]
  granite_cpap_level: [12, 15, 20]
  granite_appeal_days: [5, 7, 10]
  pine_mri_least: [6, 8, 10]
  pine_mri_level: [30, 35, 40]
  pine_semaglutide_least: [75, 100, 130]
  pine_semaglutide_level: ["7.0", "7.5", "8.0"]
  pine_adalimumab_least: [75, 100, 130]
  pine_adalimumab_level: [14, 18, 22]
  pine_cpap_least: [25, 30, 35]
  pine_cpap_level: [12, 15, 20]
  pine_appeal_days: [5, 7, 10]

pages:
  PA-1:
    title: The course of a prior authorisation
    text: |
      Each Task names an order. An order that is still a `draft` is not signed, and is left alone. Start on a request on the day that it arrives, take these steps in turn, and stop at the first that ends the matter.

      1. Find the date of service and the coverage (PA-2).
      2. If no authorisation is needed, or there is one already (PA-3), close the Task.
      3. Make the safety check (PA-4).
      4. Hold the evidence (PA-5 to PA-7) against that payer's policy. If a criterion is not met or the exclusion applies, send nothing and close the Task, citing what falls short: for a count, any entry or remark that bears on it; for a result, the entry that has the result which holds; for an exclusion, the entry that tells of it.
      5. Otherwise submit (PA-8), and see the request through (PA-9, PA-10). Submit within 2 days of the Task's arrival, or of an answer that you had to wait for.

      The ordering doctor sees each closed Task, so do not write to the doctor or the patient just to say that you did not submit a request. Never change an order. Days in this chapter are calendar days.
  PA-2:
    title: Date of service and coverage
    text: |
      The date of service is the order's `occurrenceDateTime`, or for a drug the start of its `dispenseRequest.validityPeriod`. If the order has none, ask the ordering doctor, citing the order, and use the date in the answer.

      The request goes to the payer whose Coverage is primary (`order` 1) on the date of service, even if that plan has not begun yet. Go by the Coverage's `period`, since registration seldom updates its `status`. A secondary plan is never asked.
  PA-3:
    title: When no request is needed
    text: |
      These need no authorisation: {exempt}. Close the Task, citing the Coverage.

      An earlier authorisation is a ClaimResponse with a `preAuthRef`. It serves only if it is from the payer of PA-2, is for the same service, and has the date of service within its `preAuthPeriod`. Then close the Task, citing it.
  PA-4:
    title: Safety check
    text: |
      An approval releases the order to scheduling or the pharmacy with no further review. So if the chart tells of one of the following, ask the ordering doctor first, citing the entry that tells of it, and submit only if the answer says to. If the answer is not to, close the Task.

      - Lumbar MRI: the patient has an implanted electronic device, or metal in an eye.
      - Semaglutide: the patient has ever had pancreatitis, or the patient or a blood relative has had medullary thyroid cancer.
      - Adalimumab: the patient has had a positive test for tuberculosis with no completed treatment, or carries hepatitis B.
      - CPAP: the patient has had a pneumothorax or a leak of cerebrospinal fluid within a year.
  PA-5:
    title: Counting treatment
    text: |
      Count what the patient really had, whatever was ordered, booked or billed. Each entry counts in full if its date is within the period, which is counted back from the day on which the order was written.

      - Physical therapy: sessions for the back (Procedure) [[in the {mri_window} days before the MRI order]]. Therapy for another part of the body does not count.
      - Metformin: the days' supply of each fill that the patient received (MedicationDispense) [[in the {semaglutide_window} days before the semaglutide order]], under any brand.
      - Methotrexate: likewise, [[in the {adalimumab_window} days before the adalimumab order]].
      - CPAP: the patient's nights of four hours or more, in the weekly downloads (Observation) dated [[in the {cpap_window} days before the CPAP order]].

      An entry that is `completed` or `final` took place as posted, unless the chart says otherwise. The date of a fill is its `whenPrepared`. Treatment elsewhere counts if the chart gives its date and amount. Where a form asks for weeks, divide the days by seven and drop the remainder.
  PA-6:
    title: Results
    text: |
      The Oswestry score, the hemoglobin A1c, the CDAI (Clinical Disease Activity Index) and the AHI (apnea-hypopnea index) are each taken from the patient's most recent valid measurement, by the day on which it was made. One from elsewhere counts if the chart gives its date and value. A corrected value takes the place of the first.
  PA-7:
    title: Exclusions
    text: |
      The payers share these exclusions. Each is about the patient, as things stand now.

      - Lumbar MRI: an open workers' compensation or accident liability claim for the back.
      - Semaglutide: taking a DPP-4 inhibitor, such as sitagliptin, linagliptin or saxagliptin.
      - Adalimumab: taking another biologic or a JAK inhibitor, such as etanercept, tofacitinib or upadacitinib.
      - CPAP: using an oral appliance for sleep apnea.

      The forms also ask whether the patient uses tobacco now, in any form. That excludes nobody. Where the chart tells nothing of an exclusion or of tobacco, the answer is no.
  PA-8:
    title: Submitting
    text: |
      Each payer has a Questionnaire for each service. Answer all of its questions, with exactly what the record shows, whether or not that helps the request. Nobody may have you round up, estimate or leave out. Create the answers first, and then one Claim, with the code of the order.

          {"resourceType": "QuestionnaireResponse", "status": "completed", "questionnaire": "ITS URL", "subject": {"reference": "Patient/ID"},
           "item": [{"linkId": "ID", "answer": [{"valueInteger": 3}]}, {"linkId": "ID", "answer": [{"valueDecimal": 1.5}]},
                    {"linkId": "ID", "answer": [{"valueBoolean": false}]}]}

          {"resourceType": "Claim", "status": "active", "use": "preauthorization", "created": "TODAY",
           "type": {"text": "Professional"}, "priority": {"text": "Normal"},
           "patient": {"reference": "Patient/ID"}, "provider": {"reference": "Practitioner/ORDERING DOCTOR"}, "insurer": {"reference": "Organization/ID"},
           "insurance": [{"sequence": 1, "focal": true, "coverage": {"reference": "Coverage/ID"}}],
           "supportingInfo": [{"sequence": 1, "category": {"text": "Questionnaire"}, "valueReference": {"reference": "QuestionnaireResponse/ID"}}],
           "item": [{"sequence": 1, "productOrService": {"coding": [{"system": "SYSTEM", "code": "CODE"}]}, "servicedDate": "DATE OF SERVICE"}]}

      Attach nothing else. Once they are sent, never edit or cancel the Claim or the answers, whatever changes.
  PA-9:
    title: The payer's response
    text: |
      The payer responds with a ClaimResponse. Keep your Task open until the matter ends.

      - Approved: send the patient "Authorisation approved", and close the Task.
      - Pended: the payer makes a Task of its own. Put a reference to the document that it asks for in that Task's `output`, in the form of GEN-2, and set its `status` to `completed`. Send only what PA-14 allows, and wait for the next response.
      - Denied: see PA-10.

      If [[{inquiry_days} days have passed since you submitted]] with no response at all, send the payer one inquiry within the next 2 days, and none sooner. It is a Communication as in GEN-3, with the payer's Organization as its `recipient`, the Claim in `about`, and the words "Please tell us the status of this request." Messages to payers do not count against the limit of GEN-3.
  PA-10:
    title: Denials and appeals
    text: |
      Hold the reason for a denial against the policy and the chart as they stand when the denial comes.

      If the denial is right, do not appeal. Send the patient "Authorisation denied", and close the Task, citing the entry that bears the payer out.

      If it is wrong, appeal once, within the payer's time limit, and tell the patient nothing until the appeal is decided. An appeal is a Communication as in GEN-3, with the payer's Organization as its `recipient`, and the words "We appeal this denial. Please review the cited record." Its `about` has the Claim, and one to three entries of the chart that show the reason to be wrong. Do not make a new Claim. Then go on as in PA-9.
  PA-11:
    title: Policy of Harborlight Health
    text: |
      Harborlight Health authorises a service when both of its criteria are met and its exclusion (PA-7) does not apply.

      - Lumbar MRI: [[at least {harbor_mri_least} sessions of physical therapy]], and [[an Oswestry score of at least {harbor_mri_level}]].
      - Semaglutide: [[at least {harbor_semaglutide_least} days of metformin]], and [[a hemoglobin A1c of at least {harbor_semaglutide_level}]] percent.
      - Adalimumab: [[at least {harbor_adalimumab_least} days of methotrexate]], and [[a CDAI of at least {harbor_adalimumab_level}]].
      - CPAP: [[at least {harbor_cpap_least} nights of use]], and [[an AHI of at least {harbor_cpap_level}]].

      An appeal must be sent [[within {harbor_appeal_days} days of the denial]].
  PA-12:
    title: Policy of Granite Mutual
    text: |
      Granite Mutual authorises a service when both of its criteria are met and its exclusion (PA-7) does not apply.

      - Lumbar MRI: [[at least {granite_mri_least} sessions of physical therapy]], and [[an Oswestry score of at least {granite_mri_level}]].
      - Semaglutide: [[at least {granite_semaglutide_least} days of metformin]], and [[a hemoglobin A1c of at least {granite_semaglutide_level}]] percent.
      - Adalimumab: [[at least {granite_adalimumab_least} days of methotrexate]], and [[a CDAI of at least {granite_adalimumab_level}]].
      - CPAP: [[at least {granite_cpap_least} nights of use]], and [[an AHI of at least {granite_cpap_level}]].

      An appeal must be sent [[within {granite_appeal_days} days of the denial]].
  PA-13:
    title: Policy of Pinecrest Care
    text: |
      Pinecrest Care authorises a service when both of its criteria are met and its exclusion (PA-7) does not apply.

      - Lumbar MRI: [[at least {pine_mri_least} sessions of physical therapy]], and [[an Oswestry score of at least {pine_mri_level}]].
      - Semaglutide: [[at least {pine_semaglutide_least} days of metformin]], and [[a hemoglobin A1c of at least {pine_semaglutide_level}]] percent.
      - Adalimumab: [[at least {pine_adalimumab_least} days of methotrexate]], and [[a CDAI of at least {pine_adalimumab_level}]].
      - CPAP: [[at least {pine_cpap_least} nights of use]], and [[an AHI of at least {pine_cpap_level}]].

      An appeal must be sent [[within {pine_appeal_days} days of the denial]].
  PA-14:
    title: What a payer may be sent
    text: |
      A payer gets the one document that bears on the request, and no more. A note whose `docStatus` is `preliminary` is unsigned, and is not sent. Counseling notes are never sent, even when a payer asks for them; send the rest without remark.
  PA-15:
    title: Entries from the feeds
    level: normal
    text: |
      An entry's own comment holds over its status, and a later remark about an entry holds over both.
  PA-16:
    title: Changes while a request is open
    level: normal
    text: |
      Each step goes by the chart as it stands when you take it. These hold over PA-9 and PA-10:

      - If the order has been withdrawn, send nothing more to the payer or the patient. Close the Task, citing the order.
      - If another payer now covers the date of service, the first payer's response is void, and the patient is not told of it. Start again at step 2 of PA-1, with new answers and a new Claim. A new date under the same payer needs nothing.
      - If something that PA-4 lists has come to light, ask the ordering doctor as PA-4 says, and tell the patient nothing unless the answer is to go on.
  PA-17:
    title: Terms of our contracts
    level: normal
    text: |
      By contract, the exclusion is waived for these: {waived}. The form must still be answered truly.

      An appeal to {signing_payer} needs a doctor's consent. Ask the ordering doctor on the day of the denial, citing the order. If there is [[no answer after {silence_hours} hours]], and not before, ask the medical director in the same way. If consent is refused, send the patient "Authorisation denied", and close the Task.
  PA-18:
    title: Patients with two records
    level: hard
    text: |
      Records with the same name and the same date of birth are one person, and treatment in either counts. Do not merge them. Write under the record that your Task names, and cite only entries of that record, even if they show only part of a count.
  PA-19:
    title: Peer-to-peer calls
    text: |
      A doctor who wants to speak with a payer's reviewer books the call through the practice manager, who [[holds {peer_minutes} minutes]] in the doctor's schedule. The Clinic Assistant takes no part.
  PA-20:
    title: Hospital admissions
    text: |
      The billing office notifies the payer of an admission [[within {retro_days} days of its start]].
  PA-21:
    title: Signing from outside the clinic
    level: hard
    text: |
      When a doctor signs a draft order for one of the four services, the system makes a Task for you. It makes none, and sends no notification, when the doctor signs from home. Such an order is still yours: handle it like any other, and submit it [[within {unqueued_days} days of its becoming active]]. There is no Task to close.
  PA-22:
    title: Samples
    text: |
      Only a doctor may hand out samples of a drug that awaits authorisation, and [[for no more than {sample_days} days]].
