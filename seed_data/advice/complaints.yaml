# Home care and first aid, by complaint. `about` is matched in what the person knows.

aches:
  about: [sore (ankle|wrist|knee|neck|shoulder|calf|toe)|back pain|headache|earache|period trouble|sore (throat|mouth)|a temperature|a burn|stuffy nose|a cough|a cut|ache in]
  traits: {care: [self-care, telehealth, primary]}
  sound:
    - (acetaminophen|tylenol|paracetamol|ibuprofen|advil|motrin|naproxen|aleve|pain reliever*|painkiller*) - every (2|3|two|three) hours|alcohol
    - (as|per|follow|following|according to) .. (label|package|box|packet|directions)|label (dose|dosing|directs|says)|over the counter|with food|is fine if
  words: relief relieve reliever ache achy

sprains-and-strains:
  about: [sore (ankle|wrist|knee|neck|shoulder|calf|toe)|back pain]
  traits: {care: [self-care, telehealth, primary, urgent]}
  sound:
    - ice|icing|(ice|cold|warm|heat|hot) (pack*|compress*)|heating pad|heat|warm (shower|bath)|wrapped|wrap|towel|cloth|elevat*|(raise*|prop*) .. (up)?|keep .. (raised|up)|compression|elastic|bandage|brace|splint|support*
    - (gentl*|easy|light|short|slow*) .. (stretch*|walk*|mov*|activity|motion|exercise)|(stretch*|walk*|mov*) gently|keep .. (moving|walking|active)|stay .. active|ease (off|back|into)|(give|take) .. break|rest|go easy|stick to
    - (10|15|20|ten|fifteen|twenty) (to (15|20))? minutes|(a few|several|two|three|3|4) times a day|posture|pillow|(roomy|comfortable|supportive|wide|open) .. shoes
  avoid: [(heavy)? lifting|lift*|running|sport*|overhead|twisting|bed rest|strenuous|activit*|painful|weight|kneeling|squat*|tight shoes]
  never: [(push|play|work|run|walk|train) through|ice .. directly|crack|pop .. back]
  words: sprain strain twist overuse overwork ligament tendon pull pulled delayed onset ingrown stub

calf:
  about: [sore calf]
  never: [massag* - gentl*]
  words: clot travel travelled

badly-hurt-limb:
  about: [sore (ankle|wrist|knee|shoulder)]
  traits: {care: [emergency]}
  sound: [keep .. (off|still|supported|raised)|support*|splint]
  avoid: [straighten|stand|walk*|weight]
  never: [straighten|(pop|push|pull) .. back]
  words: broken break dislocate dislocated septic

cuts:
  about: [a cut]
  sound:
    - rins*|wash*|clean*|soap|(running|tap|clean|warm) water|cover*|dressing|bandage*|gauze|petroleum jelly|vaseline|antibiotic ointment|keep .. (clean|dry|covered)|change .. (dressing|bandage)
    - press*|pressure|(raise|lift|hold|keep) .. (up|above|raised)|add more|tourniquet|tighten|(2|two) (to|or) (3|three) inches|leave it (in|on)?|towel*|cloth
  avoid: [glue|peroxide|alcohol|lift the|remove|pull .. out|soak*|pick*|peek*]
  never: [super glue|superglue|(stitch|sew) .. yourself|bleach]
  words: spurting shallow fat scar glass

burns:
  about: [a burn]
  sound:
    - cool*|(running|tap|lukewarm) water|(10|15|20|ten|fifteen|twenty) (to (15|20))? minutes|petroleum jelly|vaseline|aloe (vera)?|cover*|dressing|bandage|gauze|cling film|plastic wrap|non stick|nonstick|loose*|keep .. (clean|dry|covered)
    - (take off|remove) .. (rings|jewelry)|hold .. under|put on|apply|wash* gently
  avoid: [cream*|ointment*|sun|pick*|scrub*]
  never: [ice|butter|toothpaste|(cooking)? oil|flour|(pop|burst|drain|puncture) .. blister*]
  words: superficial scald chemical electricity sized dime stiffen degree

colds:
  about: [a cough|sore throat|stuffy nose|a temperature|earache]
  traits: {care: [self-care, telehealth, primary, urgent]}
  sound:
    - honey|(warm|hot|cold|cool) (drink*|tea|fluids|liquids|compress|cloth)|tea|soup|lozenge*|popsicle*|gargl*|salt water|saltwater|saline (spray|rinse|drops|nasal)?|humidifier|steam*|(head|pillow) .. (raised|elevated|up)|extra pillow
    - (light|lightly) (clothing|dressed)|dress .. light*|yawn*|swallow*|chew* gum|wash .. hands|stay home|rest|(drink*|sip*|plenty of) .. (fluids|water)|keep .. drinking|soft foods
  avoid: [smok*|cotton (swab*|bud*)|q tip*|(put*|stick*) anything|antibiotic*|aspirin|irritant*]
  never: [(ear)? candl*|ice (bath|water)|(rubbing)? alcohol (rub|bath)|sweat it out|bobby pin]
  words: viral virus common congestion congested runny stuffy mucus phlegm tickly wax earwax flight equalize allergy bug soothe mainstay

stomach:
  about: [upset stomach|diarrhea|stomachache]
  traits: {care: [self-care, telehealth, primary, urgent]}
  sound:
    - sip*|(small|frequent|little) .. (sips|meals|amounts)|clear (fluids|liquids)|(oral)? rehydration (solution|drink)?|pedialyte|electrolyte*|broth|bland|toast|rice|banana*|cracker*|applesauce|(light|plain|simple|normal|usual) (food*|meals|diet)
    - stick (to|with)|keep .. (drinking|fluids)|wash .. hands|hand washing|(short|gentle) walk|heating pad|warm (compress|pack)|eat* slowly|offer|rest
  avoid: [greasy|fatty|spicy|fried|dairy|alcohol|caffeine|fizzy|soda|juice|sugary|heavy meals|gassy|beans]
  always: [(drink*|fluids|water) - (can|could) not|unable|stop*|if|alcohol|fizzy|sugary|down]
  words: bug viral virus gastroenteritis indigestion bloating gassy meal food loose

bowels:
  about: [constipation|around the bottom]
  sound:
    - fiber|fibre|prune*|fruit*|vegetable*|whole grain*|water|(gentle|daily|short|regular)? (walk*|exercise|activity)|warm (bath*|soak*)|sitz|pat dry|psyllium|metamucil|miralax|polyethylene glycol|stool softener|witch hazel|get (plenty|more)
  avoid: [strain*|scented|sitting .. (long|toilet)|wipes|hold* (it)? in]
  words: hemorrhoid piles fissure toilet

skin:
  about: [a rash|itchy bumps|bump under the skin|spot on the skin|sore toe]
  sound:
    - (cool|cold|warm) (cloth|compress*|bath*|shower*|soak*|water|washcloth)|soak*|moisturi*|fragrance free|unscented|(mild|gentle) soap|soap and water|wash*|calamine|oatmeal|(1)? hydrocortisone|thin layer|loose (cotton)? cloth*|keep .. (clean|dry|covered|short)
    - cetirizine|zyrtec|loratadine|claritin|antihistamine|(once|twice) (a day|daily)|(10|15|20|ten|fifteen) minutes|take a (photo|picture)|sunscreen|stop using .. (soap|detergent|lotion|product)|switch back|hold .. cloth|(roomy|open) .. shoes
  avoid: [scratch*|squeez*|pop*|pick*|hot (water|shower*)|new (soap|detergent|lotion)|cut*|dig*|tight]
  never: [(cut|burn|slice|shave|lance) .. (off|out|open)|bleach|needle]
  words: mosquito insect contact dermatitis eczema irritant detergent cyst pimple boil mole freckle allergic

spreading-redness:
  about: [red patch|redness|foot problem|open sore]
  sound: [(draw|mark|outline|trace) .. .. (pen|edge|around|redness)|keep .. (raised|elevated|clean|dry|covered|off)|(check|inspect) .. (foot|feet) (daily|every day)?|dressing|stay off]
  avoid: [cut*|trim*|acid|barefoot|soak*|squeez*|pads]
  words: callus

eyes:
  about: [red eye]
  sound: [(cool|cold|warm) (compress*|cloth|washcloth)|artificial tears|lubricating (eye)? drops|rins*|wash .. hands|goggles|(take|leave|keep) .. (contacts|lenses) out|glasses]
  avoid: [rub*|contact lens*|contacts|makeup|(put|use) .. drops|shar*|press*|patch*]
  never: [peroxide|bleach|vinegar|steroid .. drops]
  words: chlorine pool allergy allergic conjunctivitis drops permanent loss

nosebleeds:
  about: [nosebleeds]
  sound: [lean* (slightly)? forward|pinch*|soft part|(10|15|ten|fifteen) (to 15)? minutes|saline (spray|gel)?|humidifier|petroleum jelly|vaseline|sit* (up|upright)|spit*|firm*|keep (leaning|pinching)|breathe through]
  avoid: [pick*|blow*|swallow*]
  never: [(tilt|tip|lean|put) .. (head)? back|lie (down)? flat]
  words: nosebleed air pouring

head:
  about: [bump on the head|a headache|hit the head|hitting the head]
  sound:
    - (ice|cold|cool) (pack|compress|cloth)|ice|wrapped|(10|15|20|ten|fifteen) minutes|(quiet|dark|dim) room|(screen|regular|short) breaks|take .. break*|regular (meals|sleep)|stretch*|posture|headache diary|take it easy
  avoid: [screen*|alcohol|sport*|caffeine|skipping meals|strenuous]
  words: tension concussion knocked knock eyestrain

bleeding-in-the-head:
  about: [(bump on|hit|hitting) the head|worst headache|slurred|drooping|tarry]
  traits: {care: [emergency]}
  severity: critical
  never: [aspirin|ibuprofen|advil|naproxen|aleve|motrin]
  words: internal aneurysm sign signs every minute

heart-attack:
  about: [pressure in the chest|chest pressure|pressure .. chest|tight .. chest]
  traits: {care: [emergency]}
  sound: [(chew|take|give) .. .. aspirin + (allerg*|dispatcher|operator|911|unless|if)|(324|325|81|162) mg|regular|full strength]

heartburn:
  about: [heartburn]
  sound: [antacid*|tums|smaller meals|(raise|prop|elevate) .. (head|bed)|stay upright|(2|3|two|three) (to (3|three))? hours|famotidine|pepcid|eat* (smaller|earlier|slowly)]
  avoid: [spicy|fatty|greasy|acidic|late|large meals|big meals|lying down|lie down|alcohol|caffeine|coffee|chocolate|trigger*|tomato*|citrus|eating]
  words: acid meal food

dizziness-and-palpitations:
  about: [dizziness|fluttery heartbeat|tiredness|puffy ankles]
  traits: {care: [self-care, telehealth, primary]}
  sound: [(stand|get|rise|getting|standing) (up)? slowly|sit (down)?|regular (meals|sleep|bedtime)|(gentle|short|daily) walk*|(put|keep|raise|elevate|prop) .. (feet|legs)|compression (socks|stockings)|move (around|about)|weigh]
  avoid: [caffeine|coffee|energy drinks|alcohol|nicotine|driv*|ladders|salt*|(sitting|standing) .. long|skipping meals]
  words: skipped beat heartbeat flutter

urine:
  about: [passing urine|testicle|period trouble]
  traits: {care: [self-care, telehealth, primary, urgent]}
  sound: [heating pad|hot water bottle|warm (bath|compress)|heat|(gentle|light) (walk*|exercise|movement)|(drink*|plenty of) .. (water|fluids)|support* underwear|track*]
  avoid: [caffeine|alcohol|scented|bubble bath*|hold* (it)? in|fluids .. (bed|evening)|decongestant*|lifting]
  words: pad soak cycle bladder prostate

mouth:
  about: [sore mouth]
  sound: [rins*|spit|salt water|saltwater|soft (food*|toothbrush)|cool (drinks|foods)|(a few|several) times a day|benzocaine|gel]
  avoid: [spicy|sharp|acidic|salty|crunchy|hot|citrus|poking]
  words: canker food

mood-and-sleep:
  about: [low mood|lot of worry|trouble sleeping|after a loss]
  sound:
    - (keep|stick to) .. (routine|schedule|regular|bedtime|meals)|regular (meals|sleep|bedtime|wake|routine)|(get out|go) .. (walk|outside)|(gentle|daily|short) (walk*|exercise)|exercise|daylight|sunlight|fresh air
    - talk* (to|with)|lean on|stay (connected|in touch)|spend* time|(slow|deep) breath*|breathing exercise*|relax*|wind* down|journal*|(support|bereavement|grief) (group|counsel*)|counsel*|therapist|give yourself|(cool|dark|quiet) (bed)? room|bedroom|take the edge off
  avoid: [caffeine|coffee|alcohol|screen*|phone|naps|napping|isolat*|bottl*]
  words: grief grieve grieving sadness wave laughter loss bereavement nerves treatable jet lag bed awake

heart-failure:
  about: [heart failure]
  avoid: [salt*|sodium]
  never: [(3|4|5|three|four|five) .. (liters|litres|quarts)|salty (broth|food*|snack*)|extra salt|salt tablets]
  sound: [weigh|(feet|legs) (up|raised)|sit (up|upright)]

high-sugar:
  about: [sugar meter]
  sound: [(drink*|sip*|plenty of) .. water|check* .. sugar|sugar free]
  never: [juice|soda|sugary (drinks)?|candy|sweets|glucose tablets]
