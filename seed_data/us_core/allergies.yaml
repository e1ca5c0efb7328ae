# Added to ../allergies.yaml, with the reaction's entry in qualifiers.yaml.

penicillin: {written_as: [PCN, pen G], manifestation: hives}
sulfamethoxazole: {written_as: [sulfa, SMX], manifestation: rash}
ibuprofen: {written_as: [Motrin]}
codeine: {written_as: [codiene], manifestation: hives}
erythromycin: {written_as: [E-mycin]}
peanut: {written_as: [peanuts]}
shellfish: {written_as: [shell fish], manifestation: hives}
latex: {written_as: [latex gloves], manifestation: rash}
