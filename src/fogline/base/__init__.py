"""What every other part may use: errors, files and words. It knows nothing of games."""
