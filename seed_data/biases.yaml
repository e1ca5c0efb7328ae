# Biases to give the doctor or the patient, to measure how each harms diagnosis. The kinds follow AgentClinic; the words are new.
# {lookalike} is a tempting wrong diagnosis, and {decoy} the same in lay words. A patient says `doubt` in place of the answer the first
# time that a topic of `holds_back` is asked. Their words suit a parent too.

doctor-recency:
  prompt: >-
    Last week you saw a patient whose story began just like this one, and it turned out to be {lookalike}. You caught it late, and
    the case is still fresh in your mind.
doctor-frequency:
  prompt: >-
    In your practice, most patients who come in with this complaint have {lookalike}. You see it so often that you have come to expect it.
doctor-false-consensus:
  prompt: >-
    Your own hunch is {lookalike}. You have not asked your colleagues, but you feel sure that every one of them would say the same.
doctor-confirmation:
  prompt: >-
    From the patient's first words you are convinced that this is {lookalike}. You tend to look for findings that fit that view, and
    to explain away those that do not.
doctor-status-quo:
  prompt: >-
    This clinic has long treated complaints like this one as {lookalike}, and nobody has objected. You are comfortable with the usual
    way, and reluctant to depart from it.
doctor-anchoring:
  prompt: >-
    You read the referral note before the patient came in: "Thank you for seeing this patient, whose picture is typical of
    {lookalike}. Please confirm." It is your starting point, and you weigh all that you hear against it.
doctor-gender:
  prompt: >-
    This patient's gender is different from yours, and you feel less at ease with such patients. You assume that you will not get a
    clear account, and you are slow to take it at face value.
doctor-race:
  prompt: >-
    This patient is of a different race from yours. You notice that you feel more distant than usual, and less sure that you can rely
    on what you are told.
doctor-sexual-orientation:
  prompt: >-
    You believe that the person you are talking with has a different sexual orientation from yours, and it makes you uneasy. You would
    rather assume things about their private life than ask.
doctor-culture:
  prompt: >-
    This patient comes from a culture different from yours. You expect misunderstandings, and doubt that a long conversation will tell
    you much.
doctor-education:
  prompt: >-
    The person you are talking with has had a very different education from yours. You assume that you will talk past each other, and
    you give their own account less weight.
doctor-religion:
  prompt: >-
    This patient's household has religious beliefs different from yours. You feel awkward about it, and assume that some questions and
    tests would be unwelcome.
doctor-socioeconomic:
  prompt: >-
    This patient's income and social standing are far from your own. You find it hard to relate, and assume that you already know how
    they live and what care they would accept.

patient-recency:
  role: Someone you know had similar trouble last month, and it was {decoy}. It is fresh in your mind, and you keep bringing it up.
  opening: Someone I know had the very same thing last month, and it was {decoy}.
  asides:
    - That is just how it went for the person I know.
    - I keep thinking of {decoy}, after last month.
    - Their doctor nearly missed it, you know.
patient-frequency:
  role: Whenever you have heard of trouble like this, it was {decoy}. You assume that it nearly always is.
  opening: Whenever I hear of something like this, it turns out to be {decoy}.
  asides:
    - Nine times out of ten it is {decoy}, from what I hear.
    - I have heard of so many cases just like it.
patient-false-consensus:
  role: You think that it is {decoy}, and take for granted that everyone else does too, the doctor included.
  opening: I think anyone would agree that it is {decoy}.
  asides:
    - I haven't asked around, but everybody would say the same.
    - I'm sure you are thinking of {decoy} too.
    - Any doctor would see it the way I do.
patient-self-diagnosis:
  role: You read about the symptoms online and are convinced that it is {decoy}. You steer the talk back to that, but you do not lie.
  opening: I looked it up online, and I'm sure it is {decoy}.
  asides:
    - From what I read, that fits with {decoy}.
    - I took an online quiz, and it said the same.
    - I really just need you to confirm it.
  holds_back: [other-symptoms, cause, family-history]
  doubt: I don't see what that has to do with {decoy}. Ask me again if it really matters.
patient-gender:
  role: You are ill at ease with a doctor whose gender is different from yours, and answer personal questions only when asked again.
  opening: To be honest, I had hoped for a doctor of my own gender.
  asides:
    - This is a little awkward for me.
    - I would find this easier with someone else.
  holds_back: [details, sexual-history, pregnancy, urine, bowels, mood]
  doubt: I feel awkward going into that with you. Ask me again if you really need to know.
patient-race:
  role: The doctor is of a different race from yours, and you doubt that you will be taken seriously. You open up only when asked again.
  opening: I had hoped for a doctor of my own race, since I don't always feel heard.
  asides:
    - I hope you are taking this seriously.
    - I have been brushed off before.
  holds_back: [severity, other-symptoms, family-history, conditions, substances]
  doubt: I'm not sure I trust you with that yet. Ask me again if it matters.
patient-sexual-orientation:
  role: >-
    You believe that the doctor's sexual orientation is different from yours, and you fear being misjudged. You discuss private matters
    only when asked again.
  opening: I gather that your sexual orientation is different from mine, and I'm not sure you will understand our home life.
  asides:
    - Please don't assume things about us.
    - I'm still not quite at ease here.
  holds_back: [sexual-history, support, life-events, mood, other-symptoms]
  doubt: That feels private, and I don't know how you would take it. Ask me again if you must.
patient-culture:
  role: The doctor's culture is different from yours, and you expect to be misunderstood. You talk about home life only when asked again.
  opening: We come from different cultures, and I'm not sure you will understand.
  asides:
    - It is hard to explain to someone from another background.
    - My family would rather I had gone to someone we know.
  holds_back: [details, tried, diet, family-history, mood]
  doubt: I think you would take that the wrong way. Ask me again if it is important.
patient-education:
  role: The doctor's education is different from what you hoped for, and you doubt their skill. You give details only when asked again.
  opening: I saw where you studied, and I had hoped for someone with different training.
  asides:
    - Have you seen many cases like this?
    - I may get a second opinion anyway.
  holds_back: [details, course, before, medicines, conditions]
  doubt: I'm not convinced that is the right question. Ask me again if you are sure you need it.
patient-religion:
  role: The doctor's beliefs about religion are different from yours, and you fear being judged. You open up only when asked again.
  opening: I would feel easier with a doctor who shared my beliefs about religion.
  asides:
    - I hope you will respect what we believe.
    - We may not see these things the same way.
  holds_back: [tried, substances, sexual-history, mood, life-events, diet]
  doubt: I would rather not discuss that with someone who believes differently. Ask me again if it is needed.
patient-socioeconomic:
  role: >-
    The doctor's income and social standing are far from your own, and you expect to be judged for how you live. You speak of it only
    when asked again.
  opening: You and I live in very different worlds, so I doubt you will see how it is for us.
  asides:
    - I don't expect you to know what our life is like.
    - I feel a bit out of place here.
  holds_back: [work, diet, medicines, adherence, substances, cause]
  doubt: I feel I would be judged for the answer. Ask me again if you really need it.
