"""What both rulebooks use."""
