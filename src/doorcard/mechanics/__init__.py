"""The steps, rules and prizes that games are composed of. None of them knows which game it is in."""
