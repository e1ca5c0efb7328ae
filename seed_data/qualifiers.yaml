# Routes and categories.

oral: {snomed: "26643006", name: Oral route, aka: [by mouth, PO]}
vital-signs: {observation-category: vital-signs, name: Vital Signs}
laboratory: {observation-category: laboratory, name: Laboratory}
