"""Play in a browser: routes, storage, bot workers and the page."""
