"""What only a server has: players' keys, invitations, the lobby, clocks and notices."""
