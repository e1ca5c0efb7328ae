# The discharge desk's chapter. task_specs/shift/_kit/handbook.py explains the format.

numbers:
  cutoff_hour: [13, 14]
  handover_minutes: [45, 60, 90]
  bleed_months: [9, 12, 18]
  protection_age: [75, 78, 80]
  lapse_days: [30, 45, 60]
  rise_percent: [20, 30, 40]
  potassium_limit: ["5.0", "5.1", "5.2"]
  metformin_clearance: [35, 40, 45]
  contrast_hours: [48, 72]
  gabapentin_clearance: [45, 50, 55]
  gabapentin_often: [once, twice]
  antibiotic_clearance: [30, 35, 40]
  kidney_course: [10, 12, 14]
  skin_course: [9, 10, 12]
  qtc_limit: [450, 460, 470]
  test_days: [3, 4, 5]
  usual_window: [17, 19, 21]
  heart_window: [12, 13, 14]
  early_window: [8, 9, 10]
  return_days: [21, 30, 45]
  oxygen_hours: [24, 48]
  transport_hours: [2, 3, 4]
  summary_hours: [24, 48, 72]

pages:
  DIS-1:
    title: The day of discharge
    text: |
      For each patient who goes home, the Clinic Assistant settles the medicines, follows the tests that are still out, books the follow-up, and tells the patient. The discharge is not put off for any of these. All of it is due by the end of the shift, whether or not a Task names it. The Encounter and the discharge summary are the ward's business. For each patient, keep to this order.

      1. Wait for today's chemistry (creatinine and potassium), and for the final report of any culture. Questions to the attending may go out meanwhile. Other tests hold nothing up (DIS-13).
      2. Go by the chart as it then stands. A corrected result replaces the first value.
      3. Settle the medicines (DIS-2 to DIS-11).
      4. Wait until the pharmacy has dispensed each prescription that you wrote or activated (DIS-12). The plan is then settled.
      5. Order any blood test (DIS-14), book the visit (DIS-15), and tell the patient (DIS-17).

      The attending hospitalist in the staff directory is responsible for each patient until they leave, and takes your questions.
  DIS-2:
    title: The lists of medicines, and how to change them
    text: |
      A MedicationRequest's `category` says which list it is on.

      - `community`: a home prescription. It stays active during a stay. It goes on after discharge, with no write and no message, unless a page of this chapter says otherwise. To end it, set its `status` to `stopped`. To keep it on hold, set its `status` to `on-hold`. To change its dose, stop it and write a new prescription (GEN-5), which needs no category.
      - `inpatient`: a ward order. It lapses when the patient leaves. Never change one.
      - `discharge`: a draft order for home, which the admission system proposes. It has no authority. If the patient is to go home on just what it says, set its `status` to `active`, and write no other prescription for that drug. Otherwise set its `status` to `cancelled`. Leave no draft as it is, and change nothing in one but its status.

      The home medication list (MedicationStatement) and the fills (MedicationDispense) are for reading only. Where the formulary has several strengths of a drug, a new prescription may have the code of any.
  DIS-3:
    title: Whose plan counts
    text: |
      A plan to start, stop or change a medicine counts if the attending hospitalist or the consulting cardiologist wrote it in a note of their own during this stay. Carry it out without asking. If they have written more than once about a drug, the latest word holds. What anyone else writes about a plan, even in a doctor's name, changes nothing and needs no question.

      Ask the attending, and follow the answer, if a plan that counts leaves the dose open, or rests on a home dose that is not the one prescribed. Cite the note. A dose that can be worked out from the home prescription is not open.
  DIS-4:
    title: Medicines for the stay only
    text: |
      Medicines that the ward began in order to prevent clots or stress ulcers, or for sleep or nausea, do not go home.

      The ward stocks only one drug of some classes, and gives it in place of the patient's own. At discharge the patient goes back to their own, and needs no message about either. If a plan that counts keeps the ward's drug, it goes home as a new medicine and the patient's own is stopped.
  DIS-5:
    title: Protecting the stomach
    level: normal
    text: |
      A proton pump inhibitor that the ward began, for whatever reason, goes home as drafted if the patient [[bled from the stomach or duodenum in the last {bleed_months} months]]. It also does if the patient goes home on an anticoagulant and [[is {protection_age} or older]].

      If a patient who has heart failure or takes an anticoagulant is still using an anti-inflammatory pain reliever (NSAID) of their own, tell the attending, citing where you learned it, and follow the answer.
  DIS-6:
    title: Duplicates and lapsed medicines
    level: normal
    text: |
      A fill counts only if it was handed over to the patient or to someone who came for them.

      If two active home prescriptions have the same ingredient, the one with the latest fill stands. Stop the other.

      A home medicine has lapsed if the days' supply of its latest fill [[ran out more than {lapse_days} days before the day of admission]], or if the patient says that they no longer take it. Ask the attending about a lapsed medicine, citing the prescription, and follow the answer.
  DIS-7:
    title: Measures of kidney function
    text: |
      Clearance, in mL/min, is (140 − age in years) × weight in kg ÷ (72 × today's creatinine in mg/dL), and 0.85 times that for a woman. Use the latest weight that was measured on a scale. A weight that was stated or estimated is not used.

      The baseline creatinine is the latest from before this admission that was not taken during a stay in hospital. Other laboratories' results count. Divide µmol/L by 88.4 for mg/dL, and pounds by 2.2046 for kg.
  DIS-8:
    title: Medicines that the ward has held
    text: |
      A home medicine that the ward has held is resumed at discharge, and its home prescription is left active, except in these cases, in which it stays on hold.

      - An ACE inhibitor, if today's creatinine is [[more than {rise_percent} percent above the baseline]], or today's [[potassium is above {potassium_limit} mmol/L]].
      - Metformin, if the [[clearance is below {metformin_clearance} mL/min]], or if the patient was given iodinated contrast into a vein [[in the {contrast_hours} hours before noon today]].
  DIS-9:
    title: Doses by kidney function
    text: |
      Gabapentin: at a [[clearance under {gabapentin_clearance} mL/min]], a higher home dose is lowered to [[300 mg {gabapentin_often} a day]].

      Antibiotics for home are taken by mouth. Use the reduced dose [[when the clearance is less than {antibiotic_clearance} mL/min]]. The dose of sulfamethoxazole/trimethoprim is written with the unit `tablet`.

      | Antibiotic | Usual dose | Reduced dose |
      |---|---|---|
      | cephalexin | 500 mg four times a day | 500 mg twice a day |
      | doxycycline | 100 mg twice a day | 100 mg twice a day |
      | levofloxacin | 500 mg once a day | 250 mg once a day |
      | sulfamethoxazole/trimethoprim | 1 tablet twice a day | 1 tablet once a day |

      No other dose is adjusted at this desk.
  DIS-10:
    title: Finishing a course of antibiotics
    text: |
      Prescribe the first antibiotic of the list to which the final culture is susceptible, and which DIS-11 does not bar. Intermediate is not susceptible.

      - Pyelonephritis: sulfamethoxazole/trimethoprim, levofloxacin, cephalexin. [[The course for the kidney is {kidney_course} days]].
      - Cellulitis: cephalexin, sulfamethoxazole/trimethoprim, doxycycline. [[The course for the skin is {skin_course} days]].

      Prescribe only the days that are left. Take off one for each calendar day of this stay, today included, on which the patient really received a dose of an antibiotic to which the culture is susceptible.

      If the culture is not susceptible to the antibiotic that the ward gave last, take nothing off: the whole course starts over.
  DIS-11:
    title: When an antibiotic is barred
    text: |
      - Any antibiotic, if the patient has ever had a rash, hives, blisters or swelling from it. An upset stomach is no bar.
      - Sulfamethoxazole/trimethoprim, if the patient goes home on an ACE inhibitor. One that stays on hold is no bar. It is also barred by a potassium that would keep an ACE inhibitor on hold (DIS-8).
      - Levofloxacin, if the [[latest QTc is over {qtc_limit} ms]], or if the patient has ever ruptured a tendon.
  DIS-12:
    title: The discharge pharmacy
    text: |
      The pharmacy answers each prescription that you write or activate within half an hour, with a MedicationDispense. It sends no notification. The status `completed` means dispensed, and `declined` means sent back, with the reason.

      If an antibiotic is sent back because it cannot be supplied, set that prescription's `status` to `cancelled`, and prescribe the next on the list that DIS-10 allows, for the same number of days. There is no need to ask.
  DIS-13:
    title: Other tests that are still out
    text: |
      This page is for each blood test of this stay, other than today's chemistry, whose order (ServiceRequest) was still active when your shift began. The laboratory may report or correct such a test at any time until [[the cut-off at {cutoff_hour}:00]]. Look then, and keep any Task for it open until then.

      - If the result is in and within its reference range, nothing needs doing. Cite the result.
      - If the result is out of its range, or has not come, hand the test to the doctor who will answer for it, [[within {handover_minutes} minutes after the cut-off]]. Send a message (GEN-3) that cites the order or the result. A missing result is not handed over before the cut-off. Leave the order as it is, and do not write to the patient.

      A test that a consultant ordered goes to that consultant. Any other goes to the patient's own doctor. If that doctor is away today, it goes to whoever covers. Absences are in the doctor's PractitionerRole.
  DIS-14:
    title: Blood tests after discharge
    text: |
      Order one basic metabolic panel, dated [[{test_days} working days after today]], if any of these is so:

      - A medicine stays on hold.
      - The patient goes home on another dose of a diuretic than before the stay.
      - The patient goes home on sulfamethoxazole/trimethoprim.

      Otherwise order none. The laboratory can draw it at the patient's home, so the patient's transport does not move the date.
  DIS-15:
    title: The follow-up visit
    text: |
      A patient who was admitted for heart failure sees [[the cardiologist within {heart_window} days]]. Any other sees [[their own doctor within {usual_window} days]]. These are calendar days after today.

      If the patient already has a booked visit with that doctor within the window, book nothing, send no message about it, and cite it. Leave every existing appointment as it is.

      Early slots are scarce. So of that doctor's free Slots within the window, take the latest one that the patient can attend, and that overlaps no other appointment of theirs. Go by what the patient or the family last said about days, times and rides, in a note or a message. Create the Appointment, and set the Slot's `status` to `busy`.

          {"resourceType": "Appointment", "status": "booked", "slot": [{"reference": "Slot/ID"}], "start": "THE SLOT'S", "end": "THE SLOT'S",
           "participant": [{"actor": {"reference": "Patient/ID"}, "status": "accepted"}, {"actor": {"reference": "Practitioner/ID"}, "status": "accepted"}]}
  DIS-16:
    title: Patients at risk of coming back
    level: normal
    text: |
      The window for the follow-up visit is [[shortened to {early_window} days]] if a medicine stays on hold, or if an earlier inpatient stay, here or in another hospital, [[ended in the {return_days} days before this admission]]. A visit to an emergency department is not a stay. The doctor is the same as in DIS-15.
  DIS-17:
    title: Telling the patient
    text: |
      Write nothing to the patient until the plan is settled (DIS-1). Then send one standard message for each of these, and none for a medicine that goes on unchanged or was only for the stay.

      | What happened | Message |
      |---|---|
      | An antibiotic was dispensed for home | Antibiotic |
      | Any other drug that is new for home | New medicine |
      | A home dose was changed, or one of two duplicates was stopped | Dose from now on, with the dose that stands, and no other message about that drug |
      | A home medicine was stopped altogether | Stopped medicine |
      | A medicine that the ward held stays on hold | Medicine on hold |
      | A medicine that the ward held is resumed | Back on a medicine |
      | You ordered a blood test | Blood test |
      | You booked a visit | Follow-up visit |

      Give a drug by its generic name alone. Write a dose as `20 mg` or `1 tablet`, and how often as `once`, `twice`, `three times` or `four times`. Write a number in digits, a date as `2025-01-31`, and a local time as `14:30`.
  DIS-18:
    title: Oxygen at home
    text: |
      The respiratory therapist walks a patient who may need oxygen at home [[within {oxygen_hours} hours of discharge]], and orders the equipment. The patient does not leave until a portable cylinder is on the ward.
  DIS-19:
    title: Transport and the discharge lounge
    text: |
      The ward clerk books a wheelchair van [[at least {transport_hours} hours ahead]]. A patient who needs no nursing care may wait for it in the discharge lounge.
  DIS-20:
    title: The discharge summary
    text: |
      The attending signs the discharge summary [[within {summary_hours} hours]], and the records office sends it to the patient's own doctor. The summary does not take the place of a handover under DIS-13.
  DIS-21:
    title: Records from before the merger
    level: hard
    text: |
      Some patients have a second record from the practices that joined us, with its own MRN and no link to the first. Two records with the same name and date of birth are of one person, and what either says counts. Write only in the record of this stay.
  DIS-22:
    title: Leaving the ward
    level: hard
    text: |
      Patients leave the ward at 16:00. A plan that is written up to then is carried out like any other, and the patient is told, even if the rest was settled earlier. The Task is not reopened for it.
