# What else comes up at an adult's routine visit. A patient has each at most once, and none needs an order.

# News, which ends the history.
news: |
  {He} just got back from [visiting relatives out of state|a week at the shore|a family wedding].
  {He} has been under some strain, helping a friend through an illness.
  {He} is planning a trip to [Portugal|Florida|Quebec|Arizona|Ireland] and is looking forward to it.
  {He} has joined [a walking group|the Y|a water exercise class], and goes [once|twice] a week.
  {He} is worried about rising copays.
  {He} has new glasses, and is still getting used to them.
  {He} lost a close friend recently, and says {he} has good support.
  {He} has been [clearing out the basement|repainting the kitchen|sorting old photographs], which keeps {him} busy.
  {He} had a cold [two|three] weeks ago, which cleared on its own.
  {He} saw the dentist last month, and needs [a crown|a filling].
  {He} has taken in a relative's [dog|cat] for a few months.
  {He} has started volunteering at [the library|a food pantry|an animal shelter].
  {He} brought in an article about [intermittent fasting|cold plunges|a new diet] and wanted my opinion.
  {He} has been sleeping badly because of construction next door.
  {He} was late because of [car trouble|the bus|a detour], so the visit was a little rushed.
  {He} got a step counter as a gift, and averages [4,000|5,500|7,000] steps a day.

# Minor complaints.
complaints:
  - name: ear wax
    history: "{He} also says the {side} ear has felt blocked for a couple of weeks, with no pain."
    exam: {HEENT: "Soft cerumen partly fills the {side} canal. The drum is normal where it can be seen."}
    plan: No cotton swabs. Let warm water run in it in the shower, and we can flush it if it persists.
  - name: heel pain
    history: Separately, the {side} heel has hurt for a month with the first steps of the morning.
    exam: {Extremities: "Tender at the medial {side} heel. No edema."}
    plan: Likely plantar fasciitis. Calf stretches and supportive shoes.
  - name: seborrheic keratosis
    history: "{He} would like me to look at a spot on {his} back that catches on clothing."
    exam: {Skin: "There is a [6|8|9] mm waxy, stuck-on brown papule on the upper back."}
    plan: Benign. Reassured, and {he} will tell us if it bleeds or changes.
  - name: shoulder pain
    history: "{He} also has a sore {side} shoulder when reaching overhead, since moving some boxes."
    exam: {Shoulder: "Painful arc on the {side}, with full strength."}
    plan: Probably rotator cuff tendinopathy. Home exercises were shown, and we will consider therapy in six weeks.
  - name: dry skin
    history: "{His} shins have been itchy, mostly at night."
    exam: {Skin: "There is fine scale on both shins, with a few excoriations."}
    plan: Shorter showers, and a thick moisturizer afterward.
  - name: constipation
    history: On the way out {he} mentioned some constipation since a change of routine, with no blood or pain.
    exam: {Abdomen: "Soft and nontender, with no mass."}
    plan: More fiber and water. {He} will call if it lasts over a month.
  - name: neck strain
    history: "{He} woke with a stiff neck [three|four] days ago. No numbness in the arms."
    exam: {Neck: "The {side} trapezius is tight and tender. No midline tenderness."}
    plan: Heat and gentle range of motion.
  - name: elbow pain
    history: The outside of the {side} elbow has ached with gripping for a few weeks.
    exam: {Elbow: "Tender at the {side} lateral epicondyle, and painful with resisted wrist extension."}
    plan: Lateral epicondylitis. A forearm strap, and a rest from what brings it on.
  - name: stye
    history: "{He} has had a tender bump on the {side} upper eyelid since the weekend."
    exam: {HEENT: "There is a small hordeolum of the {side} upper lid. The conjunctiva is not injected."}
    plan: Warm compresses four times a day.
  - name: hand tingling
    history: "{His} {side} hand goes numb at night, and {he} shakes it out."
    exam: {Hand: "Phalen test is positive on the {side}. No thenar wasting."}
    plan: Sounds like mild carpal tunnel syndrome. Try a wrist splint at night.
  - name: toenail change
    history: "{He} asks about a thick, yellow {side} great toenail, which does not hurt."
    exam: {Nails: "The {side} great toenail is thickened and yellow."}
    plan: Probably fungal. We discussed treatment, and {he} would rather leave it.
  - name: bruise
    history: "{He} banged the {side} shin on [the dishwasher door|a coffee table|a trailer hitch] last week."
    exam: {Skin: "There is a fading 3 cm bruise on the {side} shin. The skin is intact."}
    plan: Healing. Nothing needed.
