"""PHH, the open format for poker hand histories: https://github.com/uoftcprg/phh-std."""
