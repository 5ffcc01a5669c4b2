"""A poker night: chairs, dealer's choice, clocks, the ledger and its SQLite store. It knows no HTTP.

`evening` holds the rules of the night, as plain changes to a `state`. A `room` makes each change durable and only then
tells its connections; its `steward` acts for bots and clocks; and the `house` keeps every room of one server.
"""
