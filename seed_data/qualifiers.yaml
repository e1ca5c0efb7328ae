# Routes, with how a prescription `says` each, and categories.

oral: {snomed: "26643006", name: Oral route, aka: [by mouth, PO], says: by mouth}
intravenous: {snomed: "47625008", name: Intravenous route, aka: [IV], says: intravenously}
subcutaneous: {snomed: "34206005", name: Subcutaneous route, aka: [SC], says: under the skin}
inhaled: {snomed: "447694001", name: Respiratory tract route, aka: [inhaled], says: inhaled}
nasal: {snomed: "46713006", name: Nasal route, says: into one nostril}
ophthalmic: {snomed: "54485002", name: Ophthalmic route, says: in each eye}

vital-signs: {observation-category: vital-signs, name: Vital Signs}
laboratory: {observation-category: laboratory, name: Laboratory}
exam: {observation-category: exam, name: Exam}
survey: {observation-category: survey, name: Survey}
