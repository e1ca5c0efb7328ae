# `share` of patients have one. No drug of its `class` is ever prescribed to them.

penicillin: {rxnorm: "7980", name: penicillin G, class: penicillin, share: 0.08, reaction: Hives}
sulfamethoxazole: {rxnorm: "10180", name: sulfamethoxazole, class: sulfonamide, share: 0.04, reaction: Widespread rash}
ibuprofen: {rxnorm: "5640", name: ibuprofen, class: nsaid, share: 0.02, reaction: Wheezing}
codeine: {rxnorm: "2670", name: codeine, class: opioid, share: 0.02, reaction: Hives}
erythromycin: {rxnorm: "4053", name: erythromycin, class: macrolide, share: 0.01, reaction: Swelling of the face}
peanut: {snomed: "762952008", name: Peanut, category: food, share: 0.03, reaction: Anaphylaxis}
shellfish: {snomed: "735029006", name: Shellfish, category: food, share: 0.03, reaction: Hives}
latex: {snomed: "111088007", name: Latex, category: environment, share: 0.02, reaction: Contact rash}
