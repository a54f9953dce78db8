"""Makes the JSON Schemas in assets/schemas from the models that read each file."""
