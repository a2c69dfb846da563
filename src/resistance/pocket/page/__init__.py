"""The one page that only this edition has: the games on the device, out to a file and in."""
