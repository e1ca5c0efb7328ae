urine-culture: {local: URINE-CULTURE, name: Urine culture}
wound-culture: {local: WOUND-CULTURE, name: Wound culture}
