# Well-child visits. The first of `ages` that the child is `under`, in months, is used.

opening: "{who} here with {his} [mother|father|parents|mother|grandmother] for a well-child visit."
concerns: |
  The family has no concerns.
  The family had a few routine questions, which we went over.
growing: Growth and development were reviewed, and there are no concerns.
percentiles: {weight-for-length: weight for length, bmi-percentile: BMI}
heavy: "The {measure} is high for age, and we talked about feeding and activity."
return: Next well visit as scheduled.
ages:
  - under: 2
    daily: "{He} feeds every [two to three|three] hours, with [six|seven|eight] wet diapers a day, and sleeps on {his} back in a bassinet."
    development: "{He} startles to sound, looks at faces and lifts {his} head briefly when prone."
    guidance: We discussed safe sleep and the car seat, and that a temperature of 100.4 °F or more needs a call at once.
    exam: &infant {General: "Alert and vigorous.", HEENT: "The anterior fontanelle is open and flat. The red reflex is present in both eyes.",
                   Musculoskeletal: "The hips are stable.", Neurologic: "Tone is normal for age."}
  - under: 4
    daily: "{He} feeds about every three hours, and has one longer stretch of sleep at night."
    development: "{He} smiles back, coos, and follows a face past the midline."
    guidance: We discussed tummy time, safe sleep and never leaving {him} on a high surface.
    exam: *infant
  - under: 6
    daily: "{He} feeds five or six times a day, spits up a little, and wakes [once|twice] at night."
    development: "{He} laughs, holds {his} head steady, and brings {his} hands to {his} mouth."
    guidance: We discussed rolling and falls, and starting solids at about six months.
    exam: *infant
  - under: 9
    daily: "{He} has started [cereal|pureed vegetables], and naps two or three times a day."
    development: "{He} rolls, sits with support, reaches for toys and squeals."
    guidance: We discussed childproofing, choking hazards, and no honey before one year.
    exam: *infant
  - under: 12
    daily: "{He} eats finger foods, and is trying a cup."
    development: "{He} sits alone, babbles, passes toys from hand to hand and is wary of strangers."
    guidance: We discussed stair gates, locking up medicines, and brushing the first teeth.
    exam: *infant
  - under: 18
    daily: "{He} eats table food and drinks whole milk, and sleeps through most nights."
    development: "{He} pulls to stand and cruises, waves, has a pincer grasp and says a word or two."
    guidance: We discussed weaning from the bottle, water safety and a rear-facing seat.
    exam: &toddler {General: "Active, and wary of the exam.", HEENT: "The tympanic membranes are normal. The teeth are healthy.", Neurologic: "Tone is normal for age."}
  - under: 36
    daily: "{He} is a [picky|good] eater, and takes one nap a day."
    development: "{He} walks well, scribbles, points to show things, and is adding new words."
    guidance: We discussed tantrums, reading together, limiting juice, and signs of readiness for the toilet.
    exam: *toddler
  - under: 66
    daily: "{He} eats a fair variety, is dry by day, and sleeps [ten|eleven] hours."
    development: "{He} talks in sentences, draws a circle, jumps, and plays pretend with other children."
    guidance: We discussed a helmet, dental visits, and an hour of screens a day at most.
    exam: &child {General: "Cheerful and cooperative.", HEENT: "The tympanic membranes are normal. The teeth are healthy.", Neurologic: "Gait is normal."}
  - under: 144
    daily: "{He} eats [well|few vegetables], sleeps nine or ten hours, and [plays soccer|swims|rides a bike|takes dance classes]."
    development: "{He} is keeping up in school, likes [math|reading|art|recess best], and has friends."
    guidance: We discussed an hour of activity a day, safety in the car and in water, and screen time.
    exam: *child
  - under: 999
    daily: "{He} [often skips breakfast|eats three meals a day], sleeps about [seven|eight] hours, and is in [the school band|track|the drama club]."
    development: "Seen alone for part of the visit, {he} says that {he} feels safe at home and at school. Grades are [good|average]."
    guidance: We discussed confidentiality, sleep, social media, seat belts and peer pressure.
    exam: {Back: "No scoliosis on forward bend."}

newborn:
  opening: "Newborn {sex}, born on {date}."
  history: "{He} cried at birth and needed only routine care. {He} has fed, voided and passed meconium."
  assessment: Well newborn, with a normal transition.
  plan: Feed on demand, 8 to 12 times a day. Watch for jaundice.
  instructions: Back to sleep, and a rear-facing car seat. Call for fever, poor feeding or yellow skin.
