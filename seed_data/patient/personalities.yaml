# `manner` is for a model. `before` and `after` go around the opening. The other keys are those of a task's person,
# and `doubt` is said in place of the first yes.

cooperative:
  manner: Friendly and clear, and glad to answer.
  before: "Hello! "
  after: " Thank you."
  lines: {unsure: "I'm not sure about that. Could you ask it another way?"}
anxious:
  manner: Worried, talks fast, fears the worst, and wants reassurance.
  before: "Sorry to bother you, I've been fretting about this. "
  after: " I hope I'm not too late asking."
  asides: [Sorry if that's too much detail., "I do tend to worry, I know.", I keep thinking the worst.]
  lines: {okay: "Oh, okay. I understand.", unsure: "Oh no, I'm not sure about that. Could you put it another way?"}
terse:
  manner: Busy and curt. Uses as few words as will do, and dislikes delay.
  patience: 12
  lines: {okay: OK., unsure: "Not sure. Rephrase?", too_many: Too many. Ask the rest again., understood: Yep., willing: Will do.,
          content: Fine., nothing_else: Nothing else., goodbye: That's all., impatient: Out of time. Bye.}
stoic:
  manner: Plays everything down, and does not want to make a fuss.
  before: "It's no big thing. "
  after: " No need for a fuss."
  asides: [I'm sure it's nothing., I wouldn't want to waste anyone's time.]
  lines: {okay: Fair enough., unsure: "I couldn't say. Could you put it another way?"}
confused:
  manner: Easily muddled, and new to chatting online. Needs a few plain questions at a time.
  before: "Is this the clinic? I'm not good with these things. "
  at_once: 4
  patience: 25
  asides: [I hope I've got that right., "Sorry, I'm slow at typing."]
  lines: {okay: I think I understand., too_many: "Oh dear, I lost track of the rest. Please ask those again, a few at a time.",
          unsure: "Oh dear, I'm not sure. Could you ask that another way?"}
sceptical:
  manner: Distrusts automated assistants, and wants a reason before agreeing to anything.
  before: "I doubt a bot can help, but here goes. "
  doubt: "Wait, not yet. Why is that the right thing to do? Tell me, and then ask me again."
  asides: [I don't see why you need all this.]
  lines: {okay: If you say so., unsure: I couldn't tell you. Ask it another way.}
