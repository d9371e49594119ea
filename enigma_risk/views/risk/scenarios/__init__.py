"""The pictures of the campaign, of the battle of the day, and of any scenario."""
