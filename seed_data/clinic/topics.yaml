# What a patient in the clinic can be asked about, beyond patient/topics.yaml and in its format.
# The patient suite has them too, but for one with `in_patient`, whose cues there ask for that other topic.

radiation:
  about: whether the pain moves or spreads
  ask: Does the pain spread anywhere?
  says: No pain that moves or spreads.
  kind: aspect
  cues:
    - start* .. .. (and|then) (then)? (move*|spread*|shift*)
    - radiat*|migrat* - radiation (therapy|treatment*|exposure)|(to|had) radiation|radiator*
    - (pain|pains|it|ache|discomfort|pressure) .. (spread*|travel|travels|shoot*|extend*|wrap*|shift*) - rash|spots|redness|shift work
    - >-
      (pain|it|ache|discomfort|pressure) (ever|also|then|seem to)? (go|goes|gone|move|moves|moved|run|runs)
      (to|into|down|up|through|around|toward*|anywhere|elsewhere|from|or) - go (down|up) (with|when|after|overnight)
    - pain (moved|move|moving)|it (moved|moving) + has|did|does|is - make*|hurt*
    - (pain|hurt*|feel it) .. (anywhere else|elsewhere)|(stay|stays) in (one|the same) (place|spot)
    - (jaw|arm|shoulder) pain|pain .. (jaw|left arm|shoulder blade*) - chew*
    - (feel|felt) it .. (arm|neck|jaw|back|shoulder|leg|groin)|(start*|begin|began) (somewhere else|elsewhere)
    - spread* (to|into|down) (your|his|her|the) (jaw|arm|back|neck|shoulder|leg|legs|left|groin)
timing:
  about: how often it comes, how long each spell lasts, and at what time of day
  ask: How often does it come, and at what time of day?
  says: I haven't noticed a pattern to when it comes.
  kind: aspect
  hints: ['how (often|many)|frequen*']
  when_ill: It's there most of the time.
  cues:
    - same time (each|every|of)
    - >-
      how (often|frequent*|many times) -
      take|taking|use|using|drink*|smok*|exercis*|alcohol|eat|feed*|pregnant|inhaler|vomit*|(throw*|threw|thrown)
      up|bowel*|stool*|pee*|urin*|pad|pads|poop*|diarrh*|bathroom|chang*|thoughts|taken
    - how long (do|does|did|will) .. .. (last|go on)|how long (is|was) (each|an|a typical) - period|periods
    - (each|per|typical|many) (episode*|attack*|spell*|bout*)|(episodes|attacks|spells) .. last*|frequency of - urin*
    - >-
      times of (the)? day|time of (the)? (day|night|year|month)|timing|pattern*|seasonal* - sleep*
      pattern*|bowel|eating|work*|suit*|prefer*|best|appointment|visit|come in|easier|convenient|allerg*|particular time of|doctor
    - >-
      worse|worst|better|happen*|occur*|come on|comes on|mostly|mainly + morning*|evening*|night*|afternoon*|end of the day|day goes
      on|on waking|weekend* - sweat*|for you|appointment|visit|work*|suit*|prefer*|be better|did (it|this|that) happen
    - >-
      when (does|do|is|are) .. .. (happen*|occur*|come|worse|worst)|every day or|(come|comes) and (go|goes)|constant or -
      (like|want|prefer|able|free) to come
    - (wake|wakes|waking) (you|him|her|them) + it|pain|headache*|cough|symptom*
    - all day|most days - tired|sleep*|in bed|down|low|sad
    - >-
      how long .. .. (to stop|to settle|to pass|to go away|to clear|at a time|each time)|how long (do|does) .. (bleed|take) -
      asleep|sleep|get (here|there|to)
    - >-
      how many .. (a|per|each) (day|week|month|night) -
      drink*|cigar*|pill*|tablet*|pad*|hours|stool*|bowel*|puffs|cups|diaper*|pack*|beer*|meals|vomit*|pee*|urin*|take|use|taking
    - how many (seconds|minutes)|how far apart
    - how much (time|of the day)
    - (worse|better|happen*|come*) at (any|a|certain|particular) .. (time|times)
    - how many (have|has) (you|he|she) had - drink*|pill*|tablet*|dose*
    - (there|happen*|come*) (every|each) (day|night)
family-history:
  about: illness in the family
  ask: Does any illness run in the family?
  says: Nothing runs in the family that I know of.
  kind: history
  cues:
    - relative*|(either|any|one) of .. (parents|siblings) - relatively|stay|drive|with you|help|friend
    - family (medical|health|psychiatric)? histor*|(run|runs) in|hereditar*|inherit*|genetic*|fhx|familial
    - >-
      (in|of) (your|the|his|her|their) .. family|relatives|blood relative*|(any|a|other) family member* -
      notic*|help|support*|drive|with you|stay|sick|ask someone|call|come|talk|ill
    - >-
      parent|parents|mother|father|mom|dad|sibling*|brother*|sister*|grandparent*|grandm*|grandf* +
      have|has|had|die*|diagnos*|history| alive|healthy|similar|suffer* - pregnan*|notic*|live with|with
      you|help|(has|have|is|does|did|how) (long has)? your (mother|father|mom|dad)|your (mother|father|mom|dad) s|are you
    - (did|does|has) your (mother|father|mom|dad) or|(anyone|anybody) .. family - with you|help|drive|stay|sick|ill|support*|call|talk
    - (you|him|her) or (in)? (your|his|her|the) family
work:
  about: job, school, hobbies, home and living conditions, noise and other exposures
  ask: What about work or school, hobbies, and life at home?
  says: Nothing unusual about daily life or the home, and no fumes, dust or loud noise.
  kind: history
  cues:
    - job|jobs|occupation*|profession|employ*|unemploy*|retired|career|for a living|workplace|social history|lifestyle - good job
    - what do you do - when|to|for|if|about|with|during|after
    - >-
      (for|at|of|about|your|from) work|(you|he|she) (still|currently|ever)? (work|worked|working)|work
      (or|and|with|in|environment)|shift work|night shifts - affect*|interfer*|able to|miss*|in the way|manag*|keep*
      (you|up)|dental|blood work|lab work|(before|after) work|number|phone|impact*|still work|go* to work|function*|cop*|days|times
    - >-
      school*|daycare|day care|preschool|nursery|college|student|teacher*|grades|hobby|hobbies|sport|sports|(free|spare) time -
      affect*|interfer*|able to|miss*|in the way|keep* (you|him|her|up)|(before|after) school|enjoy*|interest*|sick|going
      around|form|impact*|go* to school|injur*|hours|ill|slot|appointment
    - (do|does) (you|he|she) (get any|do any)? exercise|how (active|much exercise|often .. exercise)|activity level|typical day
    - >-
      living (situation|condition*|arrangement*)|housing|(home|house) (environment|life|built|old)|(life|things) at home|where ..
      live| (you|he|she) live (with|in|alone)|who lives - live with|alone|where .. live
    - >-
      pet|pets|animal*|bird*|cat|cats|dog|dogs|farm*|mold|mould|damp|dust*|fumes|asbestos|chemical*|solvent*|pesticid*|toxin*|lead
      (paint|expos*)|carbon monoxide|heater*|furnace - burn*|splash*|eye|electric*|was it|bite*|bit|new (pet*|soap*|food*)|get|got
    - >-
      loud (noise*|music|sound*|machin*)|noise expos*|expos* to (noise|anything)|noisy|headphones|(any|other|work|occupational)
      exposures - sensitiv*|bother*|startl*|noisy (breath*|places)
    - sun (expos*|bed*)|(in|to) the sun|sunburn*|sunscreen|tanning|outdoors|screen time - been outdoors
    - computer|typing|old is (your|the) (house|home|building)
    - who (do you|does (he|she)) live with|where do (you|they) live - address|now|new
sexual-history:
  about: sexual activity, partners, protection, and genital symptoms
  ask: Is there anything to tell about sexual health or partners?
  says: Nothing to tell there.
  kind: history
  cues:
    - sex|sexual*|intercourse|condom*|unprotected|libido|erect*|impoten*|intima*|contracept*|birth control|iud - what sex|sex at birth
    - (new|multiple|many|any|other|recent) partner*|partners|(use|using) protection - ear|hearing|sun|eye
    - >-
      sti|stis|std|stds|hiv|chlamydia|gonorrh*|syphilis|genital*|vagin*|penis|penile|testic*|scrot*|urethra* -
      (the|your|his|one|that|which|either|other) testicle|testicle .. (swollen|high*|red|hurt*|start*)|scrot* ..
      (swollen|red)|(swelling|lump|redness) .. (scrot*|testic*)|numb*|is it on
    - >-
      (a|one|regular|steady) partner|any discharge + partner|period*|pelvi*|cramp*|urin*|pee*|burn*|below -
      ear|ears|eye|eyes|nose|nasal|nipple*|wound|skin|pus|crust*|light|vision|sticky|itch*|redness|swelling|lens*|stay|drive|with
      you|friend|hearing|bleed*
ears:
  about: hearing, ringing, ear pain, fullness or discharge
  ask: Any trouble with the ears or hearing?
  says: No trouble with the ears or hearing.
  symptom: true
  cues:
    - ear|ears|earache*|eardrum*|earwax|tinnitus|ringing|buzzing|roaring|deaf*|muffled|otalgia|otorrhea|aural|cotton swab*|q tip*
    - hearing - voices|things|hearing (that|about|from|this)
    - (can|do|does) .. hear - voice*|things|wheez*|anything|me|click*|pop
    - sensitiv* to .. (sound*|noise*)|(sound|noise) sensitiv*|(sound*|noise*) .. bother*|phonophobia|volume up|up the (volume|tv)
    - earlobe*|fluid .. (coming out|draining)
    - discharge + hearing|muffled|ear|ears|ringing
    - fluid .. (coming|leaking|running) (from|out of) (it|the ear)
joints:
  about: joints, muscles, back, bones and stiffness
  ask: Any pain or stiffness in the joints, muscles or back?
  says: No trouble with the joints, muscles or back.
  symptom: true
  cues:
    - >-
      joint*|arthr*|muscle*|muscular|myalgi*|bone|bones|fractur*|backache*|spine|body aches|aches and pains|achy|rigid* -
      (see|seeing|showing|sticking|poking)|over the bone|like a .. muscle
    - stiff* - stiff neck|neck stiff*|neck (is|feel*)? stiff|neck
    - >-
      (your|his|her|the|lower|low|upper) back - back of|(to|into|toward*) (your|his|her|the)
      back|radiat*|spread*|travel*|shoot*|(lie|lying|lay|sleep*) on|side or|or (side|flank)
    - back (pain*|ache*|hurt*|problem*|trouble|injur*)|flank*
    - >-
      knee*|hip|hips|shoulder*|elbow*|wrist*|ankle*|knuckle*|toe|toes|finger*|calf|calves|heel* + pain*|hurt*|ache*|aching|sore*|tender*|
      lock*|click*|give* way - radiat*|spread*|travel*|shoot*
    - (leg|legs|limb|hand|foot) (pain*|cramp*|ache*|hurt*)|(pain*|cramp*|aching) in .. (leg|legs|hands|feet|foot)
walking:
  about: walking, clumsiness, tremor and coordination
  ask: Any trouble walking, clumsiness or tremor?
  says: No trouble moving around, and no shaking or clumsiness.
  symptom: true
  in_patient: movement
  cues:
    - >-
      gait|clums*|tremor*|trembl*|shak*|coordinat*|incoordinat*|stumbl*|tripping|shuffl*|limp|limping|stagger*|atax* - shaking chills|chills|fever|sweat*
    - (trouble|difficult*|problem*|hard|able|unable|change*|way) .. (walk|walking)|(can|how) .. walk|(your|his|her) walking - walk me
    - walk* (normally|ok|okay|slow*|steadily|differently)|balance|unstead*|cane|walker|dragging
    - handwriting|buttons|buttoning|drop* (things|objects)|fine motor|dexterity|(movements|moving) .. slow*|slow* .. movement*|slowness
    - involuntary movement*|(get*|ris*|stand*) .. (from|out of) a chair
    - (bump*|walk*) into|(trouble|difficult*) .. stairs
memory:
  about: memory, concentration and thinking
  ask: Any trouble with memory or concentration?
  says: No trouble with memory or attention.
  symptom: true
  cues:
    - >-
      memory|forgetful*|concentrat*|cognit*|dementia|amnesia|brain fog|misplac*|distract*|inattent*|attention -
      (medical|need*|urgent) attention|urine
    - forget*|forgot* - dose*|pill*|medic*|to take
    - >-
      (trouble|difficult*|problem*|hard*|able to|can you) .. (remember*|recall*|focus*|think|thinking|planning|decisions|finding words) -
      eye|eyes|when
    - >-
      (get*|got|gotten) lost|repeat* (yourself|himself|herself|questions|things)|los* track|word finding|(manag*|handl*|
      pay*) .. (bills|finances)
    - (trouble|difficult*|problem*) .. (names|dates|directions)
perception:
  about: hallucinations, and unusual beliefs
  ask: Any hearing voices, seeing things, or unusual beliefs?
  says: No voices, visions or strange ideas.
  symptom: true
  cues:
    - crawl* .. skin|bugs
    - hallucinat*|delusion*|paranoi*|psychos*|psychotic|voices|visions|beliefs|suspicious of|conspir*|spying|spied|plotting
    - (see|seen|seeing|saw|hear|heard|hearing) .. (things|anything|people) + not|no one|nobody|others|other people
    - (seeing|hearing) things|hear* a voice|out to get|against you|special (power*|message*|abilit*|mission)|not real|unreal
    - (being|are|is) (watched|followed|controlled|monitored) - doctor|by a|for|sugar|pressure|diabetes
    - (people|someone|anyone|others) .. (watching|following|harm you|talking about you)
    - (read*|control*|insert*|broadcast*) (your|his|her) (mind|thoughts)|messages .. (tv|television|radio)
    - (unusual|strange|odd) (experiences|ideas|thoughts)
thoughts:
  about: racing or intrusive thoughts, rituals, flashbacks, avoidance, risky behavior, and body image
  ask: Any racing or unwanted thoughts, rituals, flashbacks or risky behavior?
  says: No troubling thoughts, rituals or risky behavior.
  symptom: true
  cues:
    - >-
      (racing|intrusive|unwanted|repetitive|recurr*|disturbing|distressing|upsetting) .. (thought*|memories|images)|(thoughts|mind) ..
      (race|races|racing|fast) - heart
    - obsess*|compuls*|compelled|ritual*|over and over|germs|contaminat*|(check*|wash*|count*) .. (repeated*|again and again) - food|water
    - flashback*|nightmare*|reliv*|re experienc*|reminders|startl*|hypervigilan*|on guard|jumpy|phobia*
    - avoid* - food*|dairy|gluten|medic*|light|weight on|days|times|time|day|doctor|pharmacy|mornings|afternoons
    - risky|reckless*|impulsiv*|spending (spree*|more|a lot|money)|overspend*|gambl*|taking risks|mania|manic|hypomani*|grandios*
    - euphori*|invincible|(talk*|speak*) .. (faster|more than usual)|unusually (high|happy|energetic|confident)|elevated mood
    - (less|little|decreased|reduced) need for sleep|need* (less|little) sleep
    - >-
      body (image|shape)|(feel|think) about (your|his|her) (body|weight|shape|appearance)|(fear*|afraid|scared) .. (gain*|fat)|too
      fat|binge eat*|binges|bingeing|purg*|(make|making|made) (yourself|himself|herself) (vomit|sick|throw up)|you binge
    - thoughts .. (can not|will not) (get|stop|control|shake|go)|wash* .. hands|hand washing|on top of the world
    - (worr*|preoccup*|concern*) .. (weight|appearance|shape)
    - (goes|go|going|runs) through (your|his|her) (mind|head)|make .. (feeling|thought*|anxiety) go away
life-events:
  about: recent losses, frightening events and other upheavals
  ask: Have there been any recent losses, frightening events or big changes in life?
  says: No big upsets or changes lately.
  kind: history
  cues:
    - >-
      life (event*|change*|stress*)|(change*|happen*|going on) .. in (your|his|her|their)? life|stressor*|upheaval*|losses|(major|big)
      changes
    - (stressful|traumatic|frightening|upsetting|scary|major|difficult) .. (event*|experience*|happen*)|anything (stressful|traumatic)
    - bereave*|grie*|divorc*|breakup|break up|loved one|passed away|death (of|in)|(lost|lose) (someone|anyone|a job|your job) - sudden death|heart
    - abused|assault*|violen*|combat|bullied|bullying|(history of|experienced|past|childhood) .. (trauma|abuse) - drug|substance|alcohol
    - (under|any|much|more|recent) .. stress - stress test|incontinence|anxi*|mood
    - (something|anything) happen* .. (recently|lately)|recent (death*|loss) - loss of
heat-and-cold:
  about: tolerating heat or cold
  ask: Any trouble tolerating heat or cold?
  says: No trouble with heat or cold.
  symptom: true
  cues:
    - (heat|cold|temperature) (intoleran*|toleran*|sensitiv*)|(tolerat*|intoleran*|sensitiv*|stand|handle|bothered by) .. (heat|cold)
    - (feel*|felt|always|unusually|often|too) (more|very|unusually|too|the)? (cold|colder|hot|hotter|warmer|chilly) - joint|skin|touch|knee|red|swollen|other (one|side|leg)|it (feel|feels|look|looks)
    - hot (flash*|flush*)|(hot|cold|warm) (weather|shower*|bath*)|in the (heat|cold)|heat (or|and) cold|cold (hands|feet)|overheat*
    - get* (cold|hot) easily
diet:
  about: what the usual diet is, and foods that bring it on
  ask: What is the usual diet, and do any foods bring it on?
  says: An ordinary diet, and no food seems to make a difference.
  kind: history
  cues:
    - diet|diets|dietary|dieting|nutrition*|vegetarian|vegan|meat|meats|vegetable*|fruit*|fiber|seafood|shellfish|foods|eating habits
    - >-
      dairy|milk|lactose|gluten|wheat|bread|spicy|greasy|fatty|fried|salt|salty|caffein*|coffee|soda*|energy drinks|formula -
      ground*|coffee ground*
    - what .. (eat|eats|ate|eaten)|(eat*|ate) anything|(certain|particular|specific|raw|undercooked|spoiled) food|crav*|pica
    - >-
      (after|before|to|with) (a|big|large|heavy)? (meal|meals|eating|you eat|food) -
      medic*|pill*|allerg*|worse|better|hurt*|happen*|come* on|able to|related|what|how|trouble|problem*
    - (eat|ate|eaten|eating) out|restaurant*|takeout|leftovers
    - (eat|ate|eaten) (something|anything)|(unusual|new|bad|suspect) food*
childhood:
  about: a child's birth, growth, development and behavior
  ask: How were the birth, growth and development?
  says: Birth, growth and development were all normal.
  kind: history
  cues:
    - >-
      birth|delivery|prematur*|preterm|(full|at) term|nicu|c section|cesarean|newborn|neonat*|gestation* - date|birth
      control|give*|gave|pharmacy|pick*|mail|dob
    - born + early|time|weeks|how|complication*|healthy|term
    - >-
      milestone*|development|developmental*|developing (normally|well|as|on)|growth|growing (well|normally|ok|okay|as)|percentile*|
      puberty|childhood|as a (child|kid|baby)|growing up - a growth|hair|vaccin*|shots|immuni*
    - tantrum*|hyperactiv*|fidget*|eye contact|crawl|babbl*|first words|(potty|toilet) train*|play* with other|(can|able to|trouble|hard to|difficult*) .. sit* still
    - behavior*|behaviour*|(he|she) behav* - risky|reckless|sexual|compulsive|repetitive|impulsive|normal*|usual|acting
    - (during|in|with) (the|your) pregnancy + baby|child|complication*|problem*
    - (start*|learn*) (to)? (talk|talking|walk|walking|crawling) + when|age|old
    - respond* to .. name|pretend play
vaccines:
  about: vaccinations, such as for tetanus
  ask: Are the vaccines up to date?
  says: The vaccines are up to date.
  kind: history
  cues:
    - vaccin*|unvaccinated|immuniz*|immunis*|inoculat*|booster*|jab|jabs|mmr|tdap|dtap|bcg
    - shots|(flu|tetanus|covid|pneumonia|shingles) shot - alcohol|liquor|drink*|insulin|steroid
    - tetanus

# Further cues for the topics of patient/topics.yaml.

details:
  cues:
    - >-
      where (is|are|was|does|do|did) (it|they|the|this|that|your|his|her) -
      live|work|school|go|spread*|radiat*|travel*|family|pharmacy|form|send|you (now|right now)
    - >-
      locat*|localiz*|point to|show me|which (eye|ear|leg|arm|knee|hand|foot|joint*|finger*|toe*|area*)|what (part*|area*)|where on -
      pharmacy|clinic|which location|located right now|branch
    - >-
      (one|left|right) .. or .. both|both .. or .. one|left or (the)? right|right or (the)? left|one side or|both
      sides|bilateral|unilateral - weak*|numb*|droop*|work*|suit*
    - >-
      symmetric*|(character|quality|nature) of|characterize|stabbing|crushing|squeezing|tearing|colicky|(it|pain) .. (burning|crampy)
      - chest|come with
    - what do you mean|what happens (during|when)|what (are|were) (your|the|his|her) (main)? symptoms|tell me about (it|the)
    - >-
      (any|in) pain|(does|is) it (hurt|painful|tender) - pain (in|or|when|with|on|during|while|after)|hurt
      (to|when)|chest|belly|swelling|any pain .. (behind|under|around)|hurt (more|most|worse)
    - (on|in|just|only) one (side|ear|eye|leg|arm|hand|joint) - weak*|numb*|droop*
    - describe|upper or lower|what color is the (rash|spot|mole|patch) - stool*|urine|mood|sleep|diet|periods|vision|breathing
    - during (a|an|the|one|each|these) (spell*|episode*|attack*) + what - how long
onset:
  cues:
    - sudden*|gradual*|abrupt*|all at once + start*|begin|began|come on|came on|or gradual*|or suddenly|was it
    - how (did|quickly did|fast did) .. (start|begin|come on)|how old .. .. (start*|began)|for how long|how long for
    - how many (days|weeks|months|years) .. (gone on|going on|had|lasted)
severity:
  cues:
    - worst .. (ever|life)|how far can|how many (blocks|flights|stairs|steps)|affect* .. (life|relationships)|daily (activit*|tasks)
course:
  cues:
    - >-
      (it|mole|lump|spot|patch|rash|pain|swelling) .. (changed|changing|grown|growing|bigger|larger)|more (often|frequent)
      (than|lately) - than (the|a|your|his|her)|how high
cause:
  cues:
    - >-
      (recent*|lately|beforehand|preced*|before (this|it)) + infection*|ill|illness*|sick|a cold|colds|flu|virus|viral|bug|operation*|
      surger*|procedure*|hospital*|dental - vaccin*|shot|feel* sick|or surger*|had surger*|anyone|anybody|around
    - bite|bites|bitten|tick|ticks|sting|stung|camping|hiking|swimming|heavy lifting - tongue|nails|cheek|around the bite*|sting* when
    - contact with|new (cosmetic*|jewelry|shampoo*|shoes)|blow to|hit (your|his|her) head
    - dental (work|procedure*)|dentist
    - (ill|sick|unwell) .. .. (before|beforehand|prior) - anyone|anybody|like this
    - (been|were|was|had) .. (ill|sick|unwell|bug|virus|infection) + (last|past) .. (weeks|month)|beforehand - anyone|anybody|around
triggers:
  cues:
    - >-
      worse|better|eased|ease|eases|helps|come on|comes on|happen*|occur*|related|change* +
      meal*|eat*|food|lying|lie|flat|lean*|bend*| sit*|stand*|exert*|exercis*|activity|walk*|stairs|rest|resting|mov*|position*|deep
      breath*|breath* in|turn*|roll* - appetite|bowel|did (it|this|that) (happen|come on)|what .. happen*|how .. happen*|chang*
      (in|to)|better for you
    - >-
      (worse|better) (with|when|after|if|on|while|during)|exacerbat*|alleviat*|precipitat*|(what|anything) (helps|help)|exertional -
      one side|i|we|else
    - (on|with|during) (exertion|exercise|activity|effort)|at rest|(roll*|turn*) over in bed - breath*|winded|mind at
    - (rest|resting|sitting|leaning|eating|lying|movement|exercise|walking) .. (help|helps|ease|eases) - need*
tried:
  cues:
    - >-
      antacid*|painkiller*|pain (relie*|medic*)|ibuprofen|acetaminophen|nitroglycerin|antihistamine* - allerg*|have (any|some)|at
      home|react*|regular*|do you take|medicines|often
before:
  cues:
    - (anything|something) (like (this|it|that)|similar) + before|past|ever|previous*
fever:
  cues:
    - perspir*|clammy|diaphore*|drench*
breathing:
  cues:
    - pillows|orthopnea|(lie|lying|lay|laying) flat|stridor|apnea|snor*|turn* blue|bluish|cyanosis|grunt* - worse when|neck
chest:
  cues:
    - pleuritic|(hurt*|pain*) .. .. (deep breath*|breath* in)|heartburn - drip|cough|(your|his|her|the) heartburn
dizziness:
  cues:
    - giddy|presyncop*|room .. (move|moving|tilt*)
nerves:
  cues:
    - >-
      paraly*|paresthes*|sensation in|saddle|floppy|fits|unresponsive|staring|(bit|bite|bitten) .. tongue|strength in|grip - burning
      sensation|chest|throat|shoes
    - (comb*|brush*) .. hair|(trouble|difficult*) .. (stairs|lifting) - breath*|winded
head:
  cues:
    - jaw - radiat*|spread*|travel*|go|goes|move*|swell*|swollen|under|pain .. jaw|jaw pain|arm
    - scalp .. (tender*|sore|hurt*|pain*)|tender* .. scalp|temple|temples|chewing|aura|auras|(facial|face|sinus) (pain|pressure) - tobacco
vision:
  cues:
    - >-
      halo|halos|haloes|rings around|glare|flashes of
      light|flashing|photophobia|diplopia|blind*|zigzag*|aura|auras|eyelid*|wavy|distort*
    - contact lens*|wear* (glasses|contacts)|reading glasses|peripheral vision|(trouble|difficult*) (seeing|reading|driving at night)
    - colors .. (washed|faded|dull|different)|shadow|tearing up|watery eyes
    - nearsighted|farsighted|short sighted|myopi*
vomiting:
  cues:
    - spit* up|projectile|regurgitat*|bilious|feel* sick
bowels:
  cues:
    - feces|fecal|rectal|rectum|anus|anal|flatulen*|pass* (any)? (gas|wind)|gassy|dirty diaper*|tenesmus|defecat* - lump|swelling
belly:
  cues:
    - heartburn|indigestion|reflux|dyspepsia|belch*|burp*|epigastr*|flank*|groin|distend*|(sour|acid) taste - numb*|tingl*|weak*|control*
bleeding:
  cues:
    - hemoptysis|hematuria|hematemesis|hematochezia|spotting|petechi*|hemorrhag*
urine:
  cues:
    - incontinen*|nocturia|polyuria|hematuria|urgency|stream|dribbl*|bed wetting|bedwetting|wet* the bed|diapers|(bathroom|toilet) .. night
    - (go|going) to the (bathroom|toilet)
skin:
  cues:
    - jaundic*|pigment*|yellowing|(look*|turn*|gone|is|are) .. (yellow*|pale) - phlegm|sputum|mucus|discharge|stool*|vomit*|urine
    - >-
      pallor|hair|nail*|mole|moles|lesion*|acne|scaly|scaling|flak*|peeling|ulcers|stretch marks|flushing|tanned|blanch* -
      comb*|brush*|stomach|had ulcers|history
    - (fingers|toes|hands) .. (color|white|blue)
swelling:
  cues:
    - >-
      lump*|bump|bumps|mass|masses|nodes|glands|goiter|bulg* - in (your|the) throat|bump into|(did|have) (you|he|she) bump|road|eye
      bulg*|eyes bulg*|bulging eye*
    - chang* + neck - pain*|stiff*|mov*|turn*
cough:
  cues:
    - nasal|sinus*|postnasal|post nasal|sense of smell|(a|recent) cold|bring* (anything)? up - cold (weather|sweat*|drink*)
throat:
  cues:
    - >-
      mouth|tongue|tooth*|teeth|gums|saliva|odynophagia|food .. stick* - by mouth|dry mouth|mouth ..
      dry|swell*|swollen|bit|bite|biting|bleed* gums|gums .. bleed*|face
    - lips - swell*|swollen|blue|gray|grey|bluish|puffy|tongue|face
intake:
  cues:
    - >-
      (feel*|get*) full|satiety|polydipsia|drinking (more|less|a lot of water)|(clothes|pants) .. (loose*|tight*)|kilos -
      alcohol|ear|ears|bladder
    - feeding|feeds|bottle|bottles|hungry|hunger - pill*|breast feeding
    - drinking a lot
sleep:
  cues:
    - snor*|doz*|nod* off|refreshed|bedtime|nightmare*
mood:
  cues:
    - guilt*|worthless*|motivat*|anhedonia|fussy|cranky|inconsolabl*|agitat*|angry|anger|personality|withdrawn|worries|still enjoy*|dread - health worries
substances:
  cues:
    - >-
      (do|did|does) (you|he|she) (ever|usually|still|normally)? drink|(your|about) drinking|drinker|(last|a) drink|been drinking -
      water|fluid*|coffee|tea|milk|soda*|caffein*|juice|enough|energy|pee*|urin*|eating|diaper*|thirst*|feeding
    - (use|used|using|do|take) (any)? drugs|drug use|cocaine|heroin|meth|amphetamine*|stimulant*|inject* drugs|iv drug*|pack years|packs
    - (any|or) drugs - allerg*|prescri*
    - caffeine (or)? drugs|drugs or (alcohol|medic*) - allerg*|prescri*
pregnancy:
  cues:
    - >-
      periods|menses|menopaus*|postmenopaus*|perimenopaus*|cycles|miscarr*|postpartum|(give*|gave) birth - periods
      (of|when|where)|long periods|sleep cycles
    - contracept*|birth control|iud|vaginal bleeding|spotting|(have|had) a baby
medicines:
  cues:
    - >-
      nsaid*|aspirin|ibuprofen|naproxen|steroid*|antibiotic*|diuretic*|water pill*|laxative*|the pill|birth control|hormone* -
      allerg*|tried|for (it|the pain)|have (any|some) .. at home|react*
    - (new|prescri*|what|which) drugs - allerg*|recreational|street|illicit
    - >-
      (take|takes|taking|on|start*|stop*|chang*) .. (medication*|medicine*|meds|tablets) - allerg*|for (it|this|that)|miss*|as
      prescribed|still|your (medic*|meds|tablets)|hold on|left|how
    - inhaler*|eye drops|insulin - how (often|many)|more than|help*|reliev*|need*|tried|rescue|left|still|with you|working|used|using your
conditions:
  cues:
    - murmur*|(been|ever) told - to stop|snor*|stopp*
    - operation*|pmh|comorbid*|(health|medical) (problems|issues)|any (illnesses|diseases)|transplant*|immunocompromised - family
    - >-
      (history of|you have|you had|ever had|been told) .. (cancer|stroke|heart attack|cholesterol|clot*|thyroid|stones|gallstones|ulcer|
      eczema|hay fever|autoimmune|copd|epilepsy|hepatitis|tuberculosis|chickenpox|glaucoma|gout) - family|relative*
    - diabetic|psychiatric history|(seen|see) a (psychiatrist|therapist) - family
    - blood pressure|hypertension - family|check*|measur*|what|reading*|been|running|how (is|s)|medic*
    - >-
      (had|history of) .. ulcers|(heart|kidney|liver|lung|thyroid) (problem*|trouble|disease|condition*)|kidney stones -
      family|relative*|mouth
    - appendix|gallbladder|had .. removed
