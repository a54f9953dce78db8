"""The pictures of the campaign."""
