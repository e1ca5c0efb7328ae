# Portal messages. A patient keeps one of the `voices`, which wraps what they have to say; a parent or a caregiver writes
# the `for_them` wording where there is one. A thread has a `subject`, what is `asked`, and the staff's `reply`.

voices:
  brief: {opens: "[|Hi.]", closes: "[|Thanks.|Thank you.]"}
  formal: {opens: "Dear {doctor},\\n\\n", closes: "\\n\\n[Sincerely|Kind regards|With thanks],\\n{name}"}
  chatty:
    opens: "[Hi {doctor}! Hope you are having a good week.|Hello again, it's me!|Hi there, hope everyone at the office is well.|Hi all!|Me again :)|Greetings from my kitchen table.]"
    closes: "[Thanks so much, you all are the best!|Have a great day!|No rush, I know you're busy.] {first}"
  worried:
    opens: "[Sorry to bother you.|I hope this is the right place to ask.|I don't want to be a pest but I keep thinking about this.|Sorry, I know you are busy.|]"
    closes: "[Please let me know as soon as you can.|I'd feel better if someone could get back to me today.|Sorry again.|Thank you, I really appreciate it.]"
  hurried: {opens: "[|hey|hi]", closes: "[|thx|ty|sent from my phone]", sloppy: true}
  blunt: {opens: "[I tried calling and was on hold for 20 minutes.|Nobody picks up your phone.|This portal is hard to use.||||]", closes: "[Please advise.|I would appreciate an answer.|{name}|]"}
# What a sloppy writer types.
typos: {prescription: perscription, appointment: appt, please: pls, pharmacy: pharm, because: bc, tomorrow: tmrw, you: u, results: resluts, until: til}
staff:
  opens: "[Hi {first},|Hello {first},|Dear {name},]\\n"
  closes: "\\n{signature}"
thanks: |
  Thank you!
  Got it, thanks.
  OK, will do.
  Great, that helps.

refill:
  subject: "[Refill request|Refill: {drug}|Prescription]"
  asked: |
    I need a refill of my {drug}. I have about [a week|five days|ten days] left.
    The pharmacy says my {drug} needs a new prescription. Could you please send one?
    Can you renew the {drug}? Same pharmacy as always.
    I am running low on {drug} and the label says no refills.
  for_them: |
    {given} is almost out of {drug}. Could you please send a refill?
    The pharmacy says we need a new prescription for {given}'s {drug}.
  renewed: |
    A new prescription for {drug} has gone to your pharmacy. Please check with them before you go.
    Done. {doctor} has renewed the {drug}, and it should be ready later today.
    The {drug} has been sent in, with refills.
  reply: |
    The prescription for {drug} from {date} is still active. Please ask the pharmacy to look under that date, and tell us if they cannot fill it.
    We show an active prescription for {drug}, written on {date}. The pharmacy may be looking at an older number, so please give them a call.
abnormal-result:
  subject: "[Question about my results|Lab results|{test} result]"
  asked: |
    I saw that my {test} was {value} and it is marked {flag}. Is that something to worry about?
    The portal has my {test} in red, at {value}. What does that mean?
    My results came through and the {test} says {value}. I looked it up online, which was a mistake. Do I need to do anything?
  for_them: I saw that {given}'s {test} was {value} and is marked {flag}. Should we be worried?
  reply: |
    Yes, the {test} of {value} is on the {flag} side. I have seen it, and we will keep following it. Please stay with the plan from the visit.
    Thanks for asking. At {value}, the {test} is {flag}, and it is one of the things we are keeping an eye on. We can go over it at the next visit.
known-result:
  subject: "[My {test}|Latest numbers|Results]"
  asked: |
    I see my {test} is {value}, and last time it was {earlier}. Does that change anything?
    Saw the new {test}, {value}. It was {earlier} before. Is that a real difference or just the lab?
    My {test} is flagged again ({value}). Is there more I should be doing on my end?
    I keep a chart of my numbers and have {earlier} and now {value} for {test}. When do you want it checked next?
  for_them: "{given}'s {test} is {value} now and was {earlier} last time. Does that change anything?"
  reply: |
    I saw it. It is still {flag}, and I care more about the trend than any one number. Nothing changes from what we planned at the visit.
    Thanks for keeping track. {value} is still on the {flag} side. Please carry on with the plan, and we will repeat it with your next labs.
    It is still {flag}, so we will keep watching it. Bring your questions to the next visit and we will look at the whole picture.
normal-result:
  subject: "[Lab results|Blood work|Test results]"
  asked: |
    Did my blood work from {date} come back okay? I can see numbers but I don't know what they mean.
    I have not heard anything about my results from {date}. Is no news good news?
  for_them: Are {given}'s results from {date} okay?
  reply: |
    The results from {date} are in the normal range. Nothing more is needed.
    Good news, the tests from {date} look fine.
symptom:
  subject: "[Not feeling well|Should this be seen?|Question]"
  reply: |
    I am sorry to hear that. This should be looked at in person, and we can fit in a visit on {date} at {time}. If it gets much worse before then, go to urgent care.
    That needs an exam. Please come in on {date} at {time}.
  # By the key of illnesses.yaml.
  asked:
    cystitis: "[It burns when I pee and I feel like I have to go all the time.|I think I have a UTI.] Can you call something in, or do I have to come in?"
    sinusitis: I have had a cold that won't quit and now my face and teeth hurt on the {side} side. Could it be a sinus infection?
    pharyngitis: My throat is really sore and my nose is running. Do I need a strep test?
  for_them:
    otitis: "{given} has had a cold and now feels hot and keeps grabbing {his} {side} ear. Can {he} be seen?"
    strep-throat: "{given} has a fever and says it hurts to swallow. We got a note from school about strep."
    pharyngitis: "{given} has a sore throat and a runny nose. Should I bring {him} in?"
    sinusitis: "{given} has been stuffed up for over a week and now says {his} face hurts."
recovering:
  subject: "[Update|Follow-up question|After my visit]"
  asked: |
    I was in on {date} for my {illness}. It is better but not gone. Is that normal?
    Just an update on the {illness}, I am starting to feel more like myself. Anything else I should be doing?
  for_them: "{given} was seen on {date} for {his} {illness} and seems better, but is not quite back to normal. Is that expected?"
  reply: |
    That is the course we would expect. Please get in touch for {warning}.
    Glad it is heading the right way. Call us for {warning}.
appointment:
  subject: "[Appointment|Upcoming visit|Question before my visit]"
  asked: |
    Can you remind me what time my appointment is on {date}? I lost the card.
    I have an appointment on {date}. Is there anything I should bring?
    I am getting a ride on {date} and need to tell them when. What time should I be there?
    Is my appointment on {date} still on? I did not get the reminder text.
  for_them: |
    What time is {given}'s appointment on {date}? I need to arrange my day around it.
    Is there anything we need to bring for {given}'s appointment on {date}?
  reply: |
    The visit is on {date} at {time}. Please come 15 minutes early, with the insurance card and any medicine bottles.
    We have it down for {time} on {date}. Just bring a list of medicines and any questions.
form:
  subject: "[Request|Paperwork|For the front desk]"
  asked: |
    My insurance wants a form signed to show that I was seen on {date}. Can I drop it off?
    Could I get a letter saying I had an appointment on {date}?
    I am traveling next month and would like a printed copy of my medical summary. How do I get one?
  for_them: |
    I need a health form filled out for {given}, with the date of the last visit and {his} shots. Can I drop it off?
    Could I get a note saying that {given} had an appointment on {date}?
  reply: |
    Yes, we can do that. Please allow three to five business days, and it will be at the front desk.
    No problem. Stop by the front desk any weekday, and they will take care of it.
condition:
  subject: "[Question|Quick question|About my {lay}]"
  # By the key of conditions.yaml: questions, each with its answer.
  topics:
    diabetes:
      - ["Is fruit okay with diabetes? My neighbor says no bananas.", "Whole fruit is fine in moderation, one piece at a time. It is juice that raises the sugar quickly."]
      - ["I am flying next month. Can I take my meter and pills through security?", "Yes. Keep them in your carry-on in their labeled containers, and bring a snack."]
      - ["My sugar is higher in the morning than when I went to bed. How is that possible if I didn't eat?", "The liver releases sugar before you wake, so that is common. Write the readings down for us to look at."]
    hypertension:
      - ["I am buying a new blood pressure cuff. Is the wrist kind okay?", "An upper arm cuff is more accurate. Bring it to your next visit and we will check it against ours."]
      - ["I got a different number in each arm. Which one do I go by?", "A small difference is normal. Use the arm that reads higher, and always the same one."]
      - ["Is it better to take my blood pressure pill in the morning or at night? I read an article.", "Either works. Pick the time you are least likely to forget."]
      - ["Which cold medicines are safe to keep in the house with high blood pressure?", "Avoid decongestants such as pseudoephedrine. Saline spray and honey are safe."]
    hyperlipidemia:
      - ["Do I need to fast before the next cholesterol test? And are eggs bad or not, I keep hearing both.", "No need to fast. An egg a day is fine for most people. Butter, cheese and fatty meat matter more."]
      - ["Someone told me I can't have grapefruit because of my cholesterol medicine. True?", "Large amounts can raise the level of some statins, so it is simplest to choose another fruit."]
      - ["Is coconut oil good or bad for cholesterol?", "It raises LDL. Olive or canola oil is the better choice."]
    hypothyroidism:
      - ["Can I have my coffee right after my thyroid pill?", "It is best to wait 30 to 60 minutes, since coffee keeps some of it from being absorbed."]
      - ["I forgot my thyroid pill yesterday. Should I have doubled up?", "One missed dose does no harm. Just carry on as usual."]
    kidney-disease:
      - ["The portal says stage 3 kidney disease. Does that mean I am going to need dialysis?", "Most people at stage 3 never need dialysis. We protect the kidneys by watching blood pressure and avoiding drugs like ibuprofen."]
      - ["Should I be drinking extra water to flush my kidneys?", "Drink when you are thirsty. Forcing more does not improve kidney function."]
    heart-failure:
      - ["Are salt substitutes okay for me?", "Please avoid them. Most are made of potassium, which can build up with heart medicines. Herbs and lemon are good choices."]
      - ["We are invited to a wedding and I won't have any say over the food. Any tips?", "Skip the soup, sauces and cured meats, and weigh yourself the next two mornings. Call if you gain 3 lb."]
    atrial-fibrillation:
      - ["I have a dental cleaning coming up. Do I need to stop any of my heart medicines?", "No, please do not stop anything for a cleaning. If they plan more than that, ask them to call us."]
    asthma:
      - ["Is it safe to exercise outside when it is cold, with asthma?", "Yes. Warm up slowly, wear a scarf over the mouth, and keep the rescue inhaler close by."]
    osteoarthritis:
      - ["Is walking making my knee wear out faster?", "No, regular walking helps. If it is sore for more than a couple of hours afterward, shorten the distance."]
      - ["Heat or ice for the knee? I get told both.", "Heat for stiffness before you move, and ice for soreness afterward."]
    reflux:
      - ["Would one of those wedge pillows help my heartburn?", "It often does, more than stacking pillows. Not eating for three hours before bed helps too."]
      - ["Do I really have to give up coffee for my heartburn?", "Only if it sets it off. Try two weeks without, and see."]
    depression:
      - ["How do I go about finding a therapist? The ones I called have waiting lists.", "Your insurance can give you a list of those with openings, and video visits are often quicker. If you ever feel unsafe, call or text 988."]
      - ["Would one of those light boxes help my mood in the winter?", "It can. Use a 10,000 lux box for 20 to 30 minutes in the morning."]
    gout:
      - ["Is it true that cherries help gout?", "They may help a little, but they do not replace treatment. Water and fewer sweet drinks matter more."]
disclosure:
  subject: "[Medication question|About my medicine|FYI]"
  over-the-counter: Thank you for telling us. I have passed this to {doctor}. Please bring the bottle to your next visit.
  stopped-drug: Thank you for letting us know. I have passed this to {doctor}, who will want to talk with you about it. Please call the office to set up a time.
