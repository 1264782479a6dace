"""Battle of the Bulge: December 1944 in the Ardennes, where every shot and step costs supply."""
