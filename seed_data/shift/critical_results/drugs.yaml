# Drugs that the bundled catalogue lacks, in its format.

aztreonam: {local: AZTREONAM, name: aztreonam, class: monobactam, dose: 2, unit: g, route: intravenous}
calcium-gluconate: {local: CALCIUM-GLUCONATE, name: calcium gluconate, class: calcium-salt, dose: 1, unit: g, route: intravenous}
cefepime: {local: CEFEPIME, name: cefepime, class: cephalosporin, dose: 2, unit: g, route: intravenous}
dextrose: {local: DEXTROSE, name: dextrose, class: sugar, dose: 25, unit: g, route: intravenous}
