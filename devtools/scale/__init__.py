"""How the agent behaves as a home grows, measured with no real model."""

import logging

# The integration is imported before the log is set up, and its cameras miss a library.
logging.getLogger("homeassistant.components.camera.img_util").disabled = True
