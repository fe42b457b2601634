"""Where the kit runs: in a notebook, or on the site. Only these know how a thing is shown."""
