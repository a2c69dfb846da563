"""Tables in a server's memory: loading, changing and waking them."""
