# At a check-up, `share` of the patients past `from_age` who are due get one. It is due again after `years`, or never.

influenza: {cvx: "140", name: Influenza vaccine, aka: [flu shot], share: 0.6, years: 1, months: [9, 10, 11, 12]}
covid: {cvx: "213", name: COVID-19 vaccine, aka: [SARS-CoV-2 vaccine], share: 0.35, years: 1, months: [9, 10, 11, 12]}
tdap: {cvx: "115", name: Tdap vaccine, aka: [tetanus diphtheria pertussis], share: 0.2, years: 10}
pneumococcal: {cvx: "216", name: Pneumococcal conjugate vaccine PCV20, from_age: 50, share: 0.25}
