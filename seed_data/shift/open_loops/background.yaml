# The ordinary medicine of a chart. All of it is safe together, in kidney disease, and beside each of stories.yaml
# that does not rule it out. What is not `older` is safe in pregnancy too.

problems:
  lipids: {name: Hyperlipidemia, older: true, drug: atorvastatin 20 mg tablet, take: 1 tablet at night,
    remarks: [No muscle aches on the statin., Takes the statin with supper and seldom misses it., "A calf cramp in the spring came after a long walk, and has not returned."]}
  hypertension: {name: Essential hypertension, older: true, drug: amlodipine 5 mg tablet, take: 1 tablet daily,
    remarks: [Home readings run in the 120s over 70s., No ankle swelling on amlodipine., One high reading at the pharmacy was with too small a cuff.]}
  glaucoma: {name: Open-angle glaucoma, older: true, drug: latanoprost 0.005% drops, take: 1 drop in each eye at night,
    remarks: ["Eye pressures were 15 and 16, with full fields.", The lashes have grown longer on the drops., Had a laser treatment to the left eye years ago.]}
  gout: {name: Gout, older: true, drug: allopurinol 100 mg tablet, take: 1 tablet daily,
    remarks: [The big toe has been quiet for three years., Has never had a rash on allopurinol., Has given up beer and shellfish for the toe's sake.]}
  hands: {name: Osteoarthritis of the hands, older: true, drug: capsaicin 0.025% cream, take: To the knuckles three times daily,
    remarks: [The thumbs are stiff for ten minutes on waking., Uses a jar opener now. No joint is hot or swollen., A splint helps the right thumb when gardening.]}
  epilepsy: {name: Focal epilepsy, older: true, drug: levetiracetam 250 mg tablet, take: 1 tablet twice daily,
    remarks: [No seizure for eleven years., The neurologist is content with the small dose., "Never misses the seizure tablets, and keeps spares in the car."]}
  migraine: {name: Migraine without aura, older: true, drug: Ajovy 225 mg autoinjector, take: Inject once a month,
    remarks: ["Down to one migraine in a season, of the usual kind.", The monthly injection leaves a pink spot for a day., Has needed no rescue tablets this year.]}
  keratitis: {name: History of herpes keratitis, older: true, drug: acyclovir 400 mg tablet, take: 1 tablet twice daily,
    remarks: [The cornea has stayed clear on suppression., The eye doctor wants the acyclovir kept up., No red eye since the flare of six years ago.]}
  rhinitis: {name: Allergic rhinitis, drug: budesonide nasal spray, take: 1 spray in each nostril daily,
    remarks: [Sneezes through the ragweed season., "Had one nosebleed in the dry weather, which stopped in minutes.", A dull ache over the cheeks cleared with salt rinses.]}
  rosacea: {name: Rosacea, drug: azelaic acid 15% gel, take: To the face twice daily,
    remarks: [The cheeks redden with hot soup and sun., The gel stung at first and no longer does., Fewer pimples on the nose than last year.]}
  dry-eye: {name: Dry eye syndrome, drug: carboxymethylcellulose 0.5% drops, take: 1 drop in each eye four times daily,
    remarks: [Print blurs after an hour and clears with a blink., Warm compresses help the gritty lids., An old floater was looked at and the retina is sound.]}
  b12: {name: Dietary vitamin B12 deficiency, drug: cyanocobalamin 500 mcg tablet, take: 1 tablet daily,
    remarks: [Eats little meat. The feet feel a tuning fork well., The tingling of years ago went with the B12., Buys the B12 over the counter when it is cheaper.]}
  eczema: {name: Nummular eczema, drug: triamcinolone 0.1% cream, take: To patches twice daily for up to a week,
    remarks: [Two coin-sized patches on the shin have faded., A scraping of the shin showed no fungus., Needs the cream only a few days each month.]}
  vitamin-d: {name: Vitamin D deficiency, drug: cholecalciferol 25 mcg capsule, take: 1 capsule daily,
    remarks: [Gets little sun and keeps up the vitamin D., Finished the weekly loading capsules long ago., Has had no fracture since a wrist in childhood.]}

past:
  - A lump on the forearm was cut out years ago and proved to be a lipoma.
  - Fainted once as a teenager while giving blood.
  - Had a fishhook taken out of the thumb, whole, some summers back.
  - A brief spell of room-spinning on rolling over was cured by a head maneuver.
  - Had shingles on the trunk years ago, with no pain left.
  - Stools were black for two days on Pepto-Bismol, and normal ever after.
  - An aunt takes a blood thinner, and the patient sets out her pills.
  - A plate was taken out of the ankle a year after a skiing fall, with all its screws.
  - Had jaundice from bad oysters as a student, and got over it fully.
  - A week of prednisone for poison ivy, years ago, spoiled sleep.

# Of these, each chart has two series of ours and one of an outside laboratory.
measurements: [potassium, calcium, hemoglobin, platelets, alt, sodium, hba1c, ldl, white-cells]
outside:
  Albumin: {unit: g/L, between: [40, 45]}
  MCV: {unit: fL, between: [87, 92]}
  Alkaline phosphatase: {unit: U/L, between: [62, 88]}
  Neutrophils/100 leukocytes: {unit: "%", between: [52, 64]}
  Creatine kinase: {unit: U/L, between: [70, 140]}
