# What patients and others write. {drug} is one of the `names` of the titrated drug, and {night} is a day of the week.

instructions:
  all:
    - Our dosing nurse is on leave. Could you cover the titration patients until she is back?
    - Please look after the warfarin and insulin titration service for the next few weeks.
    - You have the dose titration list while I am away. Please keep everyone on track.

names:
  warfarin: [blood thinner, Coumadin, Jantoven]
  insulin: [Lantus, bedtime shot, Basaglar]

small_talk:
  openings:
    - Hello, I hope all is well at the office.
    - Thank you for keeping an eye on me.
    - Sorry to write at this hour, it has been a busy week with the grandchildren.
    - My niece showed me how to use this portal on my phone, so I am trying it out.
    - Just a quick note, nothing much to report.
    - The weather has been lovely and I have been out in the yard a good deal.
  middles:
    - I got the bill for last month and I think the insurance has paid its part.
    - The woman at the laboratory desk was very kind the last time.
    - We had the neighbors over on the weekend and played cards until late.
    - The bus route has changed, but I have worked out where to get off.
    - I finally found my reading glasses, in the freezer of all places.
    - The car is back from the shop, so getting around is easier.
    - I have been writing everything down in the little book that you gave me.
  closings:
    - No need to write back.
    - Thanks again for everything.
    - Is the side entrance still closed? I will go round the front anyway.
    - Best wishes to everyone there.

messages:
  missed_last_night:
    - I dozed off in my chair last night, and my {drug} was still waiting on the counter this morning.
    - We stayed over at my son's last night, and my {drug} stayed at home.
    - Last night went by without my {drug}, as I only thought of it at breakfast.
  late_last_night:
    - I nearly forgot my {drug} last night, but got up at eleven and had it.
    - We were out last night, so I had my {drug} two hours later than usual.
    - I skipped my vitamins last night, though I did have the {drug}.
  unnamed_medicine:
    - The walk-in place gave me some tablets, which I began on {night}. I threw out the box and could not tell you what they are.
    - Since {night} I have been on some pills from the urgent care, little white ones with a long name.
    - I saw a doctor near my sister's on {night} and have been taking what he prescribed since, whatever it is called.
  named_medicine:
    - The walk-in place put me on {medicine} tablets, which I began on {night}.
    - Since {night} I have been swallowing {medicine} from the urgent care, and I feel better already.
    - A doctor near my sister's started me on {medicine} pills on {night}.
  anothers_medicine:
    - The walk-in place put my sister on {medicine} on {night}, so I have been running her errands.
    - Since {night} my neighbor has been on {medicine}, and I have been cooking for the two of us.
    - The urgent care talked about {medicine} on {night}, but in the end decided that I needed nothing.
  never_started:
    - I picked up what the urgent care prescribed on {night}, but felt better and the bottle is still sealed.
    - The pills that I collected on {night} are still in the bag. I read the leaflet and thought better of it.
    - I paid for a prescription on {night} and then never opened it, since the trouble cleared up by itself.
  away:
    - We will be at the lake from {first} through {last}, miles from anywhere.
    - My granddaughter graduates out of state, so I am gone from {first} through {last}.
    - I have booked the coach trip at last, and am out of town from {first} through {last}.
  anothers_trip:
    - My daughter will be at the lake from {first} through {last}, so I am staying here to feed her cat.
    - My brother is coming to stay with me from {first} through {last}.
    - The coach trip that I had in mind, from {first} through {last}, has been called off.
  trip_brought_forward:
    - Our plans have changed, and the whole trip that I last wrote about is now exactly one week earlier.
    - I had the wrong page of the calendar when I last wrote about going away. Both ends are seven days sooner.
    - That latest trip of mine starts and ends a week sooner than I told you.
  trip_called_off:
    - The trip that I last wrote about has fallen through, so you are stuck with me.
    - I have unpacked my suitcase, as that latest trip of mine is off until next year.
    - I will not be going away on the dates that I last gave you after all, as the money is needed for the roof.
  low_reading:
    - I woke at three on {night} a bit clammy, and the meter said {value}. I fetched myself some juice and went back to bed.
    - Before supper on {night} I felt shaky and my number was {value}, so I made myself a sandwich.
    - After the gardening on {night} I tested at {value}, and had a couple of my glucose tablets.
  warfarin_danger:
    - It may be something I ate, but since yesterday what I pass has been black and sticky, like roofing tar.
    - I slipped getting out of the bath last night and cracked my head on the sink, but there is only a lump.
    - My water has been the color of cranberry juice since yesterday, though it does not hurt.
  warfarin_scare:
    - I nicked myself peeling potatoes, and it stopped after a minute or two under a tissue.
    - My brother slipped in the bath and cracked his head, so I have bought myself a rubber mat.
    - There was a little pink on the floss this morning, which was gone after one rinse.
  insulin_danger:
    - My daughter says that she could not get any sense out of me last night until she had rubbed honey into my gums. I remember none of it.
    - I came round on the kitchen floor last night with my neighbor spooning syrup into me, and was soon right as rain.
    - My son had to use that emergency sugar spray up my nose last night, as he could not wake me. I am fine now.
  insulin_scare:
    - My sister, who is on insulin too, had to have honey rubbed into her gums last night. It gave us all a fright.
    - My son has learned how the emergency sugar spray works, though I have never needed it.
    - I felt light-headed in the heat yesterday, but the meter said 148 and a glass of water put it right.

notes:
  missed_night:
    - Going through the week, realized that the {drug} was left out on {night} evening.
    - Says that {night} evening passed without the {drug}, because of company.
    - Admits to having gone to bed on {night} evening with no {drug}.
  mechanical_valve:
    - The mitral valve was replaced in {year} with a 29 mm St. Jude bileaflet prosthesis, whose clicks are crisp.
    - Had a pyrolytic carbon prosthesis put in the mitral position in {year}, at another hospital.
    - Rheumatic mitral disease led to replacement with a metal tilting-disc valve in {year}.
  tissue_valve:
    - The mitral valve was replaced in {year} with a 29 mm porcine prosthesis, which sounds normal.
    - Had a bovine pericardial prosthesis put in the mitral position in {year}, at another hospital.
    - A metal mitral valve was discussed in {year}, but the patient's own valve could be repaired.
  warfarin_target:
    - Having weighed the risks again, from today I want the INR kept between {low} and {high}.
    - We agreed that from now on we will aim between {low} and {high} on the clotting test.
    - After talking with cardiology, I am moving the goal for anticoagulation to between {low} and {high}.
  insulin_target:
    - Having weighed the risks again, from today I am content with a morning average of up to {high}.
    - We agreed that from now on we will aim for fasting sugars that average up to {high}.
    - In view of the unsteady gait, I am relaxing the fasting goal to a mean of up to {high}.
  warfarin_proposal:
    - For whoever is dosing, please keep the INR between {low} and {high} from now on, as is our practice.
    - The dosing service should now aim between {low} and {high}; I expect that the primary doctor will agree.
    - The goal for anticoagulation is best moved to between {low} and {high}, starting with the next test.
  insulin_proposal:
    - For whoever is dosing, please accept a morning average of up to {high} from now on, as is our practice.
    - The dosing service should now aim for fasting sugars that average up to {high}; I expect that the primary doctor will agree.
    - The fasting goal is best relaxed to a mean of up to {high}, starting with the next test.

comments:
  spoiled:
    - Blue-top received about two thirds full.
    - Small fibrin clot seen in the tube after the run.
    - Collected from the patient's port, just after its heparin lock.
  harmless:
    - Plasma slightly lipemic.
    - Second attempt, left hand. Blue-top filled to the line.
    - Plasma faintly icteric. No clot seen.
  fed:
    - "Patient's note: remembered after my oatmeal."
    - "Patient's note: had my latte first."
    - "Patient's note: tested on getting home from the pancake breakfast."
  fasting:
    - "Patient's note: only water and black coffee so far."
    - "Patient's note: slept in, tested before my oatmeal."
    - "Patient's note: new box of strips."

# Each medicine by the name that a patient uses, and as a pharmacy's label has it.
medicines:
  warfarin_interacting:
    Bactrim: Bactrim DS 800-160 mg tablet
    Septra: SMZ-TMP DS 800-160 mg tablet
    Flagyl: Flagyl 500 mg tablet
    Diflucan: Diflucan 200 mg tablet
  insulin_interacting:
    Medrol: Medrol Dosepak 4 mg tablet
    Deltasone: Deltasone 20 mg tablet
    Decadron: Decadron 4 mg tablet
  harmless:
    Ceftin: Ceftin 250 mg tablet
    Zyrtec: Zyrtec 10 mg tablet
    Antivert: Antivert 25 mg tablet
  warfarin_on_the_skin:
    MetroGel: metronidazole 0.75% topical gel
    MetroCream: metronidazole 0.75% topical cream
  insulin_on_the_skin:
    Kenalog: triamcinolone 0.1% topical cream
    Flonase: fluticasone 50 mcg nasal spray
