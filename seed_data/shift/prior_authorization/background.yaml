# The ordinary medicine of a chart. All of it is safe together, and beside every story and service.

# The range of a patient's own level. A series is left out where a story has the same test.
series:
  weight: [74.1, 96.9]
  creatinine: [0.71, 0.98]
  hemoglobin: [13.2, 14.8]
  alt: [16, 31]

# What goes with each request.
services:
  mri:
    - {drug: lidocaine 5% Patch, sig: 1 patch to the low back for 12 hours a day, days: 120}
  cpap:
    - {drug: saline Nasal Gel, sig: to each nostril at bedtime, days: 90}
  semaglutide:
    - {drug: metformin 500 MG Oral Tablet, sig: 1 tablet twice daily, days: 380}
    - {days: 90, note: ["Has taken the metformin in spells this year, as we have discussed more than once.", "We went over the gaps in the metformin, which is one reason to try something else."]}
  adalimumab:
    - {drug: methotrexate 2.5 MG Oral Tablet, sig: 6 tablets once a week, days: 380}
    - {drug: folic acid 1 MG Oral Tablet, sig: 1 tablet daily, days: 380}
    - {days: 90, note: ["Has taken the weekly tablets in spells, which rheumatology knows.", "Rheumatology is aware of the breaks from the weekly tablets."]}

# Left out where the chart is to tell of a danger that PA-4 lists.
screening:
  adalimumab:
    - {days: 40, note: ["The blood tests for TB and for hepatitis B and C were all negative.", "Screening for tuberculosis and viral hepatitis is back, and negative."]}

problems:
  Essential hypertension:
    drug: [amlodipine 5 MG Oral Tablet, 1 tablet daily]
    remarks:
      - Home pressures run about 125 over 78 on a validated cuff.
      - One reading of 168 at a pharmacy kiosk came after running for a bus; it was 126 on repeat.
      - Once took the pressure pill twice by mistake last year, with no ill effect, and now uses a box.
      - Had a cough on lisinopril long ago, which ended when it was changed.
  Hyperlipidemia:
    drug: [atorvastatin 40 MG Oral Tablet, 1 tablet at night]
    remarks:
      - Thigh aches after moving furniture lasted three days; the CK was 96.
      - LDL has come down from 162 to 68 on the statin.
      - Asked about grapefruit, and has half of one about once a month.
      - A father had a bypass at 74, which is why the cholesterol is watched.
  Gastroesophageal reflux disease:
    drug: [famotidine 20 MG Oral Tablet, 1 tablet at bedtime if needed]
    remarks:
      - Heartburn comes about twice a month, after tomato sauce. Food does not stick.
      - An endoscopy three years ago showed a small sliding hernia and a normal lining.
      - Had black stools for two days years ago on Pepto-Bismol, which tested negative for blood.
      - Raising the head of the bed has ended the sour taste on waking.
  Allergic rhinitis:
    drug: [loratadine 10 MG Oral Tablet, 1 tablet daily in season]
    remarks:
      - Sneezing and itchy eyes follow the birch pollen, with no wheeze.
      - Had one short nosebleed in the dry weather, which stopped with pinching.
      - Skin tests once showed dust mite and grass. Covers are on the pillows.
      - Gave up a decongestant spray years ago, after it made the stuffiness worse.
  Ocular hypertension:
    drug: [latanoprost 0.005% Ophthalmic Solution, 1 drop in each eye at night]
    remarks:
      - Eye pressures were 16 and 17, with full fields, open angles and a healthy retina.
      - The lashes have grown longer on the drops, which is no bother.
      - An old floater was looked at through a wide pupil, and the retina is flat.
      - A red patch on the white of the eye after a sneeze cleared in a week.
  Rosacea:
    drug: [metronidazole 0.75% Topical Gel, to the cheeks twice daily]
    remarks:
      - The cheeks flush with hot drinks. The skin clinic has ruled out lupus.
      - A dark spot on the shoulder was shaved off, and was a seborrheic keratosis.
      - Finished a course of doxycycline for the face two years ago, and has needed none since.
      - The bumps on the nose are fewer with the gel and a hat.
  Vitamin D deficiency:
    drug: [cholecalciferol 1000 UNT Oral Capsule, 1 capsule daily]
    remarks:
      - The weekly 50,000-unit capsules ended after eight weeks as planned; only the small daily one is taken.
      - The vitamin D level has risen from 14 to 38, with a calcium of 9.3.
      - A bone density scan was normal at the hip and spine.
      - Broke a wrist skating as a teenager, and nothing since.
  Seborrheic dermatitis:
    drug: [ketoconazole 2% Shampoo, to the scalp twice a week]
    remarks:
      - The scalp flakes in winter, and settles with the shampoo.
      - A pea-sized node behind the ear came with a scalp flare last year, and has gone.
      - A pharmacy alert about ketoconazole was reviewed; it is only a shampoo.
      - Used a steroid lotion on the scalp for five days last year, and not since.
  Hemorrhoids:
    drug: [psyllium Oral Powder, 1 spoonful in water at noon]
    remarks:
      - The piles have given no trouble since the fiber was started.
      - Had one pile banded four years ago, with no bleeding since.
      - Red in the toilet bowl last summer turned out to be beets.
      - Nobody in the family has had bowel cancer.
