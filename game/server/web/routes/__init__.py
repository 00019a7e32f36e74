"""The REST routes, which OpenAPI describes at /openapi.json."""
