"""The parts of the family `open_loops`: its patients, their referrals and findings, and the solver."""
