"""Computer traders. They work from a seat's view and the events it saw, never from the state."""
