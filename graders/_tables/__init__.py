"""Reading an agent's Parquet files."""
