# A condition's care plan: what the patient is asked to do, and its goal. A goal is met `below` a value of its `measure`.

blood-pressure:
  {snomed: "443402002", name: Lifestyle education regarding hypertension, goal: blood-pressure-goal,
   activities: [Eat less than 2 g of sodium a day, Check blood pressure at home twice a week]}
diabetes:
  {snomed: "735985000", name: Diabetes self management plan, goal: hba1c-goal,
   activities: [Follow a diabetic diet, Check the feet daily, Have an eye exam each year]}
lipids:
  {snomed: "736285004", name: Hyperlipidemia clinical management plan, goal: ldl-goal,
   activities: [Eat less saturated fat, Walk 30 minutes on most days]}
weight: {snomed: "718361005", name: Weight management program, goal: activity-goal, activities: [Keep a food diary, Avoid sweetened drinks]}
heart-failure:
  {snomed: "735984001", name: Heart failure self management plan, goal: home-goal,
   activities: [Weigh each morning, Call if weight rises by 2 kg in a week, Eat less than 2 g of sodium a day]}
asthma: {snomed: "699728000", name: Asthma self management, goal: breathing-goal, activities: [Use a spacer with inhalers, Avoid known triggers]}
copd:
  {snomed: "736283006", name: Chronic obstructive pulmonary disease clinical management plan, goal: home-goal,
   activities: [Review inhaler technique at each visit, Call if sputum or breathlessness changes]}
depression:
  {snomed: "737434004", name: Major depressive disorder clinical management plan, goal: mood-goal,
   activities: [Attend counseling, Repeat the PHQ-9 at each visit]}
pregnancy:
  {snomed: "134435003", name: Routine antenatal care, goal: term-goal,
   activities: [Take folic acid daily, Attend prenatal visits, Avoid alcohol and tobacco]}

blood-pressure-goal: {local: GOAL-BP, name: Systolic blood pressure below 140 mmHg, measure: systolic, below: 140}
hba1c-goal: {local: GOAL-A1C, name: Hemoglobin A1c below 7.5%, measure: hba1c, below: 7.5}
ldl-goal: {local: GOAL-LDL, name: LDL cholesterol below 100 mg/dL, measure: ldl, below: 100}
mood-goal: {local: GOAL-PHQ, name: PHQ-9 score below 10, measure: phq9, below: 10}
activity-goal: {snomed: "1171000175109", name: Increased physical activity}
home-goal: {local: GOAL-HOME, name: Stay out of hospital}
breathing-goal: {local: GOAL-ASTHMA, name: Need the rescue inhaler on two days a week at most}
term-goal: {local: GOAL-TERM, name: Deliver at term}
