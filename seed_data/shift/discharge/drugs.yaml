# The drugs that the bundled catalogue lacks. Each is taken by mouth once a day, in mg, unless given.

baclofen: {local: BACLOFEN, name: baclofen, dose: 5, per_day: 3}
clonazepam: {local: CLONAZEPAM, name: clonazepam, dose: 1, per_day: 2}
clopidogrel: {local: CLOPIDOGREL, name: clopidogrel, dose: 75}
dabigatran: {local: DABIGATRAN, name: dabigatran, dose: 150, per_day: 2}
digoxin: {local: DIGOXIN, name: digoxin, dose: 0.125}
docusate: {local: DOCUSATE, name: docusate, dose: 100, per_day: 2}
ezetimibe: {local: EZETIMIBE, name: ezetimibe, dose: 10}
glipizide: {local: GLIPIZIDE, name: glipizide, dose: 5}
hydralazine: {local: HYDRALAZINE, name: hydralazine, dose: 25, per_day: 3}
linagliptin: {local: LINAGLIPTIN, name: linagliptin, dose: 5}
lutein: {local: LUTEIN, name: lutein, dose: 10}
melatonin: {local: MELATONIN, name: melatonin, dose: 3}
propranolol: {local: PROPRANOLOL, name: propranolol, dose: 20, per_day: 2}
rivaroxaban: {local: RIVAROXABAN, name: rivaroxaban, dose: 15, per_day: 2}
ursodiol: {local: URSODIOL, name: ursodiol, dose: 300, per_day: 2}
vancomycin: {local: VANCOMYCIN-ORAL, name: vancomycin, dose: 125, per_day: 4}
