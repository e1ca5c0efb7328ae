# Added to ../procedures.yaml.

colonoscopy: {written_as: [c-scope]}
mammography: {written_as: [mammo]}
appendectomy: {written_as: [appy]}
echocardiogram: {written_as: [TTE]}

pacemaker-insertion: {snomed: "25267002", name: Insertion of intracardiac pacemaker, written_as: [PPM placed]}
knee-replacement: {snomed: "609588000", name: Total knee replacement, written_as: [TKR, TKA]}
fetal-anatomy-scan: {snomed: "271442007", name: Fetal anatomy study}
vaginal-delivery: {snomed: "177184002", name: Normal delivery procedure, written_as: [NSVD]}
cesarean: {snomed: "11466000", name: Cesarean section, written_as: [C/S]}
