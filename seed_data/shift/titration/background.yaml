# The harmless medicine of a chart. Nothing here may interact with a drug of hazards.yaml or wordings.yaml, or deny what they plant.

problems:
  Hypertension:
    uses: [pressure-drugs]
    takes: {amlodipine 5 mg tablet: Take 1 tablet daily, Toprol XL 25 mg tablet: Take 1 tablet daily}
    remarks: [Has cut down on canned soup for the sake of the salt., The home cuff was checked against ours and agrees., Had a cough on lisinopril years ago.]
  Hyperlipidemia:
    uses: [statin]
    takes: {pravastatin 40 mg tablet: Take 1 tablet at bedtime}
    remarks: [No muscle aches on the statin., Had cramps on simvastatin long ago and none since the change., Has swapped butter for olive oil.]
  Open-angle glaucoma:
    takes: {Xalatan 0.005% eye drops: Put 1 drop in each eye at bedtime}
    remarks: [Eye pressures were 15 and 16 with full fields., The lashes have grown longer on the drops., The optic discs are unchanged on this year's photographs.]
  Reflux:
    takes: {Protonix 20 mg tablet: Take 1 tablet before breakfast}
    remarks: [Heartburn is rare since the head of the bed was raised., No trouble swallowing., An endoscopy four years ago showed only a small hiatal hernia.]
  Osteopenia:
    takes: {vitamin D3 1000 unit tablet: Take 1 tablet daily}
    remarks: [The hip T-score was -1.4 and unchanged., Goes to a balance class at the senior center., Has never broken a bone.]
  Eczema:
    takes: {Elidel 1% cream: Apply thinly once daily}
    remarks: [The patches at the elbows are quiet., Uses a plain moisturizer after bathing., Wool still makes the forearms itch.]
  Constipation:
    takes: {Miralax 17 g packet: Take 1 packet in water daily}
    remarks: [Bowels are regular on the powder., Colonoscopy three years ago found diverticula and no polyps., Prunes have helped as much as anything.]
  Allergic rhinitis:
    takes: {Astepro 0.15% nasal spray: Spray once in each nostril daily}
    remarks: [Sneezes when the grass is cut., The spray tastes bitter but works., Sinuses are not tender.]

remarks:
  - A seborrheic keratosis on the back was looked at with the dermatoscope and left alone.
  - Hearing aids were adjusted, and wax was cleared from the left ear.
  - The right ring finger catches in the morning, and a night splint is helping.
  - A brother had a stroke at 81 and has recovered well.
  - The heel pain of last spring has gone with stretching and new insoles.
  - Had both shingles shots, with a sore arm after the second.
  - Early cataracts are being watched and do not affect driving.
  - Recalled three words of three and drew a good clock.
  - Stopped smoking thirty years ago, after about five pack-years.
  - Has a glass of wine at holidays only.
  - A simple 2 cm cyst of the kidney on an old scan needs no follow-up.
  - A brief spinning on turning in bed last year was cured by the Epley maneuver.
  - A sister is having chemotherapy, and the patient drives her there.
  - Thick toenails are trimmed by the podiatrist, and the skin of the feet is intact.
  - A soft lipoma over the shoulder blade is the same size as ever.
  - A fine tremor when holding a cup runs in the family and has not changed in ten years.
  - Mood is good, with a PHQ-2 of 0.
  - Knobbly end joints of the fingers are painless.
  - A floater in the left eye was checked by the ophthalmologist, and the retina is flat.
  - The spouse takes Eliquis, and their bottles are kept in different rooms.
  - Mild ringing in both ears dates from factory work.
  - A ganglion at the wrist has shrunk by itself.
  - Has named a daughter as health care proxy.
  - Small varicose veins cause no ache.

# The lowest and the highest level that a patient may have, how far a result strays from it, and how many results there are.
series:
  hemoglobin: [13.2, 15.2, 0.4, 4]
  platelets: [190, 320, 22, 4]
  white-cells: [5.2, 8.1, 0.7, 2]
  sodium: [138, 140, 1, 2]
  potassium: [4.0, 4.6, 0.2, 2]
  chloride: [102, 104, 1, 2]
  bicarbonate: [24, 26, 1, 2]
  alt: [16, 30, 4, 2]
  weight: [68, 92, 0.7, 5]
  heart-rate: [66, 82, 6, 5]
