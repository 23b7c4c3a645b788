"""The Lab screen: a form on the left, and charts on the right that follow it."""
