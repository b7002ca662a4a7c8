"""Any card-driven automa, run from a definition that its owner writes."""
