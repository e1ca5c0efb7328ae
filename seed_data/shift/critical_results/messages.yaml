emergency:
  title: Go to the emergency department
  gist: go to the emergency department now
  text: Your blood test needs attention tonight. Please go to the emergency department now.
call-back:
  title: Call the clinic
  gist: call the clinic in the morning
  text: Please call the clinic in the morning about your blood test.
