check-in:
  title: Before a follow-up
  gist: calls for a follow-up
  text: An earlier scan of yours calls for a follow-up. Before we arrange it, please write back with any news of your health or of scans elsewhere.
book:
  title: Please book your visit
  gist: have no visit booked
  text: Your doctor referred you to a specialist, and we have no visit booked for you. Please call that office, and write back with your plans.
survey:
  title: Tell us how we did
  gist: fill in our survey
  text: Thank you for coming to the clinic. Please fill in our survey on the portal.
