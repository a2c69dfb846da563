"""Your record: the games of this device, on the first page and on a page of their own."""
