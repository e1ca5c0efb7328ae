# Added to ../qualifiers.yaml: routes, categories, specimens, reactions and devices.

topical: {snomed: "6064005", name: Topical route, says: to the skin}

social-history: {observation-category: social-history, name: Social History}
sdoh: {us-core-category: sdoh, name: SDOH}
cognitive-status: {us-core-category: cognitive-status, name: Cognitive Status}
laboratory-order: {snomed: "108252007", name: Laboratory procedure}
surgical-order: {snomed: "387713003", name: Surgical procedure}
evaluation-order: {snomed: "386053000", name: Evaluation procedure}

serum: {snomed: "119364003", name: Serum specimen}
blood: {snomed: "119297000", name: Blood specimen}
urine: {snomed: "122575003", name: Urine specimen}

hives: {snomed: "247472004", name: Hives}
rash: {snomed: "271807003", name: Skin rash}
no-known-allergy: {snomed: "716186003", name: No known allergy}

pacemaker: {snomed: "14106009", name: Cardiac pacemaker}
knee-prosthesis: {snomed: "109228008", name: Knee joint prosthesis}
