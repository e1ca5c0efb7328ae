# Kinds of note.

progress: {loinc: 11506-3, name: Progress note}
discharge: {loinc: 18842-5, name: Discharge summary}
consultation: {loinc: 11488-4, name: Consult note}
telephone: {loinc: 34748-4, name: Telephone encounter note}
