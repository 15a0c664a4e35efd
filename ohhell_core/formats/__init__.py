"""Readers and writers. Whatever comes from outside passes a validating reader here."""
