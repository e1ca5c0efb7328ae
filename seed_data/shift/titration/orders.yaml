inr: {loinc: 6301-6, name: INR}
meter-glucose: {loinc: 41604-0, name: Fasting glucose by home meter}
