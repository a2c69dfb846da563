"""One folder a page, with its routes, templates, styles and scripts. `common` serves them all."""
