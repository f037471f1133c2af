"""The model back ends, prompts and typed replies."""
