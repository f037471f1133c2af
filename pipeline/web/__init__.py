"""The HTTP face: routes and guards, with no logic of its own."""
