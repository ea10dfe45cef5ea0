"""Policy, consent, execution and the journal. Only this package changes anything."""
