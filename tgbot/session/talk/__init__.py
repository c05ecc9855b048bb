"""What players say: to the table, in their private chats, and in the daily guess."""
