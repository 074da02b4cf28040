"""The battle calculator: a question as players write it, the forces that it means, and the answer."""
