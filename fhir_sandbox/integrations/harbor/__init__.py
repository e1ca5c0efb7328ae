"""Tasks for Harbor: exporting them, and what runs in their containers. None of it imports Harbor."""
