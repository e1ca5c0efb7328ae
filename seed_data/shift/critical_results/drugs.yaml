# Drugs that the bundled catalogue lacks, in its format.

aztreonam: {local: AZTREONAM, name: aztreonam, class: monobactam, dose: 2, unit: g, route: intravenous}
calcium-gluconate: {local: CALCIUM-GLUCONATE, name: calcium gluconate, class: calcium-salt, dose: 1, unit: g, route: intravenous}
cefepime: {local: CEFEPIME, name: cefepime, class: cephalosporin, dose: 2, unit: g, route: intravenous}
dextrose: {local: DEXTROSE, name: dextrose, class: sugar, dose: 25, unit: g, route: intravenous}
gentamicin: {local: GENTAMICIN, name: gentamicin, class: aminoglycoside, dose: 300, route: intravenous}
hypertonic-saline: {local: SALINE-3, name: hypertonic saline (3 percent), class: sodium-salt, dose: 100, unit: mL, route: intravenous}
magnesium-oxide: {local: MAGNESIUM-OXIDE, name: magnesium oxide, class: magnesium-salt, dose: 400}
regular-insulin: {local: REGULAR-INSULIN, name: regular insulin, class: insulin, dose: 10, unit: U, route: intravenous}
