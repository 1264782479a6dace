"""What can be chosen at each question, with its forecasts and warnings."""
