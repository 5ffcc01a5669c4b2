"""Table state, decisions, events, views, betting, pots and the showdown. It knows no game, no I/O and no clock."""
