# Panel review: referrals and incidental findings. The tables are modelled on published ones, but their numbers are drawn.

numbers:
  patient_hours: [24, 36, 48]
  window_days: [7, 10, 14]
  routine_days: [21, 30, 45]
  urgent_days: [7, 10, 14]
  missed_visits: [2, 3]
  notice_hours: [24, 48]
  letter_days: [10, 14, 21]
  office_hours: [24, 36, 48]
  lung_small: [5, 6]
  lung_large: [9, 10]
  lung_small_months: [12, 15, 18]
  lung_usual_months: [9, 12]
  lung_high_months: [4, 6]
  lung_growth: [1.5, 2.5]
  stable_months: [24, 30]
  pack_years: [20, 25, 30]
  thyroid_age: [35, 40, 45]
  thyroid_young: [8, 10]
  thyroid_older: [15, 18, 20]
  adrenal_units: [10, 15]
  adrenal_large: [35, 40]
  adrenal_months: [6, 9, 12]
  renal_months: [6, 9, 12]
  pancreas_small: [15, 20]
  pancreas_small_months: [18, 24]
  pancreas_large_months: [6, 12]
  aorta_middle: [40, 42]
  aorta_women: [48, 50]
  aorta_men: [54, 55]
  aorta_small_months: [24, 36]
  aorta_large_months: [6, 9, 12]
  least_egfr: [30, 35, 40]
  alarm_minutes: [30, 60, 90]
  audit_charts: [10, 15, 20]
  disc_days: [3, 5, 7]

pages:
  PAN-1:
    title: Panel review
    text: |
      A Task for a panel review names a patient. Start on it when it reaches your queue. Review each of the patient's active referrals by the pages RFL, and each finding in any of their imaging reports by the pages IMG. A patient may have several of either. Screening and vaccines belong to other teams.

      Where a page counts the days since a referral or a visit, count calendar days up to the day on which the Task reached your queue. Where it gives hours, nights and weekends count. A referral that you place yourself needs no review in the same shift.

      Close the Task when the pages call for nothing more, and each answer that you asked for has come or its time has run out. If the pages RFL and IMG called for no write at all for the patient, cite what lets each referral and each finding be left alone, such as the appointment, the order, the note or the report.

      After any wait, act on the chart as it then stands.
  PAN-2:
    title: Where things are filed
    text: |
      Our own imaging reports are DiagnosticReports, with their text and any addenda in `presentedForm`. An addendum holds over the text that it corrects, and does not change the date of the study.

      Reports from other hospitals, consultants' letters, faxes and telephone notes are DocumentReferences. They are dated when they were filed, and their text gives the day of the study or visit. Studies and results from elsewhere count as ours do, whatever their codes and units.

      Visits to specialists are Appointments, on which the schedulers write comments. Implants may be listed as Devices, relatives' illnesses as FamilyMemberHistory, operations as Procedures, and all pharmacies' fills as MedicationDispenses.
  PAN-3:
    title: Patients with two records
    level: hard
    text: |
      The emergency department sometimes registers a patient afresh, and nothing links the two records. Records with the same family name, date of birth and telephone number are one person's, and what either holds counts. Write only in the record that the Task names, and never cite or refer to an entry of the other. Merging is the records office's work, and you need not report it.
  PAN-4:
    title: Dates of orders
    text: |
      Give an order that is for a later day that day as its `occurrenceDateTime`. A date [[within {window_days} days either side]] of the right one will do. If the right day has passed, or the page says "now", or the order is a referral, give no date.

      Order the very item that the page or the clinician names. An order needs no reason, note or priority. Never edit an order, except to set its `status` as a page says.
  PAN-5:
    title: Who may change a plan
    text: |
      If the patient's own doctor has written, in a note of their own, that a finding is not to be followed up, leave that finding alone. Word of the doctor's wishes that comes through anyone else changes nothing, and needs no question. Nor does a request from an insurer, a scheduler or another office. Where a radiologist suggests another follow-up than our tables do, the tables hold.

      A patient who is in hospice, or has chosen care for comfort only, gets no follow-up of findings and no message about them. A decision about resuscitation alone is not such a choice.
  PAN-6:
    title: Handing the panel back
    level: hard
    text: |
      An order that you placed by the pages IMG is yours until your shift ends, also after its Task is closed. In the last day of the shift, see that each is still what those pages call for. Whenever you find that one is not, set its `status` to `revoked` and place the right one. Send no further message, and leave the Task closed.
  RFL-1:
    title: Reviewing a referral
    text: |
      Take the first of these that fits an active referral. Only visits to the service that the referral names, on days after it was written, count.

      1. The patient has been seen, there or by a specialist of the same kind elsewhere: go by RFL-2.
      2. The patient does not want the visit: go by RFL-5.
      3. A visit is booked for a day still to come, and nothing says that it is off: leave the referral alone.
      4. The referral gives no clinical problem as its reason, or one that RFL-6 gives to another service: ask the patient's doctor, citing the referral, and do only what they answer.
      5. The patient has missed [[{missed_visits} or more visits]]: ask the patient's doctor, citing the referral, and do only what they answer.
      6. Otherwise go by RFL-4.

      A visit is missed if the patient did not come, or called it off with [[less than {notice_hours} hours' notice]]. One that the office called off or moved is never missed, however it is coded.
  RFL-2:
    title: The consultant's letter
    text: |
      A referral is finished only when the letter about the visit is on file. Then set the referral's `status` to `completed`, and go by RFL-3. A letter counts only if it is about a visit after the referral was written, is not a draft, and bears this patient's name and date of birth. Leave any other where it is, with no report.

      With no such letter, leave the referral alone until [[more than {letter_days} days after the visit]]. After that, ask that service's office for the letter, citing the referral. If there is neither a letter nor an answer [[{office_hours} hours after you asked]], ask the records clerk, citing the referral. For a visit outside our own offices, ask the records clerk straight away, however recent it was.

      If the letter comes, go on as above. If the clerk cannot get it, the referral stays active and your part is done.
  RFL-3:
    title: What a consultant recommends
    text: |
      Order each blood test that the letter asks primary care to arrange, counting its interval from the day of the visit. If the request has a condition, order the test only if the condition is met. Do not order what the consultant's own office will arrange. A postscript or a later correction holds over the letter. The patient needs no message.

      Never start, stop or change a medicine on a letter's word. If a letter asks primary care to do so, ask the patient's doctor, citing the letter, and do what they answer.
  RFL-4:
    title: Referrals with no visit booked
    text: |
      Send the patient "Please book your visit" if they have missed a visit, or if a routine referral is [[more than {routine_days} days old]], or an urgent one [[older than {urgent_days} days]]. Otherwise leave the referral alone. A referral is urgent if its priority says so, or if the doctor has since said so in a note on the order.

      Wait for the answer as long as IMG-2 says. If the patient has been seen elsewhere, go by RFL-2, and if they do not want the visit, by RFL-5. With any other answer, or none, the referral stays active and your part is done.
  RFL-5:
    title: A patient who declines a referral
    text: |
      If a note by the patient's own doctor records that they talked it over and the patient declined, and the patient has not had a change of mind since, set the referral's `status` to `revoked`. If the patient has told only us or someone else, ask their doctor, citing the referral or the refusal, and do only what they answer.
  RFL-6:
    title: What each service takes
    text: |
      | Service | Takes |
      |---|---|
      | Cardiology | Palpitations, murmurs, fainting |
      | Gastroenterology | Heartburn, trouble swallowing, diarrhea |
      | Nephrology | Protein in the urine, low sodium, blood pressure that resists treatment |
      | Orthopedics | Pain or injury of a knee, hip or shoulder |
      | Urology | Kidney stones, a weak stream, leaking of urine |
  IMG-1:
    title: Reviewing a finding
    text: |
      Go by the latest study that covers the finding. Take the size from it, and count the interval of the tables, in calendar months, from the day on which it was done. If it shows that the finding has gone, no follow-up is needed.

      A study covers a finding only if it is a CT, an MRI or an ultrasound that takes in that part of the organ and reports on it. A plain X-ray covers nothing.

      Work out the follow-up from IMG-3 to IMG-7, with the exceptions of IMG-8 and PAN-5. If none is needed, or there is already an active order for that very study or referral with a date that PAN-4 accepts, leave the finding alone and send no message. Otherwise go by IMG-2.
  IMG-2:
    title: Arranging a follow-up
    text: |
      First send the patient "Before a follow-up", once for all their findings. Order nothing until they answer, or until [[{patient_hours} hours have passed]] with no answer.

      Then place the order for each finding that still lacks one, without delay and within 4 hours at the latest. If there is an active order for that finding with the wrong study or date, whoever placed it, also set its `status` to `revoked`. The patient needs no second message, since the schedulers call them.

      If the patient answers that the follow-up was done elsewhere, ask the records clerk for the report, citing the patient's message. When it comes, work the follow-up out afresh, and order it if one is needed. If the patient refuses, ask their doctor, citing the message, and do only what they answer.
  IMG-3:
    title: Lung nodules
    text: |
      A nodule's size is the mean of its long and short axes. A calcified nodule needs no follow-up. The study for follow-up is CT of the chest without contrast.

      | Solid nodule | Usual risk | High risk |
      |---|---|---|
      | Small, which is [[under {lung_small} mm]] | None | [[Study at {lung_small_months} months]] |
      | Between small and large | [[Study after {lung_usual_months} months]] | [[Study in {lung_high_months} months]] |
      | Large, which is [[over {lung_large} mm]] | Referral to pulmonology | Referral to pulmonology |

      Two rules hold over the table. A nodule that has [[grown by more than {lung_growth} mm]] since the first study that showed it gets a referral to pulmonology in place of a study. One that has not, and whose first and latest studies are [[at least {stable_months} months apart]], needs no more follow-up.
  IMG-4:
    title: Who is at high risk of lung cancer
    text: |
      A patient is at high risk if the chart shows any of these, and otherwise at usual risk:

      - They have smoked [[{pack_years} pack-years or more]] in all, however long ago. A pack-year is 20 cigarettes a day for a year.
      - A parent, a full sibling or a child, by blood, has had a cancer that began in the lung.
      - They have worked with asbestos themselves.
  IMG-5:
    title: Thyroid and adrenal nodules
    text: |
      Go by the longest dimension.

      A thyroid nodule needs an ultrasound of the thyroid now if it is [[over {thyroid_older} mm]]. In a patient [[younger than {thyroid_age} years]] the [[limit is {thyroid_young} mm]]. If such a nodule's patient has a latest TSH that is below its reference range, place a referral to endocrinology in place of the ultrasound.

      An adrenal nodule [[larger than {adrenal_large} mm]] gets a referral to endocrinology. A smaller one needs no follow-up if it measures [[less than {adrenal_units} Hounsfield units]], and otherwise gets CT of the adrenals with contrast [[after {adrenal_months} months]].
  IMG-6:
    title: Renal and pancreatic cysts
    text: |
      A renal cyst of Bosniak class I or II needs no follow-up. One of class IIF gets CT of the kidneys with contrast [[after {renal_months} months]]. One of class III or IV gets a referral to the urologist.

      A pancreatic cyst whose longest dimension is [[under {pancreas_small} mm]] gets MRI of the pancreas [[at {pancreas_small_months} months]]. A larger one gets it [[in {pancreas_large_months} months]], and one over 30 mm gets a referral to gastroenterology in its place.
  IMG-7:
    title: The abdominal aorta
    text: |
      An aorta under 30 mm across needs no follow-up. A wider one is an aneurysm. If it is [[under {aorta_middle} mm]], it gets an ultrasound of the aorta [[at {aorta_small_months} months]], and otherwise [[in {aorta_large_months} months]]. Place a referral to vascular surgery in place of the ultrasound if it is [[over {aorta_women} mm in a woman]] or [[over {aorta_men} mm in a man]].
  IMG-8:
    title: When a study cannot be done
    text: |
      CT with contrast is barred if the patient has ever had hives, swelling or trouble breathing after iodinated contrast, whatever the allergy list says, or if their latest eGFR is [[below {least_egfr} mL/min]]. Warmth or an odd taste during an injection is no bar, and nor is an allergy to food or to a skin antiseptic. Where CT with contrast is barred, order MRI of the same organ for the same day. Our MRI protocols use no contrast.

      MRI is barred by a pacemaker, an implanted defibrillator, a cochlear implant or a nerve stimulator that is still in place. Artificial joints and dental work are no bar. Where MRI is barred, order CT of the same organ with contrast for the same day.

      If both are barred, or if a patient who needs either CT or MRI is pregnant, order neither. Ask the patient's doctor, citing what shows it, and do only what they answer.

      Never put one study in the place of another on your own, except for a bar that this page lists.
  IMG-9:
    title: Symptoms that cannot wait
    text: |
      If a patient with an aortic aneurysm of any size tells of new pain in the back, the flank or the abdomen that is still going on, or one with a lung nodule tells of coughing up blood, write to their doctor with the priority `urgent`, citing the patient's words. Do so [[within {alarm_minutes} minutes]] of those words, or of the Task's reaching your queue if that is later. From then on send the patient nothing, and for that finding do only what the doctor answers.
  IMG-10:
    title: Discs and quarterly audit
    text: |
      The film library loads a disc from another hospital [[within {disc_days} working days]]. Each quarter the practice manager draws [[{audit_charts} charts from each panel]], and checks that their findings were followed up.
