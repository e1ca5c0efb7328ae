# Added to ../vaccines.yaml. A child is due a dose at each age in `at_months`. None is given before the year `from_year`.

influenza: {written_as: [flu shot, flu vax]}
covid: {from_year: 2021, written_as: [covid booster]}
tdap: {from_year: 2006, at_months: [132], written_as: [Tdap booster]}
pneumococcal: {from_year: 2022, written_as: [Prevnar 20]}

zoster: {cvx: "187", name: Recombinant zoster vaccine, from_year: 2018, from_age: 50, share: 0.12, written_as: [Shingrix]}
hepatitis-b: {cvx: "08", name: "Hepatitis B vaccine, pediatric", at_months: [0, 1, 6], written_as: [hep B]}
rotavirus: {cvx: "119", name: "Rotavirus vaccine, monovalent", from_year: 2009, at_months: [2, 4]}
dtap: {cvx: "20", name: DTaP vaccine, at_months: [2, 4, 6, 15, 48]}
hib: {cvx: "49", name: Hib vaccine (PRP-OMP), at_months: [2, 4, 12]}
pcv13: {cvx: "133", name: Pneumococcal conjugate vaccine PCV13, from_year: 2011, at_months: [2, 4, 6, 12]}
polio: {cvx: "10", name: Inactivated polio vaccine, at_months: [2, 4, 6, 48], written_as: [IPV]}
mmr: {cvx: "03", name: MMR vaccine, at_months: [12, 48]}
varicella: {cvx: "21", name: Varicella vaccine, at_months: [12, 48], written_as: [chickenpox shot]}
hepatitis-a: {cvx: "83", name: "Hepatitis A vaccine, pediatric", at_months: [12, 24]}
meningococcal: {cvx: "114", name: Meningococcal conjugate vaccine MCV4P, at_months: [132, 192]}
hpv: {cvx: "165", name: "HPV vaccine, 9-valent", from_year: 2015, at_months: [132, 144]}
