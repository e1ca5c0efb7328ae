new: {title: New medicine, gist: a new medicine, text: "You have a new medicine. Take <drug> <dose> <how often> a day."}
antibiotic: {title: Antibiotic, gist: your antibiotic, text: "Here is your antibiotic. Take <drug> <dose> <how often> a day for <number> days."}
dose: {title: Dose from now on, gist: from now on, text: "From now on, take <drug> <dose> <how often> a day."}
stop: {title: Stopped medicine, gist: has been stopped, text: "Your <drug> has been stopped."}
hold: {title: Medicine on hold, gist: is on hold, text: "Your <drug> is on hold."}
resume: {title: Back on a medicine, gist: as you did before, text: "Take your <drug> as you did before."}
pain: {title: Pain relievers, gist: pain reliever, text: "Please ask your doctor before you take any pain reliever from the drugstore."}
blood-test: {title: Blood test, gist: a blood test, text: "Please come for a blood test on <date>."}
visit: {title: Follow-up visit, gist: visit is booked, text: "Your follow-up visit is booked for <date> at <time>."}
