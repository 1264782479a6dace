"""Duel in the Dark: one bomber's secret route against the German night fighters."""
