"""`/automa`: playing any automa from its definition, and making one."""
