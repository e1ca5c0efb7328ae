"""What stands between an agent's request and the record: tokens, faults and the approval gate."""
