"""What every game shares: state, dice, procedures, events, options, matches and records."""
