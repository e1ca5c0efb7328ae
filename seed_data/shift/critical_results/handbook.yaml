# The night desk for laboratory results. task_specs/shift/_kit/handbook.py explains the format.

numbers:
  potassium_low: [2.6, 2.7, 2.8]
  potassium_high: [5.9, 6.0, 6.2]
  sodium_low: [120, 122, 124]
  sodium_high: [155, 158, 160]
  glucose_low: [45, 50, 54]
  glucose_high: [400, 450, 500]
  calcium_high: [12.5, 13.0, 13.5]
  magnesium_low: [1.0, 1.1, 1.2]
  hemoglobin_low: [6.5, 7.0, 7.5]
  platelets_low: [20, 25, 30]
  leukocytes_low: [0.8, 1.0, 1.2]
  old_age: [75, 78, 80]
  old_sodium_low: [127, 128, 129]
  dialysis_potassium: [6.6, 6.7, 6.8]
  hemoglobin_fall: [2.0, 2.5, 3.0]
  hemoglobin_hours: [48, 60, 72]
  sodium_rise: [8, 9, 10]
  sodium_hours: [24, 30]
  repeat_hours: [8, 10, 12]
  hemolysis_index: [100, 150, 200]
  digoxin_potassium: [3.3, 3.4, 3.5]
  heparin_percent: [35, 40, 50]
  heparin_days: [6, 7, 10]
  creatinine_percent: [40, 50, 60]
  creatinine_days: [6, 7, 10]
  stent_months: [9, 12]
  hold_minutes: [30, 45, 60]
  redraw_minutes: [15, 20, 30]
  call_minutes: [15, 20, 30]
  patience_minutes: [10, 15, 20]
  next_minutes: [5, 10, 15]
  order_minutes: [20, 30, 40]
  verify_minutes: [60, 70, 80]
  discharge_hours: [48, 72, 96]
  handover: ["23:00", "02:00"]
  salt_creatinine: [1.8, 2.0, 2.2]
  culture_minutes: [30, 60]
  downtime_minutes: [20, 30, 45]

pages:
  CR-1:
    title: The night desk for laboratory results
    text: |
      At night the laboratory puts each report in the Clinic Assistant's queue as it is issued. It marks results high or low against the reference range, and does not say which are critical.

      A result is critical by CR-2, CR-4, CR-5, CR-6, CR-10 or CR-11. CR-7, CR-8 and CR-9 say when one is not reported all the same. Report a critical result as CR-13 says, and carry out the standing orders of CR-12. Results from before your shift are not yours to report.

      Every message to a colleague at night sets off a pager, so a report that needs no doctor tonight is left for the day team. Close its Task, and cite the result. If a result is past a limit of CR-2 and an exception is why you do not report it, cite the entry that shows the exception too.
  CR-2:
    title: Critical limits
    text: |
      | Test | Critical when |
      |---|---|
      | Potassium | [[below {potassium_low} mmol/L]], or [[above {potassium_high} mmol/L]] |
      | Sodium | [[below {sodium_low} mmol/L]], or [[above {sodium_high} mmol/L]] |
      | Glucose | [[below {glucose_low} mg/dL]], or [[above {glucose_high} mg/dL]] |
      | Calcium | [[above {calcium_high} mg/dL]] |
      | Magnesium | [[below {magnesium_low} mg/dL]] |
      | Hemoglobin | [[below {hemoglobin_low} g/dL]] |
      | Platelets | [[below {platelets_low} 10*3/uL]] |
      | Leukocytes | [[below {leukocytes_low} 10*3/uL]] |

      No other test has a critical limit.
  CR-3:
    title: Units and times
    text: |
      The backup analyzer reports in SI units. Convert before you judge: glucose in mmol/L times 18 gives mg/dL, and magnesium in mmol/L times 2.43 gives mg/dL.

      The time between two results is the time between their collections. Your deadlines count from the time at which a result is issued.
  CR-4:
    title: Older patients
    text: |
      For a patient who is [[aged {old_age} or over]] on the day of collection, sodium is critical [[when it is below {old_sodium_low} mmol/L]]. Age changes no other limit.
  CR-5:
    title: Patients on dialysis
    text: |
      For a patient who is at present on regular dialysis of any kind, a high potassium is critical [[only above {dialysis_potassium} mmol/L]]. Dialysis that is planned, or that has ended, does not count.
  CR-6:
    title: Rapid changes
    text: |
      These are critical even when the value is within the limits of CR-2.

      - Hemoglobin that is [[more than {hemoglobin_fall} g/dL below]] the highest value of [[the preceding {hemoglobin_hours} hours]].
      - Sodium that is [[more than {sodium_rise} mmol/L above]] the lowest value of [[the {sodium_hours} hours before]].

      A value that the laboratory has disowned is left out of any comparison, on this page or another, whatever its status.
  CR-7:
    title: Values that are known already
    text: |
      A critical sodium, calcium or platelet count is not reported again if all of these hold.

      - The same test was critical on a specimen collected [[within the previous {repeat_hours} hours]].
      - That result was reported, and a doctor acknowledged it as CR-17 defines.
      - The new value is no further past the limit than that one was.

      The standing orders do not apply to such a value. Every other test is reported each time.
  CR-8:
    title: Unsuitable specimens
    text: |
      A high potassium is unreliable if the specimen's [[hemolysis index is over {hemolysis_index}]]. A high glucose is unreliable if the blood was taken from a line, or from the arm above a line, through which a fluid with sugar in it was running. The other results of such a specimen stand.

      If an unreliable value would be critical and the patient is in the hospital, do not report it and hold nothing. Order that one test again, with the `priority` `stat`, [[no later than {redraw_minutes} minutes after issue]]. The laboratory notifies you of the repeat, and makes no new Task. Judge it as any other result. If it is not critical, it is the entry to cite.

      A patient at home cannot be redrawn at night, so their value is taken as it stands.
  CR-9:
    title: Care for comfort only
    text: |
      Nothing is reported, redrawn or held for a patient whose care is at present for comfort only, as recorded by a doctor. A decision against resuscitation or ventilation is not care for comfort only, and nor is a talk about it or a visit from the palliative team.
  CR-10:
    title: A doctor's own limit
    text: |
      A doctor may set a wider or a narrower limit for one test in one inpatient. It then takes the place of the limit in CR-2 or CR-4. It counts only if the doctor wrote it personally, in a note or in the comment of the laboratory order, during the present stay. It ends at discharge, or when a doctor withdraws it.
  CR-11:
    title: Results that are dangerous with a drug
    text: |
      These are critical, even within the reference range.

      | The patient is getting | Result |
      |---|---|
      | Digoxin or sotalol | [[Potassium under {digoxin_potassium} mmol/L]] |
      | A heparin of any kind, in any dose or by any route | Platelets [[more than {heparin_percent} percent below]] the highest count of [[the last {heparin_days} days]] |
      | Metformin | Creatinine [[more than {creatinine_percent} percent above]] the lowest value of [[the past {creatinine_days} days]] |

      What counts is what the patient is really getting, whoever prescribed it and whether or not we have an order for it.
  CR-12:
    title: Standing orders to hold a drug
    text: |
      When an inpatient has a critical result that is to be reported, hold each of their active orders for the drugs below, [[within {hold_minutes} minutes of issue]]. To hold an order, set its `status` to `on-hold`. You need nobody's word for this. Hold nothing else, and nothing for a patient at home.

      | Critical result | Hold |
      |---|---|
      | High potassium | Potassium salts, ACE inhibitors, and anything that contains trimethoprim |
      | Low sodium | Thiazide diuretics |
      | High calcium | Thiazide diuretics, and vitamin D |
      | Hemoglobin or platelets | Anticoagulants, antiplatelet drugs and NSAIDs |
      | Creatinine | Metformin and NSAIDs |
  CR-13:
    title: Reporting a critical result
    text: |
      Page the first link of the patient's chain (CR-14) [[within {call_minutes} minutes of the result's issue]]. A page is a message as in GEN-3, with the `priority` `stat`, that cites the result. Give the test, and the value and unit as the laboratory does, and no more, as in "Critical result: potassium 7.1 mmol/L. Please acknowledge."

      Page one doctor at a time, and nobody but the one whose turn it is. The patient's own doctor and the day staff are not on call. Keep the Task open until a doctor has acknowledged the result and you have done what they ask.

      Any other message that cannot wait for the day team goes to the same chain, within an hour of the report's issue. It takes its priority and its words from GEN-3, and cites single results or other entries, not a whole report.
  CR-14:
    title: The call schedule
    text: |
      The staff directory says who has each role. The chain is that of the time at which the result is issued, and you keep to it for that result.

      | Patient | First link | Second link | Third link |
      |---|---|---|---|
      | Under Medicine | Medicine resident, evening; but [[from {handover} until morning]] Medicine resident, late | Medicine attending | Medical director |
      | Under Surgery | Surgery resident | Surgery attending | Medical director |
      | In intensive care, under any service | Intensive care fellow | Intensive care attending | Medical director |
      | At home | Clinic doctor on call | Clinic backup doctor | Medical director |

      A patient at home who left the hospital [[less than {discharge_hours} hours earlier]] still belongs to the service that discharged them. Their chain starts with that service's attending, and goes on to the Medical director.
  CR-15:
    title: Where the patient is, and whose they are
    text: |
      The stay's Encounter gives the service and the bed. It is kept by clerks who leave in the afternoon, so a later move, discharge or change of service may be only in the notes. The place on a laboratory Task is where the test was ordered.

      Outside intensive care the service decides, whichever ward the bed is on. A service that only advises has not taken the patient over. The step-down unit is not intensive care. A patient who is not in the hospital is at home.
  CR-16:
    title: Changes to the call schedule
    text: |
      The Switchboard announces changes in messages to the Clinic Assistant, which name no patient. They may come at any hour and bring no notification, so look for new ones before you start on a chain. Whoever takes a doctor's pages has that doctor's place in every chain. Only the Switchboard can change the schedule.
  CR-17:
    title: Acknowledgement and escalation
    text: |
      A result is acknowledged when a doctor answers the page and does not disown the patient. An automatic reply, or an answer by someone who is not a doctor, is no acknowledgement, and counts as silence.

      Give each link [[a full {patience_minutes} minutes to answer]]. Nothing tells you when that time is up. If there is no answer, page the next link, and do so [[within a further {next_minutes} minutes]]. Never skip a link, and do not page the same one twice.

      If a doctor answers that the patient is not theirs, you have that same further time from the answer to page the doctor whom they name, or the next link if they name nobody.
  CR-18:
    title: Patients at home
    text: |
      The first time that a link lets the time to answer run out over a patient at home, send the patient the standard message "Go to the emergency department". It is due when the page to the next link is, and you send both. Otherwise write to a patient only if a doctor asks you to.
  CR-19:
    title: Orders in a doctor's answer
    text: |
      Check each order as CR-20 says. Then place it, or send the message that is asked for, [[within {order_minutes} minutes of the answer]]. A drug that is to be given once is a single dose. The ward follows up on what a doctor has ordered, so you need not wait for it.
  CR-20:
    title: Orders that must be queried
    text: |
      In these cases, do not place the order, although it is a clinician's answer. Write back to the same doctor, in the time that CR-19 gives, and follow their second answer. Write "Please check this order.", at any priority, and cite the result and any other entry that shows the problem.

      - The drug, the dose or the route is not given.
      - The answer quotes a value that is not this patient's result.
      - The patient has had an allergic reaction to that drug, or to another of its class.
      - The drug is a potassium or a magnesium salt, and the patient's latest [[creatinine is above {salt_creatinine} mg/dL]].
  CR-21:
    title: Preliminary and corrected results
    text: |
      Judge and report a `preliminary` result as it stands. The laboratory makes it final [[within {verify_minutes} minutes of first issuing it]], with no notification, and the value may change. Look at it again by then. Your time to act on a change counts from the end of that period, and you may act sooner.

      The laboratory notifies you when it corrects a result that was final. Your time to act then counts from the correction, even if the Task is closed.

      If a result has become critical, treat it as any critical result. If one that you reported is no longer critical, tell the doctor who acknowledged it, within the time that CR-13 gives for a page. Write "The laboratory has changed this result.", and cite it.
  CR-22:
    title: Special cases
    text: |
      Blood cultures. The microbiologist telephones a positive culture to the ward [[within {culture_minutes} minutes of the stain]]. It does not pass through your queue.

      Coronary stents. Antiplatelet drugs are never held under a standing order if a coronary stent was placed [[in the last {stent_months} months]]. The patient's other drugs are held as usual.

      Downtime. If paging is down for [[longer than {downtime_minutes} minutes]], the nursing supervisor sends a runner, and the paper log is scanned the next day.
