"""The same application inside one browser, with no server. docs/pocket.md describes it."""
