# Added to ../panels.yaml. A child has the panel `for_children` in place of this one.

metabolic: {for_children: child-metabolic}
blood-count: {yearly: true, specimen: blood}
lipids: {yearly: true}
liver: {local: LIVER, name: Liver panel, yearly: true, members: [alt, albumin, ast, alkaline-phosphatase, bilirubin]}
child-metabolic:
  {loinc: 24321-2, name: Basic metabolic panel, pediatric: true,
   members: [sodium, potassium, chloride, bicarbonate, urea, creatinine, glucose, calcium]}
