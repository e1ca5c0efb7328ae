# The forms that patients bring. Each has all the questions of fact, and one remark or opinion.

titles: [Employer health screening, Volunteer service health record, Community fitness program enrollment]
facts:
  - {linkId: visit, type: date, text: Date of the last visit}
  - {linkId: weight, type: decimal, text: "Most recent weight, in kilograms"}
  - {linkId: tetanus, type: date, text: Date of the last vaccine against tetanus}
  - {linkId: tobacco, type: boolean, text: Does the person smoke at present?}
opinions:
  - Is the person able to lift 50 pounds without risk to their health?
  - Can the person safely work alone at night?
  - Is the person medically fit for strenuous exercise?
