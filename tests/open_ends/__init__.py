"""Other integrations' tools, and other agents using ours."""
