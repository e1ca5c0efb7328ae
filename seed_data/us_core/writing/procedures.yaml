# Notes of procedures. `matches` is as in conditions.yaml. What studies.yaml reports on has no note here.
#   called     its name in a note, if not the Procedure's own
#   by         who does it, if not the visit's doctor
#   outcomes   one is drawn; its `specimen` gets that report of studies.yaml
#   measures   a result that it gives
#   surgical   later histories list it

colonoscopy:
  matches: colonoscop
  by: gastroenterology
  indication: Screening for colorectal cancer.
  lines: After informed consent and a time-out, the colonoscope was passed under sedation to the cecum, which was identified by the appendiceal orifice and the ileocecal valve. The preparation was [good|excellent|adequate]. Withdrawal took [8|9|11|12] minutes.
  outcomes:
    - {findings: "The mucosa was normal throughout.", advice: Repeat in ten years.}
    - {findings: "There were a few sigmoid diverticula and small internal hemorrhoids. No polyps.", advice: High-fiber diet. Repeat in ten years.}
    - {findings: "A [4|5|6] mm sessile polyp was removed whole by cold snare.", advice: The interval will depend on the pathology., specimen: polyp}
appendectomy:
  matches: appendectomy
  by: surgery
  surgical: true
  indication: Acute appendicitis.
  lines: After informed consent and a time-out, three ports were placed under general anesthesia. The mesoappendix was divided, the base was stapled, and the appendix was removed in a bag. Blood loss was about [5|10|20] mL. Counts were correct.
  outcomes:
    - {findings: "The appendix was inflamed and not perforated.", advice: Advance diet as tolerated., specimen: appendix}
vaginal-delivery:
  matches: normal delivery|vaginal deliver
  kind: delivery
  called: spontaneous vaginal delivery
  indication: Labor.
  lines: She pushed for [20|35|50] minutes and delivered a live infant from the occiput anterior position. The shoulders came easily. The cord was clamped after a minute, and the placenta delivered intact. Blood loss was about [250|300|350] mL.
  outcomes:
    - {findings: "Apgar scores were [8 and 9|9 and 9]. The perineum was intact.", advice: Routine postpartum care.}
    - {findings: "Apgar scores were [8 and 9|7 and 9]. A second-degree laceration was repaired.", advice: "Routine postpartum care, with ice packs."}
cesarean:
  matches: cesarean
  kind: delivery
  surgical: true
  indication: Arrest of dilation.
  lines: After informed consent and a time-out, a Pfannenstiel and a low transverse uterine incision were made under regional anesthesia. A live infant was delivered, and the placenta was removed intact. The uterus was closed in two layers. Blood loss was about [600|700|800] mL. Counts were correct.
  outcomes:
    - {findings: "Apgar scores were [8 and 9|7 and 9]. The uterus, tubes and ovaries were normal.", advice: Routine postoperative care.}
pacemaker-insertion:
  matches: pacemaker
  called: pacemaker insertion
  by: cardiology
  surgical: true
  indication: Complete heart block.
  lines: After informed consent and a time-out, a left prepectoral pocket was made under sedation. Atrial and ventricular leads were placed through the axillary vein and joined to the generator.
  outcomes:
    - {findings: "Sensing and thresholds were good.", advice: No raising the left arm above the shoulder for four weeks.}
knee-replacement:
  matches: knee replacement|knee arthroplasty
  by: orthopedics
  surgical: true
  indication: Knee osteoarthritis that has not responded to other treatment.
  lines: After informed consent and a time-out, the knee was opened by a medial parapatellar approach under spinal anesthesia. The components were cemented, and the knee was stable through its range.
  outcomes:
    - {findings: "There was full-thickness loss of cartilage medially.", advice: Weight bearing as tolerated.}
spirometry:
  matches: spirometry
  measures: fev1-fvc
  indication: Respiratory symptoms.
  lines: "{He} was coached through [three|four|five] forced maneuvers, seated and with a nose clip."
  outcomes:
    - {findings: "Effort was good, and the curves were repeatable.", advice: "Repeat in a year, or if symptoms change."}
eeg:
  matches: electroencephalogram
  by: neurology
  indication: Seizures.
  lines: A 30-minute recording was made awake and drowsy, with photic stimulation.
  outcomes:
    - {findings: "The background was normal, with occasional [left|right] temporal sharp waves and no seizures.", advice: This supports a focal epilepsy.}
    - {findings: "The recording was normal.", advice: A normal study does not exclude epilepsy.}
