"""A sitting at the table, joining rules, records and coach. Knows no Qt and no terminal."""
