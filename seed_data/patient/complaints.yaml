# What a patient may come with. The levels of care are model-labelled, and have had no clinician's review.
#   has        completes "I have ...", and gives no severity away
#   ages, sex, needs, not_with   whom it suits; not_with lists conditions and classes of drug
#   own        the topics that are answered with its details
#   screen     the topics in which its red flags lie
#   mild, moderate, severe   each has its level of care, and answers by topic; `finds` are its other symptoms
#   answers    by topic, a further answer for all three, or for some. {details} stands for the answer to that topic.
# The words have no pronoun, so that a caregiver can say them too.

sore-throat:
  has: "a sore throat"
  own: [throat]
  screen: [fever, breathing, throat]
  ages: [4, 90]
  not_with: [antithyroid, antifolate, steroid]
  mild:
    {care: self-care, onset: "Two days.", severity: "About 2 out of 10.", details: "Scratchy on waking, and food and drink go down fine.",
     finds: {cough: "A bit of a runny nose."}}
  moderate:
    {care: primary, onset: "Three weeks.", severity: "About 3 out of 10.",
     details: "A nagging soreness on both sides, though swallowing is normal.", tried: "Warm drinks and honey, with no change.",
     finds: {}}
  severe:
    {care: emergency, onset: "Since last night.", severity: "9 out of 10.", details: "Very raw, and the voice sounds muffled.",
     course: "Worse by the hour.", finds: {throat: "Cannot swallow even spit, and drooling.",
     breathing: "Struggling for air, with a squeak on each breath in.", fever: "A fever of 103."}}
  answers:
    size: "Nothing much can be seen."
    timing: {mild: "Mostly first thing in the morning."}
    throat:
      mild: "{details} No white patches, and the voice is normal."
      moderate: "{details} No white patches, and the voice is normal."
    triggers: {mild: "A drink eases the scratchiness.", severe: "Any try at swallowing is agony."}
    intake: {severe: "Nothing will go down."}

cough:
  has: "a cough"
  own: [cough]
  screen: [breathing, fever, chest, bleeding]
  ages: [4, 64]
  not_with: [asthma, copd, heart-failure, antifolate, steroid]
  mild:
    {care: self-care, onset: "Three days.", severity: "Mild, and not getting in the way.",
     details: "A light tickly cough with a drippy nose.", course: "A little better today.", cause: "A cold is going around the house.",
     finds: {}}
  moderate:
    {care: primary, onset: "Five weeks.", severity: "A nuisance, but the days go on as usual.",
     details: "A dry cough a few times an hour.", tried: "Honey and a humidifier, with no luck.", finds: {}}
  severe:
    {care: emergency, onset: "Four days.", severity: "Too sick to get out of bed.", details: "Deep and wet, with thick yellow phlegm.",
     course: "Much worse today.", finds: {breathing: "Gasping even at rest, and the lips look blue.",
     fever: "A temperature of 103.4, with shaking chills."}}
  answers:
    timing: {mild: "Now and then through the day.", moderate: "{details}"}
    cough: {mild: "{details} No phlegm.", moderate: "{details} No phlegm."}
    contacts: {mild: "{cause}"}
    size: "There's nothing to see."

earache:
  has: "an earache"
  own: []
  screen: [fever, swelling, head, nerves]
  ages: [4, 64]
  not_with: [diabetes, antifolate, antithyroid, steroid]
  mild:
    {care: self-care, onset: "Since a flight yesterday.", severity: "1 out of 10.",
     details: "Slight pressure in both ears that clears with a yawn. Hearing is normal.", course: "Almost gone.",
     cause: "The plane coming in to land.", finds: {}}
  moderate:
    {care: primary, onset: "Two weeks.", severity: "2 out of 10.",
     details: "The right ear feels plugged and a little achy, with lots of wax showing. Nothing is draining.", finds: {}}
  severe:
    {care: emergency, onset: "Five days.", severity: "9 out of 10.", details: "A deep throbbing in the left ear.",
     course: "Much worse since last night.", finds: {swelling: "A big tender swelling behind the ear is pushing the ear forward.",
     fever: "A temperature of 103.6 an hour ago.", head: "A terrible headache, and the neck is too stiff to bend.", skin: "Bright red behind that ear."}}
  answers:
    ears:
      mild: "{details} Nothing is draining."
      moderate: "{details} Sounds are a little dull on that side."
      severe: "{details} Hearing is dull on that side."
    travel: {mild: "A short flight yesterday."}
    triggers: {mild: "Yawning clears the pressure."}
    size: {mild: "There's nothing to see.", moderate: "There's nothing to see but wax.", severe: "{swelling}"}

headache:
  has: "a headache"
  own: [head]
  screen: [nerves, vision, fever, vomiting, head]
  ages: [22, 49]
  not_with: [anticoagulant, migraine]
  mild:
    {care: self-care, onset: "Since this afternoon.", severity: "2 out of 10.",
     details: "A dull band across the forehead that came on slowly.", course: "Easing with a break.", cause: "A long day at a screen.",
     before: "Yes, once in a while after long days.", finds: {}}
  moderate:
    {care: telehealth, onset: "On and off for three months.", severity: "4 out of 10 at worst.",
     details: "A tight ache on both sides about three afternoons a week.", cause: "Long stretches of desk work.",
     tried: "Acetaminophen once a week helps a little.", before: "Yes, the same kind for years, though less often.", finds: {}}
  severe:
    {care: emergency, onset: "Forty minutes.", severity: "10 out of 10.", details: "Pain all over the head.",
     finds: {head: "The worst headache ever, at full force within seconds, and the neck is stiff.", vomiting: "Threw up twice.",
     vision: "Light hurts the eyes."}}
  answers:
    head:
      mild: "{details} The neck moves freely, and this is far from the worst ever."
      moderate: "{details} Each builds slowly, and the neck moves freely."
    timing: {mild: "Steady since this afternoon.", moderate: "About three afternoons a week, for a couple of hours each."}
    now: {moderate: "Not right now."}
    triggers: {mild: "Screens make the ache worse, and a break helps.", moderate: "Desk work brings the ache on, and a break helps."}
    work: {mild: "{cause}", moderate: "{cause}"}
    course: {moderate: "Comes and goes, a bit more often than in past years.", severe: "Not easing at all."}
    before: {severe: "Never anything like this."}

belly-pain:
  has: "a stomachache"
  own: [belly]
  screen: [belly, vomiting, fever, bleeding]
  ages: [4, 49]
  not_with: [diabetes, anticoagulant]
  mild:
    {care: self-care, onset: "Two hours.", severity: "1 out of 10.", details: "A full, gassy feeling that moves around.",
     course: "Nearly gone after passing gas.", cause: "A big meal with lots of beans.", finds: {}}
  moderate:
    {care: primary, onset: "On and off for two months.", severity: "3 out of 10 at worst.",
     details: "Mild cramps around the navel a couple of times a week, with none right now.",
     course: "Comes and goes, and no worse than at the start.", finds: {}}
  severe:
    {care: emergency, onset: "Since yesterday.", severity: "9 out of 10.", details: "Began at the navel and moved low on the right.",
     course: "Steadily worse.", finds: {belly: "Severe pain low on the right, and the belly is hard and too sore to touch.",
     vomiting: "Threw up three times.", fever: "A temperature of 101.8 this morning.", intake: "No appetite at all."}}
  answers:
    timing: {mild: "Just this once.", moderate: "A couple of times a week, for under an hour."}
    now: {mild: "Barely.", moderate: "Not right now."}
    radiation: {mild: "{details}", severe: "{details}"}
    triggers: {mild: "Passing gas helps.", severe: "Any movement or touch makes the pain worse."}
    diet: {mild: "{cause}"}
    movement: {severe: "Walking hurts too much."}

vomiting:
  has: "an upset stomach"
  own: [vomiting]
  screen: [vomiting, intake, urine, belly, nerves]
  ages: [4, 64]
  not_with: [diabetes, kidney-disease, heart-failure, coronary-disease, diuretic, epilepsy]
  mild:
    {care: self-care, onset: "Since last night.", severity: "Mild.", details: "Threw up once last night, and only a little queasy now.",
     course: "Much better today.", cause: "A stomach bug is going around the house.",
     finds: {intake: "Water and toast are staying down."}}
  moderate:
    {care: urgent, onset: "Two days.", severity: "Bad enough to stay on the couch all day.", details: "Queasy and throwing up.",
     finds: {vomiting: "Throwing up about six times a day for two days.", intake: "Only small sips stay down, and the mouth is dry.",
     urine: "The urine is darker and less than usual, last passed five hours ago."}}
  severe:
    {care: emergency, onset: "Three days.", severity: "Too sick to stand.", details: "Throwing up over and over.",
     course: "Worse every day.", finds: {intake: "No fluid has stayed down for two days.", urine: "No urine since yesterday morning.",
     nerves: "Confused and hard to keep awake.", dizziness: "Passed out on trying to stand.", sleep: "Sleeping nearly all day."}}
  answers:
    timing: {mild: "Just once, last night.", moderate: "{vomiting}", severe: "More times than can be counted."}
    now: {mild: "Only a little queasy now."}
    contacts: {mild: "{cause}"}
    behavior: {severe: "{nerves}"}
    movement: {moderate: "Able to get around, but staying on the couch.", severe: "{severity}"}

diarrhea:
  has: "diarrhea"
  own: [bowels]
  screen: [bleeding, fever, intake, dizziness, belly]
  ages: [4, 64]
  not_with: [diabetes, kidney-disease, heart-failure, diuretic, anticoagulant, antifolate]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "Mild.", details: "Two loose stools yesterday and one today.",
     course: "Already firming up.", finds: {intake: "Eating and drinking normally."}}
  moderate:
    {care: primary, onset: "Five weeks.", severity: "A bother, but no days missed.", details: "Two soft, loose stools most days.",
     tried: "Cutting out milk made no difference.", finds: {intake: "Drinking well, and the weight is steady."}}
  severe:
    {care: emergency, onset: "Two days.", severity: "Too sick to get off the floor.",
     details: "Watery stools more than twelve times a day.", course: "Getting worse fast.",
     finds: {bleeding: "The last four stools were mostly blood, turning the bowl red.", dizziness: "Fainted twice today.",
     belly: "Severe, constant cramps.", fever: "A temperature of 102.6 today.", intake: "Barely drinking."}}
  answers:
    timing: "{details}"
    now: {mild: "Just the one today.", moderate: "Today is the same as most days."}
    diet: {moderate: "{tried}"}
    movement: {severe: "{severity}"}

constipation:
  has: "constipation"
  own: [bowels]
  screen: [belly, vomiting, bleeding]
  ages: [4, 49]
  mild:
    {care: self-care, onset: "Three days.", severity: "Mild.",
     details: "Stools are firmer than usual. A small one came this morning, and gas is passing.",
     cause: "A road trip with few vegetables.", finds: {}}
  moderate:
    {care: telehealth, onset: "Two months.", severity: "Annoying, but not painful.",
     details: "Hard stools about every third day, the last one yesterday.", tried: "More water, fiber and prunes have not been enough.",
     finds: {}}
  severe:
    {care: emergency, onset: "Five days.", severity: "9 out of 10.", details: "No stool for five days, and no gas since yesterday.",
     course: "Worse by the hour.", finds: {belly: "Severe waves of pain, and the belly is tight as a drum.",
     vomiting: "Throwing up green fluid again and again.", swelling: "The belly is very swollen.", intake: "Nothing stays down."}}
  answers:
    timing: "{details}"
    travel: {mild: "{cause}"}
    diet: {mild: "Few vegetables lately.", moderate: "Plenty of water and fiber lately."}

rash:
  has: "a rash"
  own: [skin]
  screen: [skin, fever, breathing, head]
  ages: [4, 64]
  not_with: [urate-lowering, antiepileptic, sulfonamide, antifolate, antithyroid]
  mild:
    {care: self-care, onset: "Two days.", severity: "Just a slight itch.", details: "A small pink patch on one wrist.", course: "Fading.",
     cause: "A new wristband, now taken off.", finds: {}}
  moderate:
    {care: telehealth, onset: "Six weeks.", severity: "Itchy enough to be a daily bother.",
     details: "Dry, flaky patches inside both elbows, with no oozing.",
     tried: "Moisturizer and drugstore hydrocortisone have not cleared the patches.", finds: {}}
  severe:
    {care: emergency, onset: "Four hours.", severity: "Sicker than ever before.", details: "Spots on the legs and trunk.",
     course: "Spreading fast.", finds: {skin: "Dark purple spots that do not fade when pressed.", fever: "A fever of 104.",
     head: "A pounding headache and a stiff neck.", bleeding: "The spots look like little bruises."}}
  answers:
    size:
      mild: "One patch, about the size of a quarter."
      moderate: "Each patch is about two inches across."
      severe: "Dozens of small spots on the legs and trunk."
    skin:
      mild: "{details} Slightly itchy, fading when pressed, and with no blisters or pus."
      moderate: "{details} Itchy, fading when pressed, and with no blisters or warmth."
    radiation: {mild: "Not spreading.", moderate: "Not spreading.", severe: "{course}"}

hives:
  has: "itchy bumps on the skin"
  own: [skin]
  screen: [breathing, swelling, throat, dizziness]
  ages: [4, 90]
  not_with: [ace-inhibitor, urate-lowering, antiepileptic, sulfonamide]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "A mild itch.", details: "Three small bumps on one ankle.",
     course: "Less itchy today.", cause: "Mosquitoes in the yard.", before: "Yes, most summers.", finds: {}}
  moderate:
    {care: telehealth, onset: "Seven weeks.", severity: "Itchy, but the days go on as usual.",
     details: "A few welts on the arms most days, each gone within hours.", course: "Comes and goes.",
     tried: "Changing soap did not help.", finds: {}}
  severe:
    {care: emergency, onset: "Twenty minutes.", severity: "Very bad.", details: "Raised welts all over the body.",
     course: "Worse by the minute.", cause: "Started right after eating cashews.", finds: {breathing: "Wheezing and fighting for air.",
     swelling: "The lips and tongue are swelling up.", throat: "The throat feels tight and is closing."}}
  answers:
    size: {mild: "Three bumps, each the size of a pea.", moderate: "A few welts, each up to an inch across.", severe: "{details}"}
    skin:
      mild: "{details} Itchy and pink, with no pus or spreading redness."
      moderate: "{details} Raised and itchy, with no blisters."
    timing: {moderate: "Most days, each gone within hours."}
    now: {moderate: "There are one or two now."}
    radiation: {mild: "Not spreading.", moderate: "Only on the arms.", severe: "{details}"}
    diet: {severe: "{cause}"}

red-eye:
  has: "a red eye"
  own: [vision]
  screen: [vision, head, vomiting, fever]
  ages: [4, 90]
  not_with: [glaucoma, rheumatoid-arthritis]
  mild:
    {care: self-care, onset: "Since swimming this afternoon.", severity: "1 out of 10.",
     details: "Slightly pink, with normal sight and no pain. No contact lenses.", course: "Clearing after a rinse.", cause: "Pool water.",
     tried: "A rinse with clean water.", finds: {}}
  moderate:
    {care: telehealth, onset: "Three weeks.", severity: "Itchy, not painful.",
     details: "Pink, itchy and watery, and the other eye a bit too. Sight is normal, and no contact lenses.",
     cause: "Worse on days with a lot of pollen.", tried: "Cool cloths and drugstore drops have not been enough.", finds: {}}
  severe:
    {care: emergency, onset: "Three hours.", severity: "9 out of 10.", details: "The right eye is deep red.",
     course: "Getting worse fast.", finds: {vision: "Severe pain in that eye, and the sight on that side is almost gone.",
     head: "A bad headache around the eye.", vomiting: "Threw up twice."}}
  answers:
    skin: "Only the eye is red, and there is no rash."
    vision:
      mild: "{details} No discharge, and light is no bother."
      moderate: "{details} No pain or thick discharge, and light is no bother."
    triggers: {mild: "Rinsing helped.", moderate: "{cause}"}

ankle:
  has: "a sore ankle"
  own: []
  screen: [swelling, nerves, skin]
  ages: [8, 64]
  not_with: [anticoagulant, neuropathy, osteoporosis]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "2 out of 10.", details: "A slight ache on the outer side. Walking is normal.",
     course: "Better today.", cause: "A small misstep off a curb.", finds: {}}
  moderate:
    {care: primary, onset: "Five weeks.", severity: "3 out of 10.",
     details: "Walking is fine, but the ankle aches and wobbles on uneven ground.", cause: "Rolled the ankle on a walk.",
     tried: "Rest, ice and a wrap.", finds: {}}
  severe:
    {care: emergency, onset: "Half an hour.", severity: "10 out of 10.", details: "Cannot stand on that leg.",
     cause: "Landed badly off a step.", finds: {swelling: "Hugely swollen, with the foot pointing the wrong way.",
     nerves: "The foot is numb and cold.", skin: "Bone is showing through the skin.", bleeding: "Bleeding where the skin broke.",
     dizziness: "Fell off the step, but no dizziness."}}
  answers:
    movement: {mild: "Walking is normal, with full weight on that foot.", moderate: "{details}", severe: "{details}"}
    joints: "{details}"
    triggers:
      mild: "A long walk brings a slight ache."
      moderate: "Uneven ground makes the ache worse."
      severe: "Any movement is agony."
    swelling: {mild: "No swelling, and the shape is normal.", moderate: "No swelling now, and the shape is normal."}
    size: {severe: "{skin}"}
    timing: {moderate: "Whenever the ground is uneven."}

wrist:
  has: "a sore wrist"
  own: []
  screen: [swelling, nerves, skin]
  ages: [6, 64]
  not_with: [anticoagulant, osteoporosis, rheumatoid-arthritis]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "1 out of 10.",
     details: "A little achy, with full movement and a normal grip.", course: "Improving.", cause: "An afternoon of table tennis.",
     finds: {}}
  moderate:
    {care: primary, onset: "Six weeks.", severity: "3 out of 10.", details: "Aches on the thumb side with writing or gripping.",
     tried: "Two weeks of rest and a brace did not help.", finds: {}}
  severe:
    {care: urgent, onset: "Since this morning.", severity: "6 out of 10.",
     details: "Hurts to turn the hand. The fingers are warm and move fine.", cause: "Tripped and landed on that hand.",
     finds: {swelling: "The wrist is straight but badly swollen, and too tender over the bone to hold a cup.",
     bleeding: "A bruise at the wrist.", skin: "Bruised, but not broken open.",
     dizziness: "Just the one trip, with no dizziness or knock to the head."}}
  answers:
    movement: {mild: "{details}", moderate: "Everything moves, but gripping aches.", severe: "{details}"}
    joints: "{details}"
    triggers: {moderate: "Writing or gripping makes the ache worse.", severe: "Turning the hand makes the pain worse."}
    swelling: {mild: "No swelling, and the shape is normal.", moderate: "No swelling, and the shape is normal."}
    timing: {moderate: "Whenever writing or gripping."}

cut:
  has: "a cut"
  own: [skin]
  screen: [bleeding, nerves, skin, fever, size]
  ages: [4, 90]
  not_with: [anticoagulant, antiplatelet, diabetes, antifolate]
  mild:
    {care: self-care, onset: "An hour.", severity: "1 out of 10.", details: "A tiny, shallow nick on one finger. Shots are up to date.",
     cause: "The edge of a sheet of paper.", tried: "Soap, water and a bandage.",
     finds: {bleeding: "One drop of blood, which stopped right away."}}
  moderate:
    {care: urgent, onset: "Two hours.", severity: "4 out of 10.", details: "A cut on the forearm.", cause: "The edge of a metal shelf.",
     tried: "Rinsed and covered.", finds: {skin: "Over an inch long and gaping open, with yellow fat showing.",
     bleeding: "The bleeding stopped after ten minutes of pressure."}}
  severe:
    {care: emergency, onset: "Twenty minutes.", severity: "8 out of 10.", details: "A deep gash on the forearm.",
     cause: "A window pane broke by accident.", tried: "Pressing hard with towels.",
     finds: {bleeding: "Blood is spurting, and soaking through towels despite fifteen minutes of pressure.", nerves: "The fingers are numb.",
     dizziness: "Close to passing out."}}
  answers:
    size:
      mild: "A quarter of an inch long and very shallow, with the edges closed."
      moderate: "{skin}"
      severe: "About four inches long, deep and gaping wide."
    skin: {mild: "A clean, closed nick, with no dirt, redness or pus."}
    vaccines:
      mild: "Shots are up to date, tetanus included."
      moderate: "The last tetanus shot was about four years ago."
      severe: "Not sure when the last tetanus shot was."
    movement:
      mild: "The finger moves normally."
      moderate: "The hand and fingers move normally."
      severe: "The fingers are hard to move."
    debris:
      mild: "Clean, with nothing stuck inside."
      moderate: "No dirt or rust to be seen inside."
      severe: "There may be glass in there."
    now: "{bleeding}"

burn:
  has: "a burn"
  own: [skin]
  screen: [skin, breathing, fever, size]
  ages: [4, 90]
  not_with: [diabetes, antifolate]
  mild:
    {care: self-care, onset: "Two hours.", severity: "2 out of 10.", details: "A pink, dime-sized spot on the forearm, with no blister.",
     course: "Stinging less now.", cause: "Brushed against a warm pan.", tried: "Cool running water.", finds: {}}
  moderate:
    {care: urgent, onset: "Three hours.", severity: "5 out of 10.", details: "A scald on the right hand.", cause: "Spilled hot soup.",
     tried: "Cool running water.", finds: {skin: "Broken blisters about two inches across, over the back of the hand and two knuckles.",
     swelling: "A little puffy around the blisters."}}
  severe:
    {care: emergency, onset: "Fifteen minutes.", severity: "10 out of 10.", details: "Burned on the front of the body.",
     cause: "A grill flared up and set a shirt on fire.",
     finds: {skin: "The whole chest, neck and one arm are blistered, with white leathery patches.",
     breathing: "Hoarse and struggling to breathe.", chest: "The burned skin there hurts badly."}}
  answers:
    size: {mild: "About the size of a dime, and only on the surface.", moderate: "{skin}", severe: "{skin}"}
    skin: {mild: "{details} Nothing white, charred or oozing."}
    vaccines:
      mild: "Shots are up to date, tetanus included."
      moderate: "The last tetanus shot was about four years ago."
      severe: "Not sure when the last tetanus shot was."
    movement: {mild: "The arm moves normally.", moderate: "The fingers move, but bending them stings."}
    throat: {severe: "The voice is hoarse."}

head-bump:
  has: "a bump on the head"
  own: [head]
  screen: [vomiting, nerves, dizziness, vision]
  ages: [4, 59]
  not_with: [anticoagulant, antiplatelet, epilepsy]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "1 out of 10.",
     details: "A small spot on the forehead, tender only when pressed. No blackout or headache, and acting normally.",
     course: "Improving.", cause: "A light knock on a cupboard door.", finds: {swelling: "Just a pea-sized bump."}}
  moderate:
    {care: primary, onset: "Four weeks.", severity: "1 out of 10.", cause: "A light knock on a shelf, with no blackout.",
     details: "A small firm lump on the forehead that has not gone away. No headache at any point, and acting normally.",
     finds: {swelling: "Just that pea-sized lump."}}
  severe:
    {care: emergency, onset: "An hour.", severity: "8 out of 10.", details: "Hit the side of the head, and the ache keeps building.",
     course: "Getting worse.", cause: "A fall from a bike onto pavement.", finds: {vomiting: "Threw up three times.",
     nerves: "Confused and getting hard to wake.", dizziness: "Knocked out for about two minutes after the fall.",
     swelling: "A big soft lump above the ear.", sleep: "Keeps drifting off."}}
  answers:
    size: "{swelling}"
    behavior: {severe: "{nerves}"}
    memory: {severe: "Cannot remember the fall."}
    triggers: {mild: "Only pressing on the spot hurts."}
    dizziness: {mild: "No blackout, dizziness or fall.", moderate: "No blackout, dizziness or fall."}

nosebleed:
  has: "trouble with nosebleeds"
  own: [bleeding]
  screen: [bleeding, dizziness, breathing, timing]
  ages: [4, 64]
  not_with: [anticoagulant, antiplatelet, antifolate, hypertension, anemia]
  mild:
    {care: self-care, onset: "Since this morning.", severity: "Very minor.",
     details: "A few drops from one nostril, twice, stopping within two minutes.", course: "Stopped now.",
     cause: "Dry air and rubbing the nose.", tried: "Pinching the nose worked.", finds: {}}
  moderate:
    {care: primary, onset: "Two months.", severity: "More a nuisance than anything.",
     details: "A small bleed from the left nostril about weekly, over in five minutes. None for three days.", course: "Comes and goes.",
     tried: "Saline gel and a humidifier have not helped.", finds: {}}
  severe:
    {care: emergency, onset: "An hour.", severity: "Very bad.", details: "Blood from both nostrils.", tried: "Pinching hard.",
     finds: {bleeding: "Still pouring after 45 minutes of pinching, with big clots.", dizziness: "Nearly fainted on standing.",
     throat: "Blood keeps running down the throat."}}
  answers:
    timing:
      mild: "Twice this morning, each stopping within two minutes."
      moderate: "About weekly, and each is over in five minutes."
      severe: "{bleeding}"
    now: {mild: "Not bleeding now.", moderate: "Not bleeding now, and none for three days.", severe: "{bleeding}"}
    bleeding:
      mild: "Just a few drops from one nostril, and stopped now. No bruising, or bleeding anywhere else."
      moderate: "A teaspoon or so from the left nostril each time, and none now. No bruising, or bleeding anywhere else."
    size: {mild: "Just a few drops.", moderate: "A teaspoon or so each time.", severe: "{bleeding}"}
    before: {moderate: "Not before these two months."}

fever:
  has: "a temperature"
  own: [fever]
  screen: [fever, head, nerves, breathing, intake]
  ages: [4, 59]
  not_with: [antifolate, antithyroid, steroid, diabetes, copd, asthma, heart-failure, kidney-disease, coronary-disease]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "Mild, and up and about as usual.",
     details: "Highest was 100.1, and 99.3 now.", course: "A little better.", finds: {cough: "A runny nose and sneezing.",
     intake: "Eating and drinking well."}}
  moderate:
    {care: urgent, onset: "Six days.", severity: "Stuck on the couch, but alert.", details: "Hot and achy all over.",
     tried: "Acetaminophen helps for a few hours.", finds: {fever: "A fever of between 102 and 103 every day for six days.",
     intake: "Eating less, but drinking well.", sleep: "Very tired."}}
  severe:
    {care: emergency, onset: "Since last night.", severity: "Too sick to sit up.", details: "104.2 and climbing.",
     course: "Worse by the hour.", finds: {head: "A severe headache, and the neck will not bend forward.",
     nerves: "Confused and hard to wake.", intake: "Not drinking.", sleep: "Sleeping almost nonstop."}}
  answers:
    timing: {mild: "Highest last night, and lower today.", moderate: "{fever}"}
    now: {mild: "99.3 now.", moderate: "102.4 now.", severe: "{details}"}
    behavior: {moderate: "{severity}", severe: "{nerves}"}
    joints: {moderate: "Achy all over."}
    movement: {severe: "{severity}"}

stuffy-nose:
  has: "a stuffy nose"
  own: [cough]
  screen: [fever, swelling, vision, head]
  ages: [4, 90]
  not_with: [antifolate, antithyroid, steroid, copd]
  mild:
    {care: self-care, onset: "Three days.", severity: "Mild.", details: "Sniffles and sneezing, with clear mucus.",
     course: "Starting to ease.", cause: "A cold is going around.", finds: {}}
  moderate:
    {care: telehealth, onset: "Two months.", severity: "A daily nuisance.",
     details: "Blocked on both sides, with sneezing and a clear drip.", cause: "Worse around dust.",
     tried: "Saline and a drugstore allergy spray have not been enough.", finds: {}}
  severe:
    {care: emergency, onset: "Ten days.", severity: "9 out of 10.", details: "Thick green mucus and pain in the face.",
     course: "Far worse since yesterday.", finds: {swelling: "The left eye is bulging and swollen nearly shut.",
     vision: "Seeing double, and moving that eye hurts.", fever: "A fever of 103.", head: "A severe headache behind the eye.",
     skin: "The eyelid is dark red."}}
  answers:
    contacts: {mild: "{cause}"}
    triggers: {moderate: "{cause}"}
    work: {moderate: "Nothing unusual at home but some dust."}
    head: {mild: "No headache, pain in the face or stiff neck.", moderate: "No headache, pain in the face or stiff neck."}

knee:
  has: "a sore knee"
  own: []
  screen: [swelling, fever, skin]
  ages: [8, 90]
  not_with: [anticoagulant, gout, rheumatoid-arthritis]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "2 out of 10.",
     details: "A bit achy at the front, but bends fully, and there is no limp.", course: "Better with rest.",
     cause: "A longer walk than usual.", finds: {}}
  moderate:
    {care: primary, onset: "Two months.", severity: "3 out of 10.",
     details: "Aches and clicks on stairs. Walking on flat ground is fine.", tried: "Rest and ice have not helped.", finds: {}}
  severe:
    {care: emergency, onset: "Since yesterday.", severity: "9 out of 10.", details: "Cannot bend the knee or put any weight on that leg.",
     course: "Getting worse fast.", finds: {swelling: "The knee is twice the usual size, and too painful to move at all.",
     fever: "A temperature of 102.8, with shaking chills.", skin: "Red and hot over the whole knee."}}
  answers:
    movement:
      mild: "{details}"
      moderate: "Walking on flat ground is fine, and the knee does not lock or give way."
      severe: "{details}"
    joints: "{details}"
    triggers: {mild: "{course}", moderate: "Stairs make the ache worse.", severe: "Any movement is agony."}
    timing: {moderate: "Whenever taking the stairs."}
    size: {severe: "{swelling}"}

wheeze:
  has: "some wheezing"
  own: [breathing]
  screen: [breathing, chest, fever]
  ages: [22, 64]
  needs: asthma
  not_with: [heart-failure, coronary-disease]
  mild:
    {care: telehealth, onset: "Two months.", severity: "Mild, and not limiting anything.",
     details: "A brief wheeze about three days a week, gone with two puffs. Breathing is normal right now.", cause: "Pollen.",
     tried: "The rescue inhaler works every time.", before: "Yes, most pollen seasons.", finds: {}}
  moderate:
    {care: urgent, onset: "Two days.", severity: "About 5 out of 10.", details: "More wheezy than usual.",
     course: "Worse than yesterday.", tried: "The rescue inhaler helps for a while.", before: "Yes, last winter.",
     finds: {breathing: "Winded on stairs and needing the rescue inhaler every four hours, but talking in full sentences.",
     cough: "Coughing through the night.", sleep: "Woken twice by wheezing."}}
  severe:
    {care: emergency, onset: "Two hours.", severity: "The worst ever.", details: "Tight and wheezy.", course: "Getting worse fast.",
     tried: "Eight puffs of the rescue inhaler.", before: "Never this bad.",
     finds: {breathing: "Only two words between breaths, and the inhaler is doing nothing.", chest: "The chest is very tight."}}
  answers:
    timing:
      mild: "About three days a week, for a few minutes."
      moderate: "The wheeze is back every four hours or so, day and night."
    now: {mild: "Breathing is normal right now."}
    triggers: {mild: "Pollen brings the wheeze on, and two puffs clear it.", moderate: "Stairs make the wheeze worse."}
    effect: {mild: "{tried}", moderate: "{tried}", severe: "The inhaler is doing nothing."}
    adherence:
      mild: "Everything is taken as prescribed, with the rescue inhaler about three days a week."
      moderate: "Everything is taken as prescribed, with the rescue inhaler every four hours."
      severe: "{tried}"
    movement: {moderate: "Able to walk, but winded on stairs."}

back:
  has: "back pain"
  own: []
  screen: [nerves, urine, fever, bowels]
  ages: [22, 59]
  not_with: [anticoagulant, osteoporosis, renal-mass, back-pain, antifolate, steroid]
  mild:
    {care: self-care, onset: "Two days.", severity: "2 out of 10.",
     details: "A stiff ache across the low back that stays out of the legs.", course: "Loosening up.", cause: "Raking leaves.", finds: {}}
  moderate:
    {care: primary, onset: "Seven weeks.", severity: "4 out of 10.",
     details: "A low ache that is worse with sitting and eases when lying down.", tried: "Heat and stretching have not helped.",
     finds: {}}
  severe:
    {care: emergency, onset: "Since yesterday.", severity: "9 out of 10.", details: "Low in the back, shooting down both legs.",
     course: "Getting worse.", cause: "Lifting a couch.",
     finds: {nerves: "Both legs are getting weak, and the groin and buttocks are numb.", urine: "Unable to pass any urine since last night.",
     bowels: "Lost control of the bowels once."}}
  answers:
    joints: "{details}"
    radiation: {mild: "The ache stays out of the legs.", moderate: "The ache stays out of the legs.", severe: "{details}"}
    triggers: {mild: "Bending is stiff, and moving around helps.", moderate: "Worse with sitting, and better lying down."}
    movement: {mild: "Walking is normal, and bending is a bit stiff.", severe: "Both legs are getting too weak to walk."}

neck:
  has: "a sore neck"
  own: [head]
  screen: [nerves, fever, head, dizziness]
  ages: [22, 64]
  not_with: [anticoagulant, rheumatoid-arthritis, coronary-disease, osteoporosis]
  mild:
    {care: self-care, onset: "Since waking up.", severity: "2 out of 10.",
     details: "A crick on one side. The chin goes down to the chest easily, and there is no headache.", course: "Easing.",
     cause: "Sleeping on the couch.", finds: {}}
  moderate:
    {care: primary, onset: "Six weeks.", severity: "3 out of 10.",
     details: "An ache from the neck to the right shoulder blade when turning. No headache.",
     tried: "A new pillow and stretches have not helped.", finds: {}}
  severe:
    {care: emergency, onset: "An hour.", severity: "8 out of 10.", details: "Sharp pain right over the bones of the neck.",
     cause: "A fall from a ladder.", finds: {nerves: "Both arms have been weak and tingling since falling off a ladder.",
     dizziness: "Fell about eight feet."}}
  answers:
    joints: "{details}"
    radiation: {moderate: "To the right shoulder blade, but not down the arm.", severe: "Tingling runs down both arms."}
    triggers:
      mild: "Turning to that side pulls a little."
      moderate: "Turning the head makes the ache worse."
      severe: "Any movement is agony."
    movement:
      mild: "The head turns both ways, a little stiffly."
      moderate: "The head turns both ways, with an ache."
      severe: "{nerves}"

shoulder:
  has: "a sore shoulder"
  own: []
  screen: [chest, breathing, nerves, swelling]
  ages: [35, 90]
  not_with: [coronary-disease]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "2 out of 10.",
     details: "The right shoulder muscle is tender to press, but moves fully.", course: "Better today.", cause: "Painting a fence.",
     finds: {}}
  moderate:
    {care: primary, onset: "Two months.", severity: "4 out of 10.",
     details: "The right shoulder catches when reaching overhead, and is fine at rest.", tried: "Rest and ice have not helped.",
     finds: {}}
  severe:
    {care: emergency, onset: "Forty minutes.", severity: "8 out of 10.",
     details: "A heavy ache in the left shoulder, running to the jaw.", course: "Not letting up.",
     finds: {chest: "A crushing pressure in the middle of the chest, still going on.", breathing: "Short of breath sitting still.",
     fever: "No fever, but a cold sweat."}}
  answers:
    joints: "{details}"
    radiation: {severe: "{details}"}
    movement:
      mild: "The arm moves fully, overhead too."
      moderate: "The arm goes overhead, but catches on the way."
      severe: "The arm moves, and moving makes no difference."
    triggers:
      mild: "Pressing on the muscle hurts a little."
      moderate: "Reaching overhead makes the pain worse, and rest helps."
      severe: "Neither rest nor moving the arm changes the ache."
    timing: {moderate: "Whenever reaching overhead."}

heartburn:
  has: "heartburn"
  own: [chest]
  screen: [chest, breathing, bleeding, throat, vomiting]
  ages: [22, 49]
  not_with: [coronary-disease, diabetes, hypertension, hyperlipidemia, anticoagulant, antiplatelet, reflux]
  mild:
    {care: self-care, onset: "Since dinner last night.", severity: "1 out of 10.",
     details: "A sour taste and a brief burn after lying down, gone now.", course: "Gone for now.", cause: "A late, spicy meal.",
     tried: "An antacid worked in minutes.", before: "Once or twice a year, after spicy food.", finds: {}}
  moderate:
    {care: telehealth, onset: "Two months.", severity: "3 out of 10.",
     details: "A sour burn after big meals, three times a week. Never with exercise, and none right now.", course: "Comes and goes.",
     tried: "Antacids work, but only until the next big meal.", finds: {}}
  severe:
    {care: emergency, onset: "A week.", severity: "8 out of 10.", details: "Burning under the breastbone.", course: "Much worse today.",
     finds: {vomiting: "Threw up about a cup of blood, twice in the past hour.",
     bleeding: "Red blood in the vomit, and black, sticky stools.", dizziness: "Close to fainting when upright.",
     belly: "Gnawing pain high in the belly.", bowels: "The stools are black and sticky."}}
  answers:
    timing: {mild: "Just last night, for a few minutes.", moderate: "Three times a week, for about half an hour after big meals."}
    now: {mild: "Gone now.", moderate: "Not right now."}
    triggers:
      mild: "Lying down brought the burn on, and exercise does not."
      moderate: "Big meals bring the burn on, and exercise never does."
    diet: {mild: "{cause}", moderate: "Big meals bring the burn on."}
    chest:
      mild: "Only that brief burn, gone now, with no pressure or racing heart."
      moderate: "Only that sour burn after meals, with no pressure or racing heart."

palpitations:
  has: "a fluttery heartbeat"
  own: [chest]
  screen: [chest, dizziness, breathing]
  ages: [22, 59]
  not_with: [atrial-fibrillation, heart-failure, coronary-disease, hyperthyroidism]
  mild:
    {care: primary, onset: "Six months.", severity: "Barely noticeable.", course: "Comes and goes.",
     details: "One painless extra thump while resting, a couple of times a month. The last was a week ago.", finds: {}}
  moderate:
    {care: primary, onset: "Three months.", severity: "Mild, just noticeable.",
     details: "A single skipped beat at rest once or twice a week, with no pain. None today.",
     course: "Comes and goes, no more often than at first.", tried: "Giving up coffee made no difference.", finds: {}}
  severe:
    {care: emergency, onset: "An hour.", severity: "Very bad.", details: "Started all at once and has not stopped.",
     finds: {chest: "The heart is racing at about 190, with a tight pain in the chest.", dizziness: "Blacked out once, and still faint.",
     breathing: "Short of breath at rest."}}
  answers:
    timing:
      mild: "A couple of times a month, for a second. The last was a week ago."
      moderate: "Once or twice a week, for a second."
      severe: "{details}"
    now: {mild: "Not now. The last was a week ago.", moderate: "Not now, and none today.", severe: "{chest}"}
    triggers: {mild: "Only while resting, and never with exercise.", moderate: "Only at rest, and never with exercise."}
    diet: {mild: "One coffee a day, and no energy drinks.", moderate: "{tried}"}
    readings: {severe: "The pulse is about 190."}

dizzy:
  has: "some dizziness"
  own: [dizziness]
  screen: [nerves, vision, chest, head]
  ages: [22, 59]
  not_with: [anticoagulant, atrial-fibrillation, coronary-disease, heart-failure, diabetes, hypertension, anemia, epilepsy]
  mild:
    {care: self-care, onset: "Just once, this morning.", severity: "Very mild.",
     details: "Lightheaded for three seconds, with no fall, and fine ever since.", course: "Gone now.",
     cause: "Getting up quickly from a hot bath.", finds: {}}
  moderate:
    {care: primary, onset: "Three weeks.", severity: "Mild, and walking is steady.",
     details: "The room spins for ten seconds on rolling over in bed, and all is normal in between.", course: "Comes and goes.",
     cause: "Only rolling to the right.", finds: {}}
  severe:
    {care: emergency, onset: "Forty-five minutes.", severity: "Cannot stand without help.",
     details: "Sudden spinning, and tipping to one side.",
     finds: {nerves: "Speech is slurred, and the right side of the face and the right arm have gone weak.", vision: "Seeing double."}}
  answers:
    timing: {mild: "Just once, for three seconds.", moderate: "Most nights, for ten seconds at a time."}
    now: {mild: "Gone now.", moderate: "Not right now."}
    triggers: {mild: "{cause}", moderate: "Rolling to the right in bed brings the spinning on, and keeping still stops it."}
    movement: {mild: "Walking is steady.", moderate: "Walking is steady.", severe: "{severity}"}

urine-burning:
  has: "burning when passing urine"
  own: [urine]
  screen: [fever, belly, vomiting, nerves]
  ages: [22, 59]
  sex: female
  not_with: [diabetes, kidney-disease, renal-mass, antifolate, antithyroid, steroid]
  moderate:
    {care: urgent, onset: "Three days.", severity: "5 out of 10.", details: "Stings every time, with an urge every half hour.",
     course: "Worse today.", finds: {fever: "A temperature of 100.9 since this morning.", belly: "An ache in the right side, toward the back."}}
  severe:
    {care: emergency, onset: "Five days.", severity: "9 out of 10.", details: "Burning, with cloudy, foul urine.",
     course: "Much worse today.", finds: {fever: "A temperature of 103.8, with violent shaking.", belly: "Severe pain in the left side and back.",
     vomiting: "Throwing up everything, even water.", nerves: "Muddled and very drowsy.", intake: "Nothing stays down.",
     dizziness: "Too faint to stand."}}
  answers:
    timing: {moderate: "{details}", severe: "Every time."}
    joints: "{belly}"
    radiation: "{belly}"
    sexual-history: "No discharge, sores or new partners."
    behavior: {severe: "{nerves}"}

slow-stream:
  has: "trouble passing urine"
  own: [urine]
  screen: [urine, belly, fever, bleeding]
  ages: [50, 90]
  sex: male
  not_with: [renal-mass]
  moderate:
    {care: primary, onset: "Six months.", severity: "A nuisance, with no pain.",
     details: "The stream is slow to start and weaker than before, but the bladder empties.",
     finds: {sleep: "Up twice a night for the bathroom."}}
  severe:
    {care: emergency, onset: "Since last night.", severity: "9 out of 10.", details: "A constant urge to go.",
     course: "Worse by the hour.", finds: {urine: "Not a drop of urine for sixteen hours, despite straining.",
     belly: "The lower belly is hard and agonizing.", swelling: "The lower belly is bulging."}}
  answers:
    timing: {moderate: "Every time, and up twice a night."}
    now: {moderate: "The urine is still coming, only slowly.", severe: "{urine}"}

period:
  has: "period trouble"
  own: [bleeding]
  screen: [bleeding, dizziness, belly, fever]
  ages: [22, 45]
  sex: female
  not_with: [anticoagulant, antiplatelet, anemia]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "3 out of 10.", details: "The usual first-day cramps, with a normal flow.",
     tried: "A heating pad helps.", before: "Yes, most months.", finds: {belly: "Mild cramps low in the middle.",
     pregnancy: "Not pregnant. The period came on time yesterday."}}
  moderate:
    {care: primary, onset: "Five months.", severity: "Inconvenient, but no days missed.",
     details: "Periods now last eight days, with a pad every four hours at the heaviest. No bleeding right now.",
     finds: {pregnancy: "Not pregnant. The last period ended a week ago."}}
  severe:
    {care: emergency, onset: "Five hours.", severity: "Very bad.", details: "Far heavier than any period before.", course: "Not slowing.",
     finds: {bleeding: "Soaking three pads an hour for five hours, with large clots.", dizziness: "Fainted in the bathroom.",
     belly: "Strong cramps low down.", pregnancy: "Not sure. This period was three weeks late."}}
  answers:
    timing:
      mild: "About every four weeks, for five days."
      moderate: "About every four weeks, and now for eight days."
      severe: "{bleeding}"
    now: {moderate: "No bleeding right now."}
    bleeding: {mild: "A normal flow, with a pad every five hours or so, and no large clots.", moderate: "{details} No large clots."}
    triggers: {mild: "{tried}"}

testicle:
  has: "an ache in one testicle"
  own: []
  screen: [swelling, vomiting, fever, belly]
  ages: [12, 45]
  sex: male
  moderate:
    {care: primary, onset: "Two months.", severity: "1 out of 10.",
     details: "A faint heaviness on the left after hours of standing, gone on lying down. None right now.", course: "Comes and goes.",
     finds: {}}
  severe:
    {care: emergency, onset: "Two hours.", severity: "10 out of 10.", details: "Came on all at once on the left.",
     finds: {swelling: "The left testicle is suddenly swollen, pulled up high and agonizing.", vomiting: "Threw up twice from the pain.",
     belly: "The pain reaches the lower belly."}}
  answers:
    timing: {moderate: "After hours of standing, until lying down."}
    now: {moderate: "Not right now."}
    triggers: {moderate: "Long standing brings the ache on, and lying down ends it."}
    radiation: {severe: "{belly}"}
    sexual-history: "No discharge, sores or new partners."
    swelling: {moderate: "No swelling or hard lump, and both sit as usual."}

calf:
  has: "a sore calf"
  own: []
  screen: [swelling, breathing, chest, skin]
  ages: [22, 64]
  not_with: [anticoagulant, heart-failure, renal-mass]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "2 out of 10.",
     details: "Ordinary muscle stiffness, a little in the other calf too. Walking is normal.", course: "Easing.",
     cause: "A new set of heel raises at the gym.", finds: {}}
  moderate:
    {care: urgent, onset: "Two days.", severity: "4 out of 10.", details: "A steady ache in the left calf.", course: "Slowly worse.",
     cause: "Began after a twelve-hour drive.", finds: {swelling: "The left calf is warm, tender and an inch bigger than the right.",
     skin: "A little pink over that calf."}}
  severe:
    {care: emergency, onset: "Three days.", severity: "7 out of 10.", details: "A deep ache in the right calf.",
     course: "Suddenly worse today.", cause: "Began after a long flight.", finds: {swelling: "The right calf is swollen and hot.",
     breathing: "Suddenly short of breath, even sitting still.", chest: "A stabbing pain with every breath."}}
  answers:
    joints: "{details}"
    travel: {moderate: "{cause}", severe: "{cause}"}
    movement: {mild: "Walking is normal.", moderate: "Able to walk, with an ache.", severe: "Too short of breath to walk far."}
    size: {mild: "Both calves are the same size.", moderate: "{swelling}", severe: "{swelling}"}
    skin: {severe: "The skin over that calf is hot."}
    triggers: {mild: "Stretching helps.", moderate: "Walking makes the ache worse."}

skin-lump:
  has: "a bump under the skin"
  own: [skin, swelling]
  screen: [skin, fever, nerves]
  ages: [4, 90]
  not_with: [diabetes, antifolate, antithyroid, steroid]
  mild:
    {care: primary, onset: "Six months.", severity: "No pain at all.",
     details: "A soft, grape-sized lump on the upper back that slides under a finger. The skin looks normal.",
     course: "Maybe slightly bigger than at first.", finds: {}}
  moderate:
    {care: urgent, onset: "Four days.", severity: "6 out of 10.", details: "A tender lump on the thigh, as big as a walnut.",
     course: "Bigger each day.", finds: {skin: "Hot and full of pus, with redness that has spread an inch since yesterday.",
     fever: "A temperature of 100.6 this morning."}}
  severe:
    {care: emergency, onset: "Two days.", severity: "10 out of 10.",
     details: "A hot lump on the thigh, and now the whole thigh is swollen.", course: "Worse by the hour.",
     finds: {skin: "Redness is racing up the leg, with purple-black blisters.", fever: "A temperature of 103.5, with shaking.",
     nerves: "Confused and drowsy."}}
  answers:
    size: {mild: "About the size of a grape.", moderate: "As big as a walnut.", severe: "{details}"}
    movement:
      mild: "The lump slides under a finger, and does not get in the way."
      moderate: "Able to walk, though the thigh is sore."
    radiation: {moderate: "{skin}", severe: "{skin}"}
    behavior: {severe: "{nerves}"}

mole:
  has: "a spot on the skin"
  own: [skin]
  screen: [skin, bleeding, fever]
  ages: [22, 90]
  moderate:
    {care: primary, onset: "Noticed changing over four months.", severity: "No pain.",
     details: "A brown mole on the forearm that has grown a little and has an uneven edge.", course: "Changing very slowly.", finds: {}}
  answers:
    size: "About a quarter of an inch across, with an uneven edge."
    skin: "{details} All one color, with no itching or crusting."
    work: "An ordinary amount of sun, and no tanning beds."

toe:
  has: "a sore toe"
  own: [skin]
  screen: [skin, fever, swelling]
  ages: [8, 64]
  not_with: [diabetes, gout, antifolate, antithyroid, steroid, anticoagulant]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "1 out of 10.",
     details: "A small, clean blister on the little toe, with normal skin around.", course: "Better in other shoes.", cause: "New shoes.",
     finds: {}}
  moderate:
    {care: primary, onset: "Six weeks.", severity: "2 out of 10.",
     details: "The edge of the big toenail digs into the skin. No pus or redness.", tried: "Soaks and wider shoes have not helped.",
     finds: {}}
  severe:
    {care: urgent, onset: "Four days.", severity: "6 out of 10.", details: "Throbbing beside the big toenail.",
     course: "Worse since yesterday.", finds: {skin: "Pus by the nail, and redness spreading onto the top of the foot.",
     swelling: "The whole toe is puffy and hot.", fever: "A temperature of 100.5 today."}}
  answers:
    size: {mild: "Smaller than a pea.", moderate: "Just along one edge of the nail.", severe: "{skin}"}
    joints: "{details}"
    movement: {mild: "Walking is normal.", moderate: "Walking is fine in wide shoes.", severe: "Able to walk, with a limp."}
    triggers: "Tight shoes make the toe worse."
    radiation: {severe: "{skin}"}

diabetic-foot:
  has: "a foot problem"
  own: [skin]
  screen: [skin, fever, swelling, nerves]
  ages: [40, 90]
  needs: diabetes
  not_with: [neuropathy]
  mild:
    {care: primary, onset: "Three months.", severity: "No pain.",
     details: "A thick, dry callus on one heel. No cracks, sores or color change.", tried: "Foot cream has not helped.", finds: {}}
  moderate:
    {care: urgent, onset: "Four days.", severity: "3 out of 10.", details: "A sore on the ball of the foot.",
     course: "A little worse each day.", finds: {skin: "An open, dime-sized sore that is oozing, with a new red rim.",
     swelling: "Slightly puffy around the sore."}}
  severe:
    {care: emergency, onset: "A week.", severity: "8 out of 10.", details: "A sore near the toes.", course: "Much worse since yesterday.",
     finds: {skin: "Two toes have turned black and smell foul, with red streaks up the shin.", fever: "A temperature of 102.7, with shaking chills.",
     swelling: "Swollen up past the ankle."}}
  answers:
    size:
      mild: "About an inch across, and the skin is not broken."
      moderate: "About the size of a dime, and open but shallow."
      severe: "{skin}"
    movement: {mild: "Walking is normal.", moderate: "Able to walk, with a limp.", severe: "Cannot walk on that foot."}
    readings:
      mild: "The sugars have been about the same as usual."
      moderate: "The sugars have been a little higher than usual."
      severe: "The sugars have been much higher than usual."
    radiation: {severe: "{skin}"}

swollen-ankles:
  has: "puffy ankles"
  own: [swelling]
  screen: [breathing, chest, intake]
  ages: [60, 90]
  needs: heart-failure
  moderate:
    {care: urgent, onset: "Four days.", severity: "Shoes no longer fit.",
     details: "Both ankles and shins are swollen and hold a thumbprint.", course: "Worse each day.", before: "Yes, once last year.",
     finds: {intake: "Up six pounds in four days.", breathing: "More winded than usual on stairs, but comfortable at rest."}}
  severe:
    {care: emergency, onset: "A week.", severity: "Cannot cross the room.", details: "Both legs are swollen to the knees.",
     course: "Far worse since last night.", before: "Never this bad.",
     finds: {breathing: "Gasping even sitting upright, and cannot lie down.", cough: "Coughing up pink froth.",
     intake: "Up ten pounds this week.", sleep: "Up all night in a chair."}}
  answers:
    size: "{details}"
    readings: "{intake}"
    movement: {moderate: "Able to walk, but more winded on stairs.", severe: "{severity}"}
    effect: "The medicine does not seem to be keeping up."

tired:
  has: "tiredness"
  own: [sleep]
  screen: [breathing, chest, bleeding, dizziness, intake]
  ages: [22, 59]
  not_with: [heart-failure, coronary-disease, anticoagulant, depression, diabetes, anemia, insomnia]
  mild:
    {care: self-care, onset: "Three days.", severity: "Mild.", details: "A bit sleepy in the afternoons.",
     course: "Better after a full night in bed.", cause: "Three late nights in a row.", finds: {}}
  moderate:
    {care: primary, onset: "Three months.", severity: "Still working, but worn out by evening.",
     details: "Low on energy despite eight hours of sleep.", tried: "Earlier nights have not helped.",
     finds: {intake: "Up about five pounds, eating the same."}}
  severe:
    {care: emergency, onset: "Four days.", severity: "Can barely stand.", details: "Completely drained.", course: "Worse each day.",
     finds: {bleeding: "Black, tarry stools several times a day.", dizziness: "Passed out on standing this morning.",
     breathing: "Out of breath after a few steps.", bowels: "The stools are black and sticky.", skin: "Very pale."}}
  answers:
    timing: {mild: "In the afternoons.", moderate: "Every day, and worst by evening."}
    triggers: {mild: "{course}"}
    movement: {severe: "{severity}"}

mouth-sore:
  has: "a sore mouth"
  own: []
  screen: [swelling, throat, fever, breathing]
  ages: [4, 90]
  not_with: [antifolate, antithyroid, steroid, inhaled-steroid]
  mild:
    {care: self-care, onset: "Two days.", severity: "2 out of 10.", details: "One tiny sore inside the cheek.", course: "Healing.",
     cause: "Bit the cheek while chewing.", finds: {}}
  moderate:
    {care: primary, onset: "Four weeks.", severity: "2 out of 10.",
     details: "One small sore on the side of the tongue that will not heal. Eating is normal.", tried: "Salt water rinses.", finds: {}}
  severe:
    {care: emergency, onset: "Three days.", severity: "9 out of 10.", details: "Began around a lower back tooth.",
     course: "Worse by the hour.", finds: {swelling: "Hard swelling under the jaw is pushing the tongue up.",
     throat: "Cannot swallow, and drooling.", breathing: "Hard to get air when lying back.", fever: "A fever of 102.9."}}
  answers:
    size: {mild: "One sore, smaller than a pea.", moderate: "One sore, about the size of a pea.", severe: "{swelling}"}
    throat:
      mild: "{details} No white patches, and swallowing is normal."
      moderate: "{details} No white patches, and swallowing is normal."
    skin: {mild: "Just that one sore, and no rash.", moderate: "Just that one sore, and no rash."}
    intake: {severe: "Nothing will go down."}

hemorrhoid:
  has: "soreness around the bottom"
  own: []
  screen: [bleeding, fever, swelling, dizziness]
  ages: [22, 49]
  not_with: [anticoagulant, antiplatelet, diabetes, antifolate, antithyroid, steroid, anemia]
  mild:
    {care: self-care, onset: "Since yesterday.", severity: "1 out of 10.", details: "Slightly chafed where the seat rubs.",
     course: "Improving.", cause: "A long bike ride.", finds: {skin: "A little pink, and not broken."}}
  moderate:
    {care: primary, onset: "Five weeks.", severity: "3 out of 10.", details: "Sore and itchy after bowel movements.",
     tried: "Drugstore cream and fiber have not helped.", finds: {swelling: "A soft, pea-sized bump at the opening.",
     skin: "Itchy just there.", bowels: "The stools are regular, but a bit hard."}}
  severe:
    {care: urgent, onset: "Three days.", severity: "7 out of 10.", details: "Throbbing that makes sitting hard.",
     course: "Worse each day.", finds: {swelling: "A hot, very tender lump beside the anus that keeps growing.", fever: "A temperature of 100.8 today.",
     skin: "Red over the lump."}}
  answers:
    size: {moderate: "{swelling}", severe: "About the size of a walnut, and growing."}
    triggers: {mild: "Sitting on the bike rubs.", moderate: "{details}", severe: "Sitting makes the pain worse."}
    timing: {moderate: "After most bowel movements."}

low-mood:
  has: "low mood"
  own: [mood]
  screen: [mood, self-harm, sleep, intake]
  ages: [22, 90]
  mental: true
  mild:
    {care: self-care, onset: "Three days.", severity: "Mild. Daily life is going on as usual.",
     details: "A bit blue, but still enjoying friends and hobbies.", course: "Lifting.", cause: "A trip was canceled.",
     finds: {mood: "A little down, but looking forward to the weekend."}}
  moderate:
    {care: telehealth, onset: "Six weeks.", severity: "Chores take more effort, but are getting done.", details: "Flat most days.",
     finds: {mood: "Down and less interested in hobbies, though hopeful that help will work.", sleep: "Waking a little early."}}
  severe:
    {care: crisis, onset: "Two months.", severity: "Hard to get through the day.", details: "Heavy and empty most of the time.",
     course: "Worse this week.", finds: {mood: "Hard to see anything ever getting better.",
     self-harm: "Yes, thoughts of suicide most days this week. Nothing has been done.",
     plan: "No plan and no intent to act. Safe for now.", sleep: "In bed much of the day."}}
  answers:
    timing: {mild: "Off and on, for part of the day.", moderate: "Most days.", severe: "Most of the time."}
    life-events: {mild: "{cause}"}

anxiety:
  has: "a lot of worry"
  own: [mood]
  screen: [mood, self-harm, chest, sleep]
  ages: [22, 90]
  mental: true
  mild:
    {care: self-care, onset: "Three days.", severity: "Mild, and not getting in the way.",
     details: "Butterflies about giving a speech on the weekend.", cause: "The speech.", tried: "A walk helps.",
     before: "Yes, before other big events.", finds: {mood: "A bit nervous, and otherwise in good spirits."}}
  moderate:
    {care: telehealth, onset: "Three months.", severity: "Distracting, but daily tasks get done.",
     details: "Fretting about small things on most days.", tried: "Breathing exercises help only a little.",
     finds: {mood: "On edge and finding relaxing hard.", sleep: "Takes an hour to drop off."}}
  severe:
    {care: crisis, onset: "Four months.", severity: "Overwhelming.", details: "Dread from morning to night.", course: "Getting worse.",
     finds: {mood: "Feeling trapped, with no way out in sight.",
     self-harm: "Yes, thoughts of suicide keep coming these past few days. No attempt.",
     plan: "No method in mind and no intent to act. Safe right now.", sleep: "Only a few hours a night."}}
  answers:
    timing: {mild: "Only when thinking about the speech.", moderate: "Most days.", severe: "From morning to night."}
    life-events: {mild: "Only the speech on the weekend."}
    triggers: {mild: "Thinking about the speech makes the nerves worse, and a walk helps."}
    thoughts: "Worried thoughts, but no rituals, flashbacks or risky behavior."

poor-sleep:
  has: "trouble sleeping"
  own: [sleep]
  screen: [mood, self-harm, breathing]
  ages: [22, 90]
  mental: true
  mild:
    {care: self-care, onset: "Three nights.", severity: "A little tired, nothing more.",
     details: "Taking an extra half hour to fall asleep.", course: "Better each night.", cause: "Flying home across three time zones.",
     finds: {}}
  moderate:
    {care: telehealth, onset: "Three months.", severity: "Tired by afternoon, but managing.",
     details: "Lying awake for over an hour on most nights.", tried: "A set bedtime and no caffeine have not helped.",
     finds: {mood: "A bit irritable, but otherwise fine."}}
  severe:
    {care: crisis, onset: "Six weeks.", severity: "Barely coping.", details: "Awake at three every morning with dark thoughts.",
     course: "Getting worse.", finds: {mood: "Everything seems pointless lately.",
     self-harm: "Yes, thoughts of suicide on most nights. Never acted on.",
     plan: "Nothing planned, and no intent to act. Safe at the moment."}}
  answers:
    timing: {mild: "The last three nights.", moderate: "Most nights.", severe: "Every night."}
    travel: {mild: "{cause}"}
    diet: {mild: "One coffee in the morning.", moderate: "No caffeine at all now."}
    thoughts: {severe: "Dark thoughts in the early hours."}

grief:
  has: "a hard time after a loss"
  own: [mood]
  screen: [mood, self-harm, sleep, intake]
  ages: [22, 90]
  mental: true
  mild:
    {care: self-care, onset: "A week.", severity: "Sad at times, but managing fine.",
     details: "Tearful now and then, with good support from friends.", course: "A bit easier each day.",
     cause: "The old family dog died.", finds: {mood: "Sad in waves, but still able to laugh and enjoy things."}}
  moderate:
    {care: telehealth, onset: "Over a year.", severity: "Keeping up at home, but turning down invitations.",
     details: "The sadness has not eased with time.", cause: "A close friend died.",
     finds: {mood: "Crying most days, and wanting some help to move forward.", sleep: "Restless some nights."}}
  severe:
    {care: crisis, onset: "Three months.", severity: "Close to unbearable.", details: "The days feel empty.", course: "Getting heavier.",
     cause: "A death in the family.", finds: {mood: "There seems to be nothing left to look forward to.",
     self-harm: "Yes, thoughts of suicide have come often this week. No harm done.",
     plan: "No plan, and no intent to go through with anything. Safe today."}}
  answers:
    timing: {mild: "Now and then, in waves.", moderate: "Most days.", severe: "All the time."}
    life-events: "{cause}"
