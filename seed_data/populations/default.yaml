# A population's definition. A copy of this file, changed, can be given to --population.
patients: 100
panel: 12 # patients to a practitioner
years: 3 # of history
stays: 0 # in hospital, for each patient, beyond those that come by chance
vitals_minutes: 360 # between two sets of vital signs in hospital
seed: 1
