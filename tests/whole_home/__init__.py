"""Every kind of device, questions, conditions, later, scripts and notes."""
