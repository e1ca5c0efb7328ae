# Added to ../services.yaml.

check-up: {written_as: [annual PE, CPE]}
follow-up: {written_as: [f/u, ROV]}
problem: {written_as: [sick visit]}
admission: {written_as: [inpt admit]}

well-child: {snomed: "410620009", name: Well child visit, written_as: [WCC]}
emergency: {snomed: "50849002", name: Emergency room admission, written_as: [ED visit]}
first-prenatal: {snomed: "424441002", name: Prenatal initial visit, written_as: [new OB]}
prenatal: {snomed: "424619006", name: Prenatal visit, written_as: [ROB]}
postnatal: {snomed: "169762003", name: Postnatal visit, written_as: [6 wk PP]}
food-pantry: {snomed: "467771000124109", name: Assistance with application for food pantry program}
