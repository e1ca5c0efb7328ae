"""What a Subscription asks for, and where it may call (R4 subscription.html)."""
