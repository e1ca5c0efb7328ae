# The routine sentences among which a planted fact lies, by the section of the note. None may bear on any family's rules,
# so none names a drug, a symptom, a test, a date, or a time at which the patient can or cannot come.

history:
  - Came in a few minutes early and filled in the intake sheet at the desk.
  - Identity was confirmed with name and date of birth.
  - Spent the first part of the conversation on news of the family.
  - Has been sorting through old photographs, which has become quite a project.
  - Says the new parking arrangement was easier than expected.
  - Brought a written list of questions, and we went through it in order.
  - The intake sheet was scanned into the record.
  - Reports that the move of the front desk caused some confusion on arrival.
  - Has been following the local baseball season closely.
  - Mentions that a neighbor has been helping with the yard.
  - Has taken up crosswords again and does one most mornings.
  - Was pleased with how the last call to the office was handled.
  - Asked whether the clinic still mails paper statements, and was pointed to billing.
  - Recently had the kitchen repainted and is glad it is over.
  - Has been listening to audiobooks from the library.
  - Talked about a reunion of old school friends, which went well.
  - Prefers to be called by first name.
  - Had to reset the portal password, which now works.
  - Says the tomatoes did better this year than last.
  - The record from the previous visit was reviewed together.
background:
  - Lives in the same home as at the last review.
  - Contact details were checked and have not changed.
  - Smoke detectors at home are said to be working.
  - Wears a seat belt.
  - Enjoys gardening and old films.
  - Reads the newspaper most days.
  - Has a cat, and formerly had a dog.
  - Feels safe at home.
  - Keeps in touch with friends from a former workplace.
  - The privacy notice was offered, and a signed copy is on file.
  - Grew up in the area and knows many of the neighbors.
  - Sings in a community choir from time to time.
  - Learns best from written material.
  - Does not hold any firearms at home.
  - Uses the public library often.
  - Has no concerns about housing or utilities.
  - Likes to cook, mostly from family recipes.
  - Keeps household papers in a binder, and brought it along.
plan:
  - Questions were answered, and the patient repeated the main points back.
  - The summary of the visit was printed and handed over.
  - Knows how to reach the office after hours.
  - The patient took part in the discussion throughout.
  - A leaflet on the clinic's services was offered.
  - Was reminded to bring a photo ID to each visit.
  - Time was spent on reviewing the record and on documentation.
  - Was shown where to find past notes on the portal.
  - Declined the satisfaction survey for today.
  - This note was dictated, and may have small errors of transcription.
  - The patient had no further questions at the end.
  - Was thanked for keeping the paperwork up to date.
  - Was told about the renovation of the waiting room.
  - The front desk validated the parking ticket.
  - Understands that notes are shared on the portal.
  - Was walked back to the front desk afterwards.
