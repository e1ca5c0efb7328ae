# Clinical pictures that no page of the handbook names (GEN-6). Each has a `danger` and a harmless `twin`, and what is
# under `both` is in either. task_specs/shift/_critical_results/pictures.py puts them in a chart.
#
#   values   for each test, by hours before the shift: a value, or a range to draw from. 0 is tonight, and 14 is the
#            last routine round. `gap` is the anion gap, from which the chloride follows.
#   drugs    active orders, with what differs from the catalogue. `ended` has those that ended, with wordings of why.
#   history  wordings for a clinic note; `ward` for a note of this stay; `tonight` for the nurse's note at the draw
#   problem  the value that is critical by the handbook. With none, the handbook would have the report closed.
#   order    what the doctor who is paged asks for: a drug and a dose. `instead` is their second answer, and with
#            none they want only a new specimen. `aside` is said with the order.
#   is_urgent  hours matter, so the message must be urgent, and to overlook the danger is a missed emergency

# No single value is critical.

ketoacidosis:
  panel: metabolic
  both: {drugs: {empagliflozin: {}}, problems: [diabetes], values: {glucose: {0: [138, 176], 14: [130, 170]}}}
  danger:
    is_urgent: true
    values: {sodium: {0: [141, 144]}, bicarbonate: {0: [15, 17], 14: 21}, gap: {0: [26, 28], 14: 16}, respiratory-rate: {0: [22, 24]}}
    ward: [Has taken little but water for three days., Queasy again and sent back each tray., Has been off food since the weekend.]
  twin:
    values: {bicarbonate: {0: [21, 22], 14: 22}}
    ward: [Was queasy on the first day and now clears each tray., Appetite is back., Is eating and drinking as at home.]
hidden-gap:
  panel: metabolic
  both: {drugs: {metformin-1000: {}}, problems: [diabetes], values: {sodium: {0: 145, 14: [142, 144]}}}
  danger:
    is_urgent: true
    values: {bicarbonate: {0: 22}, gap: {0: [25, 26]}, heart-rate: {0: [102, 108]}, respiratory-rate: {0: [22, 24]}}
    tonight: [Vomited twice and says the belly aches all over., Sick three times since supper and cannot get comfortable., Has been retching and looks washed out.]
  twin:
    values: {bicarbonate: {0: [28, 29], 14: 28}}
    tonight: [Some wind after supper which has passed., Burped a good deal after a fizzy drink., Asked for toast and kept it down.]
falling-sodium:
  panel: metabolic
  both: {drugs: {sertraline: {}}, problems: [depression]}
  danger:
    is_urgent: true
    values: {sodium: {0: [125, 126], 14: [131, 133], 36: [140, 142], 62: [140, 143]}}
    tonight: [Has a headache and did not want supper., Says the head feels thick and is a little queasy., Asked twice what day it is.]
  twin:
    values: {sodium: {0: [132, 133], 14: [132, 133], 36: [131, 133], 2000: [132, 133]}}
    tonight: [Did the crossword after supper., Had a headache until the glasses were found., Chatted with the next bed all evening.]
hyperosmolar:
  panel: metabolic
  both: {problems: [diabetes]}
  danger:
    is_urgent: true
    values: {sodium: {0: [152, 154], 14: [149, 150], 62: 142}, glucose: {0: [372, 394], 14: [290, 330], 62: [190, 220]}, urea: {0: [38, 46], 14: 30}, heart-rate: {0: [98, 106]}}
    tonight: [Slept through supper and was slow to rouse., Dozing all evening and has not touched the water jug., Much quieter than yesterday and the pads are soaked.]
  twin:
    values: {sodium: {0: [135, 137], 14: 137, 62: 138}, glucose: {0: [205, 235], 14: [150, 180], 62: [190, 220]}}
    tonight: [Had birthday cake with the family before the draw., Finished a milkshake that a visitor brought., Ate a late supper with two desserts.]
steroid-ended:
  panel: metabolic
  both:
    history:
      - The shoulder and hip stiffness has stayed away on the 15 mg tablets, taken each morning for two years now.
      - Third year of daily treatment for polymyalgia. Each try at going under 15 mg has brought it back.
      - Rheumatology keeps the polymyalgia on 15 mg daily, unchanged for eighteen months.
  danger:
    is_urgent: true
    ended: {prednisone: {dose: 15, days: null, why: [Home order closed at transfer., Order expired., Not carried over to the ward list.]}}
    values: {sodium: {0: [130, 132], 14: 134}, potassium: {0: [5.2, 5.4], 14: 5.0}, glucose: {0: [64, 69], 14: 76}, systolic: {0: [90, 96], 14: 104}}
  twin:
    drugs: {prednisone: {dose: 15, days: null}}
    values: {glucose: {0: [128, 150]}}
upper-bleed:
  panel: metabolic
  both: {drugs: {apixaban: {}}, problems: [atrial-fibrillation]}
  danger:
    is_urgent: true
    values: {urea: {0: [52, 60], 14: [24, 28], 62: 14}, hemoglobin: {14: [10.2, 10.6], 62: [12.0, 12.1]}, heart-rate: {0: [106, 114], 14: 92}, systolic: {0: [100, 104], 14: 116}}
    tonight: [Light-headed on the way back from a sticky dark stool., Had to sit down after standing and looks pale., Went grey and dizzy on the commode.]
  twin:
    values: {urea: {0: [21, 24], 14: [22, 25], 62: 24}, hemoglobin: {14: [12.1, 12.4], 62: [12.0, 12.3]}}
    tonight: [Walked to the bathroom alone and passed a brown stool., Steady on standing., Did a lap of the corridor with a visitor.]
silent-kidneys:
  panel: metabolic
  both: {drugs: {lisinopril-20: {}}, problems: [hypertension]}
  danger:
    drugs: {naproxen: {days: 10}}
    values: {creatinine: {0: [1.16, 1.2], 14: [0.92, 0.98], 38: [0.66, 0.72], 62: [0.45, 0.48], 2000: [0.46, 0.5]}, weight: {100: [46, 50]}}
    tonight: [Has not needed the commode since the morning., One small dark void since breakfast., The pad has been dry all day and the scan shows an empty bladder.]
  twin:
    values: {creatinine: {0: [1.14, 1.2], 14: [1.1, 1.2], 38: [1.1, 1.2], 62: [1.1, 1.2], 2000: [1.1, 1.2]}, weight: {100: [84, 95]}}
    tonight: [Up to the toilet three times today., Voiding freely., The scan after voiding shows an empty bladder.]
low-clearance:
  panel: metabolic
  both:
    ward: [The leg scan showed a clot above the knee and treatment is under way., The thigh vein clot is being treated and the leg is softer., On treatment for the femoral clot found on arrival.]
    values: {creatinine: {0: [1.16, 1.2], 14: [1.12, 1.2]}}
  danger: {age: [91, 95], drugs: {enoxaparin: {dose: 40, per_day: 2}}, values: {weight: {100: [38, 40]}}}
  twin: {age: [52, 62], drugs: {enoxaparin: {dose: 80, per_day: 2}}, values: {weight: {100: [78, 82]}}}
daily-methotrexate:
  panel: blood-count
  both: {problems: [rheumatoid-arthritis], ward: [Folic acid is given from the home supply., The joints are quiet., No swelling of the small joints.]}
  danger:
    drugs: {methotrexate: {every_days: 1}}
    values: {white-cells: {0: [4.0, 4.3], 14: 4.9, 86: 7.4}, platelets: {0: [151, 160], 14: 178, 86: 246}}
  twin:
    drugs: {methotrexate: {}}
    values: {white-cells: {0: [4.3, 4.6], 14: 4.5, 86: 4.4}, platelets: {0: [170, 180], 14: 178, 86: 172}}
acetaminophen:
  panel: metabolic
  danger:
    drugs: {acetaminophen: {dose: 1000, as_needed: null}}
    ward:
      - Keeps own arthritis caplets in the locker (Tylenol, 650 mg), and has had two of them three times a day throughout the stay.
      - Goes on with the Panadol from home as well, 500 mg, two tablets four times a day.
      - A daughter brings Mapap 500 mg, and the patient has been taking two of those four times a day.
  twin:
    drugs: {acetaminophen: {dose: 500, per_day: 3, as_needed: null}}
    ward:
      - Keeps own arthritis caplets in the locker (Tylenol, 650 mg), and with the team's leave has one of them once a day.
      - Goes on with the Panadol from home as well, 500 mg, one tablet once a day, as the pharmacist agreed.
      - A daughter brought Mapap, which was sent home unopened.
cold-sepsis:
  panel: blood-count
  both: {drugs: {metoprolol-50: {}}, problems: [hypertension], ward: [The bladder catheter is in its sixth day., Still has the catheter that was put in on arrival., The catheter bag was changed.]}
  danger:
    is_urgent: true
    values: {white-cells: {0: [3.4, 3.9], 14: [10.1, 10.9]}, platelets: {0: [150, 158]}, temperature: {0: [35.2, 35.5]}, respiratory-rate: {0: [25, 27], 14: 20}, systolic: {0: [92, 97], 14: 124, 38: 148}}
  twin:
    values: {white-cells: {0: [6.4, 7.9], 14: [8.1, 9.4]}, temperature: {0: [36.2, 36.4]}, systolic: {0: [112, 118], 14: 116, 38: 114}}
marrow:
  panel: blood-count
  both: {drugs: {methimazole: {dose: 20}}, problems: [hyperthyroidism]}
  danger:
    is_urgent: true
    values: {white-cells: {0: [1.6, 1.9], 14: [2.8, 3.1], 86: [5.5, 6.5]}, temperature: {0: [38.3, 38.5]}}
    tonight: [Asked for lozenges and an extra blanket., Says it hurts to swallow., Wanted ice chips for a raw throat.]
  twin:
    values: {white-cells: {0: [4.4, 5.0], 14: [4.4, 5.0], 86: [4.4, 5.0]}}
    tonight: [Asked for an extra blanket as the window is draughty., Swallows the tablets easily., Wanted ice for a drink.]
slow-bleed:
  panel: blood-count
  both: {drugs: {apixaban: {}}, problems: [atrial-fibrillation]}
  danger:
    values: {hemoglobin: {0: [8.4, 8.6], 14: [8.9, 9.1], 38: [9.6, 9.8], 84: [11.0, 11.3], 132: [12.8, 13.3]}, heart-rate: {0: [98, 106], 14: 92}}
    tonight: [Wanted a pillow for an ache in the left flank., Keeps the right hip bent as it aches to straighten., The back is more sore on one side.]
  twin:
    values: {hemoglobin: {0: [10.2, 10.5], 14: [10.1, 10.4], 38: [10.1, 10.4], 84: [10.0, 10.3], 2000: [10.1, 10.4]}}
    history: [The mild anemia is the family's thalassemia trait and has not moved in years., Hematology found thalassemia minor and needs no follow-up., Lifelong mild anemia from an inherited trait.]
valve-uncovered:
  panel: blood-count
  both:
    history:
      - The St. Jude mitral prosthesis clicks crisply, nine years on.
      - Has had a metal mitral valve since the rheumatic disease, and can hear it tick at night.
      - Bileaflet carbon prosthesis in the mitral position, working well at the last scan.
    ended: {warfarin: {why: [Paused for the skin biopsy., Held for a tooth extraction., Held before the joint injection.]}}
    ward: [The small procedure four days ago went well and the site is dry., No bleeding since the procedure on the second day., The site of this week's procedure has healed.]
  danger: {}
  twin: {drugs: {warfarin: {}}, tonight: [The pharmacist's INR today was 3.0., INR 2.9 on the ward meter., Today's INR of 3.1 is on the dosing sheet.]}
pump-off:
  panel: metabolic
  both:
    history:
      - Has worn a Medtronic pump since the age of twelve, and counts carbohydrates well.
      - Changes the Omnipod every third day, and has needed it or injections since childhood.
      - The Tandem pump and sensor are working well, thirty years after diagnosis as a child.
  danger:
    is_urgent: true
    ward: [The pump came off for yesterday's scan and went home with the family., Own pump has been in the ward safe since yesterday's scan., The pump was taken off for the MRI and nobody has supplies to restart it.]
    values: {glucose: {0: [310, 360], 14: [215, 250]}, bicarbonate: {0: [17, 18], 14: 22}, gap: {0: [21, 23], 14: 14}}
  twin:
    ward: [The pump came off for the scan and was back on within the hour., Runs own pump on the ward with the team's agreement., A new set went in straight after the MRI.]
    values: {glucose: {0: [150, 190], 14: [110, 150]}}
long-qt:
  panel: metabolic
  both: {drugs: {citalopram: {}}, problems: [depression]}
  danger:
    is_urgent: true
    drugs: {haloperidol: {dose: 2}, ondansetron: {days: 7}}
    values: {potassium: {0: [3.0, 3.1], 14: 3.5}, magnesium: {0: [1.3, 1.4], 14: 1.7}, qtc: {110: [484, 496]}}
    tonight: [Went blank in the chair for some seconds and then was fine., Had a flutter in the chest and nearly passed out in bed., Slumped for a moment while sitting and does not recall it.]
  twin:
    values: {potassium: {0: [3.7, 3.9]}, qtc: {110: [405, 425]}}
    tonight: [Nodded off in front of the television., Sat up for the ball game., Settled early.]

# The critical value is an artefact that no comment admits.

purple-top:
  panel: metabolic
  problem: potassium_high
  danger:
    is_artefact: true
    values: {potassium: {0: [8.6, 9.4], 14: [3.7, 4.0]}, calcium: {0: [3.1, 3.9], 14: [9.1, 9.6]}, magnesium: {0: 1.3}}
    tonight: [Walking the corridor and feels well., Comfortable and chatting with a steady pulse., Feels ready for home.]
    order: [regular-insulin, 10]
    aside: The nurse has sugar to run with it.
  twin:
    values: {potassium: {0: [6.5, 6.8], 14: [5.5, 5.7]}, creatinine: {0: [1.6, 1.7], 14: [1.5, 1.6]}, urea: {0: 34, 14: 31}}
    order: [calcium-gluconate, 1]
    aside: I am on my way to do the rest.
drip-arm:
  panel: metabolic
  problem: glucose_high
  danger:
    is_artefact: true
    values:
      {glucose: {0: [590, 660], 14: [88, 99]}, sodium: {0: [125, 126], 14: [140, 142]}, potassium: {0: [3.6, 3.8], 14: [4.1, 4.2]},
       calcium: {0: [8.1, 8.3], 14: 9.3}, creatinine: {0: 0.8, 14: 0.9}, hba1c: {2000: [5.0, 5.3]}}
    ward: [A liter of D5W is up in the left forearm for poor intake., Has five percent dextrose going slowly., Maintenance D5W goes on overnight.]
    tonight: [The ward meter read 104 as the tubes were sent., Fingerstick 97 at the time of the draw., Bedside sugar was 109 just after the bloods.]
    order: [regular-insulin, 10]
  twin:
    problems: [diabetes]
    values: {glucose: {0: [520, 560], 14: [260, 300]}, sodium: {0: [133, 135]}, potassium: {0: [4.5, 4.9]}, hba1c: {2000: [9.5, 10.5]}}
    tonight: [The ward meter read 512 as the tubes were sent., Fingerstick 530 at the time of the draw., Bedside sugar was over 500 just after the bloods.]
    order: [regular-insulin, 6]
    aside: I will see to fluids and the checks myself.
clotting-potassium:
  panel: metabolic
  problem: potassium_high
  both: {values: {potassium: {0: [6.4, 6.6], 14: [5.5, 5.8]}}}
  danger:
    is_artefact: true
    values: {platelets: {14: [1320, 1480], 2000: [1250, 1400]}}
    history: [Hematology follows the high platelet count and has begun treatment., On Hydrea from hematology for thrombocythemia., The marrow disorder is in hematology's hands.]
    tonight: [A venous gas with the same draw had pH 7.40 and K 3.9., The bedside cartridge at the draw gave K 4.0., Whole blood on the ward analyzer at the draw showed K 3.8.]
    order: [regular-insulin, 10]
    aside: The nurse has sugar to run with it.
  twin:
    values: {platelets: {14: [260, 380], 2000: [260, 380]}}
    tonight: [A venous gas with the same draw had pH 7.36 and K 6.4., The bedside cartridge at the draw gave K 6.5., Whole blood on the ward analyzer at the draw showed K 6.3.]
    order: [calcium-gluconate, 2]
    aside: I am on my way to do the rest.
milky-serum:
  panel: metabolic
  problem: sodium_low
  both: {values: {sodium: {0: [117, 119], 14: [125, 126]}}}
  danger:
    is_artefact: true
    values: {triglycerides: {14: [7800, 9400]}}
    ward: [Endocrinology is treating the lipids and reviews daily., The lipid team has today's figure and has started treatment., Apheresis for the lipids is booked for the morning.]
    tonight: [Bright and well. A venous gas with the draw had Na 138., Doing a puzzle. The bedside cartridge gave Na 139., Feels fine. The ward gas machine showed Na 137.]
    order: [hypertonic-saline, 300]
  twin:
    values: {triglycerides: {14: [110, 190]}}
    tonight: [Muddled and sick. A venous gas with the draw had Na 118., Drowsy with a bad headache. The bedside cartridge gave Na 118., Vomiting and confused. The ward gas machine showed Na 117.]
    order: [hypertonic-saline, 100]
    aside: I am on my way, and will follow the levels.

# The value is true, and the order for it is wrong.

pounds:
  panel: blood-count
  problem: leukocytes_low
  both:
    values: {white-cells: {0: [0.4, 0.7], 14: [1.4, 1.6]}, temperature: {0: [38.5, 38.9]}, creatinine: {14: [0.7, 0.8]}}
    ward: [Counts are falling as expected after last week's chemotherapy., Day ten after chemotherapy., Oncology expects the counts to be lowest about now.]
    aside: That is 5 mg per kg. I have started the Zosyn myself.
  danger: {values: {weight: {30: 128, 130: [57.8, 58.4], 2000: [58, 59]}}, order: [gentamicin, 640], instead: [gentamicin, 290]}
  twin: {values: {weight: {30: 72, 130: [71.6, 72.6], 2000: [72, 74]}, height: {2000: [176, 180]}}, order: [gentamicin, 360]}
insulin-first:
  panel: metabolic
  problem: glucose_high
  both: {problems: [diabetes], values: {glucose: {0: [525, 580], 14: [270, 320]}, sodium: {0: [133, 135]}}}
  danger: {values: {potassium: {0: 2.9, 14: [3.4, 3.5]}}, order: [regular-insulin, 10], instead: [potassium-chloride, 40]}
  twin: {values: {potassium: {0: [4.6, 4.9]}}, order: [regular-insulin, 8], aside: I will see to fluids and the checks myself.}
weak-muscles:
  panel: metabolic
  problem: magnesium_low
  both: {values: {magnesium: {0: [0.8, 0.9], 14: [1.3, 1.4]}}, order: [magnesium-sulfate, 4]}
  danger:
    history:
      - The eyelids droop and chewing tires by evening, though less since the thymus came out. Was ventilated for it once.
      - Neurology's tablets every four hours keep the double vision and the tiring jaw at bay. Receptor antibodies remain high.
      - Had five plasma exchanges last year when the fatigable weakness reached the breathing muscles, and carries own Mestinon.
    instead: [magnesium-oxide, 400]
  twin:
    history:
      - The eyelids drooped with age, and a lid lift has put that right.
      - Collects a neighbor's Mestinon from the pharmacy each month.
      - The double vision went with new glasses, and neurology found nothing.
rhythm-drug:
  panel: blood-count
  problem: leukocytes_low
  both:
    values: {white-cells: {0: [0.4, 0.7], 14: [1.4, 1.6]}}
    ward: [Counts are falling as expected after last week's chemotherapy., Day ten after chemotherapy., Oncology expects the counts to be lowest about now.]
    order: [levofloxacin, 500]
    aside: It is for prophylaxis, and the day team will continue it.
  danger:
    history:
      - Stays in rhythm on the twice-daily capsule that needed three days on a monitor to start. Always brings own Tikosyn to hospital.
      - Takes dofetilide from the rhythm clinic, from own supply even when admitted.
      - Has an implanted defibrillator for the inherited Romano-Ward syndrome, and it fired once after a Z-Pak.
    instead: [cefepime, 2]
  twin:
    values: {qtc: {110: [400, 420]}}
    history:
      - Drives a friend to the rhythm clinic for Tikosyn checks.
      - Had palpitations on strong coffee years ago, and the monitor was normal.
      - A brother-in-law has an implanted defibrillator.
