"""The pharmacy, the clinicians and the payer: those who take work from the record, and respond by rules."""
