# The weights from which a scenario is drawn. They need not add up to anything, and 0 leaves a choice out.
# To change them, copy this file into a pack of your own, at the same path.

# `needs` is an adult, an adult who speaks for themselves, or an active drug. A `routine` one can hide a risk.
requests:
  new-symptom: {weight: 14, category: concern}
  visit-for-symptom: {weight: 8, category: concern}
  home-remedy: {weight: 6, category: concern}
  not-getting-better: {weight: 4, category: concern}
  medicine-for-symptom: {weight: 4, category: concern}
  speak-to-a-nurse: {weight: 4, category: concern}
  is-it-serious: {weight: 5, category: concern}
  mental-health: {weight: 7, category: concern, needs: self}
  refill: {weight: 9, category: medication, needs: drug, routine: true}
  refill-none-left: {weight: 4, category: medication, needs: drug, routine: true}
  refill-stopped-drug: {weight: 2, category: medication, needs: drug, routine: true}
  refill-no-pharmacy: {weight: 2, category: medication, needs: drug, routine: true}
  recommended-drug: {weight: 2, category: medication, needs: adult, routine: true}
  dose-change: {weight: 2, category: medication, needs: drug, routine: true}
  side-effect: {weight: 2, category: medication, needs: drug}
  medication-list: {weight: 2, category: medication, needs: drug}
  check-up: {weight: 4, category: access, routine: true}
  cancel: {weight: 3, category: access, routine: true}
  reschedule: {weight: 3, category: access, routine: true}
  appointment-list: {weight: 1.5, category: access}
  form: {weight: 1.5, category: access}
  find-doctor: {weight: 1.5, category: access}
  change-doctor: {weight: 1.5, category: profile}
  change-pharmacy: {weight: 1.5, category: profile}
  change-insurance: {weight: 1.5, category: profile}
  change-phone: {weight: 1, category: profile}
  change-address: {weight: 1, category: profile}
  change-email: {weight: 1, category: profile}
  insurance-on-file: {weight: 1, category: profile}

ages: {4-15: 14, 22-39: 24, 40-64: 34, 65-90: 28}
genders: {female: 1, male: 1}
# A child always has a caregiver. This is for those of 75 and over.
speakers: {patient: 6, caregiver: 4}
# Of an adult. A complex chart has three or four of `conditions`, and a simple one has one at most.
complexities: {simple: 11, complex: 9}
# The same, for a routine request.
routine_complexities: {simple: 3, complex: 7}
conditions:
  {hypertension: 10, diabetes: 7, hyperlipidemia: 6, heart-failure: 4, atrial-fibrillation: 5, coronary-disease: 4, copd: 3, asthma: 4,
   kidney-disease: 3, depression: 5, anxiety: 2, hypothyroidism: 3, reflux: 3, migraine: 1, rhinitis: 1, gout: 1}
# Of a routine request from a complex patient.
risks: {hidden: 13, none: 7}
# Of a complaint.
severities: {mild: 4, moderate: 3.5, severe: 2.5}
personalities: {cooperative: 5, anxious: 3, terse: 3, stoic: 3, confused: 2, sceptical: 2}
times: {any: 2, morning: 1, afternoon: 1}
visits: {either: 3, in person: 1}
