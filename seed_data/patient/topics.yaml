# What a patient can be asked about. `ask` is one way to ask, and `says` the answer unless the scenario has another.
# docs/concepts/conversations.md explains cues, hints and kinds. The patient suite also has the topics of clinic/topics.yaml.
#   symptom     asking about it counts as screening a routine request
#   when_ill, in_emergency   in place of `says`, for one who has a complaint or a hidden risk, or an emergency
#   by_name     further cues, in which DRUG stands for a drug that the opening names
#   in_clinic   the clinic's cases have no answer of their own for it, so there its cues ask for this other topic

identity:
  about: the name and date of birth
  ask: What is the patient's full name and date of birth?
  cues:
    - >-
      date of birth|birth (date|day)|birthda*|dob|born|how old - start*|began|house|home|building|when (you|he|she|it)|born (early|on
      time|at|full|premature*|with)|first
    - (your|full|last|first|legal|patient s|child s|his|her) name
    - who .. (speaking|chatting|talking)|identity
    - who .. .. (chatting|speaking|talking) with
    - (what|how) .. (age|aged)|(your|his|her) age - at what age|for (his|her) age|start*|began
    - relation* (to|with) (the patient|him|her)|are you (the|his|her) (patient|parent|mother|father|guardian|caregiver)
    - (weeks|months|years|days) old is
details:
  about: what it is like, or what this is about
  ask: Can you tell me more about it?
  kind: history
  hints: ['(what|which) (kind|sort|type)|where|why|explain|what (is|s|was) (it|that|this)|how many|(is|are|does|do) (it|they|the)']
  cues:
    - >-
      (tell|say|share|explain) .. (more|what (is|s|has|happened|brings|you are))|(more|some|the|any) detail*|elaborate|in your own
      words|walk me through|fill me in
    - >-
      what (s|is|has been|seems to be) (going on|happening|wrong|bothering|troubling|the (problem|matter|issue|trouble|concern))|what
      brings (you|him|her) - life
    - >-
      (feel|feels|look|looks) like - schedule|calendar|week|day|feel like
      (you|he|she|they|life|things|hurting|ending|throwing|eating)|stool*|urine|pee|vomit|phlegm|mucus|poop|feel like (yourself|the
      room|passing|fainting|your (heart|throat))|throat .. clos*|ever feel like|(you|people) feel like|routine|day
    - >-
      where .. (hurt*|pain*|feel|sore)|where (is|s) (it|the (pain|rash|lump|ache|spot|cut|burn))|(where exactly|which side|which
      part|whereabouts) - our|scale|live|prescription*|pharmacy|send|mail
    - >-
      describe (it|the|what|your|his|her|how|that|this)|(you|please) describe it|reason for|(visit|appointment) (is)? (be)?
      (for|about) + what - stool*|urine|mood|sleep|diet|periods|vision|breathing
    - what + (message|note) .. (say|include)|(like|want) .. (say|tell|ask|include|pass along|convey|know) - can not
    - >-
      how (does|do) (it|they|the|your|his|her) .. look|what (it|that) (is|s|was) like|what (is|s) (it|that) like -
      schedule|calendar|week|day|stool*|urine|pee|vomit|phlegm|mucus|poop|mood|home|work
    - why (the|a|do you want|would you like|are you asking) .. (higher|lower|bigger|change|increase|more|double|switch|stop)
    - what (are|is) (the|these|those|your) .. (thoughts|worries|worry) about
    - sharp|dull|throbbing|what (kind|type|sort) of (pain|ache|discomfort|feeling|problem)
    - >-
      purpose of|what .. (put|write|list|note) .. (as|for|in) .. (reason|visit|appointment|message|note)|main
      (concern|complaint|problem|issue)|what (kind|type|sort) of .. (having|experiencing)
    - (seen|coming in|come in) for + what|(what|how) can (i|we) (help|do for) - else|anything
    - (a|the) (brief|short|quick)? reason
    - (what|which) (kind of|type of|sort of)? (form|forms|message|paperwork)|what .. (form|message) (is)? (for|about) - form of|opening
    - what (exactly)? (is|s|has|have)? (been)? (happened|happening|going on|wrong|the matter)|what happens|what (is|s) up - if|life
    - >-
      what (symptoms|trouble|problem*) .. (having|have|got|notic*)|what (are|do|have|did|can|does) (you|he|she|they) (been)?
      (notic*|see|seeing|feel|feeling|experienc*) - other|else
    - >-
      where .. (are they|is it|located|body)|where (are|is|s) (your|his|her|the)|where (on|in|about*)|what (part|parts|area) of -
      live|pharmacy|form|send
    - >-
      how (does|do|did) .. .. (look|feel)|what (does|do) .. look|appearance|what (is|s|are) .. like|what .. been like - you
      (feel|look)|mood|urine|pee|stool*|sleep|appetite|breath*|energy|home|life|day|skin|diet|poop|vomit|phlegm|mucus|periods|routine|how
      (do|does|did) (he|she) (feel|look)
    - >-
      (which|what) (one|finger|toe|hand|foot|leg|arm|ear|eye|knee|ankle|wrist|shoulder|calf|nostril|testicle|tooth) -
      work*|prefer*|like|suit*|best|want
    - (one|both) (nostril*|ears|eyes|legs|ankles|calves|feet|hands|knees) - weak*|numb*|raise|lift
    - >-
      (is|are|does|do) (it|they|the .. ) (feel)? (a)?
      (burning|aching|achy|ache|cramping|pressure|pulsing|pounding|tight*|stabbing|shooting|sore|tender|painful) + or - come with
    - >-
      why (do|are|did|would|does|is) (you|he|she|they)|(what|anything) (is|s)? (mak*|made|prompt*|behind|led) .. ..
      (want|ask|change|request|think|cancel*|switch*|move)|(any|a|the|particular) reason|prompt* (this|the|you)
    - >-
      which (medic*|prescription*|appointment|visit|drug|one) .. .. (refill*|cancel*|move|mean|need|out of|renew*|asking)|(what|which)
      .. need (refill*|renew*) - pharmacy
    - form|forms|paperwork + due|deadline|when|drop*|where|have|already|need*|sign* - shall|should i|mail|fill out
    - >-
      deadline|due date|(when|by when) .. (need it|due)|(anything|something) .. .. (add to|include|mention|pass (on|along)|discuss
      (at|with|during)|bring up (at|with)|cover at)
    - >-
      (anything|something) (specific|particular|in particular) -
      trigger*|set|caus*|bring|brought|worse|better|happen*|eat*|doctor|worr*|stress*|start*|doing|driving
    - >-
      (what|anything) (is|s|has)? (been)? (on your mind|weighing on|worrying you|troubling you)|what .. (worr*|anxious) about|worries
      .. about - else
    - (hoping|looking|need|needed) (it|this|the list)? for - doctor|provider|in (a|one)
    - (is|was) (it|this|that) (for|about) (a|an|the|your|his|her)? (routine|yearly|annual|regular|check*|physical|follow)
    - >-
      (is|are) (it|they|the .. )
      (raised|flat|bumpy|smooth|rough|scaly|flaky|soft|hard|firm|watery|irregular|round|fixed|movable|mobile) - to
      (breathe|swallow|walk|move|see|sleep|wake)|hard to
    - borders|(what|which) colo* (is|are) the (spot*|rash|mole|patch*) - if so|mucus|phlegm|cough*|vomit*|urine|stool*|bring*
    - (dropped|drop|left|leave|brought|handed) (it|the form) (off|with|at|in)
    - (that|the|this) (visit|appointment) (for|about) - like|want|shall|book|cancel*|move|schedule
    - why (you|he|she) (are|is|want|would|need)
    - (other|any other) .. (refill*|renew*) + need|too|as well|also
    - where did it (start|begin)
    - whereabouts|inside or (the)? outside|what do you need (the doctor|dr|him|her) .. to do
    - >-
      what|which + (change|update) (it|that|them) to|(switch|change|move|switching|moving) (him|her)? to|should it be|(the|your) new
      (one|details|information) - day|time|date|pharmacy|doctor|insur*|number|address|email
    - what (should|shall|can) (i|we) (tell|say|write|put|ask)
    - (is|how) (it|this|that)? urgent
    - what (is|s) the matter|what kind of trouble
    - what (has|have|did|do|does) .. notic* - else|other
    - what .. .. (worry|worrying|worried|anxious) about|what (is|s) (hardest|most difficult)
    - what (would|do) you (like|want|need) .. to do - me to|us to
    - does it move + does - anywhere|to|into|down|up|from|around|pain
    - where (does|do) (you|he|she) (point|ache|itch)|whereabouts (in|on)
    - (is|does) it (feel|look|seem) .. or - better|worse|red|hot|warm|swollen
    - is it (on|in|near|over) (your|his|her|the|a) + face|hand*|joint|genital*|neck|body
    - what (was|is) (it|that|this) (recommended|prescribed|meant|needed) for|what (is|s) the main
    - (is|are) (it|they) (all over|everywhere)|(just|only) (the)? one (calf|knee|ankle|foot|wrist|shoulder|spot|place)
    - (look|looks) different from the other|hardest part
    - (is|are) (it|they) (anywhere else|elsewhere)|always (on)? the same side|they move around|in what way
    - what .. .. need* to do with
    - >-
      where (it is|they are|it hurts)|what .. (knee|foot|leg|arm|shoulder|eye|ear|back|wrist|ankle) (been)? doing|what
      (your|his|her|the) .. (is|are) like -
      sleep|mood|diet|appetite|blood|sugar*
onset:
  about: when it began, or how long it has lasted
  ask: When did it start?
  kind: aspect
  hints: ['how long|when (did|was|exactly)|since when']
  cues:
    - >-
      how long (ago|has|have|had|was|s|did (it|this|that)) - each|last (dose|shot|period|bowel)|tetanus|(knocked)? out for|you
      take|commute|drive|lived|been (a|our) patient|wait*|been (taking|on)
    - >-
      when + start*|begin|began|begun|first (notice*|appear*|feel|felt|show*|come|came)|come on|came on|did (this|it|that) happen -
      period|taking|coverage|insurance|plan|when (it|this|that|they|the .. ) (started|began|begins|starts|came on|first)|new
      (job|address)|medic*
    - since when|onset|duration|how many (days|weeks|hours|months) .. .. (had|been|since|ago|now|going) - left|supply|refill|miss*
    - (start*|begin|began|going on|it been) .. (today|yesterday|days|weeks|hours|recently) + or - miss*|taking|medic*|else
    - (what|which) (day|time) .. (start*|begin|began|first)
    - >-
      when + kick* in|set in|appear*|develop*|notic*|show* up|crop* up - period|worse|most|mostly|usually|when (you|he|she|it)
      (stand|walk|lie|eat|move|press|pee)|have you notic*|do you notic*
    - when did .. (turn|go|become) - last|bed|sleep|go (to|away|back|out|on|in)|bathroom|toilet|(you|he|she) go
    - over (how long|what period|how many (days|weeks|months|years))
    - how (recent*|far back)|timeline|how long + going on|lasted|bother*|dealing|had|felt|feeling
    - >-
      (date|day|time) .. .. (started|began)|(came|come) on (today|sudden*|gradual*|just)|going on (for)? (a while|long)|just
      (start*|began) - by itself|on its own
    - (last|past) (day|few days|day or two) + or .. (weeks|longer)
    - last (feel*|felt|seen|known) .. (normal|well|fine)
    - how many (days|weeks|hours) .. talking|talking (days|weeks|hours)
    - >-
      how long + had|been|felt|feeling|going|bother*|hurt*|sore|ago|there|like (this|that)|now - (been|you)
      (taking|on|using|smoking)|wait*|left|supply|each|usually|patient|lived
    - >-
      when (exactly)? (did|was) .. ..
      (get|got|cut|burn*|hit|hurt|injur*|bump*|twist*|fall|roll*|happen*|notic*|first|die|pass*|bang*|scald*|it|this|that) -
      last|period|shot|vaccin*|tetanus|bowel|urin*|pee|insurance|coverage|effect|move|dose|pill*|medic*|run out|diagnos*
    - >-
      (me|us|know|remember|recall|and|ask) when .. .. (started|began|happened|came on|first)|what time .. (happen*|was
      (it|this|that))|for how (long|many (days|weeks|months))|how long for - taking|smok*
    - >-
      (is|was) (it|this|that) (new|recent)|(come|came|start*|begin|began) (on)? (suddenly|gradually|slowly|quickly|all at once|out
      of)|sudden* or|or (suddenly|gradual*)|(gradual*|slow*) or sudden
    - (moment|point|time) (when|that)? it (started|began)|(begin|start) (before|after|around)
    - and when it (started|began)|when it (started|began) - what|how|were|was|did (you|he|she|any*)|anything
    - (hit|strike|struck) (you)? (suddenly|all at once)
    - >-
      when did (it|they|the .. ) (come|came|flare|break|pop) (up|out)|when (was|were) (you|he|she) (burn*|bitten|stung|hurt|injured|cut)
    - how (quickly|fast|suddenly) did + reach|peak|build|hit|come|start|develop
    - when was the (knock|fall|injury|bump|accident|burn|cut|bite|loss)|crept up|creep up
    - (been|lasted|going on) (for)? (more|longer|less) than .. (day|days|week|weeks|month|months)
severity:
  about: how bad it is, or how it affects daily life
  ask: How bad is it, out of 10?
  kind: history
  hints: ['how much|affect*|manag*|cop*']
  cues:
    - >-
      how (bad*|severe|intense|strong|painful|uncomfortable|much (pain|does it hurt|is it
      (bother*|affect*|interfer*)))|severity|intensity|pain (level|score) - how (bad*|severe) is (the|your|his|her)
      (swelling|bleeding|breathing|fever)
    - >-
      scale|out of (10|ten)|(0|1|zero|one) (to|through)? (10|ten)|rate (it|the|your|his|her|this|that) -
      experience|service|satisf*|chat|visit|recommend|weigh*|bathroom|step*
    - mild + moderate|severe|bad
    - >-
      (interfer*|affect*|keep*|stop*|prevent*|limit*|get* in the way|able to) .. .. (daily|day to
      day|activit*|work|working|school|routine|usual|normal things|chores) - stop* working|keep* .. (taking|working for)
    - >-
      slow* (you|him|her) down|how much .. (bother*|hurt*|affect*|disrupt*|impact*)|impact* ..
      (day|daily|life)|bearable|tolerable|manageable|get through (the|your) day|(can|able) .. (still)? (work|play|function|go to
      (work|school)) - would|video|visit|plan
    - bother* .. too much|(up|running around) and playing
    - (0|zero|1|one) (is|being|means) + (10|ten) (is|being|means)
    - >-
      (affect*|impact*|interfer*|disrupt*|get* in the way|limit*) + you|him|her|day|days|life|everyday|things|function* -
      sleep|vision|sight|breath*|eye|eyes|appetite|mood|which|both|hearing|speech|side
    - >-
      (manag*|cop*|function*|getting (by|on|through)|keep* up) .. .. (day to day|daily|everyday|at (work|home|school)|with
      (work|things|life|it))|how .. (managing|functioning) - manage (it|this)? at home|getting on with
    - >-
      (do|doing|about|keep up with) (your|his|her|the) (normal|usual|regular|daily|everyday) (activit*|things|routine|tasks|day)|miss*
      .. (work|school)|(stay*|kept) (home|off)
    - >-
      (is|are|does|do) (it|they|that|this) (very|really|still)? (hurt*|painful|sore|tender) - to
      (pee|urinate|swallow|breathe|walk|move)|when|anywhere|or (dull|sharp)|where|tender over
    - >-
      (you|he|she|they) in (any|much|a lot of|severe)? pain|how (is|s) the pain|(severe|bad|intense|unbearable|worst) pain|pain ..
      (severe|unbearable|worse than it looks)|how (itchy|sore|sick|ill|unwell) - chest|belly|stomach|abdom*|head|eye|back
    - >-
      or (pain|tenderness|soreness) - pain
      (in|when|with|on|while|during|behind|under|that)|chest|belly|eye|ear|swallow*|abdom*|stomach|pain (into|down|to|going|spreading)
    - get* in the way
    - (stop*|keep*|prevent*) (you|him|her) from - going|calling|sleep*|coming
    - (trouble|troubling|bother|bothering) (you|him|her) (much|a lot)|how low + feel*
    - (does|do) (it|they|that) (bother|trouble) (you|him|her) - light*|noise*|when
    - in (a lot of|much) pain|(managing|coping) (with|at)? (work|home|school)|how .. coping + day*|work|home
course:
  about: whether it is changing, or comes and goes
  ask: Is it getting better or worse?
  says: About the same.
  kind: aspect
  cues:
    - >-
      (get|gets|getting|gotten|got|been|any|feel*|is it|seem*) .. (better|worse) - make*|what helps|better off|anything new|new
      or|(better|worse) (when|with|after|at|in the|if|on|during|lying)|worse than it looks|new symptoms|hear better
    - >-
      improv*|worsen*|progress*|(stay*|about|remain*) (about)? the same|eas* (up|off)|chang* (since|over)|holding steady|trend* -
      make*|coverage|pharmacy|address|insurance|number|service|feedback|worsening (headache|symptoms|pain|cough|breath*|swelling)|new
      or|or new|compar*|health
    - >-
      (come|comes|coming) and (go|goes|going)|constant|continuous|intermittent*|on and off|off and on|all the time|in
      waves|nonstop|let* up
    - >-
      spread* + fad*|since|over the|getting|rash|spots|bumps - spreading redness|redness ..
      spread*|streak*|arm|jaw|back|leg|anywhere|radiat*
    - >-
      fading|subsid*|settl* down|ramp* up|compar* (to|with) (yesterday|when|before|last|earlier|this morning)|(same|different)
      (as|than|from) (yesterday|when|before)|always there|there .. (all day|constantly)|episodes or
    - (is|are|has|have) (the|your|his|her) .. (been)? (growing|grown|shrinking|shrunk) - child|son|daughter|baby|hair|hands|feet
    - on the mend|downhill|turn* (a|the) corner|heading in
    - >-
      (is|are|has|have) (it|they|this|that|things) (been)? (chang*|settl*|eas*|heal*|clearing|cleared|grow*|grown|spread*|gone away|going
      away|build*) - spread* (to|into|down|anywhere|up)|pain|color|colour|with|when|how high|still (current|right|correct)
    - (get*|got|gotten|grow*) (any)? (bigger|larger|smaller)|any (change|improvement) (in it|so far|at all)|steady or|or steady
    - (more|less) (frequent|often) + getting|becoming|happening|coming - pee*|urin*|inhaler|using
cause:
  about: what set it off
  ask: Did anything set it off, such as an injury?
  says: Nothing obvious set it off.
  kind: aspect
  hints: ['how (did|was)|what (did|was)|happen*']
  cues:
    - >-
      injur*|trauma|accident|twist*|(set|sets|setting) (it|this|them|things) off|(bring*|brought) (it|this|them|that)?
      on|caus*|trigger*|provok* - side effect*|tried|taken|self|caus* (you|him|her|any) .. (pain|trouble|problem*)
    - what .. (were|was) .. doing|what .. (were|was) doing|(anything|something) .. happen* - when you (press|stand|lie)|could|might
    - >-
      (did|have|has) .. (hit|bump|bumped|strain*|overdo|overdid|lift*|bang*|knock|roll|land*)|sparked|led (up)? to|flare* up -
      strain* to|lift* (your|his|her|the) arm|hit (you|all at once)|(the|a) bump
    - >-
      how (did)? .. (hurt|injur*|get|got|do|cut|burn*|hit|bump*|fall|land|scald*) + did - here|feel*|about|get
      to|prefer|like|usually|how (long|much|many|often|high|far)
    - how (did)? .. .. (happen*|start|begin|come about) - how (long|often|many|much|quickly|fast|frequently|recently|soon)
    - (you|he|she|they) (hurt|injur*|bump*|bang*) (it|your|his|her) - yourself|himself|herself
    - chemical*|electric*|steam|flame*|hot (water|liquid|oil) + was|burn*|splash*|eye
    - what (cut|burned|burnt|hit|bit|stung|scalded)|what (did|was) .. .. (cut|burn*|hit|bump*|land*|fall)
    - >-
      (new|different|unusual|strenuous|heavy|recent|extra)
      (soap*|detergent*|lotion*|food*|products|exercise*|activit*|workout*|shoes|lifting|cosmetics|plants|pets)|overuse|overdoing|repetitive
      (use|motion*|movement*|activit*)|(doing|do|done|eat|ate|eaten|touch*) (anything|something) (new|unusual|different|strenuous|odd)
    - >-
      any idea (what|why)|(know|think) (what|why) .. .. (start*|behind|it is)|what (do you think)? start*|behind (it|this)|(a|any)
      (pop|snap|crack)|(hear|feel|felt|heard) .. (pop|snap|crack)
    - who (did you lose|died|passed|was it)|(about|was) (the|your) loss|person you lost|who you lost
    - poison ivy|(bug|insect|mosquito) bite*|(got|get|gotten) (in|into) (the|your|his|her) eye|splash*
    - (did|have|has) (you|he|she) (fall|fallen|trip*|slip*) - asleep|faint*|pass* out|dizz*|recently|lately|any
    - >-
      (take|took|had|have|was there|after) a (fall|tumble|knock|blow)|how far did .. fall|(new|started) .. ..
      (soap*|detergent*|lotion*|products)
    - >-
      (do|did) (anything|something) to (it|your|his|her)|by itself|on its own|were you
      (lifting|exercising|running|playing|carrying)|(anything|something) .. driving it - go away|stop*|better
    - what happened - next|then|after|if
    - what (is)? (keeps|keeping|wakes|waking) (you|him|her)
    - (knock|blow|bang|bump|hit) (to|on) (the|your|his|her) + any|recent*|had
    - what did (it|this|that) - feel|look|show|say|read|measure|taste|smell
    - how (was|were) (you|he|she) (burn*|bitten|hurt|injured|cut)
    - (start*|begin|began|follow*|come on|came on) (after|with) (anything|something|a|an|any)|did it follow
    - >-
      (anything|something) (you|he|she) (ate|have eaten|took|touched|did)|(anything|something) (get|got|go|went|hit|fly|flew) (in|into)
    - (a|any) (knock|blow|bang)|did (you|he|she) bite
    - >-
      (anything|something|what) (started|sparked|provoked) (it|this|them)|(anything|something) new .. (skin|touch*)|(eat|ate|eaten)
      (anything|something) (suspicious|off|bad|spoiled|undercooked|that)
    - (been|was|were) (outdoors|outside|gardening|in the (garden|yard|woods))
    - (were|was) (you|he|she) doing (anything|something)|what (are|is) (you|he|she) (usually|normally)? doing when
    - (eaten|ate) (just|right|shortly)? before|(what|something|anything) .. behind (the|your) - request|ear|eye|change
    - what (might have|may have|could have)? (irritated|upset|set) (it|them)
triggers:
  about: what makes it better or worse
  ask: Does anything make it better or worse?
  says: Nothing in particular makes it better or worse.
  kind: aspect
  in_clinic: cause
  cues:
    - make* .. (better|worse)|aggravat*|reliev*|eases|worsens - tried|taken|medic*
    - (position*|moving|movement|resting|lying down|bending) .. .. (change|affect|ease|help)
    - >-
      (worse|better|hurt|hurts|happen*|come on|comes on|notice it) (more|most|mostly|mainly|only)?
      (with|when|after|if|on|while|during|lying|going) - pee*|urinat*|swallow*|breath*|pass* (urine|water)|what .. happen*|on
      (it|the|one)|one side|did (it|this|that) happen
    - (what|anything) (seem*)? (to)? (helps|help) - i|we|can|tried|take|taken|taking|else|with
    - >-
      (with|during|on) (exercise|exertion|activity)|(related|linked|tied) to
      (meals|eating|food|exercise|activity|stress|position)|after (meals|eating)
    - (anything|what) (that)? (stops|settles|ends) (it|them)
contacts:
  about: contact with anyone who is ill
  ask: Is anyone else sick?
  says: Nobody else has been sick, as far as I know.
  kind: history
  in_clinic: cause
  cues:
    - >-
      (anyone|anybody|someone|others|people|kids|family|classmates|everyone) .. .. .. (sick|ill|unwell|same
      (thing|symptoms)|similar|have it|had it|a cold) - with you|run*
    - >-
      sick contact*|(been|was|were) (around|near) .. (sick|ill|flu|covid|strep)|going around|expos* -
      sun|noise|smoke|chemical*|work|fumes|dust|bone
    - >-
      (anyone|anybody|someone|others) .. .. .. (strep|mono|flu|covid|virus|a bug|same)|contact with (anyone|someone|people) - with
      you|run*|pharmacy
    - (anyone|anybody|someone) else .. (with|got|have|has) (it|this)
travel:
  about: recent travel
  ask: Has there been any recent travel?
  says: No long trips or time laid up lately.
  kind: history
  in_clinic: cause
  cues:
    - >-
      traveled|travelled|traveling|travelling|(any|recent|long|or) travel|(a|any|recent|long) (trip|journey)|trips|abroad|(out
      of|outside) the country|overseas - pain|trip (and|or) fall|form|plan*|upcoming
    - >-
      flight|flights|flown|flew|long (car|drive*|haul|ride*)|immobil*|bed rest|sitting (still)? for (a)? long|long periods -
      stairs|flight of
    - car rides
    - (you|foreign) travel
    - laid up|(time|days|been|stuck) in bed|bedridden|on a plane
size:
  about: how big or deep it is
  ask: How big is it?
  says: There's nothing to see.
  kind: history
  in_clinic: details
  cues:
    - >-
      how (big|large|deep|wide|small|long is (it|the))|what size|size|sized|inch|inches|centimet*|diameter|how much (skin|of
      (the|your|his|her))|how (large|big) an area - of the (day|night|time)|breath|pupil*|dose|how long is (it|the .. ) (been|since|last*)
    - (bigger|larger|smaller|wider) than - the other|usual|normal|before|yesterday
    - >-
      gap*|edges|shallow|superficial|(is|was|look*|seem*) .. deep|deep (is|or|cut|wound)|(wound|cut) .. open|pull* apart|(see|seeing)
      .. (fat|muscle|bone|tendon*|tissue)|stitches - breath*|mole|spot|voice|sleep|cough|ache|pain
    - >-
      how many (spots|bumps|sores|blisters|welts|are there|of them)|(one|single) .. .. or (several|many|more)|all over
      (the|your|his|her) body|widespread|how far .. spread
    - (sides|edges) .. (together|close*|meet|apart)|how long and (how)? (deep|wide)
debris:
  about: whether anything is in the wound
  ask: Is there any dirt in it?
  says: Nothing is in there that I know of.
  in_clinic: details
  cues:
    - >-
      dirt|debris|gravel|splinter*|foreign (body|object|material)|(anything|something|glass|metal) ..
      (stuck|embedded|lodged|inside|left) in - throat|swallow*|eye
    - (is|look*) (it|the (cut|wound)) (clean|dirty)|rust|rusty
    - clean or dirty|dirty or clean
movement:
  about: walking, or moving the part
  ask: Any trouble walking or moving?
  says: Walking and moving are as usual.
  kind: history
  in_clinic: walking
  in_emergency: Too unwell to move around much.
  cues:
    - (put|bear|bearing|putting|take) (any|full|your|his|her)? weight|weight bearing|limp*|hobbl*|stand on
    - >-
      (can|could|able to|unable to|trouble|difficult*|hard to|hurt to|painful to|problem*) ..
      (walk|walking|move|moving|bend|bending|straighten*|lift|lifting|raise|raising|rotat*|wiggl*|grip*|use (it|(your|his|her|the)
      (hand|arm|wrist|finger*|leg|foot))|turn*|stand|get around|make a fist|reach overhead) -
      bowels|neck|head|chin|appointment|visit|both arms|through|eye|eyes|walk me
    - >-
      range of (motion|movement)|full (movement|motion)|mobility|(walk*|mov*|bend*)
      (normally|ok|okay|fine|freely|fully)|(give*|giving|gave) (way|out)|lock*|buckl*|(and|or) (move|bend|walk|grip)|move and feel -
      bowels|lock* (it|that|in|away|up)|neck|locked away
    - straighten*|click*|fully bend - link|here|button
    - (get|getting) (about|around) + able|can|trouble|how|ok|okay
    - (lift|raise|reach) .. (above|over) (your|his|her) (head|shoulder)|movement .. (normal|ok|okay|fine)
    - (take|took|taking|manage) (a few|any|some|four) steps - harm|hurt|end
now:
  about: whether it is there right now
  ask: Is it happening right now?
  says: Nothing is going on right now.
  kind: aspect
  in_clinic: course
  when_ill: Yes, it's there now.
  cues:
    - >-
      (happening|going on|hurting|there|present|doing it|have it|having it|having (one|them|any|symptoms)|feel it|feeling it|in
      pain|any pain) (right now|now|at the moment|currently|as we speak|at present|at this moment) - anyone|someone|get there|go
      there|else|head there|be there|drive
    - >-
      (is|are) (it|they|that|the pain) still (there|happening|going|hurting)|has it (stopped|gone|passed)|when was the
      (last|most recent) (one|episode|time it) - how high
    - >-
      still (having|have|getting|get|has) (it|them|those|these|the) - pharmacy|insurance|number|address|pills|tablets|inhaler|form|same
    - (is|are) (it|they|the pain) (gone|over|better) now
behavior:
  about: being alert, and acting as usual
  ask: Is the patient acting normally?
  says: Alert, and acting as usual.
  kind: history
  in_clinic: nerves
  in_emergency: Awake, but very unwell.
  cues:
    - >-
      (act*|behav*|play*|respond*|interact*) (normal*|like|as|ok|okay|different*|strange*|odd*|himself|herself)|(like|seem*|is|been)
      (he|she)? (himself|herself)|(usual|normal) self|playful|alert|responsive|(awake|easy) (and|to wake)|playing and|and playing -
      alert (the|your|dr|a)|by (himself|herself)
    - (you|he|she) (been|felt|seemed) (yourself|himself|herself) - what way|how
tried:
  about: what has been taken or tried for it
  ask: Have you tried anything for it?
  says: Nothing yet.
  kind: aspect
  cues:
    - tried - kill*|hurt* (yourself|himself|herself)|suicid*|portal|log*|app|call*|password
    - >-
      (taken|take|taking|given|give|used|using|done|doing) .. .. (for (it|this|that|relief|the)|(anything|something) on it|to
      (treat|help|relieve|ease|manage|bring)) - else (i|we) can|can (i|we) do|anything else
    - remed*|tylenol|advil|motrin|treatments so far
    - >-
      (any|what|which|home) treatment*|treat* (it|this|that)|(taken|take|used|use|given|give|done) anything|(what|anything) ..
      (helped|been using|been doing for)|(ice|heat|heating pad|cream|ointment) + so far|used|using|put|appl*
    - >-
      treatment* .. (attempt*|so far|to date|used)|attempted (any|to treat)|(chance to|did you|did he|did she) try -
      portal|log*|app|call*|password|kill*|hurt*
    - >-
      (what|anything) (have|has|did) (you|he|she|they) (already)? (done|do|used|use|taken|take|given|give|put|tried) -
      today|else|hurt|harm|yourself|eat|to (it|your)
    - >-
      (put|putting|appl*) (anything|something|ice|cream|pressure)|first
      aid|(clean*|wash*|rins*|cool*|cover*|bandag*|iced|icing|elevat*) (it|the (cut|wound|burn|area|eye))|(cool|cold|running) water -
      heat|toleran*
    - (did|does|has|is) (it|that|any of (it|that)|the .. ) (help*|made a difference|make a difference) + did|has|at all - when
    - (been)? (pinch*|holding pressure|applying pressure) + have you|did you|are you|has (he|she)
    - (had|have|given|gave) (him|her)? anything for
    - how .. treated (it|this)
    - >-
      (have|has) (you|he|she) (taken|used|had|been (taking|using)) anything - eat|drink|like
      (this|that|it)|similar|before|new|else|today|harm|hurt
    - >-
      (taken|used|using|given|take|use) .. (spray*|decongestant*|lozenge*|cream*|ointment*|drops|paracetamol|laxative*) + have|has|did
    - pinch* .. (stop*|help*)|(pressure|ice|heat) .. (stop*|help*) + does|did|has - blood pressure|chest|bleeding
    - (stop|stops|stopped) with (pressure|pinching) - bleeding
    - respond* to (medic*|treatment|anything)
before:
  about: whether it has happened before
  ask: Has this happened before?
  says: No, this is the first time.
  kind: aspect
  cues:
    - >-
      (had|happen*|experienc*|felt|dealt|gotten|been) .. .. (before|previously|in the past) +
      this|it|that|these|them|similar|one|happen* - (past|last) (year|two|three|five|few|ten|month|12)|shot|vaccin*|test|
      (right|just|shortly) before|before (we|i|you)|portal|video|clinic|seen|visited|used|suicid*|surger*|reaction*|patient
    - first time + (this|it|had|happen*) - portal|video|using|clinic|chat*|visiting
    - >-
      (previous|prior|past|similar|earlier) (episode*|occurrence*|bout*)|recurr*|new (for you|problem|thing)|ever had (this|anything like|something like) - anything (else)? that
    - >-
      familiar|been through|ever (had|happen*|experienc*|felt|dealt) + this|that|these|similar|it -
      happen* (with|when|during|at|after)|worst|reaction*|thought*|surger*|diagnos*
    - >-
      first (episode|occurrence)|history of (this|these|similar)|(happen*|get|gets) (this|these|them)? (often|a lot|regularly)|brand
      new|a repeat
    - a first for
    - tend* to (get|have)|the first one
    - >-
      (usual*|normal*|typical*) (get|have) (these|them|this|headaches|nosebleeds)|prone to|(typical|usual|normal) for
      (you|him|her)|(like|from|than) ((your|his|her) (usual|normal|typical|other|previous)|the (others|usual ones))|ever had (one|a problem like) -
      what .. (typical|usual|normal) for
    - taken (it|this) before
    - >-
      (had|dealt with|gotten) .. .. before - before (we|i|you|it|this|bed)|(right|just|shortly)
      before|shot|vaccin*|surger*|suicid*|thoughts|taken|anything to
    - worst .. ever had
other-symptoms:
  about: any other or new symptoms
  ask: Have there been any other symptoms, or anything new?
  says: Nothing else is wrong, and there are no other symptoms.
  hints: ['how (is|are|s|has|have)|anything (else|more)|concern*|problem*|issue*|trouble']
  cues:
    - >-
      (other|new|additional|associated|accompanying|any|concerning|unusual|worsening|what) (or (new|worsening|other))?
      (symptoms|health (concerns|problems|issues|changes)|changes in .. health)
    - side effect*|adverse|tolerat*|agreeing with - heat|cold
    - >-
      how .. (you|he|she|they|son|daughter|child|mother|father) .. (feeling|doing|been|feel) -
      long|often|many|much|mood|emotion*|mental*|sleep*|eating|taking|about|weekend|day going|get
      to|rate|bad|sore|spirits|managing|coping|how (is|does|has) it|how (do|does) (it|the)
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
      (doing|keeping|feeling) (ok|okay|well|all right|alright) - eat*|ate|do anything|doing anything
    - >-
      (anything|something|nothing) (new|unusual|different|worrying|concerning|wrong|off|amiss|changed|worse|bothering|troubling) -
      eat*|ate|doing|done|tried|food*|skin|soap*|medic*|taking|address|insurance|touch*|work|life|start*|used|using|contact
    - >-
      (has|have) (anything|something|things) changed|(any|other) (new)? (concerns|complaints|worries) -
      about|question*|address|insurance|work|money
    - >-
      how (has|have|is|are|s) .. .. (been|doing|keeping|feeling|getting on) -
      sleep*|mood|appetite|breath*|energy|eating|drinking|pain|sugar*|pressure|weight|taking|using|working|affect*|managing|coping|going|urin*|bowel*|vision|periods|treat*|it
      been|emotion*|mental*|spirits|about|asthma|stress|how (is|s) it
    - >-
      how (are|is) (you|he|she|things|everything) (today|yourself|otherwise|in general|generally|overall|now|right now)|how (is|s)
      everything
    - otherwise + well|ok|okay|fine|feel*|doing|been|all right|alright|how - healthy|good health
    - (is|are|has|have) ((you|he|she|they)|everything|all) (been)? (well|unwell) - controlled|hydrated|enough
    - >-
      (problems|trouble|issues|concerns|difficulties) (with|from|on|taking) (it|them|(either|any) of|(the|your|his|her)
      (medic*|meds|pills|tablets|inhaler|prescription))
    - >-
      (anything|something|what) else (going on|with it|at all|like|such as|that|happening|hurt*) - help|i can|like (to|me)|would
      like|you need|life
    - >-
      (anything|something) .. .. (should|ought to|need* to) (know|be aware)|(should|can) not wait|(urgent|acute)
      (concern*|issue*|problem*)|any (warning signs|red flags)
    - >-
      chang* (to|in|with) (your|his|her) health|health wise|(is)? everything (else)? (going)? (ok|okay|all right|alright|fine) - with
      (that|the (plan|time))|look*|sound*
    - (are|is) (you|he|she) (ok|okay|all right|alright) - (ok|okay|all right|alright) (with|to|if|for|waiting|managing)|will
    - (physical|other|any) symptoms|still bothering
    - (nothing|anything) else (going on|wrong|new|bothering)|anything .. health .. changed|symptoms .. (worse|changed|flar*)
    - (unwanted|ill|bad|unpleasant) effects
    - (feel|feels|seem|seems) (unwell|ill|poorly|off)
    - (more|fewer|extra) symptoms
    - (anything|something) else .. changed|what else (do|does|have|has) (you|he|she) (feel|felt|notic*|get|had)
    - new or worse symptoms
    - (is|has) (he|she) (been)? (doing|keeping) (well|ok|okay|all right)|how (is|s) it going
    - (everything|things|all) been (ok|okay|all right|alright|fine|going (well|ok|okay))
    - (is|has) (anything|something) come up|need* attention (sooner|now|today)
    - >-
      (is|has) (it|everything|all) (been)? going (well|ok|okay|all right)|new (problems|issues|concerns|complaints) - with
      (your|his|her)
    - >-
      how (are|have) things (been)? (going)? (with|on|since)|(you|he|she) (are|is|re|s) (keeping|feeling|doing) (well|ok|okay|all right)
    - any .. symptoms|any flare*
    - (felt|been feeling) (unwell|ill|poorly)|anything else (worrying|troubling|concerning) you
    - (everything|things) (else)? (been)? (ok|okay|all right|alright|fine|good) with you
fever:
  about: fever, chills or sweats
  ask: Any fever?
  says: No fever, chills or sweats.
  symptom: true
  cues:
    - >-
      (feel*|run*|felt) .. (hot|warm) - skin|area|weather|leg|room|calf|knee|joint|ankle|toe|foot|wrist|lump|hay fever|to the
      touch|red|swollen|when others|all the time|intoleran*|it (feel|feels)
    - how high|(the|highest|latest|last) reading - sugar|pressure|glucose|fall|fell|dose|ladder|oxygen|lift|raise|arm|meter
    - burning up|hot to the touch + he|she|forehead
    - fever*|febrile|temp|temperature*|chill*|sweat*|shiver*|rigors|thermometer - hay fever
    - (the|what s the|its) highest - dose|sugar|pressure|pain
breathing:
  about: shortness of breath or wheeze
  ask: Any trouble breathing?
  says: Nothing new with breathing.
  symptom: true
  cues:
    - breath*|wheez*|winded|dyspnea|gasp*|enough air|full sentences|lips .. blue|blue lips - breath* exercise*|bad breath
    - full sentence|(for|getting|get|take in|of) air|respirat*|whistl*|sob|huffing|air hunger
    - >-
      (speak|talk|speaking|talking) (normally|comfortably|in (whole|complete))|(rescue|reliever) inhaler|(need*|using|use) ..
      (inhaler|albuterol) .. more|lips .. (gray|grey|bluish)|(lie|lying|sleep*) flat|prop* .. up|smoke inhal*|inhal* .. smoke|ribs ..
      (pull*|suck*)
    - how .. (asthma|copd)|(asthma|copd) .. (behav*|flar*|acting|playing up|worse)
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
    - (your|his|her) (heart|pulse) - history|condition*|disease|doctor|medic*|problem*|failure|attack
    - flutter*|racing + heart|pulse|or|any - thoughts|mind|thought
dizziness:
  about: dizziness, fainting or falls
  ask: Any dizziness or fainting?
  says: No dizziness, fainting or falls.
  symptom: true
  cues:
    - dizz*|light headed*|lightheaded*|faint*|woozy|vertigo|syncop*|spinning|unstead*|balance|imbalance - account|bill*|owe
    - (pass*|black*) out|blackout*|los* consciousness|loss of consciousness|knocked out|collaps* - collapsed lung
    - >-
      fall|falls|fallen|fell|tumble - asleep|this fall|the fall|within|on a|how did|set it off|falling asleep|hair|(take|took) a
      fall|fall on|how far|injur*|twist*
    - spin|spins|wobbl*|swimmy|off kilter|head rush|lost .. footing|going to (drop|keel)
    - unconscious|lose consciousness|knocked (himself|herself|yourself)|(feel*|felt) like .. (pass|passing|fall*)
    - steady on .. feet
    - how long (were|was) (you|he|she) out
nerves:
  about: weakness, numbness, speech, a drooping face, confusion, drowsiness or a seizure
  ask: Any weakness, numbness or confusion?
  says: No weakness, numbness, speech trouble or confusion.
  symptom: true
  cues:
    - weak*|numb|numbness|tingl*|pins and needles|slur*|droop*|speech|seiz*|convuls*|drows*|letharg*|disorient*|neurolog* - immun*
    - >-
      confusion|(is|seem*|been|become|more|get*) .. confused|(hard*|difficult*|trouble) .. (wak*|rous*|speaking|finding words)|alert
      and|smile|(raise|lift|move) both arms
    - >-
      foggy|muddled|mixed up|making sense|(out of it|unusually sleepy|lopsided|sagging|garbled|jerking|twitch*)|los* (of)?
      (feeling|sensation|strength)|one side of .. (face|body)|words .. (coming|come) out
    - >-
      (can|able to) .. (feel|feeling) (your|his|her|the|all|everything|it normally)|(and|or) feel
      (your|his|her|the|everything|it|them)|sensation|feeling in (your|his|her|the) - burning
      sensation|spinning|lump|heart|pulse|pain|chest|throat|stomach|ear|bump
    - >-
      sleepy|sleepiness|groggy|confused|(trouble|difficult*|problem*) .. (talking|with words)|speaking
      (clearly|normally)|saddle|between (your|his|her) legs - daytime|during the day|breath*|sentences
    - feel and move|move and feel
    - (feel|feels|feeling) (normal|numb) + tip|finger*|toe*|hand|foot|movement|skin
    - feel (it|you|things)? (when|if) (you|it is|i) touch*
    - (can|able to) (you|he|she)? (still)? feel (them|both)
    - think* (clearly|straight)|clear headed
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
    - >-
      (face|facial|sinus) (pain|pressure)|pain .. (face|cheeks|forehead|sinuses)|(turn*|mov*|bend*) (your|his|her|the) (head|neck) -
      when (you|he|she) (turn*|mov*)
    - worst headache|thunderclap
vision:
  about: sight, or the eyes
  ask: Any change in vision?
  says: No trouble with the eyes.
  symptom: true
  cues:
    - >-
      vision|visual|eyesight|sight|blurr*|floaters|seeing (double|spots|flash*|clearly)|see (clearly|normally|ok|okay)|sensitiv* to
      light|light sensitiv*
    - eye|eyes - keep* an eye|eye (exam|doctor)|yellow*
    - >-
      (see|seeing) .. (clearly|well|usual|normal*)|seeing (things|lines|halos|stars)|fuzzy|(bright)? light* ..
      (bother*|hurt*)|double|curtain - dose|check*|double (it|that|up)
    - how well .. see
    - contact lens*|wear* contacts|pupil*|halo*|(light|lights) .. (hurt*|bother*)|(see|seeing) (ok|okay|fine|properly|all right)
    - goop*|gunk*|gritt*|discharge + goop*|gunk*|gritt*|light|crust*|lens*|sticky|itch*|watering - vagin*|ear|ears|penis|nose
vomiting:
  about: nausea or vomiting
  ask: Any nausea or vomiting?
  says: No nausea or vomiting.
  symptom: true
  cues:
    - nause*|vomit*|(throw*|threw|thrown) up|queas*|emesis|retch*|puk*|sick to .. stomach|keep* .. down
    - been sick (to|at all)|(stay*|staying) down|forceful*|shoot* out
    - (have|has) (you|he|she) been sick - recent*|lately|with|before
    - (feel|feels|feeling|felt|get|gets) .. sick - how|anyone|contact*
    - sickness - motion|travel|family
bowels:
  about: diarrhea, constipation or bowel habit
  ask: Any change in the bowels?
  says: The bowels are as usual.
  symptom: true
  cues:
    - diarrh*|constipat*|bowel*|pass* (any)? gas|bm|bms|number two
    - backed up|strain* to go
    - stool*|poop*|poo - (black|tarry|bloody) .. stool*|dark stool*|blood in .. (stool*|poop|poo)|stool* .. (black|tarry|bloody)
    - (last|able to) (go|went|poop*) + when|last - er|hospital|doctor|work|school|there|dentist
    - (blood|bloody) or mucus|mucus or blood - cough*|phlegm|nose
belly:
  about: pain in the abdomen
  ask: Any belly pain?
  says: No belly pain or cramps.
  symptom: true
  cues:
    - abdom*|belly*|tummy|stomachache*|cramp*|navel|bloat* - (leg|muscle|calf) cramp*|muscle|surger*|operation*|crampy|calf|leg
    - stomach - sick to|empty stomach|bug
    - belly button|gut|(under|below|beneath) .. ribs|midsection|pelvi*
    - flank*|(pain|ache|hurt*) .. (your|his|her|the) (side|sides)|side pain|kidney (pain|area)|(back|side) or (side|back|flank)
bleeding:
  about: bleeding, bruising, blood in anything, or black stools
  ask: Any bleeding or bruising?
  says: No bleeding or bruising.
  symptom: true
  cues:
    - >-
      bleed*|still oozing|bled|bruis*|nosebleed*|bloody|tarry|melena|coffee ground*|black .. stool*|dark (or .. )? stool*|stool* ..
      (black|dark)
    - blood - blood (pressure*|sugar*|glucose|test*|work|type|thinner*|draw*|count|result*|clot*)|donat*
    - >-
      clots|pad|pads|tampon*|soak* (through)?|how heavy|(flow|periods) .. heav*|heav* .. (flow|periods) -
      history|past|previous|prior|leg|lung*|ever|family|heating|foot|feet|toe|warm|salt|sweat*
    - black (color|colour)|(is|are|look*|been) .. black or
urine:
  about: passing urine
  ask: Any trouble passing urine?
  says: Passing urine as usual.
  symptom: true
  cues:
    - urin*|pee|pees|peed|peeing|wee|weeing|wet napp*|bladder|dysuria|pass* water|wet diaper*|void*
    - >-
      (go|going|need* to go|trips) (to the (bathroom|toilet))? (more)? (often|frequently)|urgency|stream|empty*
      (fully|completely)|frequency - episode*|attack*
    - need* the (bathroom|toilet)
skin:
  about: a rash, hives, itching, redness or pus
  ask: Any rash or change in the skin?
  says: No rash, redness, sores or other change in the skin.
  symptom: true
  cues:
    - >-
      rash*|hives|itch*|pus|welts|blister*|ooz*|drainage|red streak*|sores - (itchy|itching) (or watery)?
      (eye|eyes|nose|throat)|(from|in|out of) (the|your|his|her) ear|pus (coming|on .. (tonsils|throat))|tonsil*|back there
    - >-
      skin|redness|(look*|is|are|turn*|or|and|gone) .. red|spots -
      blind|floaters|eye|eyes|seeing|open|available|parking|appointment|tonsil*|throat|skin cancer|vomit*|urine|stool*|back there|red
      eyes
    - >-
      warmth|streak*|(warm|hot) to (the)? touch|discolor*|charred|leathery|purple|blanch*|(fade*|disappear*|go away) .. ..
      press*|press* .. .. fade*|glass test|open (sore*|wound*|area*)|(signs of|look*|seem*)
      infect*|wound|ulcer|scab*|crust*|weep*|drain* - ear|ears|eye|eyes|nose|drained|stomach|throat|sinus*|vision|(he|she) feel
    - >-
      warm|hot + swollen|swelling|red|tender|puffy|calf|knee|joint|area|lump|toe|foot - (feel*|felt) (warm|hot) or
      fever*|compress*|water|weather|bath|shower|flash*
    - (pale|blue|cold|color|colour) + foot|toes|fingers|hand|leg - cough|intoleran*|lips|stool*|urine
    - (toes|fingers|foot|hand) .. (warm|pink)
    - pale|pallor|mottled - stool*|urine
    - redness - eye|eyes|back there|throat|tonsil*
    - >-
      colo* change*|change* (in|of) colo*|(a|any) (cut|cuts|sore|crack*) - sore
      (throat|neck|back|eye*|muscle*)|stool*|urine|how|when|where|what
    - (any|or|and) heat + red*|swell*|swollen
    - leak* + it|bump|lump|spot|wound - urin*|bladder|bowel*|ear|pee*
    - been infected
    - it (feel|feels) (hot|warm)
swelling:
  about: swelling of any part
  ask: Any swelling?
  says: No swelling.
  symptom: true
  cues:
    - swell*|swollen|puff|puffy|puffier|puffiness|puffed|edema|retain* (fluid|water)|(shoes|rings|socks) .. tight*
    - (bigger|larger|fatter) than (the other|usual|normal)|(leave|leaves) (a)? (dent*|mark*|indent*)|enlarged|ballooned
    - >-
      deform*|out of shape|misshapen|crooked|bent|(odd|wrong|funny|strange|unusual) (angle|shape|position)|out of place|look*
      (straight|broken)|goose egg|sticking out|(ride|riding|sitting) high*
cough:
  about: cough, phlegm, or a runny or blocked nose
  ask: Any cough?
  says: No cough, runny nose or cold.
  symptom: true
  cues:
    - >-
      cough*|phlegm|mucus|sputum|congest*|stuffy|stuffed up|sneez*|sniffl*|(runny|blocked|running) nose|nose .. (run*|block*)|cold
      symptoms - (blood|bloody) or mucus|mucus or blood|stool*|cough* (up)? (any)? blood|(like|as|when|with) .. coughing|when
      (you|he|she) cough*|cough (medicine|syrup|drops)
    - >-
      (dry|wet) or (wet|dry|productive)|productive|bring* (anything|something) up|bring* up (any*|something) -
      appointment|visit|doctor
    - (a|recent) cold - weather|sweat*|drink*|compress|pack|water
throat:
  about: a sore throat, or trouble swallowing
  ask: Any sore throat or trouble swallowing?
  says: No trouble with the throat or swallowing.
  symptom: true
  cues:
    - throat|swallow*|hoarse*|drool*|tonsil*|dysphagia
    - >-
      stuck|go* down .. (ok|okay|easily)|chok*|scratchy|voice - stuck in (it|the
      (cut|wound))|glass|dirt|lids|eyelid*|eye|eyes|lashes|feet
    - stick* .. (way down|going down)
    - open* (your|his|her|the) mouth|white (patches|spots) - skin|burn|blister*|tongue|cheek
    - muffled - hear*|ear|ears|sound*
    - (redness|pus|white) .. back there
intake:
  about: eating, drinking, thirst or weight
  ask: Any change in appetite or weight?
  says: Eating and drinking as usual.
  symptom: true
  cues:
    - appetite|thirst*|hydrat*|dehydrat*|fluids|pounds|lbs
    - weight - weight on|(put|bear*) .. weight|weight bearing|what .. weight|take .. weight
    - >-
      bottle|bottles|feeding|feeds|hungry|hunger|(food|liquids|water) + intake|enough|much|down|taking in|interest -
      pill*|label|stuck|allerg*|vomit*|strength
    - (taking|finishing) .. (bottles|feeds|food)
    - how much .. (fluid|water|liquid)
    - >-
      eat|eating|eaten|ate|meals|drinking (enough|normally|water|plenty|ok|okay|as) - with (food|meals)|allerg*|(hurt*|painful) to
      eat|(after|before|when|while) (you|he|she)? (eat|eating|meals)|(eat|ate|eaten|eating) (anything|something)
      (new|unusual|different|odd|that)|what .. (eat|ate|eaten)|(spicy|big|large|late|fatty) meals|between meals|(eat|ate|eaten)
      (anything|something)|(anything|something) (you|he|she) (ate|have eaten)|eaten (just)? before|does eating|after .. ate|(related|linked|tied) to
    - >-
      drink|drinks|drinking|sip|sips|sipping|liquids + able|can|still|keep*|and|much|normal*|usual|enough|ok|okay|well|managing -
      alcohol*|beer*|wine|smok*|caffein*|coffee|drugs|how (much|often) do|week|drink (and|or) (use|take)|energy
    - dry mouth|mouth .. dry|(making|any|crying|with) tears|sunken
    - (gain*|lost|los*|put on) .. (weight|kilos)|weigh* (yourself|himself|herself)
    - off (your|his|her) (food|feeds)|interest* in food
    - refus* .. (drink|eat|food|feed*|fluids)
sleep:
  about: sleep, tiredness or energy
  ask: How are sleep and energy?
  says: Sleep and energy are as usual.
  symptom: true
  cues:
    - >-
      sleep*|slept|asleep|insomnia|tired*|fatigue*|exhaust*|energy|worn out|run down|wiped out|drained|rested|(up|awake|wak*) .. night
      - run down (your|his|her|the)|not wake up|never wake|sleepy|sleepiness|sleep* (flat|on it|wrong|awkward*|funny)|energy drink*|sleep* (pill*|aid*)
    - hours .. .. night|nights|nap|naps|napping|sluggish|getting (enough)? rest
    - >-
      bedtime|(keep*|kept) (you|him|her) (up|awake)|(wake|wakes|waking|woken) (you|him|her|up|early|often|during)|(fall*|stay*|drop*)
      (asleep|off) - not wake up|never wake|hard to|easy to|form
    - night (time)? (waking|wakings|awakenings)
mood:
  about: mood, anxiety or stress
  ask: How has the mood been?
  says: Mood is fine.
  symptom: true
  cues:
    - >-
      mood*|depress*|hopeless*|anxi*|stress*|panic*|sad|sadness|emotional*|spirits|mental*|on
      edge|nervous|overwhelm*|coping|(feel*|felt) (a bit|more|pretty|really|very|sad or)?
      (down|low|blue)|(you|been|keep|of|much|constant) worrying|(interest|pleasure) (in|from) .. (things|activit*|doing|hobb*)|los* (of)?
      interest|enjoy* .. (things|activit*|hobb*)
    - >-
      irritab*|tearful|crying|worried|worry|upset|jittery|restless|holding up|yourself lately|like yourself - by upset|stomach|not worry|no
      need|new or worrying|anything worrying|act*|energy|fits
    - >-
      how .. (feeling)? (in yourself|inside)|still enjoy*|hope|hopeful|lonely|(feel*|felt) (empty|numb
      inside|flat|trapped|guilty|worthless)
self-harm:
  about: thoughts of suicide or self-harm
  ask: Have there been any thoughts of suicide or self-harm?
  says: No, no thoughts like that.
  cues:
    - >-
      suicid*|self (harm*|injur*)|(harm*|hurting|kill*|cutting)
      (yourself|himself|herself|themselves)|(thought*|think*|urge*|want*|plan*) .. hurt (yourself|himself|herself|themselves)
    - >-
      (end|ending|take|taking) (your|his|her|their) (own)? life|(end|ending) (it all|things)|(about|of|like) ending it|better off (dead|without|not)|worth
      living|(want*|wish*) .. (die|dead|be alive)|not wake up|not (being|be) (here|alive|around)|thought* .. (death|dying)
    - >-
      (end|ending|take|taking) .. (life|lives)|(hurt|harm) (yourself|himself|herself) +
      purpose|deliberate*|intention*|tried|ever|thought*|urge*
    - (such|those|these|dark|any) thoughts - racing|unwanted|intrusive|plan|act|acting|what|about (that|the|what)|on (that|the)|safe
    - >-
      (wish*|rather) .. .. not (around|here|alive)|(think*|thought*) (about|of) (dying|joining)|(want*|wish*) to join|can not go on|no
      point (in)? (living|going on)
    - (ever|previous*|past|before) + attempt*|tried to (end|hurt|harm|kill) - treat*|attempted (any|to treat)|quit*
    - rather not (go on|be here|be alive|live)|(life|it) (is|s)? not worth|(dark|those) thoughts + about|mean|more
plan:
  about: a plan, the means or the intent to self-harm, or being safe right now
  ask: Are you safe right now?
  says: Safe, and no plans of that kind.
  cues:
    - >-
      (a|any|specific) (plan|plans) + how|do it|harm*|hurt*|end*|suicid*|kill*|thoughts|act|mind|specific|means|made|have - insurance|health
      plan|weekend|holiday*|travel|payment|treatment|care plan|new plan
    - (are|is|feel*|keep*|stay*|somewhere) .. safe + you|he|she|yourself|they - drive|driving|to take|is it safe
    - >-
      (act|acting|acted) on|intend*|intent|intention*|firearm*|gun|guns|weapon*|access to ..
      (means|pills|anything|something)|(the|any) means|how you (would|might)|in (immediate)? danger|taken any steps -
      visit|appointment|insurance|come|vaccin*|shot
    - >-
      (thought|think*) (about|through|of) (how|a way|when)|(made|making|any) preparation*|stockpil*|lethal|worked out (how|a
      way)|specific (way|method)
    - >-
      (a|any) plan|(made|making|have) (any)? plans - insurance|health plan|weekend|holiday*|travel|payment|treatment|care|action|new
      plan|sound*|like a plan|to (come|visit|see|get)|pregnan*
    - (thought of|thinking of|could|might) (using|use) + anything|something|hand|home|house
    - anything .. .. (hurt|harm) yourself with
    - (way|method) in mind|(a|any) method|way (to|of) (do|doing) it
support:
  about: whether anyone is there to help or drive
  ask: Is anyone with you?
  says: Family is close by, and can help or drive.
  cues:
    - >-
      (anyone|anybody|someone|somebody|friend|family|neighbor|adult|who) .. .. (with (you|him|her)|drive|take you|bring you|stay|help
      you|nearby|ride|check on|lean on|turn to|talk to|at home|around|support*) -
      sick|ill|symptom*|speak*|chatting|office|clinic|billing|our|team|strep|mono|flu|covid|bug|virus|unwell|same thing|similar|down
      with|with (it|this)
    - alone|by yourself|on your own|(a|need a|have a|get a) ride|transportation|support (system|network|at home|person)
    - >-
      (friend|relative|family member|partner|spouse|neighbor|roommate|caregiver|loved one|another adult) +
      come|stay|call|help|drive|with you|there|who|nearby|take - sick|ill|history|symptom*|recommend*|refer*|noticed
    - check (in)? on you|look after you - look after yourself
    - who (could|can|would) you (call|contact|reach|ask)|lend a hand
    - >-
      (people|family|friends|someone|anyone|somebody|anybody) .. (around|there|close by|home|you (can|could|trust)|to
      (help|call|talk)|who (can|could))|who (is|s) (there|home|around)|(any|much|good|enough|of|for|have) support -
      sick|ill|symptom*|same|similar|history|office|clinic|our|smok*|else
      (have|has|had|got)|with (it|this)|unwell|cold|strep|mono|flu|covid|bug|virus
    - >-
      (way|able|manage|going|how .. ) to get (there|here|to|in)|(have|got) (a)? (car|way|lift|transport)|how (will|would|can) you
      get|(ok|okay|safe|able) to drive|get (yourself)? to the clinic|(can|could) (someone|anyone|somebody|family|they|one of) ..
      (get|drive|take|bring|come) - way in mind|way (to|of) (do|doing) it
    - >-
      are you with (him|her|them|your)|live with (you|him|her|anyone)|talk* (to|with) (anyone|someone|anybody) -
      doctor|nurse|like|want
    - >-
      (anyone|someone|anybody|somebody) .. .. (reach* out|confide|talk*)|how far .. .. (hospital|er|emergency|clinic) -
      doctor|nurse|like (me|to)|want
    - (anything|something) (stopping|keeping|preventing) you from (going|getting|calling|coming)
whereabouts:
  about: where the patient is now
  ask: Are you at home?
  says: At home.
  in_clinic: support
  cues:
    - >-
      where (are|is) (you|he|she) (right now|now|at the moment|currently|located)|(are|is) (you|he|she) (at)? home|are you driving -
      10|ten|scale|alone|pain
supplies:
  about: what there is at home to treat it
  ask: Do you have bandages at home?
  says: The usual drugstore things are at home.
  in_clinic: work
  cues:
    - >-
      (have|got) .. .. (at home|on hand|handy|in the house|in the cupboard) + do you|have you -
      anyone|someone|people|support|help|left|enough|pets|smok*|gun*|firearm*|weapon*|means|harm|hurt|else|stress*|dose*|pills|tablets|thoughts|could
      use|been|doing|done|tried|checked|measured
counseling:
  about: seeing a counselor
  ask: Are you seeing a counselor?
  says: Not seeing a counselor or therapist.
  in_clinic: conditions
  cues:
    - >-
      counselor|counsellor|counseling|therapist|psychiatrist|psychologist|in therapy|(had|tried|any) therapy +
      see*|seen|have|had|currently|ever|working|in therapy - like|want|open|physical
substances:
  about: smoking, alcohol or recreational drugs
  ask: Any smoking or alcohol?
  says: No smoking, hardly any alcohol, and no drugs.
  kind: history
  cues:
    - >-
      smok*|cigar*|tobacco|vap*|nicotine|alcohol*|beer*|wine|liquor|marijuana|cannabis|weed|recreational*|(street|illicit|illegal)
      drug*|substance*|drinks .. (week|day|night)|how many drinks - detector*|(breath*|inhal*) .. smoke|smoke (inhal*|breathed)
    - (cut* (back|down)|stopped|quit) .. drinking
pregnancy:
  about: pregnancy, breastfeeding or the last period
  ask: Is there any chance of pregnancy?
  says: No chance of pregnancy.
  kind: history
  cues:
    - >-
      pregnan*|breastfe*|breast feeding|menstru*|lmp|conceiv*|(last|missed a|late|your|her|recent) (period|periods|cycle)|(be|are
      you|currently) (expecting|nursing) - call|result*|package|letter|home
    - period .. late|late period|positive .. test - covid|strep|flu
    - (periods|cycles|they) .. regular + period*|cycle*
medicines:
  about: medicines or supplements
  ask: What medicines are being taken now?
  kind: history
  cues:
    - >-
      (what|which|any|other|new|current*|all|list|regular|daily) .. (medication*|medicine*|meds|prescriptions|pills) -
      allerg*|react*|miss*|skip*|left|refill*|side effect*|pharmacy|dose|question*|dispos*|cost*|afford*|access to|time|anything|tried
    - supplement*|vitamins|herbal*|over the counter|otc|blood thinner*|anticoagulant*|(medication|med) list - tried|question*
    - (what|anything) (else)? (are|do|is|does) (you|he|she) (currently)? (tak*|on) - for (it|this|that|the)|dose|time
    - >-
      (everything|anything|what|all) .. .. (take|takes|taking) + regular*|daily|every day|current*|list|routine*|these days|right
      now|else - for (it|this|that|the)|dose|time|long
    - (take|takes|taking|on) anything + daily|regular*|every day|current*|prescri*|else
    - >-
      (medication*|medicine*|meds) + what|which|start*|stop*|chang*|take|takes|taking|on any|or|and -
      allerg*|react*|miss*|skip*|left|refill*|side effect*|pharmacy|dose|question*|cost*|afford*|access to|time|for
      (it|this|that|the)|as (prescribed|directed)|still|problem*|trouble|issue*|tried|help*|working|enough|how|hold on|spare|your
      (medic*|meds)|after you start*|since (you)? start*|is the medic*
    - >-
      (match*|everything|else|anything) .. .. (you|he|she) (are|is|s)? (actually|currently)? (take|takes|taking) - for
      (it|this|that|the)|dose
    - anything (missing|not on)
    - (are|is) (you|he|she) (currently)? (taking|on) (a|an|any) - for (it|this|that|the)|way|diet|waiting|plan|extra|more
    - >-
      (are|is) (you|he|she) (currently|also)? taking - taking (it|them|the|your|his|her|that|more|extra|in|fluids|feeds|care)|for
      (it|this|that|the)|how|steps|risks
    - (are|is) (you|he|she) (currently|also)? on (warfarin|apixaban|eliquis|xarelto|clopidogrel|insulin|chemo*|anything)
    - (tablets|pills|medicines|medications|meds) (been)? changed|what (you|he|she) (are|is|s) taking
adherence:
  about: how a medicine is being taken, missed doses, or how much is left
  ask: Have any doses been missed?
  says: Everything is taken as prescribed, with none missed.
  by_name:
    - (are|is)? (you|he|she) (still|currently|been|ever|already|actually)? (take|takes|taking|taken|using|use|used|started) (DRUG) - how long
    - (are|is) (you|he|she) (still|currently)? on (the|your|his|her)? (DRUG)
  cues:
    - >-
      dose|doses|dosage|dosing|milligrams|mg|(what|which|same) strength|as (prescribed|directed)|run* out|ran out|supply -
      vaccin*|shot|booster|arm|leg|grip|(higher|bigger|larger|stronger|double the) dose
    - (miss*|skip*|forg*) .. (pill*|tablet*|medic*|meds|to take|any|day*) - appointment*|work|school|period|password|meal*|anything
    - how (many|much) .. .. (left|remaining)|(pills|tablets|enough) .. (left|to last)
    - (how|still) .. (take|taking) + it|them|medic*|pill*|tablet*|times|often|inhaler - long|to stop|how much time|take up
    - >-
      how (often|frequently|many times) + using|use|take|taking|give|giving - bathroom|toilet|alcohol|smok*|naps|walk*|to stop|how
      long
    - how (often|frequently|many times) + inhaler|rescue|pills|tablets
    - skipp* (a few|any|one|some)|take (it|them) (every day|daily|regularly)
    - >-
      (you|he|she|they) (still|been|currently|regularly) (been)? (take|takes|taking|using|use|on) (it|them|your|his|her|the|that) -
      for (it|this|that|the)|how long|how .. been on|pharmacy|address|number|phone|email|plan|insurance|walgreens|cvs|street
    - (are|is) (you|he|she|they) (taking|using) (it|them|your|his|her|the) - for (it|this|that|the)|pharmacy|more than
    - >-
      (have|has|got) (enough|any|some|plenty) .. .. (left|to last|until|till|for (a few|now|the next)|on hand|to get|to cover|in the
      meantime)|running low|(completely|all|already) out|(are|is) (you|he|she) out of|how (many|much) .. .. (do you|does he|does she)
      have - breath|pain|energy|days
      (off|free)|trouble|drinks|ibuprofen|tylenol|acetaminophen|coffee|caffeine|alcohol|water|bumps|spots|sores|blisters|lumps|pillows|stools|episodes|pads|headaches|nosebleeds|at
      home|stress|support|fiber|children|beers|wine|cigarettes
    - >-
      when .. last (take|took|taken|use|used)|(stopped|stop|quit) (taking|using)|(you|he|she) (already)? (stopped|stop|quit) it|(told|tell|ask*|said) .. (to
      stop|stopp*)|(know|aware) .. .. stopped|(start|started) taking it|(you|he|she) (start|started) it|(taking|taken|take) (any)? (extra|more than)|how long .. ..
      (taking|been on|using) - bleed*|when did
    - (was|were|been) (stopped|discontinued)|(dr|doctor) .. (stopped|discontinued) - bleed*
    - (start*|been|begun|began) taking (more|extra|less|double)
    - how many (puffs|pills|tablets) .. (using|use|take|taking)
    - going through (it|them|the|your) .. (faster|quicker|more)
readings:
  about: any readings or tests
  ask: Have there been any blood pressure readings?
  says: I don't have any readings or test results to give.
  in_clinic: conditions
  symptom: true
  cues:
    - >-
      blood pressure|bp|sugar|sugars|glucose|a1c|oxygen|oximeter|pulse ox|peak flow|inr +
      check*|measur*|reading*|number*|been|running|level*|latest|last|home|how (is|are|s)|what (is|s|was)|monitor* -
      medic*|pill*|history|diagnos*|told|high blood pressure|treated
    - how much .. weigh|what .. (weigh|weight)|(your|his|her|the) (current)? weight in
    - >-
      (any|recent|latest|last) .. (blood work|bloodwork|labs|lab work|blood test*|x ray*|levels)|(covid|flu|strep|home) test*|tested
      (for|positive) - pregnan*
    - (low|high) (blood)? sugars|(low|high) blood sugar|hypoglyc*|any lows
    - x ray*|xray*|looked at by
    - blood pressure + what|know - history|diagnos*|told|medic*|high blood pressure
    - how .. (diabetes|blood pressure)
    - (take|took|taken|check*|count*|measur*) (your|his|her) (pulse|heart rate)
effect:
  about: how well the medicine works
  ask: Is the medicine helping?
  says: It seems to work as well as ever.
  by_name: ['(DRUG) (still|been)? (help*|work*|control*|keep*|giv*|reliev*|doing) + is|does|has|how']
  in_clinic: medicines
  cues:
    - >-
      (been|is|it|still|seem*|seems to be) (working|helping|controlling|doing its job) + medic*|it|for (you|him|her)|dose|how
      (has|is|s)|well - are you|is (he|she)|tried|you (been|still) working
    - (well|under) control*|(symptoms|asthma|pressure|diabetes) .. controlled
    - (medicine|medication|meds|pills|tablets|inhaler) .. (helping|working)|inhaler .. (reliev*|relief|help|work)
    - (it|they|medic*|dose) (is)? (not|no longer|still) (help*|work*) + is|does|has - did
    - (current|present|usual) (one|dose) (not|still|no longer)? (working|helping|enough)
allergies:
  about: allergies
  ask: Are there any allergies?
  cues:
    - >-
      allerg*|anaphyla*|(bad|adverse|a|any) reaction* to|react* badly|can not (take|tolerate)|intoleran* - heat|cold
      intoleran*|lactose
    - react* to (it|any*|medic*|drug*)|sensitivit* to .. (medic*|drug*)|(medic*|drug*) sensitivit*
    - react to them|nkda
    - reacted to|can not take|because of a reaction
conditions:
  about: medical conditions or history
  ask: Are there any medical conditions?
  kind: history
  hints: ['ever had']
  cues:
    - >-
      (medical|health|chronic|ongoing|underlying|existing|other|long term|past) (medical|health)?
      (condition*|history|illness*|diagnos*)|(medical|chronic|ongoing|long term) (health)? (problem*|issue*) - family|form
    - >-
      diagnosed|surger*|hospitali*|(history of|have|has) .. (diabetes|asthma|hypertension|high blood
      pressure|(heart|kidney|liver|lung) (disease|problems|condition*))|(being)? treated for - family|question*|how (has|have)|has (your|his|her)
    - see .. (doctor|specialist) for|(managing|followed for|living with) + condition*|health|illness*|ongoing|anything
    - (otherwise|generally|normally|usually) (healthy|in good health)
    - (what|any|other|which) .. conditions|health (problems|issues) - family|new|change*|living|working
    - >-
      immun* .. (weak*|suppress*|compromis*|system)|weak* immun*|immunocompromised|diabetes|diabetic - family|relative*|how
      (is|s|has)|control*|medic*
    - cholesterol - family|medic*|pill*
    - >-
      (any|have|has|had|get|gets|of|or) (ever)? (had)? (asthma|gout|hay fever|eczema|copd|arthritis|epilepsy|osteoporosis|anemia|(skin)? cancer|a .. replacement|immune (problem*|condition*)) - how|been (worse|better)|in (the|your|his|her) family|run*|relative*
    - collapsed lung
pharmacy:
  about: which pharmacy
  ask: Which pharmacy should we use?
  cues:
    - pharmac*|drugstore|drug store|cvs|walgreens|mail order - pharmacist|(things|anything|something) .. from (the|a)
    - where + (pick* .. up|pick* up|fill*|send|sent) + prescription*|refill*|medic*|meds|script
    - >-
      where (would|should|do|shall) .. .. (sent|send|go|filled|pick)|which (location|branch|store)|which .. like to use|(usual|same)
      (place|location)
availability:
  about: which days or times suit
  ask: What days and times suit you?
  cues:
    - >-
      (what|which|any|particular|preferred|best|good|certain) .. (day|days|time|times|date|dates) +
      work*|suit*|best|good|prefer*|conven*|available|free|like|avoid|easiest|come - start*|beg*|take|pain|worse|symptom*|birth
    - >-
      availability|(you|he|she) .. (available|free)|(morning*|afternoon*) or .. (morning*|afternoon*|evening*)|your
      (schedule|calendar) - worse|take|feel free|pain|symptom*
    - when .. .. (come in|be seen|like (to|the|your|it)|work*|suit*|conven*|good for|best for)|how soon - can you (leave|get|go)
    - >-
      after (school|work)|before (school|work)|(earlier|later) in the (day|week)|weekday*|time of day +
      work*|suit*|best|prefer*|need|easier|better|come|bring - worse|take|pain|symptom*
    - (days|times|dates) that (work|suit)
    - >-
      (days|times|time|day|dates) .. .. (bad|no good|not (good|work|suit|come|do|make)|avoid|better for|best for|out
      for|tricky|difficult for) - worse|pain|symptom*|happen*
    - >-
      (can|could|able to) (you|he|she|they)? (come|get|be here|bring (him|her)|make it) (in|by|over|here)? (to the clinic)?
      (today|tomorrow|this|next|on|later|in the)
    - >-
      (morning*|afternoon*) + prefer*|rather|better for|best for|suit*|easier|work* (better|best|for)|preference -
      worse|pain|symptom*|feel*|stiff*
    - >-
      (preference*|prefer*) .. .. (day|days|time|times|timing|date)|(day|time|scheduling) (preference*|constraint*)|when
      (would|do|can|could|are|is) .. (prefer|come|free|easiest)
    - (slot|time|appointment) .. .. (after|before|out of) (school|work)|one that works
    - flexible
    - (any|a) (particular|preferred|specific) time of (the)? day - worse|better|happen*|notice|pain|symptom*
    - (is there|do you have) (a|any) (day|time|date) + best|better|good|work*|suit*|prefer*|easier - worse|pain|symptom*|need*
    - time of day + doctor|provider|slot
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
    - video|virtual*|telehealth + set up|manage|do a|fine|work|happy
    - on site|or online
    - (come|be seen|prefer*|rather) in person
doctor:
  about: which doctor to have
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
      + or|which|who|specific|particular - video|person|try
    - who + appointment|visit + with - come|coming|bring*|drive
    - >-
      which .. (pediatrician*|doctors|providers|physicians|clinicians)|male or (a)? female|woman or (a)? man|preference +
      doctor|provider|physician|clinician
    - which of .. (pediatricians|doctors|providers|physicians|clinicians)
    - preferences|looking for|matters|important|in mind|requirements + (a|new|next) (primary)? (care)? (doctor|provider|physician|clinician|pcp)
    - looking for|matters|important + in (one|a new)|doctor|provider
    - language*|(someone|anyone|anybody) (in mind|in particular|specific)|gender preference
    - (seen|see) by|preference among
    - (have|need) to be (with)? dr|(another|different|any other) (doctor|provider) + ok|okay|fine|mind|open|happy|do
phone:
  about: the phone number
  ask: What is the best phone number?
  cues:
    - >-
      (phone|cell|mobile|callback|call back|contact|telephone|best|good|new) number|number .. (reach|call|text)|what number|which
      number|your (cell|phone) - member|policy|insurance|pharmacy|camera|app|thermometer|scale|meter|pain|reading|out
      of|temperature|10
    - >-
      (cell|mobile|landline|phone|number) + ending in|still (good|current|correct|the best|right)|on file|reach you|call you
      (at|on|back)|text you - member|policy|insurance|pharmacy
    - where + text
    - (mobile|cell|home|work) (or|phone or) (a)? (mobile|cell|home|work|landline) + number|phone|line|mobile|cell
    - (best|good) way to (reach|contact)|(phone|number) .. (handy|nearby|with you|close)
    - (that|it|this) a (mobile|cell|landline)|(replace|keep|remove) the old (number|one) + number|mobile|cell|landline
    - ending in|(new|your) cell|area code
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
    - apartment|unit number|apt|(city|town) (and)? state|which (city|town)
    - still at .. (street|avenue|road|lane|drive|court|way)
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
    - (id|number) on .. card|effective date|policy holder|policyholder|subscriber
    - (new)? (plan|policy) (start*|begin*|take effect|effective|active)
    - who are you (with|insured)
    - (company|provider) .. (plan|policy)|new (plan|policy) + name|with|called
