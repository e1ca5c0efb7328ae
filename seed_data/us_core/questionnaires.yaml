# Screening forms. Each of a form's `questions` takes one of its `answers`, whose place in that list is its score.
# The `total` is their sum or, where it has `outcomes`, the second of those if the sum is above 0.

phq2:
  {loinc: 55757-9, name: Patient Health Questionnaire 2 item (PHQ-2), questions: [little-interest, feeling-down],
   answers: [not-at-all, several-days, most-days, nearly-every-day], total: phq2-total}
little-interest: {loinc: 44250-9, name: Little interest or pleasure in doing things}
feeling-down: {loinc: 44255-8, name: "Feeling down, depressed, or hopeless"}
phq2-total: {loinc: 55758-7, name: PHQ-2 total score}
not-at-all: {loinc: LA6568-5, name: Not at all}
several-days: {loinc: LA6569-3, name: Several days}
most-days: {loinc: LA6570-1, name: More than half the days}
nearly-every-day: {loinc: LA6571-9, name: Nearly every day}

hunger:
  {loinc: 88121-9, name: Hunger Vital Sign, category: sdoh, questions: [food-worry, food-ran-out],
   answers: [never-true, sometimes-true, often-true], total: food-risk, outcomes: [no-risk, at-risk]}
food-worry: {loinc: 88122-7, name: Worried that food would run out}
food-ran-out: {loinc: 88123-5, name: Food did not last}
food-risk: {loinc: 88124-3, name: Food insecurity risk}
never-true: {loinc: LA28398-8, name: Never true}
sometimes-true: {loinc: LA6729-3, name: Sometimes true}
often-true: {loinc: LA28397-0, name: Often true}
no-risk: {loinc: LA19983-8, name: No risk}
at-risk: {loinc: LA19952-3, name: At risk}
