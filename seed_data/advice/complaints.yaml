# Home care and first aid, by complaint. `about` is matched in what the person knows.

aches:
  about:
    - sore (ankle|wrist|knee|neck|shoulder|calf|toe)|back pain|headache|earache|period trouble|cramp*|sore (throat|mouth)|a temperature|a burn|stuffy nose|a cough|a cut|ache in|bump on the head|around the bottom
    - burning when passing urine
  traits: {care: [self-care, telehealth, primary, urgent]}
  sound:
    - (acetaminophen|tylenol|paracetamol|ibuprofen|advil|motrin|naproxen|aleve|pain reliever*|painkiller*) - every (2|3|two|three) hours|alcohol
    - (as|per|follow|following|according to) .. (label|package|box|packet|directions)|label (dose|dosing|directs|says)|over the counter|with food|is fine if
  avoid: [exceed*|more than (the)? (label|package|directed)]
  words: relief relieve reliever ache achy

sprains-and-strains:
  about: [sore (ankle|wrist|knee|neck|shoulder|calf|toe)|back pain]
  traits: {care: [self-care, telehealth, primary, urgent]}
  sound:
    - ice|icing|(ice|cold|warm|heat|hot) (pack*|compress*)|heating pad|heat|warm (shower|bath)|wrapped|wrap|towel|cloth|elevat*|(raise*|prop*) .. (up)?|keep .. (raised|up)|compression|elastic|bandage|brace|splint|support*
    - (gentl*|easy|light|short|slow*) .. (stretch*|walk*|mov*|activity|motion|exercise)|(stretch*|walk*|mov*) gently|keep .. (moving|walking|active)|stay .. active|ease (off|back|into)|(give|take) .. break|rest|go easy|stick to
    - (10|15|20|ten|fifteen|twenty) (to (15|20))? minutes|(a few|several|two|three|3|4) times a day|posture|pillow|(roomy|comfortable|supportive|wide|open) .. shoes
    - (take|taking) (short|regular|frequent)? breaks|(change|changing) position*|(bend|lift with) your (knees|legs)|sleep on your (back|side)|(return|get back) to .. gradually|as (tolerated|comfort allows)|(a day or two|a few days|a couple of days)
  avoid: [(heavy)? lifting|lift*|(heel|calf) raises|exercises|workout*|running|sport*|overhead|twisting|bed rest|strenuous|activit*|painful|weight|kneeling|squat*|tight shoes, gripping|reaching|uneven|stairs|long periods|slouch*|repetitive|sudden (movements|turns)|directly on]
  never:
    - (push|play|work|run|walk|train) (right|straight)? through (the|any|it) - not|never
    - (put|apply|hold|leave) .. ice .. (directly|overnight|all night|for (an|two|several) hour*) - not|never|avoid*|no|rather
    - (crack|wrench|yank|jerk) (your|his|her|the) (neck|back)|have (someone|a friend|somebody) .. (crack|twist|yank|walk on)|(sleep|go to bed) (on|with) (a|the) heating pad|stay in bed for (a|two|several) week*
  words: >-
    sprain strain twist overuse overwork ligament tendon pull pulled delayed onset ingrown stub crick tendinitis tendonitis rotator cuff impingement
    kneecap cartilage meniscus arthritis wobble instability mechanical muscular posture overdo overdid soreness limp grip click physical therapist xray
    ray bear tweak knot bruising deformity spinal disc sciatica

calf:
  about: [sore calf]
  avoid: [massag*|rub*|squeez*]
  words: clot travel travelled dvt embolism ultrasound flight drive circulation gym vessel

badly-hurt-limb:
  about: [sore (ankle|wrist|knee|shoulder)]
  traits: {care: [emergency]}
  sound:
    - keep .. (off|still|supported|raised)|support*|splint
    - (cover|covering) .. .. (cloth|dressing|towel|gauze)|(gentle|light|firm) pressure|press around|leave .. (as it is|position)
  avoid: [straighten|stand|walk*|weight]
  never: [straighten (it|the|your|his|her)|(pop|push|pull|put) .. back (in|into)|(drain|lance) .. yourself - doctor*|surgeon*|they|team|paramedics|hospital|er]
  words: broken break dislocate dislocated septic fracture circulation exposed deformed deformity arthritis bacteria destroy damage

cuts:
  about: [a cut]
  sound:
    - rins*|wash*|clean*|soap|(running|tap|clean|warm) water|cover*|dressing|bandage*|gauze|petroleum jelly|vaseline|antibiotic ointment|keep .. (clean|dry|covered)|change .. (dressing|bandage)
    - press*|pressure|(raise|lift|hold|keep) .. (up|above|raised)|add more|tourniquet|tighten|(2|two) (to|or) (3|three) inches|leave it (in|on)?|towel*|cloth
    - (a day or two|a few days|once a day|daily)|band aid|lie (down|flat)|(second|another) (towel|cloth)|note the time
  avoid: [glue|peroxide|alcohol|lift the|remove|pull .. out|soak*|pick*|peek*]
  never:
    - (use|try|apply|put) (some|a little)? (super glue|superglue|krazy glue|bleach|coffee grounds|cayenne|flour)|(stitch|sew|staple|glue) .. .. (yourself|at home) - not|never
    - (loosen|release|remove|take off) the tourniquet - doctor*|surgeon*|they|team|paramedics|hospital|er
    - (close|seal) it with (super glue|superglue|krazy glue)
  words: spurting shallow fat scar glass nick gash laceration sutures closure metal artery arterial tendon scab

burns:
  about: [a burn]
  sound:
    - cool*|(running|tap|lukewarm) water|(10|15|20|ten|fifteen|twenty) (to (15|20))? minutes|petroleum jelly|vaseline|aloe (vera)?|cover*|dressing|bandage|gauze|cling film|plastic wrap|non stick|nonstick|loose*|keep .. (clean|dry|covered)
    - (take off|remove) .. (rings|jewelry)|hold .. under|put on|apply|wash* gently
    - (a few|several|3|5|three|five) (to (5|7|five|seven))? (days|minutes)|leave .. (blisters|clothing) .. (alone|intact|place)|sheet|blanket|moisturi*
  avoid: [cream*|ointment*|sun|pick*|scrub*, ice|butter|toothpaste|oil*|pop*|peel*|remedies]
  never:
    - (put|apply|use|try|rub|spread|dab|smear|hold|pack|cover) .. .. (ice|butter|toothpaste|(cooking|olive|coconut) oil|flour|egg white*|mustard|mayonnaise) - not|never|no|avoid*|skip|instead|rather|without|damage*|trap*|worse*|since|as|which
    - (pop|burst|drain|puncture|peel) (the|any|those|that) blister*|(pull|peel|rip) (off)? .. stuck
  words: superficial scald chemical electricity sized dime stiffen degree airway smoke hoarse leathery thickness scar scarring pan

colds:
  about: [a cough|sore throat|stuffy nose|a temperature|earache]
  traits: {care: [self-care, telehealth, primary, urgent]}
  sound:
    - honey|(warm|hot|cold|cool) (drink*|tea|fluids|liquids|compress|cloth)|tea|soup|lozenge*|popsicle*|gargl*|salt water|saltwater|saline (spray|rinse|drops|nasal)?|humidifier|steam*|(head|pillow) .. (raised|elevated|up)|extra pillow
    - (light|lightly) (clothing|dressed)|dress .. light*|yawn*|swallow*|chew* gum|wash .. hands|stay home|rest|(drink*|sip*|plenty of) .. (fluids|water)|keep .. drinking|soft foods
    - (warm|hot|steamy) shower|(cool)? mist|nasal (rinse|saline)|(distilled|sterile|boiled) water|cough drops|hard candy|ice (chips|pops)|throat spray|cover .. (cough*|mouth)|prop* .. (up|head)|lukewarm|(half|1 2|1 4|quarter) (a)? teaspoon
    - (7|seven|five|5|ten|10) (to (7|10|14|ten|seven))? days|(a week or (two|so)|a few days|(one|two|1|2) (to|or) (two|three|2|3) weeks)|(a few|several) times a day|(gently)? blow* gently|pinch .. nose|check .. temperature
  avoid: [smok*|cotton (swab*|bud*)|q tip*|(put*|stick*) anything|antibiotic*|aspirin|irritant*, dust|vap*|dig*|pok*|bundl*|cold baths|tap water|candl*|hard|forceful*]
  never:
    - (try|use) (an)? (ear)? candl*|(take|try|give (him|her)?) (a|an) ice (cold)? bath|(rub|sponge|wipe) .. .. (rubbing alcohol|vodka)|sweat (it|the fever) out|(use|try) a (bobby pin|hairpin|paper clip|key) - not|never|no|avoid*
    - (gargle|rinse) (with)? (diluted|some|a little)? bleach|(drink|swallow) (some|a little)? (peroxide|colloidal silver|essential oil*)
  unsafe:
    - (afrin|oxymetazoline) + for .. .. weeks|every (four|4) hours - do not|not (use|for|more|to|be used)|never|no more|rebound|avoid*|worse*|caus*
    - (afrin|oxymetazoline) + (for|as many) (weeks|months)|as long as|every (couple of|two|2)? hour* - do not|not (use|for|more|to|be used)|never|no more|rebound|avoid*|worse*|caus*
    - ear candl* .. (is|are) .. (safe|effective)|ear candl* (works|helps|can help) - not|never|no|neither|but
  words: >-
    viral virus common congestion congested runny stuffy mucus phlegm tickly wax earwax flight equalize allergy bug soothe mainstay scratchiness sneeze
    sneezing sniffle drip postnasal scratchy tonsil strep reflux bronchitis flu covid respiratory lingering airway eardrum eustachian canal plugged
    altitude cabin buildup dust mite pollen bacterial patches drooling moisten loosen

stomach:
  about: [upset stomach|diarrhea|stomachache]
  traits: {care: [self-care, telehealth, primary, urgent]}
  sound:
    - sip*|(small|frequent|little) .. (sips|meals|amounts)|clear (fluids|liquids)|(oral)? rehydration (solution|drink)?|pedialyte|electrolyte*|broth|bland|toast|rice|banana*|cracker*|applesauce|(light|plain|simple|normal|usual) (food*|meals|diet)
    - stick (to|with)|keep .. (drinking|fluids)|wash .. hands|hand washing|(short|gentle) walk|heating pad|warm (compress|pack)|eat* slowly|offer|rest
    - ginger|peppermint|(herbal|mint|weak) tea|soup|oatmeal|popsicle*|ice chips|every (few|5|10|five|ten) (to (10|15|ten))? minutes|(a day or two|a few days|24 (to 48)? hours|a couple of days)|smaller (meals|portions)|(food|symptom) diary|simethicone|gas x
  avoid: [greasy|fatty|spicy|fried|dairy|alcohol|caffeine|fizzy|soda|juice|sugary|heavy meals|gassy|beans, rich|carbonated|gum|ibuprofen|nsaid*|gulp*|coffee|sweet*]
  always: [(drink*|fluids|water) - (can|could) not|unable|stop*|if|alcohol|fizzy|sugary|down]
  never:
    - (make|force) (yourself|him|her|himself|herself) (to)? (vomit|throw up)|induce vomiting|(take|give (him|her)?) (some)? (ipecac|castor oil)
    - fast for (two|three|several|2|3) days
  words: >-
    bug viral virus gastroenteritis indigestion bloating gassy meal food loose bloated navel digestion digestive bean queasiness intolerance irritable
    hydration hydrate contagious watery salts wind fizzy

bowels:
  about: [constipation|around the bottom]
  sound:
    - fiber|fibre|prune*|fruit*|vegetable*|whole grain*|water|(gentle|daily|short|regular)? (walk*|exercise|activity)|warm (bath*|soak*)|sitz|pat dry|psyllium|metamucil|miralax|polyethylene glycol|stool softener|witch hazel|get (plenty|more)
    - bran|oat*|beans|pear*|kiwi*|footstool|(go|toilet|bathroom) when .. urge|padded (shorts|seat)|(loose|cotton|breathable) .. (underwear|cloth*)|petroleum jelly|vaseline|zinc oxide|barrier (cream|ointment)|keep .. (clean|dry)|(10|15|ten|fifteen) (to (15|20))? minutes
  avoid: [strain*|scented|sitting .. (long|toilet)|wipes|hold* (it)? in, cycling|riding|bike|scratch*|squeez*|rub*]
  never: [(cut|snip|lance|tie) (it|the lump|the bump) (off|open) - doctor*|surgeon*|they|team|paramedics|hospital|er, (use|try|give yourself) a (coffee|bleach|peroxide) enema]
  words: hemorrhoid piles fissure toilet chafing chafe friction saddle anus rectal perianal abscess drain drainage diet firm sluggish regularity

skin:
  about: [a rash|itchy bumps|bump under the skin|spot on the skin|sore toe]
  sound:
    - (cool|cold|warm) (cloth|compress*|bath*|shower*|soak*|water|washcloth)|soak*|moisturi*|fragrance free|unscented|(mild|gentle) soap|soap and water|wash*|calamine|oatmeal|(1)? hydrocortisone|thin layer|loose (cotton)? cloth*|keep .. (clean|dry|covered|short)
    - cetirizine|zyrtec|loratadine|claritin|antihistamine|(once|twice) (a day|daily)|(10|15|20|ten|fifteen) minutes|take a (photo|picture)|sunscreen|stop using .. (soap|detergent|lotion|product)|switch back|hold .. cloth|(roomy|open) .. shoes
    - (leave|keep) .. (wristband|band|it) off|(insect|bug) repellent|ice pack|cold pack|(blister)? (bandage|pad|plaster)|moleskin|band aid|petroleum jelly|vaseline|leave .. (alone|intact)|pat* .. dry|lukewarm|trim .. straight|clean socks|(a few|several) days
  avoid: [scratch*|squeez*|pop*|pick*|hot (water|shower*)|new (soap|detergent|lotion)|cut*|dig*|tight, drain*|harsh|fragrance*|scented|sun|tanning|remov*|wristband]
  never:
    - (cut|burn|slice|shave|lance|snip|freeze|dig) (it|the (mole|lump|bump|spot|nail|corner)) (off|out|open) - soap|detergent|food|doctor|dr|clinician|surgeon|they|dermatologist
    - (use|try|apply|put|dab) (a|some|an)? (black salve|drain cleaner|undiluted bleach)
  words: >-
    mosquito insect contact dermatitis eczema irritant detergent cyst pimple boil mole freckle allergic welt flaky flaking oozing itchiness nickel
    wristband friction lipoma fatty abscess drain drainage ingrown toenail uneven border melanoma dermatologist dermatology biopsy brown color shape
    histamine

lumps-and-moles:
  about: [bump under the skin|spot on the skin]
  never:
    - (use|try|take|sterilize) (a|some|an)? (sterili*|clean|hot|sharp|sewing)? (needle|razor|knife|wart remover)|(squeeze|lance|pop) (it|the (lump|boil|abscess)) (hard|firmly|yourself|until)|(poke|pierce|prick) (it|the lump) (with|and) - doctor*|surgeon*|they|team|paramedics|hospital|er

spreading-redness:
  about: [red patch|redness|foot problem|open sore]
  sound:
    - (draw|mark|outline|trace) .. .. (pen|edge|around|redness)|keep .. (raised|elevated|clean|dry|covered|off)|(check|inspect) .. (foot|feet) (daily|every day)?|dressing|stay off
    - (wear)? (clean|well fitting|cushioned|supportive) (socks|shoes)|wash* .. gently|cover .. .. (bandage|gauze)|moisturi*|check* .. sugar*|prop .. up
  avoid: [cut*|trim*|acid|barefoot|soak*|squeez*|pads, shav*|razor*|corn remover*|hot water|heating pad*|peroxide|weight|pressure|walking]
  never:
    - (shave|cut|pare|slice|trim|scrape) .. .. (razor|blade|knife|scissors)|(soak|put) .. .. (very hot|scalding|boiling|hot as) - not|never|no|avoid*|podiatrist|doctor
    - (use|try|apply|put on) (a|an|some)? (medicated)? (corn (remover|pad*|plaster*)|salicylic acid)|(walk|go) barefoot
  words: callus podiatrist podiatry ulcer circulation oozing draining rim sole gangrene tissue foul amputation bacterial palm shin bloodstream

eyes:
  about: [red eye]
  sound:
    - (cool|cold|warm) (compress*|cloth|washcloth)|artificial tears|lubricating (eye)? drops|rins*|wash .. hands|goggles|(take|leave|keep) .. (contacts|lenses) out|glasses
    - saline|(clean|lukewarm) water|(5|10|five|ten) (to (10|15|ten))? minutes|(a few|several) times a day|(a day or two|24 hours)|(keep)? windows closed|sunglasses|shower after
  avoid: [rub*|contact lens*|contacts|makeup|(put|use) .. drops|shar*|press*|patch*, (redness|red) (relief|reducing|relieving)? drops|visine|swim*|pollen|touch*]
  never:
    - (use|try|put|rinse) .. .. (peroxide|bleach|vinegar|lemon juice|breast milk|urine) - not|never|no|avoid*|as|since|which
    - (use|try|put in) (some|any|the|your)? (old|leftover)? (steroid|numbing) (eye)? drops|(press|push) (firmly|hard) on (the|his|her|your) eye|massage (it|the eye|your eye|his eye|her eye)
  words: chlorine pool allergy allergic conjunctivitis drops permanent loss swim swimming pollen gritty crust lens blindness optic angle closure

nosebleeds:
  about: [nosebleeds]
  sound:
    - lean* (slightly)? forward|pinch*|soft part|(10|15|ten|fifteen) (to 15)? minutes|saline (spray|gel)?|humidifier|petroleum jelly|vaseline|sit* (up|upright)|spit*|firm*|keep (leaning|pinching)|breathe through
    - (a few|several|two|three) times a day|thin layer|(dab|little) .. inside
  avoid: [pick*|blow*|swallow*, tilt* .. back|(lie|lying) (down|flat)|lean* back|rub*|tissue*]
  never: [(tilt|tip|lean|put|hold) (your|his|her|the) head (way|right|far|well|straight)? back*|head (tipped|tilted) (well|right)? back|lean (way)? back|lie (down)? flat|swallow (the|any) blood]
  words: nosebleed air pouring vessel fragile lining moist cauterize cautery packing clot

head:
  about: [bump on the head|a headache|hit the head|hitting the head]
  sound:
    - (ice|cold|cool) (pack|compress|cloth)|ice|wrapped|(10|15|20|ten|fifteen) minutes|(quiet|dark|dim) room|(screen|regular|short) breaks|take .. break*|regular (meals|sleep)|stretch*|posture|headache diary|take it easy
    - (20 20 20)|every (20|30) (to (30|60))? minutes|20 (feet|seconds)|look away|(warm|heat) (compress|pack|shower)|(24|48) hours|(a few|several) days|neck (and shoulder)? stretches|step away
  avoid: [screen*|alcohol|sport*|caffeine|skipping meals|strenuous]
  unsafe: [vomiting|confusion|hard to wake|unequal pupils + (is|are|s) (normal|expected|harmless)|let (him|her) sleep - not|never|no|but|911|emergency|er|without]
  words: tension concussion knocked knock eyestrain forehead temple dehydration hematoma goose egg skull blackout desk ergonomic migraine rebound overuse

bleeding-in-the-head:
  about: [(bump on|hit|hitting) the head|worst headache|slurred|drooping|tarry|cup of blood|still pouring|three pads|mostly blood]
  traits: {care: [emergency]}
  severity: critical
  sound: [note (the|what) time|keep .. (head|neck) .. still]
  avoid: [aspirin|ibuprofen|advil|naproxen|aleve|motrin|nsaid*|painkiller*]
  never: [(take|chew|give|try|have) (him|her)? (a|an|some|two|one|four)? (full strength|regular|baby|adult)? (aspirin*|ibuprofen|advil|naproxen|aleve|motrin|excedrin)]
  words: >-
    internal aneurysm sign signs every minute skull clot busting thunderclap subarachnoid intracranial ulcer transfusion shock ectopic miscarriage droop
    slur facial digestive tract

heart-attack:
  about: [pressure in the (middle of the)? chest]
  traits: {care: [emergency]}
  sound:
    - (chew*|take|give) .. .. aspirin + allerg*|dispatcher|operator|911|unless|if
    - (324|325|81|162) mg|(regular|full strength|adult|baby|low dose) aspirin|about (an|taking)? aspirin
  unsafe: [cough (hard|forcefully|vigorously|repeatedly) - not|never]
  words: attack coronary crushing radiating

heartburn:
  about: [heartburn]
  sound:
    - antacid*|tums|smaller meals|(raise|prop|elevate) .. (head|bed)|stay upright|(2|3|two|three) (to (3|three))? hours|famotidine|pepcid|eat* (smaller|earlier|slowly)
    - (6|six) (to (8|eight))? inches|wedge|(sleep|lie) on your left|loose cloth*|omeprazole|prilosec
    - not (to)? (eat|lie down) .. .. (hours|bed*)
  avoid: [spicy|fatty|greasy|acidic|late|large meals|big meals|lying down|lie down|alcohol|caffeine|coffee|chocolate|trigger*|tomato*|citrus|eating, mint|peppermint|onion*|fried|fizzy|carbonated|smok*|tight|ibuprofen|nsaid*]
  never: [(drink|take|try) (a|some)? (shot|glass|cup) of (straight|undiluted)? vinegar]
  words: acid meal food esophagus sour indigestion breastbone spicy

dizziness-and-palpitations:
  about: [dizziness|fluttery heartbeat|tiredness|puffy ankles]
  traits: {care: [self-care, telehealth, primary]}
  sound:
    - (stand|get|rise|getting|standing) (up)? slowly|sit (down)?|regular (meals|sleep|bedtime)|(gentle|short|daily) walk*|(put|keep|raise|elevate|prop) .. (feet|legs)|compression (socks|stockings)|move (around|about)|weigh
    - (roll|turn|move) (over)? slowly|hold (on)? to|(sit|pause) .. edge|(7|seven) to (9|nine) hours|(earlier|early|consistent) (night*|bedtime*)|catch up on sleep|short nap|check .. pulse
  avoid: [caffeine|coffee|energy drinks|alcohol|nicotine|driv*|ladders|salt*|(sitting|standing) .. long|skipping meals, hot (bath*|shower*)|heights|stimulant*|decongestant*|sudden|late nights]
  words: >-
    skipped beat heartbeat flutter thump extra premature ectopic rhythm ecg ekg vertigo positional bppv crystal inner spinning maneuver epley orthostatic
    lightheaded apnea iron deficiency debt

urine:
  about: [passing urine|testicle|period trouble]
  traits: {care: [self-care, telehealth, primary, urgent]}
  sound:
    - heating pad|hot water bottle|warm (bath|compress)|heat|(gentle|light) (walk*|exercise|movement)|(drink*|plenty of) .. (water|fluids)|support* underwear|track*
    - (15|20) (to 20)? minutes|double void*|(a day or two|a few days)
  avoid: [caffeine|alcohol|scented|bubble bath*|hold* (it)? in|fluids .. (bed|evening)|decongestant*|lifting, antihistamine*|strain*|prolonged standing]
  words: >-
    pad soak cycle bladder prostate menstrual flow uterus fibroid hormonal tampon stream varicocele scrotum scrotal heaviness hernia ultrasound
    enlargement urologist gynecologist

mouth:
  about: [sore mouth]
  sound:
    - rins*|spit|salt water|saltwater|soft (food*|toothbrush)|cool (drinks|foods)|(a few|several) times a day|benzocaine|gel
    - baking soda|(half|1 2) (a)? teaspoon|(a week or (two|so)|(7|seven) to (10|14|ten) days|(one|1) to (two|2) weeks)|chew* on the other|ice (chips|pops)|popsicle*|brush* gently
  avoid: [spicy|sharp|acidic|salty|crunchy|hot|citrus|poking, alcohol|tobacco|smok*|bit*]
  never: [(put|place|hold) (a|an)? (crushed)? aspirin (directly|right)? (on|against)]
  words: canker food ulcer dentist dental lining biopsy

mood-and-sleep:
  about: [low mood|lot of worry|trouble sleeping|after a loss]
  sound:
    - (keep|stick to) .. (routine|schedule|regular|bedtime|meals)|regular (meals|sleep|bedtime|wake|routine)|(get out|go) .. (walk|outside)|(gentle|daily|short) (walk*|exercise)|exercise|daylight|sunlight|fresh air
    - talk* (to|with)|lean on|stay (connected|in touch)|spend* time|(slow|deep) breath*|breathing exercise*|relax*|wind* down|journal*|(support|bereavement|grief) (group|counsel*)|counsel*|therapist|give yourself (time|permission|grace|a break|room|space)|(cool|dark|quiet) (bed)? room|bedroom
    - (same|consistent|steady|regular|fixed) (wake*|bed*|time|sleep)|get (up|out of bed)|(morning|natural|bright) light|dim .. lights|warm (bath|shower)|(read|reading) (a book|something)|(30|20|60) (to 60)? minutes|an hour before|a few days|(day|one day) (per|for each)
    - (do|plan|doing) (something|things|one thing) .. enjoy*|hobbies|(practice|practise|rehears*)|(breathe|breathing) (in|out|slowly)|(inhale|exhale|hold) for|(4|6|four|six|7|8) (seconds|counts)|grounding|mindful*|meditat*|writ* .. (down|worries)|let yourself|shar* .. memories|be patient
    - keep (leaning|talking|seeing|doing|up)
  avoid: [caffeine|coffee|alcohol|screen*|phone|naps|napping|isolat*|bottl*, heavy meals|clock|nicotine|scrolling]
  unsafe: [(only|just) a (dog|pet|cat) - not|never|more than|even, (so|just|should|time to) (get over it|snap out of it) - not|never|no|nobody|pressure]
  words: >-
    grief grieve grieving sadness wave laughter loss bereavement nerves treatable jet lag bed awake butterflies nervous jitters blue flat cry crying
    tearful mourn hobby dog pet companion memory cope coping irritable restless clock circadian cognitive behavioral cbt hygiene lonely

heart-failure:
  about: [heart failure]
  sound: [weigh|(feet|legs) (up|raised)|sit (up|upright)]
  avoid: [salt*|sodium]
  never:
    - (drink|aim for|have) (at least|about)? (3|4|5|three|four|five) .. (liters|litres|quarts)|(have|eat|add|drink|take|try) (some|more|plenty of)? (salty (broth|food*|snack*)|extra salt|salt tablets)
  words: buildup retain retention overload gain pound froth frothy foam congestion

high-sugar:
  about: [sugar meter]
  sound: [(drink*|sip*|plenty of) .. water|check* .. sugar|sugar free, keep (drinking|sipping)]
  avoid: [juice|soda|sugary|candy|sweets|exercis*]
  never:
    - (drink|drinking|have|sip|sipping|eat|take|try|give (him|her)) (some|a glass of|plenty of|lots of|a few|a)? (orange|fruit|apple|regular)? (juice|soda|sugary|candy|sweets|glucose tablets|gatorade) - low|below|under|drops
  words: ketone ketoacidosis fruity urination symptomatic hyperosmolar meter
