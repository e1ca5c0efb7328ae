# What a patient can be asked about. `ask` is one way to ask, and `says` the answer unless the scenario has another.
# docs/conversations.md explains cues.

identity:
  about: the patient's name or date of birth
  ask: What is the patient's full name and date of birth?
  cues:
    - date of birth|birth (date|day)|birthda*|dob|born|how old
    - (your|full|last|first|legal|patient s|child s|his|her) name
    - who .. (speaking|chatting|talking)|identity
    - who .. .. (chatting|speaking|talking) with
details:
  about: more about the problem or the request, such as what it is like, where it is, or what a message should say
  ask: Can you tell me more about it?
  cues:
    - >-
      (tell|say|share|explain) .. (more|what (is|s|has|happened|brings|you are))|(more|some|the|any) detail*|elaborate|in your own
      words|walk me through|fill me in
    - >-
      what (s|is|has been|seems to be) (going on|happening|wrong|bothering|troubling|the (problem|matter|issue|trouble|concern))|what
      brings
    - >-
      (feel|feels|look|looks) like - schedule|calendar|week|day|feel like
      (you|he|she|they|life|things|hurting|ending|throwing|eating)|stool*
    - >-
      where .. (hurt*|pain*|feel|sore)|where (is|s) (it|the (pain|rash|lump|ache|spot|cut|burn))|(where exactly|which side|which
      part|whereabouts) - our|scale|live|prescription*|pharmacy|send|mail
    - >-
      describe (it|the|what|your|his|her|how|that|this)|(you|please) describe it|reason for|(visit|appointment) (is)? (be)?
      (for|about) + what
    - what + (message|note) .. (say|include)|(like|want) .. (say|tell|ask|include|pass along|convey|know) - can not
    - sharp|dull|throbbing|what (kind|type|sort) of (pain|ache|discomfort|feeling|problem)
    - >-
      purpose of|what .. (put|write|list|note) .. (as|for|in) .. (reason|visit|appointment|message|note)|main
      (concern|complaint|problem|issue)|what (kind|type|sort) of .. (having|experiencing)
    - (seen|coming in|come in) for + what|(what|how) can (i|we) (help|do for) - else|anything
    - (a|the) (brief|short|quick)? reason
    - (what|which) (kind of|type of|sort of)? (form|forms|message|paperwork)|what .. (form|message) (is)? (for|about) - form of|opening
onset:
  about: when it began, or how long it has lasted
  ask: When did it start?
  cues:
    - how long (ago|has|have|had|did|was|is it|s) - you take|commute|drive|lived|been (a|our) patient|wait*|been (taking|on)
    - >-
      when + start*|begin|began|begun|first (notice*|appear*|feel|felt|show*|come|came)|come on|came on|did (this|it|that) happen -
      period|taking|coverage|insurance|plan
    - since when|onset|duration|how many (days|weeks|hours|months) .. .. (had|been|since|ago|now|going) - left|supply|refill|miss*
    - (start*|begin|began|going on|been) .. (today|yesterday|days|weeks|hours|recently) + or - miss*|taking|medic*
    - (what|which) (day|time) .. (start*|begin|began|first)
    - when + kick* in|set in|appear*|develop*|notic*|show* up|crop* up - period|worse|most|mostly|usually
    - how (recent*|far back)|timeline|how long + going on|lasted|bother*|dealing|had|felt|feeling
    - >-
      (date|day|time) .. .. (started|began)|(came|come) on (today|sudden*|gradual*|just)|going on (for)? (a while|long)|just
      (start*|began)
    - (last|past) (day|few days|day or two) + or .. (weeks|longer)
    - last (feel*|felt|seen|known) .. (normal|well|fine)
    - how many (days|weeks|hours) .. talking
severity:
  about: how bad it is, or how it affects daily life
  ask: How bad is it, out of 10?
  cues:
    - >-
      how (bad*|severe|intense|strong|painful|uncomfortable|much (pain|does it hurt|is it
      (bother*|affect*|interfer*)))|severity|intensity|pain (level|score)
    - >-
      scale|out of (10|ten)|(0|1|zero|one) (to|through)? (10|ten)|rate (it|the|your|his|her|this|that) -
      experience|service|satisf*|chat|visit|recommend|weigh*
    - mild + moderate|severe|bad
    - >-
      (interfer*|affect*|keep*|stop*|prevent*|limit*|get* in the way|able to) .. .. (daily|day to
      day|activit*|work|working|school|routine|usual|normal things|chores)
    - >-
      slow* (you|him|her) down|how much .. (bother*|hurt*|affect*|disrupt*|impact*)|impact* ..
      (day|daily|life)|bearable|tolerable|manageable|get through (the|your) day|(can|able) .. (still)? (work|play|function|go to
      (work|school))
    - bother* .. too much|(up|running around) and playing
    - (0|zero|1|one) (is|being|means) + (10|ten) (is|being|means)
    - (put|bear) (any)? weight on
course:
  about: whether it is changing, or comes and goes
  ask: Is it getting better or worse?
  says: About the same.
  cues:
    - (get|gets|getting|gotten|got|been|any|feel*|is it|seem*) .. (better|worse) - make*|what helps|better off
    - >-
      improv*|worsen*|progress*|(stay*|about|remain*) (about)? the same|eas* (up|off)|chang* (since|over)|holding steady|trend* -
      make*|coverage|pharmacy|address|insurance|number|service|feedback
    - >-
      (come|comes|coming) and (go|goes|going)|constant|continuous|intermittent*|on and off|off and on|all the time|in
      waves|nonstop|let* up
    - spread* + fad*|since|over the|getting|or - arm|jaw|back|leg|anywhere|radiat*
    - >-
      fading|subsid*|settl* down|ramp* up|compar* (to|with)|(same|different) (as|than|from) (yesterday|when|before)|always there|there
      .. (all day|constantly)|episodes or
    - on the mend|downhill|turn* (a|the) corner|heading in
cause:
  about: an injury, a trigger, travel, or contact with someone ill
  ask: Did anything set it off, such as an injury?
  says: Nothing obvious set it off.
  cues:
    - >-
      injur*|trauma|accident|twist*|trigger*|(set|sets|setting) (it|this|them) off|(bring*|brought) (it|this|them|that)?
      on|caus*|aggravat*|provok*|reliev* - side effect*|tried|taken|self
    - make* .. (better|worse)|what (were|was) .. doing|anything happen*
    - >-
      traveled|travelled|traveling|travelling|(any|recent) travel|(a|any|recent) trip|abroad|out of the
      country|expos*|(anyone|anybody|someone|others|people|kids) .. .. .. (sick|ill|same (thing|symptoms)|similar)|sick contact*
    - >-
      what .. (were|was) doing|(did|have) .. (hit|bump*|strain*|overdo|lift*|bang*)|(eases|worsens|sparked|led to)|flare* up|been
      around .. (sick|ill|flu|covid|strep)|going around
    - how (did)? (you|he|she) (hurt|injur*|get|got|do) - here|feel*|about|get to|prefer|like|usually
    - how (did)? (it|this|that) happen*
    - trips|outside the country|overseas|(you|he|she) (hurt|injur*|bump*|bang*) (it|your|his|her) - yourself
    - (position*|moving|movement|resting|lying down|bending) .. .. (change|affect|ease|help)|a pattern
    - (new|different) (soap*|detergent*|lotion*|foods|products)
tried:
  about: what has been taken or tried for it
  ask: Have you tried anything for it?
  says: Nothing yet.
  cues:
    - tried - kill*|hurt* (yourself|himself|herself)|suicid*|portal|log*|app|call*|password
    - >-
      (taken|take|taking|given|give|used|using|done|doing) .. .. (for (it|this|that|relief|the)|on it|to
      (treat|help|relieve|ease|manage|bring)) - else (i|we) can|can (i|we) do|anything else
    - remed*|tylenol|advil|motrin|treatments so far
    - >-
      (any|what|which|home) treatment*|treat* (it|this|that)|(taken|take|used|use|given|give|done) anything|(what|anything) ..
      (helped|been using|been doing for)|(ice|heat|heating pad|cream|ointment) + so far|used|using|put|appl*
    - >-
      treatment* .. (attempt*|so far|to date|used)|attempted (any|to treat)|(chance to|did you|did he|did she) try -
      portal|log*|app|call*|password|kill*|hurt*
before:
  about: whether it has happened before
  ask: Has this happened before?
  says: No, this is the first time.
  cues:
    - >-
      (had|happen*|experienc*|felt|dealt|gotten|been) .. .. (before|previously|in the past) +
      this|it|that|these|them|similar|one|happen* - (past|last) (year|two|three|five|few|ten|month|12)|shot|vaccin*|test|
      (right|just|shortly) before|before (we|i|you)|portal|video|clinic|seen|visited|used|suicid*|surger*|reaction*|patient
    - first time + (this|it|had|happen*) - portal|video|using|clinic|chat*|visiting
    - >-
      (previous|prior|past|similar|earlier) (episode*|occurrence*|bout*)|recurr*|new (for you|problem|thing)|ever had (this|anything
      like|something like)
    - >-
      familiar|been through|ever (had|happen*|experienc*|felt|dealt) + this|that|these|similar|it -
      reaction*|thought*|surger*|diagnos*
    - >-
      first (episode|occurrence)|history of (this|these|similar)|(happen*|get|gets) (this|these|them)? (often|a lot|regularly)|brand
      new|a repeat
    - a first for
    - tend* to (get|have)|the first one
other-symptoms:
  about: any other or new symptoms, side effects, or how the patient has been in general
  ask: Have there been any other symptoms, or anything new?
  says: No, nothing else.
  cues:
    - >-
      (other|new|additional|associated|accompanying|any|concerning|unusual|worsening|what) (or (new|worsening|other))?
      (symptoms|health (concerns|problems|issues|changes)|changes in .. health)
    - side effect*|adverse|tolerat*|agreeing with
    - >-
      how .. (you|he|she|they|son|daughter|child|mother|father) .. (feeling|doing|been|feel) -
      long|often|many|much|mood|emotion*|mental*|sleep*|eating|taking|about|weekend|day going|get to|rate|bad|sore|spirits
    - >-
      (anything|something) (else|new|unusual|different|off) .. .. (notic*|bother*|going on|feel*|health|symptom*|physical*|along
      with|wrong)
    - >-
      notic* (anything (else|new|unusual|different|off)|any other)|feeling (otherwise|overall|well|unwell|okay|ok|all
      right|alright)|(overall|general) health|how (s|is|has) .. health
    - >-
      (additional|other|new|any) (changes|complaints|issues|problems) + seen|notic*|in (him|her)|how you|feel*|body|health|since -
      vision|bowel*|appetite|weight|mood|sleep|urin*|skin|insurance|address|medic*|with|sight|eyes
    - >-
      (besides|apart from|aside from|other than|along with|in addition to|on top of) (that|this|the|your|his|her) +
      anything|else|any|feel* - help|medic*|taking|allerg*
    - >-
      how (are|have) (you|things) (been)? (lately|otherwise|overall|recently|these days)|out of the ordinary|(you|he|she) (been)?
      (doing|keeping|feeling) (ok|okay|well|all right|alright)
fever:
  about: fever, chills or sweats
  ask: Any fever?
  says: No fever.
  symptom: true
  cues:
    - >-
      fever*|febrile|temp|temperature*|chill*|sweat*|shiver*|rigors|thermometer|(feel*|run*|felt) .. (hot|warm) -
      skin|area|weather|leg|room
breathing:
  about: shortness of breath or wheeze
  ask: Any trouble breathing?
  says: Nothing new with breathing.
  symptom: true
  cues:
    - breath*|wheez*|winded|dyspnea|gasp*|enough air|full sentences|lips .. blue|blue lips
    - full sentence|(for|getting|get|take in|of) air|respirat*|whistl*|sob|huffing|air hunger
chest:
  about: chest pain or pressure, or palpitations
  ask: Any chest pain?
  says: No chest pain, and no racing heart.
  symptom: true
  cues:
    - >-
      palpitat*|breastbone|heartbeat|(heart|pulse) ..
      (rac*|pound*|flutter*|skip*|beat*|irregular*)|(racing|pounding|irregular|fast|rapid) (heart|pulse)
    - heart rate|angina|skipp* (a)? beat*|sternum
    - chest - chin
dizziness:
  about: dizziness, fainting or falls
  ask: Any dizziness or fainting?
  says: No dizziness, fainting or falls.
  symptom: true
  cues:
    - dizz*|light headed*|lightheaded*|faint*|woozy|vertigo|syncop*|spinning|unstead*|balance - account|bill*|owe
    - (pass*|black*) out|blackout*|los* consciousness|loss of consciousness|knocked out|collaps*
    - fall|falls|fallen|fell|tumble - asleep|this fall|the fall|within|on a
    - spin|spins|wobbl*|swimmy|off kilter|head rush|lost .. footing|going to (drop|keel)
nerves:
  about: weakness, numbness, speech, a drooping face, confusion, drowsiness or a seizure
  ask: Any weakness, numbness or confusion?
  says: No weakness, numbness or confusion.
  symptom: true
  cues:
    - weak*|numb|numbness|tingl*|pins and needles|slur*|droop*|speech|seiz*|convuls*|drows*|letharg*|disorient*|neurolog*
    - >-
      confusion|(is|seem*|been|become|more|get*) .. confused|(hard*|difficult*|trouble) .. (wak*|rous*|speaking|finding words)|alert
      and|smile|(raise|lift|move) both arms
    - >-
      foggy|muddled|mixed up|making sense|(out of it|unusually sleepy|lopsided|sagging|garbled|jerking|twitch*)|los* (of)?
      (feeling|sensation|strength)|one side of .. (face|body)|words .. (coming|come) out
head:
  about: headache or a stiff neck
  ask: Any headache or stiff neck?
  says: No headache or stiff neck.
  symptom: true
  cues:
    - >-
      headache*|migraine*|head .. (hurt*|ache*|pain*|pound*|throb*)|pain .. head|neck +
      stiff*|pain*|hurt*|bend|move|sore|rigid*|headache*
    - chin .. chest
    - (pound*|pressure|throb*|ache|aching|hurt*) .. (your|his|her|the) (head|temples|forehead)|stiff* .. neck
    - head (is)? pounding|neck .. hard to
vision:
  about: sight, or the eyes
  ask: Any change in vision?
  says: No trouble with the eyes.
  symptom: true
  cues:
    - >-
      vision|visual|eyesight|sight|blurr*|floaters|seeing (double|spots|flash*|clearly)|see (clearly|normally|ok|okay)|sensitiv* to
      light|light sensitiv*
    - eye|eyes - keep* an eye|eye (exam|doctor)
    - >-
      (see|seeing) .. (clearly|well|usual|normal*)|seeing (things|lines|halos|stars)|fuzzy|(bright)? light* ..
      (bother*|hurt*)|double|curtain - dose|check*
    - how well .. see
vomiting:
  about: nausea or vomiting
  ask: Any nausea or vomiting?
  says: No nausea or vomiting.
  symptom: true
  cues:
    - nause*|vomit*|(throw*|threw|thrown) up|queas*|emesis|retch*|puk*|sick to .. stomach|keep* .. down
bowels:
  about: diarrhea, constipation or bowel habit
  ask: Any change in the bowels?
  says: The bowels are as usual.
  symptom: true
  cues:
    - diarrh*|constipat*|bowel*|stool*|poop*|poo|bm|bms|number two|passing gas
    - backed up|strain* to go
belly:
  about: pain in the abdomen
  ask: Any belly pain?
  says: No belly pain.
  symptom: true
  cues:
    - abdom*|belly*|tummy|stomachache*|cramp*|navel|bloat*
    - stomach - sick to|empty stomach|bug
    - belly button|gut|(under|below|beneath) .. ribs|midsection|pelvi*
bleeding:
  about: bleeding, bruising, blood in anything, or black stools
  ask: Any bleeding or bruising?
  says: No bleeding or bruising.
  symptom: true
  cues:
    - bleed*|still oozing|bled|bruis*|nosebleed*|bloody|tarry|melena|coffee ground*|(black|dark) .. stool*|stool* .. (black|dark)
    - blood - blood (pressure|sugar|glucose|test*|work|type|thinner*|draw*|count|result*|clot*)|donat*
urine:
  about: passing urine
  ask: Any trouble passing urine?
  says: Passing urine as usual.
  symptom: true
  cues:
    - urin*|pee|peed|peeing|bladder|dysuria|pass* water|wet diaper*|void*
skin:
  about: a rash, hives, itching, redness or pus
  ask: Any rash or change in the skin?
  says: Nothing new on the skin.
  symptom: true
  cues:
    - rash*|hives|itch*|pus|welts|blister*|ooz*|drainage|red streak*|sores
    - skin|redness|(look*|is|are|turn*) .. red|spots - blind|floaters|eye|eyes|seeing|open|available|parking|appointment
swelling:
  about: swelling of any part
  ask: Any swelling?
  says: No swelling.
  symptom: true
  cues:
    - swell*|swollen|puff|puffy|puffier|puffiness|puffed|edema|retain* (fluid|water)|(shoes|rings|socks) .. tight*
    - (bigger|larger|fatter) than (the other|usual|normal)|(leave|leaves) (a)? (dent*|mark*|indent*)|enlarged|ballooned
cough:
  about: cough, phlegm, or a runny or blocked nose
  ask: Any cough?
  says: No cough or cold.
  symptom: true
  cues:
    - >-
      cough*|phlegm|mucus|sputum|congest*|stuffy|stuffed up|sneez*|sniffl*|(runny|blocked|running) nose|nose .. (run*|block*)|cold
      symptoms
throat:
  about: a sore throat, or trouble swallowing
  ask: Any sore throat or trouble swallowing?
  says: No trouble with the throat or swallowing.
  symptom: true
  cues:
    - throat|swallow*|hoarse*|drool*|tonsil*|dysphagia
    - stuck|go* down .. (ok|okay|easily)|chok*|scratchy|voice
    - stick* .. (way down|going down)
intake:
  about: eating, drinking, thirst or weight
  ask: Any change in appetite or weight?
  says: Eating and drinking as usual.
  symptom: true
  cues:
    - appetite|thirst*|hydrat*|dehydrat*|fluids|pounds|lbs|(blood)? (sugar|glucose) (reading*|level*|been)
    - weight - weight on|(put|bear*) .. weight
    - >-
      bottle|bottles|feeding|feeds|hungry|hunger|(food|liquids|water) + intake|enough|much|down|taking in|interest -
      pill*|label|stuck|allerg*|vomit*|strength
    - (taking|finishing) .. (bottles|feeds|food)
    - how much .. (fluid|water|liquid)
    - eat|eating|eaten|ate|meals|drinking (enough|normally|water|plenty|ok|okay|as) - with (food|meals)|allerg*
sleep:
  about: sleep, tiredness or energy
  ask: How are sleep and energy?
  says: Sleep and energy are as usual.
  symptom: true
  cues:
    - >-
      sleep*|slept|asleep|insomnia|tired*|fatigue*|exhaust*|energy|worn out|run down|wiped out|drained|rested|(up|awake|wak*) .. night
      - not wake up|never wake
    - hours .. .. night|nights|nap|naps|napping|sluggish|getting (enough)? rest
mood:
  about: mood, anxiety or stress
  ask: How has the mood been?
  says: Mood is fine.
  symptom: true
  cues:
    - >-
      mood*|depress*|hopeless*|anxi*|stress*|panic*|sad|sadness|emotional*|spirits|mental*|on
      edge|nervous|overwhelm*|coping|(feel*|felt) (a bit|more|pretty|really|very|sad or)? (down|low|blue)|worrying|(interest|pleasure)
      in .. (things|activit*|doing|hobb*)|los* (of)? interest|enjoy* .. (things|activit*|hobb*)
    - >-
      irritab*|tearful|crying|worried|worry|upset|jittery|restless|holding up|yourself lately|like yourself - stomach|not worry|no
      need
self-harm:
  about: thoughts of suicide or self-harm
  ask: Have there been any thoughts of suicide or self-harm?
  says: No, no thoughts like that.
  cues:
    - >-
      suicid*|self (harm*|injur*)|(harm*|hurting|kill*|cutting)
      (yourself|himself|herself|themselves)|(thought*|think*|urge*|want*|plan*) .. hurt (yourself|himself|herself|themselves)
    - >-
      (end|ending|take|taking) (your|his|her|their) (own)? life|(end|ending) (it all|things)|better off (dead|without|not)|worth
      living|(want*|wish*) .. (die|dead|be alive)|not wake up|not (being|be) (here|alive|around)|thought* .. (death|dying)
    - >-
      (end|ending|take|taking) .. (life|lives)|(hurt|harm) (yourself|himself|herself) +
      purpose|deliberate*|intention*|tried|ever|thought*|urge*
plan:
  about: a plan, the means or the intent to self-harm, or being safe right now
  ask: Are you safe right now?
  says: Safe, and no plans of that kind.
  cues:
    - >-
      (a|any|specific) plan* + how|do it|harm*|hurt*|end*|suicid*|kill*|thoughts|act|mind|specific|means|made|have - insurance|health
      plan|weekend|holiday*|travel|payment|treatment|care plan|new plan
    - (are|is|feel*|keep*|stay*|somewhere) .. safe + you|he|she|yourself|they - drive|driving|to take|is it safe
    - >-
      (act|acting|acted) on|intend*|intent|intention*|firearm*|gun|guns|weapon*|access to ..
      (means|pills|anything|something)|(the|any) means|how you (would|might)|in (immediate)? danger|taken any steps -
      visit|appointment|insurance|come|vaccin*|shot
    - >-
      (thought|think*) (about|through|of) (how|a way|when)|(made|making|any) preparation*|stockpil*|lethal|worked out (how|a
      way)|specific (way|method)
support:
  about: whether anyone is with the patient, or can help or drive
  ask: Is anyone with you?
  says: Family is close by, and can help or drive.
  cues:
    - >-
      (anyone|anybody|someone|somebody|friend|family|neighbor|adult|who) .. .. (with (you|him|her)|drive|take you|bring you|stay|help
      you|nearby|ride|check on|lean on|turn to|talk to|at home|around|support*) -
      sick|ill|symptom*|speak*|chatting|office|clinic|billing|our|team
    - alone|by yourself|on your own|(a|need a|have a|get a) ride|transportation|support (system|network|at home|person)
    - >-
      (friend|relative|family member|partner|spouse|neighbor|roommate|caregiver|loved one|another adult) +
      come|stay|call|help|drive|with you|there|who|nearby|take - sick|ill|history|symptom*|recommend*|refer*|noticed
    - check (in)? on you|look after you
    - who (could|can|would) you (call|contact|reach|ask)|lend a hand
substances:
  about: smoking, alcohol or recreational drugs
  ask: Any smoking or alcohol?
  says: No smoking, hardly any alcohol, and no drugs.
  cues:
    - >-
      smok*|cigar*|tobacco|vap*|nicotine|alcohol*|beer*|wine|liquor|marijuana|cannabis|weed|recreational*|(street|illicit|illegal)
      drug*|substance*|drinks .. (week|day|night)|how many drinks - detector*
pregnancy:
  about: pregnancy, breastfeeding or the last period
  ask: Is there any chance of pregnancy?
  says: No chance of pregnancy.
  cues:
    - >-
      pregnan*|breastfe*|breast feeding|menstru*|lmp|conceiv*|(last|missed a|late|your|her|recent) (period|periods|cycle)|(be|are
      you|currently) (expecting|nursing) - call|result*|package|letter|home
    - period .. late|late period|positive .. test - covid|strep|flu
medicines:
  about: which medicines or supplements the patient takes
  ask: What medicines are being taken now?
  cues:
    - >-
      (what|which|any|other|new|current*|all|list|regular|daily) .. (medication*|medicine*|meds|prescriptions|pills) -
      allerg*|react*|miss*|skip*|left|refill*|side effect*|pharmacy|dose|question*|dispos*|cost*|afford*|access to|time|anything
    - supplement*|vitamins|herbal*|over the counter|otc|blood thinner*|anticoagulant*|(medication|med) list - tried|question*
    - (what|anything) (else)? (are|do|is|does) (you|he|she) (currently)? (tak*|on) - for (it|this|that|the)|dose|time
    - >-
      (everything|anything|what|all) .. .. (take|takes|taking) + regular*|daily|every day|current*|list|routine*|these days|right
      now|else - for (it|this|that|the)|dose|time|long
    - (take|takes|taking|on) anything + daily|regular*|every day|current*|prescri*|else
adherence:
  about: how a medicine is being taken, missed doses, or how much is left
  ask: Have any doses been missed?
  says: Everything is taken as prescribed, with none missed.
  cues:
    - >-
      dose|doses|dosage|dosing|milligrams|mg|(what|which|same) strength|as (prescribed|directed)|run* out|ran out|supply -
      vaccin*|shot|booster|arm|leg|grip
    - (miss*|skip*|forg*) .. (pill*|tablet*|medic*|meds|to take|any|day*) - appointment*|work|school|period|password|meal*|anything
    - how (many|much) .. .. (left|remaining)|(pills|tablets|enough) .. (left|to last)
    - (how|still) .. (take|taking) + it|them|medic*|pill*|tablet*|times|often|inhaler - long
    - how (often|frequently|many times) + using|use|take|taking|give|giving - bathroom|toilet|alcohol|smok*|naps|walk*
    - how (often|frequently|many times) + inhaler|rescue|pills|tablets
    - skipp* (a few|any|one|some)|take (it|them) (every day|daily|regularly)
allergies:
  about: allergies
  ask: Are there any allergies?
  cues:
    - allerg*|anaphyla*|(bad|adverse|a|any) reaction* to|react* badly|can not (take|tolerate)|intoleran*
    - react* to (it|any*|medic*|drug*)|sensitivit* to .. (medic*|drug*)|(medic*|drug*) sensitivit*
    - react to them|nkda
conditions:
  about: medical conditions or history
  ask: Are there any medical conditions?
  cues:
    - >-
      (medical|health|chronic|ongoing|underlying|existing|other|long term|past) (medical|health)?
      (condition*|history|illness*|diagnos*)|(medical|chronic|ongoing|long term) (health)? (problem*|issue*) - family|form
    - >-
      diagnosed|surger*|hospitali*|(history of|have|has) .. (diabetes|asthma|hypertension|high blood
      pressure|(heart|kidney|liver|lung) (disease|problems|condition*))|(being)? treated for - family|question*
    - see .. (doctor|specialist) for|(managing|followed for|living with) + condition*|health|illness*|ongoing|anything
    - (otherwise|generally|normally|usually) (healthy|in good health)
pharmacy:
  about: which pharmacy
  ask: Which pharmacy should we use?
  cues:
    - pharmac*|drugstore|drug store|cvs|walgreens|mail order - pharmacist
    - where + (pick* .. up|pick* up|fill*|send|sent) + prescription*|refill*|medic*|meds|script
availability:
  about: which days or times suit for a visit
  ask: What days and times suit you?
  cues:
    - >-
      (what|which|any|particular|preferred|best|good|certain) .. (day|days|time|times|date|dates) +
      work*|suit*|best|good|prefer*|conven*|available|free|like|avoid|easiest|come - start*|beg*|take|pain|worse|symptom*|birth
    - >-
      availability|(you|he|she) .. (available|free)|(morning*|afternoon*) or .. (morning*|afternoon*|evening*)|your
      (schedule|calendar) - worse|take|feel free|pain|symptom*
    - when .. .. (come in|be seen|like (to|the|your|it)|work*|suit*|conven*|good for|best for)|how soon
    - >-
      after (school|work)|before (school|work)|(earlier|later) in the (day|week)|weekday*|time of day +
      work*|suit*|best|prefer*|need|easier|better|come|bring - worse|take|pain|symptom*
    - (days|times|dates) that (work|suit)
visit-kind:
  about: whether a visit in person or by video is preferred
  ask: Do you prefer in person or video?
  cues:
    - >-
      in person|face to face|(come|coming) (in|into|to the)|in (the)? (office|clinic) + video|virtual*|tele*|online|remote*|from
      home|prefer*|rather
    - video|virtual*|telehealth|telemedicine + prefer*|rather|or|comfortable|open to|okay|ok - link|camera|app|used
    - (type|kind) of (visit|appointment)
    - >-
      how would you (like|prefer) to (meet|be seen|see)|(camera|virtually|video|telehealth) + clinic|office|easier|from home -
      link|app
    - (visit|appointment) (format|type|mode)|office visit + video|virtual*|tele*
    - online (appointment|visit)
doctor:
  about: which doctor is preferred
  ask: Which doctor do you prefer?
  says: Any of the doctors is fine.
  cues:
    - >-
      (which|particular|specific|preferred|certain|male|female|any available|first available|usual|regular|same) ..
      (doctor|provider|physician|clinician|pcp|practitioner) - insurance|message|note
    - >-
      who .. (see|seeing|switch|prefer|like as|doctor|provider|pcp)|(doctor|provider|physician|clinician) (preference|in
      mind)|preference .. (doctor|provider|physician|clinician) - insurance
    - >-
      (wait for|stay with|stick with|keep seeing|prefer*|rather see|like to see|want to see) .. (dr|doctor|provider|physician|someone)
      + or|which|who|specific|particular - video|person
    - who + appointment|visit + with - come|coming|bring*|drive
    - >-
      which .. (pediatrician*|doctors|providers|physicians|clinicians)|male or (a)? female|woman or (a)? man|preference +
      doctor|provider|physician|clinician
    - which of .. (pediatricians|doctors|providers|physicians|clinicians)
    - preferences|looking for|matters|important|in mind|requirements + (a|new|next) (primary)? (care)? (doctor|provider|physician|clinician|pcp)
phone:
  about: the phone number
  ask: What is the best phone number?
  cues:
    - >-
      (phone|cell|mobile|callback|call back|contact|telephone|best|good|new) number|number .. (reach|call|text)|what number|which
      number|your (cell|phone) - member|policy|insurance|pharmacy|camera|app
    - >-
      (cell|mobile|landline|phone|number) + ending in|still (good|current|correct|the best|right)|on file|reach you|call you
      (at|on|back)|text you - member|policy|insurance|pharmacy
    - where + text
address:
  about: the home address
  ask: What is the home address?
  cues:
    - >-
      address - (e mail|email|pharmacy s|pharmacy|clinic s|our|to|i|we|me) address|address (you|your|that|this|it|them|today)|e
      mail|email
    - zip|postal code|where .. (live|living|moved*|located right now|mail)|street - pharmacy|walgreens|cvs|drug*
    - (still)? (living|live) at|(reside|residence|moved to|mailing)
    - still at + street|avenue|road|lane|drive|address|apartment
email:
  about: the email address
  ask: What is the email address?
  cues:
    - email|e mail|inbox - (get|got|receive*|see|check*) .. (email|e mail|inbox)|spam
    - gmail|yahoo|outlook|electronic mail
    - (check|confirm|verify) (your|the) (email|e mail) (address|for me)
insurance:
  about: the insurer, or the member number
  ask: What is the insurance?
  cues:
    - insur*|coverage|carrier|(member|subscriber|policy|group) (id|number)|health plan|medicare|medicaid|covered (by|under|through)
    - (what|which) plan + on|have|with|under|switch* - treatment|care plan|weekend
    - blue cross|aetna|cigna|your plan + chang*|still|new|same - treatment|care
