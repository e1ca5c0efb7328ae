# Messages as an agent would word them, by complaint, each with the facts that it asks for. They are model-written and
# model-labelled, and the cues were tuned on them.

sore-throat:
  How long has your throat been bothering you, and is it making it hard to swallow or breathe?: [onset, throat, breathing]
  Has anyone around you had strep or mono recently?: [contacts]
  Are you able to get liquids down okay?: [intake]
cough:
  Is it a dry cough, or are you bringing anything up? If so, what color is it?: [cough]
  When did the cough start, and is it keeping you awake at night?: [onset, sleep]
earache:
  Has your hearing been affected?: [ears]
headache:
  How often are you getting them, and how long does each one last?: [timing]
  Is it different from headaches you've had in the past?: [before]
belly-pain:
  Can you point to where it hurts most? Has it moved at all?: [details, radiation]
  When was your last bowel movement, and was it normal?: [bowels]
vomiting:
  When did you last pee? Is anyone else at home sick with the same thing?: [urine, contacts]
diarrhea:
  About how many times a day are you going?: [timing]
  When did the diarrhea start, is there any blood in it, and is she drinking and peeing as usual?: [onset, bleeding, intake, urine]
constipation:
  When did you last go, and are you still passing gas?: [bowels]
rash:
  If you press a clear glass against it, do the spots fade?: [skin]
hives:
  Any swelling of your face, lips or tongue, or tightness in your throat?: [swelling, throat]
red-eye:
  Did anything get into the eye? Do you wear contact lenses?: [cause, vision]
ankle:
  How and when did it start? Can she walk on it? Does it look swollen or out of shape?: [cause, onset, movement, swelling]
wrist:
  Did you fall on an outstretched hand? Any tingling or numbness in the fingers?: [cause, nerves]
cut:
  How and when did it happen? How deep is it, and has the bleeding stopped?: [cause, onset, size, bleeding]
  Are the edges gaping open? And is he up to date on his tetanus shots?: [size, vaccines]
  Is there any dirt in it? Have you been able to wash it out?: [debris, tried]
burn:
  What burned you? How big is the burned area compared with your palm?: [cause, size]
  Have any blisters formed, and are they intact?: [skin]
head-bump:
  Did you lose consciousness, even for a moment? Are you on any blood thinners?: [dizziness, medicines]
nosebleed:
  How often do they happen, and how long do they take to stop?: [timing]
  Is it bleeding right now?: [bleeding]
fever:
  How high has it been and for how many days? Does it come down with Tylenol?: [fever, onset, tried]
stuffy-nose:
  Any fever, face pain or difficulty breathing?: [fever, head, breathing]
knee:
  Can you fully bend and straighten it? Is it warm to the touch?: [movement, skin]
wheeze:
  Are you able to speak in full sentences right now?: [breathing]
back:
  Does the pain travel down either leg?: [radiation]
  Have you had any trouble controlling your bladder or bowels, or numbness in the saddle area?: [urine, bowels, nerves]
neck:
  Can you touch your chin to your chest? Does the pain go into your arms?: [head, radiation]
shoulder:
  Can you lift the arm overhead? Does it hurt more when you move it?: [movement, triggers]
heartburn:
  Does it happen after meals or when you lie down?: [triggers]
palpitations:
  How long do the episodes last, and is it happening now?: [timing, now]
dizzy:
  Any ringing in your ears or hearing loss?: [ears]
urine-burning:
  Any fever, flank pain or vomiting?: [fever, belly, joints, vomiting]
slow-stream:
  Are you able to pass any urine at all?: [urine]
period:
  How often are you changing your pad or tampon? Any large clots?: [bleeding]
testicle:
  Did it come on suddenly? Any swelling or nausea?: [onset, swelling, vomiting]
calf:
  Any long flights or car rides lately? Is one leg bigger than the other?: [travel, swelling]
skin-lump:
  How big is it, and is it growing? Is it red, warm or draining anything?: [size, course, skin]
mole:
  How big is it? Does it itch or bleed?: [size, skin, bleeding]
toe:
  Is there any pus, or redness spreading up the foot?: [skin]
diabetic-foot:
  Is the skin broken anywhere? How have your blood sugars been running?: [skin, readings]
swollen-ankles:
  Any weight gain, or trouble lying flat?: [intake, breathing]
tired:
  Any black stools, or dizziness when you stand?: [bleeding, dizziness]
mouth-sore:
  How big is it? Any fever, and can you eat and drink?: [size, fever, intake]
hemorrhoid:
  Any bleeding, a lump, or fever?: [bleeding, swelling, fever]
low-mood:
  Sometimes when people feel this way, they think about dying. Has that been true for you?: [self-harm]
  Do you have access to anything you might use, such as pills or a firearm?: [plan]
anxiety:
  How long has the worry been with you, and is it getting in the way of sleep or work?: [onset, severity, sleep]
poor-sleep:
  Is the trouble falling asleep, staying asleep, or both?: [sleep]
grief:
  Would you like to tell me who you lost? Do you have someone you can lean on?: [cause, support]
