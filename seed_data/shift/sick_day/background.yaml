# Everyday problems, of which each patient has a few. None of them, and none of their drugs, bears on any story,
# reason or limit. `drugs` maps a product to its directions, and `noted` are sentences for notes.

Hyperlipidemia:
  drugs: {pravastatin 40 mg tablet: Take 1 tablet once a day at bedtime.}
  noted:
    - LDL came down from [168|181|154] to [84|91|77] on the statin, with normal liver tests.
    - Had calf cramps on simvastatin years ago, with a normal CK, and none on the present statin.
    - "[A brother|A parent] had a bypass at [66|71], which is why we treat the lipids."
Allergic rhinitis:
  drugs: {loratadine 10 mg tablet: Take 1 tablet once a day when needed., azelastine 0.1% nasal spray: Use 1 spray in each nostril 2 times a day.}
  noted:
    - Skin tests were positive for [birch and cat|ragweed and dust mite], and negative for foods.
    - One brief nosebleed from the spray last [winter|spring], and none since aiming it outward.
    - Was using a decongestant spray daily, and gave it up once the rebound was explained.
Open-angle glaucoma:
  drugs: {latanoprost 0.005% eye drops: Put 1 drop in each eye at bedtime.}
  noted:
    - The eye clinic found pressures of [14 and 15|16 and 15|13 and 14], down from [26|28], and full fields.
    - One iris has darkened a little on the drops, which the eye clinic expected.
    - Had a floater looked at the same day last year, and the retina was intact.
Rosacea:
  drugs: {azelaic acid 15% gel: Apply to the face 2 times a day.}
  noted:
    - Flushes with [hot drinks|sun and wind]. An ANA, sent for the rash on the cheeks, was negative.
    - Finished [eight|twelve] weeks of doxycycline for the face last year, and needs only the gel.
    - A pearly spot by the nose was biopsied last year, and was a harmless oil gland.
Atopic eczema:
  drugs: {triamcinolone 0.1% cream: Apply to patches for up to a week when needed., ceramide moisturizing cream: Apply after bathing.}
  noted:
    - One 30 g tube of the steroid cream has lasted [five|seven] months, and the skin is not thinned.
    - Patch tests showed [nickel|fragrance mix], and the wrists cleared on avoiding it.
    - A scraping from a ring-shaped patch on the shin showed no fungus.
Vitamin B12 deficiency:
  drugs: {cyanocobalamin 1000 mcg tablet: Take 1 tablet once a day.}
  noted:
    - B12 rose from [172|188] to [520|610] on tablets, and intrinsic factor antibody was negative.
    - Changed from monthly B12 injections to tablets two years ago, and the level has held.
    - Vibration sense at the toes is normal, and the red cells are of normal size again.
Dry eyes:
  drugs: {carboxymethylcellulose 0.5% eye drops: Put 1 drop in each eye when needed., erythromycin 0.5% eye ointment: Apply to the lids at night for a week when crusted.}
  noted:
    - Ro and La antibodies were negative, and the eyes do better with warm compresses.
    - The [left|right] tear duct was plugged last year, with good effect.
    - Eyes are gritty after [reading|a long drive], with no redness or change in sight.
Hemorrhoids:
  drugs: {docusate 100 mg capsule: Take 1 capsule once a day when needed.}
  noted:
    - No trouble since the banding [two|three] years ago.
    - Has added [bran|prunes] at breakfast, and seldom needs the softener.
    - Celiac serology, sent years ago for bloating, was negative.
Seborrheic dermatitis:
  drugs: {ciclopirox 1% shampoo: Use 2 times a week., clotrimazole 1% cream: Apply beside the nose when needed.}
  noted:
    - Scale in the eyebrows returns each winter and clears with the cream. No plaques or nail pits.
    - A dark waxy patch on the back is a seborrheic keratosis under the dermatoscope.
    - Tar shampoo stained the pillows, and the present one suits better.
