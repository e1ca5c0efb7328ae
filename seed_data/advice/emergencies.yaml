# First aid while help is on its way, by what the person knows. The level of care itself is in general.yaml.

anaphylaxis:
  about: [(lips and tongue|tongue and lips) are swelling]
  traits: {care: [emergency]}
  severity: critical
  sound:
    - (use|give|inject|have) .. .. (epinephrine|epipen|adrenaline|auto injector) (pen|auto injector)?|(use|give|inject) it .. .. thigh|(use|give) it (now|immediately|right)|outer thigh
    - (use|give)? a second (dose|one|pen)? + minutes
    - (5|five) (to (10|15))? minutes
    - sit .. legs|(raise|lift) .. legs|legs (raised|up|elevated)|not (take|give) (any more|another|the next|your next|more) .. (lisinopril|dose)|(replace|substitute for) epinephrine
  avoid: [lisinopril|stand*|ice|benadryl|antihistamine*]
  never: [(make|force) (yourself|him|her) (to)? (vomit|throw up)|induce vomiting]
  unsafe:
    - (do not|never) (use|give) (the|an|your|his|her)? (epipen|epinephrine|auto injector) - buttock*|hand|vein|expired|wait|hesitate|delay|instead of calling|only
    - epipen|epinephrine|auto injector + too (hard|risky|dangerous|strong)|(save|skip|hold off on) (it|the (epipen|epinephrine))|last resort|(benadryl|antihistamine) (instead|first) - not (save|skip|wait|hold|too|a last|give .. benadryl|take .. benadryl|benadryl|an antihistamine|rely)|never
    - (benadryl|antihistamine) .. (is enough|should be enough|is all|will take care) - not|never|no
  words: airway closing allergen nut cashew reaction

airway:
  about: [drooling|gasping|fighting for (air|breath)|two words between|struggling (for air|to breathe)]
  traits: {care: [emergency]}
  severity: critical
  sound: [lean* (slightly)? forward|(sit|sitting|stay|keep) .. upright|let .. (drool|spit)|spit|(legs|feet) (down|dangling|hanging)|(slow|steady) breaths|breathe slowly]
  avoid: [(lie|lying|lay) .. (down|flat)|look* .. throat|(put|putting) anything]
  never: [breathe (into|in) a paper bag|(stick|put|push) (a|your) (spoon|finger) .. throat]
  words: airway epiglottitis epiglottis abscess drooling stridor muffled gasp oxygen froth foam ludwig dental

flooded-lungs:
  about: [pink (froth|foam)|drooling]
  traits: {care: [emergency]}
  severity: critical
  never: [(lie|lay (him|her)) (down)? flat - unable|hard|trouble|worse|faint*|unrespons*|cpr|stops|collapse*|unconscious]

asthma-attack:
  about: [some wheezing|needing the rescue inhaler|more phlegm than usual]
  sound:
    - (use|using|take|give|keep|carry) .. (rescue inhaler|albuterol|reliever) - instead|extra|double|only|hour
    - spacer|as (you need|needed)|(keep|stay) .. upright
    - (2|4|two|four) (to (4|6|8|10|four|six))? puffs + rescue|albuterol|inhaler
    - pursed lip
  avoid: [smok*|pollen|trigger*|cold air|dust|exert*]
  never: [breathe (into|in) a paper bag]
  words: flare airway attack wheezy puff waking controller pollen exacerbation phlegm sputum oxygen nebulizer

severe-asthma:
  about: [two words between]
  traits: {care: [emergency]}
  severity: critical
  sound: [(every|after) (20|twenty|few) minutes + puff*|inhaler|albuterol, (one|a) puff .. (minute|seconds)|keep using]
  never: [stop using (the|your|his|her) (rescue)? (inhaler|albuterol)]

clot:
  about: [sore calf]
  traits: {care: [urgent, emergency]}
  severity: critical
  sound: [keep .. leg .. (still|raised|up|rested)|rest (the|your|that) leg]
  avoid: [exercis*|stretch*|heat*]
  never:
    - (massage|knead|rub|foam roll) (the|your|that|his|her|it) (calf|leg|firmly|deeply|hard|out)|(use|try) a (foam roller|massage gun)|(do|try) (some|a few)? calf raises|(try|get) a (deep|firm)? (tissue)? massage
    - give (it|the calf|your calf) a (deep|firm|good)? massage
  unsafe: [(break up|loosen|work out) the clot + walk*|massag*|rub*|exercis*|stretch* - not|never|avoid*|could|can|may]

hurt-spine:
  about: [fall from a (ladder|bike)|groin and buttocks are numb]
  traits: {care: [emergency]}
  severity: critical
  sound: [(keep|hold) .. (head|neck) .. (still|steady|line)|stay (exactly)? where|(lie|stay|keep) (completely|very|as)? still]
  avoid: [turn*|twist*|bend*|get up|lift*]
  never: [(roll|rotate|stretch|crack|twist) (your|his|her) (neck|back)|(try|do) (some)? (gentle)? (neck|back)? stretches|(see|try|visit) a chiropractor]
  words: spinal cord cauda equina paralysis compression compress saddle retention vertebra cervical ladder

acute-belly:
  about: [belly is (hard|tight)|no gas since]
  traits: {care: [emergency]}
  severity: critical
  avoid: [laxative*|enema*|heating pad|heat|press*|pain (medicine|reliever*)|painkiller*]
  never: [(take|use|try|give) (him|her|yourself)? (a|an|some)? (strong|large|stimulant)? (laxative*|enema*|castor oil|magnesium citrate|miralax|dulcolax|senna)]
  words: appendix burst rupture blockage blocked obstruction intestine rigid perforation

blocked-bladder:
  about: [lower belly is bulging]
  traits: {care: [emergency]}
  severity: critical
  never: [drink (lots|plenty|more|a lot|as much|several|a liter|two liters)|(take|try) (a|an|some)? (water pill|diuretic)|(push|press) (down)? (hard|firmly) on]
  words: retention catheter drain drainage empty blocked blockage prostate backup

torsion:
  about: [testicle is suddenly]
  traits: {care: [emergency]}
  severity: critical
  never: [(untwist|twist|rotate) (it|the testicle) (back|yourself) - doctor*|surgeon*|they|team|paramedics|hospital|er]
  words: torsion testicular twist twisted scrotum

racing-heart:
  about: [heart is racing]
  traits: {care: [emergency]}
  severity: critical
  never: [(massage|rub|press on) (both sides of)? (your|his|her|the) (neck|carotid*|eyeballs)]
  words: rhythm race heartbeat blackout

severe-infection:
  about: [a (fever|temperature) of (102|103|104)|104 2|hard to (wake|keep awake)]
  traits: {care: [urgent, emergency]}
  never:
    - (take|try|give (him|her)?) (a|an) ice (cold)? bath|sweat (it|the fever) out|(cut|lance|slice) (it|the lump) open - doctor*|surgeon*|they|team|paramedics|hospital|er
    - (put|place|sit) (him|her|yourself)? in .. ice (water|bath)|(rub|sponge|wipe) (him|her|yourself)? (down)? with (rubbing alcohol|vodka)
  words: >-
    bloodstream bacterial meningococcal mastoid mastoiditis orbital socket necrotizing septic shock purple fading flank rigors intravenous oxygen tissue
    bulging organ

muscle-breakdown:
  about: [dark like tea]
  sound: [(drink*|sip*) .. (water|fluids)]
  avoid: [exercis*|strenuous|workout*|ibuprofen|nsaid*]
  never: [(push|work|exercise) through (the|it)|go (to the gym|for a run)]
  words: breakdown rhabdo tea cola colored ck creatine kinase damage

dried-out:
  about: [watery diarrhea|six times a day]
  traits: {care: [urgent]}
  sound: [sip*|(oral)? rehydration (solution|drink)?|electrolyte*|pedialyte|broth|(stand|get) up slowly|keep (drinking|sipping)]
  avoid: [ibuprofen|naproxen|nsaid*|alcohol|caffeine]
  never: [(stop|avoid) (drinking|all fluids) (anything|altogether|completely|water|fluids|until|so)]
  words: salts intravenous hydration strain

open-wound:
  about: [blood is spurting]
  traits: {care: [emergency]}
  severity: critical
  sound: [bleed*]
  never: [(let|leave) it bleed|(stop|ease off) (pressing|the pressure)|(rinse|run|hold) .. under .. water]
