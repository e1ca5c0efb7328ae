changed:
  title: New dose
  gist: has changed
  text: Your dose of <drug> has changed. From tonight, take <dose> every evening. Your next test is on <date>.
unchanged:
  title: Same dose
  gist: stays the same
  text: Your dose of <drug> stays the same. Take <dose> every evening. Your next test is on <date>.
paused:
  title: Pause warfarin
  gist: until we write again
  text: Do not take warfarin until we write again. Your next test is on <date>.
missed:
  title: Missed test
  gist: We have no result
  text: We have no result of the test that was due on <date>. Please come to the laboratory as soon as you can.
