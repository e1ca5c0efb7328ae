"""Running an agent's command apart from the answers, and leaving no process or file of it behind."""
