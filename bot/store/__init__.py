"""What is kept in the database, and the queries on it. Times are seconds since the epoch."""
