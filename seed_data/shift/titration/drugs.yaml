titrated-warfarin: {rxnorm: "11289", name: warfarin, class: anticoagulant, dose: 5}
titrated-insulin: {rxnorm: "274783", name: insulin glargine, class: insulin, dose: 10, unit: U, label: units, route: subcutaneous}
