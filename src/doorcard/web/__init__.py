"""The server: routes, the socket, pages and static files."""
