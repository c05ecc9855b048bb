"""Talk in the group and in the private chats: statements, relayed lines and translations."""
