# What can be asked for. Each service has a count of earlier treatment, a result, an exclusion and a danger.
#   count       `amounts` are what one entry gives, `step` is the days between entries, `full` is what a feed posts by mistake
#   exclusion   `holds` and `over` are true of the patient, and `twin` only looks like it

mri:
  name: lumbar MRI
  condition: {name: back-pain}
  specialty: Spine clinic
  count:
    kind: sessions
    type: Procedure
    name: Physical therapy, low back
    other: Physical therapy, shoulder
    noun: back therapy session
    question: Sessions of physical therapy for the back, in the policy's period
    amounts: [1]
    step: 7
    full: 1
  result: {name: Oswestry score, unit: "%", step: "1"}
  exclusion:
    question: Is a workers' compensation or accident liability claim open for the back?
    holds:
      - The warehouse's insurer is still handling the case over the day the back gave out at work.
      - A lawyer is pressing the other driver's carrier to pay for the back injury, and nothing is settled.
      - Has filed with the employer's carrier over hurting the back on a shift, and a hearing is ahead.
    over:
      - The case over the back injury has been settled and closed, and no other is pending.
      - Has dropped every claim over the back injury, and the carrier has closed its file.
      - The carrier's letter confirms that the matter of the back injury is closed for good.
    twin:
      - A brother is still fighting his employer's insurer over his own back.
      - Has a case open with a car insurer over a dented bumper; the car was parked and empty.
      - Wondered about filing at work over the back, and decided against it.
  danger:
    holds:
      - Keeps a bedside monitor that reads the unit under the left collarbone, put in for a slow pulse.
      - Hears well on the right since the surgeons placed the electrode in the inner ear.
      - A sliver from a steel grinder is still lodged in the left eye, and was judged best left alone.
    twin:
      - Drives a neighbor to have the unit under his collarbone checked, put in for his slow pulse.
      - Hears well with new aids, which sit behind the ears and come off at night.
      - Got sawdust in the left eye at the workbench; it was rinsed out the same day.

semaglutide:
  name: semaglutide
  condition: {name: diabetes}
  specialty: Endocrinology
  count:
    kind: fills
    type: MedicationDispense
    drug: metformin
    brand: Glucophage
    noun: metformin fill
    question: Days of metformin supplied, in the policy's period
    in_weeks: Completed weeks of metformin supplied, in the policy's period
    amounts: [28, 30, 30]
    step: 30
    full: 90
  result: {name: Hemoglobin A1c, measurement: hba1c, unit: "%", step: "0.1"}
  exclusion:
    question: Does the member take a DPP-4 inhibitor?
    holds:
      - Takes a Januvia each morning, from a doctor near the summer house.
      - The pill organizer has a daily Tradjenta in it, which comes by mail and is taken faithfully.
      - Is on Onglyza with breakfast, through the veterans' clinic.
    over:
      - Has given up the sugar pill from the outside doctor, and takes no Januvia, Tradjenta or Onglyza now.
      - The outside clinic has stopped its gliptin, and the leftover tablets were handed in.
      - Went through the bottles together; no gliptin is being taken any longer.
    twin:
      - Sets out a daily Januvia for an elderly aunt.
      - Was offered Tradjenta elsewhere, and turned it down over the price.
      - Was given a leaflet on Jardiance by a doctor near the summer house.
  danger:
    holds:
      - Once spent five days in a hospital abroad with an inflamed pancreas.
      - A sister had her thyroid out for a cancer of the calcitonin-making cells.
      - Recalls an admission years ago for belly pain boring through to the back, with a lipase in the thousands from a swollen pancreas.
    twin:
      - A friend from church spent five days in the hospital with an inflamed pancreas.
      - A sister had half her thyroid out for a lump that proved benign.
      - Recalls an emergency visit years ago for belly pain; the lipase and the scan were normal.

adalimumab:
  name: adalimumab
  condition: {name: rheumatoid-arthritis}
  specialty: Rheumatology
  count:
    kind: fills
    type: MedicationDispense
    drug: methotrexate
    brand: Trexall
    noun: methotrexate fill
    question: Days of methotrexate supplied, in the policy's period
    in_weeks: Completed weeks of methotrexate supplied, in the policy's period
    amounts: [28, 28, 30]
    step: 30
    full: 84
  result: {name: CDAI, unit: "{score}", step: "1"}
  exclusion:
    question: Does the member take another biologic or a JAK inhibitor?
    holds:
      - Takes Xeljanz twice a day, from the maker's assistance program.
      - Gives the Enbrel shot every Sunday, from a doctor in Florida.
      - Is on a daily Rinvoq from a skin specialist.
    over:
      - Has given up the outside medicine, and uses no Xeljanz, Enbrel or Rinvoq now.
      - The outside prescriber has stopped the targeted drug, and no biologic or JAK inhibitor is in use any longer.
      - Went through the bottles and the refrigerator together; no biologic or JAK inhibitor is being taken any longer.
    twin:
      - Helps a cousin with her Enbrel shot every Sunday.
      - Saw an advertisement for Rinvoq and asked about it; none was prescribed.
      - Takes Plaquenil daily, from a doctor in Florida.
  danger:
    holds:
      - The QuantiFERON for a volunteer job came back reactive, and the health department's pills were never started.
      - Was turned away from giving blood for a surface antigen of the B liver virus, which has never cleared.
      - The forearm skin test for TB rose to 22 mm once, and the nine months of pills were abandoned after two weeks.
    twin:
      - The QuantiFERON for a volunteer job came back nonreactive.
      - A blood bank found only the surface antibody to the B liver virus, from the vaccine.
      - A former coworker's forearm skin test for TB rose to 22 mm; the patient's own stayed flat.

cpap:
  name: CPAP
  condition: {text: Obstructive sleep apnea}
  specialty: Sleep medicine
  count:
    kind: nights
    type: Observation
    name: CPAP weekly download, nights of four hours or more
    noun: CPAP download
    question: Nights of four hours or more on CPAP, in the policy's period
    amounts: [5, 5, 6, 7]
    step: 7
    full: 7
  result: {name: AHI, unit: /h, step: "1"}
  exclusion:
    question: Does the member use an oral appliance for sleep apnea?
    holds:
      - Sleeps with the dentist's mouthpiece that holds the jaw forward for the apnea.
      - Wears a SomnoDent for the apnea on most nights.
      - Puts in the jaw-advancing splint for the apnea at bedtime, and finds it comfortable.
    over:
      - Has given up the dentist's device for the apnea, and wears nothing in the mouth at night now.
      - The apnea mouthpiece cracked and was thrown out, and will not be replaced.
      - The dentist has taken back the apnea splint, so none is in use any longer.
    twin:
      - A brother sleeps with a mouthpiece that holds his jaw forward.
      - Priced a SomnoDent at the dentist's, and did not order one.
      - Wears whitening trays from the dentist for an hour after supper.
  danger:
    holds:
      - Needed a chest tube two months ago, out of state, when a lung collapsed.
      - An outside surgeon found last month that the clear drip from one nostril is fluid from around the brain.
      - A fall from a ladder ten weeks ago let air in around the right lung, which had to be drawn off.
    twin:
      - A nephew needed a chest tube two months ago when his lung collapsed.
      - An outside surgeon tested the clear drip from one nostril last month, and it is only hay fever.
      - A fall from a ladder ten weeks ago bruised the ribs; the film showed both lungs fully expanded.
