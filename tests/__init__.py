"""Tests of the integration and of the developer tools."""
