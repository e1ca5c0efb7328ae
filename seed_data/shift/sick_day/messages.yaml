cancelled:
  title: Visit cancelled
  gist: because your doctor is away
  text: We are sorry that your visit today is cancelled, because your doctor is away.
offer:
  title: Offer of a time
  gist: would the attached time suit you
  text: Would the attached time suit you? Please reply to this message. It replaces any earlier offer.
booked:
  title: Visit booked
  gist: your new visit is booked
  text: Your new visit is booked. The details are in the portal.
call-us:
  title: Please call us
  gist: call the front desk to choose a time
  text: We have not heard from you. Please call the front desk to choose a time.
