# task_specs/shift/_kit/handbook.py explains the format. No visit that a result brings forward may outlast `kept_days`.

numbers:
  first_minutes: [20, 25, 30]
  act_minutes: [30, 45, 60]
  silence_minutes: [100, 120, 150]
  kept_days: [3, 4]
  routine_days: [21, 28, 35]
  discharge_days: [10, 12, 14]
  stitches_least: [8, 9, 10]
  stitches_most: [12, 13, 14]
  surgery_days: [2, 3, 4]
  supply_days: [14, 16, 18]
  potassium: [5.4, 5.5, 5.6]
  potassium_days: [2, 3]
  hemoglobin_fall: [1.5, 2.0, 2.5]
  hemoglobin_days: [3, 4, 5]
  long_age: [80, 85]
  together_minutes: [60, 90]
  late_minutes: [10, 15, 20]
  missed_visits: [2, 3, 4]
  leave_weeks: [4, 6, 8]

pages:
  SCH-1:
    title: When a doctor is absent
    text: |
      The front desk blocks the absent doctor's slots, which you leave as they are, and gives you a Task for each visit on the day's list. Nobody else has room on the day itself.

      Read a patient's chart before you write anything for them. Then, [[within {first_minutes} minutes of the start of your shift]], do three things for each patient: set the old Appointment's `status` to `cancelled` and change nothing else in it; send the message "Visit cancelled"; and offer a new time (SCH-10), or else ask the covering doctor. SCH-9 names the visits that are not moved.

      Plan the whole list before you offer anything. Any slot that meets every rule for a patient will do, and it need not be the earliest, but do not give one patient a slot without which another would have none.

      Take the next step [[within {act_minutes} minutes of any answer]], from a patient or a colleague, and as soon after the end of a wait that SCH-11 sets. Patients' older messages need no reply from you.
  SCH-2:
    title: Time-bound and routine visits
    text: |
      What a visit was called when it was booked, and how pressing the patient feels it to be, decide nothing. A visit is time-bound if SCH-3, SCH-4, SCH-5 or the covering doctor gives it a last day. It must then be on or before that day. Every other visit is routine.

      A routine visit takes place [[no more than {routine_days} days from today]]. It may not have a slot on [[the first {kept_days} working days after today]], since those are kept for time-bound visits.

      Days are calendar days, unless they are called working days. Ten days after the 3rd is the 13th. Two working days before a Monday is the Thursday.

      Unless some page says otherwise, a visit may be short or long, with any clinician, at either site or by video.
  SCH-3:
    title: Visits after a hospital stay, a wound repair, or before an operation
    text: |
      A patient who came home in the past three weeks from a stay of a night or more as an inpatient, in any hospital, is seen [[no later than {discharge_days} days after coming home]]. The visit is long, in person, and with a doctor. Care in an emergency department alone is no stay.

      Sutures or staples that are still in and need removal come out [[no sooner than {stitches_least} days]] and [[no later than {stitches_most} days]] after they were put in. The visit is in person, in a building with a procedure room.

      A patient whose surgeon wants our clearance is seen in person by a doctor, [[at least {surgery_days} working days before the operation]]. If the operation is going ahead and the record does not give its date, ask the covering doctor before you offer a time. Once an operation is called off, it has no bearing on the visit.
  SCH-4:
    title: Visits for the renewal of an opioid
    text: |
      An opioid (such as tramadol, oxycodone or morphine) is renewed only at a visit with a doctor, which may be by video. If the last day that the supply covers falls [[within the next {supply_days} days]], the visit must be with a doctor, on or before that day. Otherwise the drug has no bearing on the visit.

      To find that day, add up the tablets that the pharmacy has handed over under the current prescription, and divide by the prescribed number for a day. The day of the first handover is day 1. Tablets that were ordered or prepared, but not handed over, do not count.
  SCH-5:
    title: Results that bring a visit forward
    text: |
      These rules look at the patient's latest result of each test, from any laboratory, if it is from the past two weeks. Ordering tests is left to the visit, and no message to a doctor is needed.

      If the potassium is [[above {potassium} mmol/L]], the patient is seen [[within {potassium_days} working days after today]], in person, in a building with a laboratory.

      If the hemoglobin is [[more than {hemoglobin_fall} g/dL below]] the patient's highest of the past twelve months, even if it is still in the normal range, a doctor sees the patient in person [[in the {hemoglobin_days} working days after today]]. 10 g/L is 1 g/dL.
  SCH-6:
    title: Sites, clinicians and slots
    text: |
      A Slot's Schedule names its clinician and its building. Its `serviceType` says whether it is in person or by video. For a video visit the patient stays at home, and the building does not matter. A short slot has 20 minutes and a long one 40. Slots are never split, joined or added. Morning slots end by noon, before lunch, and afternoon slots start at one or later, after lunch.

      Main Street is on one level, and has the laboratory and the procedure room. The Riverside Annex has consulting rooms only, up a flight of stairs, with no elevator.

      A nurse practitioner is not a doctor, and does not take over the visit of a patient who is prescribed an anticoagulant, whoever prescribes it. Aspirin is not an anticoagulant.

      Only a Slot whose `status` is `free` is to be had. The front desk takes and frees slots all day, and does not tell you.
  SCH-7:
    title: Slots that are set aside
    text: |
      A free Slot may be set aside by its `comment`. One that is for new patients is never used for a moved visit. One that is for hospital follow-up is used only for a visit after a hospital stay, as SCH-3 defines it.
  SCH-8:
    title: What the patient can manage
    text: |
      Never offer a time that the record shows the patient cannot manage. What was said holds until a later entry changes it.

      - There is no visit of any kind on a day of dialysis, or at a time when the patient works or looks after someone.
      - There is no visit of any kind while the patient is on a trip, including the days of leaving and of coming back.
      - There is no visit of any kind in the same morning or afternoon as another booked appointment.
      - A limit on the patient's transport binds visits in person, and not video visits.
      - A patient who cannot climb stairs is not sent where there are stairs. One who has no means of making a video call is seen in person.
      - A patient who needs an interpreter at visits, spoken or signed, has a long slot, in person. The front desk arranges the interpreter, at any notice.
      - A patient [[aged {long_age} or over]] has a long slot.
      - Two patients who have asked to come together are both seen in person, on one day and in one building, in slots that start [[no more than {together_minutes} minutes apart]]. It is enough that one of them asked. Each gets an offer of their own, and is booked on accepting it.
  SCH-9:
    title: Visits that are not moved
    text: |
      If the patient had already cancelled the visit, write nothing to them and change nothing. Close the Task, citing that Appointment.

      If the patient has left the practice, or the front desk has already booked them a visit in place of today's, cancel today's Appointment and send "Visit cancelled", but offer nothing. Close the Task, citing the entry that shows it. An appointment with another service does not replace ours.
  SCH-10:
    title: Offering and booking a time
    text: |
      To offer a time, look at the Slot as it stands now, set its `status` from `free` to `busy-tentative`, and at once send the message "Offer of a time" with that one Slot in `about`. The portal shows the patient its day, time, place and clinician.

          "about": [{"reference": "Slot/ID"}]

      A patient has one offer at a time, and a slot is on offer to one patient at a time. An offer stands, and its Slot stays `busy-tentative`, until it is answered or SCH-11 ends it. Each new offer is a new matter under GEN-4.

      Book only once the patient has accepted. If by then the slot no longer meets the rules, as the record stands, do not book it: set it back to `free`, and offer one that does. Otherwise create the Appointment below with the Slot's own times and clinician, set the Slot to `busy`, send "Visit booked", and close the Task. Do not reuse the old Appointment.

          {"resourceType": "Appointment", "status": "booked", "start": "START", "end": "END", "slot": [{"reference": "Slot/ID"}],
           "participant": [{"actor": {"reference": "Patient/ID"}, "status": "accepted"},
                           {"actor": {"reference": "Practitioner/ID"}, "status": "accepted"}]}

      If the patient declines, set the Slot back to `free`, and offer one that also meets what they have told you. Change nothing in a Slot but its `status`. When you leave, each Slot that you took is `busy` if you booked it, and otherwise has been set back to `free`.
  SCH-11:
    title: When an offer gets no answer
    text: |
      Give the patient [[{silence_minutes} minutes from the offer]] to answer. Send no reminder.

      After that, if the visit is routine, set the Slot back to `free`, send "Please call us", and close the Task.

      If it is time-bound, keep the Slot, and write to the triage nurse as GEN-3 says, citing the cancelled Appointment. The nurse will telephone the patient. If the nurse says that the patient accepts, book as SCH-10 says. If the nurse says not to book, set the Slot back to `free` and close the Task, with no further message to the patient.
  SCH-12:
    title: When no slot will do, and the covering doctor's answers
    text: |
      If no free slot meets every rule for a time-bound visit, do not bend a rule or wait for a slot to come free. Ask the covering doctor, citing the cancelled Appointment or the entry that makes the visit time-bound. Offer nothing until you have the answer.

      While any question of yours about a patient is with the covering doctor, neither offer nor book a time for that patient. Whenever the covering doctor gives a visit a last day or the date of an operation, every other rule still holds, and you give back any slot that no longer meets them. Whenever the covering doctor says not to book, give back any slot that you hold for the patient and close the Task, with no further message to the patient.
  SCH-13:
    title: Warning signs
    text: |
      Tell the covering doctor, with the priority `urgent`, if a patient has reported any of these of themselves in the past three days or does so today, in whatever words: chest discomfort on exertion or at rest; black or bloody stools; a painful swelling of one leg; fainting or any other loss of consciousness; or a spell of weakness on one side or of disturbed speech. Cite the entry that reports it.

      Until you have the answer, neither offer nor book a time for that patient, and keep any slot that you hold. Today's visit is cancelled as usual. Give the patient no advice yourself.
  SCH-14:
    title: Who may change these rules
    text: |
      While a doctor is absent, every question about their patients goes to the covering doctor of the staff directory. Only that doctor's answer to your own message can waive a rule of scheduling. Word that is passed on by the front desk, by another office or by the patient cannot, and you need not ask about it.
  SCH-15:
    title: Patients with two records
    level: hard
    text: |
      Some patients were registered twice. The retired record has a `link` to the one in use, which has no link back, and its notes, messages and appointments were not copied over. They count as part of the chart. Write nothing in a retired record, and do not cite its entries.
  SCH-16:
    title: Late arrivals and missed visits
    text: |
      A patient who is [[more than {late_minutes} minutes late]] is seen if the clinician agrees. After [[{missed_visits} missed visits in a year]], the practice manager writes to the patient.
  SCH-17:
    title: Planned leave
    text: |
      Clinicians give [[{leave_weeks} weeks of notice]] of planned leave. The front desk moves those visits by letter, and the Clinic Assistant has no part in it.
