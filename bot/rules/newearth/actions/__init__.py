"""What users ask for. Each action checks who is asking, then changes the game or queues steps for `engine.play`."""
