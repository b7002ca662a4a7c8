"""Any automa in chat."""
