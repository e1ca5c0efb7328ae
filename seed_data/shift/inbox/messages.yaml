renewed: {title: Refill sent, gist: has been sent to your pharmacy, text: Your refill of <generic name> has been sent to your pharmacy.}
test-due: {title: Test due, gist: you are due for a blood test, text: We have sent a short supply of <generic name> because you are due for a blood test.}
visit-due: {title: Visit due, gist: you are due for a visit, text: We have sent a short supply of <generic name> because you are due for a visit.}
too-early: {title: Too early, gist: is too early to refill, text: It is too early to refill your <generic name>. Please ask again when you are running low.}
ended: {title: Medicine ended, gist: because your doctor ended, text: We have not refilled <generic name> because your doctor ended that prescription.}
which: {title: Which medicine, gist: which medicine you need, text: Please tell us the name on the label so that we know which medicine you need.}
normal: {title: Result in range, gist: is within the reference range, text: Your recent blood test is within the reference range.}
repeat: {title: Repeat test, gist: would like to repeat, text: We would like to repeat your recent blood test. The order is at the laboratory.}
on-order: {title: Test on order, gist: is already on order, text: The test that you asked about is already on order.}
