# Tests whose result is a code or words, with the `hours` that they take, and then what they can find.

urine-culture: {loinc: 630-4, name: Urine culture, specimen: urine, hours: 46}
blood-culture: {loinc: 600-7, name: Blood culture, specimen: blood, hours: 96}
blood-group: {loinc: 883-9, name: ABO group, specimen: blood, hours: 4}
ecg-impression: {loinc: 8601-7, name: EKG impression}

e-coli: {snomed: "112283007", name: Escherichia coli}
no-growth: {snomed: "264868006", name: No growth}
group-a: {snomed: "112144000", name: Blood group A}
group-o: {snomed: "58460004", name: Blood group O}
