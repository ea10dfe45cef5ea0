# A self-assessment. Home Assistant grades only its built-in integrations.
rules:
  # Bronze
  action-setup: done
  appropriate-polling: done
  brands:
    status: done
    comment: The icons ship in brand/.
  common-modules: done
  config-flow:
    status: done
    comment: A field has a description only where its label does not say enough.
  config-flow-test-coverage: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: It has no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: It has no triggers. Its event is described in docs/journal.md.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure: done
  test-before-setup:
    status: exempt
    comment: >-
      Plain commands and confirmations must work while the server is down, so
      the entry always loads. The server is checked at once in the background,
      and a sensor, a Repair or reauthentication shows the result.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: Every entity works without the server. One shows whether it answers.
  integration-owner:
    status: todo
    comment: The manifest's code owner is a placeholder until the repository is public.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow: done
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: Ollama does not announce itself.
  discovery-update-info:
    status: exempt
    comment: Ollama does not announce itself.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: A device is an agent, which the owner adds.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: No entity is noisy. Each changes about once a turn at most.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: A device goes with its agent's subentry.

  # Platinum
  async-dependency: done
  inject-websession: done
  strict-typing: done
