"""The pocket edition: the same page and routes, as a static site that runs Python in the browser."""
