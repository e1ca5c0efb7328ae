# Harmless medicine for any chart. Nothing here bears on a page of the handbook or on a case, alone or with anything else.
# Each problem has its medicines, with their dosages, and what notes say of it.

Ocular hypertension:
  medicines: {Xalatan 0.005%: One drop in each eye at night, Refresh Plus: As needed}
  findings:
    - Eye pressures were 26 and 27 before drops, and are now 17 and 18, with full fields.
    - The optometrist finds the discs unchanged, at a ratio of 0.3.
    - The lashes have lengthened on the drops, which is no bother.
    - Corneal thickness is 590 and 585 microns.
Rosacea:
  medicines: {MetroGel 1%: To the face at night, Finacea 15%: To the face each morning}
  findings:
    - The cheeks flush with hot drinks, but the papules have cleared on the gels.
    - Dermatology considered isotretinoin years ago, and never needed it.
    - A rash across the nose prompted an antinuclear antibody, which was negative.
    - No grittiness of the eyes with the facial redness.
Seborrheic dermatitis:
  medicines: {Nizoral 2% shampoo: Twice a week, Desonide 0.05% cream: Behind the ears for up to five days}
  findings:
    - The scalp flakes in winter, and settles within two washes.
    - The pharmacy asked about ketoconazole, and was satisfied that it is only a shampoo.
    - One 15 g tube of steroid cream has lasted fourteen months.
    - No plaques at the elbows, and no pitting of the nails.
Perennial rhinitis:
  medicines: {Astepro: One spray in each nostril twice a day, Pataday: One drop in each eye daily}
  findings:
    - Skin tests showed a 7 mm wheal to dust mite, and nothing to cat or mold.
    - One brief nosebleed in the dry season stopped with a pinch, and has not recurred.
    - The nose is clear since the bedroom carpet came out.
    - Gave up a decongestant spray long ago, after a rebound.
Dietary vitamin B12 deficiency, corrected:
  medicines: {Cyanocobalamin 1000 mcg: Daily, Vitamin D3 800 IU: Daily}
  findings:
    - Antibodies to intrinsic factor were negative, and the level recovered on tablets.
    - Vibration sense is intact at both great toes.
    - The red cell volume came down from 101 to 91 fL in the first year of the vitamin.
    - Methylmalonic acid was 0.18 umol/L when last measured.
Hand eczema:
  medicines: {Protopic 0.1% ointment: To the hands twice a week, CeraVe cream: After washing}
  findings:
    - Patch tests were positive to nickel and fragrance, and both are avoided.
    - The tacrolimus is an ointment on a small area, so no levels are needed.
    - The fissures on the fingers have closed since wearing gloves for the dishes.
    - A scraping from the palm grew no fungus.
Onychomycosis:
  medicines: {Jublia 10%: To two toenails daily, Urea 20% cream: To the heels at night}
  findings:
    - Podiatry offered terbinafine tablets, and the patient chose the paint.
    - There are 4 mm of clear nail at the base, up from 1 mm.
    - A dark streak under the nail grew out, and was an old bruise.
    - Foot pulses are easily felt, with an ankle-brachial index of 1.08.
Lactose intolerance:
  medicines: {Lactaid: With dairy, Gas-X 80 mg: As needed}
  findings:
    - Breath hydrogen rose by 38 ppm after lactose, and celiac serology was negative.
    - Bloating comes only after ice cream.
    - Fecal calprotectin was 22 ug/g.
    - Hard cheeses and yogurt give no trouble, so calcium intake is adequate.
Recurrent cold sores:
  medicines: {Denavir 1% cream: At the first tingle, Zinc oxide lip balm: In the sun}
  findings:
    - Two cold sores in the past year, each after a day in the sun, and never near the eye.
    - Suppressive tablets were discussed, and are not needed at this rate.
    - A sore on the lip healed within six days, and left no mark.
    - The mouth and the neck nodes are normal.
Actinic keratoses:
  medicines: {Nicotinamide 500 mg: Twice a day, Sunscreen SPF 50: Every morning}
  findings:
    - A course of fluorouracil cream to the forehead ended two years ago, with good clearance.
    - A 5 mm basal cell lesion was excised from the shoulder with clear margins.
    - Three rough spots on the forearm were frozen, and have healed.
    - A 4 mm mole on the back matches its photograph of three years ago.
Osteoarthritis of the thumb:
  medicines: {Capsaicin 0.025% cream: To the thumb twice a day, Biofreeze gel: As needed}
  findings:
    - Stiffness of the thumb lasts five minutes in the morning, with no swelling.
    - Grip is 26 kg on the right and 24 kg on the left.
    - The thumb was injected once, three years ago, and a splint has been enough since.
    - Films show narrowing at the base of the thumb, with no erosions.
Dry eyes:
  medicines: {Restasis 0.05%: One drop in each eye twice a day, Systane gel: At night}
  findings:
    - Schirmer strips wet to 8 and 9 mm, up from 5.
    - The cyclosporine is an eye drop, and stings for a minute.
    - Antibodies to Ro and La were negative, and the mouth is moist.
    - A floater was examined through a dilated pupil, and the retina is flat.
