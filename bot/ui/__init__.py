"""Events and sheets as text, embeds, buttons and pictures."""
