"""HTTP: the application, what every request must pass, and listening."""
