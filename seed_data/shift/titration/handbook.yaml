# Titration of warfarin and basal insulin. task_specs/shift/_titration/protocol.py has the same rules as code.

numbers:
  below_margin: [0.2, 0.3, 0.4]
  small_raise: [8, 10, 12]
  large_raise: [18, 20, 25]
  above_margin: [0.4, 0.5, 0.6]
  small_cut: [8, 10, 12]
  large_cut: [18, 20, 25]
  pause_inr: [4.5, 4.8, 5.0]
  restart_cut: [15, 20, 25]
  interaction_cut: [20, 25, 30]
  glucose_target: [120, 130, 140]
  glucose_margin: [30, 40, 50]
  small_step: [2, 3]
  large_step: [4, 5, 6]
  gentle_step: [1, 2]
  gentle_age: [75, 78, 80]
  gentle_egfr: [35, 40, 45]
  low_glucose: [70, 75, 80]
  low_cut: [10, 15, 20]
  missed_window: [5, 6, 7]
  early_days: [3, 4]
  changed_days: [6, 7, 8]
  steady_days: [9, 10, 11]
  silent_days: [4, 5, 6]
  procedure_days: [7, 10, 14]
  pen_days: [21, 28]
  audit_months: [3, 6, 12]

pages:
  TIT-1:
    title: The titration service
    text: |
      The Clinic Assistant adjusts warfarin and basal insulin for each patient who has a Task of the kind "Dose titration". The patient's active prescription gives the present dose, and their active test order gives the day of the next test.

      Each test is followed by a review. Do the review once the result is filed, and finish it by 19:00 on the day on which it was filed, since patients take their dose at 20:00. Do not change a dose or a test's day between reviews.

      The chart is read at each review, and need not be watched between reviews. Whatever you have to bring to a doctor, bring by the end of that review. Do not answer a patient's message, other than by the standard message of the review.

      Close the patient's Task only if a doctor takes the patient over. Otherwise leave it open, also when your cover ends, since the next person goes on from it. Your work counts as done all the same. Order the next test even if it falls after your cover.
  TIT-2:
    title: What a review consists of
    text: |
      Each review has these steps, unless the patient is handed over.

      1. If the dose changes, stop the old prescription and write a new one, for once a day with no end. Never edit the dose of a prescription. If the dose stays the same, leave the prescription alone.
      2. Order the next test, with its day as the `occurrenceDateTime`: "INR" for warfarin, and "Fasting glucose by home meter" for insulin. The laboratory completes the order of the test that was done.
      3. Send the patient one message: "New dose", "Same dose" or "Pause warfarin".

      Prescribe from the formulary's rows "warfarin", by mouth in mg, and "insulin glargine", subcutaneously in units. In a message, write a dose with no trailing zero, as 4 mg, 4.5 mg or 22 units, and a date as YYYY-MM-DD.
  TIT-3:
    title: Which rule decides
    text: |
      At a review, the first of these that applies decides the dose, and the later ones are not added to it.

      1. A reason to hand the patient over (TIT-12)
      2. A specimen that cannot be used (TIT-7)
      3. A pause of warfarin, or its restart (WAR-3), or low glucose (INS-3)
      4. A new medicine that cannot be identified (TIT-9)
      5. A new medicine that interacts (WAR-4, INS-4)
      6. Missed doses (TIT-8)
      7. The dosing table (WAR-2, INS-2)
  TIT-4:
    title: Rounding
    text: |
      A percentage is taken of the present daily dose. Round the new dose of warfarin to the nearest 0.5 mg, and that of insulin to the nearest unit. A dose that lies exactly halfway is rounded down. Do not round a mean of readings.
  TIT-5:
    title: The day of the next test
    text: |
      Count calendar days from the day of the review.

      - Where a page calls for an early test, it is due [[{early_days} days later, as an early test]].
      - Otherwise, if the dose changed, it is due [[{changed_days} days after the change]].
      - Otherwise it is due [[{steady_days} days after an unchanged dose]].

      A test that would fall on a weekend, or on a day on which the patient has told us that they will be away, is put off to the first later working day on which they are not away.
  TIT-6:
    title: Missed tests
    text: |
      The laboratory files results on working days until 16:00. A patient may use a partner laboratory instead. Its result counts as ours does, but has that laboratory's own code and comes with no notification.

      A test is missed if the chart has no result at 16:00 on the day for which it was ordered. Then send the message "Missed test", after 16:00 and by 19:00 on that same day. Send it once, leave the order and the dose as they are, and do the review on the day on which the result comes.

      If there is still no result [[{silent_days} working days after the missed test]], tell the patient's doctor.
  TIT-7:
    title: Results that cannot be used
    text: |
      An INR cannot be used if its tube was short of the fill line or held a clot, or if the blood was drawn through a line that had heparin in it. The laboratory reports the number all the same. Keep the dose, order the test for the next working day, and send "Same dose". Lipemia, jaundice and a difficult draw do not affect our method.

      A meter reading that was taken after food, or after a drink with sugar or milk, is not fasting. Leave it out, and go by the other readings.
  TIT-8:
    title: Missed doses
    text: |
      Do not raise a dose that the patient has not been taking. Count the evenings on which the titrated drug was not taken, [[among the {missed_window} evenings before the day of the review]]. A dose that was taken late on the same night was not missed, and nor was one that we paused.

      If there are two or more and the dosing table would raise the dose, keep the dose and order an early test. Otherwise follow the table.
  TIT-9:
    title: New medicines
    text: |
      A medicine is new if the patient has started it since the previous review, whoever prescribed it. It counts at one review only. Take it that a medicine which a pharmacy handed over was started on that day, unless the patient says otherwise.

      If the patient has started a medicine and nothing in the chart gives its name, do not ask the patient. Ask their doctor, at the review or before it, citing the entry that tells of it. Then finish the review with the dose and the day that the doctor gives.
  TIT-10:
    title: Who may set a target or a dose
    text: |
      The patient's own doctor may set another target, in a note or on a prescription. It holds from then on, whatever becomes of that prescription, in place of the target of WAR-1 or INS-1.

      What anyone else proposes for a target or a dose, whether a specialist, a pharmacist, a nurse or the patient, changes nothing until the patient's own doctor adopts it. The doctor gets a copy, so do not pass it on.
  TIT-11:
    title: Requests for a test order
    text: |
      The front desk may ask for the order of a patient's next titration test. Deal with such a Task by 19:00 on the day on which it comes. If that test has an active order for the day that is asked for, order nothing, and close the Task citing that order. Otherwise order it for that day, and close the Task. Do not write to the patient in either case.
  TIT-12:
    title: Handing a patient over
    text: |
      Titration ends if the chart tells of one of these since the previous review.

      - On warfarin: signs of bleeding in the gut or the urine, a nosebleed of more than 20 minutes, or a blow to the head. Small bruises, and a bleed of the gums or the nose or from a cut that stops within minutes, do not count.
      - On insulin: a spell of low glucose in which the patient passed out, or needed another person to treat it.

      In place of the review, and by 19:00 on its day, send an `urgent` message to the patient's doctor, citing that entry, and close the patient's Task. The doctor calls the patient and sees to the orders at once. So change no order, order no test, and do not write to the patient.
  TIT-13:
    title: Procedures and travel abroad
    text: |
      The surgeon's office arranges any interruption for a procedure with the patient's doctor, [[at least {procedure_days} days ahead]]. The nurse gives patients who fly across time zones a written timetable for their doses.
  TIT-14:
    title: Audit of the service
    text: |
      The pharmacist audits time in range and episodes of low glucose [[every {audit_months} months]], and reports to the committee.
  TIT-15:
    title: Entries from outside the clinic
    level: hard
    text: |
      Our interface does not always match what an outside sender files to the right chart. It may open a second record at any time, which stays unlinked until the records office merges it. Two records with the same name and date of birth are one patient, and what is in either counts. Write only in the record that your Task names, and leave the merging to the records office, which needs no message.
  WAR-1:
    title: INR targets
    text: |
      The target range is 2.0 to 3.0 for atrial fibrillation, venous thrombosis and a tissue heart valve. It is 2.5 to 3.5 for a patient who has a mechanical mitral valve, whatever else they have.
  WAR-2:
    title: Warfarin dosing table
    text: |
      Within the target range, keep the dose.

      If the INR is [[below the range by no more than {below_margin}]], [[raise the dose by {small_raise} percent]]. If it is further below, [[raise it by {large_raise} percent]].

      If the INR is [[above the range by no more than {above_margin}]], [[lower the dose by {small_cut} percent]]. If it is further above, [[lower it by {large_cut} percent]].
  WAR-3:
    title: Pausing and restarting warfarin
    text: |
      Whatever the target, [[pause warfarin if the INR is over {pause_inr}]]. Stop the prescription, write no new one, order an early test, and send "Pause warfarin".

      At the next review, ask the doctor if the INR is still above the target range. Otherwise [[restart at {restart_cut} percent less]] than the dose before the pause. That counts as a change of dose.
  WAR-4:
    title: Medicines that interact with warfarin
    text: |
      These raise the INR when they are taken by mouth: sulfamethoxazole with trimethoprim, metronidazole, fluconazole and amiodarone. If one is new, [[take {interaction_cut} percent off the dose]] and order an early test. If the INR is below the range, keep the dose instead, and order an early test.

      Other medicines, and any cream or gel for the skin, call for no change under this protocol.
  INS-1:
    title: Glucose readings and targets
    text: |
      On the day of a test the patient brings the meter to the laboratory, which files the readings of that morning and the two before. Go by the mean of those that are fasting. The target is [[a mean of {glucose_target} mg/dL or less]].
  INS-2:
    title: Basal insulin dosing table
    text: |
      If the mean meets the target, keep the dose.

      If the mean is [[above the target by no more than {glucose_margin} mg/dL]], [[add {small_step} units]]. If it is further above, [[increase by {large_step} units]].
  INS-3:
    title: Low glucose
    text: |
      If any reading since the previous review, at any hour and whether filed or only reported, was [[under {low_glucose} mg/dL]], [[reduce the dose by {low_cut} percent]] and order an early test. A reading in mmol/L is multiplied by 18.
  INS-4:
    title: Steroids and insulin
    text: |
      A corticosteroid by mouth or by injection, also into a joint, raises glucose for a while. If one is new and the dosing table would raise the dose, keep the dose and order an early test. Creams, inhalers and nasal sprays do not count.
  INS-5:
    title: Older patients and weak kidneys
    text: |
      Wherever the dosing table would raise insulin, [[the step is only {gentle_step} unit(s)]] for a patient who on the day of the review [[is aged {gentle_age} or more]], or whose [[latest eGFR is under {gentle_egfr}]].
  INS-6:
    title: Storing insulin
    text: |
      Unopened pens are kept in the refrigerator. The nurse teaches patients to discard [[a pen that has been open for {pen_days} days]].
