"""An account's SQLite file: transactions, schema, integrity and backups."""
