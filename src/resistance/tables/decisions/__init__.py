"""From a command, or the passing of time, to events. Pure."""
