"""A language model on a server that the operator names: one client, and a module for each job.

Nothing here is stored or logged with its text, and nothing here may run inside a transaction.
"""
