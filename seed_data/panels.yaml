# Labs that are reported together. A `yearly` one is taken at each check-up, and a `daily` one each morning in hospital.

metabolic:
  {loinc: 24321-2, name: Basic metabolic panel, aka: [BMP], yearly: true, daily: true,
   members: [sodium, potassium, chloride, bicarbonate, urea, creatinine, egfr, glucose, calcium]}
blood-count: {loinc: 58410-2, name: Complete blood count, aka: [CBC], daily: true, members: [hemoglobin, hematocrit, white-cells, platelets]}
lipids: {loinc: 24331-1, name: Lipid panel, members: [ldl, hdl, triglycerides, cholesterol]}
