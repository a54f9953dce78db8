"""One handler for each kind of action: when it is allowed, what it does and how it is offered."""
