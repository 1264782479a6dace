"""What the page and programs can ask for. Nothing here knows how the request arrived."""
