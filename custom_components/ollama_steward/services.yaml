get_journal:
  fields:
    agent_id: &agent
      selector:
        entity:
          integration: ollama_steward
          domain: conversation
    limit:
      default: 20
      selector:
        number:
          min: 1
          max: 1000
          mode: box

explain:
  fields:
    text:
      required: true
      example: Unlock the front door
      selector:
        text:
    agent_id: *agent
    language:
      selector:
        language:
    device_id:
      selector:
        device:

check_model:
  fields:
    agent_id: *agent
    model:
      example: qwen3.5:4b
      selector:
        text:
