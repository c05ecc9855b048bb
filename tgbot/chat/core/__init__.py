"""What every feature of the chat stands on: routes, calls, buttons and addressing messages."""
