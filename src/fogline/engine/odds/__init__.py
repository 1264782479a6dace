"""Procedures, their exact odds, and the calculator that shows them."""
