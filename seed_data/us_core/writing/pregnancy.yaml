# Prenatal visits, labor and delivery. The first of `stages` that the pregnancy is `under`, in weeks, is used.

opening: "{who}, {parity}, at {weeks} weeks {days}, here for [a routine prenatal visit|prenatal care]."
dates: Last menstrual period {began}, estimated due date {due}.
assessment: |
  {weeks} weeks, progressing normally.
  Doing well at {weeks} weeks.
high-risk: "{weeks} weeks, followed as high risk."
exam: {Abdomen: "Gravid, soft and nontender."}
stages:
  - under: 14
    history: |
      She has [morning nausea but keeps food down|fatigue and breast tenderness]. No bleeding or cramping.
      She is queasy around cooking smells, and goes to bed early. No spotting or pelvic pain.
    advice: We discussed foods and drugs to avoid, weight gain, and the options for genetic screening. Return in four weeks.
  - under: 20
    history: |
      Her energy is better. No bleeding or cramping.
      She has some pulling in the groin when she turns over. No bleeding.
    advice: We discussed exercise and when to expect the first movements. Return in four weeks.
  - under: 28
    history: |
      She feels the baby move. No bleeding, leaking of fluid or contractions.
      She has some [backache|leg cramps at night], and feels movement daily. No bleeding or leaking of fluid.
    advice: We reviewed the signs of preterm labor. Return in four weeks.
  - under: 36
    history: |
      Fetal movement is good. No bleeding, leaking of fluid or regular contractions.
      The baby is active, and she is sleeping poorly. No headache or change in vision.
      She has some swelling of the feet by evening, and occasional painless tightenings. Movement is normal.
      She is short of breath on stairs and up twice a night to void. The baby moves a lot after meals.
    advice: |
      We reviewed kick counts and the signs of preeclampsia. Return in two weeks.
      We discussed childbirth classes, feeding plans and choosing a doctor for the baby. Return in two weeks.
      We reviewed the signs of preterm labor, and sleeping on her side. Return in two weeks.
  - under: 99
    history: |
      She has irregular tightenings and pelvic pressure. Fetal movement is good. No bleeding or leaking of fluid.
      She is ready to be done. The baby is active. No headache or change in vision.
      She feels that the baby has dropped. No regular contractions, and movement is normal.
      Her bag is packed and the car seat is in. She has backache, with no bleeding or leaking of fluid.
    advice: |
      We reviewed labor precautions and when to come in. Return in one week.
      We went over her wishes for the birth and for pain relief. Return in one week.
      She will call for contractions five minutes apart, leaking of fluid or less movement. Return in one week.
during: She is {weeks} weeks pregnant.

labor:
  opening: "{who}, {parity}, at {weeks} weeks {days}, admitted in labor."
  history: Contractions began [last night|about six hours ago], and now come every [four|five] minutes. Fetal movement is good. No bleeding.
  exam: {Abdomen: "Gravid and nontender, with a cephalic presentation. The cervix is [4|5] cm dilated and [80|90]% effaced."}
  assessment: In labor, with a reassuring fetal heart tracing.
  plan: Admit to the birth center, with fetal monitoring. Pain relief as she wishes.
stay:
  interval: |
    Her pain is controlled, and the lochia is moderate. She is walking, voiding and feeding the baby.
    She is tired but well, and the bleeding is lighter. No headache or dizziness.
  exam: {Abdomen: "Soft. The fundus is firm, below the umbilicus."}
  assessment: Recovering normally.
  plan: Routine postpartum care, with lactation support.
  course: "She was admitted in labor at {weeks} weeks, and gave birth on {date} ({how}). Her postpartum course was uncomplicated."
  instructions: Pelvic rest, and a visit in six weeks. Call for heavy bleeding, fever, a severe headache or low mood.
postpartum:
  opening: "{who} here for a postpartum visit, {weeks} weeks after giving birth."
  history: The bleeding has stopped, and she has little pain. She is [breastfeeding|both nursing and giving formula], and is short of sleep.
  assessment: Normal recovery.
  plan: She may resume her usual activity. We discussed contraception, the spacing of pregnancies and postpartum mood.
