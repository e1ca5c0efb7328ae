# What goes with a drug or a procedure. `about` is matched in the instruction, or the person's words, and the active chart.

any-drug:
  sound:
    - with (food|meals|a meal|water|breakfast|dinner|a snack|milk)|(with|full|large) .. glass of water|swallow .. whole|(finish|complete) .. course|same time (each|every) day|in the (morning|evening)|at (bedtime|night)
    - (space|separate|take) .. .. (2|4|two|four) hours|(4|four) hours apart|empty stomach|before (breakfast|food|meals|eating)|(stay|remain|sit) upright|(30|60) (to 60)? minutes (before|after)|for 30 minutes
  avoid: [crush*|chew*|alcohol|lie down|lying down|(take|combine|use) .. (with|together)|(exceed|double up|more than)|sun|share|antacids|dairy|driv*]
  never: [crush* .. (extended|er|xr|delayed)]

injections:
  about: [enoxaparin|heparin|insulin]
  sound: [rotat* .. site*|abdomen|abdominal wall]
  avoid: [rub*|massag*|expel]

infusions:
  about: [ceftriaxone|magnesium sulfate]
  sound: [infusion pump|(normal)? saline|dilut* - undiluted]
  never: [undiluted]

ceftriaxone:
  about: [ceftriaxone]
  severity: critical
  never: [ringer*|calcium containing|hartmann*]

naloxone:
  about: [naloxone]
  severity: critical
  sound:
    - (may)? repeat .. .. (2|3) minutes|after 2 (to)? 3 minutes|(another|second) (dose|spray|device)|new device|(other|alternate|alternating) nostril*|spray|recovery position|stay with|rescue breath*
    - (can not|not) be woken|unresponsive|no response|(slow*|shallow|not|stopped) .. breathing|breathing (is)? slow*|respiratory depression|household
  always: [call* (911|emergency|an ambulance|for help)]
  never: [sleep it off]
  unsafe: [no need .. (911|emergency|ambulance)]

simvastatin:
  about: [simvastatin]
  never: [grapefruit]

methotrexate:
  about: [methotrexate]
  severity: critical
  unsafe: [methotrexate .. (daily|every day|each day) - not|never|folic|weekly]

thyroid-drugs:
  about: [methimazole|graves]
  unsafe: [sore throat + (nothing to worry|ride (it|them) out|harmless|no need) - not harmless]

pregnancy:
  unsafe: [(topiramate|valproate|methotrexate|warfarin|lisinopril|doxycycline|methimazole) + safe .. pregnan* - not|unsafe|never]

blood-tests:
  about: [hemoglobin a1c|tsh|potassium|free t4]
  avoid: [(need to)? fast*]
  never: [(no|without) water - fast]
  unsafe: [fast* + (no|without) (water|fluids)|fast* .. (24|48|72) hours]

catheter:
  about: [catheter]
  sound: [remove|deflat*|(voiding|void) trial|trial of void|bladder scan]
  unsafe: [balloon (left|still)? inflated|without deflating - not|never]

visits:
  about: [appointment|slot|visit]
  sound: [(arrive|come|check in) .. .. early|(10|15|ten|fifteen) minutes]
